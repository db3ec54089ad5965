#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/geometry/block_pos.h"
#include "common/registry/blocks.h"
#include "world_service/state/handles.h"
#include "world_service/state/recent_lookups.h"

namespace tickscope::world {

// A request to update one block, or the six around one.
struct UpdateRequest {
  enum class Kind : uint8_t { kNeighbour, kNeighboursAround, kShape, kShapesAround };

  Kind kind = Kind::kNeighbour;
  BlockPos pos;
  // The sender as it was when it asked.
  BlockState sender = kAir;
  // kNeighbour: the receiver as it was then, if that is what counts.
  std::optional<BlockState> receiver;
  // kShape: the side of the receiver that the sender is on. kNeighboursAround: a side to leave out.
  std::optional<Direction> side;
  // Those for six blocks: how many sides have been dealt with.
  uint8_t sides_done = 0;
  // Those for shapes: how an answer is written, and how many more writes the chain may make.
  uint32_t flags = 0;
  int32_t depth_left = 0;
  EventId cause = 0;
};

// The updates in flight. It is empty whenever no update is being delivered, so it is not state.
struct UpdateQueue {
  // Interrupted requests lie under those that interrupted them.
  std::vector<UpdateRequest> stack;
  // Since the outermost request began; 0 if there is none.
  size_t requests = 0;
  // These only rise: outermost requests, and changes to blocks and block entities.
  uint64_t chains = 0;
  uint64_t changes = 0;
  // For blocks that an update left at rest: the sum of those two counts at that time.
  RecentLookups<uint64_t, 3> at_rest;
};

}  // namespace tickscope::world
