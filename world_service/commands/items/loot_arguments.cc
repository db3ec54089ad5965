#include "world_service/commands/items/loot_arguments.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "common/items/slots.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/commands/parse_refusal.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/entries.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/slot_sources.h"
#include "world_service/state/missing_files.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {
namespace loot_arguments {
namespace {

// What `read` gives points into `data`, which must outlive it.
template <typename Read>
auto ReadInline(const Arguments& arguments, std::string_view name, const LootData& data,
                Read read) {
  const nbt::Tag root = arguments.Nbt(name);
  loot::Reading reading{arguments.world(), arguments.hooks(), data, root};
  try {
    return read(loot::Value(reading, root));
  } catch (const loot::ShapeError& error) {
    throw ParseRefusal("argument.resource_or_id.failed_to_parse",
                       fmt::format("Failed to parse structure: {}", error.what()), "");
  }
}

[[noreturn]] void RefuseMissing(const World& world, std::string_view kind, const std::string& id) {
  std::string line = fmt::format("Can't find element '{}' in registry 'minecraft:{}'", id, kind);
  if (const std::optional<Unmodelled> gap = GapOfMissingFile(world, kind, id))
    throw Refusal(fmt::format("Tickscope lacks the {}", gap->name), gap);
  if (world.packs && world.packs->resources->Of(kind).contains(id))
    line += ", as its file has an error";
  throw ParseRefusal("argument.resource_or_id.no_such_element", line,
                     std::string(WithoutDefaultNamespace(id)));
}

template <typename File, typename Read>
std::shared_ptr<const File> BindFile(const Arguments& arguments, std::string_view name,
                                     std::string_view kind, LootData::Files<File> LootData::* files,
                                     Read read) {
  const std::shared_ptr<const LootData> data = LootDataOf(arguments.world());
  if (arguments.Holds(name, Arguments::Argument::kNbt)) {
    const auto both = std::make_shared<std::pair<std::shared_ptr<const LootData>, File>>(
        data, File{ReadInline(arguments, name, *data, read)});
    return {both, &both->second};
  }
  const File* file = LootData::Find((*data).*files, arguments.Text(name));
  if (file == nullptr) RefuseMissing(arguments.world(), kind, arguments.Text(name));
  return {data, file};
}

}  // namespace
}  // namespace loot_arguments

bool RequireWithinLimit(Context& context, const loot::LootContext& subject) {
  if (subject.IsSpent()) {
    context.Fail(
        "Stopped at Tickscope's limit of {} steps for a loot table, item modifier or predicate",
        loot::LootContext::kMostSteps);
  }
  return !subject.IsSpent();
}

bool ApplyModifier(Context& context, const ItemModifier& modifier, ItemStack& stack) {
  loot::LootContext subject = LootContextOf(context);
  subject.entered.push_back(&modifier);
  loot::Modify(subject, modifier.run, stack);
  return RequireWithinLimit(context, subject);
}

std::shared_ptr<const NamedPredicate> BindPredicate(const Arguments& arguments,
                                                    std::string_view name) {
  return loot_arguments::BindFile(arguments, name, "predicate", &LootData::predicates,
                                  loot::ReadCondition);
}

std::shared_ptr<const ItemModifier> BindItemModifier(const Arguments& arguments,
                                                     std::string_view name) {
  return loot_arguments::BindFile(arguments, name, "item_modifier", &LootData::modifiers,
                                  loot::ReadItemFunction);
}

std::shared_ptr<const LootTable> BindLootTable(const Arguments& arguments, std::string_view name) {
  return loot_arguments::BindFile(arguments, name, "loot_table", &LootData::tables,
                                  loot::ReadLootTable);
}

std::shared_ptr<const NamedProvider<int32_t>> BindIntProvider(const Arguments& arguments,
                                                              std::string_view name) {
  return loot_arguments::BindFile(arguments, name, "context_int_provider", &LootData::int_providers,
                                  loot::ReadInt);
}

std::shared_ptr<const NamedProvider<float>> BindFloatProvider(const Arguments& arguments,
                                                              std::string_view name) {
  return loot_arguments::BindFile(arguments, name, "context_float_provider",
                                  &LootData::float_providers, loot::ReadFloat);
}

std::shared_ptr<const NamedSlotSource> BindSlotSource(const Arguments& arguments,
                                                      std::string_view name) {
  std::vector<int32_t> numbers;
  if (arguments.Holds(name, Arguments::Argument::kInteger)) numbers = {arguments.Integer(name)};
  if (arguments.Holds(name, Arguments::Argument::kText)) numbers = SlotsNamed(arguments.Text(name));
  if (!numbers.empty())
    return std::make_shared<NamedSlotSource>(
        NamedSlotSource{loot::SlotsOfHolder(std::move(numbers))});
  return loot_arguments::BindFile(arguments, name, "slot_source", &LootData::slot_sources,
                                  loot::ReadSlotSource);
}

loot::StackTest BindStackTest(const Arguments& arguments, std::string_view name) {
  const World& world = arguments.world();
  const nbt::Compound parsed = UnpackCompound(arguments.Get(name, Arguments::Argument::kNbt).nbt());
  if (const auto* tag = parsed.Get<std::string>("tag")) {
    const FoundTag found = FindTag(world, "item", *tag);
    if (!found.tag && found.gap)
      throw Refusal(fmt::format("Tickscope lacks the {}", found.gap->name), found.gap);
    if (!found.tag) {
      const std::string note = NoteOnName("tags/item", *tag, world.rules);
      throw ParseRefusal(
          "arguments.item.tag.unknown",
          fmt::format("Unknown item tag '{}'{}{}", *tag, note.empty() ? "" : ".", note),
          std::string(WithoutDefaultNamespace(*tag)));
    }
  }
  return loot_arguments::ReadInline(arguments, name, *LootDataOf(world),
                                    loot::ReadCommandStackTest);
}

}  // namespace tickscope::world
