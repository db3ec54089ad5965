#include "tests/bench/services.h"

#include <utility>

#include <fmt/format.h>

#include "tests/bench/comparison.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::bench {
namespace {

std::vector<std::string> Listening(const std::filesystem::path& socket,
                                   std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--listen", "unix://" + socket.native()});
  return flags;
}

}  // namespace

Services::Services(std::vector<std::string> world_flags)
    : world_("tickscope-world", Listening(folder_.path() / "world", std::move(world_flags))),
      selector_("tickscope-selector",
                Listening(folder_.path() / "selector", {"--world-address", world_.address()})),
      client_(test::Ok(client::Client::Connect({world_.address(), selector_.address()}))) {}

std::string Services::Command(std::vector<std::string> arguments, const std::string& input) const {
  arguments.insert(arguments.end(), {"--world-address", world_.address(), "--selector-address",
                                     selector_.address()});
  const test::Ended ended = test::Tickscope(arguments, input);
  Require(ended.status == 0, ended.err);
  return ended.out;
}

double Services::PeakMegabytes() const {
  const std::string status = test::FileText(fmt::format("/proc/{}/status", world_.pid()));
  return std::stod(status.substr(status.find("VmHWM:") + std::size("VmHWM"))) * 1024 / 1e6;
}

}  // namespace tickscope::bench
