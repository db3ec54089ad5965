#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "tickscope/internal/v1/query_service.pb.h"
#include "world_service/host/entity_reads.h"
#include "world_service/host/sources.h"

namespace tickscope::world {

// One caller's view of who enters and leaves a selector. The world never waits for it.
class SelectionWatcher {
 public:
  // While this much waits to be sent, it does not look.
  static constexpr size_t kMaxWaitingBytes = 8 << 20;

  explicit SelectionWatcher(internal::v1::QueryRequest::Query query) : query_(std::move(query)) {}

  // With the world's state held. Only the first look can fail, and it always gives a message.
  absl::Status Look(const World& world, Stamp stamp);

  // Nothing if there is no news within that time.
  std::optional<v1::WatchSelectionResponse> Next(std::chrono::milliseconds patience);
  // Whether it has passed over the latest revision, and could now look.
  bool IsBehind() const;

 private:
  absl::Status FindMatches(const World& world, std::vector<EntityHandle>& matches,
                           UnmodelledLog& unmodelled);

  // Guarded by the world's state.
  const internal::v1::QueryRequest::Query query_;
  std::optional<ResolvedSource> source_;
  std::optional<uint64_t> seen_revision_;
  std::vector<Uuid> members_;

  mutable std::mutex mutex_;
  std::condition_variable has_news_;
  std::deque<v1::WatchSelectionResponse> waiting_;
  size_t waiting_bytes_ = 0;
  bool behind_ = false;
};

}  // namespace tickscope::world
