#include "world_service/host/world_registry.h"

#include <algorithm>
#include <ranges>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "world_service/host/world_factory.h"
#include "world_service/host/world_summary.h"

namespace tickscope::world {
namespace {

// A name travels in a header.
bool IsWorldName(std::string_view name) {
  return !name.empty() && name.size() <= 64 && std::ranges::all_of(name, [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '-' || c == '.';
  });
}

}  // namespace

absl::StatusOr<std::shared_ptr<HostedWorld>> WorldRegistry::Find(const std::string& name) const {
  if (absl::Status own = shard_.CheckOwns(name); !own.ok()) return own;
  const std::lock_guard lock(mutex_);
  if (const auto entry = worlds_.find(name); entry != worlds_.end()) return entry->second;
  const std::string nearest = NearestName(name, std::views::keys(worlds_));
  return absl::NotFoundError(
      fmt::format("There is no world named {}{}", Quoted(name),
                  nearest.empty() ? "." : fmt::format("; did you mean {}?", Quoted(nearest))));
}

v1::ListWorldsResponse WorldRegistry::List() const {
  std::unique_lock lock(mutex_);
  const auto worlds = worlds_;
  lock.unlock();
  v1::ListWorldsResponse reply;
  for (const auto& entry : worlds) *reply.add_worlds() = entry.second->Summary();
  return reply;
}

template <typename Request>
absl::StatusOr<std::shared_ptr<Receipt>> WorldRegistry::ReceiptFor(const std::string& name,
                                                                   const Request& request) {
  const std::lock_guard lock(mutex_);
  return receipts_.Open(request.request_id(), request, name);
}

template <typename Request, typename Reply, typename Make>
absl::Status WorldRegistry::Add(const std::string& name, const Request& request, Reply& reply,
                                Make make) {
  if (!IsWorldName(name)) {
    return absl::InvalidArgumentError(
        fmt::format("A world's name is 1 to 64 letters, digits, '_', '-' and '.', which {} is not.",
                    Quoted(name)));
  }
  if (absl::Status own = shard_.CheckOwns(name); !own.ok()) return own;
  TICKSCOPE_TRY(receipt, ReceiptFor(name, request));
  // Asked before the work and again after it, since another call may finish first.
  const auto settled = [&]() -> std::optional<absl::Status> {
    if (receipt->reply && reply.ParseFromString(*receipt->reply)) return absl::OkStatus();
    if (worlds_.contains(name))
      return absl::AlreadyExistsError(
          fmt::format("There is a world named {} already.", Quoted(name)));
    return std::nullopt;
  };
  std::unique_lock lock(mutex_);
  if (std::optional<absl::Status> outcome = settled()) return *outcome;
  lock.unlock();
  TICKSCOPE_TRY(world, make());
  const Stamp stamp{world.game_time, 0};
  stamp.PutOn(reply);
  *reply.mutable_world() = SummariseWorld(name, world, stamp);
  auto hosted = std::make_shared<HostedWorld>(name, std::move(world), hooks_);

  const std::lock_guard relock(mutex_);
  if (std::optional<absl::Status> outcome = settled()) return *outcome;
  worlds_[name] = std::move(hosted);
  receipt->reply = reply.SerializeAsString();
  return absl::OkStatus();
}

absl::Status WorldRegistry::Create(const std::string& name, const v1::CreateWorldRequest& request,
                                   v1::CreateWorldResponse& reply) {
  return Add(name, request, reply, [&] { return MakeBlankWorld(request); });
}

absl::Status WorldRegistry::Open(const std::string& name, const v1::OpenWorldRequest& request,
                                 const std::function<bool(uint64_t done, uint64_t total)>& progress,
                                 v1::OpenWorldResponse& reply) {
  return Add(name, request, reply, [&]() -> absl::StatusOr<World> {
    TICKSCOPE_TRY(root, uploads_.Take(request.upload(), import_root_));
    return MakeWorldFromPath(request, root, hooks_, progress, reply);
  });
}

absl::Status WorldRegistry::Fork(const std::string& name, const v1::ForkWorldRequest& request,
                                 v1::ForkWorldResponse& reply) {
  return Add(request.name(), request, reply, [&]() -> absl::StatusOr<World> {
    TICKSCOPE_TRY(parent, Find(name));
    return parent->Read([](const World& world, Stamp) { return world; });
  });
}

absl::Status WorldRegistry::Delete(const std::string& name, const v1::DeleteWorldRequest& request,
                                   v1::DeleteWorldResponse& reply) {
  TICKSCOPE_TRY(receipt, ReceiptFor(name, request));
  const absl::StatusOr<std::shared_ptr<HostedWorld>> hosted = Find(name);
  if (hosted.ok()) {
    *reply.mutable_world() = (*hosted)->Summary();
    Stamp{reply.world().game_time(), reply.world().revision()}.PutOn(reply);
  }
  const std::lock_guard lock(mutex_);
  if (receipt->reply && reply.ParseFromString(*receipt->reply)) return absl::OkStatus();
  if (!hosted.ok()) return hosted.status();
  if (absl::Status open = (*hosted)->CheckOpen(); !open.ok()) return open;
  (*hosted)->Close();
  worlds_.erase(name);
  receipt->reply = reply.SerializeAsString();
  return absl::OkStatus();
}

}  // namespace tickscope::world
