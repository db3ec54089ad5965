#include <algorithm>
#include <deque>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"
#include "world_service/commands/blocks/block_arguments.h"
#include "world_service/commands/blocks/handlers.h"
#include "world_service/commands/coordinates.h"

namespace tickscope::world {
namespace {

constexpr uint32_t kSilentWrite = write::kTellClients | write::kNoShapeUpdates | write::kNoDrops |
                                  write::kNoBlockEntityEffects | write::kNoPlacementReaction;

struct ClonedBlock {
  Placement target;
  BlockState state = kAir;
  std::optional<nbt::Compound> data;
};

// All that is read before anything is written.
struct CloneContents {
  // Full blocks, then those with block entities, then the rest, which may rest on the others.
  std::vector<ClonedBlock> blocks;
  // In the order in which `move` clears them, which takes the rest first.
  std::deque<BlockPos> sources;
};

struct CloneRoute {
  BlockPos TargetOf(BlockPos pos) const {
    return {pos.x - box.min.x + corner.x, pos.y - box.min.y + corner.y,
            pos.z - box.min.z + corner.z};
  }
  BlockBox TargetBox() const { return {corner, TargetOf(box.max)}; }
  bool Overlaps() const {
    const BlockBox target = TargetBox();
    return from.id() == to.id() && target.min.x <= box.max.x && target.max.x >= box.min.x &&
           target.min.y <= box.max.y && target.max.y >= box.min.y && target.min.z <= box.max.z &&
           target.max.z >= box.min.z;
  }

  Level from;
  BlockBox box;
  Level to;
  BlockPos corner;
};

bool IsAllLoaded(Level level, const BlockBox& box) {
  const Dimension& dimension = level.dimension();
  if (box.max.y < dimension.type.min_y) return false;
  for (int32_t x = box.min.x >> 4; x <= box.max.x >> 4; ++x) {
    for (int32_t z = box.min.z >> 4; z <= box.max.z >> 4; ++z) {
      if (!dimension.tickets.IsLoaded({x, z})) return false;
    }
  }
  return true;
}

// Only block ticks are copied. They keep their order, and rank just after their originals.
void CloneBlockTicks(const CloneRoute& route) {
  const TickScheduler& scheduler = route.from.dimension().block_ticks.scheduler;
  std::vector<ScheduledTick> ticks;
  for (const ChunkPos chunk : scheduler.Chunks()) {
    for (const ScheduledTick& tick : scheduler.InChunk(chunk)) {
      if (route.box.Contains(tick.pos)) ticks.push_back(tick);
    }
  }
  if (ticks.empty()) return;
  const auto [first, last] = std::ranges::minmax(ticks, {}, &ScheduledTick::sub_order);
  TickQueues& queues = route.to.dimension().block_ticks;
  for (ScheduledTick tick : ticks) {
    tick.pos = route.TargetOf(tick.pos);
    tick.sub_order += last.sub_order - first.sub_order + 1;
    const bool added = queues.scheduler.Schedule(tick);
    route.to.Record(added ? EventKind::kTickScheduled : EventKind::kTickDropped, tick.pos,
                    [&](Event& event) { route.to.Describe(queues, tick, event); });
  }
}

class CloneCommand {
 public:
  explicit CloneCommand(const Arguments& arguments)
      : source_dimension_(DimensionIfGiven(arguments, "sourceDimension")),
        target_dimension_(DimensionIfGiven(arguments, "targetDimension")),
        begin_(arguments, "begin"),
        end_(arguments, "end"),
        destination_(arguments, "destination"),
        filter_(arguments.Optional<BlockTest>("filter")),
        masked_(arguments.HasWord("masked")),
        strict_(arguments.HasWord("strict")),
        move_(arguments.HasWord("move")),
        may_overlap_(move_ || arguments.HasWord("force")) {}

  Outcome operator()(Context& context) const {
    const Level from(context.simulation(), source_dimension_.value_or(context.source().dimension));
    const Level to(context.simulation(), target_dimension_.value_or(context.source().dimension));
    const std::optional<BlockPos> begin = begin_.RequireLoadedBlock(context, from);
    const std::optional<BlockPos> end = begin ? end_.RequireLoadedBlock(context, from) : begin;
    const std::optional<BlockPos> corner = end ? destination_.RequireLoadedBlock(context, to) : end;
    if (!begin || !end || !corner) return kFailed;
    const CloneRoute route{from, BlockBox::Between(*begin, *end), to, *corner};
    const BlockBox& box = route.box;
    if (!may_overlap_ && route.Overlaps()) {
      return context.Fail("The source and destination areas cannot overlap");
    }
    if (!RequireModifiableVolume(context, box)) return kFailed;
    if (!IsAllLoaded(from, box) || !IsAllLoaded(to, route.TargetBox())) {
      return context.Fail("That position is not loaded");
    }

    CloneContents contents = Read(route);
    if (move_) Clear(from, contents.sources);
    const int32_t changed = Write(to, contents.blocks);
    CloneBlockTicks(route);
    if (changed == 0) return context.Fail("No blocks were cloned");
    return context.Succeed(changed, "Successfully cloned {} block(s)", changed);
  }

 private:
  static std::optional<DimensionId> DimensionIfGiven(const Arguments& arguments,
                                                     std::string_view name) {
    if (!arguments.Has(name)) return std::nullopt;
    const std::optional<DimensionId> id = arguments.world().FindDimension(arguments.Text(name));
    if (!id) throw Refusal(fmt::format("Unknown dimension '{}'", arguments.Text(name)));
    return id;
  }
  static BlockState Barrier() {
    static const BlockState kBarrier = DefaultState(BlockNamed("barrier"));
    return kBarrier;
  }

  CloneContents Read(const CloneRoute& route) const {
    CloneContents contents;
    const auto group = [](const ClonedBlock& block) {
      return block.data ? 1 : IsFullCube(block.state) ? 0 : 2;
    };
    for (int32_t z = route.box.min.z; z <= route.box.max.z; ++z) {
      for (int32_t y = route.box.min.y; y <= route.box.max.y; ++y) {
        for (int32_t x = route.box.min.x; x <= route.box.max.x; ++x) {
          const BlockPos pos{x, y, z};
          const BlockState state = route.from.GetBlock(pos);
          if ((masked_ && IsAir(state)) || (filter_ && !filter_->Matches(route.from, pos)))
            continue;
          const BlockPos target = route.TargetOf(pos);
          contents.blocks.push_back(
              {{target, route.to.GetBlock(target)}, state, route.from.BlockEntityNbt(pos)});
          const bool comes_last = group(contents.blocks.back()) == 2;
          contents.sources.insert(comes_last ? contents.sources.begin() : contents.sources.end(),
                                  pos);
        }
      }
    }
    std::ranges::stable_sort(contents.blocks, {}, group);
    return contents;
  }

  // Barriers go in first, so that nothing pops off or spills.
  void Clear(Level level, const std::deque<BlockPos>& sources) const {
    for (const BlockPos pos : sources) WriteBlock(level, pos, Barrier(), kSilentWrite);
    for (const BlockPos pos : sources) {
      WriteBlock(level, pos, kAir, strict_ ? kSilentWrite : write::kDefault);
      level.events().FlushIfFull();
    }
  }

  int32_t Write(Level level, std::vector<ClonedBlock>& blocks) const {
    const uint32_t flags = strict_ ? kSilentWrite : write::kTellClients;
    for (const ClonedBlock& block : std::views::reverse(blocks)) {
      WriteBlock(level, block.target.pos, Barrier(), kSilentWrite);
    }
    int32_t changed = 0;
    for (ClonedBlock& block : blocks) {
      const EventId next_event = level.world().last_event + 1;
      const bool written = WriteBlock(level, block.target.pos, block.state, flags);
      block.target.cause = written ? next_event : level.events().cause();
      changed += written ? 1 : 0;
      level.events().FlushIfFull();
    }
    for (ClonedBlock& block : blocks) {
      if (!block.data) continue;
      const BlockPos pos = block.target.pos;
      // A block of a mod gets no block entity from its write.
      if (!IsKnown(block.state) && level.dimension().HasHeight(pos.y)) {
        level.dimension().chunks.SetBlockEntity(pos, ReadBlockEntity(block.data->GetString("id")));
      }
      if (level.GetBlockEntity(pos) != nullptr) {
        LoadBlockEntity(level, pos, *std::move(block.data));
        UpdateComparators(level, pos, level.GetBlock(pos));
      }
      WriteBlock(level, pos, block.state, flags);
    }
    if (strict_) return changed;
    for (const ClonedBlock& block : std::views::reverse(blocks)) {
      UpdateAfterPlacing(level, block.target);
    }
    return changed;
  }

  std::optional<DimensionId> source_dimension_;
  std::optional<DimensionId> target_dimension_;
  Coordinates begin_;
  Coordinates end_;
  Coordinates destination_;
  std::optional<BlockTest> filter_;
  bool masked_;
  bool strict_;
  bool move_;
  bool may_overlap_;
};

}  // namespace

Command BindClone(const Arguments& arguments) { return CloneCommand(arguments); }

}  // namespace tickscope::world
