#include "world_service/state/section_index.h"

namespace tickscope::world {

void SectionIndex::Add(SectionKey key, Member member) {
  if (member.row >= arrivals_.size()) arrivals_.resize(member.row + 1);
  std::vector<Member>& members = sections_[key].members;
  if (members.empty()) keys_.insert(key);
  arrivals_[member.row] = members.size();
  members.push_back(member);
}

void SectionIndex::Remove(SectionKey key, Row row) {
  const auto entry = sections_.find(key);
  Section& section = entry->second;
  section.members[arrivals_[row]].row = kNoRow;
  if (++section.gaps == section.members.size()) {
    sections_.erase(entry);
    keys_.erase(key);
  } else if (section.gaps * 4 > section.members.size()) {
    CloseGaps(section);
  }
}

void SectionIndex::Renumber(const std::vector<Row>& new_rows) {
  for (auto& [key, section] : sections_) {
    for (auto& [row, spot] : section.members) {
      if (row != kNoRow) row = new_rows[row];
    }
    CloseGaps(section);
  }
}

void SectionIndex::CloseGaps(Section& section) {
  std::erase_if(section.members, [](const Member& member) { return member.row == kNoRow; });
  section.gaps = 0;
  for (uint32_t index = 0; index < section.members.size(); ++index) {
    arrivals_[section.members[index].row] = index;
  }
}

}  // namespace tickscope::world
