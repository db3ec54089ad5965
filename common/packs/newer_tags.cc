#include "common/packs/newer_tags.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "common/packs/built_in_tags.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"

namespace tickscope::packs {
namespace {

// A tag of blocks, and of their items, that came with the block tag `came_with`.
struct NewerTag {
  std::string_view name;
  std::string_view came_with;
  // A member is one of these, or else has this end.
  std::array<std::string_view, 3> members;
  std::string_view end;
};

constexpr NewerTag kNewerTags[] = {
    {"dirt", "substrate_overworld", {"coarse_dirt", "dirt", "rooted_dirt"}},
    {"grass_blocks", "grass_blocks", {"grass_block", "mycelium", "podzol"}},
    {"moss_blocks", "moss_blocks", {"moss_block", "pale_moss_block"}},
    {"mud", "mud", {"mud", "muddy_mangrove_roots"}},
    {"concrete", "concrete", {}, "_concrete"},
    {"concrete_powders", "concrete_powders", {}, "_concrete_powder"},
    {"glazed_terracotta", "glazed_terracotta", {}, "_glazed_terracotta"},
};

std::shared_ptr<const Tag> MakeNewerTag(std::string_view registry, const NewerTag& row) {
  Tag tag{.built_in = true};
  for (const std::string_view id : BuiltInIds(registry)) {
    if (row.end.empty() ? std::ranges::count(row.members, WithoutDefaultNamespace(id)) > 0
                        : id.ends_with(row.end))
      tag.members.emplace_back(id);
  }
  NumberMembers(registry, tag);
  return std::make_shared<const Tag>(std::move(tag));
}

}  // namespace

TagsById TagsUnder(std::string_view registry, const TagsById& ours, const Rules& rules) {
  const std::string kind = "tags/" + std::string(registry);
  TagsById tags;
  for (const auto& [id, tag] : ours) {
    if (!IsRemovedName(kind, id, rules)) {
      tags.emplace(id, tag);
    } else if (const std::string successor = NameUnder(kind, id, rules); !successor.empty()) {
      tags.emplace(WithNamespace(successor), tag);
    }
  }
  if (IsNewerName(kind, "substrate_overworld", rules)) {
    tags["minecraft:substrate_overworld"] = ours.at("minecraft:dirt");
    // It has gained fence gates and the moving piston by 26.2, but when is not known.
    Tag crops = *ours.at("minecraft:maintains_farmland");
    crops.lacking = "minecraft:maintains_farmland";
    tags["minecraft:maintains_farmland"] = std::make_shared<const Tag>(std::move(crops));
  }
  for (const NewerTag& row : kNewerTags) {
    if (IsNewerName("tags/block", row.came_with, rules))
      tags[WithNamespace(row.name)] = MakeNewerTag(registry, row);
  }
  return tags;
}

}  // namespace tickscope::packs
