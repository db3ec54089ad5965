#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/pack_files.h"
#include "common/packs/pack_meta.h"
#include "common/packs/pack_paths.h"
#include "common/packs/resources.h"

namespace tickscope::packs {

inline constexpr std::string_view kGamePackId = "vanilla";
// Of one request or save.
inline constexpr int kMaxPacks = 1024;

// One data pack, as it is under any rules.
struct Pack {
  struct File {
    ResourceName name;
    Resource resource;
    // The folder of its overlay, or empty.
    std::string overlay;
  };

  // One for each name, from the highest overlay that applies and has it.
  std::vector<const File*> FilesUnder(const Rules& rules) const;
  Findings FindingsUnder(const Rules& rules) const;

  bool is_game() const { return id == kGamePackId; }

  // Its name for the `datapack` command.
  std::string id;
  // What stands before the paths of its files in messages.
  std::string name;
  PackMeta meta;
  // Its pack.mcmeta as it came, so that it can be stored.
  std::string meta_bytes;
  std::vector<File> files;
  // About its pack.mcmeta and the paths of its files, less the one about its formats.
  Findings findings;
  // Of its id and content, but not of where it came from.
  uint64_t digest = 0;
};

// The id kGamePackId makes it the game's own data. Null if the game would refuse the pack;
// `refusal` then says why.
std::shared_ptr<const Pack> MakePack(std::string id, std::string name, PackFiles files,
                                     Finding& refusal);

// The game's own pack where we have none of its files.
std::shared_ptr<const Pack> EmptyGamePack();

// The refusal of a pack whose files cannot be read, from the clause that says why.
Finding Unreadable(std::string name, const absl::Status& cause);

// "file:line:column: message", less what the finding lacks.
std::string Describe(const Finding& finding);

// By file and place, with no repeats. That a pack is too new, or an experiment, comes first.
void SortFindings(Findings& findings);

}  // namespace tickscope::packs
