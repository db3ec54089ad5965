#include "common/packs/tags.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/packs/built_in_tags.h"
#include "common/packs/tag_resolver.h"
#include "common/registry/changed_names.h"

namespace tickscope::packs {

bool Tag::Contains(std::string_view id) const { return std::ranges::count(members, id) > 0; }

Tags::Tags(const Resources& resources, Findings& findings)
    : rules_(resources.rules()), has_game_data_(resources.has_game_data()) {
  for (const std::string_view registry : resources.TaggedKinds()) {
    if (registry == "function") continue;
    const auto exists = [&](std::string_view id) {
      if (IsBuiltIn(registry, id) || resources.Of(registry).contains(id) ||
          IsNewerName(registry, id, rules_))
        return true;
      // Where we have no list of the game's own, its ids are taken on trust.
      const bool has_list =
          !BuiltInIds(registry).empty() || (has_game_data_ && !resources.Of(registry).empty());
      return !has_list && id.starts_with("minecraft:");
    };
    by_registry_.emplace(registry, ResolveTagFiles(resources, registry, exists, findings));
  }
  if (!resources.has_filters()) return;
  for (const char* registry : {"block", "damage_type", "entity_type", "fluid", "item"}) {
    for (const auto& [id, tag] : BuiltInTags(registry, rules_)) {
      if (resources.HidesGameFile(fmt::format("tags/{}", registry), id))
        by_registry_[registry].try_emplace(id);
    }
  }
}

std::shared_ptr<const Tag> Tags::Find(std::string_view registry, std::string_view id) const {
  if (const auto own = by_registry_.find(registry); own != by_registry_.end()) {
    if (const auto tag = own->second.find(id); tag != own->second.end()) return tag->second;
  }
  const auto& built_in = BuiltInTags(registry, rules_);
  const auto tag = built_in.find(id);
  return tag != built_in.end() ? tag->second : nullptr;
}

bool Tags::MayLack(std::string_view registry, std::string_view id) const {
  const auto own = by_registry_.find(registry);
  const bool is_void = own != by_registry_.end() && own->second.contains(id);
  return !has_game_data_ && !is_void && MayBeUnlistedTag(registry, id, rules_);
}

std::vector<std::string> Tags::Names(std::string_view registry) const {
  std::set<std::string> names;
  for (const auto& [id, tag] : BuiltInTags(registry, rules_)) names.insert(id);
  if (const auto own = by_registry_.find(registry); own != by_registry_.end()) {
    for (const auto& [id, tag] : own->second) names.insert(id);
  }
  std::erase_if(names, [&](const std::string& id) { return Find(registry, id) == nullptr; });
  return {names.begin(), names.end()};
}

}  // namespace tickscope::packs
