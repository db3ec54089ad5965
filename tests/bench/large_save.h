#pragma once

#include <cstdint>
#include <string>

namespace tickscope::bench {

// The folder of a save of about that size, whose chunks are like those of an overworld, with a cow
// in one of every 8. It is made once, and kept beside the built programs.
std::string LargeSave(uint64_t bytes);

}  // namespace tickscope::bench
