#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/items/slots.h"
#include "common/registry/changed_names.h"
#include "common/text/nearest_name.h"
#include "selector_service/commands/arguments.h"

namespace tickscope::selector::argument {
namespace {

std::string_view ReadSlotName(StringReader& reader) {
  const std::string_view name = reader.ReadToken();
  const Rules& rules = RulesOf(reader);
  if (SlotsNamed(name, rules).empty()) {
    if (const std::string note = NoteOnRenaming("slot", name, rules); !note.empty())
      reader.Fail("slot.unknown", "There is no such slot." + note);
    reader.FailAt(reader.position(), "slot.unknown",
                  "There is no such slot; those of a block start at container.0.",
                  NearestName(name, SlotNames(rules)));
  }
  return name;
}

bool StartsSource(const StringReader& reader) {
  const std::string_view token = reader.Rest().substr(0, reader.Rest().find(' '));
  return RulesOf(reader).slot_sources && token.find_first_of("{[:") != std::string_view::npos;
}

}  // namespace

void Slot(StringReader& reader, Argument& argument) {
  const std::string_view name = ReadSlotName(reader);
  if (name.ends_with('*'))
    reader.Fail("slot.only_single_allowed", fmt::format("One slot is needed here, not {}.", name));
  argument.set_integer(SlotsNamed(name).front());
}

void Slots(StringReader& reader, Argument& argument) {
  argument.set_text(std::string(ReadSlotName(reader)));
}

void SlotOrSource(StringReader& reader, Argument& argument) {
  if (!RulesOf(reader).slot_sources) return Slot(reader, argument);
  SlotsOrSource(reader, argument);
  if (const std::vector<int32_t> slots = SlotsNamed(argument.text()); slots.size() == 1)
    argument.set_integer(slots.front());
}

void SlotsOrSource(StringReader& reader, Argument& argument) {
  (StartsSource(reader) ? IdOrInline : Slots)(reader, argument);
}

}  // namespace tickscope::selector::argument
