#include "world_service/census/census.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/census/census_source.h"
#include "world_service/formats/open_save.h"
#include "world_service/formats/workers.h"
#include "world_service/host/world_factory.h"

namespace tickscope::world {
namespace {

constexpr uint32_t kDefaultTop = 20;
constexpr uint32_t kMaxTop = 1'000'000;
// The rows of only this many tasks are held at once.
constexpr size_t kTasksInRound = 256;

absl::Status CheckCensus(const v1::CensusRequest& request) {
  if (!v1::CensusRequest::Rank_IsValid(request.rank())) {
    return absl::InvalidArgumentError(
        fmt::format("There is no rank {}.", static_cast<int>(request.rank())));
  }
  if (request.top() > kMaxTop)
    return absl::InvalidArgumentError(fmt::format("A census ranks at most {} chunks.", kMaxTop));
  if (request.only_loaded() && !request.path().empty())
    return absl::InvalidArgumentError("Only a world has loaded chunks; open the save first.");
  return absl::OkStatus();
}

// Keeps the best rows so far, packed.
class ChunkRanking {
 public:
  struct Entry {
    // Lower is better.
    std::tuple<int64_t, int64_t, size_t, int32_t, int32_t> key;
    std::string row;
  };

  explicit ChunkRanking(const v1::CensusRequest& request)
      : rank_(request.rank()), top_(request.has_top() ? request.top() : kDefaultTop) {}

  void Offer(size_t dimension, const v1::ChunkCensus& row) {
    const auto sum =
        static_cast<int64_t>(row.entities() + row.ticking_block_entities() + row.pending_ticks());
    int64_t count = sum;
    if (rank_ == v1::CensusRequest::ENTITIES) count = row.entities();
    if (rank_ == v1::CensusRequest::TICKING_BLOCK_ENTITIES) count = row.ticking_block_entities();
    if (rank_ == v1::CensusRequest::PENDING_TICKS) count = row.pending_ticks();
    if (count == 0) return;
    heap_.push_back(
        {{-count, -sum, dimension, row.chunk().x(), row.chunk().z()}, row.SerializeAsString()});
    std::ranges::push_heap(heap_, {}, &Entry::key);
    if (heap_.size() <= top_) return;
    std::ranges::pop_heap(heap_, {}, &Entry::key);
    heap_.pop_back();
  }

  std::vector<Entry> TakeBestFirst() {
    std::ranges::sort_heap(heap_, {}, &Entry::key);
    return std::move(heap_);
  }

 private:
  v1::CensusRequest::Rank rank_;
  size_t top_;
  std::vector<Entry> heap_;
};

void AddTotals(const v1::CensusTotals& part, v1::CensusTotals& sum) {
  sum.set_chunks(sum.chunks() + part.chunks());
  sum.set_non_empty_chunks(sum.non_empty_chunks() + part.non_empty_chunks());
  sum.set_entities(sum.entities() + part.entities());
  sum.set_ticking_block_entities(sum.ticking_block_entities() + part.ticking_block_entities());
  sum.set_pending_ticks(sum.pending_ticks() + part.pending_ticks());
  sum.set_block_entities(sum.block_entities() + part.block_entities());
  sum.set_unreadable_records(sum.unreadable_records() + part.unreadable_records());
}

class CensusTaker {
 public:
  CensusTaker(const v1::CensusRequest& request, CensusSource source, uint64_t revision,
              const CensusSender& send)
      : request_(request),
        source_(std::move(source)),
        stamp_{source_.game_time, revision},
        send_(send),
        ranking_(request),
        totals_(source_.dimensions.size()) {}

  absl::Status Take() {
    if (!Count() || !SendRanking()) return absl::CancelledError("The call was cancelled.");
    return absl::OkStatus();
  }

 private:
  bool Count() {
    const auto progress = [&](uint64_t done, uint64_t total) {
      message_.mutable_progress()->set_done(done);
      message_.mutable_progress()->set_total(total);
      return Flush();
    };
    const size_t tasks = source_.tasks.size();
    Workers workers(progress, tasks);
    for (size_t first = 0; first < tasks; first += kTasksInRound) {
      std::vector<CensusShare> shares(std::min(kTasksInRound, tasks - first));
      const bool finished = workers.Run(shares.size(), [&](size_t index) {
        const CensusSource::Task& task = source_.tasks[first + index];
        shares[index].totals.set_dimension(source_.dimensions[task.dimension]);
        shares[index].rank = request_.rank();
        task.count(shares[index]);
        workers.Advance(1);
      });
      if (!finished) return false;
      for (size_t index = 0; index < shares.size(); ++index) {
        if (!Merge(source_.tasks[first + index].dimension, shares[index])) return false;
      }
    }
    return message_.chunks().empty() || Flush();
  }

  bool Merge(size_t dimension, CensusShare& share) {
    AddTotals(share.totals, totals_[dimension]);
    source_.notes.Append(share.notes);
    for (v1::ChunkCensus& row : share.rows) {
      ranking_.Offer(dimension, row);
      if (!request_.every_chunk()) continue;
      bytes_ += row.ByteSizeLong();
      *message_.add_chunks() = std::move(row);
      if (bytes_ >= kMessageBytes && !Flush()) return false;
    }
    return true;
  }

  bool SendRanking() {
    uint32_t rank = 0;
    for (const ChunkRanking::Entry& entry : ranking_.TakeBestFirst()) {
      v1::ChunkCensus& row = *message_.add_ranked();
      row.ParseFromString(entry.row);
      row.set_rank(++rank);
      bytes_ += entry.row.size();
      if (bytes_ >= kMessageBytes && !Flush()) return false;
    }
    v1::CensusTotals& sum = *message_.mutable_totals();
    for (size_t id = 0; id < totals_.size(); ++id) {
      if (totals_[id].ByteSizeLong() == 0) continue;
      AddTotals(totals_[id], sum);
      totals_[id].set_dimension(source_.dimensions[id]);
      *message_.add_dimensions() = totals_[id];
    }
    for (const std::string& warning : source_.notes.Warnings())
      message_.add_warnings(ToValidUtf8(warning));
    ToWire(source_.notes.unmodelled, *message_.mutable_unmodelled());
    return Flush();
  }

  bool Flush() {
    stamp_.PutOn(message_);
    bytes_ = 0;
    return send_(std::exchange(message_, {}));
  }

  const v1::CensusRequest& request_;
  CensusSource source_;
  Stamp stamp_;
  const CensusSender& send_;
  ChunkRanking ranking_;
  // By dimension.
  std::vector<v1::CensusTotals> totals_;
  v1::CensusResponse message_;
  size_t bytes_ = 0;
};

}  // namespace

absl::Status CensusOfPath(const v1::CensusRequest& request,
                          const std::filesystem::path& import_root, Hooks hooks,
                          const CensusSender& send) {
  if (absl::Status valid = CheckCensus(request); !valid.ok()) return valid;
  TICKSCOPE_TRY(schematic, SchematicAt(request.path(), import_root));
  if (!schematic) {
    absl::StatusOr<CensusSource> save = SaveToCount(request.path(), import_root);
    if (!save.ok()) return CannotOpen(request.path(), save.status());
    return CensusTaker(request, *std::move(save), 0, send).Take();
  }
  schematic.reset();
  v1::OpenWorldRequest open;
  open.set_path(request.path());
  v1::OpenWorldResponse opened;
  TICKSCOPE_TRY(world, MakeWorldFromPath(open, {import_root}, hooks, {}, opened));
  CensusSource source = WorldToCount(world, /*only_loaded=*/false);
  for (const std::string& warning : opened.schematic().warnings()) source.notes.Warn(warning);
  return CensusTaker(request, std::move(source), 0, send).Take();
}

absl::Status CensusOfWorld(const v1::CensusRequest& request, const HostedWorld& hosted,
                           const CensusSender& send) {
  if (absl::Status valid = CheckCensus(request); !valid.ok()) return valid;
  const auto [fork, stamp] =
      hosted.Read([](const World& world, Stamp now) { return std::pair(world, now); });
  return CensusTaker(request, WorldToCount(fork, request.only_loaded()), stamp.revision, send)
      .Take();
}

}  // namespace tickscope::world
