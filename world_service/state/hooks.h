#pragma once

// Every call from a lower layer to a higher one.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <absl/status/status.h>

#include "common/geometry/block_pos.h"
#include "common/registry/rules.h"
#include "common/text/syntax_error.h"
#include "world_service/state/chunk.h"

namespace tickscope::internal::v1 {
class Plan;
class Program;
}  // namespace tickscope::internal::v1

namespace tickscope::world {

// One dimension of a save. It never changes, and is safe to use from any thread.
class ChunkSource {
 public:
  virtual ~ChunkSource() = default;

  // The finished, readable chunks, sorted.
  virtual const std::vector<ChunkPos>& Positions() const = 0;
  // Decodes one, as high as the dimension is. Nothing if it is not among those, or if its bytes
  // are no longer the ones that were there when the save was opened.
  virtual std::optional<Chunk> Read(ChunkPos pos) const = 0;
  // Stands for the content of them all in the state hash. It does not depend on the path.
  virtual uint64_t Digest() const = 0;
};

// The world has no grammar of its own. Text that it holds goes through this, which runs in the
// same process so that a tick never waits on a network. Safe to use from any thread.
class Compiler {
 public:
  virtual ~Compiler() = default;

  virtual absl::Status CompileSelector(std::string_view text, const Rules& rules,
                                       internal::v1::Plan& plan) const = 0;
  // The fault, if it has one.
  virtual std::optional<SyntaxError> CompileCommand(std::string_view text, const Rules& rules,
                                                    internal::v1::Program& program) const = 0;
};

class Level;
struct BlockTable;
struct EntityBehaviour;
struct PackHooks;

// GameHooks fills them.
struct Hooks {
  // Null only where no block is written or ticked.
  const BlockTable* blocks = nullptr;
  // By EntityType, with one more row for the types that the game lacks. Null only with `blocks`.
  const EntityBehaviour* entities = nullptr;
  // Mobs whose paths pass nearby look for new ones.
  void (*on_collision_shape_changed)(Level level, BlockPos pos) = nullptr;
  // Null only with `blocks`.
  const PackHooks* packs = nullptr;
  // Null only in tests that compile nothing.
  const Compiler* compiler = nullptr;
};

}  // namespace tickscope::world
