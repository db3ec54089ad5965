#pragma once

// The lines of a function as the game joins them, but in the file's own bytes, so that a part of
// one can be replaced and all else kept.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope::selector {

struct RawLine {
  // What one line of the file adds to it.
  struct Piece {
    size_t in_text;
    size_t in_file;
    int32_t number;
    int32_t indent;
  };

  // The one that holds this byte of the text.
  const Piece& PieceAt(size_t offset) const;
  size_t OffsetInFile(size_t offset) const;

  // Trimmed, and joined to the lines that continue it. Never empty.
  std::string text;
  std::vector<Piece> pieces;
};

// Comments too. The lines of a test cannot be continued.
std::vector<RawLine> ReadRawLines(std::string_view file, bool continues);

}  // namespace tickscope::selector
