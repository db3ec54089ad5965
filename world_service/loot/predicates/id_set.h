#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/tags.h"
#include "world_service/loot/predicates/value.h"
#include "world_service/state/actor.h"
#include "world_service/state/item_stack.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world::loot {

// Some entries of a registry, which is named by its folder: written as an id, a list of ids, or a
// tag with its `#`. An answer that rests on a tag that we lack is reported.
class IdSet {
 public:
  IdSet() = default;
  IdSet(Value value, std::string_view registry);
  // A tag that does not exist is empty.
  explicit IdSet(FoundTag found) : found_(std::move(found)) {}
  IdSet(const World& world, std::string_view registry, std::string_view tag)
      : found_(FindTag(world, registry, tag)), rules_(FindRules(world.rules.name)) {}

  // For a block, an item, an entity type or a damage type.
  template <typename Number>
  bool Has(Number number, UnmodelledLog& unmodelled) const {
    return (found_.tag && found_.tag->Has(number)) || Miss(unmodelled);
  }
  // These three also take what our tables lack.
  bool HasItem(const ItemStack& stack, UnmodelledLog& unmodelled) const;
  bool HasBlock(Level level, BlockState state) const;
  bool HasTypeOf(Actor entity) const;
  bool Contains(std::string_view id, UnmodelledLog& unmodelled) const {
    return (found_.tag && found_.tag->Contains(id)) || Miss(unmodelled);
  }
  const std::vector<std::string>& Members(UnmodelledLog& unmodelled) const;

 private:
  bool Miss(UnmodelledLog& unmodelled) const;

  bool HasForeign(std::string_view registry, std::string_view id, UnmodelledLog& unmodelled) const;

  FoundTag found_;
  const Rules* rules_ = &DefaultRules();
};

// The id of an entry of such a registry. Where we do not know all the entries, any id will do.
std::string ReadEntry(Value value, std::string_view registry);
// The same for a key of `object`.
std::string ReadEntry(Value object, std::string_view key, std::string_view registry);
// One of it, and not air.
ItemStack ReadItem(Value value);

}  // namespace tickscope::world::loot
