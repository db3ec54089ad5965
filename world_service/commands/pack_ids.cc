#include "world_service/commands/pack_ids.h"

#include <fmt/format.h>

#include "common/packs/resources.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/commands/parse_refusal.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {

void RefuseIfNewer(const World& world, std::string_view registry, std::string_view id) {
  if (!IsNewerName(registry, id, world.rules)) return;
  const std::string name = fmt::format("{} {}", registry, id);
  throw Refusal("Tickscope has no data for the " + name, Unmodelled{Unmodelled::Kind::kData, name});
}

void RequirePackEntry(const World& world, std::string_view registry, const std::string& id) {
  if (world.packs && world.packs->resources && world.packs->resources->Of(registry).contains(id))
    return;
  RefuseIfNewer(world, registry, id);
  const std::string note = NoteOnName(registry, id, world.rules);
  const std::string line = fmt::format("Can't find element '{}' of type 'minecraft:{}'{}{}", id,
                                       registry, note.empty() ? "" : ".", note);
  if (world.has_unloaded_packs)
    throw Refusal(line, Unmodelled{Unmodelled::Kind::kData, fmt::format("{} {}", registry, id)});
  throw ParseRefusal("argument.resource.not_found", line, std::string(WithoutDefaultNamespace(id)));
}

}  // namespace tickscope::world
