#include "client/cli/new_world.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <system_error>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/open_or_upload.h"
#include "client/cli/rules_flag.h"
#include "client/cli/schematic_report.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"
#include "common/text/unicode.h"
#include "common/text/uuid.h"

namespace tickscope::client {
namespace {

using Open = v1::OpenWorldRequest;

void TellWhatOpened(const std::string& path, const v1::OpenWorldResponse& opened,
                    Invocation& invocation) {
  if (opened.has_schematic()) {
    invocation.console.Tell(SummariseSchematic("Opened", path, opened.schematic()));
    TellControls(opened.schematic(), invocation);
    for (const std::string& warning : opened.schematic().warnings()) invocation.Warn(warning);
    invocation.ReportUnmodelled(opened.unmodelled());
    return;
  }
  const v1::SaveReport& report = opened.report();
  const std::string& version = report.level().version_name();
  invocation.console.Tell(Harmless(fmt::format(
      "Opened {}{}: {} saved, {} loaded; {} saved, {} online.", path,
      version.empty() ? "" : fmt::format(" ({})", version),
      Counted(report.saved_entities(), "entity", "entities"), Grouped(opened.loaded_entities()),
      Counted(report.saved_players(), "player", "players"), Grouped(opened.online_players()))));
  for (const std::string& warning : report.warnings()) invocation.Warn(warning);
  invocation.ReportUnmodelled(opened.unmodelled());
}

}  // namespace

std::string PathToOpen(const std::string& given, bool path_is_ours) {
  std::error_code error;
  const bool ours = path_is_ours || std::filesystem::exists(given, error);
  std::string path = ours ? std::filesystem::absolute(given, error).native() : given;
  if (error || ToValidUtf8(path) != path) {
    throw Failure{kExitFailed,
                  "The current folder is gone or its path is not UTF-8; give --open "
                  "an absolute path."};
  }
  return path;
}

void DeclarePlacement(Command& command, std::optional<Open::Placement>& placement) {
  command.Add({"--placement", "normal|quiet",
               "Place a schematic as the game places a structure (default as it stood)"},
              [&placement](const std::string& value) {
                if (value != "normal" && value != "quiet") return IsNot(value, "normal or quiet");
                placement = value == "normal" ? Open::NORMAL : Open::QUIET;
                return absl::OkStatus();
              });
}

void DeclareSeed(Command& command, const std::string& help, std::optional<int64_t>& seed) {
  command.Add({"--seed", "N", help}, [&seed](const std::string& value) {
    seed = ParseNumber<int64_t>(value);
    return seed ? absl::OkStatus() : IsNot(value, "a whole number of 64 bits");
  });
}

void NewWorldFlags::Declare(Command& command, SaveView view) {
  view_ = view;
  const bool everything = view == SaveView::kEverything;
  command.Add({"--open", "PATH", "A save's folder or a schematic, which is never written to"},
              AsName(Into(path_)));
  command.Add(
      {"--origin", "X,Y,Z", "Where a schematic's low corner goes (default 0,0,0)"},
      [this](const std::string& value) { return ReadBlockPosition(value, origin_.emplace()); });
  DeclarePlacement(command, placement_);
  command.Add({"--load", "all|tickets",
               fmt::format("Which chunks are loaded (default for a save: {})",
                           everything ? "all" : "tickets")},
              std::bind_front(&NewWorldFlags::ReadLoad, this));
  command.Add({"--online", "all|none|NAME,...",
               fmt::format("Which saved players are online (default {})",
                           everything ? "all" : "a single-player owner")},
              AsText(std::bind_front(&NewWorldFlags::ReadOnline, this)));
  command.Add({.name = "--player-name",
               .value = "UUID=NAME",
               .help = "The name of a saved player (repeatable)",
               .repeatable = true},
              AsText(std::bind_front(&NewWorldFlags::ReadPlayerName, this)));
  packs_.Declare(command);
  DeclareSeed(command, "The seed of the world's generators", seed_);
  DeclareRules(command, "The version of the game to follow (default that of the save or packs)",
               rules_);
}

absl::Status NewWorldFlags::ReadLoad(const std::string& value) {
  if (value != "all" && value != "tickets") return IsNot(value, "all or tickets");
  load_ = value == "all" ? Open::ALL : Open::TICKETS;
  return absl::OkStatus();
}

absl::Status NewWorldFlags::ReadOnline(const std::string& value) {
  if (value == "all" || value == "none") {
    online_ = value == "all" ? Open::EVERYONE : Open::NOBODY;
    return absl::OkStatus();
  }
  online_ = Open::ONLINE_UNSPECIFIED;
  online_players_ = SplitAtCommas(value);
  if (std::ranges::count(online_players_, "") == 0) return absl::OkStatus();
  return IsNot(value, "all, none or a list of names");
}

absl::Status NewWorldFlags::ReadPlayerName(const std::string& value) {
  const size_t equals = value.find('=');
  const std::optional<Uuid> uuid = Uuid::Parse(std::string_view(value).substr(0, equals));
  if (!uuid || equals == std::string::npos || equals + 1 == value.size()) {
    return IsNot(value, "of the form UUID=NAME, with hyphens in the UUID");
  }
  const std::string name = value.substr(equals + 1);
  if (player_names_.try_emplace(uuid->ToString(), name).first->second == name) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(fmt::format("{} is given two names.", uuid->ToString()));
}

std::string NewWorldFlags::FirstGiven() const {
  if (path_) return "--open";
  if (origin_) return "--origin";
  if (placement_) return "--placement";
  if (online_) return "--online";
  if (!player_names_.empty()) return "--player-name";
  if (load_) return "--load";
  if (seed_) return "--seed";
  return rules_.empty() ? "" : "--rules";
}

void NewWorldFlags::CheckUsage() const {
  const bool about_schematic = origin_ || placement_;
  if (path_ || (!about_schematic && !online_ && player_names_.empty())) return;
  throw Failure{kExitUsage, fmt::format("{} is about a {}, so it needs --open.", FirstGiven(),
                                        about_schematic ? "schematic" : "save")};
}

v1::OpenWorldRequest NewWorldFlags::OpenRequest(const std::string& name, const std::string& path,
                                                const std::string& upload) const {
  const bool everything = view_ == SaveView::kEverything;
  Open request;
  request.set_world(name);
  request.set_path(path);
  request.set_upload(upload);
  request.set_load(load_.value_or(everything ? Open::ALL : Open::LOAD_UNSPECIFIED));
  if (origin_) *request.mutable_origin() = *origin_;
  if (placement_) request.set_placement(*placement_);
  request.set_online(online_.value_or(everything ? Open::EVERYONE : Open::OWNER));
  request.mutable_online_players()->Add(online_players_.begin(), online_players_.end());
  request.mutable_player_names()->insert(player_names_.begin(), player_names_.end());
  if (seed_) request.set_seed(*seed_);
  request.set_rules(rules_);
  request.set_skip_block_counts(true);
  request.set_skip_terrain(skips_terrain_);
  return request;
}

v1::World NewWorldFlags::Make(const Client& client, const std::string& name, bool path_is_ours,
                              Invocation& invocation) const {
  v1::World world = MakeWithoutPacks(client, name, path_is_ours, invocation);
  if (!packs_.given()) return world;
  try {
    packs_.Load(client, name, path_is_ours, invocation);
  } catch (const Failure&) {
    v1::DeleteWorldRequest undo;
    undo.set_world(name);
    client.DeleteWorld(undo, invocation.call).IgnoreError();
    throw;
  }
  v1::GetWorldRequest request;
  request.set_world(name);
  return Must(client.GetWorld(request, invocation.call)).world();
}

v1::World NewWorldFlags::MakeWithoutPacks(const Client& client, const std::string& name,
                                          bool path_is_ours, Invocation& invocation) const {
  if (!path_) {
    v1::CreateWorldRequest request;
    request.set_world(name);
    request.set_seed(seed_.value_or(0));
    request.set_rules(rules_);
    request.set_follow_tickets(packs_.for_tests ? load_ != Open::ALL : load_ == Open::TICKETS);
    if (packs_.for_tests) {
      for (const char* state : {"bedrock", "dirt", "dirt", "grass_block"})
        request.add_layers()->set_state(state);
    }
    const v1::World made = Must(client.CreateWorld(request, invocation.call)).world();
    TellRules(made.rules(), made.rules_source(), invocation);
    return made;
  }

  v1::OpenWorldResponse opened;
  const auto receive = [&](const v1::OpenWorldResponse& response) {
    if (response.has_world()) {
      opened = response;
    } else {
      const v1::Progress& progress = response.progress();
      invocation.console.ShowProgress("Opening", progress.done(), progress.total());
    }
  };
  OpenOrUpload(client, {*path_, path_is_ours, name}, invocation,
               [&](const std::string& path, const std::string& upload) {
                 return client.OpenWorld(OpenRequest(name, path, upload), receive, invocation.call);
               });
  TellWhatOpened(*path_, opened, invocation);
  // A load that follows tells of the save's packs too, and may choose other rules.
  if (!packs_.given()) {
    TellRules(opened.world().rules(), opened.world().rules_source(), invocation);
    TellPackReport(opened.pack_report(), invocation);
  }
  return opened.world();
}

}  // namespace tickscope::client
