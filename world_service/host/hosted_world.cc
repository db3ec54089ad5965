#include "world_service/host/hosted_world.h"

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/host/turn.h"
#include "world_service/host/world_summary.h"

namespace tickscope::world {

absl::Status HostedWorld::CheckOpen() const {
  if (!closed_) return absl::OkStatus();
  return absl::NotFoundError(fmt::format("The world {} was deleted.", Quoted(name_)));
}

v1::World HostedWorld::Summary() const {
  std::optional<v1::World> stalled;
  const auto is_stalled = [&] {
    const std::lock_guard lock(stalled_mutex_);
    stalled = stalled_summary_;
    return stalled.has_value();
  };
  if (!state_lock_.LockUnless(is_stalled)) return *stalled;
  const std::lock_guard lock(state_lock_, std::adopt_lock);
  return SummariseWorld(name_, world_, {world_.game_time, revision_});
}

absl::Status HostedWorld::Apply(const Input& input, const Caller& caller) {
  if (!turn_lock_.LockUnless(caller.is_cancelled))
    return absl::CancelledError("The call was cancelled.");
  const std::lock_guard turn_guard(turn_lock_, std::adopt_lock);
  if (absl::Status open = CheckOpen(); !open.ok()) return open;

  if (!caller.takes_rules(world_.rules)) return absl::OkStatus();

  return std::visit(
      [&](const auto& exchange) -> absl::Status {
        TICKSCOPE_TRY(receipt,
                      receipts_.Open(exchange.request.request_id(), exchange.request, name_));
        Turn turn(*this, caller, *receipt);
        turn.RepeatResults();
        if (receipt->reply) {
          turn.Finish();
          exchange.reply.ParseFromString(*receipt->reply);
          return absl::OkStatus();
        }
        absl::Status status = Perform(turn, exchange.request, exchange.reply);
        if (status.ok()) {
          turn.stamp().PutOn(exchange.reply);
          if (!exchange.request.request_id().empty())
            receipt->reply = exchange.reply.SerializeAsString();
        }
        turn.Finish();
        return status;
      },
      input);
}

Stamp HostedWorld::Watch(const std::shared_ptr<Watcher>& watcher) {
  const std::lock_guard lock(state_lock_);
  std::erase_if(watchers_, [](const std::weak_ptr<Watcher>& old) { return old.expired(); });
  watchers_.push_back(watcher);
  return {world_.game_time, revision_};
}

}  // namespace tickscope::world
