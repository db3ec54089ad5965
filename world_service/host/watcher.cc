#include "world_service/host/watcher.h"

#include <utility>

namespace tickscope::world {

void Watcher::Publish(const World& world, std::span<const Event> events, Stamp stamp) {
  const std::lock_guard lock(mutex_);
  for (const Event& event : events) {
    if (!filter_.Passes(event)) continue;
    const bool full = waiting_bytes_ >= kMaxWaitingBytes;
    // A batch tells of what was missed before its events, so a loss starts a new one.
    if (batches_.empty() || batches_.back().bytes >= (full ? 1 : kMessageBytes))
      batches_.emplace_back();
    Batch& batch = batches_.back();
    stamp.PutOn(batch.message);
    if (full) {
      batch.message.set_missed(batch.message.missed() + 1);
      continue;
    }
    v1::Event& added = *batch.message.add_events();
    ToWire(world, event, added);
    const size_t bytes = added.ByteSizeLong();
    batch.bytes += bytes;
    waiting_bytes_ += bytes;
    Backlog::watcher_bytes += bytes;
  }
  if (!batches_.empty()) has_news_.notify_one();
}

std::optional<v1::WatchEventsResponse> Watcher::Next(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!has_news_.wait_for(lock, patience, [&] { return !batches_.empty(); })) return std::nullopt;
  Batch batch = std::move(batches_.front());
  batches_.pop_front();
  waiting_bytes_ -= batch.bytes;
  Backlog::watcher_bytes -= batch.bytes;
  return std::move(batch.message);
}

}  // namespace tickscope::world
