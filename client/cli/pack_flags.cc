#include "client/cli/pack_flags.h"

#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/rules_flag.h"
#include "client/terminal/display_text.h"
#include "common/packs/wire/pack_wire.h"
#include "common/program/exit_status.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

v1::PackSource SourceToLoad(const std::string& path, packs::Origin origin, bool path_is_ours) {
  v1::PackSource source = SourceNamed(path);
  std::error_code error;
  if (path_is_ours) {
    source.set_path(ToValidUtf8(std::filesystem::absolute(path, error).native()));
  } else if (!std::filesystem::exists(path, error)) {
    source.set_path(path);
  } else if (const absl::Status read = packs::PutFiles(path, origin, source); !read.ok()) {
    throw Failure{kExitFailed, packs::Describe(packs::Unreadable(path, read))};
  }
  return source;
}

}  // namespace

OptionReader IntoPackPaths(std::vector<std::string>& paths) {
  return AsName([&paths](const std::string& value) {
    std::filesystem::path path = value;
    if (path.filename() == "pack.mcmeta") path = path.has_parent_path() ? path.parent_path() : ".";
    paths.push_back(path);
    return absl::OkStatus();
  });
}

void PackFlags::Declare(Command& command) {
  command.Add({.name = "--pack",
               .value = "PATH",
               .help = "A data pack's folder or zip, above those before it (repeatable)",
               .repeatable = true},
              IntoPackPaths(paths));
  command.Add({"--game-data", "PATH", "The game's client jar, or its unpacked data folder"},
              AsName(Into(game_data)));
}

std::string PackFlags::FirstGiven() const {
  if (!paths.empty()) return "--pack";
  return game_data ? "--game-data" : "";
}

v1::LoadPacksRequest PackFlags::Request(const std::string& world, bool paths_are_ours) const {
  v1::LoadPacksRequest request;
  request.set_world(world);
  request.set_for_tests(for_tests);
  if (game_data)
    *request.mutable_game_data() = SourceToLoad(*game_data, packs::Origin::kGame, paths_are_ours);
  for (const std::string& path : paths)
    *request.add_packs() = SourceToLoad(path, packs::Origin::kUser, paths_are_ours);
  return request;
}

void PackFlags::Load(const Client& client, const std::string& world, bool paths_are_ours,
                     Invocation& invocation) const {
  const v1::LoadPacksResponse loaded =
      Must(client.LoadPacks(Request(world, paths_are_ours), invocation.call));
  TellRules(loaded.rules(), loaded.rules_source(), invocation);
  TellPackReport(loaded.report(), invocation);
  invocation.ReportUnmodelled(loaded.unmodelled());
}

v1::PackSource SourceNamed(const std::string& path) {
  v1::PackSource source;
  source.set_name(path);
  // `.` has a name too.
  std::error_code error;
  std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  source.set_id(ToValidUtf8("file/" + whole.filename().native()));
  return source;
}

std::string DescribeFinding(const v1::Finding& finding) {
  const bool is_warning = finding.severity() == v1::Finding::WARNING;
  const std::string under =
      finding.rules().empty() ? "" : fmt::format("under {}: ", fmt::join(finding.rules(), ", "));
  return Harmless(
      packs::Describe({.file = finding.file(),
                       .line = finding.line(),
                       .column = finding.column(),
                       .message = (is_warning ? "warning: " : "") + under + finding.message()}));
}

void TellPackReport(const v1::PackReport& report, Invocation& invocation) {
  invocation.pack_report = report;
  for (const v1::Finding& finding : report.findings())
    invocation.console.Tell(DescribeFinding(finding));
  const uint64_t left_out = report.errors() + report.warnings() - report.findings_size();
  if (left_out > 0) {
    invocation.console.Tell(
        fmt::format("{} more are left out; 'tickscope check' lists all.", Grouped(left_out)));
  }
  if (report.errors() == 0) return;
  invocation.Warn(
      fmt::format("The data packs loaded with {}; as in the game, what is at fault is "
                  "left out.",
                  Counted(report.errors(), "error", "errors")));
  invocation.failed |= invocation.strict;
}

}  // namespace tickscope::client
