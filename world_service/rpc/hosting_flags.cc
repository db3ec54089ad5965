#include "world_service/rpc/hosting_flags.h"

#include <string>
#include <system_error>

#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include "common/text/unicode.h"

namespace tickscope::world {

void HostingFlags::Declare(Command& command) {
  command.Add(
      {"--import-root", "DIR", "The only folder from which saves and data packs may be opened"},
      [this](const std::string& value) {
        std::error_code error;
        import_root = std::filesystem::canonical(value, error);
        if (!error && std::filesystem::is_directory(import_root, error)) return absl::OkStatus();
        return absl::InvalidArgumentError(fmt::format("{} is not a folder.", Quoted(value)));
      });
  command.Add({"--upload-limit", "MIB", "The disk space for all uploads together (default 16384)"},
              [this](const std::string& value) {
                uint32_t mebibytes = 0;
                if (!absl::SimpleAtoi(value, &mebibytes)) {
                  return absl::InvalidArgumentError(
                      fmt::format("{} is not a whole number of MiB.", Quoted(value)));
                }
                upload_bytes = uint64_t{mebibytes} << 20;
                return absl::OkStatus();
              });
  command.Add({"--shard", "I/N", "Hold only the worlds of shard I of N, counted from 0"},
              [this](const std::string& value) {
                const absl::StatusOr<Shard> parsed = Shard::Parse(value);
                if (parsed.ok()) shard = *parsed;
                return parsed.status();
              });
}

}  // namespace tickscope::world
