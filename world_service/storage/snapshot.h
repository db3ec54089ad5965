#pragma once

// A whole world as blobs of a store: one for each chunk and pack, and one for all the rest. It
// holds names, and none of the numbers that this build gives to them.

#include <memory>

#include "world_service/state/hooks.h"
#include "world_service/state/world.h"
#include "world_service/storage/store.h"

namespace tickscope::world {

// Between two changes. It copies in the chunks of a save that the store does not hold yet. Throws
// WriteFailure.
BlobId WriteSnapshot(const World& world, DataStore::Draft& draft);

// Its chunks are read from the store when they are needed. Throws Unreadable.
World ReadSnapshot(const DataStore& store, const BlobId& snapshot, Hooks hooks);

// The chunks of a save, once a store holds them.
class StoredChunks : public ChunkSource {
 public:
  StoredChunks(const DataStore& store, BlobId manifest, std::shared_ptr<ForeignStates> foreign);

  const std::vector<ChunkPos>& Positions() const override { return positions_; }
  // Throws Unreadable if it is damaged.
  std::optional<Chunk> Read(ChunkPos pos) const override;
  uint64_t Digest() const override { return digest_; }

  // Null unless `source` is held by that store.
  static const StoredChunks* In(const DataStore& store, const ChunkSource* source) {
    const auto* stored = dynamic_cast<const StoredChunks*>(source);
    return stored != nullptr && &stored->store_ == &store ? stored : nullptr;
  }
  const BlobId& manifest() const { return manifest_; }

 private:
  const DataStore& store_;
  BlobId manifest_;
  std::shared_ptr<ForeignStates> foreign_;
  uint64_t digest_ = 0;
  std::vector<ChunkPos> positions_;
  std::vector<BlobId> blobs_;
};

}  // namespace tickscope::world
