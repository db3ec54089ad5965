// The functions that edit a list within a component.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "world_service/items/components.h"
#include "world_service/loot/tables/component_edits.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/texts.h"

namespace tickscope::world::loot {
namespace lists {
namespace {

// The members `mode`, `offset` and `size`.
class ListEdit {
 public:
  explicit ListEdit(Value value, size_t most = SIZE_MAX)
      : mode_(static_cast<Mode>(value["mode"].OneOf(kModeNames))),
        offset_(value.IntOr("offset", 0, 0)),
        size_(value.Maybe("size", [](Value size) -> size_t { return size.Int(0); })),
        most_(most) {}

  // An offset past the end, or a result that is too long, changes nothing.
  nbt::List Apply(nbt::List old, nbt::List added) const {
    if (mode_ == Mode::kReplaceAll) return added;
    const size_t start = mode_ == Mode::kAppend ? old.size() : offset_;
    if (start > old.size()) return old;
    const size_t replaced = mode_ == Mode::kReplaceSection
                                ? std::min(size_.value_or(added.size()), old.size() - start)
                                : 0;
    if (old.size() - replaced + added.size() > most_) return old;
    const auto first = old.begin() + static_cast<ptrdiff_t>(start);
    old.insert(old.erase(first, first + static_cast<ptrdiff_t>(replaced)), added.begin(),
               added.end());
    return old;
  }
  void ApplyAt(nbt::Compound& component, std::string_view key, nbt::List added) const {
    component.Set(key, Apply(component.GetList(key), std::move(added)));
  }

 private:
  enum class Mode : uint8_t { kAppend, kInsert, kReplaceAll, kReplaceSection };
  static constexpr auto kModeNames =
      std::to_array<std::string_view>({"append", "insert", "replace_all", "replace_section"});

  Mode mode_;
  size_t offset_;
  std::optional<size_t> size_;
  size_t most_;
};

// A list that is the field `key` of that component, in its saved form.
nbt::List ReadField(Value list, std::string_view id, std::string_view key,
                    nbt::Compound rest = {}) {
  rest.Set(key, list.Nbt());
  return SettledComponent(list, id, std::move(rest)).As<nbt::Compound>()->GetList(key);
}

ItemFunction SetLore(Value value) {
  constexpr size_t kMostLines = 256;
  nbt::List lines = value["lore"].Each(ReadText);
  if (lines.size() > kMostLines) value["lore"].Fail("it may have at most 256 lines");
  return [lines = std::move(lines), edit = ListEdit(value, kMostLines), sender = TextSender(value)](
             LootContext& context, ItemStack& stack) {
    nbt::List resolved = lines;
    for (nbt::Tag& line : resolved) line = sender.Resolve(context, line);
    PutComponent(stack, "minecraft:lore",
                 edit.Apply(ListComponent(stack, "minecraft:lore"), std::move(resolved)));
  };
}

ItemFunction SetBannerPattern(Value value) {
  static constexpr std::string_view kId = "minecraft:banner_patterns";
  const Value patterns = value["patterns"];
  return [layers = *SettledComponent(patterns, kId, patterns.Nbt()).As<nbt::List>(),
          appends = value["append"].Bool()](LootContext& /*context*/, ItemStack& stack) {
    nbt::List all = appends ? ListComponent(stack, kId) : nbt::List();
    all.insert(all.end(), layers.begin(), layers.end());
    PutComponent(stack, kId, std::move(all));
  };
}

ItemFunction SetFireworks(Value value) {
  static constexpr std::string_view kId = "minecraft:fireworks";
  return [duration = value.Maybe("flight_duration", [](Value it) { return it.Int(0, 255); }),
          explosions = value.Maybe("explosions", [](Value it) {
            return std::pair(ListEdit(it, 256), ReadField(it["values"], kId, "explosions"));
          })](LootContext& /*context*/, ItemStack& stack) {
    nbt::Compound rocket = CompoundComponent(stack, kId);
    if (duration) rocket.Set("flight_duration", *duration);
    if (explosions) explosions->first.ApplyAt(rocket, "explosions", explosions->second);
    PutComponent(stack, kId, std::move(rocket));
  };
}

ItemFunction SetWritableBookPages(Value value) {
  static constexpr std::string_view kId = "minecraft:writable_book_content";
  return [pages = ReadField(value["pages"], kId, "pages"), edit = ListEdit(value, 100)](
             LootContext& /*context*/, ItemStack& stack) {
    nbt::Compound book = CompoundComponent(stack, kId);
    edit.ApplyAt(book, "pages", pages);
    PutComponent(stack, kId, std::move(book));
  };
}

ItemFunction SetWrittenBookPages(Value value) {
  static constexpr std::string_view kId = "minecraft:written_book_content";
  return [pages = ReadField(value["pages"], kId, "pages", BlankBook()), edit = ListEdit(value)](
             LootContext& /*context*/, ItemStack& stack) {
    nbt::Compound book = ComponentOf(stack, kId) ? CompoundComponent(stack, kId) : BlankBook();
    edit.ApplyAt(book, "pages", pages);
    book.Erase("resolved");
    PutComponent(stack, kId, std::move(book));
  };
}

using Element = std::function<nbt::Tag(LootContext&)>;

Element Fixed(nbt::Tag element) {
  return [element = std::move(element)](LootContext& /*context*/) { return element; };
}

constexpr Reader<Element> kModelDataLists[] = {
    {"floats", [](Value it) -> Element { return ReadFloat(it); }},
    {"flags", [](Value it) { return Fixed(it.Bool()); }},
    {"strings", [](Value it) { return Fixed(it.String()); }},
    {"colors",
     [](Value it) {
       return it.IsList() ? Fixed(it.Settled(forms::Colour)) : Element(ReadInt(it));
     }},
};

ItemFunction SetCustomModelData(Value value) {
  struct Change {
    std::string_view key;
    ListEdit edit;
    std::vector<Element> elements;
  };
  WarnOfOldKeys(value, {"value"}, "floats");
  std::vector<Change> changes;
  for (const auto& [key, read] : kModelDataLists) {
    if (const std::optional<Value> list = value.Find(key))
      changes.push_back({key, ListEdit(*list), (*list)["values"].Each(read)});
  }
  return [changes = std::move(changes)](LootContext& context, ItemStack& stack) {
    nbt::Compound data = CompoundComponent(stack, "minecraft:custom_model_data");
    for (const Change& change : changes) {
      nbt::List added;
      for (const Element& element : change.elements) added.push_back(element(context));
      change.edit.ApplyAt(data, change.key, std::move(added));
    }
    PutComponent(stack, "minecraft:custom_model_data", std::move(data));
  };
}

constexpr Reader<ItemFunction> kKinds[] = {
    {"set_banner_pattern", SetBannerPattern},
    {"set_custom_model_data", SetCustomModelData},
    {"set_fireworks", SetFireworks},
    {"set_lore", SetLore},
    {"set_writable_book_pages", SetWritableBookPages},
    {"set_written_book_pages", SetWrittenBookPages},
};

}  // namespace
}  // namespace lists

FunctionKinds ListFunctions() { return lists::kKinds; }

}  // namespace tickscope::world::loot
