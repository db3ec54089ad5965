#pragma once

#include <ranges>
#include <utility>

#include "world_service/state/pack_data.h"
#include "world_service/storage/errors.h"
#include "world_service/storage/store.h"
#include "world_service/storage/stored_forms.h"
#include "world_service/storage/value_stream.h"

namespace tickscope::world::stored {

// Reads what FieldWriter wrote, in place. A field that the blob lacks keeps its value, so a later
// build may add one. Throws Unreadable.
class FieldReader {
 public:
  // `world` may be null for a chunk, which names nothing that a world interns but block states.
  FieldReader(const DataStore& store, const BlobId& blob, ForeignStates& foreign, World* world)
      : store_(store), foreign_(foreign), world_(world), in_(store.Read(blob)) {}

  template <typename T>
  void Get(T& value) {
    if constexpr (std::is_integral_v<T> || Numbered<T>) {
      value = static_cast<T>(in_.Integer());
    } else if constexpr (Named<T>) {
      Find(world(), in_.Name(), value);
    } else if constexpr (requires { value.FieldNames(); }) {
      GetFields(value.FieldNames(), value.Fields());
      if constexpr (requires { value.Reindex(); }) value.Reindex();
    } else if constexpr (requires { typename T::mapped_type; }) {
      value.clear();
      for (size_t left = in_.List(); left > 0; --left) {
        in_.List(2);
        Get(value[Next<typename T::key_type>()]);
      }
    } else if constexpr (requires { typename T::key_type; }) {
      value.clear();
      for (size_t left = in_.List(); left > 0; --left) value.insert(Next<typename T::key_type>());
    } else if constexpr (std::ranges::range<T>) {
      if constexpr (requires { value.clear(); }) {
        value.clear();
        value.resize(in_.List());
      } else {
        in_.List(value.size());
      }
      for (auto& element : value) Get(element);
    } else {
      in_.List(2);
      Get(value.first);
      Get(value.second);
    }
  }

  template <typename T>
  T Next() {
    T value{};
    Get(value);
    return value;
  }

  template <typename... Values>
  void Get(View<Values...>&& view) {
    GetFields(view.FieldNames(), view.Fields());
  }

  template <typename T>
  void Get(std::optional<T>& value) {
    value.reset();
    if (!in_.Nothing()) Get(value.emplace());
  }

  template <typename T>
  void Get(CopyOnWrite<T>& value) {
    value = {};
    if (!in_.Nothing()) Get(value.Edit());
  }

  void Get(float& value) { value = in_.Float(); }
  void Get(double& value) { value = in_.Double(); }
  void Get(std::string& text) { text = in_.Text(); }
  void Get(BlockState& state) { state = StateNamed(in_.Name(), foreign_); }
  void Get(packs::Pack::File& file) { Get(FileView(file)); }
  void Get(packs::Finding& finding) { Get(FindingView(finding)); }

  void Get(Statistic& statistic) {
    in_.List(2);
    Get(statistic.kind);
    FindSubject(world(), in_.Name(), statistic);
  }

  // It is set once all entities are there. Only parts hold handles, and those never move.
  void Get(EntityHandle& entity) {
    entity = {};
    if (in_.Nothing()) return;
    handles_.emplace_back(&entity, in_.List() > 0 ? std::optional(Next<Uuid>()) : std::nullopt);
  }

  void Get(nbt::Tag& tag);
  void Get(nbt::Compound& compound);
  void Get(BlockEntityData& data);
  void Get(Parts& parts);
  void Get(std::shared_ptr<BlockSection>& section);
  void Get(TickScheduler& scheduler);
  void Get(BlockEventQueue& queue);

  // In read_snapshot.cc.
  void Get(std::vector<Dimension>& dimensions);
  void Get(ChunkStore& chunks);
  void Get(EntityStore& entities);
  void Get(Scoreboard& scoreboard);
  void Get(PackStack& stack);

 private:
  World& world();

  template <typename Fields>
  void GetFields(std::string_view names, Fields fields) {
    const std::string_view stored = in_.Record();
    if (stored == names) return std::apply([&](auto&... field) { (Get(field), ...); }, fields);
    for (const size_t place : PlacesAmong(stored, names)) {
      size_t index = 0;
      std::apply([&](auto&... field) { ((index++ == place ? Get(field) : void()), ...); }, fields);
    }
  }
  static std::vector<size_t> PlacesAmong(std::string_view stored, std::string_view names);

  template <typename T>
  void GetUnlessEmpty(T& value) {
    if constexpr (std::is_empty_v<T>) {
      in_.Nothing();
    } else {
      Get(value);
    }
  }

  // `whole` is the dragon that it is a part of, if any.
  EntityHandle GetEntity(DimensionId dimension, const EntityFrame& frame, EntityHandle whole);

  const DataStore& store_;
  ForeignStates& foreign_;
  World* world_;
  ValueReader in_;
  // With no UUID, its entity was gone.
  std::vector<std::pair<EntityHandle*, std::optional<Uuid>>> handles_;
};

}  // namespace tickscope::world::stored
