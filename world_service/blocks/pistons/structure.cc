#include "world_service/blocks/pistons/structure.h"

#include <algorithm>

#include "world_service/blocks/pistons/piston_states.h"

namespace tickscope::world::pistons {
namespace {

enum class Stickiness : uint8_t { kNone, kSlime, kHoney };

Stickiness StickinessOf(const Block& block) {
  if (block.id() == kSlime) return Stickiness::kSlime;
  return block.id() == kHoney ? Stickiness::kHoney : Stickiness::kNone;
}

// Slime and honey do not hold each other.
bool Holds(const Block& sticky, const Block& other) {
  const Stickiness own = StickinessOf(sticky);
  return own != Stickiness::kNone &&
         (StickinessOf(other) == Stickiness::kNone || StickinessOf(other) == own);
}

// As the registry has it, but for what the world's edges rule out.
PistonReaction ReactionOf(const Block& block, Direction motion) {
  const Dimension& dimension = block.level.dimension();
  if (!IsKnown(block.state)) ReportNotModelled(block);
  if (!dimension.HasHeight(block.pos.y) || !dimension.border.Contains(block.pos))
    return PistonReaction::kImmovable;
  if (!IsAir(block.state) && !dimension.HasHeight(block.pos.Beside(motion).y))
    return PistonReaction::kImmovable;
  return PistonReactionOf(block.state);
}

// Lines and branches call each other, at most once for each of the 12 blocks.
class StructureSearch {
 public:
  StructureSearch(BlockPos piston, Direction motion) : piston_(piston), motion_(motion) {}

  bool Run(const Block& start) {
    if (!AddLine(start)) return false;
    // The list grows as it is walked.
    for (size_t index = 0; index < found.moved.size(); ++index) {
      if (!Branch(index)) return false;
    }
    return true;
  }

  Structure found;

 private:
  size_t IndexOf(BlockPos pos) const {
    return std::ranges::find(found.moved, pos, &Block::pos) - found.moved.begin();
  }
  bool CanJoin(const Block& block) const {
    return !IsAir(block.state) && block.pos != piston_ && CanBeDragged(block, motion_);
  }

  bool Branch(size_t index) {
    const Block sticky = found.moved[index];
    if (StickinessOf(sticky) == Stickiness::kNone) return true;
    return std::ranges::all_of(kIdOrder, [&](Direction side) {
      if (SameAxis(side, motion_)) return true;
      const Block neighbour = sticky.Beside(side);
      // What cannot be dragged is harmless beside slime.
      return !Holds(sticky, neighbour) || !CanJoin(neighbour) || AddLine(neighbour);
    });
  }

  bool AddLine(const Block& start) {
    auto& moved = found.moved;
    if (IndexOf(start.pos) < moved.size()) return true;
    const size_t first = moved.size();

    // Backwards, so that the rearmost comes first.
    for (Block rear = start;;) {
      if (moved.size() == kMaxMoved) return false;
      moved.insert(moved.begin() + first, rear);
      const Block behind = rear.Beside(Opposite(motion_));
      if (!Holds(rear, behind) || !CanJoin(behind)) break;
      rear = behind;
    }

    for (Block ahead = start.Beside(motion_);; ahead = ahead.Beside(motion_)) {
      if (const size_t met = IndexOf(ahead.pos); met < moved.size()) return MergeLine(first, met);
      if (IsAir(ahead.state)) return true;
      const PistonReaction reaction = ReactionOf(ahead, motion_);
      if (reaction == PistonReaction::kImmovable || ahead.pos == piston_) return false;
      if (reaction == PistonReaction::kBroken) {
        found.broken.push_back(ahead);
        return true;
      }
      if (moved.size() == kMaxMoved) return false;
      moved.push_back(ahead);
    }
  }

  // The line that begins at `first` ran into a listed block, and so goes just before it.
  bool MergeLine(size_t first, size_t met) {
    auto& moved = found.moved;
    const size_t last_to_branch = met + (moved.size() - first);
    std::rotate(moved.begin() + met, moved.begin() + first, moved.end());
    for (size_t index = 0; index <= last_to_branch; ++index) {
      if (!Branch(index)) return false;
    }
    return true;
  }

  BlockPos piston_;
  Direction motion_;
};

}  // namespace

bool CanBeDragged(const Block& block, Direction motion) {
  return ReactionOf(block, motion) == PistonReaction::kNormal;
}

std::optional<Structure> FindStructure(const Block& piston, bool extending) {
  const Direction facing = FacingOf(piston.state);
  const Direction motion = extending ? facing : Opposite(facing);
  const Block start = extending ? piston.Beside(facing) : piston.Beside(facing).Beside(facing);
  if (extending && PistonReactionOf(start.state) == PistonReaction::kBroken)
    return Structure{.broken = {start}};
  const PistonReaction reaction = ReactionOf(start, motion);
  if (reaction != PistonReaction::kNormal && (!extending || reaction != PistonReaction::kPushOnly))
    return std::nullopt;
  if (IsAir(start.state)) return Structure();
  StructureSearch search(piston.pos, motion);
  return search.Run(start) ? std::optional(std::move(search.found)) : std::nullopt;
}

}  // namespace tickscope::world::pistons
