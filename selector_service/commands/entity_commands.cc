#include <algorithm>

#include <absl/strings/ascii.h>

#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"
#include "selector_service/commands/data_command.h"

namespace tickscope::selector {
namespace {

Grammar Damage() {
  const Grammar at = Word("at") >> Arg("location", argument::Position);
  const Grammar by = Word("by") >> Arg("entity", argument::Entity) >>
                     Optional(Word("from") >> Arg("cause", argument::Entity));
  return Word("damage") >> Arg("target", argument::Entity) >> Arg("amount", argument::Float(0)) >>
         Optional(Arg("damageType", argument::Id) >> Optional(at | by));
}

Grammar Kill() { return Word("kill") >> Optional(Arg("targets", argument::Entities)); }

Grammar Ride() {
  return Word("ride") >> Arg("target", argument::Entity) >>
         (Word("mount") >> Arg("vehicle", argument::Entity) | Word("dismount"));
}

Grammar Facing() {
  const Grammar entity = Word("entity") >> Arg("facingEntity", argument::Entity) >>
                         Optional(Arg("facingAnchor", argument::Anchor));
  return Word("facing") >> (entity | Arg("facingLocation", argument::Position));
}

Grammar Rotate() {
  return Word("rotate") >> Arg("target", argument::Entity) >>
         (Arg("rotation", argument::Rotation) | Facing());
}

Grammar SpreadPlayers() {
  const Grammar whom = Arg("respectTeams", argument::Bool) >> Arg("targets", argument::Entities);
  return Word("spreadplayers") >> Arg("center", argument::Column) >>
         Arg("spreadDistance", argument::Float(0)) >> Arg("maxRange", argument::Float(1)) >>
         (whom | Word("under") >> Arg("maxHeight", argument::Integer()) >> whom);
}

// Three or six digits.
void ReadHexColour(StringReader& reader, Argument& argument) {
  std::string digits(reader.ReadWord());
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() != 6 || !std::ranges::all_of(digits, absl::ascii_isxdigit))
    reader.Fail("argument.hexcolor.invalid", "A colour has three or six hexadecimal digits.");
  argument.set_integer(std::stoi(digits, nullptr, 16));
}

Grammar Waypoint() {
  const Grammar colour = Word("color") >> (Word("hex") >> Arg("rgb", ReadHexColour) |
                                           Word("reset") | Arg("color", argument::Colour));
  const Grammar style =
      Word("style") >> (Word("reset") | Word("set") >> Arg("style", argument::Id));
  return Word("waypoint") >>
         (Word("list") | Word("modify") >> Arg("waypoint", argument::Entity) >> (colour | style));
}

Grammar Summon() {
  return Word("summon") >> Arg("entity", argument::EntityTypeId) >>
         Optional(Arg("pos", argument::Position) >> Optional(Arg("nbt", argument::NbtCompound)));
}

Grammar TagCommand() {
  return Word("tag") >> Arg("targets", argument::Entities) >>
         (Words({"add", "remove"}) >> Arg("name", argument::Name) | Word("list"));
}

Grammar Teleport() {
  const Grammar location = Arg("location", argument::Position);
  const Grammar destination = Arg("destination", argument::Entity);
  const Grammar turned = location >> Optional(Arg("rotation", argument::Rotation) | Facing());
  const Grammar others = Arg("targets", argument::Entities) >> (turned | destination);
  return WithAlias(Word("teleport") >> (location | destination | others), "tp");
}

}  // namespace

Grammar EntityCommands(const Rules& rules) {
  return Damage() | DataCommand(rules) | Kill() | Ride() | Rotate() | SpreadPlayers() | Summon() |
         TagCommand() | Teleport() | Waypoint();
}

}  // namespace tickscope::selector
