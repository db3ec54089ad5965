#include "world_service/commands/entities/summon.h"

#include <algorithm>
#include <optional>

#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/data/typed_nbt.h"
#include "world_service/commands/entities/handlers.h"
#include "world_service/commands/messages/shown_text.h"
#include "world_service/commands/wording.h"
#include "world_service/state/entity_behaviour.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/parts/loose_things.h"

namespace tickscope::world {
namespace {

// Puts the entity and all that ride it at one position. False if a UUID among them is in use.
bool PrepareForSummoning(const EntityStore& entities, const Vec3& position, nbt::Compound& data) {
  data.Set("Pos", nbt::List{position.x, position.y, position.z});
  const auto* ints = data.Get<nbt::IntArray>("UUID");
  const std::optional<Uuid> uuid = ints != nullptr ? Uuid::FromInts(*ints) : std::nullopt;
  if (uuid && entities.IsInUse(*uuid)) return false;
  auto* passengers = data.Get<nbt::List>("Passengers");
  return passengers == nullptr || std::ranges::all_of(*passengers, [&](nbt::Tag& passenger) {
           auto* rider = passenger.As<nbt::Compound>();
           return rider == nullptr || PrepareForSummoning(entities, position, *rider);
         });
}

void SettleWithPassengers(const Rules& rules, nbt::Compound& data) {
  SettleEntityNbt(rules, data, {});
  auto* passengers = data.Get<nbt::List>("Passengers");
  if (passengers == nullptr) return;
  for (nbt::Tag& passenger : *passengers) {
    if (auto* rider = passenger.As<nbt::Compound>()) SettleWithPassengers(rules, *rider);
  }
}

}  // namespace

void FinishReading(Actor entity) {
  ResolveDisplayedText(entity);
  if (const auto* item = entity.Find<ItemEntity>(); item != nullptr && item->stack.empty())
    entity.Discard();
}

Summoner BindSummoner(const Arguments& arguments) {
  const std::string& id = arguments.Text("entity");
  // One that is newer than our tables is kept, and does nothing.
  const EntityTypeInfo* type = IsNewerName("entity_type", id, arguments.world().rules)
                                   ? nullptr
                                   : &InfoOf(Expected(FindEntityType(id), "entity type"));
  const bool has_nbt = arguments.Has("nbt");
  nbt::Compound given = has_nbt
                            ? UnpackCompound(arguments.Get("nbt", Arguments::Argument::kNbt).nbt())
                            : nbt::Compound();
  given.Set("id", WithNamespace(id));
  SettleWithPassengers(arguments.world().rules, given);
  return [type, has_nbt, given, where = arguments.Optional<Coordinates>("pos")](Context& context) {
    const auto refuse = [&context](std::string_view reason) {
      context.Fail("{}", reason);
      return EntityHandle();
    };
    if (type != nullptr && !type->summonable)
      return refuse(fmt::format("Can't summon entity of type {}", type->id));
    const Vec3 position = where ? where->Position(context) : context.source().position;
    if (!IsWithinEntityBounds(position)) return refuse("Invalid position for summon");
    if (type != nullptr && type->barred_on_peaceful &&
        context.world().difficulty == Difficulty::kPeaceful) {
      return refuse("Monsters cannot be summoned in Peaceful difficulty");
    }
    nbt::Compound data = given;
    if (!PrepareForSummoning(context.entities(), position, data)) {
      return refuse("Unable to summon entity due to duplicate UUIDs");
    }
    const absl::StatusOr<EntityHandle> entity =
        EnterWithPassengers(context.level(), data, KeyOrigin::kTyped);
    if (!entity.ok()) return refuse("Unable to summon entity");
    const Actor summoned(context.level().simulation(), *entity);
    if (const auto vary = summoned.behaviour().vary_on_spawn; vary != nullptr && !has_nbt)
      vary(summoned);
    for (const EntityHandle made : context.entities().WithPassengers(*entity))
      FinishReading({context.simulation(), made});
    HideIfUnloaded(context.world(), *entity);
    return *entity;
  };
}

Command BindSummon(const Arguments& arguments) {
  return [summon = BindSummoner(arguments)](Context& context) {
    const EntityHandle entity = summon(context);
    return entity ? context.Succeed(1, "Summoned new {}", Named(context, entity)) : kFailed;
  };
}

}  // namespace tickscope::world
