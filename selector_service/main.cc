#include <optional>

#include <fmt/format.h>

#include "common/program/command_line.h"
#include "common/program/exit_status.h"
#include "common/rpc/address.h"
#include "common/rpc/channel.h"
#include "common/rpc/server/server.h"
#include "selector_service/rpc/command_handler.h"
#include "selector_service/rpc/selector_handler.h"

int main(int argc, char** argv) {
  namespace rpc = tickscope::rpc;
  namespace v1 = tickscope::v1;

  // Plans are larger than their text, and must fit the world service's limit.
  rpc::ServerOptions options = {.program = "tickscope-selector",
                                .max_request_bytes = 4 << 20,
                                .takes_calls_while_draining = true};
  rpc::Address world_address = *rpc::Address::Parse(rpc::kDefaultWorldAddress);

  tickscope::CommandLine line(options.program,
                              "Parses selectors and commands, and runs them on a world service.");
  rpc::AddServerFlags(line, rpc::kDefaultSelectorAddress, options);
  line.Add({"--world-address", "ADDR",
            fmt::format("The world service (default {})", rpc::kDefaultWorldAddress)},
           rpc::Into(world_address));
  rpc::TrustFlag trust;
  trust.Declare(line, "Call the world service over TLS, trusting these certificates (PEM)");
  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;
  if (const absl::Status safe = trust.CheckTokenIsSafe(world_address);
      !safe.ok() && options.access.tokens && !options.access.insecure) {
    fmt::print(stderr, "{}: {}\n", options.program, std::string(safe.message()));
    return tickscope::kExitUsage;
  }

  // It has no token of its own: each call to the world carries that of the call it serves.
  rpc::KeptChannel world(world_address, "world service", trust.certificates);
  tickscope::selector::SelectorHandler selectors(world);
  tickscope::selector::CommandHandler commands(world);
  return rpc::Serve(options, {{v1::SelectorService::service_full_name(), &selectors},
                              {v1::CommandService::service_full_name(), &commands}});
}
