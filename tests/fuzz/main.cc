// tickscope-fuzz --target=NAME [--write-seeds=DIR] [libFuzzer's arguments]

#include <cstdint>
#include <cstdlib>

#include <fmt/format.h>

#include "tests/fuzz/targets.h"
#include "tests/save_writer/save_writer.h"

namespace {

const tickscope::fuzz::Target* chosen = nullptr;

}  // namespace

// libFuzzer passes over arguments that start with two dashes.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  std::filesystem::path seed_folder;
  for (const std::string_view argument : std::span(*argv, *argc)) {
    const std::string_view value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--write-seeds=")) seed_folder = value;
    for (const tickscope::fuzz::Target& target : tickscope::fuzz::Targets()) {
      if (argument.starts_with("--target=") && value == target.name) chosen = &target;
    }
  }
  if (chosen == nullptr) {
    for (const auto& target : tickscope::fuzz::Targets()) fmt::print("{}\n", target.name);
    std::exit(0);
  }
  if (seed_folder.empty()) return 0;
  for (size_t number = 0; const std::string& seed : chosen->seeds())
    tickscope::test::WriteBytes(seed_folder / std::to_string(number++), seed);
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
