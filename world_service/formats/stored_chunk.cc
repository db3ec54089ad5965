#include "world_service/formats/stored_chunk.h"

#include <fmt/format.h>

#include "common/text/id.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {

PalettedCells::PalettedCells(const nbt::List& palette, const nbt::LongArray* longs, size_t cells,
                             int min_bits)
    : palette_(palette), cells_(cells) {
  if (longs != nullptr) longs_ = *longs;
  if (!palette.empty()) bits_ = std::max<int>(min_bits, std::bit_width(palette.size() - 1));
}

bool PalettedCells::IsIntact() const {
  if (palette_.size() == 1) return true;
  if (palette_.empty()) return longs_.empty();
  const size_t per_long = 64 / bits_;
  // A palette may keep a few entries that no cell uses, but never as many again.
  if (palette_.size() > 2 * cells_ || longs_.size() != (cells_ + per_long - 1) / per_long)
    return false;
  // Every other cell of a long is raised at once, so that one beyond the palette carries into the
  // room that its neighbour has left. Only the last long has cells to spare.
  const uint64_t mask = (uint64_t{1} << bits_) - 1;
  uint64_t ones = 0;
  for (size_t cell = 0; cell + 1 < per_long; cell += 2) ones |= uint64_t{1} << (cell * bits_);
  const uint64_t raise = ones * (mask + 1 - palette_.size());
  const size_t last_cell = (per_long - 1) * bits_;
  uint64_t carries = 0;
  uint64_t highest_last = 0;
  size_t left = cells_;
  for (const int64_t packed : longs_) {
    auto word = static_cast<uint64_t>(packed);
    if (left < per_long) word &= (uint64_t{1} << (left * bits_)) - 1;
    left -= per_long;
    carries |= ((word & ones * mask) + raise) | ((word >> bits_ & ones * mask) + raise);
    highest_last = std::max(highest_last, word >> last_cell & mask);
  }
  return (carries & ones << bits_) == 0 && highest_last < palette_.size();
}

StoredChunk::StoredChunk(nbt::Compound& record)
    : data_version_(record.GetInt("DataVersion")), body_(record.Get<nbt::Compound>("Level")) {
  if (body_ == nullptr) body_ = &record;
}

std::string_view StoredChunk::Status() const {
  return WithoutDefaultNamespace(body_->GetString("Status"));
}

bool StoredChunk::IsFinished() const {
  // Upgrading a finished chunk to 1.18 lowers its status until the new depths are generated.
  const std::string_view target =
      WithoutDefaultNamespace(body_->GetCompound("below_zero_retrogen").GetString("target_status"));
  return Status() == "full" || target == "heightmaps" || target == "spawn" || target == "full";
}

bool StoredChunk::PredatesDeepWorlds() const {
  return data_version_ < kVersion1_18 || body_->Contains("below_zero_retrogen");
}

absl::StatusOr<std::vector<StoredSection>> StoredChunk::Sections() const {
  std::vector<StoredSection> sections;
  for (const nbt::Tag& tag :
       body_->GetList(body_->Contains("sections") ? "sections" : "Sections")) {
    const auto* stored = tag.As<nbt::Compound>();
    if (stored == nullptr) continue;
    const nbt::Compound& states = stored->GetCompound("block_states");
    const nbt::Compound& biomes = stored->GetCompound("biomes");
    const StoredSection section{
        .y = static_cast<int8_t>(stored->GetInt("Y")),
        .blocks = stored->Contains("Palette")
                      ? PalettedCells(stored->GetList("Palette"),
                                      stored->Get<nbt::LongArray>("BlockStates"), 4096, 4)
                      : PalettedCells(states.GetList("palette"), states.Get<nbt::LongArray>("data"),
                                      4096, 4),
        .biomes = {biomes.GetList("palette"), biomes.Get<nbt::LongArray>("data"), 64, 1}};
    if (!section.blocks.IsIntact() || !section.biomes.IsIntact()) {
      return absl::DataLossError(
          fmt::format("the cells of its section {} do not fit their palette", section.y));
    }
    if (!section.blocks.palette().empty()) sections.push_back(section);
  }
  return sections;
}

std::span<nbt::Tag> StoredChunk::ListAt(std::string_view key, std::string_view old_key) {
  auto* list = body_->Get<nbt::List>(body_->Contains(key) ? key : old_key);
  return list != nullptr ? std::span(*list) : std::span<nbt::Tag>();
}

}  // namespace tickscope::world
