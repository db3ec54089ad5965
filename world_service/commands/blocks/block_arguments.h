#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "world_service/blocks/place_block.h"
#include "world_service/commands/arguments.h"
#include "world_service/commands/context.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world {

BlockInput BindBlockInput(const Arguments& arguments, std::string_view name);

// Fails the command, and gives false, if the box is over `max_block_modifications`.
bool RequireModifiableVolume(Context& context, const BlockBox& box);

// Reports that the game might have that key on the block entity, although we do not. An empty key
// stands for all.
void NoteIfKeyMayBeMissing(Level level, const nbt::Compound& block_entity, std::string_view key);

// A block or a tag, with any properties and NBT.
class BlockTest {
 public:
  BlockTest(const Arguments& arguments, std::string_view name);

  bool Matches(Level level, BlockPos pos) const;

 private:
  bool AcceptsForeign(Level level, BlockState state) const;
  void AcceptTag(const Arguments& arguments, const internal::v1::Block& given);

  // By state, counted from the lowest that passes.
  size_t first_state_ = 0;
  std::vector<bool> accepted_;
  std::optional<nbt::Compound> nbt_;
  // For the states that our tables lack. Each property is "name=value".
  std::string newer_id_;
  FoundTag tag_;
  std::vector<std::string> properties_;
};

}  // namespace tickscope::world
