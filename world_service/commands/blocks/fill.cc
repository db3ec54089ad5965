#include <optional>
#include <vector>

#include "world_service/blocks/write_block.h"
#include "world_service/commands/blocks/block_arguments.h"
#include "world_service/commands/blocks/handlers.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/messages/shown_text.h"

namespace tickscope::world {
namespace {

// The modes of `setblock` and `fill`.
struct FillMode {
  explicit FillMode(const Arguments& arguments)
      : keep(arguments.HasWord("keep")),
        destroy(arguments.HasWord("destroy")),
        strict(arguments.HasWord("strict")),
        hollow(arguments.HasWord("hollow")),
        outline(arguments.HasWord("outline")) {}

  bool keep;
  bool destroy;
  bool strict;
  bool hollow;
  bool outline;
};

class FillCommand {
 public:
  explicit FillCommand(const Arguments& arguments)
      : from_(arguments, "from"),
        to_(arguments, "to"),
        block_(BindBlockInput(arguments, "block")),
        filter_(arguments.Optional<BlockTest>("filter")),
        mode_(arguments) {}

  Outcome operator()(Context& context) const {
    const std::optional<BlockPos> from = from_.RequireLoadedBlock(context);
    const std::optional<BlockPos> to = from ? to_.RequireLoadedBlock(context) : std::nullopt;
    if (!to) return kFailed;
    const BlockBox box = BlockBox::Between(*from, *to);
    if (!RequireModifiableVolume(context, box)) return kFailed;

    // Everything is written before anything is updated, both with x fastest, then y, then z.
    const Level level = context.level();
    std::vector<Placement> placements;
    int32_t changed = 0;
    for (int32_t z = box.min.z; z <= box.max.z; ++z) {
      for (int32_t y = box.min.y; y <= box.max.y; ++y) {
        for (int32_t x = box.min.x; x <= box.max.x; ++x) {
          if (FillOne(level, box, {x, y, z}, placements)) ++changed;
        }
        level.events().FlushIfFull();
      }
    }
    for (const Placement& placement : placements) {
      UpdateAfterPlacing(level, placement);
      level.events().FlushIfFull();
    }
    if (changed == 0) return context.Fail("No blocks were filled");
    return context.Succeed(changed, "Successfully filled {} block(s)", changed);
  }

 private:
  bool FillOne(Level level, const BlockBox& box, BlockPos pos,
               std::vector<Placement>& placements) const {
    if (mode_.keep && !IsAir(level.GetBlock(pos))) return false;
    if (filter_ && !filter_->Matches(level, pos)) return false;
    const bool inside = pos.x > box.min.x && pos.x < box.max.x && pos.y > box.min.y &&
                        pos.y < box.max.y && pos.z > box.min.z && pos.z < box.max.z;
    if (inside && mode_.outline) return false;
    const bool destroyed = mode_.destroy && DestroyBlock(level, pos, /*drops=*/true);
    static const BlockInput kHollow;
    const std::optional<Placement> placement =
        PlaceBlock(level, pos, inside && mode_.hollow ? kHollow : block_, mode_.strict);
    if (placement && block_.nbt) ResolveBlockText(level, pos);
    if (placement && !mode_.strict) placements.push_back(*placement);
    return destroyed || placement;
  }

  Coordinates from_;
  Coordinates to_;
  BlockInput block_;
  std::optional<BlockTest> filter_;
  FillMode mode_;
};

}  // namespace

Command BindFill(const Arguments& arguments) { return FillCommand(arguments); }

Command BindSetBlock(const Arguments& arguments) {
  return [where = Coordinates(arguments, "pos"), block = BindBlockInput(arguments, "block"),
          mode = FillMode(arguments)](Context& context) {
    const std::optional<BlockPos> pos = where.RequireLoadedBlock(context);
    if (!pos) return kFailed;
    const Level level = context.level();
    if (mode.keep && !IsAir(level.GetBlock(*pos))) return context.Fail("Could not set the block");
    if (mode.destroy) DestroyBlock(level, *pos, /*drops=*/true);
    const bool done = mode.destroy && IsAir(block.block.state) && IsAir(level.GetBlock(*pos));
    const std::optional<Placement> placement = done ? Placement{*pos, kAir, level.events().cause()}
                                                    : PlaceBlock(level, *pos, block, mode.strict);
    if (!placement) return context.Fail("Could not set the block");
    if (block.nbt) ResolveBlockText(level, *pos);
    if (!mode.strict) UpdateAfterPlacing(level, *placement);
    return context.Succeed(1, "Changed the block at {}, {}, {}", pos->x, pos->y, pos->z);
  };
}

}  // namespace tickscope::world
