#include <algorithm>
#include <utility>

#include "common/nbt/snbt.h"
#include "common/text/id.h"
#include "selector_service/commands/arguments.h"

namespace tickscope::selector::argument {
namespace {

bool TryConsumeSpaced(StringReader& reader, char symbol) {
  reader.SkipSpace();
  if (!reader.TryConsume(symbol)) return false;
  reader.SkipSpace();
  return true;
}

// `name`, `name=value` or `name~pattern`, perhaps after a `!`.
nbt::Compound ReadComponentTest(StringReader& reader) {
  const bool negated = TryConsumeSpaced(reader, '!');
  const size_t start = reader.position();
  const std::string id = ReadId(reader);
  const std::string_view name = WithoutDefaultNamespace(id);
  const bool matches = TryConsumeSpaced(reader, '~');
  // The one predicate that is named after no component.
  if (name != "count") RequireComponent(reader, start, name, matches ? "predicate" : "component");
  nbt::Compound test = {{"id", id}, {"negated", negated}};
  if (!matches && !TryConsumeSpaced(reader, '=')) return test;
  const size_t value_start = reader.position();
  nbt::Tag value = nbt::ReadSnbt(reader);
  if (name != "count" && (!matches || name == "custom_data"))
    SettleWrittenComponent(reader, value_start, name, value);
  test.Set(matches ? "matches" : "equals", std::move(value));
  return test;
}

nbt::List ReadComponentTerms(StringReader& reader) {
  nbt::List terms;
  reader.SkipSpace();
  if (reader.TryConsume(']')) return terms;
  do {
    nbt::List choices;
    do {
      choices.emplace_back(ReadComponentTest(reader));
    } while (TryConsumeSpaced(reader, '|'));
    terms.emplace_back(std::move(choices));
  } while (TryConsumeSpaced(reader, ','));
  reader.Expect(']');
  return terms;
}

}  // namespace

void ItemPredicate(StringReader& reader, Argument& argument) {
  nbt::Compound parsed;
  if (reader.TryConsume('#')) {
    parsed.Set("tag", ReadId(reader));
  } else if (!reader.TryConsume('*')) {
    parsed.Set("item", ReadItemId(reader));
  }
  const size_t end = reader.position();
  reader.SkipSpace();
  if (reader.TryConsume('[')) {
    parsed.Set("terms", ReadComponentTerms(reader));
  } else {
    reader.set_position(end);
  }
  if (reader.Peek() == '{') {
    reader.Fail(
        "command.expected.separator",
        "Since 1.20.5 an item test takes components and no NBT: write [custom_data~{...}].");
  }
  argument.set_nbt(PackNbt(std::move(parsed), reader));
}

}  // namespace tickscope::selector::argument
