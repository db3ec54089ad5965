#include "world_service/host/world_registry.h"

#include <algorithm>
#include <ranges>

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>
#include <fmt/format.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "world_service/host/recovery.h"
#include "world_service/host/world_factory.h"
#include "world_service/host/world_summary.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/storage/errors.h"
#include "world_service/storage/snapshot.h"
#include "world_service/storage/world_size.h"

namespace tickscope::world {
namespace {

// A name travels in a header.
bool IsWorldName(std::string_view name) {
  return !name.empty() && name.size() <= 64 && std::ranges::all_of(name, [](char c) {
    return absl::ascii_isalnum(c) || c == '_' || c == '-' || c == '.';
  });
}

absl::Status NotWritten(const std::exception& failure) {
  return absl::ResourceExhaustedError(fmt::format(
      "Nothing was changed, as the data folder cannot be written to: {}.", failure.what()));
}

absl::Status CheckFits(const World& world, const HostSettings& settings) {
  if (world.entities.size() > settings.max_entities)
    return absl::ResourceExhaustedError(EntityLimitInWords(settings.max_entities) + ".");
  if (ResidentBytes() > settings.max_world_bytes && BytesOf(world) > settings.max_world_bytes)
    return absl::ResourceExhaustedError(MemoryLimitInWords(settings.max_world_bytes) + ".");
  return absl::OkStatus();
}

// A world that a save's files stand behind must be read back, to do without them.
bool NeedsFiles(const World& world, const DataStore& store) {
  return std::ranges::any_of(world.dimensions, [&](const Dimension& dimension) {
    const ChunkSource* source = dimension.chunks.source();
    return source != nullptr && StoredChunks::In(store, source) == nullptr;
  });
}

// `receipt` as it will be once it has that reply.
std::optional<store::v1::Receipt> Answered(Receipt receipt,
                                           const google::protobuf::Message& reply) {
  receipt.reply = reply.SerializeAsString();
  return ToStored(receipt);
}

}  // namespace

WorldRegistry::WorldRegistry(Hooks hooks, std::filesystem::path import_root, HostSettings settings)
    : hooks_(hooks), import_root_(std::move(import_root)), settings_(std::move(settings)) {
  watchdog_ = std::jthread([this](const std::stop_token& stop) { KeepWatch(stop); });
}

std::vector<std::shared_ptr<HostedWorld>> WorldRegistry::All() const {
  const std::lock_guard lock(mutex_);
  const auto worlds = std::views::values(worlds_);
  return {worlds.begin(), worlds.end()};
}

void WorldRegistry::KeepWatch(const std::stop_token& stop) const {
  std::mutex unused;
  std::unique_lock lock(unused);
  for (std::condition_variable_any never; !stop.stop_requested();) {
    never.wait_for(lock, stop, std::chrono::milliseconds(50), [] { return false; });
    const std::vector<std::shared_ptr<HostedWorld>> worlds = All();
    const bool crowded = !worlds.empty() && ResidentBytes() > settings_.max_world_bytes;
    for (const std::shared_ptr<HostedWorld>& world : worlds) world->LookAfter(crowded);
  }
}

void WorldRegistry::Recover(bool replays_other_builds) {
  std::vector<DataStore::WorldRows> stored = settings_.store->ReadWorlds();
  std::vector<RecoveredWorld> recovered;
  for (DataStore::WorldRows& rows : stored | std::views::drop(1)) {
    if (const uint32_t owner = shard_.OwnerOf(rows.name); owner != shard_.index) {
      throw Unreadable(
          fmt::format("its world {} belongs to shard {}/{}. Give the --shard that it was made "
                      "under, or let each shard --adopt this folder into a new one",
                      Quoted(rows.name), owner, shard_.count));
    }
    recovered.push_back(world::Recover(std::move(rows), hooks_, settings_, replays_other_builds));
  }
  settings_.store->Accept();
  const std::lock_guard lock(mutex_);
  receipts_ = Receipts(stored.front().receipts);
  for (RecoveredWorld& one : recovered) {
    const std::shared_ptr<HostedWorld> hosted = Host(std::move(one), hooks_, settings_);
    worlds_[hosted->name()] = hosted;
  }
  for (const auto& [name, hosted] : worlds_) hosted->Resume();
}

bool WorldRegistry::Shelve() {
  bool all_written = true;
  for (const std::shared_ptr<HostedWorld>& world : All()) {
    try {
      world->Shelve();
    } catch (const WriteFailure& failure) {
      settings_.warn("checkpoint_failed", world->name(), failure.what());
      all_written = false;
    }
  }
  return all_written;
}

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
  v1::ListWorldsResponse reply;
  for (const std::shared_ptr<HostedWorld>& world : All()) *reply.add_worlds() = world->Summary();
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
    if (worlds_.size() >= kMaxWorlds) {
      return absl::ResourceExhaustedError(
          fmt::format("A world service holds {} worlds at most; delete one first.", kMaxWorlds));
    }
    return std::nullopt;
  };
  std::unique_lock lock(mutex_);
  if (std::optional<absl::Status> outcome = settled()) return *outcome;
  lock.unlock();
  TICKSCOPE_TRY(world, make());
  if (absl::Status fits = CheckFits(world, settings_); !fits.ok()) return fits;
  const Stamp stamp{world.game_time, 0};
  stamp.PutOn(reply);
  *reply.mutable_world() = SummariseWorld(name, world, stamp);

  try {
    DataStore* const store = settings_.store;
    DataStore::WorldRows rows{.name = name, .build = settings_.build};
    std::optional<DataStore::Draft> draft;
    if (store != nullptr) {
      rows.checkpoints = {{0, world.game_time, true, WriteSnapshot(world, draft.emplace(*store))}};
      if (NeedsFiles(world, *store))
        world = ReadSnapshot(*store, rows.checkpoints[0].snapshot, hooks_);
    }
    const std::lock_guard relock(mutex_);
    if (std::optional<absl::Status> outcome = settled()) return *outcome;
    if (store != nullptr) {
      rows.id = store->Commit({.new_name = name,
                               .build = rows.build,
                               .checkpoint = rows.checkpoints[0],
                               .receipt = Answered(*receipt, reply)});
    }
    worlds_[name] =
        std::make_shared<HostedWorld>(name, std::move(world), hooks_, settings_, std::move(rows));
    receipt->reply = reply.SerializeAsString();
  } catch (const WriteFailure& failure) {
    return NotWritten(failure);
  }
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
    return parent->Copy();
  });
}

void WorldRegistry::Adopt(const std::filesystem::path& folder, bool replays_other_builds) {
  if (!std::filesystem::exists(folder / DataStore::kFileName))
    throw Unreadable("it holds no store");
  DataStore old(folder);
  HostSettings as_it_was = settings_;
  as_it_was.store = &old;
  std::vector<DataStore::WorldRows> stored = old.ReadWorlds();
  for (DataStore::WorldRows& rows : stored | std::views::drop(1)) {
    const std::string name = rows.name;
    if (shard_.OwnerOf(name) != shard_.index) continue;
    if (Find(name).ok())
      throw Unreadable(fmt::format(
          "its world {} cannot be adopted, as this service has one of that name", Quoted(name)));
    v1::CreateWorldResponse reply;
    const absl::Status added =
        Add(name, v1::CreateWorldRequest(), reply, [&]() -> absl::StatusOr<World> {
          return world::Recover(std::move(rows), hooks_, as_it_was, replays_other_builds).world;
        });
    if (!added.ok()) throw WriteFailure(std::string(absl::StripSuffix(added.message(), ".")));
    (*Find(name))->Resume();
  }
}

absl::Status WorldRegistry::Delete(const std::string& name, const v1::DeleteWorldRequest& request,
                                   v1::DeleteWorldResponse& reply) {
  TICKSCOPE_TRY(receipt, ReceiptFor(name, request));
  const absl::StatusOr<std::shared_ptr<HostedWorld>> hosted = Find(name);
  if (hosted.ok()) {
    *reply.mutable_world() = (*hosted)->Summary();
    Stamp{reply.world().game_time(), reply.world().revision()}.PutOn(reply);
  }
  std::unique_lock lock(mutex_);
  if (receipt->reply && reply.ParseFromString(*receipt->reply)) return absl::OkStatus();
  if (!hosted.ok()) return hosted.status();
  if (absl::Status open = (*hosted)->CheckOpen(); !open.ok()) return open;
  try {
    if (settings_.store != nullptr) {
      settings_.store->Commit(
          {.world = (*hosted)->stored_id(), .deletes = true, .receipt = Answered(*receipt, reply)});
    }
  } catch (const WriteFailure& failure) {
    return NotWritten(failure);
  }
  (*hosted)->Close();
  worlds_.erase(name);
  receipt->reply = reply.SerializeAsString();
  lock.unlock();
  if (settings_.store != nullptr) settings_.store->CollectGarbage();
  return absl::OkStatus();
}

}  // namespace tickscope::world
