#include "world_service/commands/data/data_holder.h"

#include <utility>

#include "world_service/blocks/machines/container.h"
#include "world_service/blocks/place_block.h"
#include "world_service/commands/blocks/block_arguments.h"
#include "world_service/commands/data/block_nbt.h"
#include "world_service/commands/data/typed_nbt.h"
#include "world_service/commands/entities/summon.h"
#include "world_service/commands/messages/shown_text.h"
#include "world_service/commands/wording.h"
#include "world_service/state/command_data.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {
namespace {

// For one entity or block entity, whose whole NBT is built for each edit.
constexpr int64_t kMaxHolderBytes = int64_t{64} << 20;

void NoteIfEntityMayLack(Context& context, EntityHandle entity, std::string_view key) {
  if (MayLackKey(context.world(), entity, key))
    context.simulation().unmodelled.NotePresent(Unmodelled::Kind::kData, kDefaultEntityKeys);
}

Edited EditCopy(Context& context, const DataPlace& place, DataEdit edit, bool always) {
  const Level level(context.simulation(), place.dimension);
  if (place.entity) CountSerialised(context.simulation());
  nbt::Tag data = place.entity ? EntityNbt(context.world(), place.entity)
                               : CompleteBlockNbt(level, place.pos).value_or(nbt::Compound());
  const nbt::Compound held = place.entity
                                 ? StacksIn(*data.As<nbt::Compound>())
                                 : level.BlockEntityNbt(place.pos).value_or(nbt::Compound());
  nbt::Allowance allowance{kMaxHolderBytes - nbt::Footprint(data)};
  const int changed = edit(data, allowance);
  if (changed == 0 && !always) return {};
  nbt::Compound& edited = *data.As<nbt::Compound>();
  if (!place.entity) {
    if (level.GetBlockEntity(place.pos) == nullptr) return {};
    SettleBlockNbt(context.world().rules, held.GetString("id"), edited, held);
    LoadBlockEntity(level, place.pos, std::move(edited));
    ResolveBlockText(level, place.pos);
    SendChanged(Block::At(level, place.pos));
  } else if (context.entities().player(place.entity) != nullptr) {
    return {.error = "Unable to modify player data"};
  } else {
    NoteIfEntityMayLack(context, place.entity, "");
    SettleEntityNbt(context.world().rules, edited, held);
    ReloadEntity(context.simulation(), place.entity, edited);
    FinishReading({context.simulation(), place.entity});
  }
  return {changed};
}

}  // namespace

std::string DataPlace::Name(const Context& context) const {
  if (storage != nullptr) return *storage;
  return entity ? DisplayName(context.world(), entity)
                : fmt::format("{}, {}, {}", pos.x, pos.y, pos.z);
}

DataHolder::DataHolder(const Arguments& arguments, const std::string& role)
    : block_(arguments.Optional<Coordinates>(role + "Pos")),
      entity_(arguments.OptionalEntities(role)) {
  if (!block_ && !entity_) storage_ = arguments.Text(role + "Storage");
}

std::optional<DataPlace> DataHolder::Locate(Context& context) const {
  if (entity_) {
    const EntityHandle entity = context.RequireOne(*entity_);
    return entity ? std::optional(DataPlace{.entity = entity}) : std::nullopt;
  }
  if (!block_) return DataPlace{.storage = &storage_};
  const std::optional<BlockPos> pos = block_->RequireLoadedBlock(context);
  if (!pos) return std::nullopt;
  if (HasBlockNbt(context.level(), *pos))
    return DataPlace{.dimension = context.source().dimension, .pos = *pos};
  context.Fail("The target block is not a block entity");
  return std::nullopt;
}

nbt::Path BindPath(const Arguments& arguments, std::string_view name) {
  if (!arguments.Has(name)) return {};
  try {
    StringReader reader(arguments.Text(name));
    return nbt::ReadPath(reader);
  } catch (const SyntaxError&) {
    throw MalformedProgram("it has an invalid NBT path");
  }
}

std::vector<std::string> KeysReached(const nbt::Path& path, bool only_counts) {
  std::vector<std::string> keys;
  for (const nbt::PathStep& step : path.steps) {
    if (step.kind != nbt::PathStep::Kind::kRoot) {
      keys.push_back(step.key);
      return keys;
    }
    for (const nbt::Entry& entry : *step.pattern) keys.push_back(entry.key);
  }
  if (!only_counts) keys.clear();
  return keys;
}

const nbt::Tag& ReadData(Context& context, const DataPlace& place,
                         std::span<const std::string> keys, nbt::Tag& scratch) {
  if (place.storage != nullptr) return CommandDataOf(context.world()).storage.Get(*place.storage);
  if (place.entity) CountSerialised(context.simulation());
  nbt::Compound data;
  if (!place.entity) {
    const Level level(context.simulation(), place.dimension);
    data = CompleteBlockNbt(level, place.pos).value_or(nbt::Compound());
    if (keys.empty()) NoteIfKeyMayBeMissing(level, data, "");
    for (const std::string& key : keys) NoteIfKeyMayBeMissing(level, data, key);
  } else if (keys.empty()) {
    data = EntityNbt(context.world(), place.entity);
    NoteIfEntityMayLack(context, place.entity, "");
  } else {
    for (const std::string& key : keys) {
      if (std::optional<nbt::Tag> value = EntityKey(context.world(), place.entity, key))
        data.Set(key, *std::move(value));
      NoteIfEntityMayLack(context, place.entity, key);
    }
  }
  return scratch = std::move(data);
}

DataQuery::DataQuery(const Arguments& arguments, const std::string& role,
                     std::string_view path_name, bool only_counts)
    : holder_(arguments, role),
      path_(BindPath(arguments, path_name)),
      keys_(KeysReached(path_, only_counts)) {}

bool RequireValues(Context& context, const nbt::PathMatches& matches) {
  if (matches.values().empty()) context.Fail("Found no elements matching {}", matches.dead_end());
  return !matches.values().empty();
}

bool RequireOneValue(Context& context, const nbt::PathMatches& matches) {
  if (matches.values().size() > 1) context.Fail("This argument accepts a single NBT value");
  return RequireValues(context, matches) && matches.values().size() == 1;
}

Edited EditData(Context& context, const DataPlace& place, DataEdit edit, bool always) {
  try {
    if (place.storage == nullptr) return EditCopy(context, place, edit, always);
    Edited edited;
    context.world().command_data.Edit().storage.Edit(
        *place.storage, [&](nbt::Tag& data, nbt::Allowance& allowance) {
          edited.changed = edit(data, allowance);
          return edited.changed > 0 || always;
        });
    return edited;
  } catch (const nbt::TooLarge&) {
    const std::string message =
        place.storage != nullptr
            ? fmt::format("The storage {} cannot grow: a world's storages may hold {} MiB in all.",
                          *place.storage, Storages::kMaxBytes >> 20)
            : fmt::format("The NBT of {} cannot grow: an entity or a block may hold {} MiB.",
                          place.Name(context), kMaxHolderBytes >> 20);
    context.simulation().fault.Update(absl::ResourceExhaustedError(message));
    return {.error = message};
  } catch (const nbt::EditError& error) {
    return {.error = error.what()};
  }
}

}  // namespace tickscope::world
