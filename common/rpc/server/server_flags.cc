#include <fmt/format.h>

#include "common/rpc/server/server.h"
#include "common/text/unicode.h"

namespace tickscope::rpc {
namespace {

absl::Status ValueIsNot(const std::string& value, std::string_view expected) {
  return absl::InvalidArgumentError(fmt::format("{} is not {}.", Quoted(value), expected));
}

OptionReader IntoKind(std::optional<Address>& target, bool is_unix) {
  return [&target, is_unix](const std::string& value) {
    const absl::StatusOr<Address> address = Address::Parse(value);
    if (!address.ok() || address->is_unix() != is_unix)
      return ValueIsNot(value, is_unix ? "of the form unix:///path" : "of the form host:port");
    target = *address;
    return absl::OkStatus();
  };
}

}  // namespace

OptionReader Into(Address& target) {
  return [&target](const std::string& value) {
    absl::StatusOr<Address> address = Address::Parse(value);
    if (address.ok()) target = *address;
    return address.status();
  };
}

void AddServerFlags(Command& command, std::string_view default_address, ServerOptions& options) {
  options.listen = *Address::Parse(default_address);
  command.Add(
      {"--listen", "ADDR", fmt::format("host:port or unix:///path (default {})", default_address)},
      Into(options.listen));
  options.access.Declare(command);
  command.Add({"--metrics-listen", "HOST:PORT", "Serve Prometheus metrics there, at /metrics"},
              IntoKind(options.metrics_listen, /*is_unix=*/false));
  command.Add({"--log-level", "LEVEL", "debug, info, warning, error or off (default info)"},
              [&options](const std::string& value) {
                const std::optional<LogLevel> level = LogLevelNamed(value);
                if (!level) return ValueIsNot(value, "debug, info, warning, error or off");
                options.log_level = *level;
                return absl::OkStatus();
              });
  command.Add({"--drain-seconds", "N", "How long calls get to end after a stop signal (default 5)"},
              AsWholeNumber(0, 3600, [&options](int64_t seconds) {
                options.drain_time = std::chrono::seconds(seconds);
              }));
  command.Add({"--max-calls", "N", "The most calls and streams open at once (default 1024)"},
              AsWholeNumber(1, 100'000, [&options](int64_t calls) {
                options.max_calls = static_cast<int>(calls);
              }));
  command.AddSwitch("--end-with-input", "", options.end_with_input);
  command.AddSwitch("--remove-folder", "", options.remove_folder);
  command.Add({.name = "--owner-socket"}, IntoKind(options.owner_socket, /*is_unix=*/true));
}

}  // namespace tickscope::rpc
