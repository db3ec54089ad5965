#pragma once

// Files that the command writes. Both throw Failure.

#include <string>
#include <string_view>

namespace tickscope::client {

// So that no work is done in vain.
void CheckWritable(const std::string& file, bool replaces);

// Writes all of the file or none.
void WriteWholeFile(const std::string& file, std::string_view bytes, bool replaces);

}  // namespace tickscope::client
