#include "world_service/storage/store.h"

#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <openssl/sha.h>
#include <sqlite3.h>
#include <zstd.h>

#include "world_service/storage/errors.h"

namespace tickscope::world {
namespace store_file {
namespace {

// "Tick".
constexpr int kApplicationId = 0x5469636B;

constexpr char kSchema[] = R"(
CREATE TABLE worlds (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, build TEXT);
CREATE TABLE blobs (id BLOB PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE links (parent BLOB NOT NULL, child BLOB NOT NULL, PRIMARY KEY (parent, child)) WITHOUT ROWID;
CREATE INDEX links_by_child ON links (child);
CREATE TABLE checkpoints (
  world INTEGER NOT NULL REFERENCES worlds, revision INTEGER NOT NULL, game_time INTEGER NOT NULL,
  required INTEGER NOT NULL, snapshot BLOB NOT NULL REFERENCES blobs, PRIMARY KEY (world, revision));
CREATE INDEX checkpoints_by_snapshot ON checkpoints (snapshot);
CREATE TABLE journal (
  world INTEGER NOT NULL REFERENCES worlds, revision INTEGER NOT NULL, entry BLOB NOT NULL,
  PRIMARY KEY (world, revision));
CREATE TABLE receipts (
  world INTEGER NOT NULL, id BLOB NOT NULL, number INTEGER NOT NULL, receipt BLOB NOT NULL,
  PRIMARY KEY (world, id));
CREATE INDEX receipts_by_age ON receipts (world, number);
)";

// With a checksum, which SQLite's pages lack.
std::string Packed(std::string_view bytes) {
  thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const size_t size =
      ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw WriteFailure(ZSTD_getErrorName(size));
  return packed.substr(0, size);
}

std::string Unpacked(std::string_view packed, std::string_view what) {
  // A damaged header must not ask for all memory.
  constexpr uint64_t kMostBytes = uint64_t{16} << 30;
  const uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  std::string bytes(size <= kMostBytes ? size : 0, '\0');
  const size_t read = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (read != size || ZSTD_isError(read) != 0) throw Unreadable(fmt::format("{} is damaged", what));
  return bytes;
}

template <typename Message>
Message Parsed(std::string_view packed, std::string_view what) {
  Message message;
  if (!message.ParseFromString(Unpacked(packed, what)))
    throw Unreadable(fmt::format("{} is damaged", what));
  return message;
}

// A string is bound as text, and a view as a blob.
template <typename... Values>
SQLite::Statement Query(const SQLite::Database& database, const char* sql,
                        const Values&... values) {
  SQLite::Statement statement(database, sql);
  int index = 0;
  [[maybe_unused]] const auto bind = [&]<typename Value>(const Value& value) {
    if constexpr (std::is_same_v<Value, std::string_view>) {
      statement.bind(++index, value.data(), static_cast<int>(value.size()));
    } else if constexpr (std::is_integral_v<Value>) {
      statement.bind(++index, static_cast<int64_t>(value));
    } else {
      statement.bind(++index, value);
    }
  };
  (bind(values), ...);
  return statement;
}

std::string_view AsBlob(const std::string& bytes) { return bytes; }

// Turns SQLite's errors into ours.
template <typename Error, typename Work>
auto Failing(Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    throw Error(error.getErrorCode() == SQLITE_BUSY ? "another world service is using it"
                                                    : error.what());
  }
}

}  // namespace
}  // namespace store_file

using store_file::AsBlob;
using store_file::Failing;
using store_file::Query;

BlobId Sha256(std::string_view bytes) {
  BlobId digest(SHA256_DIGEST_LENGTH, '\0');
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
         reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

DataStore::DataStore(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  if (error) throw Unreadable(error.message());
  // SQLite would take that for a new database, and delete the log.
  const auto holds_bytes = [&](const std::string& name) {
    return std::filesystem::file_size(folder / name, error) > 0 && !error;
  };
  if (!holds_bytes(kFileName) && holds_bytes(kFileName + std::string("-wal")))
    throw Unreadable(fmt::format("{} is empty or missing, though its log is there", kFileName));
  Failing<Unreadable>([&] {
    database_ = std::make_unique<SQLite::Database>((folder / kFileName).native(),
                                                   SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    // Closing would otherwise move the log into the file, although we refuse it.
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database_->exec(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    Check();
  });
}

DataStore::~DataStore() = default;

void DataStore::Check() {
  const auto number = [&](const char* sql) { return database_->execAndGet(sql).getInt(); };
  const int application = number("PRAGMA application_id");
  if (application == 0 && number("SELECT count(*) FROM sqlite_schema") == 0) {
    database_->exec("PRAGMA journal_mode = WAL");
    database_->exec(
        fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                    store_file::kApplicationId, kFormat, store_file::kSchema));
    return;
  }
  if (application != store_file::kApplicationId)
    throw Unreadable("it is another program's database");
  if (const int format = number("PRAGMA user_version"); format > kFormat) {
    throw Unreadable(fmt::format("it is of format {}, from a newer Tickscope; this one knows {}",
                                 format, kFormat));
  }
  const std::string verdict = database_->execAndGet("PRAGMA quick_check(1)").getString();
  if (verdict != "ok") throw Unreadable("it is damaged: " + verdict);
}

void DataStore::Accept() {
  Failing<Unreadable>([&] {
    const std::lock_guard lock(mutex_);
    sqlite3_db_config(database_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    // What a kill has left of a draft.
    SQLite::Statement orphans = Query(*database_, R"(SELECT id FROM blobs
        WHERE id NOT IN (SELECT child FROM links) AND id NOT IN (SELECT snapshot FROM checkpoints))");
    while (orphans.executeStep()) suspects_.push_back(orphans.getColumn(0).getString());
  });
  CollectGarbage();
}

std::vector<DataStore::WorldRows> DataStore::ReadWorlds() const {
  const std::lock_guard lock(mutex_);
  return Failing<Unreadable>([&] {
    std::vector<WorldRows> worlds(1);
    for (auto rows = Query(*database_, "SELECT id, name, build FROM worlds"); rows.executeStep();) {
      worlds.push_back({rows.getColumn(0).getInt64(), rows.getColumn(1).getString(),
                        rows.getColumn(2).getString()});
    }
    for (WorldRows& world : worlds) {
      const auto each = [&](const char* sql, auto take) {
        for (auto rows = Query(*database_, sql, world.id); rows.executeStep();) take(rows);
      };
      each(
          "SELECT revision, game_time, required, snapshot FROM checkpoints WHERE world = ? ORDER "
          "BY 1",
          [&](SQLite::Statement& row) {
            world.checkpoints.push_back(
                {static_cast<uint64_t>(row.getColumn(0).getInt64()), row.getColumn(1).getInt64(),
                 row.getColumn(2).getInt() != 0, row.getColumn(3).getString()});
          });
      each("SELECT entry FROM journal WHERE world = ? ORDER BY revision",
           [&](SQLite::Statement& row) {
             world.journal.push_back(store_file::Parsed<store::v1::Entry>(
                 row.getColumn(0).getString(), "a journal's entry"));
           });
      each("SELECT receipt FROM receipts WHERE world = ? ORDER BY number",
           [&](SQLite::Statement& row) {
             world.receipts.push_back(
                 store_file::Parsed<store::v1::Receipt>(row.getColumn(0).getString(), "a receipt"));
           });
    }
    return worlds;
  });
}

std::string DataStore::Read(const BlobId& blob) const {
  const std::string packed = Failing<Unreadable>([&] {
    const std::lock_guard lock(mutex_);
    SQLite::Statement row =
        Query(*database_, "SELECT content FROM blobs WHERE id = ?", AsBlob(blob));
    if (!row.executeStep()) throw Unreadable("a part of a snapshot is missing");
    return row.getColumn(0).getString();
  });
  return store_file::Unpacked(packed, "a part of a snapshot");
}

bool DataStore::Has(const BlobId& blob) const {
  const std::lock_guard lock(mutex_);
  return Query(*database_, "SELECT 1 FROM blobs WHERE id = ?", AsBlob(blob)).executeStep();
}

void DataStore::DropCheckpoints(const char* condition, int64_t world, int64_t revision) {
  const std::string sql = fmt::format(
      "DELETE FROM checkpoints WHERE world = ? AND revision {} ? RETURNING snapshot", condition);
  for (auto rows = Query(*database_, sql.c_str(), world, revision); rows.executeStep();)
    suspects_.push_back(rows.getColumn(0).getString());
}

int64_t DataStore::Commit(const Change& change) {
  std::vector<std::string> entries;
  entries.reserve(change.entries.size());
  for (const store::v1::Entry& entry : change.entries)
    entries.push_back(store_file::Packed(entry.SerializeAsString()));
  const std::string receipt =
      change.receipt ? store_file::Packed(change.receipt->SerializeAsString()) : "";

  int64_t world = change.world;
  Failing<WriteFailure>([&] {
    const std::lock_guard lock(mutex_);
    const auto run = [&](const char* sql, const auto&... values) {
      Query(*database_, sql, values...).exec();
    };
    SQLite::Transaction transaction(*database_);
    if (change.new_name) {
      run("INSERT INTO worlds (name) VALUES (?)", *change.new_name);
      world = database_->getLastInsertRowid();
    }
    if (change.build) run("UPDATE worlds SET build = ? WHERE id = ?", *change.build, world);
    if (change.deletes) {
      DropCheckpoints(">=", world, 0);
      for (const char* sql :
           {"DELETE FROM journal WHERE world = ?", "DELETE FROM receipts WHERE world = ?",
            "DELETE FROM worlds WHERE id = ?"})
        run(sql, world);
    }
    if (change.journal_from)
      run("DELETE FROM journal WHERE world = ? AND revision < ?", world, *change.journal_from);
    if (change.journal_until)
      run("DELETE FROM journal WHERE world = ? AND revision >= ?", world, *change.journal_until);
    for (const uint64_t revision : change.dropped_checkpoints)
      DropCheckpoints("=", world, revision);
    for (size_t index = 0; index < entries.size(); ++index) {
      run("REPLACE INTO journal VALUES (?, ?, ?)", world, change.entries[index].revision(),
          AsBlob(entries[index]));
    }
    if (const std::optional<StoredCheckpoint>& added = change.checkpoint) {
      run("INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)", world, added->revision,
          added->game_time, added->required, AsBlob(added->snapshot));
    }
    if (change.receipt) {
      const int64_t owner = change.new_name || change.deletes ? kNoWorld : world;
      run(R"(INSERT INTO receipts
             VALUES (?1, ?2, (SELECT coalesce(max(number), 0) + 1 FROM receipts WHERE world = ?1), ?3)
             ON CONFLICT DO UPDATE SET receipt = ?3)",
          owner, AsBlob(change.receipt->id()), AsBlob(receipt));
      run(R"(DELETE FROM receipts
             WHERE world = ?1 AND number <= (SELECT max(number) FROM receipts WHERE world = ?1) - ?2)",
          owner, kReceiptsKept);
    }
    transaction.commit();
  });
  return world;
}

void DataStore::CollectGarbage() {
  const std::unique_lock alone(collecting_, std::try_to_lock);
  // A save has many chunks, and other worlds must get in between.
  constexpr int kBlobsInTransaction = 1000;
  for (bool more = alone.owns_lock(); more;) {
    const std::lock_guard lock(mutex_);
    if (suspects_.empty()) return;
    try {
      SQLite::Transaction transaction(*database_);
      for (int count = 0; count < kBlobsInTransaction && !suspects_.empty(); ++count) {
        const BlobId blob = std::move(suspects_.back());
        suspects_.pop_back();
        const int removed = Query(*database_, R"(DELETE FROM blobs WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM links WHERE child = ?1)
            AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE snapshot = ?1))",
                                  AsBlob(blob))
                                .exec();
        if (removed == 0) continue;
        auto children =
            Query(*database_, "DELETE FROM links WHERE parent = ? RETURNING child", AsBlob(blob));
        while (children.executeStep()) suspects_.push_back(children.getColumn(0).getString());
      }
      transaction.commit();
    } catch (const SQLite::Exception&) {
      // They only take up room, and the next start finds them again.
      more = false;
    }
  }
}

DataStore::Draft::~Draft() {
  {
    const std::lock_guard lock(store_.mutex_);
    store_.suspects_.insert(store_.suspects_.end(), written_.begin(), written_.end());
  }
  keeping_.unlock();
  store_.CollectGarbage();
}

BlobId DataStore::Draft::Add(const std::string& content, const std::vector<BlobId>& children) {
  constexpr size_t kBytesInTransaction = 4 << 20;
  BlobId id = Sha256(content);
  if (Failing<WriteFailure>([&] { return store_.Has(id); })) return id;
  waiting_.push_back({id, store_file::Packed(content), children});
  waiting_bytes_ += waiting_.back().packed.size();
  if (waiting_bytes_ >= kBytesInTransaction) Flush();
  return id;
}

void DataStore::Draft::Flush() {
  Failing<WriteFailure>([&] {
    const std::lock_guard lock(store_.mutex_);
    SQLite::Database& database = *store_.database_;
    SQLite::Transaction transaction(database);
    for (const Blob& blob : waiting_) {
      Query(database, "INSERT OR IGNORE INTO blobs VALUES (?, ?)", AsBlob(blob.id),
            AsBlob(blob.packed))
          .exec();
      for (const BlobId& child : blob.children)
        Query(database, "INSERT OR IGNORE INTO links VALUES (?, ?)", AsBlob(blob.id), AsBlob(child))
            .exec();
    }
    transaction.commit();
  });
  for (Blob& blob : std::exchange(waiting_, {})) written_.push_back(std::move(blob.id));
  waiting_bytes_ = 0;
}

}  // namespace tickscope::world
