#include "world_service/storage/world_size.h"

#include <ranges>

#include "common/nbt/allowance.h"
#include "world_service/storage/stored_forms.h"

namespace tickscope::world {
namespace {

// Sums what values hold beyond their own `sizeof`, by their lists of fields.
struct Scales {
  // What an entity, a score holder or a name costs in tables and indexes.
  static constexpr int64_t kListing = 160;

  template <typename T>
  void Add(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      return;
    } else if constexpr (requires { value.Fields(); }) {
      std::apply([&](const auto&... fields) { (Add(fields), ...); }, value.Fields());
    } else if constexpr (std::ranges::range<T>) {
      for (const auto& element : value) AddHeld(element);
    } else if constexpr (requires { *value; }) {
      if (value) AddHeld(*value);
    } else {
      Add(value.first);
      Add(value.second);
    }
  }

  template <typename T>
  void AddHeld(const T& value) {
    bytes += sizeof value;
    Add(value);
  }

  void Add(const std::string& text) { bytes += std::ssize(text); }
  void Add(const nbt::Tag& tag) { bytes += nbt::Footprint(tag); }
  void Add(const stored::BlockEntityData& data) {
    std::visit([&](const auto& held) { Add(held); }, data);
  }
  void Add(const nbt::Compound& compound) {
    for (const auto& [key, value] : compound) {
      AddHeld(key);
      Add(value);
    }
  }
  void Add(const Parts& parts) {
    stored::ForEachPart(
        [&]<typename Part>(std::type_identity<Part>, std::string_view /*name*/) {
          if (const Part* part = parts.Find<Part>()) AddHeld(*part);
        },
        AllParts());
  }
  void Add(const TickScheduler& ticks) {
    bytes += static_cast<int64_t>(2 * ticks.size() * sizeof(ScheduledTick));
  }
  void Add(const BlockEntityMap& entities) {
    for (const auto& [pos, entity] : entities.Sorted()) AddHeld(entity);
  }
  void Add(const BlockEventQueue& queue) { Add(queue.waiting()); }
  void Add(const ChunkStore& chunks) {
    for (const ChunkPos pos : chunks.WrittenPositions()) AddHeld(chunks.Get(pos));
  }
  void Add(const EntityStore& entities) {
    for (size_t dimension = 0; dimension < world.dimensions.size(); ++dimension) {
      const EntityTable& table = entities.table(dimension);
      table.listed.ForEach([&](Row row) {
        bytes +=
            2 * kListing + static_cast<int64_t>(entities.tags(table.handles[row]).size_bytes());
        if (!entities.IsPacked(table.handles[row])) AddHeld(entities.entity(table.handles[row]));
      });
    }
  }
  void Add(const Scoreboard& scoreboard) {
    for (const HolderId holder : scoreboard.Holders()) {
      bytes += kListing;
      Add(scoreboard.NameOf(holder));
      for (const Score& score : scoreboard.ScoresOf(holder)) {
        bytes += sizeof score;
        Add(score.appearance);
      }
    }
  }

  const World& world;
  int64_t bytes = 0;
};

}  // namespace

int64_t BytesOf(const World& world) {
  Scales scales{world};
  scales.Add(world);
  for (const std::string& name : world.symbols.names())
    scales.bytes += Scales::kListing + 2 * std::ssize(name);
  return scales.bytes;
}

}  // namespace tickscope::world
