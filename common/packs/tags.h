#pragma once

// Tags of registries, which are named by their folder: "block", "item", "entity_type", "fluid",
// "damage_type", "enchantment", "worldgen/biome" and so on. Ids have their namespace and no `#`.

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/resources.h"

namespace tickscope::packs {

struct Tag {
  bool Contains(std::string_view id) const;
  // For a BlockId, ItemId, EntityType or DamageType.
  template <typename Number>
  bool Has(Number number) const {
    return static_cast<size_t>(number) < by_number.size() && by_number[static_cast<size_t>(number)];
  }

  // In the game's order; those of a built-in tag are by number.
  std::vector<std::string> members;
  std::vector<bool> by_number;
  // If not empty, it also holds the members of this tag of the game's, which we do not have.
  std::string lacking;
  // Whether it draws on our tables, which know nothing of the members that later versions add.
  bool built_in = false;
};

// The packs' tags, joined to those that are built in.
class Tags {
 public:
  // The built-in ones alone.
  explicit Tags(const Rules& rules = DefaultRules()) : rules_(rules) {}
  // Of all registries but that of functions.
  Tags(const Resources& resources, Findings& findings);

  // Null if there is none.
  std::shared_ptr<const Tag> Find(std::string_view registry, std::string_view id) const;
  // Whether a tag that is not found may be one of the game's that is not built in.
  bool MayLack(std::string_view registry, std::string_view id) const;
  // Sorted.
  std::vector<std::string> Names(std::string_view registry) const;

 private:
  Rules rules_;
  // Null for a built-in tag that the packs void or hide.
  ById<ById<std::shared_ptr<const Tag>>> by_registry_;
  bool has_game_data_ = false;
};

}  // namespace tickscope::packs
