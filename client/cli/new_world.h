#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/invocation.h"
#include "client/cli/pack_flags.h"
#include "common/program/command_line.h"
#include "tickscope/client.h"

namespace tickscope::client {

// What of a save is there unless flags say otherwise.
enum class SaveView {
  // Every saved chunk and player.
  kEverything,
  // The chunks that tickets load, and the owner of a single-player save.
  kAsTheGame,
};

// The value of --open as the service takes it. A relative path is ours if it exists here or
// `path_is_ours`, and is otherwise left to the service's import root. Throws Failure.
std::string PathToOpen(const std::string& given, bool path_is_ours);

void DeclarePlacement(Command& command, std::optional<v1::OpenWorldRequest::Placement>& placement);
void DeclareSeed(Command& command, const std::string& help, std::optional<int64_t>& seed);

// The flags that describe a world to make: a save, a schematic, or else a blank void.
class NewWorldFlags {
 public:
  void Declare(Command& command, SaveView view);

  const std::optional<std::string>& path() const { return path_; }
  bool opens_save() const { return path_.has_value(); }
  // Empty if none are asked for.
  const std::string& rules() const { return rules_; }
  // With `for_tests`, a blank world is PackTest's superflat one.
  PackFlags& packs() { return packs_; }
  const PackFlags& packs() const { return packs_; }
  // The first flag given but for those of packs, or empty.
  std::string FirstGiven() const;
  // Throws Failure if a flag about saves or schematics is given with neither.
  void CheckUsage() const;

  // Whether any flag but --open can change which chunks there are, or what they hold.
  bool changes_chunks() const { return only_ticketed() || origin_ || placement_ || packs_.given(); }
  bool only_ticketed() const { return load_ == v1::OpenWorldRequest::TICKETS; }

  // For a run that will look at no block.
  void SkipTerrain() { skips_terrain_ = true; }

  // Makes the world with its packs, and tells what a save held. Throws Failure. Paths are taken as
  // by PathToOpen.
  v1::World Make(const Client& client, const std::string& name, bool path_is_ours,
                 Invocation& invocation) const;

 private:
  absl::Status ReadLoad(const std::string& value);
  absl::Status ReadOnline(const std::string& value);
  absl::Status ReadPlayerName(const std::string& value);
  v1::OpenWorldRequest OpenRequest(const std::string& name, const std::string& path,
                                   const std::string& upload) const;
  v1::World MakeWithoutPacks(const Client& client, const std::string& name, bool path_is_ours,
                             Invocation& invocation) const;

  PackFlags packs_;
  SaveView view_ = SaveView::kAsTheGame;
  std::optional<std::string> path_;
  std::optional<v1::OpenWorldRequest::Load> load_;
  std::optional<v1::OpenWorldRequest::Online> online_;
  std::vector<std::string> online_players_;
  std::map<std::string, std::string> player_names_;
  std::optional<v1::BlockPosition> origin_;
  std::optional<v1::OpenWorldRequest::Placement> placement_;
  std::optional<int64_t> seed_;
  std::string rules_;
  bool skips_terrain_ = false;
};

}  // namespace tickscope::client
