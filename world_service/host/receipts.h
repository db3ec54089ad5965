#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/status/statusor.h>

#include "tickscope/v1/command_service.pb.h"
#include "world_service/host/sources.h"
#include "world_service/state/unmodelled.h"
#include "world_service/storage/store.h"

namespace tickscope::world {

// How far a request has come, so that a retry does only what is left.
struct Receipt {
  // Both are empty for a request with no id.
  std::string id;
  std::string fingerprint;
  // Looked up once, so that a retry goes on with the same executor.
  std::optional<ResolvedSource> source;
  // Of the commands that have ended.
  std::vector<v1::CommandResult> results;
  // Of a `tick step` whose ticks are still running.
  std::optional<v1::CommandResult> stepping;
  uint64_t ticks_total = 0;
  uint64_t ticks_done = 0;
  // Met since the last result.
  UnmodelledLog unmodelled;
  // That of its last change so far, or 0.
  uint64_t revision = 0;
  // Serialised, once the request is done.
  std::optional<std::string> reply;
};

// Nothing if it has no id.
std::optional<store::v1::Receipt> ToStored(const Receipt& receipt);

// The receipts of the latest requests, by id. Not thread-safe.
class Receipts {
 public:
  static constexpr size_t kKept = DataStore::kReceiptsKept;
  static constexpr size_t kMaxIdBytes = 128;

  // Oldest first.
  explicit Receipts(const std::vector<store::v1::Receipt>& stored = {});

  // A new receipt if the id is empty or new. INVALID_ARGUMENT if it came with another request. Ids
  // count apart in each `scope`.
  absl::StatusOr<std::shared_ptr<Receipt>> Open(const std::string& id,
                                                const google::protobuf::Message& request,
                                                const std::string& scope = "");

 private:
  std::shared_ptr<Receipt> Keep(Receipt receipt);

  absl::flat_hash_map<std::string, std::shared_ptr<Receipt>> entries_;
  std::deque<std::string> oldest_first_;
};

}  // namespace tickscope::world
