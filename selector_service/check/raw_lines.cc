#include "selector_service/check/raw_lines.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/packs/text_lines.h"

namespace tickscope::selector {

const RawLine::Piece& RawLine::PieceAt(size_t offset) const {
  return *std::prev(std::ranges::upper_bound(pieces, offset, {}, &Piece::in_text));
}

size_t RawLine::OffsetInFile(size_t offset) const {
  const Piece& piece = PieceAt(offset);
  return piece.in_file + (offset - piece.in_text);
}

std::vector<RawLine> ReadRawLines(std::string_view file, bool continues) {
  std::vector<RawLine> lines;
  packs::TextLines reader(
      file.substr(file.starts_with(packs::kByteOrderMark) ? packs::kByteOrderMark.size() : 0));
  RawLine line;
  while (reader.Next()) {
    const std::string_view added = reader.trimmed();
    // A line that held only a backslash adds nothing.
    while (!line.pieces.empty() && line.pieces.back().in_text >= line.text.size())
      line.pieces.pop_back();
    line.pieces.push_back({line.text.size(), static_cast<size_t>(added.begin() - file.begin()),
                           reader.number(), reader.indent()});
    line.text += added;
    if (continues && line.text.ends_with('\\')) {
      line.text.pop_back();
    } else if (!line.text.empty()) {
      lines.push_back(std::exchange(line, {}));
    }
  }
  return lines;
}

}  // namespace tickscope::selector
