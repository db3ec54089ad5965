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

ChunkStore::Slot& ChunkStore::SlotAt(ChunkPos pos) const {
  const auto [entry, is_new] = slots_.try_emplace(pos);
  if (is_new) recent_slots_.Clear();
  return entry->second;
}

const Chunk& ChunkStore::LookUp(ChunkPos pos) const {
  if (const auto slot = slots_.find(pos); slot != slots_.end() && slot->second.chunk != nullptr) {
    recent_slots_.Put(pos, slot->second);
    return *slot->second.chunk;
  }
  std::shared_ptr<Chunk> chunk = Decode(pos);
  if (chunk == ground_) return *ground_;
  return *(SlotAt(pos).chunk = std::move(chunk));
}

std::shared_ptr<const Chunk> ChunkStore::Peek(ChunkPos pos) const {
  const auto slot = slots_.find(pos);
  return slot != slots_.end() && slot->second.chunk != nullptr ? slot->second.chunk : Decode(pos);
}

ChunkStore::Slot& ChunkStore::TakeOver(ChunkPos pos) {
  Slot& slot = SlotAt(pos);
  if (slot.chunk == nullptr) slot.chunk = Decode(pos);
  if (IsShared(slot.chunk)) {
    slot.chunk = std::make_shared<Chunk>(*slot.chunk);
    recent_block_entities_.Clear();
  }
  if (!slot.written && !Has(pos)) held_.insert(std::ranges::lower_bound(held_, pos), pos);
  slot.written = true;
  recent_slots_.Put(pos, slot);
  return slot;
}

void ChunkStore::ForgetContents() const {
  recent_sections_.Clear();
  recent_octets_.Clear();
  recent_block_entities_.Clear();
}

Chunk& ChunkStore::Edit(ChunkPos pos) {
  Slot& slot = SlotToWrite(pos);
  slot.activity.reset();
  ForgetContents();
  return *slot.chunk;
}

void ChunkStore::Remember(BlockPos pos, const BlockSection* section) const {
  static constexpr BlockSection kAllAir{};
  recent_sections_.Put(SectionOf(pos), section != nullptr ? section : &kAllAir);
}

void ChunkStore::SetBlock(BlockPos pos, BlockState state) {
  Slot& slot = SlotToWrite(ChunkPos::Of(pos));
  slot.activity.reset();
  const BlockSection* before = slot.chunk->SectionAt(pos);
  slot.chunk->Set(pos, state);
  if (slot.chunk->SectionAt(pos) == before) return;
  if (RecentSection(pos) != nullptr) Remember(pos, slot.chunk->SectionAt(pos));
  recent_octets_.Clear();
}

const BlockEntity* ChunkStore::LookUpBlockEntity(BlockPos pos) const {
  const BlockEntity* entity = Get(ChunkPos::Of(pos)).block_entities.Find(pos);
  recent_block_entities_.Put(pos, entity);
  return entity;
}

void ChunkStore::SetBlockEntity(BlockPos pos, const BlockEntity& entity) {
  Slot& slot = SlotToWrite(ChunkPos::Of(pos));
  slot.activity.reset();
  recent_block_entities_.Put(pos, &slot.chunk->block_entities.Set(pos, entity));
}

void ChunkStore::RemoveBlockEntity(BlockPos pos) {
  Slot& slot = SlotToWrite(ChunkPos::Of(pos));
  slot.activity.reset();
  slot.chunk->block_entities.Erase(pos);
  recent_block_entities_.Put(pos, nullptr);
}

void ChunkStore::Drop(ChunkPos pos) {
  const auto slot = slots_.find(pos);
  if (slot == slots_.end() || slot->second.written) return;
  slots_.erase(slot);
  recent_slots_.Clear();
  ForgetContents();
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
  if (const std::optional<Activity>& known = SlotAt(pos).activity) return *known;
  const std::shared_ptr<const Chunk> chunk = Peek(pos);
  Activity activity;
  for (const auto& [block, data] : chunk->block_entities.Sorted())
    activity.block_entities.push_back(chunk->Get(block));
  return SlotAt(pos).activity.emplace(std::move(activity));
}

uint64_t ChunkStore::CachedHash(ChunkPos pos,
                                absl::FunctionRef<uint64_t(const Chunk&)> hash) const {
  if (!SlotAt(pos).hash) {
    const uint64_t value = hash(Get(pos));
    SlotAt(pos).hash = value;
  }
  return *SlotAt(pos).hash;
}

}  // namespace tickscope::world
