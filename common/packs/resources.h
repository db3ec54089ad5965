#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <absl/functional/function_ref.h>

#include "common/nbt/tag.h"
#include "common/packs/finding.h"
#include "common/registry/rules.h"

namespace tickscope::packs {

struct Pack;

struct Resource {
  // As users know it: the pack's name, then the path inside it.
  std::string file;
  std::string bytes;
  // It came with the game's own data, and not with a user's pack.
  bool from_game = false;
  // The pack's name.
  std::string pack;
};

// By id, with its namespace.
template <typename Value>
using ById = std::map<std::string, Value, std::less<>>;

// The files of a stack of packs, after overlays, filters and replacement. A `kind` is a folder
// under a namespace, such as "function" or "worldgen/biome".
class Resources {
 public:
  // Lowest first.
  explicit Resources(std::span<const std::shared_ptr<const Pack>> packs = {},
                     const Rules& rules = DefaultRules());
  const Rules& rules() const { return rules_; }
  const ById<Resource>& Of(std::string_view kind) const;
  // Whether the game's own data is among them.
  bool has_game_data() const { return has_game_data_; }
  bool has_filters() const { return !filtering_.empty(); }
  // Whether a pack's filter hides that file of the game's own, such as a recipe that we have built
  // in.
  bool HidesGameFile(std::string_view kind, std::string_view id) const;
  // Whether the game may well have that id, although we do not: it is of the game's namespace, and
  // there is no game data.
  bool MayBeGameData(std::string_view id) const;
  // Those that have files, less tags.
  std::vector<std::string_view> Kinds() const;
  // Those that have tags.
  std::vector<std::string_view> TaggedKinds() const;
  // Each pack's file for each tag, lowest first.
  const ById<std::vector<Resource>>& TagFilesOf(std::string_view kind) const;

  // The tags of a kind, each with its members in the game's order. One that requires a member that
  // does not exist is left out, and reported.
  ById<std::vector<std::string>> ResolveTags(std::string_view kind,
                                             absl::FunctionRef<bool(std::string_view id)> exists,
                                             Findings& findings) const;

 private:
  Rules rules_;
  ById<ById<Resource>> by_kind_;
  ById<ById<std::vector<Resource>>> tags_by_kind_;
  // The packs above the game's that have a filter.
  std::vector<std::shared_ptr<const Pack>> filtering_;
  bool has_game_data_ = false;
};

// JSON as the NBT that a command would give for it. Nothing if an error has been reported.
std::optional<nbt::Tag> ReadJson(const Resource& resource, Findings& findings);

// An error in a JSON file, placed where it first has that string, if it does.
Finding FindingAtString(const Resource& resource, std::string_view string, std::string key,
                        std::string message);

}  // namespace tickscope::packs
