#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/nbt/binary.h"
#include "common/nbt/snbt.h"
#include "world_service/blocks/pasting/paste_schematic.h"
#include "world_service/formats/schematics/schematic_file.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/tick/game_hooks.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {

template <typename Value>
Value OrThrow(absl::StatusOr<Value> result) {
  if (!result.ok()) throw std::runtime_error(std::string(result.status().message()));
  return *std::move(result);
}

inline std::string BinaryOf(std::string_view snbt) {
  return OrThrow(nbt::WriteBinary(OrThrow(nbt::ParseSnbtCompound(snbt))));
}

// A blank world with one file in it.
struct PastedWorld {
  explicit PastedWorld(std::string_view bytes, BlockPos origin = {},
                       Pasting pasting = Pasting::kAsItStood)
      : schematic(OrThrow(ReadSchematic(bytes))) {
    LoadTicketedChunks(simulation);
    const absl::Status pasted = PasteSchematic(level, schematic, origin, pasting);
    if (!pasted.ok()) throw std::runtime_error(std::string(pasted.message()));
  }

  std::string StateAt(BlockPos pos) const {
    return world.foreign_states->Format(level.GetBlock(pos));
  }
  std::vector<nbt::Compound> Entities() const {
    std::vector<nbt::Compound> saved;
    const EntityTable& table = world.entities.table(kOverworld);
    table.listed.ForEach([&](Row row) { saved.push_back(SavedEntity(world, table.handles[row])); });
    return saved;
  }
  std::string EntityKey(size_t index, std::string_view key) const {
    const nbt::Compound entity = Entities().at(index);
    return entity.Contains(key) ? nbt::ToSnbt(*entity.Find(key)) : "";
  }
  void Step(int ticks) {
    for (; ticks > 0; --ticks) RunTick(simulation);
  }

  Schematic schematic;
  World world;
  Simulation simulation{world, GameHooks()};
  Level level{simulation, kOverworld};
};

}  // namespace tickscope::world
