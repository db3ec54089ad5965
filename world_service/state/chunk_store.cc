#include "world_service/state/chunk_store.h"

#include <algorithm>
#include <utility>

namespace tickscope::world {

ChunkStore::ChunkStore(Chunk ground, std::shared_ptr<const ChunkSource> source)
    : ground_(std::make_shared<Chunk>(std::move(ground))), source_(std::move(source)) {
  if (source_ != nullptr) held_ = source_->Positions();
}

std::shared_ptr<Chunk> ChunkStore::Decode(ChunkPos pos) const {
  std::optional<Chunk> saved = source_ != nullptr ? source_->Read(pos) : std::nullopt;
  return saved ? std::make_shared<Chunk>(*std::move(saved)) : ground_;
}

const Chunk& ChunkStore::Get(ChunkPos pos) const {
  const auto slot = slots_.find(pos);
  if (slot != slots_.end() && slot->second.chunk != nullptr) return *slot->second.chunk;
  std::shared_ptr<Chunk> chunk = Decode(pos);
  if (chunk == ground_) return *ground_;
  return *(slots_[pos].chunk = std::move(chunk));
}

std::shared_ptr<const Chunk> ChunkStore::Peek(ChunkPos pos) const {
  const auto slot = slots_.find(pos);
  return slot != slots_.end() && slot->second.chunk != nullptr ? slot->second.chunk : Decode(pos);
}

ChunkStore::Slot& ChunkStore::SlotToWrite(ChunkPos pos) {
  Slot& slot = slots_[pos];
  if (slot.chunk == nullptr) slot.chunk = Decode(pos);
  if (slot.chunk.use_count() > 1) {
    slot.chunk = std::make_shared<Chunk>(*slot.chunk);
    recent_block_entities_.Clear();
  }
  if (!slot.written && !Has(pos)) held_.insert(std::ranges::lower_bound(held_, pos), pos);
  slot.written = true;
  slot.hash.reset();
  return slot;
}

Chunk& ChunkStore::Edit(ChunkPos pos) {
  Slot& slot = SlotToWrite(pos);
  slot.activity.reset();
  recent_sections_.Clear();
  recent_block_entities_.Clear();
  return *slot.chunk;
}

void ChunkStore::Remember(BlockPos pos, const BlockSection* section) const {
  static constexpr BlockSection kAllAir{};
  recent_sections_.Put(SectionOf(pos), section != nullptr ? section : &kAllAir);
}

void ChunkStore::SetBlock(BlockPos pos, BlockState state) {
  Slot& slot = SlotToWrite(ChunkPos::Of(pos));
  slot.activity.reset();
  slot.chunk->Set(pos, state);
  if (RecentSection(pos) != nullptr) Remember(pos, slot.chunk->SectionAt(pos));
}

const BlockEntity* ChunkStore::LookUpBlockEntity(BlockPos pos) const {
  const auto& block_entities = Get(ChunkPos::Of(pos)).block_entities;
  const auto entry = block_entities.find(pos);
  const BlockEntity* entity = entry == block_entities.end() ? nullptr : &entry->second;
  recent_block_entities_.Put(pos, entity);
  return entity;
}

BlockEntity* ChunkStore::EditBlockEntity(BlockPos pos) {
  if (FindBlockEntity(pos) == nullptr) return nullptr;
  SlotToWrite(ChunkPos::Of(pos));
  return const_cast<BlockEntity*>(FindBlockEntity(pos));
}

void ChunkStore::SetBlockEntity(BlockPos pos, std::optional<BlockEntity> entity) {
  Slot& slot = SlotToWrite(ChunkPos::Of(pos));
  slot.activity.reset();
  auto& held = slot.chunk->block_entities;
  if (!entity) held.erase(pos);
  recent_block_entities_.Put(
      pos, entity ? &held.insert_or_assign(pos, *std::move(entity)).first->second : nullptr);
}

void ChunkStore::Drop(ChunkPos pos) {
  const auto slot = slots_.find(pos);
  if (slot == slots_.end() || slot->second.written) return;
  slots_.erase(slot);
  recent_sections_.Clear();
  recent_block_entities_.Clear();
}

bool ChunkStore::Has(ChunkPos pos) const { return std::ranges::binary_search(held_, pos); }

std::vector<ChunkPos> ChunkStore::WrittenPositions() const {
  std::vector<ChunkPos> written;
  for (const auto& [pos, slot] : slots_) {
    if (slot.written) written.push_back(pos);
  }
  std::ranges::sort(written);
  return written;
}

const ChunkStore::Activity& ChunkStore::ActivityOf(ChunkPos pos) const {
  if (const std::optional<Activity>& known = slots_[pos].activity) return *known;
  const std::shared_ptr<const Chunk> chunk = Peek(pos);
  Activity activity;
  for (const auto& [block, data] : chunk->block_entities)
    activity.block_entities.push_back(chunk->Get(block));
  return slots_[pos].activity.emplace(std::move(activity));
}

uint64_t ChunkStore::CachedHash(ChunkPos pos,
                                absl::FunctionRef<uint64_t(const Chunk&)> hash) const {
  if (!slots_[pos].hash) {
    const uint64_t value = hash(Get(pos));
    slots_[pos].hash = value;
  }
  return *slots_[pos].hash;
}

}  // namespace tickscope::world
