#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <absl/status/statusor.h>

#include "world_service/commands/condition.h"
#include "world_service/commands/context.h"
#include "world_service/commands/parse_refusal.h"

namespace tickscope::internal::v1 {
class Program;
}

namespace tickscope::world {

struct Callee;
class Functions;

// The clauses that need the run's own help, which run.cc gives.

struct StoreOutcome {
  StoreTarget target;
  bool success_only = false;
};

struct FunctionName {
  // An id, or `#` and a tag's.
  std::string text;
  // Null if there is none.
  const Callee* callee = nullptr;
};

struct FunctionTest {
  FunctionName name;
  bool wanted = true;
};

struct ReturnRun {};

struct FunctionCall {
  FunctionName name;
  // Empty if it has no arguments. It gives nothing if an error has been given.
  std::function<std::optional<nbt::Compound>(Context&)> arguments;
};

struct Return {
  Outcome outcome;
};

// A command tied to one world and its forks. It stays right as the world changes, for as long as
// its packs are not reloaded, and can be run any number of times.
struct BoundProgram {
  using Step = std::variant<Modifier, Guard, StoreOutcome, FunctionTest, ReturnRun>;
  using Action = std::variant<Command, FunctionCall, Return>;

  std::vector<Step> steps;
  Action action;
  // It has a Command, and no steps but guards; so it never has a second branch.
  bool is_straight = false;
  // Why the game would not have parsed it, where only a world can tell. Running it says the same.
  std::optional<ParseRefusal> refusal;

  // For profiles: the game's published time for the command, if there is one.
  std::optional<double> weight_ns;
  // That time is for each of these.
  enum class WeightUnit : uint8_t { kCommand, kResult, kSelected };
  WeightUnit weight_unit = WeightUnit::kCommand;
  // Bit i is set if step i compares scores, the one subcommand that has such a time.
  uint64_t score_tests = 0;
};

// A clause that is not modelled binds to one that fails and reports itself. A program that no
// command could have given is INVALID_ARGUMENT. With no `functions`, those of the world are called.
absl::StatusOr<BoundProgram> BindProgram(const internal::v1::Program& program, World& world,
                                         Hooks hooks, const Functions* functions = nullptr);

}  // namespace tickscope::world
