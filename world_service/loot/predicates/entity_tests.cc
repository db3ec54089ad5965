#include "world_service/loot/predicates/entity_tests.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/items/slots.h"
#include "common/text/id.h"
#include "world_service/items/entity_slots.h"
#include "world_service/loot/predicates/holder_components.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/place_tests.h"
#include "world_service/physics/move.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/parts/animals.h"
#include "world_service/state/parts/mind.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/parts/vehicles.h"
#include "world_service/state/profiler.h"
#include "world_service/state/vitals.h"

namespace tickscope::world::loot {
namespace entity_tests {
namespace {

using Within = const LootContext&;

EntityTest OfType(Value value) {
  return [types = IdSet(value, "entity_type")](Within /*context*/, Actor entity) {
    return types.HasTypeOf(entity);
  };
}

EntityTest AtDistance(Value value) {
  return [test = ReadDistanceTest(value)](Within context, Actor entity) {
    return test(context.origin, entity.position());
  };
}

// A player's is what their client last sent, and a passenger's that of its vehicle.
Vec3 KnownMovement(Actor entity) {
  const auto* player = entity.Find<Player>();
  if (player == nullptr) return entity->motion;
  return entity.vehicle() ? entity.vehicle()->motion : player->last_step;
}

EntityTest Moving(Value value) {
  return [x = Bounds::At(value, "x"), y = Bounds::At(value, "y"), z = Bounds::At(value, "z"),
          speed = Bounds::At(value, "speed"), horizontal = Bounds::At(value, "horizontal_speed"),
          vertical = Bounds::At(value, "vertical_speed"),
          fall = Bounds::At(value, "fall_distance")](Within /*context*/, Actor entity) {
    const Vec3 per_second = KnownMovement(entity) * 20;
    return x.Contains(per_second.x) && y.Contains(per_second.y) && z.Contains(per_second.z) &&
           speed.ContainsSquare(per_second.LengthSquared()) &&
           horizontal.ContainsSquare(per_second.HorizontalSquared()) &&
           vertical.Contains(std::abs(per_second.y)) && fall.Contains(entity->fall_distance);
  };
}

EntityTest Located(Value value) {
  return [test = ReadPlaceTest(value)](Within context, Actor entity) {
    return test(context.level, entity.position());
  };
}

EntityTest SteppingOn(Value value) {
  return [test = ReadPlaceTest(value)](Within context, Actor entity) {
    return entity->on_ground && test(context.level, CentreOf(BlockUnder(entity, 1e-5F).pos));
  };
}

EntityTest MovementAffectedBy(Value value) {
  return [test = ReadPlaceTest(value)](Within context, Actor entity) {
    return test(context.level, CentreOf(FrictionBlock(entity).pos));
  };
}

template <typename Read>
EntityTest FlagIs(Value value, Read read) {
  return [wanted = value.Bool(), read](Within /*context*/, Actor entity) {
    return read(entity) == wanted;
  };
}

// What is not living passes either way.
EntityTest LivingFlagIs(Value value, bool Living::* flag) {
  return [wanted = value.Bool(), flag](Within /*context*/, Actor entity) {
    return !entity.IsLiving() || entity.Get<Living>().*flag == wanted;
  };
}

bool IsAloft(Actor entity) {
  return (entity.IsLiving() && entity.Get<Living>().gliding) ||
         (entity.IsPlayer() && entity.Get<Player>().flying);
}

constexpr Reader<EntityTest> kFlags[] = {
    {"is_on_ground", [](Value it) { return FlagIs(it, [](Actor one) { return one->on_ground; }); }},
    {"is_on_fire", [](Value it) { return FlagIs(it, [](Actor one) { return one.IsBurning(); }); }},
    // It asks for the pose, which follows the key in the player's next tick.
    {"is_sneaking",
     [](Value it) { return FlagIs(it, [](Actor one) { return one->pose == Pose::kCrouching; }); }},
    {"is_sprinting", [](Value it) { return FlagIs(it, [](Actor one) { return one->sprinting; }); }},
    {"is_swimming", [](Value it) { return FlagIs(it, [](Actor one) { return one->swimming; }); }},
    {"is_flying", [](Value it) { return FlagIs(it, IsAloft); }},
    {"is_in_water",
     [](Value it) { return FlagIs(it, [](Actor one) { return one->contact.in_water; }); }},
    {"is_fall_flying", [](Value it) { return LivingFlagIs(it, &Living::gliding); }},
    {"is_baby", [](Value it) { return LivingFlagIs(it, &Living::baby); }},
};

EntityTest Wearing(Value value) {
  std::vector<std::pair<EquipmentSlot, StackTest>> tests;
  for (const EquipmentSlot slot : kEquipmentSlots) {
    if (const auto test = value.Find(SlotName(slot)))
      tests.emplace_back(slot, ReadStackTest(*test));
  }
  return [tests](Within context, Actor entity) {
    return entity.IsLiving() && std::ranges::all_of(tests, [&](const auto& test) {
             return test.second(Equipped(entity, test.first), context.unmodelled());
           });
  };
}

EntityTest Holding(Value value) {
  std::vector<EntityTest> tests;
  for (const auto& [name, item] : value.Members()) {
    tests.emplace_back(
        [slots = ReadSlots(value, name), test = ReadStackTest(item)](Within context, Actor entity) {
          bool found = false;
          for (const int32_t slot : slots) {
            VisitSlot(entity, slot,
                      [&](const ItemStack& stack) { found = test(stack, context.unmodelled()); });
            if (found) break;
          }
          return found;
        });
  }
  return AllOf(std::move(tests));
}

// For a type whose state we do not keep.
EntityTest NotModelled(EntityType type, const char* what) {
  return [type, what](Within context, Actor entity) {
    if (entity.type() == type) context.unmodelled().NotePresent(Unmodelled::Kind::kPredicate, what);
    return false;
  };
}

EntityTest OfRaider(Value value) {
  return [has_raid = value.BoolOr("has_raid", false),
          is_captain = value.BoolOr("is_captain", false)](Within context, Actor entity) {
    static const EntityTypeSet& kRaiders = *FindEntityTypeTag("raiders");
    if (!entity.IsAmong(kRaiders)) return false;
    if (entity->other_keys.Contains("RaidId"))
      context.unmodelled().NotePresent(Unmodelled::Kind::kPhase, "raids");
    return !has_raid &&
           is_captain == (entity->other_keys.GetBool("PatrolLeader") &&
                          Equipped(entity, EquipmentSlot::kHead).id() == "minecraft:white_banner");
  };
}

constexpr Reader<EntityTest> kSpecificKinds[] = {
    {"fishing_hook",
     [](Value it) {
       return it.Find("in_open_water")
                  ? NotModelled(EntityTypeNamed("fishing_bobber"), "in_open_water")
                  : AllOf(std::vector<EntityTest>());
     }},
    {"lightning",
     [](Value /*it*/) {
       return NotModelled(EntityTypeNamed("lightning_bolt"), "what lightning has struck");
     }},
    {"player", ReadPlayerTest},
    {"raider", OfRaider},
    {"sheep",
     [](Value it) -> EntityTest {
       return [sheared = it.Maybe("sheared", &Value::Bool)](Within /*context*/, Actor entity) {
         const auto* sheep = entity.Find<Sheep>();
         return sheep != nullptr && sheared.value_or(sheep->sheared) == sheep->sheared;
       };
     }},
    {"slime",
     [](Value it) -> EntityTest {
       return [size = Bounds::At(it, "size")](Within /*context*/, Actor entity) {
         return IsCubeMob(entity.type()) && size.Contains(CubeSize(entity->other_keys));
       };
     }},
};

EntityTest Riding(Value value) {
  return [test = ReadEntityTest(value)](Within context, Actor entity) {
    return test(context, entity.vehicle());
  };
}

EntityTest Carrying(Value value) {
  return [test = ReadEntityTest(value)](Within context, Actor entity) {
    return std::ranges::any_of(entity.passengers(),
                               [&](EntityHandle one) { return test(context, entity.Other(one)); });
  };
}

EntityTest Targeting(Value value) {
  return [test = ReadEntityTest(value)](Within context, Actor entity) {
    const auto* mind = entity.Find<Mind>();
    return mind != nullptr && test(context, entity.Other(mind->target));
  };
}

EntityTest Periodically(Value value) {
  return [period = value.Int(1)](Within context, Actor entity) {
    // These are left out of the tick, so their age stands still.
    if (period > 1 && IsInertType(entity.type()))
      context.unmodelled().NotePresent(Unmodelled::Kind::kPredicate,
                                       "periodic_tick of markers and displays");
    return entity->age % period == 0;
  };
}

EntityTest OnTeam(Value value) {
  return [team = value.world().symbols.Intern(SymbolKind::kTeam, value.String())](Within context,
                                                                                  Actor entity) {
    return TeamOf(context.world(), entity.handle()) == team;
  };
}

EntityTest WithNbt(Value value) {
  return [pattern = value.Compound()](Within context, Actor entity) {
    CountSerialised(entity.simulation());
    return MatchesNbt(context.world(), entity.handle(), pattern, context.unmodelled());
  };
}

EntityTest Tagged(Value value) {
  const auto tags = [value](std::string_view key) {
    return value.EachOf(key, [](Value name) {
      return name.world().symbols.Intern(SymbolKind::kTag, name.String());
    });
  };
  return [any = tags("any_of"), needs_any = value.Find("any_of").has_value(), all = tags("all_of"),
          none = tags("none_of")](Within /*context*/, Actor entity) {
    const auto has = [own = entity.store().tags(entity.handle())](Symbol tag) {
      return std::ranges::count(own, tag) > 0;
    };
    return (!needs_any || std::ranges::any_of(any, has)) && std::ranges::all_of(all, has) &&
           std::ranges::none_of(none, has);
  };
}

// Those that all rules have.
constexpr Reader<EntityTest> kFields[] = {
    {"distance", AtDistance},
    {"movement", Moving},
    {"location", Located},
    {"stepping_on", SteppingOn},
    {"movement_affected_by", MovementAffectedBy},
    {"effects", ReadEffectsTest},
    {"flags", [](Value it) { return ReadFields(it, kFlags); }},
    {"equipment", Wearing},
    {"vehicle", Riding},
    {"passenger", Carrying},
    {"targeted_entity", Targeting},
    {"periodic_tick", Periodically},
    {"team", OnTeam},
    {"slots", Holding},
    {"nbt", WithNbt},
};

std::string IdOfSpecific(std::string_view kind) {
  return fmt::format("type_specific/{}", kind == "slime" ? "cube_mob" : kind);
}

// The keys that are not among kFields, where keys are plain words.
std::vector<EntityTest> ReadOlderKeys(Value value) {
  for (const auto& [key, member] : value.Members()) {
    const std::string_view name = WithoutDefaultNamespace(key);
    const bool is_specific = name.starts_with("type_specific/");
    if (name == key && name != "entity_type" && name != "entity_tags" && !is_specific) continue;
    WarnOfNewerKey(value, key, &Rules::entity_predicate_ids,
                   name == "entity_type"   ? "type"
                   : name == "entity_tags" ? "nbt"
                   : is_specific           ? "type_specific"
                                           : name);
  }
  std::vector<EntityTest> tests;
  if (const auto type = value.Find("type")) tests.push_back(OfType(*type));
  if (const auto specific = value.Find("type_specific"))
    tests.push_back(ReadKind<EntityTest>(*specific, "type", kSpecificKinds));
  return tests;
}

// The same where they are ids, and an unknown one is an error.
std::vector<EntityTest> ReadNewerKeys(Value value) {
  const std::string_view since = RulesThatChanged(&Rules::entity_predicate_ids).name;
  std::vector<std::string> known = {"components", "entity_tags", "entity_type", "predicates"};
  for (const auto& field : kFields) known.emplace_back(field.name);
  for (const auto& kind : kSpecificKinds) known.push_back(IdOfSpecific(kind.name));
  for (const auto& [key, member] : value.Members()) {
    if (key == "type") member.Fail(fmt::format(R"(since {} "type" is "entity_type")", since));
    if (key == "type_specific")
      member.Fail(fmt::format(
          R"(since {} its type is part of the key, as in "type_specific/player")", since));
    if (WithoutDefaultNamespace(key) == "type_specific/slime")
      member.Fail(fmt::format(R"(since {} it is "{}")", since, IdOfSpecific("slime")));
    if (std::ranges::count(known, WithoutDefaultNamespace(key)) == 0)
      member.FailUnknown("key", key, std::vector<std::string_view>(known.begin(), known.end()));
  }
  std::vector<EntityTest> tests;
  if (const auto type = value.Find("entity_type")) tests.push_back(OfType(*type));
  if (const auto tags = value.Find("entity_tags")) tests.push_back(Tagged(*tags));
  for (const auto& kind : kSpecificKinds) {
    if (const auto specific = value.Find(IdOfSpecific(kind.name)))
      tests.push_back(kind.read(*specific));
  }
  return tests;
}

DamageTest WithDamageTag(Value value) {
  return [types = IdSet(FindTag(value.world(), "damage_type", value["id"].Id())),
          expected = value["expected"].Bool()](Within context, const DamageSource& source) {
    return types.Contains(source.info().id, context.unmodelled()) == expected;
  };
}

DamageTest By(Value value, Actor DamageSource::* role) {
  return [test = ReadEntityTest(value), role](Within context, const DamageSource& source) {
    return test(context, source.*role);
  };
}

constexpr Reader<DamageTest> kDamageFields[] = {
    {"tags", [](Value it) { return AllOf(it.Each(WithDamageTag)); }},
    {"direct_entity", [](Value it) { return By(it, &DamageSource::direct); }},
    {"source_entity", [](Value it) { return By(it, &DamageSource::cause); }},
    {"is_direct",
     [](Value it) -> DamageTest {
       return [wanted = it.Bool()](Within /*context*/, const DamageSource& source) {
         return (source.direct == source.cause) == wanted;
       };
     }},
};

}  // namespace
}  // namespace entity_tests

EntityTest ReadEntityTest(Value value) {
  WarnOfOldKeys(value, {"player", "fishing_hook", "lightning_bolt"}, "type_specific");
  const bool has_ids = value.rules().entity_predicate_ids;
  if (has_ids) value = value.WithIdsAsKeys();
  std::vector<EntityTest> tests =
      has_ids ? entity_tests::ReadNewerKeys(value) : entity_tests::ReadOlderKeys(value);
  tests.push_back(ReadFields(value, entity_tests::kFields));
  std::vector<std::string> named = ComponentsNamedIn(value);
  return [test = AllOf(std::move(tests)), components = ReadComponentTests(value),
          named = std::move(named)](const LootContext& context, Actor entity) {
    return entity && test(context, entity) &&
           (named.empty() || components(ComponentsOf(entity, named), context.unmodelled()));
  };
}

EntityTest ReadEffectsTest(Value value) {
  std::vector<EntityTest> tests;
  tests.emplace_back(
      [](const LootContext& /*context*/, Actor entity) { return entity.IsLiving(); });
  for (const auto& [id, wanted] : value.Members()) {
    tests.emplace_back([effect = *FindEffect(ReadEntry(value, id, "mob_effect")),
                        amplifier = Bounds::At(wanted, "amplifier"),
                        duration = Bounds::At(wanted, "duration"),
                        ambient = wanted.Maybe("ambient", &Value::Bool),
                        visible = wanted.Maybe("visible", &Value::Bool)](
                           const LootContext& /*context*/, Actor entity) {
      const std::vector<ActiveEffect>& effects = entity.Get<Living>().effects;
      const auto active = std::ranges::find(effects, effect, &ActiveEffect::effect);
      if (active == effects.end()) return false;
      const EffectDose& dose = active->dose;
      return amplifier.Contains(dose.amplifier) && duration.Contains(dose.duration) &&
             ambient != !dose.ambient && visible != !dose.show_particles;
    });
  }
  return AllOf(std::move(tests));
}

DamageTest ReadDamageSourceTest(Value value) {
  return ReadFields(value, entity_tests::kDamageFields);
}

std::vector<int32_t> ReadSlots(Value blamed, std::string_view name) {
  std::vector<int32_t> slots = SlotsNamed(name, blamed.rules());
  if (slots.empty()) {
    blamed.FailIfOfOtherRules("slot", "slot", name);
    const std::vector<std::string>& names = SlotNames(blamed.rules());
    blamed.FailUnknown("slot", name, std::vector<std::string_view>(names.begin(), names.end()));
  }
  return slots;
}

}  // namespace tickscope::world::loot
