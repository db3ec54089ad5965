#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "world_service/query/select.h"
#include "world_service/state/level.h"

namespace tickscope::world {

// One branch of a command.
struct CommandSource : Source {
  // Whether `^` and `facing` start from the executor's eyes.
  bool at_eyes = false;
};

// A result of 0 is still a success.
struct Outcome {
  bool success = false;
  int32_t result = 0;
};

// For a failure whose reason has been given.
inline constexpr Outcome kFailed;

struct FeedbackLine {
  std::string text;
  bool is_error = false;
};

// What handlers work with while a program runs. One context serves any number of programs, and
// reuses its memory.
class Context {
 public:
  // With no `feedback`, no text is built.
  Context(Simulation& simulation, std::vector<FeedbackLine>* feedback)
      : simulation_(simulation), feedback_(feedback) {}

  Simulation& simulation() const { return simulation_; }
  World& world() const { return simulation_.world; }
  EntityStore& entities() const { return world().entities; }
  Scoreboard& scoreboard() const { return world().scoreboard; }
  const CommandSource& source() const { return source_; }
  Level level() const { return {simulation_, source_.dimension}; }

  // Ends the life of the selections made so far.
  void StartBranch(const CommandSource& source) {
    source_ = source;
    selections_in_use_ = 0;
  }

  std::span<const EntityHandle> Select(const BoundPlan& plan);
  // The same; if the result is empty, the game's error has been given.
  std::span<const EntityHandle> Require(const BoundPlan& plan);
  EntityHandle RequireOne(const BoundPlan& plan);
  std::span<const EntityHandle> RequireExecutor();
  // The executor, who must be a player.
  std::span<const EntityHandle> RequirePlayer();

  // Whether a command that succeeds has anyone to tell.
  bool tells() const { return feedback_ != nullptr && !errors_only_; }
  // Pass costly arguments as Deferred.
  template <typename... Args>
  void Tell(fmt::format_string<const Args&...> line, const Args&... args) {
    if (tells()) AddLine(line, fmt::make_format_args(args...), false);
  }
  template <typename... Args>
  Outcome Succeed(int64_t result, fmt::format_string<const Args&...> line, const Args&... args) {
    Tell(line, args...);
    return {true, static_cast<int32_t>(result)};
  }
  template <typename... Args>
  Outcome Fail(fmt::format_string<const Args&...> line, const Args&... args) {
    if (feedback_ != nullptr) AddLine(line, fmt::make_format_args(args...), true);
    return kFailed;
  }

  void NoteUnmodelled(Unmodelled::Kind kind, std::string_view name, uint64_t count = 1) const {
    simulation_.unmodelled.Note(kind, name, count);
  }

  // From now on, lines go there. Null builds no text.
  void SendFeedbackTo(std::vector<FeedbackLine>* feedback, bool errors_only = false) {
    feedback_ = feedback;
    errors_only_ = errors_only;
  }
  std::vector<FeedbackLine>* feedback() const { return feedback_; }

  // The name of a source that has no executor.
  std::string speaker = "Server";
  // Set by `tick step`, for the caller.
  uint64_t ticks_to_run = 0;

 private:
  void AddLine(fmt::string_view line, fmt::format_args args, bool is_error);

  Simulation& simulation_;
  std::vector<FeedbackLine>* feedback_;
  bool errors_only_ = false;
  CommandSource source_;
  std::deque<std::vector<EntityHandle>> selections_;
  size_t selections_in_use_ = 0;
};

// A bound clause: a command, or a subcommand of `execute` that appends the branches it leads to.
using Command = std::function<Outcome(Context&)>;
// A subcommand that keeps a branch or drops it.
using Guard = std::function<bool(Context&)>;
using Modifier = std::function<void(Context&, std::vector<CommandSource>& branches)>;

// Text that is made only if a line is really formatted.
template <typename Make>
struct Deferred {
  Make make;
};
template <typename Make>
Deferred(Make) -> Deferred<Make>;

}  // namespace tickscope::world

template <typename Make>
struct fmt::formatter<tickscope::world::Deferred<Make>> : formatter<std::string> {
  auto format(const tickscope::world::Deferred<Make>& text, format_context& context) const {
    return formatter<std::string>::format(text.make(), context);
  }
};
