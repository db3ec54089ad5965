#include "world_service/host/selection_watcher.h"

#include <utility>

#include <absl/container/flat_hash_set.h>

#include "world_service/host/batches.h"

namespace tickscope::world {

absl::Status SelectionWatcher::FindMatches(const World& world, std::vector<EntityHandle>& matches,
                                           UnmodelledLog& unmodelled) {
  if (!source_) {
    TICKSCOPE_TRY(source, ResolvedSource::Resolve(world, query_.source(), unmodelled));
    source_ = source;
  }
  TICKSCOPE_TRY(plan, BindPlanOnce(query_.plan(), world));
  if (!source_->Fits(world)) return absl::OkStatus();
  const Source& source = source_->In(world);
  JavaRandom scratch = world.selector_random;
  if (source.executor || !source_->has_executor())
    Select({world, source, scratch, unmodelled}, plan, matches);
  return absl::OkStatus();
}

absl::Status SelectionWatcher::Look(const World& world, Stamp stamp) {
  if (seen_revision_ == stamp.revision) return absl::OkStatus();
  std::unique_lock lock(mutex_);
  const bool was_behind = std::exchange(behind_, waiting_bytes_ >= kMaxWaitingBytes);
  if (behind_) return absl::OkStatus();
  lock.unlock();

  TICKSCOPE_TRY(fields, EntityFields::Named(query_.fields()));
  std::vector<EntityHandle> matches;
  UnmodelledLog unmodelled;
  if (absl::Status found = FindMatches(world, matches, unmodelled); !found.ok()) return found;

  Batches<v1::WatchSelectionResponse> batches(stamp);
  bool is_news = !seen_revision_ || was_behind;
  absl::flat_hash_set<Uuid> gone(members_.begin(), members_.end());
  std::vector<Uuid> members;
  members.reserve(matches.size());
  for (const EntityHandle entity : matches) {
    if (gone.erase(members.emplace_back(world.entities.uuid(entity))) > 0) continue;
    v1::Entity entered;
    fields.Fill(world, entity, entered);
    *batches.WithRoomFor(entered.ByteSizeLong()).add_entered() = std::move(entered);
    is_news = true;
  }
  for (const Uuid& uuid : std::exchange(members_, std::move(members))) {
    constexpr size_t kUuidBytes = 38;
    if (gone.contains(uuid)) batches.WithRoomFor(kUuidBytes).add_left(uuid.ToString());
  }
  const std::optional<uint64_t> before = std::exchange(seen_revision_, stamp.revision);
  if (!is_news && gone.empty()) return absl::OkStatus();

  std::vector<v1::WatchSelectionResponse> messages = batches.Take();
  if (was_behind && before) messages.front().set_missed(stamp.revision - *before - 1);
  ToWire(unmodelled, *messages.back().mutable_unmodelled());
  lock.lock();
  for (v1::WatchSelectionResponse& message : messages) {
    message.set_partial(&message != &messages.back());
    waiting_bytes_ += message.ByteSizeLong();
    waiting_.push_back(std::move(message));
  }
  has_news_.notify_one();
  return absl::OkStatus();
}

std::optional<v1::WatchSelectionResponse> SelectionWatcher::Next(
    std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!has_news_.wait_for(lock, patience, [&] { return !waiting_.empty(); })) return std::nullopt;
  v1::WatchSelectionResponse message = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_bytes_ -= message.ByteSizeLong();
  return message;
}

bool SelectionWatcher::IsBehind() const {
  const std::lock_guard lock(mutex_);
  return behind_ && waiting_bytes_ < kMaxWaitingBytes;
}

}  // namespace tickscope::world
