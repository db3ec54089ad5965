#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/items/components.h"
#include "common/items/default_components.h"
#include "common/nbt/snbt.h"
#include "common/registry/attributes.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/commands/arguments.h"

namespace tickscope::selector::argument {

std::string ReadItemId(StringReader& reader) {
  const size_t start = reader.position();
  std::string id = ReadId(reader);
  if (FindItem(id) || IsNewerName("item", id, RulesOf(reader))) return id;
  reader.ReadWord();
  const std::string_view typed = reader.Since(start);
  const std::string note = NoteOnRenaming("item", typed, RulesOf(reader));
  reader.FailAt(
      start, "argument.item.id.invalid", fmt::format("There is no item {}.{}", Quoted(typed), note),
      note.empty() ? std::string(WithoutDefaultNamespace(NearestName(typed, ItemNames()))) : "");
}

void RequireComponent(const StringReader& reader, size_t start, std::string_view name,
                      std::string_view role) {
  constexpr std::string_view kKind = "data_component_type";
  const Rules& rules = RulesOf(reader);
  if (IsItemComponent(name) ? !IsRemovedName(kKind, name, rules) : IsNewerName(kKind, name, rules))
    return;
  const std::string note = NoteOnRenaming(kKind, name, rules);
  reader.FailAt(start, fmt::format("arguments.item.{}.unknown", role),
                fmt::format("There is no item {} {}.{}", role, Quoted(name), note),
                note.empty() ? NearestName(name, ItemComponentNames()) : "");
}

void SettleWrittenComponent(const StringReader& reader, size_t start, std::string_view name,
                            nbt::Tag& value) {
  if (const auto fault = SettleComponentUnder(RulesOf(reader), name, value)) {
    reader.FailAt(start, "arguments.item.component.malformed",
                  fmt::format("The component {} is malformed: {}.", name, *fault));
  }
}

namespace {

// The value has been settled.
bool ModifiesNewerAttribute(std::string_view name, const nbt::Tag& value) {
  return name == "attribute_modifiers" &&
         std::ranges::any_of(*value.As<nbt::List>(), [](const nbt::Tag& modifier) {
           return !FindAttribute(modifier.As<nbt::Compound>()->GetString("type"));
         });
}

// Reads `[name=value,!name]` into the `components` of a saved stack.
class ComponentListReader {
 public:
  ComponentListReader(StringReader& reader, ItemId item, internal::v1::Item& result)
      : reader_(reader), item_(item), result_(result) {}

  nbt::Compound Read() && {
    while (!reader_.AtEnd() && reader_.Peek() != ']') {
      ReadEntry();
      reader_.SkipSpace();
      if (!reader_.TryConsume(',')) break;
      reader_.SkipSpace();
      if (reader_.AtEnd()) FailForName();
    }
    reader_.Expect(']');
    if (Effective("minecraft:max_damage") > 0 && Effective("minecraft:max_stack_size") > 1) {
      reader_.Fail("arguments.item.malformed",
                   "An item that has max_damage needs max_stack_size=1.");
    }
    return std::move(patch_);
  }

 private:
  [[noreturn]] void FailForName() const {
    reader_.Fail("arguments.item.component.expected", "Expected the name of an item component.");
  }

  int32_t Effective(const std::string& id) const {
    const int32_t usual = DefaultComponent(item_, id).value_or(0).AsInt().value_or(0);
    return patch_.Contains("!" + id) ? 0 : patch_.GetInt(id, usual);
  }

  std::string ReadName() {
    reader_.SkipSpace();
    if (reader_.AtEnd()) FailForName();
    const size_t start = reader_.position();
    std::string name(WithoutDefaultNamespace(ReadId(reader_)));
    RequireComponent(reader_, start, name, "component");
    if (!seen_.insert(name).second) {
      reader_.FailAt(start, "arguments.item.component.repeated",
                     fmt::format("The component {} has been given already.", name));
    }
    return name;
  }

  void ReadEntry() {
    reader_.SkipSpace();
    const bool removed = reader_.TryConsume('!');
    const std::string name = ReadName();
    const std::string id = WithNamespace(name);
    if (removed) {
      // The game records a removal only if the item has that component by default.
      const std::optional<bool> had =
          IsItemComponent(name) ? HasByDefault(item_, id) : std::nullopt;
      if (had.value_or(true)) patch_.Set("!" + id, nbt::Compound());
      if (!had) result_.add_unchecked(id);
      return;
    }
    reader_.SkipSpace();
    reader_.Expect('=');
    reader_.SkipSpace();
    const size_t start = reader_.position();
    nbt::Tag value = nbt::ReadSnbt(reader_);
    SettleWrittenComponent(reader_, start, name, value);
    if (!IsItemComponent(name) || !IsComponentChecked(name) || ModifiesNewerAttribute(name, value))
      result_.add_unchecked(id);
    if (DefaultComponent(item_, id) != value) patch_.Set(id, std::move(value));
  }

  StringReader& reader_;
  ItemId item_;
  internal::v1::Item& result_;
  nbt::Compound patch_;
  std::set<std::string> seen_;
};

}  // namespace

void Item(StringReader& reader, Argument& argument) {
  internal::v1::Item& result = *argument.mutable_item();
  result.set_id(ReadItemId(reader));
  // The defaults of one of a later version are not known.
  const ItemId item = FindItem(result.id()).value_or(kAirItem);
  nbt::Compound components;
  if (reader.TryConsume('[')) components = ComponentListReader(reader, item, result).Read();
  if (reader.Peek() == '{') {
    reader.Fail("command.expected.separator",
                "Since 1.20.5 an item takes components and no NBT: write [custom_data={...}].");
  }
  result.set_components(PackNbt(std::move(components), reader));
}

}  // namespace tickscope::selector::argument
