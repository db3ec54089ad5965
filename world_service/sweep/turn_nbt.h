#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/nbt/tag.h"
#include "common/registry/rules.h"
#include "world_service/state/unmodelled.h"
#include "world_service/sweep/frame.h"

namespace tickscope::world {

// One property of a block that is not named, as after a tag.
std::pair<std::string, std::string> TurnProperty(const Turning& turning, const std::string& name,
                                                 const std::string& value);

// Whether that key of an entity or a block entity holds a place or a direction.
bool IsSpatialKey(std::string_view key);

// Takes NBT from a build's own coordinates to the world's, and notes what it has to leave.
struct NbtTurner {
  enum class Form : uint8_t {
    // Keys that it lacks take their defaults, which have to turn too.
    kWhole,
    // Some keys, to merge.
    kPart,
    // Some keys, to test for.
    kPattern,
  };

  void TurnEntity(nbt::Compound& entity, Form form) const;
  void TurnBlockEntity(nbt::Compound& data, Form form) const;
  // Looks through all of it for commands, and for items that carry a block or an entity.
  void NoteHidden(const nbt::Compound& data) const;
  void NoteGap(std::string_view what) const;

  const Frame& frame;
  const Rules& rules;
  UnmodelledLog& gaps;
};

}  // namespace tickscope::world
