#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"

namespace tickscope::selector {
namespace {

Grammar AttributeCommand() {
  const Grammar get = Word("get") >> Optional(Arg("scale", argument::Double()));
  const Grammar id = Arg("id", argument::Id);
  const Grammar value = Arg("value", argument::Double());
  const Grammar base = Word("base") >> (get | Word("set") >> value | Word("reset"));
  const Grammar modifier =
      Word("modifier") >>
      (Word("add") >> id >> value >>
           Words({"add_value", "add_multiplied_base", "add_multiplied_total"}) |
       Word("remove") >> id |
       Word("value") >> Word("get") >> id >> Optional(Arg("scale", argument::Double())));
  return Word("attribute") >> Arg("target", argument::Entity) >>
         Arg("attribute", argument::AttributeId) >> (get | base | modifier);
}

Grammar EffectCommand() {
  const Grammar targets = Arg("targets", argument::Entities);
  const Grammar effect = Arg("effect", argument::EffectId);
  const Grammar duration = Arg("seconds", argument::Integer(1, 1'000'000)) | Word("infinite");
  const Grammar strength =
      Arg("amplifier", argument::Integer(0, 255)) >> Optional(Arg("hideParticles", argument::Bool));
  return Word("effect") >>
         (Word("clear") >> Optional(targets >> Optional(effect)) |
          Word("give") >> targets >> effect >> Optional(duration >> Optional(strength)));
}

Grammar SwingCommand(const Rules& rules) {
  const Grammar animation =
      Words({"none", "stab", "whack"}) >> Optional(Arg("duration", argument::Time(1)));
  const Grammar hand =
      Words({"mainhand", "offhand"}) >> Optional(OnlyIf(rules.swing_animations, animation));
  return Word("swing") >> Optional(Arg("targets", argument::Entities) >> Optional(hand));
}

Grammar PostEffectCommand() {
  const Grammar targets = Arg("targets", argument::Players);
  return Word("posteffect") >>
         (Words({"add", "remove"}) >> targets >> Arg("posteffect", argument::Id) |
          Word("clear") >> targets | Word("list") >> Arg("target", argument::Player));
}

}  // namespace

Grammar LivingCommands(const Rules& rules) {
  return AttributeCommand() | EffectCommand() | OnlyIf(rules.post_effects, PostEffectCommand()) |
         OnlyIf(rules.swing_command, SwingCommand(rules));
}

}  // namespace tickscope::selector
