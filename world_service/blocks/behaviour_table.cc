#include "world_service/blocks/behaviour_table.h"

#include <stdexcept>
#include <string>

#include <absl/strings/str_split.h>

#include "common/text/string_views.h"

namespace tickscope::world {
namespace {

BlockBehaviour NotModelled() {
  return {.on_neighbour_update = [](const Block& block, BlockId) { ReportNotModelled(block); },
          .on_shape_update =
              [](const Block& block, Direction, BlockState) {
                ReportNotModelled(block);
                return block.state;
              },
          .on_placed = [](const Block& block, BlockState, bool) { ReportNotModelled(block); },
          .on_removed = [](const Block& block, bool) { ReportNotModelled(block); },
          .on_tick = ReportNotModelled,
          .on_event =
              [](const Block& block, int32_t, int32_t) {
                ReportNotModelled(block);
                return false;
              },
          .modelled = false};
}

}  // namespace

void ReportNotModelled(const Block& block) {
  block.level.unmodelled().Note(Unmodelled::Kind::kBlock,
                                block.level.world().foreign_states->IdOf(block.state));
}

BehaviourTable::BehaviourTable() {
  table_->rows.fill(NotModelled());
  // The last row is for blocks that the game lacks. Any of them might give power.
  table_->rows.back().strong_power = [](const Block& block, Direction) {
    ReportNotModelled(block);
    return 0;
  };
  for (size_t index = 0; index <= kBlockCount; ++index) SetTraits(static_cast<BlockId>(index));
}

void BehaviourTable::SetTraits(BlockId block) {
  const BlockBehaviour& row = table_->rows[static_cast<size_t>(block)];
  const bool is_known = block != kUnknownBlock;
  const auto bit_if = [](bool holds, uint8_t trait) { return holds ? trait : 0; };
  const int common =
      bit_if(row.weak_power != nullptr, trait::kWeakPower) |
      bit_if(row.strong_power != nullptr, trait::kStrongPower) |
      bit_if(is_known && BlockName(block) == "minecraft:redstone_wire", trait::kDust) |
      bit_if(row.on_neighbour_update != nullptr, trait::kHearsNeighbours) |
      bit_if(row.on_shape_update != nullptr, trait::kHearsShapes) |
      bit_if(!is_known || !BlockEntityType(block).empty(), trait::kMayHaveBlockEntity);
  const size_t first = is_known ? static_cast<size_t>(FirstState(block)) : kBlockStateCount;
  const size_t end = is_known ? first + StateCount(block) : table_->traits.size();
  for (size_t state = first; state < end; ++state) {
    const BlockStateFacts& facts = FactsOf(static_cast<BlockState>(state));
    table_->traits[state] = common | bit_if(facts.conductor, trait::kConductor) |
                            bit_if(facts.fluid == Fluid::kWater, trait::kHearsShapes);
  }
}

void BehaviourTable::Add(std::string_view kinds, const BlockBehaviour& behaviour) {
  Extend(kinds, [&](BlockBehaviour& row) { row = behaviour; });
}

void BehaviourTable::Extend(std::string_view kinds,
                            absl::FunctionRef<void(BlockBehaviour&)> change) {
  for (const absl::string_view kind : absl::StrSplit(ToAbsl(kinds), ' ')) {
    bool matched = false;
    for (size_t index = 0; index < kBlockCount; ++index) {
      const auto block = static_cast<BlockId>(index);
      if (BlockKind(block) != ToStd(kind) && BlockName(block) != ToStd(kind)) continue;
      change(table_->rows[index]);
      SetTraits(block);
      matched = true;
    }
    if (!matched) throw std::logic_error("no block is of the kind " + std::string(kind));
  }
}

}  // namespace tickscope::world
