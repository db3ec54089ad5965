#include "world_service/state/entity_nbt.h"

#include <algorithm>
#include <utility>

#include "common/nbt/match.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/state/entity_keys.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/newer_nbt.h"

namespace tickscope::world {
namespace {

// A dragon's part has the dragon's type, and none of its keys.
const TypeFormat& FormatOfEntity(const World& world, EntityHandle entity) {
  return FormatOf(world.entities.whole(entity) ? static_cast<EntityType>(kEntityTypeCount)
                                               : world.entities.type(entity));
}

// A value as the game would save it again: with the type of its default.
Saved InTypeOf(const nbt::Tag& fallback, const nbt::Tag& value) {
  if (fallback.IsNumber() != value.IsNumber()) return std::nullopt;
  return fallback.Visit([&]<typename T>(const T&) -> Saved {
    if constexpr (std::is_arithmetic_v<T>) {
      return NumberOf<T>(value);
    } else {
      return value;
    }
  });
}

nbt::Compound KeysWithNoField(const Rules& rules, const nbt::Compound& nbt, KeyOrigin origin,
                              const EntityDraft& draft) {
  const TypeFormat& format = FormatOf(draft.type);
  const nbt::Compound& earlier = draft.entity.other_keys;
  std::vector<nbt::Entry> others;
  for (const auto& [key, value] : nbt) {
    if (key == "id" || (key == "data" && value == nbt::Tag())) continue;
    const auto place = format.places.find(key);
    if (place == format.places.end()) {
      // What came with a save is kept, even through `data`.
      if (!format.complete || origin != KeyOrigin::kTyped || earlier.Contains(key) ||
          IsNewerKey(rules, draft.type, key))
        others.push_back({key, value});
    } else if (const nbt::Tag* fallback = format.defaults.Find(key)) {
      if (Saved kept = InTypeOf(*fallback, value)) others.push_back({key, *std::move(kept)});
    } else if (place->second < 0) {
      others.push_back({key, value});
    }
  }
  return nbt::Compound(std::move(others));
}

// The game reads the ticks that are left, and keeps the time at which they end.
void ReadOldAnger(const World& world, Entity& entity) {
  const std::optional<nbt::Tag> left = entity.other_keys.Take("AngerTime");
  if (!left || entity.other_keys.Contains("anger_end_time")) return;
  const int32_t ticks = left->AsInt().value_or(0);
  entity.other_keys.Set("anger_end_time", ticks > 0 ? world.game_time + ticks : int64_t{-1});
}

std::optional<nbt::Tag> OurKey(const World& world, EntityHandle entity, std::string_view key) {
  const TypeFormat& format = FormatOfEntity(world, entity);
  if (const auto place = format.places.find(key);
      place != format.places.end() && place->second >= 0)
    return format.keys[place->second].save(world, entity);
  const nbt::Tag* other = world.entities.entity(entity).other_keys.Find(key);
  if (other == nullptr) other = format.defaults.Find(key);
  return other != nullptr ? std::optional(*other) : std::nullopt;
}

nbt::Compound OurNbt(const World& world, EntityHandle entity) {
  const TypeFormat& format = FormatOfEntity(world, entity);
  nbt::Compound nbt = world.entities.entity(entity).other_keys;
  for (const auto& [key, value] : format.defaults) {
    if (!nbt.Contains(key)) nbt.Set(key, value);
  }
  for (const SavedKey& key : format.keys) {
    if (Saved value = key.save(world, entity)) nbt.Set(key.name, *std::move(value));
  }
  return nbt;
}

}  // namespace

void ReadEntityInto(const Rules& rules, const nbt::Compound& given, KeyOrigin origin,
                    EntityDraft& draft) {
  const TypeFormat& format = FormatOf(draft.type);
  const std::optional<nbt::Compound> converted = WithOurStates(rules, given);
  const nbt::Compound& nbt = converted ? *converted : given;
  draft.entity.other_keys = KeysWithNoField(rules, nbt, origin, draft);
  const nbt::Tag absent;
  for (const SavedKey& key : format.keys) {
    const nbt::Tag* value = nbt.Find(key.name);
    if (key.load != nullptr) key.load(value != nullptr ? *value : absent, draft);
  }
  for (const PartFormat* part : format.parts) {
    if (part->finish != nullptr) part->finish(nbt, origin, draft);
  }
  // A block that is only shown needs no data of ours, so a newer one is kept as it is written.
  for (const char* key : {"DisplayState", "block_state"}) {
    if (draft.entity.other_keys.Contains(key) &&
        IsNewerName("block", nbt.GetCompound(key).GetString("Name"), rules)) {
      nbt::Compound shown = nbt.GetCompound(key);
      shown.Set("Name", WithNamespace(shown.GetString("Name")));
      draft.entity.other_keys.Set(key, std::move(shown));
    }
  }
  MeasureEntity(rules, draft);
}

EntityDraft ReadEntity(World& world, EntityType type, const nbt::Compound& nbt, KeyOrigin origin) {
  EntityDraft draft{.type = type,
                    .entity = {.id = ++world.last_entity_id,
                               .random = JavaRandom(world.entity_random.NextLong()),
                               .has_all_keys = origin == KeyOrigin::kThisVersion}};
  for (const auto make : FormatOf(type).makers) make(draft.entity.parts);
  ReadEntityInto(world.rules, nbt, origin, draft);
  if (IsKnownType(type)) ReadOldAnger(world, draft.entity);
  return draft;
}

EntityDraft NewDraft(World& world, EntityType type, const Vec3& position) {
  EntityDraft draft = ReadEntity(world, type, {}, KeyOrigin::kTyped);
  draft.position = position;
  return draft;
}

nbt::Compound EntityNbt(const World& world, EntityHandle entity) {
  nbt::Compound nbt = OurNbt(world, entity);
  for (const std::string_view key : ReshapedKeys(world.rules)) {
    if (Saved value = InFormOfRules(world, entity, key, nbt.Take(key)))
      nbt.Set(key, *std::move(value));
  }
  return nbt;
}

std::optional<nbt::Tag> EntityKey(const World& world, EntityHandle entity, std::string_view key) {
  Saved value = OurKey(world, entity, key);
  if (std::ranges::count(ReshapedKeys(world.rules), key) == 0) return value;
  return InFormOfRules(world, entity, key, std::move(value));
}

nbt::Compound SavedEntity(const World& world, EntityHandle entity) {
  nbt::Compound nbt = OurNbt(world, entity);
  if (world.entities.player(entity) != nullptr) {
    nbt.Erase("SelectedItem");
  } else {
    nbt.Set("id", world.entities.TypeId(world.entities.type(entity)));
  }
  return nbt;
}

bool MayLackKey(const World& world, EntityHandle entity, std::string_view key) {
  const Entity& data = world.entities.entity(entity);
  const TypeFormat& format = FormatOfEntity(world, entity);
  if (data.has_all_keys || key == "id") return false;
  if (IsNewerKey(world.rules, world.entities.type(entity), key))
    return !EntityKey(world, entity, key) && key != "Team";
  if (format.complete) return false;
  return !data.other_keys.Contains(key) && !format.places.contains(key);
}

bool MatchesNbt(const World& world, EntityHandle entity, const nbt::Compound& pattern,
                UnmodelledLog& unmodelled) {
  const nbt::Compound& others = world.entities.entity(entity).other_keys;
  const TypeFormat& format = FormatOfEntity(world, entity);
  bool in_doubt = false;
  for (const auto& [key, wanted] : pattern) {
    const bool keeps_its_form = std::ranges::count(ReshapedKeys(world.rules), key) == 0;
    if (const auto place = format.places.find(key);
        keeps_its_form && place != format.places.end() && place->second >= 0 &&
        !IsNewerKey(world.rules, world.entities.type(entity), key)) {
      const Saved value = format.keys[place->second].save(world, entity);
      if (!value || !nbt::Matches(wanted, *value)) return false;
    } else if (const nbt::Tag* other = others.Find(key); other != nullptr && keeps_its_form) {
      if (!nbt::Matches(wanted, *other)) return false;
    } else if (MayLackKey(world, entity, key)) {
      in_doubt = true;
    } else {
      const std::optional<nbt::Tag> value = EntityKey(world, entity, key);
      if (!value || !nbt::Matches(wanted, *value)) return false;
    }
  }
  if (in_doubt) unmodelled.NotePresent(Unmodelled::Kind::kData, kDefaultEntityKeys);
  return !in_doubt;
}

}  // namespace tickscope::world
