#include "world_service/rpc/hosting_flags.h"

#include <string>
#include <system_error>

#include <fmt/format.h>

#include "common/rpc/world_options.h"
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
  namespace option = rpc::world_option;
  command.Add(option::kDataDir, [this](const std::string& value) {
    data_dir = value;
    return value.empty() ? absl::InvalidArgumentError("The folder has no name.") : absl::OkStatus();
  });
  command.Add(option::kHistory, AsWholeNumber(0, INT32_MAX, [this](int64_t ticks) {
                settings.history_ticks = ticks;
              }));
  command.Add(option::kWatchdog, AsSeconds(settings.watchdog));
  command.Add(option::kCheckpointInterval, AsSeconds(settings.checkpoint_interval));
  command.AddSwitch(option::kReplayOtherBuild.name, option::kReplayOtherBuild.help,
                    replays_other_builds);
  command.Add(option::kMaxEntities, AsWholeNumber(1, INT32_MAX, [this](int64_t count) {
                settings.max_entities = count;
              }));
  command.Add(option::kMaxWorldMemory, AsWholeNumber(1, INT32_MAX, [this](int64_t mebibytes) {
                settings.max_world_bytes = mebibytes << 20;
              }));
  command.Add(option::kUploadLimit, AsWholeNumber(0, INT32_MAX, [this](int64_t mebibytes) {
                upload_bytes = mebibytes << 20;
              }));
  command.Add({.name = "--adopt",
               .value = "DIR",
               .help = "Copy this shard's worlds from another data folder (repeatable)",
               .repeatable = true},
              Into(adopted_dirs));
  command.Add({"--shard", "I/N", "Hold only the worlds of shard I of N, counted from 0"},
              [this](const std::string& value) {
                const absl::StatusOr<Shard> parsed = Shard::Parse(value);
                if (parsed.ok()) shard = *parsed;
                return parsed.status();
              });
}

}  // namespace tickscope::world
