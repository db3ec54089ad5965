// What the world service accepts from a selector service, or from anything that poses as one. An
// input is the text to compile, and after a line break a script for Tamper.

#include <array>
#include <optional>

#include "common/text/syntax_error.h"
#include "common/text/unicode.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/plan/compile_selector.h"
#include "tests/fuzz/sample_world.h"
#include "tests/fuzz/tamper.h"
#include "tests/fuzz/targets.h"
#include "world_service/commands/run_command.h"
#include "world_service/query/select.h"

namespace tickscope::fuzz {
namespace {

// Nothing if the text does not compile. `tampered` tells whether there was a script.
template <typename Compile>
auto Compiled(std::string_view input, bool& tampered, Compile compile) {
  const std::string_view text = input.substr(0, input.find('\n'));
  const std::string_view script = input.substr(std::min(text.size() + 1, input.size()));
  tampered = !script.empty();
  std::optional<decltype(compile(text))> message;
  try {
    // A service is never given other text.
    message = compile(ToValidUtf8(text));
  } catch (const SyntaxError&) {
    return message;
  }
  Tamper(*message, script);
  return message;
}

world::Source SourceIn(const world::World& sample) {
  return {.executor = sample.entities.FindPlayer("Alex"), .position = {1, 64, 1}};
}

void RunPlan(std::string_view input) {
  bool tampered = false;
  const auto plan = Compiled(input, tampered, [](std::string_view text) {
    return selector::CompileSelector(text, v1::ANY);
  });
  if (!plan) return;
  const absl::StatusOr<world::BoundPlan> bound = world::BindPlanOnce(*plan, SampleWorld());
  if (!bound.ok()) return;
  const world::Source source = SourceIn(SampleWorld());
  world::UnmodelledLog unmodelled;
  std::array randoms = {SampleWorld().selector_random, SampleWorld().selector_random};
  std::vector<world::EntityHandle> found;
  std::vector<world::EntityHandle> expected;
  world::Select({SampleWorld(), source, randoms[0], unmodelled}, *bound, found);
  world::SelectAsTheGameDoes({SampleWorld(), source, randoms[1], unmodelled}, *bound, expected);
  Require(tampered || found == expected, "The indexes and the reference evaluator differ.");
}

void RunProgram(std::string_view input) {
  bool tampered = false;
  const auto program = Compiled(
      input, tampered, [](std::string_view text) { return selector::CompileCommand(text); });
  if (!program) return;
  world::World copy = SampleWorld();
  world::Simulation simulation(copy, AllHooks());
  const absl::Status status = world::RunCommand(simulation, *program, SourceIn(copy)).status();
  Require(tampered || status.ok(), "The world refuses what a command compiled to.");
  TickAndCheck(simulation);
}

// Every other one gets the start of a script.
Seeds WithScripts(Seeds texts) {
  for (size_t index = 0; index < texts.size(); index += 2) {
    texts[index] += '\n';
    for (size_t hash = (index + 1) * 0x9E3779B97F4A7C15; hash != 0; hash >>= 8)
      texts[index] += static_cast<char>(hash);
  }
  return texts;
}

}  // namespace

const Target kPlan{"plan", RunPlan, [] { return WithScripts(ScenarioSelectors()); }};
const Target kProgram{"program", RunProgram, [] { return WithScripts(ScenarioCommands()); }};

}  // namespace tickscope::fuzz
