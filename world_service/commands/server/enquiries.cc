#include "world_service/commands/server/handlers.h"
#include "world_service/commands/wording.h"
#include "world_service/state/parts/player.h"

// Commands that only tell of the server.
namespace tickscope::world {

Command BindHelp(const Arguments& arguments) {
  if (!arguments.Has("usage")) throw Refusal("Unknown command or insufficient permissions");
  const nbt::Tag usage = arguments.Nbt("usage");
  if (usage.As<nbt::List>() == nullptr) throw MalformedProgram("it has an invalid usage");
  return [lines = *usage.As<nbt::List>()](Context& context) {
    for (const nbt::Tag& line : lines) context.Tell("{}", Plain(line));
    return Outcome{true, static_cast<int32_t>(lines.size())};
  };
}

Command BindList(const Arguments& arguments) {
  return [with_uuids = arguments.HasWord("uuids")](Context& context) {
    const EntityStore& entities = context.entities();
    const auto name_of = [&](EntityHandle player) {
      if (!with_uuids) return DisplayName(context.world(), player);
      return fmt::format("{} ({})", entities.player(player)->name,
                         entities.uuid(player).ToString());
    };
    const size_t count = entities.players().size();
    return context.Succeed(count, "There are {} of a max of 20 players online: {}", count,
                           Listed(entities.players(), name_of));
  };
}

Command BindSeed(const Arguments& /*arguments*/) {
  return [](Context& context) {
    return context.Succeed(context.world().seed, "Seed: [{}]", context.world().seed);
  };
}

}  // namespace tickscope::world
