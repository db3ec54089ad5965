#pragma once

// An outcome is a series of moments, in the build's own coordinates.

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "tickscope/v1/sweep.pb.h"
#include "world_service/state/event_log.h"

namespace tickscope::world {

// As v1::SweepChange. Its text lives as long as the run that made it.
struct OwnChange {
  auto Place() const { return std::tie(pos, kind, subject); }
  auto Compared() const { return std::tie(pos, kind, subject, before, after, count, a, b, result); }
  bool operator==(const OwnChange& other) const { return Compared() == other.Compared(); }

  BlockPos pos;
  v1::SweepChange::Kind kind{};
  std::string_view subject;
  std::string_view before;
  std::string_view after;
  int64_t count = 0;
  int32_t a = 0;
  int32_t b = 0;
  EventOutcome result = EventOutcome::kNone;
  // When it began. These two are not compared.
  Phase phase{};
  uint32_t order = 0;
};

// One tick, or the commands between two.
struct Moment {
  // Tick N is 2 N, and the commands after it are 2 N + 1.
  int64_t number = 0;
  // Sorted by Place.
  std::vector<OwnChange> changes;
  // In order.
  std::vector<OwnChange> events;
};

void ToWire(const OwnChange& change, int64_t moment, v1::SweepChange& out);

// What a moment of two runs first differs in. Either is null if that run has nothing there.
struct MomentDifference {
  const OwnChange* first = nullptr;
  const OwnChange* second = nullptr;

  const OwnChange& either() const { return first != nullptr ? *first : *second; }
};
std::optional<MomentDifference> FirstDifference(const Moment& first, const Moment& second);

// What is left out of comparisons, because it differs with the seed alone.
struct ChanceMask {
  // Adds the blocks without which two moments are the same.
  void CoverDifferences(const Moment& first, const Moment& second);
  void Cover(BlockPos pos, int64_t moment);
  void Apply(Moment& moment) const;

  // By block: the moment from which it is left out.
  std::map<BlockPos, int64_t> blocks;
  // From this moment, all are.
  int64_t horizon = INT64_MAX;
};

// Stands for a whole outcome, within one process.
struct OutcomeDigest {
  void Add(const Moment& moment);

  size_t all = 0;
  // Less the block events.
  size_t changes = 0;
  // Of the net change over the whole run.
  size_t end = 0;
};

}  // namespace tickscope::world
