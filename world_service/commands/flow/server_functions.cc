#include "world_service/commands/flow/server_functions.h"

#include <utility>

#include "common/nbt/component.h"
#include "world_service/commands/flow/run.h"
#include "world_service/state/command_data.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {
namespace {

const Callee* FindCallee(const World& world, std::string_view name) {
  const Functions* functions = FunctionsOf(world);
  const Callee* callee = functions != nullptr ? functions->Find(name) : nullptr;
  return callee != nullptr && callee->exists ? callee : nullptr;
}

// The game reads the wall clock. Ours starts at midnight, and follows game time.
std::string ClockText(int64_t game_time) {
  const int64_t seconds = game_time / 20;
  return fmt::format("[{:02}:{:02}:{:02}] ", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
}

std::vector<FeedbackLine> RunText(Simulation& simulation, const CommandSource& source,
                                  const nbt::Compound& keys, int32_t& successes) {
  constexpr int kPermission = 2;
  const std::shared_ptr<const PackData> packs = simulation.world.packs;
  const auto bound = BindRecurringText(keys.GetString("Command"), simulation, packs, kPermission);
  if (const auto* error = std::get_if<SyntaxError>(&bound)) return {{error->message, true}};
  std::vector<FeedbackLine> feedback;
  Context context(simulation, keys.GetBool("TrackOutput", true) ? &feedback : nullptr);
  const nbt::Tag* name = keys.Find("CustomName");
  context.speaker = name != nullptr ? EnglishText(*name) : "@";
  Run run(context);
  run.Execute(*std::get<SharedProgram>(bound), source);
  successes = run.successes();
  return feedback;
}

// Gives the cause of what the command does.
EventId RecordStoredCommand(Level level, BlockPos pos, Actor executor, const nbt::Compound& keys) {
  if (!level.events().Follows(EventKind::kCommandRun)) return level.events().cause();
  return level.Record(EventKind::kCommandRun, pos, [&](Event& event) {
    if (executor) event.before = executor.uuid().ToString();
    event.after = keys.GetString("Command").substr(0, Run::kMaxCommandBytesInEvent);
  });
}

}  // namespace

bool RunAsServer(Simulation& simulation, std::string_view name) {
  const World& world = simulation.world;
  const Callee* callee = FindCallee(world, name);
  if (callee == nullptr) return false;
  // A member may reload the packs.
  const std::shared_ptr<const PackData> packs = world.packs;
  Context context(simulation, nullptr);
  Run run(context);
  for (const Function* function : callee->functions)
    run.Execute(*function,
                {{.dimension = world.spawn_dimension, .position = LowCorner(world.spawn)}});
  return true;
}

void RunTickFunctions(Simulation& simulation) {
  World& world = simulation.world;
  if (world.command_data->load_pending) {
    world.command_data.Edit().load_pending = false;
    RunAsServer(simulation, "#minecraft:load");
  }
  RunAsServer(simulation, "#minecraft:tick");
}

// One at a time, as each may clear the next.
void RunScheduledFunctions(Simulation& simulation) {
  World& world = simulation.world;
  while (!world.command_data->scheduled.due.empty() &&
         world.command_data->scheduled.due.begin()->first <= world.game_time) {
    auto& due = world.command_data.Edit().scheduled.due;
    std::vector<std::string>& names = due.begin()->second;
    const std::string name = std::move(names.front());
    names.erase(names.begin());
    if (names.empty()) due.erase(due.begin());
    const auto& causes = world.command_data->scheduled.causes;
    const auto booking = causes.find(name);
    const CauseScope booked(simulation.events, booking != causes.end() ? booking->second : 0);
    RunAsServer(simulation, name);
  }
}

void RunReward(Actor player, std::string_view function) {
  const Callee* callee = FindCallee(player.world(), function);
  if (callee == nullptr) return;
  const CommandSource source{
      {player.handle(), player.level().id(), player.position(), player.rotation()}};
  if (Run* current = player.simulation().run)
    return current->Join(*callee->functions.front(), source);
  Context context(player.simulation(), nullptr);
  Run(context).Execute(*callee->functions.front(), source);
}

bool RunStoredCommand(Level level, const Vec3& position, Rotation rotation, Actor executor,
                      nbt::Compound& keys) {
  const World& world = level.world();
  if (keys.GetLong("LastExecution", -1) == world.game_time) return false;
  int32_t successes = 0;
  if (world.rule(GameRuleNamed("command_blocks_work")) != 0 && !keys.GetString("Command").empty()) {
    keys.Erase("LastOutput");
    const BlockPos pos = BlockAt(position);
    const CauseScope running(level.events(), RecordStoredCommand(level, pos, executor, keys));
    const ProfileScope profile(level.simulation(), [&](Profiler& profiler) {
      profiler.EnterLine(fmt::format("command block at {} {} {}", pos.x, pos.y, pos.z), 0,
                         keys.GetString("Command"));
    });
    const std::vector<FeedbackLine> feedback = RunText(
        level.simulation(), {{executor.handle(), level.id(), position, rotation}}, keys, successes);
    const bool tells_success = world.rule(GameRuleNamed("send_command_feedback")) != 0;
    for (const FeedbackLine& line : feedback) {
      if (!keys.GetBool("TrackOutput", true) || !(line.is_error || tells_success)) continue;
      keys.Set("LastOutput", nbt::Compound{{"text", ClockText(world.game_time)},
                                           {"extra", nbt::List(1, line.text)}});
    }
  }
  keys.Set("SuccessCount", successes);
  if (keys.GetBool("UpdateLastExecution", true)) keys.Set("LastExecution", world.game_time);
  return true;
}

}  // namespace tickscope::world
