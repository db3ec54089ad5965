#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "tickscope/v1/world_service.pb.h"
#include "world_service/host/hosted_world.h"
#include "world_service/host/shard.h"
#include "world_service/uploads/uploads.h"

namespace tickscope::world {

// The worlds of one service, by name. Thread-safe; no call waits for a world that it is not about,
// except List.
class WorldRegistry {
 public:
  static constexpr size_t kMaxWorlds = 1024;

  // With an empty `import_root` it opens no saves.
  WorldRegistry(Hooks hooks, std::filesystem::path import_root, HostSettings settings = {});

  // With a store, before any other call. Throws Unreadable, having written nothing, or
  // WriteFailure.
  void Recover(bool replays_other_builds);
  // After that. Copies in those worlds of another store that are this shard's,
  // without their history. That store is not written to. Throws as Recover does.
  void Adopt(const std::filesystem::path& folder, bool replays_other_builds);
  // After the last call. False if a world could not be written out; its journal then stands.
  bool Shelve();

  absl::StatusOr<std::shared_ptr<HostedWorld>> Find(const std::string& name) const;
  v1::ListWorldsResponse List() const;
  Hooks hooks() const { return hooks_; }
  const std::filesystem::path& import_root() const { return import_root_; }
  Uploads& uploads() { return uploads_; }
  const Shard& shard() const { return shard_; }
  // To be called before any other use.
  void set_shard(Shard shard) { shard_ = shard; }

  // `name` is the world that the call is about, whatever its request says.
  absl::Status Create(const std::string& name, const v1::CreateWorldRequest& request,
                      v1::CreateWorldResponse& reply);
  absl::Status Open(const std::string& name, const v1::OpenWorldRequest& request,
                    const std::function<bool(uint64_t done, uint64_t total)>& progress,
                    v1::OpenWorldResponse& reply);
  absl::Status Fork(const std::string& name, const v1::ForkWorldRequest& request,
                    v1::ForkWorldResponse& reply);
  absl::Status Delete(const std::string& name, const v1::DeleteWorldRequest& request,
                      v1::DeleteWorldResponse& reply);

 private:
  // Registers what `make` gives, once for each request id. `make` runs with no lock held.
  template <typename Request, typename Reply, typename Make>
  absl::Status Add(const std::string& name, const Request& request, Reply& reply, Make make);
  template <typename Request>
  absl::StatusOr<std::shared_ptr<Receipt>> ReceiptFor(const std::string& name,
                                                      const Request& request);
  std::vector<std::shared_ptr<HostedWorld>> All() const;
  void KeepWatch(const std::stop_token& stop) const;

  const Hooks hooks_;
  const std::filesystem::path import_root_;
  Uploads uploads_;
  Shard shard_;
  const HostSettings settings_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<HostedWorld>> worlds_;
  Receipts receipts_;
  std::jthread watchdog_;
};

}  // namespace tickscope::world
