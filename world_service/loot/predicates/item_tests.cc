#include "world_service/loot/predicates/item_tests.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/items/components.h"
#include "world_service/items/components.h"
#include "world_service/loot/predicates/id_set.h"

namespace tickscope::world::loot {
namespace stack_tests {
namespace {

StackTest IsAmong(IdSet items) {
  return [items = std::move(items)](const ItemStack& stack, UnmodelledLog& unmodelled) {
    return items.HasItem(stack, unmodelled);
  };
}

StackTest HasCount(Value bounds) {
  return [bounds = Bounds::Of(bounds)](const ItemStack& stack, UnmodelledLog& /*unmodelled*/) {
    return bounds.Contains(stack.count);
  };
}

StackTest Equals(const std::string& id, Value value) {
  // One that is newer than our tables is compared as it is written.
  if (!IsItemComponent(id)) {
    return [id, wanted = value.Nbt()](const ItemStack& stack, UnmodelledLog& unmodelled) {
      unmodelled.NotePresent(Unmodelled::Kind::kData, "item component " + id);
      return stack.Component(id) != nullptr && *stack.Component(id) == wanted;
    };
  }
  return [id, wanted = value.Settled([&](nbt::Tag& tag) {
    return SettleComponentUnder(value.rules(), id, tag);
  })](const ItemStack& stack, UnmodelledLog& unmodelled) {
    if (const nbt::Tag* own = stack.Component(id)) return *own == wanted;
    if (const std::optional<nbt::Tag> usual = ComponentOf(stack, id)) return *usual == wanted;
    // Names are compared far too often, and hardly ever with the default, to report each time.
    const auto* text = wanted.As<nbt::Compound>();
    const bool may_be_default =
        id != "minecraft:item_name" || (text != nullptr && text->Contains("translate"));
    if (may_be_default && HasComponent(stack, id).value_or(true))
      unmodelled.NotePresent(Unmodelled::Kind::kData, kDefaultComponents);
    return false;
  };
}

StackTest ReadChoice(Value choice) {
  const std::string id = choice["id"].Id();
  const std::optional<Value> equals = choice.Find("equals");
  const std::optional<Value> matches = choice.Find("matches");
  StackTest test;
  if (id == "minecraft:count") {
    test =
        equals || matches ? HasCount(equals ? *equals : *matches) : AllOf(std::vector<StackTest>());
  } else if (matches) {
    test = ReadComponentPattern(ReadEntry(choice["id"], "data_component_type"), *matches);
  } else {
    test = equals ? Equals(ReadEntry(choice["id"], "data_component_type"), *equals)
                  : HasComponentTest(id);
  }
  if (!choice.BoolOr("negated", false)) return test;
  return [test](const ItemStack& stack, UnmodelledLog& log) { return !test(stack, log); };
}

StackTest ReadTerm(Value term) {
  std::vector<StackTest> choices = term.Each(ReadChoice);
  if (choices.size() == 1) return std::move(choices.front());
  return [choices](const ItemStack& stack, UnmodelledLog& unmodelled) {
    return std::ranges::any_of(choices,
                               [&](const StackTest& choice) { return choice(stack, unmodelled); });
  };
}

void AddComponentTests(Value object, std::vector<StackTest>& tests) {
  if (const std::optional<Value> exact = object.Find("components")) {
    for (const auto& [key, value] : exact->Members())
      tests.push_back(Equals(ReadEntry(*exact, key, "data_component_type"), value));
  }
  if (const std::optional<Value> patterns = object.Find("predicates")) {
    for (const auto& [key, value] : patterns->Members())
      tests.push_back(
          ReadComponentPattern(ReadEntry(*patterns, key, "data_component_type"), value));
  }
}

}  // namespace
}  // namespace stack_tests

StackTest ReadStackTest(Value value) {
  std::vector<StackTest> tests;
  if (const auto items = value.Find("items"))
    tests.push_back(stack_tests::IsAmong({*items, "item"}));
  if (const auto count = value.Find("count")) tests.push_back(stack_tests::HasCount(*count));
  stack_tests::AddComponentTests(value, tests);
  WarnOfOldKeys(value, {"item", "tag", "nbt", "enchantments", "durability", "potion"},
                "items, components or predicates");
  return AllOf(std::move(tests));
}

StackTest ReadComponentTests(Value object) {
  std::vector<StackTest> tests;
  stack_tests::AddComponentTests(object, tests);
  return AllOf(std::move(tests));
}

StackTest ReadCommandStackTest(Value value) {
  std::vector<StackTest> tests = value.EachOf("terms", stack_tests::ReadTerm);
  if (const auto item = value.Find("item"))
    tests.insert(tests.begin(), stack_tests::IsAmong({*item, "item"}));
  if (const auto tag = value.Find("tag"))
    tests.insert(tests.begin(), stack_tests::IsAmong({value.world(), "item", tag->Id()}));
  return AllOf(std::move(tests));
}

}  // namespace tickscope::world::loot
