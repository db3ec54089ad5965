#pragma once

#include <algorithm>
#include <ranges>

#include "world_service/state/pack_data.h"
#include "world_service/storage/store.h"
#include "world_service/storage/stored_forms.h"
#include "world_service/storage/value_stream.h"

namespace tickscope::world::stored {

// Writes values by their lists of fields, into one blob. FieldReader mirrors it.
class FieldWriter {
 public:
  FieldWriter(const World& world, DataStore::Draft& draft) : world_(world), draft_(draft) {}

  // Ends the blob.
  BlobId Finish() { return draft_.Add(out_.Take(), children_); }

  // Writes a blob of its own, which this one keeps alive.
  template <typename Write>
  BlobId Child(Write write) {
    FieldWriter child(world_, draft_);
    write(child);
    return children_.emplace_back(child.Finish());
  }

  template <typename T>
  void Put(const T& value) {
    if constexpr (std::is_integral_v<T> || Numbered<T>) {
      out_.Integer(static_cast<int64_t>(value));
    } else if constexpr (Named<T>) {
      out_.Name(NameOf(world_, value));
    } else if constexpr (requires { value.FieldNames(); }) {
      out_.Record(value.FieldNames());
      std::apply([&](const auto&... fields) { (Put(fields), ...); }, value.Fields());
    } else if constexpr (std::ranges::range<T>) {
      out_.List(std::ranges::distance(value));
      for (const auto& element : value) Put(element);
    } else if constexpr (requires { *value; }) {
      value ? Put(*value) : out_.Nothing();
    } else {
      out_.List(2);
      Put(value.first);
      Put(value.second);
    }
  }

  void Put(float value) { out_.Float(value); }
  void Put(double value) { out_.Double(value); }
  void Put(const std::string& text) { out_.Text(text); }
  void Put(BlockState state) { out_.Name(world_.foreign_states->Format(state)); }
  void Put(const packs::Pack::File& file) { Put(FileView(file)); }
  void Put(const packs::Finding& finding) { Put(FindingView(finding)); }

  void Put(Statistic statistic) {
    out_.List(2);
    Put(statistic.kind);
    out_.Name(SubjectOf(world_, statistic));
  }

  // A list with its UUID, which is empty if it is gone.
  void Put(EntityHandle entity) {
    if (!entity) return out_.Nothing();
    const bool exists = world_.entities.Exists(entity);
    out_.List(exists ? 1 : 0);
    if (exists) Put(world_.entities.uuid(entity));
  }

  void Put(const nbt::Tag& tag) {
    out_.List(2);
    out_.Integer(static_cast<int>(tag.type()));
    tag.Visit([&](const auto& value) { Put(value); });
  }

  void Put(const nbt::Compound& compound) {
    out_.List(2 * compound.size());
    for (const auto& [key, value] : compound) {
      out_.Name(key);
      Put(value);
    }
  }

  void Put(const BlockEntityData& data) {
    out_.List(2);
    out_.Name(kBlockEntityDataNames[data.index()]);
    std::visit([&](const auto& held) { PutUnlessEmpty(held); }, data);
  }

  void Put(const Parts& parts) {
    size_t count = 0;
    ForEachPart([&]<typename Part>(std::type_identity<Part>,
                                   std::string_view) { count += parts.Find<Part>() != nullptr; },
                AllParts());
    out_.List(2 * count);
    ForEachPart(
        [&]<typename Part>(std::type_identity<Part>, std::string_view name) {
          if (parts.Find<Part>() == nullptr) return;
          out_.Name(name);
          PutUnlessEmpty(*parts.Find<Part>());
        },
        AllParts());
  }

  // A palette, and then two bytes for each block.
  void Put(const std::shared_ptr<BlockSection>& section) {
    if (section == nullptr) return out_.Nothing();
    std::vector<BlockState> palette;
    absl::flat_hash_map<BlockState, uint16_t> places;
    std::array<uint16_t, std::tuple_size_v<BlockSection>> cells{};
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      const BlockState state = (*section)[cell];
      if (cell > 0 && state == (*section)[cell - 1]) {
        cells[cell] = cells[cell - 1];
        continue;
      }
      const auto [entry, is_new] = places.try_emplace(state, palette.size());
      if (is_new) palette.push_back(state);
      cells[cell] = entry->second;
    }
    out_.List(2);
    Put(palette);
    out_.Text({reinterpret_cast<const char*>(cells.data()), sizeof cells});
  }

  // Each heap as it lies, which is how a chunk saves its ticks.
  void Put(const TickScheduler& scheduler) {
    out_.List(scheduler.size());
    for (const ChunkPos chunk : scheduler.Chunks()) {
      for (const ScheduledTick& tick : scheduler.InChunk(chunk)) Put(tick);
    }
  }

  void Put(const BlockEntityMap& entities) { Put(entities.Sorted()); }
  void Put(const BlockEventQueue& queue) { Put(queue.waiting()); }

  // In write_snapshot.cc.
  void Put(const ChunkStore& chunks);
  void Put(const EntityStore& entities);
  void Put(const Scoreboard& scoreboard);
  void Put(const PackStack& stack);

 private:
  template <typename T>
  void PutUnlessEmpty(const T& value) {
    if constexpr (std::is_empty_v<T>) {
      out_.Nothing();
    } else {
      Put(value);
    }
  }

  const World& world_;
  DataStore::Draft& draft_;
  ValueWriter out_;
  std::vector<BlobId> children_;
};

}  // namespace tickscope::world::stored
