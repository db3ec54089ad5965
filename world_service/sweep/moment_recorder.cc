#include "world_service/sweep/moment_recorder.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/registry/block_state_text.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/schematics/codecs.h"

namespace tickscope::world {

void MomentRecorder::Record(std::span<const Event> events) {
  for (const Event& event : events) {
    overflowed_ |= moment_.changes.size() > kMaxChanges;
    if (overflowed_) return;
    if (event.dimension != kOverworld) {
      gaps_.NotePresent(Unmodelled::Kind::kMechanic, "comparing what happens in other dimensions");
    } else if (event.kind == EventKind::kBlockChange) {
      OwnChange& change = ChangeAt(event, *event.position, v1::SweepChange::BLOCK);
      if (change.before.empty()) change.before = OwnState(event.before);
      change.after = OwnState(event.after);
    } else if (event.kind == EventKind::kItemMoved) {
      --ChangeAt(event, *event.position, v1::SweepChange::ITEMS).count;
      ++ChangeAt(event, *event.destination, v1::SweepChange::ITEMS).count;
    } else if (event.kind == EventKind::kBlockEntityChange) {
      ChangeAt(event, *event.position, v1::SweepChange::VALUE).after = Kept(event.after);
    } else if (event.kind == EventKind::kBlockEventRun) {
      RecordBlockEvent(event);
    }
  }
}

OwnChange& MomentRecorder::ChangeAt(const Event& event, BlockPos pos, v1::SweepChange::Kind kind) {
  const BlockPos own = frame_.ToOwn(pos);
  const std::string_view subject = kind == v1::SweepChange::BLOCK ? "" : Kept(event.subject);
  const auto [entry, is_new] = index_.try_emplace({own, kind, subject}, moment_.changes.size());
  if (is_new) {
    moment_.changes.push_back({.pos = own,
                               .kind = kind,
                               .subject = subject,
                               .phase = event.phase,
                               .order = static_cast<uint32_t>(entry->second)});
  }
  return moment_.changes[entry->second];
}

void MomentRecorder::RecordBlockEvent(const Event& event) {
  const BlockEvent& run = *event.block_event;
  const std::string_view block = BlockName(run.block);
  const bool names_side = block == "minecraft:piston" || block == "minecraft:sticky_piston" ||
                          block == "minecraft:bell";
  const int32_t b =
      names_side ? static_cast<int32_t>(frame_.turning.Inverse().Of(static_cast<Direction>(run.b)))
                 : run.b;
  moment_.events.push_back({.pos = frame_.ToOwn(run.pos),
                            .kind = v1::SweepChange::BLOCK_EVENT,
                            .subject = block,
                            .a = run.a,
                            .b = b,
                            .result = event.outcome,
                            .phase = event.phase,
                            .order = static_cast<uint32_t>(moment_.events.size() + 1)});
}

Moment MomentRecorder::Take(int64_t number) {
  index_.clear();
  moment_.number = number;
  std::erase_if(moment_.changes, [](const OwnChange& change) {
    return change.before == change.after && change.count == 0;
  });
  std::ranges::sort(moment_.changes, {}, &OwnChange::Place);
  return std::exchange(moment_, {});
}

std::string_view MomentRecorder::OwnState(const std::string& state) {
  const auto [entry, is_new] = own_states_.try_emplace(state);
  if (is_new) {
    NamedState named = ParseNamedState(state);
    // The newest version, so that a state that our tables lack is not taken for another.
    const std::optional<BlockState> known = FindKnownState(named, AllRules().back().data_version);
    entry->second =
        Kept(known ? FormatBlockState(frame_.turning.Inverse().ImageOf(*known)) : state);
  }
  return entry->second;
}

}  // namespace tickscope::world
