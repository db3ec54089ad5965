#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <absl/functional/function_ref.h>

#include "world_service/state/boxed.h"
#include "world_service/state/entity.h"
#include "world_service/state/entity_table.h"
#include "world_service/state/handles.h"
#include "world_service/state/pool.h"
#include "world_service/state/prefetch.h"

namespace tickscope::world {

// Every loaded entity and online player. Its setters keep the indexes right. To add, remove or
// teleport an entity with all that follows from it, use entity_lifecycle.h.
//
// A removed entity can still be read and changed through its handle, as `@s` does in the game,
// until the next Sweep. Sweeps happen only between commands and between ticks.
class EntityStore {
 public:
  void AddDimension() { tables_.emplace_back(); }
  const EntityTable& table(DimensionId dimension) const { return tables_[dimension]; }
  // The server's player list, in order of joining.
  const std::vector<EntityHandle>& players() const { return players_; }

  // In the order in which they were hidden, with repeats and some that no longer are.
  std::span<const EntityHandle> once_hidden() const { return once_hidden_; }

  // With those that are hidden.
  size_t size() const { return by_uuid_.size(); }
  bool IsInUse(const Uuid& uuid) const { return by_uuid_.contains(uuid); }
  // These give an empty handle if there is none.
  EntityHandle Find(const Uuid& uuid) const;
  // Ignores case.
  EntityHandle FindPlayer(std::string_view name) const;
  // False for an empty handle, and once the entity has been swept.
  bool Exists(EntityHandle handle) const {
    return handle && At(handle).generation == handle.generation;
  }

  // Types that the game lacks, as from mods, get numbers from kEntityTypeCount up.
  // Nothing if there are too many.
  std::optional<EntityType> InternType(std::string_view id);
  std::string_view TypeId(EntityType type) const;

  // Everything below needs a handle that exists. References to an Entity last as long as it does.

  const Uuid& uuid(EntityHandle handle) const { return At(handle).uuid; }
  DimensionId dimension(EntityHandle handle) const { return At(handle).dimension; }
  Row row(EntityHandle handle) const { return At(handle).row; }
  EntityType type(EntityHandle handle) const { return TableOf(handle).types[row(handle)]; }
  Vec3 position(EntityHandle handle) const { return TableOf(handle).PositionOf(row(handle)); }
  Rotation rotation(EntityHandle handle) const { return TableOf(handle).rotations[row(handle)]; }
  EntityShape shape(EntityHandle handle) const { return TableOf(handle).ShapeOf(row(handle)); }
  // In the order in which they were added.
  std::span<const Symbol> tags(EntityHandle handle) const { return At(handle).tags(); }
  // Its own team; TeamOf also knows of owners.
  Symbol team(EntityHandle handle) const { return At(handle).team; }
  // kNone if it has never had a score or a team.
  HolderId holder(EntityHandle handle) const { return At(handle).holder; }
  EntityHandle vehicle(EntityHandle handle) const { return LinksOf(handle).vehicle; }
  std::span<const EntityHandle> passengers(EntityHandle handle) const {
    return LinksOf(handle).passengers;
  }
  // The lowest of its stack of vehicles, which may be itself, and how many are under it.
  EntityHandle root(EntityHandle handle) const {
    return vehicle(handle) ? LinksOf(handle).root : handle;
  }
  int32_t riding_depth(EntityHandle handle) const { return LinksOf(handle).riding_depth; }
  // The entity first, then its passengers, depth first.
  std::vector<EntityHandle> WithPassengers(EntityHandle handle) const;
  // Its place in the game's tick list: higher is later, and 0 is not on it.
  uint64_t tick_order(EntityHandle handle) const { return At(handle).tick_order; }
  // An ender dragon's eight parts.
  std::span<const EntityHandle> parts(EntityHandle handle) const { return LinksOf(handle).parts; }
  // For such a part, its dragon.
  EntityHandle whole(EntityHandle handle) const { return LinksOf(handle).whole; }
  bool IsRemoved(EntityHandle handle) const { return At(handle).removed; }
  bool IsHidden(EntityHandle handle) const { return At(handle).hidden; }
  bool IsAlive(EntityHandle handle) const;

  // A marker that holds nothing of its own is packed at the sweep after it is added, until these
  // two are first asked for it. Packs keep markers by the million.
  const Entity& entity(EntityHandle handle) const { return Unpack(handle); }
  Entity& entity(EntityHandle handle) { return Unpack(handle); }
  // For passes over all entities: it unpacks none.
  void VisitEntity(EntityHandle handle, absl::FunctionRef<void(const Entity&)> visit) const;
  // These ask for its memory ahead of its use. The second reads what the first fetches.
  [[gnu::always_inline]] void Prefetch(EntityHandle handle) const {
    if (!IsPacked(handle)) world::Prefetch(std::span<const Entity>(At(handle).entity.get(), 1));
  }
  [[gnu::always_inline]] void PrefetchParts(EntityHandle handle) const {
    if (!IsPacked(handle)) At(handle).entity->parts.Prefetch();
  }
  bool IsPacked(EntityHandle handle) const { return !At(handle).entity; }
  // Null for an entity that is not of that kind.
  const Living* living(EntityHandle handle) const { return PartOf<Living>(handle); }
  Living* living(EntityHandle handle) { return PartOf<Living>(handle); }
  const Player* player(EntityHandle handle) const { return PartOf<Player>(handle); }
  Player* player(EntityHandle handle) { return PartOf<Player>(handle); }

  // Puts it last in its dimension's list and in its section. The draft needs an unused UUID; its
  // tags are for the caller to intern and add.
  EntityHandle Add(DimensionId dimension, EntityDraft draft);
  // Adds a piece that follows `whole`, and is in no list or index.
  void AddPart(EntityHandle whole, const Uuid& uuid, const EntityShape& shape);
  // Takes it out of every list and index, and parts it from its vehicle and passengers.
  void Remove(EntityHandle handle);
  // A hidden entity is in no list or index, and Find misses it, but it keeps its UUID, vehicle and
  // passengers. One that is shown again comes last in the lists. Not for players.
  void SetHidden(EntityHandle handle, bool hidden);
  // Frees what was removed. Nothing may be hidden.
  void Sweep();

  // The position must be finite.
  void SetPosition(EntityHandle handle, const Vec3& position);
  // Puts it last in the lists of another dimension.
  void ChangeDimension(EntityHandle handle, DimensionId dimension, const Vec3& position);
  void SetRotation(EntityHandle handle, Rotation rotation);
  void SetShape(EntityHandle handle, const EntityShape& shape);
  // Puts it last in the tick list, unless it is on it, or takes it off.
  void SetTicking(EntityHandle handle, bool ticking);
  // Takes the place of what it holds. The parts must be those of its type.
  void SetEntity(EntityHandle handle, Entity entity);
  // For a living entity.
  void SetHealth(EntityHandle handle, float health);
  // Whether anything changed. An entity takes at most kMaxTagsPerEntity tags.
  bool AddTag(EntityHandle handle, Symbol tag);
  bool RemoveTag(EntityHandle handle, Symbol tag);
  void Mount(EntityHandle passenger, EntityHandle vehicle);
  void Dismount(EntityHandle passenger);

  // For snapshots, which know the order already.
  void SetPassengers(EntityHandle vehicle, std::span<const EntityHandle> passengers);
  void SetPlayerOrder(std::vector<EntityHandle> players) { players_ = std::move(players); }
  void PutLastInSection(EntityHandle handle);

 private:
  // The scoreboard owns the facts behind these three.
  friend class Scoreboard;
  void SetHolder(EntityHandle handle, HolderId holder) { At(handle).holder = holder; }
  void SetTeam(EntityHandle handle, Symbol team);
  void SetScored(EntityHandle handle, Symbol objective, bool scored);

  // Few entities have any.
  struct Links {
    int32_t riding_depth = 0;
    EntityHandle vehicle;
    EntityHandle root;
    EntityHandle whole;
    absl::InlinedVector<EntityHandle, 1> passengers;
    std::vector<EntityHandle> parts;
  };

  struct Record {
    std::span<const Symbol> tags() const { return {symbols.data(), tag_count}; }

    // 0 in a free slot.
    uint32_t generation = 0;
    Row row = kNoRow;
    DimensionId dimension = kOverworld;
    uint16_t tag_count = 0;
    bool removed = false;
    bool hidden = false;
    // Those named so stand for the fields of Entity while it is packed.
    bool packed_has_all_keys = false;
    int32_t packed_id = 0;
    HolderId holder = HolderId::kNone;
    Symbol team = Symbol::kNone;
    JavaRandom packed_random;
    uint64_t tick_order = 0;
    // Its tags, and then the objectives in which it has a score.
    absl::InlinedVector<Symbol, 4> symbols;
    Uuid uuid;
    Boxed<Links> links;
    mutable Boxed<Entity> entity;
  };

  const Record& At(EntityHandle handle) const { return records_[handle.slot]; }
  Record& At(EntityHandle handle) { return records_[handle.slot]; }
  const Links& LinksOf(EntityHandle handle) const {
    return At(handle).links ? *At(handle).links : no_links_;
  }
  Links& EditLinks(EntityHandle handle);
  template <typename Part>
  Part* PartOf(EntityHandle handle) const {
    return IsPacked(handle) ? nullptr : At(handle).entity->parts.template Find<Part>();
  }

  // In packed_markers.cc.
  void PackIfPlain(EntityHandle handle);
  Entity Unpacked(EntityHandle handle) const;
  Entity& Unpack(EntityHandle handle) const {
    const Record& record = At(handle);
    if (!record.entity) [[unlikely]]
      UnpackForGood(handle);
    return *record.entity;
  }
  void UnpackForGood(EntityHandle handle) const;

  const EntityTable& TableOf(EntityHandle handle) const { return tables_[dimension(handle)]; }
  EntityTable& TableOf(EntityHandle handle) { return tables_[dimension(handle)]; }
  bool IsListed(EntityHandle handle) const {
    return !IsRemoved(handle) && !IsHidden(handle) && !whole(handle);
  }

  EntityHandle Create(DimensionId dimension, EntityDraft draft);
  // Enters it in, or takes it out of, every index of its dimension.
  void SetListed(EntityHandle handle, bool listed);
  void VacateRow(EntityHandle handle);
  // Gives one that is not listed, and its parts, the last rows of a dimension, and lists it.
  void ListLast(EntityHandle handle, DimensionId dimension, const Vec3& position);
  // After its passengers or its place in the tick list have changed.
  void UpdateTicking(EntityHandle handle);
  // After it has mounted or dismounted.
  void UpdateRoots(EntityHandle handle);

  std::vector<EntityTable> tables_;
  Pool<Record> records_;
  uint64_t last_tick_order_ = 0;
  uint32_t last_generation_ = 0;
  absl::flat_hash_map<Uuid, EntityHandle> by_uuid_;
  std::vector<EntityHandle> players_;
  std::vector<EntityHandle> removed_;
  std::vector<EntityHandle> new_markers_;
  Links no_links_;
  std::vector<EntityHandle> once_hidden_;
  std::vector<std::string> foreign_types_;
};

}  // namespace tickscope::world
