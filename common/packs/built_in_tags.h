#pragma once

// What our own tables know of the game's registries and tags.

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/tags.h"

namespace tickscope::packs {

// The ids of a registry, by number. Empty for one that we do not have.
const std::vector<std::string_view>& BuiltInIds(std::string_view registry);
bool IsBuiltIn(std::string_view registry, std::string_view id);

const ById<std::shared_ptr<const Tag>>& BuiltInTags(std::string_view registry,
                                                    const Rules& rules = DefaultRules());
// Those of damage types, in the order of DamageTag and with no namespace.
std::span<const std::string_view> DamageTagNames();
// Whether the game may have that tag although BuiltInTags does not.
bool MayBeUnlistedTag(std::string_view registry, std::string_view id,
                      const Rules& rules = DefaultRules());

// Fills in `by_number` from the members.
void NumberMembers(std::string_view registry, Tag& tag);

}  // namespace tickscope::packs
