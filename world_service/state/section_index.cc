#include "world_service/state/section_index.h"

namespace tickscope::world {

void SectionIndex::Add(SectionKey key, Row row) {
  if (row >= arrivals_.size()) arrivals_.resize(row + 1);
  std::vector<Row>& rows = sections_[key].rows;
  if (rows.empty()) keys_.insert(key);
  arrivals_[row] = rows.size();
  rows.push_back(row);
}

void SectionIndex::Remove(SectionKey key, Row row) {
  const auto entry = sections_.find(key);
  Section& section = entry->second;
  section.rows[arrivals_[row]] = kNoRow;
  if (++section.gaps == section.rows.size()) {
    sections_.erase(entry);
    keys_.erase(key);
  } else if (section.gaps * 4 > section.rows.size()) {
    CloseGaps(section);
  }
}

void SectionIndex::Renumber(const std::vector<Row>& new_rows) {
  for (auto& [key, section] : sections_) {
    for (Row& row : section.rows) {
      if (row != kNoRow) row = new_rows[row];
    }
    CloseGaps(section);
  }
}

void SectionIndex::CloseGaps(Section& section) {
  std::erase(section.rows, kNoRow);
  section.gaps = 0;
  for (uint32_t index = 0; index < section.rows.size(); ++index) {
    arrivals_[section.rows[index]] = index;
  }
}

}  // namespace tickscope::world
