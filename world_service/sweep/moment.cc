#include "world_service/sweep/moment.h"

#include <algorithm>

#include <absl/hash/hash.h>

#include "common/text/unicode.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

template <typename Visit>
void ForEachDifferingChange(const Moment& first, const Moment& second, Visit visit) {
  auto one = first.changes.begin();
  auto other = second.changes.begin();
  while (one != first.changes.end() || other != second.changes.end()) {
    if (other == second.changes.end() ||
        (one != first.changes.end() && one->Place() < other->Place())) {
      visit(MomentDifference{&*one++, nullptr});
    } else if (one == first.changes.end() || other->Place() < one->Place()) {
      visit(MomentDifference{nullptr, &*other++});
    } else {
      if (*one != *other) visit(MomentDifference{&*one, &*other});
      ++one;
      ++other;
    }
  }
}

template <typename Visit>
void ForEachDifferingEvent(const Moment& first, const Moment& second, Visit visit) {
  for (size_t index = 0; index < std::max(first.events.size(), second.events.size()); ++index) {
    const OwnChange* one = index < first.events.size() ? &first.events[index] : nullptr;
    const OwnChange* other = index < second.events.size() ? &second.events[index] : nullptr;
    if (one == nullptr || other == nullptr || *one != *other) visit(MomentDifference{one, other});
  }
}

}  // namespace

void ToWire(const OwnChange& change, int64_t moment, v1::SweepChange& out) {
  out.set_kind(change.kind);
  out.set_tick(moment / 2);
  out.set_after_tick(moment % 2 == 1);
  ToWire(change.pos, *out.mutable_position());
  out.set_subject(ToValidUtf8(change.subject));
  out.set_before(ToValidUtf8(change.before));
  out.set_after(ToValidUtf8(change.after));
  out.set_count(change.count);
  out.set_a(change.a);
  out.set_b(change.b);
  out.set_result(static_cast<v1::Event::Outcome>(change.result));
  if (change.kind == v1::SweepChange::BLOCK_EVENT) out.set_order(change.order);
}

std::optional<MomentDifference> FirstDifference(const Moment& first, const Moment& second) {
  // Within their phase, block events come before the changes that they make.
  const auto when = [](const MomentDifference& difference) {
    const OwnChange& change = difference.either();
    return std::tuple(change.phase, change.kind != v1::SweepChange::BLOCK_EVENT, change.order);
  };
  std::optional<MomentDifference> earliest;
  const auto offer = [&](const MomentDifference& difference) {
    if (!earliest || when(difference) < when(*earliest)) earliest = difference;
  };
  ForEachDifferingEvent(first, second, [&](const MomentDifference& difference) {
    if (!earliest) earliest = difference;
  });
  ForEachDifferingChange(first, second, offer);
  return earliest;
}

void ChanceMask::CoverDifferences(const Moment& first, const Moment& second) {
  const auto cover = [&](const MomentDifference& difference) {
    for (const OwnChange* change : {difference.first, difference.second}) {
      if (change != nullptr) Cover(change->pos, first.number);
    }
  };
  ForEachDifferingChange(first, second, cover);

  // One event more shifts all that follow it, which are not to blame.
  const auto events_by_block = [](const Moment& moment) {
    std::map<BlockPos, std::vector<OwnChange>> by_block;
    for (const OwnChange& event : moment.events) by_block[event.pos].push_back(event);
    return by_block;
  };
  if (first.events == second.events) return;
  auto ours = events_by_block(first);
  auto theirs = events_by_block(second);
  for (const Moment* moment : {&first, &second}) {
    for (const OwnChange& event : moment->events) {
      if (ours[event.pos] != theirs[event.pos]) Cover(event.pos, first.number);
    }
  }
  Moment first_rest{.number = first.number, .events = first.events};
  Moment second_rest{.number = first.number, .events = second.events};
  Apply(first_rest);
  Apply(second_rest);
  ForEachDifferingEvent(first_rest, second_rest, cover);
}

void ChanceMask::Cover(BlockPos pos, int64_t moment) {
  int64_t& from = blocks.try_emplace(pos, moment).first->second;
  from = std::min(from, moment);
}

void ChanceMask::Apply(Moment& moment) const {
  if (blocks.empty()) return;
  const auto is_covered = [&](const OwnChange& change) {
    const auto block = blocks.find(change.pos);
    return moment.number >= horizon || (block != blocks.end() && moment.number >= block->second);
  };
  std::erase_if(moment.changes, is_covered);
  std::erase_if(moment.events, is_covered);
}

void OutcomeDigest::Add(const Moment& moment) {
  for (const OwnChange& change : moment.changes) {
    const size_t hash = absl::HashOf(moment.number, change.Compared());
    all = absl::HashOf(all, hash);
    changes = absl::HashOf(changes, hash);
    // Each state that a block passes through cancels out.
    if (change.kind == v1::SweepChange::BLOCK)
      end += absl::HashOf(change.pos, change.after) - absl::HashOf(change.pos, change.before);
    end += static_cast<size_t>(change.count) * absl::HashOf(change.pos, change.subject);
  }
  for (const OwnChange& event : moment.events)
    all = absl::HashOf(all, moment.number, event.Compared());
}

}  // namespace tickscope::world
