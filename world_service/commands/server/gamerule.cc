#include <optional>
#include <string>

#include "world_service/commands/server/handlers.h"

namespace tickscope::world {

Command BindGameRule(const Arguments& arguments) {
  const GameRule rule = Expected(FindGameRule(arguments.Word(1)), "game rule");
  const GameRuleInfo& info = InfoOf(rule);
  std::optional<int32_t> given;
  if (arguments.Has("value"))
    given =
        info.is_bool ? static_cast<int32_t>(arguments.Flag("value")) : arguments.Integer("value");
  return [rule, &info, given](Context& context) {
    int32_t& value = context.world().game_rules[static_cast<size_t>(rule)];
    if (given == value && context.world().rules.idle_commands_fail)
      return context.Fail("Gamerule {} already has that value", info.name);
    value = given.value_or(value);
    const Deferred text{
        [&] { return info.is_bool ? fmt::to_string(value != 0) : fmt::to_string(value); }};
    return context.Succeed(value, "Gamerule {} is {} set to: {}", info.name,
                           given ? "now" : "currently", text);
  };
}

}  // namespace tickscope::world
