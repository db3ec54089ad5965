#include "world_service/state/entity_store.h"

#include <algorithm>
#include <utility>

#include <absl/strings/match.h>

#include "common/text/id.h"
#include "common/text/string_views.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/parts/living.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

constexpr size_t kMaxForeignTypes = 4096;

template <typename List, typename Value>
bool EraseOne(List& list, const Value& value) {
  const auto found = std::ranges::find(list, value);
  if (found == list.end()) return false;
  list.erase(found);
  return true;
}

}  // namespace

EntityHandle EntityStore::Find(const Uuid& uuid) const {
  const auto entry = by_uuid_.find(uuid);
  return entry == by_uuid_.end() || IsHidden(entry->second) ? EntityHandle{} : entry->second;
}

EntityHandle EntityStore::FindPlayer(std::string_view name) const {
  for (const EntityHandle handle : players_) {
    if (absl::EqualsIgnoreCase(player(handle)->name, ToAbsl(name))) return handle;
  }
  return {};
}

std::vector<EntityHandle> EntityStore::WithPassengers(EntityHandle handle) const {
  std::vector<EntityHandle> all;
  for (std::vector<EntityHandle> stack{handle}; !stack.empty();) {
    all.push_back(stack.back());
    stack.pop_back();
    const std::span<const EntityHandle> riders = passengers(all.back());
    stack.insert(stack.end(), riders.rbegin(), riders.rend());
  }
  return all;
}

std::optional<EntityType> EntityStore::InternType(std::string_view id) {
  if (const std::optional<EntityType> known = FindEntityType(id)) return known;
  std::string full_id = WithNamespace(id);
  const size_t index = std::ranges::find(foreign_types_, full_id) - foreign_types_.begin();
  if (index == kMaxForeignTypes) return std::nullopt;
  if (index == foreign_types_.size()) foreign_types_.push_back(std::move(full_id));
  return static_cast<EntityType>(kEntityTypeCount + index);
}

std::string_view EntityStore::TypeId(EntityType type) const {
  return IsKnownType(type) ? InfoOf(type).id
                           : foreign_types_[static_cast<size_t>(type) - kEntityTypeCount];
}

bool EntityStore::IsAlive(EntityHandle handle) const {
  const Living* body = living(handle);
  return !IsRemoved(handle) && (body == nullptr || body->health > 0);
}

EntityStore::Links& EntityStore::EditLinks(EntityHandle handle) {
  Boxed<Links>& links = At(handle).links;
  if (!links) links = Boxed(Links());
  return *links;
}

EntityHandle EntityStore::Create(DimensionId dimension, EntityDraft draft) {
  if (++last_generation_ == 0) last_generation_ = 1;
  Record record{.generation = last_generation_,
                .dimension = dimension,
                .uuid = *draft.uuid,
                .entity = Boxed(std::move(draft.entity))};
  record.entity->previous_position = draft.position;
  record.entity->previous_rotation = draft.rotation;
  const EntityHandle handle{records_.Add(std::move(record)), last_generation_};
  if (draft.type == EntityTypeNamed("marker")) new_markers_.push_back(handle);
  At(handle).row =
      tables_[dimension].AppendRow(handle, draft.type, draft.position, draft.rotation, draft.shape);
  return handle;
}

EntityHandle EntityStore::Add(DimensionId dimension, EntityDraft draft) {
  const EntityHandle handle = Create(dimension, std::move(draft));
  by_uuid_.emplace(uuid(handle), handle);
  if (player(handle) != nullptr) players_.push_back(handle);
  SetListed(handle, true);
  return handle;
}

void EntityStore::AddPart(EntityHandle whole, const Uuid& uuid, const EntityShape& shape) {
  const EntityHandle part =
      Create(dimension(whole),
             {.type = type(whole), .uuid = uuid, .position = position(whole), .shape = shape});
  EditLinks(part).whole = whole;
  EditLinks(whole).parts.push_back(part);
}

void EntityStore::SetListed(EntityHandle handle, bool listed) {
  const Record& record = At(handle);
  EntityTable& table = TableOf(handle);
  const Row row = record.row;
  table.listed.Set(row, listed);
  table.by_type[static_cast<size_t>(table.types[row])].Set(row, listed);
  table.alive.Set(row, listed && IsAlive(handle));
  table.tagged.Set(row, listed && record.tag_count > 0);
  table.in_team.Set(row, listed && record.team != Symbol::kNone);
  table.owned.Set(row,
                  listed && record.entity && OwnerOf(table.types[row], *record.entity).has_value());
  for (const Symbol symbol : record.symbols) table.by_symbol[symbol].Set(row, listed);
  if (record.team != Symbol::kNone) table.by_symbol[record.team].Set(row, listed);

  const SectionKey section = SectionKey::Of(table.PositionOf(row));
  if (listed) {
    table.sections.Add(section, {row, table.SpotOf(row)});
    if (player(handle) != nullptr) table.players.push_back(handle);
  } else {
    table.sections.Remove(section, row);
    if (player(handle) != nullptr) EraseOne(table.players, handle);
    SetTicking(handle, false);
  }
}

void EntityStore::SetTicking(EntityHandle handle, bool ticking) {
  Record& record = At(handle);
  if (ticking == (record.tick_order != 0) || !IsListed(handle)) return;
  TableOf(handle).ticking.erase(record.tick_order);
  record.tick_order = ticking ? ++last_tick_order_ : 0;
  UpdateTicking(handle);
}

void EntityStore::UpdateTicking(EntityHandle handle) {
  const Record& record = At(handle);
  if (record.tick_order == 0) return;
  if (IsInertType(type(handle)) && passengers(handle).empty()) {
    TableOf(handle).ticking.erase(record.tick_order);
  } else {
    TableOf(handle).ticking.emplace(record.tick_order, handle);
  }
}

void EntityStore::UpdateRoots(EntityHandle handle) {
  for (const EntityHandle rider : WithPassengers(handle)) {
    const EntityHandle below = vehicle(rider);
    EditLinks(rider).root = below ? root(below) : rider;
    EditLinks(rider).riding_depth = below ? riding_depth(below) + 1 : 0;
  }
}

void EntityStore::SetEntity(EntityHandle handle, Entity entity) {
  Unpack(handle) = std::move(entity);
  if (!IsListed(handle)) return;
  TableOf(handle).alive.Set(row(handle), IsAlive(handle));
  TableOf(handle).owned.Set(row(handle), OwnerOf(type(handle), Unpack(handle)).has_value());
}

void EntityStore::SetHidden(EntityHandle handle, bool hidden) {
  if (hidden ? !IsListed(handle) : !IsHidden(handle)) return;
  if (hidden) {
    SetListed(handle, false);
    once_hidden_.push_back(handle);
  }
  At(handle).hidden = hidden;
  if (!hidden) ListLast(handle, dimension(handle), position(handle));
}

void EntityStore::Remove(EntityHandle handle) {
  if (IsRemoved(handle) || whole(handle)) return;
  if (IsListed(handle)) SetListed(handle, false);
  At(handle).hidden = false;
  Dismount(handle);
  Record& record = At(handle);
  while (!passengers(handle).empty()) {
    const EntityHandle passenger = passengers(handle).back();
    record.links->passengers.pop_back();
    EditLinks(passenger).vehicle = {};
    UpdateRoots(passenger);
  }
  by_uuid_.erase(record.uuid);
  if (player(handle) != nullptr) EraseOne(players_, handle);
  record.removed = true;
  removed_.push_back(handle);
  for (const EntityHandle part : parts(handle)) {
    At(part).removed = true;
    removed_.push_back(part);
  }
}

void EntityStore::VacateRow(EntityHandle handle) {
  EntityTable& table = TableOf(handle);
  table.handles[row(handle)] = {};
  ++table.gaps;
}

void EntityStore::Sweep() {
  for (const EntityHandle marker : new_markers_) {
    if (!IsRemoved(marker)) PackIfPlain(marker);
  }
  new_markers_.clear();
  for (const EntityHandle handle : removed_) {
    VacateRow(handle);
    records_.Free(handle.slot);
  }
  removed_.clear();
  once_hidden_.clear();
  for (EntityTable& table : tables_) {
    // Waiting until half are gaps makes the cost a constant for each removal.
    if (table.gaps < 64 || table.gaps * 2 < table.row_count()) continue;
    table.CloseGaps();
    for (Row row = 0; row < table.row_count(); ++row) At(table.handles[row]).row = row;
  }
}

void EntityStore::SetPosition(EntityHandle handle, const Vec3& position) {
  // Its previous position stays what it was.
  Unpack(handle);
  EntityTable& table = TableOf(handle);
  const Record& record = At(handle);
  const BlockPos from = BlockAt(table.PositionOf(record.row));
  const BlockPos to = BlockAt(position);
  table.SetPosition(record.row, position);
  if (from != to && IsListed(handle)) {
    const SectionIndex::Member moved{record.row, table.SpotOf(record.row)};
    if (SectionKey::Of(from) == SectionKey::Of(to)) {
      table.sections.Update(SectionKey::Of(to), moved);
    } else {
      table.sections.Remove(SectionKey::Of(from), record.row);
      table.sections.Add(SectionKey::Of(to), moved);
    }
  }
  for (const EntityHandle part : parts(handle)) table.SetPosition(row(part), position);
}

void EntityStore::SetShape(EntityHandle handle, const EntityShape& shape) {
  EntityTable& table = TableOf(handle);
  table.SetShape(row(handle), shape);
  if (IsListed(handle))
    table.sections.Update(SectionKey::Of(position(handle)),
                          {row(handle), table.SpotOf(row(handle))});
}

void EntityStore::ChangeDimension(EntityHandle handle, DimensionId dimension,
                                  const Vec3& position) {
  if (!IsListed(handle)) return;
  SetListed(handle, false);
  ListLast(handle, dimension, position);
}

void EntityStore::ListLast(EntityHandle handle, DimensionId dimension, const Vec3& position) {
  Unpack(handle);
  const auto move_row = [&](EntityHandle moved) {
    const Row new_row =
        tables_[dimension].AppendRow(moved, type(moved), position, rotation(moved), shape(moved));
    VacateRow(moved);
    At(moved).dimension = dimension;
    At(moved).row = new_row;
  };
  move_row(handle);
  SetListed(handle, true);
  for (const EntityHandle part : parts(handle)) move_row(part);
}

void EntityStore::SetRotation(EntityHandle handle, Rotation rotation) {
  Unpack(handle);
  TableOf(handle).rotations[row(handle)] = rotation;
}

void EntityStore::SetHealth(EntityHandle handle, float health) {
  living(handle)->health = health;
  if (IsListed(handle)) TableOf(handle).alive.Set(row(handle), IsAlive(handle));
}

bool EntityStore::AddTag(EntityHandle handle, Symbol tag) {
  Record& record = At(handle);
  if (record.tag_count >= kMaxTagsPerEntity || std::ranges::count(record.tags(), tag) != 0)
    return false;
  record.symbols.insert(record.symbols.begin() + record.tag_count++, tag);
  if (IsListed(handle)) {
    TableOf(handle).by_symbol[tag].Set(record.row, true);
    TableOf(handle).tagged.Set(record.row, true);
  }
  return true;
}

bool EntityStore::RemoveTag(EntityHandle handle, Symbol tag) {
  Record& record = At(handle);
  if (!EraseOne(record.symbols, tag)) return false;
  --record.tag_count;
  TableOf(handle).by_symbol[tag].Set(record.row, false);
  if (record.tag_count == 0) TableOf(handle).tagged.Set(record.row, false);
  return true;
}

void EntityStore::SetTeam(EntityHandle handle, Symbol team) {
  Record& record = At(handle);
  const Symbol old_team = std::exchange(record.team, team);
  if (!IsListed(handle)) return;
  EntityTable& table = TableOf(handle);
  if (old_team != Symbol::kNone) table.by_symbol[old_team].Set(record.row, false);
  if (team != Symbol::kNone) table.by_symbol[team].Set(record.row, true);
  table.in_team.Set(record.row, team != Symbol::kNone);
}

void EntityStore::SetScored(EntityHandle handle, Symbol objective, bool scored) {
  Record& record = At(handle);
  if (scored) {
    record.symbols.push_back(objective);
  } else {
    EraseOne(record.symbols, objective);
  }
  if (IsListed(handle)) TableOf(handle).by_symbol[objective].Set(record.row, scored);
}

void EntityStore::Mount(EntityHandle passenger, EntityHandle vehicle) {
  Dismount(passenger);
  EditLinks(passenger).vehicle = vehicle;
  auto& seats = EditLinks(vehicle).passengers;
  // A player takes the front seat, unless another player has it.
  const bool goes_first =
      player(passenger) != nullptr && !seats.empty() && player(seats[0]) == nullptr;
  seats.insert(goes_first ? seats.begin() : seats.end(), passenger);
  UpdateRoots(passenger);
  UpdateTicking(vehicle);
}

void EntityStore::SetPassengers(EntityHandle vehicle, std::span<const EntityHandle> passengers) {
  for (const EntityHandle passenger : passengers) Mount(passenger, vehicle);
  EditLinks(vehicle).passengers.assign(passengers.begin(), passengers.end());
}

void EntityStore::PutLastInSection(EntityHandle handle) {
  SectionIndex& sections = TableOf(handle).sections;
  const SectionKey key = SectionKey::Of(position(handle));
  sections.Remove(key, row(handle));
  sections.Add(key, {row(handle), TableOf(handle).SpotOf(row(handle))});
}

void EntityStore::Dismount(EntityHandle passenger) {
  if (const EntityHandle vehicle = this->vehicle(passenger)) {
    EditLinks(passenger).vehicle = {};
    EraseOne(EditLinks(vehicle).passengers, passenger);
    UpdateRoots(passenger);
    UpdateTicking(vehicle);
  }
}

}  // namespace tickscope::world
