#include <cmath>

#include <fmt/format.h>

#include "common/java/numbers.h"
#include "common/registry/attributes.h"
#include "common/registry/changed_names.h"
#include "common/registry/effects.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "common/text/uuid.h"
#include "selector_service/commands/arguments.h"
#include "selector_service/plan/planner.h"
#include "selector_service/syntax/options.h"

namespace tickscope::selector::argument {
namespace {

template <typename Number>
Number ReadBetween(StringReader& reader, Number (StringReader::*read)(), std::string_view kind,
                   Number min, Number max) {
  const size_t start = reader.position();
  const Number value = (reader.*read)();
  if (value >= min && value <= max) return value;
  const bool low = value < min;
  reader.FailAt(
      start, fmt::format("argument.{}.{}", kind, low ? "low" : "big"),
      fmt::format("This number must be at {} {}.", low ? "least" : "most", low ? min : max));
}

void ReadIdAmong(std::span<const std::string_view> ids, std::string_view kind, StringReader& reader,
                 Argument& argument) {
  Id(reader, argument);
  const Rules& rules = RulesOf(reader);
  if (std::ranges::count(ids, argument.text()) > 0 || IsNewerName(kind, argument.text(), rules))
    return;
  const std::string note = NoteOnRenaming(kind, argument.text(), rules);
  reader.FailAt(
      reader.position(), "argument.resource.not_found",
      fmt::format("There is no {} {}.{}", kind, Quoted(argument.text()), note),
      !note.empty() ? "" : std::string(WithoutDefaultNamespace(NearestName(argument.text(), ids))));
}

}  // namespace

void Bool(StringReader& reader, Argument& argument) { argument.set_flag(reader.ReadBool()); }

ArgumentReader Integer(int32_t min, int32_t max) {
  return [min, max](StringReader& reader, Argument& argument) {
    argument.set_integer(ReadBetween(reader, &StringReader::ReadInt, "integer", min, max));
  };
}

ArgumentReader Float(float min, float max) {
  return [min, max](StringReader& reader, Argument& argument) {
    argument.set_real(ReadBetween(reader, &StringReader::ReadFloat, "float", min, max));
  };
}

ArgumentReader Double(double min, double max) {
  return [min, max](StringReader& reader, Argument& argument) {
    argument.set_real(ReadBetween(reader, &StringReader::ReadDouble, "double", min, max));
  };
}

ArgumentReader Time(int32_t min) {
  return [min](StringReader& reader, Argument& argument) {
    const float amount = reader.ReadFloat();
    const std::string_view unit = reader.ReadWord();
    if (!unit.empty() && unit != "t" && unit != "s" && unit != "d") {
      reader.Fail(
          "argument.time.invalid_unit",
          fmt::format("{} is not a unit of time; the choices are t, s and d.", Quoted(unit)));
    }
    const float exact = amount * (unit == "d" ? 24000.0F : unit == "s" ? 20.0F : 1.0F);
    // Java rounds halves upwards, negative ones too.
    const auto ticks = java::Cast<int32_t>(std::floor(double{exact} + 0.5));
    if (ticks < min) {
      reader.Fail("argument.time.tick_count_too_low",
                  fmt::format("This time must be at least {} in ticks, not {}.", min, ticks));
    }
    argument.set_integer(ticks);
  };
}

void IntRange(StringReader& reader, Argument& argument) {
  CopyRange(ReadIntRange(reader), *argument.mutable_range());
}

void DoubleRange(StringReader& reader, Argument& argument) {
  const Range<double> range = ReadDoubleRange(reader);
  nbt::Compound ends;
  if (range.min) ends.Set("min", *range.min);
  if (range.max) ends.Set("max", *range.max);
  argument.set_nbt(PackNbt(std::move(ends), reader));
}

void Phrase(StringReader& reader, Argument& argument) {
  argument.set_text(ToValidUtf8(reader.ReadString()));
}

void RestOfLine(StringReader& reader, Argument& argument) {
  argument.set_text(std::string(reader.Rest()));
  reader.Skip(reader.Rest().size());
}

void UuidText(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  const std::optional<Uuid> uuid = Uuid::Parse(reader.ReadToken());
  if (!uuid) reader.FailAt(start, "argument.uuid.invalid", "Expected a UUID.");
  argument.set_text(uuid->ToString());
}

void IdOrTag(StringReader& reader, Argument& argument) {
  const std::string mark = reader.TryConsume('#') ? "#" : "";
  argument.set_text(mark + ReadId(reader));
}

void Name(StringReader& reader, Argument& argument) {
  argument.set_text(std::string(reader.ReadWord()));
}

void Id(StringReader& reader, Argument& argument) { argument.set_text(ReadId(reader)); }

void EntityTypeId(StringReader& reader, Argument& argument) {
  StringReader ahead = reader;
  ReadId(ahead);
  argument.set_text(ReadEntityTypeId(reader, "argument.resource.not_found", ahead.position()));
}

void AttributeId(StringReader& reader, Argument& argument) {
  ReadIdAmong(AttributeNames(), "attribute", reader, argument);
}

void EffectId(StringReader& reader, Argument& argument) {
  ReadIdAmong(EffectNames(), "effect", reader, argument);
}

}  // namespace tickscope::selector::argument
