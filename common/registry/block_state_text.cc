#include "common/registry/block_state_text.h"

#include <algorithm>
#include <ranges>

#include <absl/functional/function_ref.h>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include "common/registry/block_property.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/string_reader.h"
#include "common/text/unicode.h"

namespace tickscope {
namespace {

// Is given a name or a value, and the position at which it began.
using PropertyPartHandler = absl::FunctionRef<void(const std::string&, size_t)>;

// A name is checked before its value is read, which decides the error when both are wrong.
void ReadPropertyList(StringReader& reader, bool blame_name_for_no_value,
                      PropertyPartHandler on_name, PropertyPartHandler on_value) {
  if (!reader.TryConsume('[')) return;
  std::vector<std::string> names;
  reader.SkipSpace();
  while (!reader.AtEnd() && reader.Peek() != ']') {
    reader.SkipSpace();
    const size_t name_start = reader.position();
    const std::string name = reader.ReadString();
    on_name(name, name_start);
    if (std::ranges::count(names, name) != 0) {
      reader.FailAt(name_start, "argument.block.property.duplicate",
                    fmt::format("The property {} is given twice.", Quoted(name)));
    }
    names.push_back(name);
    reader.SkipSpace();
    if (!reader.TryConsume('=')) {
      reader.FailAt(blame_name_for_no_value ? name_start : reader.position(),
                    "argument.block.property.novalue",
                    fmt::format("The property {} needs '=' and a value.", Quoted(name)));
    }
    reader.SkipSpace();
    const size_t value_start = reader.position();
    on_value(reader.ReadString(), value_start);
    reader.SkipSpace();
    if (!reader.TryConsume(',')) break;
  }
  if (!reader.TryConsume(']')) {
    reader.Fail("argument.block.property.unclosed", "The block's properties need a closing ']'.");
  }
}

BlockId ReadBlockId(StringReader& reader) {
  if (reader.Peek() == '#') {
    reader.Fail("argument.block.tag.disallowed", "One block is needed here, not a tag.");
  }
  const size_t start = reader.position();
  const std::string id = ReadId(reader);
  const std::optional<BlockId> block = FindBlock(id);
  if (!block) {
    const std::string note = NoteOnRenaming("block", id, RulesOf(reader));
    reader.FailAt(start, "argument.block.id.invalid",
                  fmt::format("There is no block {}.{}", Quoted(id), note),
                  note.empty() ? NearestName(id, BlockNames()) : "");
  }
  return *block;
}

// The game reads an integer property as a number, so "+2" and "02" are 2.
std::optional<int> IndexOfTyped(const BlockProperty& property, const std::string& value) {
  int number = 0;
  const bool numeric =
      std::ranges::all_of(value, IsWordCharacter) && absl::SimpleAtoi(value, &number);
  return property.IndexOf(numeric ? std::to_string(number) : value);
}

}  // namespace

std::string FormatBlockState(BlockState state) {
  std::string text(BlockName(BlockOf(state)));
  char separator = '[';
  for (const BlockProperty& property : PropertiesOf(BlockOf(state))) {
    text.append(1, separator).append(property.name()).append("=").append(property.Value(state));
    separator = ',';
  }
  if (separator == ',') text += ']';
  return text;
}

bool ParsedBlockState::Matches(BlockState other) const {
  if (BlockOf(other) != BlockOf(state)) return false;
  const auto properties = PropertiesOf(BlockOf(state));
  for (size_t i = 0; i < properties.size(); ++i) {
    if (((written >> i) & 1U) != 0 && properties[i].Index(state) != properties[i].Index(other)) {
      return false;
    }
  }
  return true;
}

ParsedBlockState ReadBlockState(StringReader& reader) {
  const BlockId block = ReadBlockId(reader);
  const auto properties = PropertiesOf(block);
  ParsedBlockState parsed{.state = DefaultStateUnder(block, RulesOf(reader))};
  auto property = properties.end();
  const auto on_name = [&](const std::string& name, size_t start) {
    property = std::ranges::find(properties, name, &BlockProperty::name);
    if (property != properties.end()) return;
    reader.FailAt(start, "argument.block.property.unknown",
                  fmt::format("{} has no property {}.", BlockName(block), Quoted(name)),
                  NearestName(name, properties | std::views::transform(&BlockProperty::name)));
  };
  const auto on_value = [&](const std::string& value, size_t start) {
    const std::optional<int> index = IndexOfTyped(*property, value);
    if (!index) {
      reader.FailAt(
          start, "argument.block.property.invalid",
          fmt::format("The {} of {} cannot be {}; it is one of {}.", property->name(),
                      BlockName(block), Quoted(value), fmt::join(property->values(), ", ")),
          NearestName(value, property->values()));
    }
    parsed.state = property->With(parsed.state, *index);
    parsed.written |= 1U << (property - properties.begin());
  };
  ReadPropertyList(reader, /*blame_name_for_no_value=*/false, on_name, on_value);
  return parsed;
}

ParsedBlockState ParseBlockState(std::string_view text, const Rules& rules) {
  StringReader reader(text, &rules);
  const ParsedBlockState parsed = ReadBlockState(reader);
  if (!reader.AtEnd()) {
    reader.Fail("command.expected.separator",
                fmt::format("The block state ends before {}.", Quoted(reader.Rest())));
  }
  return parsed;
}

std::vector<std::pair<std::string, std::string>> ReadUncheckedProperties(StringReader& reader) {
  std::vector<std::pair<std::string, std::string>> properties;
  ReadPropertyList(
      reader, /*blame_name_for_no_value=*/true,
      [&](const std::string& name, size_t) { properties.emplace_back(name, ""); },
      [&](const std::string& value, size_t) { properties.back().second = value; });
  return properties;
}

}  // namespace tickscope
