#pragma once

#include <memory>
#include <string_view>

#include <absl/functional/function_ref.h>

#include "world_service/blocks/behaviour.h"

namespace tickscope::world {

// A behaviour for each BlockId. A block that no family claims is not modelled.
class BehaviourTable {
 public:
  BehaviourTable();

  // `kinds` are separated by spaces, and named as BlockKind names them; one with a colon, such as
  // "minecraft:stone", is a single block. A name that matches nothing throws.
  void Add(std::string_view kinds, const BlockBehaviour& behaviour);
  // Changes what was added before, for a rule that cuts across families.
  void Extend(std::string_view kinds, absl::FunctionRef<void(BlockBehaviour&)> change);

  const BlockTable* data() const { return table_.get(); }

 private:
  void SetTraits(BlockId block);

  std::unique_ptr<BlockTable> table_ = std::make_unique<BlockTable>();
};

// Each folder of families has one of these, in its families.cc.
void AddShapeFamilies(BehaviourTable& table);
void AddFluidFamilies(BehaviourTable& table);
void AddRedstoneFamilies(BehaviourTable& table);
void AddPistonFamilies(BehaviourTable& table);
void AddMachineFamilies(BehaviourTable& table);
void AddPortalFamilies(BehaviourTable& table);
void AddGrowthFamilies(BehaviourTable& table);

}  // namespace tickscope::world
