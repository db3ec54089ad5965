#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "tickscope/store/v1/journal.pb.h"

namespace SQLite {
class Database;
}

namespace tickscope::world {

// The SHA-256 of a blob's content, so that equal chunks are stored once.
using BlobId = std::string;
BlobId Sha256(std::string_view bytes);

struct StoredCheckpoint {
  uint64_t revision = 0;
  int64_t game_time = 0;
  // The journal does not lead to it from the one before.
  bool required = false;
  BlobId snapshot;
};

// The database of a data folder. Thread-safe. One process at a time has it.
class DataStore {
 public:
  static constexpr int kFormat = 1;
  static constexpr const char* kFileName = "worlds.sqlite";
  static constexpr size_t kReceiptsKept = 4096;
  // The receipts of calls that make and delete worlds are under this number.
  static constexpr int64_t kNoWorld = 0;

  struct WorldRows {
    int64_t id = kNoWorld;
    std::string name;
    // Of the program that wrote the journal.
    std::string build;
    // Each oldest first.
    std::vector<StoredCheckpoint> checkpoints;
    std::vector<store::v1::Entry> journal;
    std::vector<store::v1::Receipt> receipts;
  };

  // What one transaction does to one world, in this order.
  struct Change {
    int64_t world = kNoWorld;
    // Makes the world.
    std::optional<std::string> new_name;
    std::optional<std::string> build;
    bool deletes = false;
    // Entries are kept whose revision is at least the first of these, and below the second.
    std::optional<uint64_t> journal_from;
    std::optional<uint64_t> journal_until;
    std::vector<uint64_t> dropped_checkpoints;
    // Each replaces any of its revision.
    std::vector<store::v1::Entry> entries;
    std::optional<StoredCheckpoint> checkpoint;
    std::optional<store::v1::Receipt> receipt;
  };

  // Writes blobs ahead of the change that will name them, a few at a time so that other worlds
  // get in between. Those that no change has named by the end of its life are removed.
  class Draft {
   public:
    explicit Draft(DataStore& store) : store_(store), keeping_(store.collecting_) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    // `children` are the blobs that it names. These two throw WriteFailure.
    BlobId Add(const std::string& content, const std::vector<BlobId>& children);
    void Flush();
    const DataStore& store() const { return store_; }

   private:
    struct Blob {
      BlobId id;
      std::string packed;
      std::vector<BlobId> children;
    };

    DataStore& store_;
    std::shared_lock<std::shared_mutex> keeping_;
    std::vector<Blob> waiting_;
    size_t waiting_bytes_ = 0;
    std::vector<BlobId> written_;
  };

  // Makes the folder and the store if there is none. Throws Unreadable. Nothing is written to one
  // that exists before Accept.
  explicit DataStore(const std::filesystem::path& folder);
  ~DataStore();
  // Once all of it has been read and found sound.
  void Accept();

  // The first is that of kNoWorld. These two throw Unreadable.
  std::vector<WorldRows> ReadWorlds() const;
  std::string Read(const BlobId& blob) const;

  // Returns the world's id once the change is on the disk. Throws WriteFailure.
  int64_t Commit(const Change& change);
  // Removes the blobs that changes have left unnamed, unless a draft may be about to name one. The
  // end of a draft does so too.
  void CollectGarbage();

 private:
  void Check();
  bool Has(const BlobId& blob) const;
  void DropCheckpoints(const char* condition, int64_t world, int64_t revision);

  mutable std::mutex mutex_;
  std::unique_ptr<SQLite::Database> database_;
  std::vector<BlobId> suspects_;
  std::shared_mutex collecting_;
};

}  // namespace tickscope::world
