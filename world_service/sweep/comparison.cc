#include "world_service/sweep/comparison.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "common/text/unicode.h"
#include "world_service/formats/workers.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

// If chance alone parts two variants, each agrees with this many other seeds of its own only once
// in 2^17 times.
constexpr size_t kOtherSeeds = 8;
constexpr size_t kExplainedGroups = 8;
// After this many rounds, chance is taken to reach every block.
constexpr int kRoundsOfMasking = 3;
constexpr int kMaxRounds = 10;

using VariantPair = std::pair<size_t, size_t>;

void PutVariant(const Frame& frame, v1::SweepVariant& out) {
  ToWire(frame.origin, *out.mutable_origin());
  out.set_rotation(90 * frame.turning.turns);
  out.set_mirrored(frame.turning.mirrors());
}

// A run keeps only digests. Where two differ, both are run again, side by side.
class Comparison {
 public:
  Comparison(const SweepSubject& subject, const std::vector<Frame>& variants, int64_t seed,
             const SweepSender& send)
      : subject_(subject), variants_(variants), seed_(seed), send_(send), runs_(variants.size()) {}

  // Throws SweepStop.
  v1::SweepReport Compare(bool list_changes) && {
    RunOnAllCores(1, [&](size_t) { TellFirstVariant(list_changes); });
    bool mask_grew = FindChance({0});
    for (int round = 1;; ++round) {
      if (mask_grew) RunOnAllCores(1, [&](size_t) { Summarise(0); });
      RunOnAllCores(variants_.size() - 1, [&](size_t index) { Summarise(index + 1); });
      Group();
      mask_grew = FindChance(Witnesses());
      if (!mask_grew) break;
      if (round >= kRoundsOfMasking) mask_.horizon = FirstChance().second;
      if (round == kMaxRounds) {
        throw SweepStop{absl::ResourceExhaustedError(
            "The build depends on chance in too many ways to compare its variants.")};
      }
    }
    Report();
    return std::move(report_);
  }

 private:
  struct RunSummary {
    OutcomeDigest digest;
    // The moment in which it parts from the first variant.
    int64_t parts_at = INT64_MAX;
  };

  void Send(v1::SweepResponse message) {
    const std::lock_guard lock(mutex_);
    if (!send_(std::move(message))) stopped_ = true;
  }

  void RunOnAllCores(size_t count, absl::FunctionRef<void(size_t)> task) {
    const auto progress = [&](uint64_t done, uint64_t total) {
      v1::SweepResponse message;
      message.mutable_progress()->set_done(done);
      message.mutable_progress()->set_total(total);
      Send(std::move(message));
      return !stopped_;
    };
    Workers workers(progress, count);
    absl::Status failure;
    workers.Run(count, [&](size_t index) {
      try {
        if (!stopped_) task(index);
      } catch (const SweepStop& stop) {
        const std::lock_guard lock(mutex_);
        failure.Update(stop.status);
        stopped_ = true;
      }
      workers.Advance(1);
    });
    if (stopped_) failure.Update(absl::CancelledError("The call was cancelled."));
    if (!failure.ok()) throw SweepStop{failure};
  }

  // `other_seed` is 0 for the sweep's own.
  VariantRun Start(size_t variant, size_t other_seed = 0) {
    // The first numbers of generators with neighbouring seeds are nearly the same.
    JavaRandom seeds(seed_);
    int64_t seed = seed_;
    for (size_t draw = 0; draw < other_seed; ++draw) seed = seeds.NextLong();
    return {subject_, variants_[variant], seed, [this] { return stopped_.load(); }};
  }

  Moment NextMasked(VariantRun& run) const {
    Moment moment = run.Next();
    mask_.Apply(moment);
    return moment;
  }

  void TakeUnmodelled(const UnmodelledLog& log) {
    const std::lock_guard lock(mutex_);
    for (const auto& [what, count] : log.counts())
      unmodelled_.NotePresent(what.kind, what.name, count);
  }

  // With no mask yet.
  void TellFirstVariant(bool list_changes) {
    VariantRun run = Start(0);
    v1::SweepResponse message;
    size_t bytes = 0;
    const auto added = [&](const google::protobuf::Message& part) {
      bytes += part.ByteSizeLong();
      if (bytes < kMessageBytes) return;
      Send(std::exchange(message, {}));
      bytes = 0;
    };
    while (run.has_next()) {
      const Moment moment = run.Next();
      runs_[0].digest.Add(moment);
      first_trail_.push_back(runs_[0].digest.all);
      report_.set_changes(report_.changes() + moment.events.size() + moment.changes.size());
      if (!list_changes) continue;
      for (const auto* list : {&moment.events, &moment.changes}) {
        for (const OwnChange& change : *list) {
          v1::SweepChange& listed = *message.add_changes();
          ToWire(change, moment.number, listed);
          added(listed);
        }
      }
    }
    for (const v1::SweepFailure& failure : run.failures()) {
      *message.add_failures() = failure;
      added(failure);
    }
    Send(std::move(message));
    report_.set_ticks(run.ticks());
    TakeUnmodelled(run.unmodelled());
  }

  // That of the first variant must come before the others.
  void Summarise(size_t variant) {
    VariantRun run = Start(variant);
    RunSummary summary;
    if (variant == 0) first_trail_.clear();
    for (size_t index = 0; run.has_next() || index < first_trail_.size(); ++index) {
      const Moment moment = NextMasked(run);
      summary.digest.Add(moment);
      if (variant == 0) first_trail_.push_back(summary.digest.all);
      if (summary.digest.all != first_trail_[std::min(index, first_trail_.size() - 1)])
        summary.parts_at = std::min(summary.parts_at, moment.number);
      if (moment.number >= mask_.horizon) break;
    }
    runs_[variant] = summary;
    TakeUnmodelled(run.unmodelled());
  }

  // Runs each with other seeds, and masks what differs. False if nothing does.
  bool FindChance(const std::vector<size_t>& variants) {
    std::vector<ChanceMask> found(variants.size() * kOtherSeeds);
    RunOnAllCores(found.size(), [&](size_t index) {
      const size_t variant = variants[index / kOtherSeeds];
      const size_t other_seed = 1 + index % kOtherSeeds;
      if (DigestOf(variant, other_seed) == runs_[variant].digest.all) return;
      VariantRun own = Start(variant);
      VariantRun other = Start(variant, other_seed);
      while (own.has_next() || other.has_next()) {
        const Moment moment = NextMasked(own);
        found[index].CoverDifferences(moment, NextMasked(other));
      }
    });
    bool any = false;
    for (const ChanceMask& part : found) {
      for (const auto& [pos, moment] : part.blocks) mask_.Cover(pos, moment);
      any |= !part.blocks.empty();
    }
    return any;
  }

  size_t DigestOf(size_t variant, size_t other_seed) {
    VariantRun run = Start(variant, other_seed);
    OutcomeDigest digest;
    while (run.has_next()) digest.Add(NextMasked(run));
    return digest.all;
  }

  std::pair<BlockPos, int64_t> FirstChance() const {
    return *std::ranges::min_element(mask_.blocks, {},
                                     [](const auto& block) { return block.second; });
  }

  // Of the variants that `key_of` does not tell apart, two that differ, and early if it can.
  template <typename KeyOf>
  std::optional<VariantPair> DifferingPair(KeyOf key_of) const {
    const auto rank = [&](VariantPair pair) {
      return std::pair(pair.first, runs_[pair.second].parts_at);
    };
    std::map<decltype(key_of(variants_[0])), size_t> first_with_key;
    std::optional<VariantPair> best;
    for (size_t index = 0; index < variants_.size(); ++index) {
      const size_t first =
          first_with_key.try_emplace(key_of(variants_[index]), index).first->second;
      const VariantPair pair(first, index);
      if (runs_[first].digest.all != runs_[index].digest.all && (!best || rank(pair) < rank(*best)))
        best = pair;
    }
    return best;
  }

  void Group() {
    groups_.clear();
    std::map<size_t, size_t> group_of_digest;
    for (size_t index = 0; index < variants_.size(); ++index) {
      const auto [entry, is_new] =
          group_of_digest.try_emplace(runs_[index].digest.all, groups_.size());
      if (is_new) groups_.emplace_back();
      groups_[entry->second].push_back(index);
    }
    std::stable_sort(groups_.begin() + 1, groups_.end(), [&](const auto& one, const auto& other) {
      return std::pair(runs_[one.front()].parts_at, other.size()) <
             std::pair(runs_[other.front()].parts_at, one.size());
    });
    by_location_ = DifferingPair(
        [](const Frame& frame) { return std::pair(frame.turning.turns, frame.turning.mirrors()); });
    by_direction_ = DifferingPair([](const Frame& frame) { return frame.origin; });
  }

  size_t explained_groups() const { return std::min(groups_.size() - 1, kExplainedGroups); }

  // The variants of every parting that is reported.
  std::vector<size_t> Witnesses() const {
    std::set<size_t> witnesses;
    for (size_t group = 1; group <= explained_groups(); ++group)
      witnesses.insert({0, groups_[group].front()});
    for (const std::optional<VariantPair>& pair : {by_location_, by_direction_}) {
      if (pair) witnesses.insert({pair->first, pair->second});
    }
    // Once is enough for the first, as a mask only grows.
    witnesses.erase(0);
    return {witnesses.begin(), witnesses.end()};
  }

  void FindParting(VariantPair pair, v1::SweepParting& parting) {
    VariantRun first = Start(pair.first);
    VariantRun second = Start(pair.second);
    while (first.has_next() || second.has_next()) {
      const Moment ours = NextMasked(first);
      const Moment theirs = NextMasked(second);
      const std::optional<MomentDifference> difference = FirstDifference(ours, theirs);
      if (!difference) continue;
      const BlockPos pos = difference->either().pos;
      parting.set_tick(ours.number / 2);
      parting.set_after_tick(ours.number % 2 == 1);
      ToWire(pos, *parting.mutable_position());
      const auto put = [&](size_t variant, VariantRun& run, const OwnChange* change,
                           v1::SweepParting::Side& side) {
        PutVariant(variants_[variant], *side.mutable_variant());
        if (change != nullptr) ToWire(*change, ours.number, *side.mutable_change());
        side.set_state(ToValidUtf8(run.OwnStateAt(pos)));
      };
      put(pair.first, first, difference->first, *parting.mutable_first());
      put(pair.second, second, difference->second, *parting.mutable_second());
      return;
    }
    throw SweepStop{absl::InternalError("A variant did not repeat its outcome.")};
  }

  void Report() {
    std::vector<std::pair<VariantPair, v1::SweepParting*>> partings;
    if (by_location_) partings.emplace_back(*by_location_, report_.mutable_by_location());
    if (by_direction_) partings.emplace_back(*by_direction_, report_.mutable_by_direction());
    for (size_t index = 0; index < groups_.size(); ++index) {
      v1::SweepGroup& group = *report_.add_groups();
      for (const size_t variant : groups_[index])
        PutVariant(variants_[variant], *group.add_variants());
      const size_t example = groups_[index].front();
      group.set_same_changes(runs_[example].digest.changes == runs_[0].digest.changes);
      group.set_same_end(runs_[example].digest.end == runs_[0].digest.end);
      if (index > 0 && index <= explained_groups())
        partings.emplace_back(VariantPair(0, example), group.mutable_parting());
    }
    RunOnAllCores(partings.size(), [&](size_t index) {
      FindParting(partings[index].first, *partings[index].second);
    });

    report_.set_locational(by_location_.has_value());
    report_.set_directional(by_direction_.has_value());
    report_.set_variants(variants_.size());
    std::set<BlockPos> origins;
    for (const Frame& frame : variants_) origins.insert(frame.origin);
    report_.set_origins(origins.size());
    report_.set_rules(std::string(subject_.rules->name));
    if (!mask_.blocks.empty()) {
      v1::SweepReport::Chance& chance = *report_.mutable_chance();
      const auto [pos, moment] = FirstChance();
      chance.set_blocks(mask_.blocks.size());
      ToWire(pos, *chance.mutable_position());
      chance.set_tick(moment / 2);
      chance.set_ends_comparison(mask_.horizon != INT64_MAX);
    }
    TakeUnmodelled(subject_.schematic.notes.unmodelled);
    ToWire(unmodelled_, *report_.mutable_unmodelled());
  }

  const SweepSubject& subject_;
  const std::vector<Frame>& variants_;
  const int64_t seed_;
  std::atomic<bool> stopped_ = false;

  // Guards the next two.
  std::mutex mutex_;
  const SweepSender& send_;
  UnmodelledLog unmodelled_;

  ChanceMask mask_;
  // By variant, under the mask.
  std::vector<RunSummary> runs_;
  // The first variant's digest after each moment.
  std::vector<size_t> first_trail_;
  std::vector<std::vector<size_t>> groups_;
  std::optional<VariantPair> by_location_;
  std::optional<VariantPair> by_direction_;
  v1::SweepReport report_;
};

}  // namespace

absl::StatusOr<v1::SweepReport> CompareVariants(const SweepSubject& subject,
                                                const std::vector<Frame>& variants, int64_t seed,
                                                bool list_changes, const SweepSender& send) {
  try {
    return Comparison(subject, variants, seed, send).Compare(list_changes);
  } catch (const SweepStop& stop) {
    return stop.status;
  }
}

}  // namespace tickscope::world
