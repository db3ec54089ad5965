#include "selector_service/syntax/options.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/registry/changed_names.h"
#include "common/registry/entity_types.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"

namespace tickscope::selector {
namespace {

template <auto kRead>
OptionValue Plain(StringReader& reader, size_t /*value_start*/) {
  return std::invoke(kRead, reader);
}

OptionValue ReadWordValue(StringReader& reader, size_t /*value_start*/) {
  return std::string(reader.ReadWord());
}

template <typename Number>
Range<Number> NotNegative(Range<Number> range, std::string_view option, const StringReader& reader,
                          size_t value_start) {
  if (range.min.value_or(0) < 0 || range.max.value_or(0) < 0) {
    reader.FailAt(value_start, fmt::format("argument.entity.options.{}.negative", option),
                  fmt::format("A {} cannot be negative.", option));
  }
  return range;
}

OptionValue ReadDistance(StringReader& reader, size_t value_start) {
  return NotNegative(ReadDoubleRange(reader), "distance", reader, value_start);
}

OptionValue ReadLevel(StringReader& reader, size_t value_start) {
  return NotNegative(ReadIntRange(reader), "level", reader, value_start);
}

OptionValue ReadLimit(StringReader& reader, size_t value_start) {
  const int32_t limit = reader.ReadInt();
  if (limit < 1) {
    reader.FailAt(value_start, "argument.entity.options.limit.toosmall",
                  "The limit must be 1 or more.");
  }
  return limit;
}

int32_t ReadChoice(StringReader& reader, size_t value_start,
                   std::span<const std::string_view> names, std::string_view what,
                   const char* key) {
  const std::string_view word = reader.ReadWord();
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) {
    reader.FailAt(value_start, key,
                  fmt::format("{} is not a {}; the choices are {}.", Quoted(word), what,
                              fmt::join(names, ", ")),
                  NearestName(word, names));
  }
  return static_cast<int32_t>(found - names.begin());
}

OptionValue ReadSort(StringReader& reader, size_t value_start) {
  return ReadChoice(reader, value_start, kSortNames, "sort order",
                    "argument.entity.options.sort.irreversible");
}

OptionValue ReadGameMode(StringReader& reader, size_t value_start) {
  return ReadChoice(reader, value_start, kGameModeNames, "game mode",
                    "argument.entity.options.mode.invalid");
}

OptionValue ReadType(StringReader& reader, size_t value_start) {
  if (!reader.TryConsume('#')) {
    return TypeTest{ReadEntityTypeId(reader, "argument.entity.options.type.invalid", value_start)};
  }
  reader.SkipSpace();
  return TypeTest{ReadId(reader), true};
}

// Reads `{name=value,...}`, in which commas are optional and a repeated name replaces the earlier.
template <typename Map, typename ReadName, typename ReadValue>
Map ReadBraces(StringReader& reader, ReadName read_name, ReadValue read_value) {
  Map entries;
  reader.Expect('{');
  reader.SkipSpace();
  while (!reader.AtEnd() && reader.Peek() != '}') {
    reader.SkipSpace();
    const std::string name(std::invoke(read_name, reader));
    reader.SkipSpace();
    reader.Expect('=');
    reader.SkipSpace();
    entries[name] = std::invoke(read_value, reader);
    reader.SkipSpace();
    reader.TryConsume(',');
  }
  reader.Expect('}');
  return entries;
}

ScoreTests ReadScores(StringReader& reader) {
  return ReadBraces<ScoreTests>(reader, &StringReader::ReadWord, ReadIntRange);
}

AdvancementTests::mapped_type ReadAdvancementTest(StringReader& reader) {
  if (reader.Peek() != '{') return reader.ReadBool();
  return ReadBraces<CriterionTests>(reader, &StringReader::ReadWord, &StringReader::ReadBool);
}

AdvancementTests ReadAdvancements(StringReader& reader) {
  return ReadBraces<AdvancementTests>(reader, ReadId, ReadAdvancementTest);
}

using enum OptionKey;
using enum Repetition;

constexpr std::array<OptionSyntax, 21> kOptions = {{
    {"x", kX, kOnce, Plain<&StringReader::ReadDouble>},
    {"y", kY, kOnce, Plain<&StringReader::ReadDouble>},
    {"z", kZ, kOnce, Plain<&StringReader::ReadDouble>},
    {"dx", kDx, kOnce, Plain<&StringReader::ReadDouble>},
    {"dy", kDy, kOnce, Plain<&StringReader::ReadDouble>},
    {"dz", kDz, kOnce, Plain<&StringReader::ReadDouble>},
    {"distance", kDistance, kOnce, ReadDistance},
    {"level", kLevel, kOnce, ReadLevel},
    {"x_rotation", kXRotation, kOnce, Plain<ReadAngleRange>},
    {"y_rotation", kYRotation, kOnce, Plain<ReadAngleRange>},
    {"limit", kLimit, kOnce, ReadLimit},
    {"sort", kSort, kOnce, ReadSort},
    {"name", kName, kOnePositiveOrNegations, Plain<&StringReader::ReadString>},
    {"gamemode", kGamemode, kOnePositiveOrNegations, ReadGameMode},
    {"team", kTeam, kNegationsThenOnePositive, ReadWordValue},
    {"type", kType, kOnePositiveOrNegations, ReadType},
    {"tag", kTag, kFree, ReadWordValue},
    {"nbt", kNbt, kFree, Plain<nbt::ReadSnbtCompound>},
    {"predicate", kPredicate, kFree, Plain<ReadId>},
    {"scores", kScores, kOnce, Plain<ReadScores>},
    {"advancements", kAdvancements, kOnce, Plain<ReadAdvancements>},
}};

}  // namespace

std::span<const OptionSyntax> AllOptions() { return kOptions; }

std::string ReadEntityTypeId(StringReader& reader, const char* key, size_t blame) {
  const size_t start = reader.position();
  std::string id = ReadId(reader);
  if (FindEntityType(id) || IsNewerName("entity_type", id, RulesOf(reader))) return id;
  // An id stops at a capital, but the user meant the whole word.
  reader.ReadWord();
  const std::string_view typed = reader.Since(start);
  std::string message = typed.empty() ? "Expected an entity type."
                                      : fmt::format("There is no entity type {}.", Quoted(typed));
  if (id == "minecraft:boat" || id == "minecraft:chest_boat") {
    message = fmt::format("There is no entity type {}: each wood has its own.", Quoted(typed));
  }
  const std::string note = NoteOnRenaming("entity_type", id, RulesOf(reader));
  std::string nearest(WithoutDefaultNamespace(NearestName(typed, kEntityTypeNames)));
  // A name that is merely near must not contradict the note.
  if (!note.empty() && note.find(nearest) == std::string::npos) nearest.clear();
  reader.FailAt(blame, key, message + note, nearest);
}

}  // namespace tickscope::selector
