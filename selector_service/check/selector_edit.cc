#include "selector_service/check/selector_edit.h"

#include <algorithm>
#include <map>
#include <string>

#include "selector_service/advice/written_selector.h"

namespace tickscope::selector {
namespace {

// Where a break at `offset` of the old text goes in the new. One inside an option goes with it;
// one between options stays after as many. Both must have options.
size_t PlaceOfBreak(size_t offset, const WrittenSelector& before, size_t size_before,
                    const WrittenSelector& after, size_t size_after) {
  const auto& olds = before.extents();
  const auto& news = after.extents();
  if (offset <= olds.front().begin) return offset;
  if (offset >= olds.back().end) return size_after - (size_before - offset);
  const size_t index = std::ranges::lower_bound(olds, offset, {}, &WrittenSelector::Extent::begin) -
                       olds.begin() - 1;
  if (offset < olds[index].end) {
    const std::string_view text = before.TextOf(before.options()[index]);
    for (const Option& option : after.options()) {
      if (after.TextOf(option) == text)
        return news[after.IndexOf(option)].begin + (offset - olds[index].begin);
    }
  }
  if (index + 1 >= news.size()) return news.back().end;
  const size_t into_gap = offset - std::min(offset, olds[index].end);
  return std::min(news[index].end + into_gap, news[index + 1].begin);
}

}  // namespace

std::optional<v1::Finding::Edit> EditOfSelector(std::string_view file, const RawLine& line,
                                                size_t offset, std::string_view before,
                                                std::string_view after, const Rules& rules) {
  const WrittenSelector old_selector(before, rules);
  const WrittenSelector new_selector(after, rules);
  const size_t last = offset + before.size() - 1;
  // Each is a backslash, the end of its line, and the next line's indent.
  std::multimap<size_t, std::string_view> breaks;
  for (const auto* piece = &line.PieceAt(offset); piece != &line.PieceAt(last);) {
    ++piece;
    if (old_selector.options().empty() || new_selector.options().empty()) return std::nullopt;
    size_t place = PlaceOfBreak(piece->in_text - offset, old_selector, before.size(), new_selector,
                                after.size());
    // Blanks after a break would be lost as indent.
    while (static_cast<unsigned char>(after[place]) <= ' ') ++place;
    const size_t start = line.OffsetInFile(piece->in_text - 1) + 1;
    breaks.emplace(place, file.substr(start, piece->in_file - start));
  }
  std::string written;
  size_t done = 0;
  for (const auto& [place, bytes] : breaks) {
    written.append(after.substr(done, place - done)).append(bytes);
    done = place;
  }
  written += after.substr(done);

  const size_t start = line.OffsetInFile(offset);
  std::string_view old_bytes = file.substr(start, line.OffsetInFile(last) + 1 - start);
  std::string_view new_bytes = written;
  const size_t same = std::ranges::mismatch(old_bytes, new_bytes).in1 - old_bytes.begin();
  old_bytes.remove_prefix(same);
  new_bytes.remove_prefix(same);
  while (!old_bytes.empty() && new_bytes.ends_with(old_bytes.back())) {
    old_bytes.remove_suffix(1);
    new_bytes.remove_suffix(1);
  }
  v1::Finding::Edit edit;
  edit.set_offset(start + same);
  edit.set_before(std::string(old_bytes));
  edit.set_after(std::string(new_bytes));
  return edit;
}

}  // namespace tickscope::selector
