#include "client/cli/open_console.h"

#include <chrono>
#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "client/cli/command_runner.h"
#include "client/cli/failure.h"
#include "client/terminal/display_text.h"
#include "client/terminal/line_editor.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

std::filesystem::path HistoryFile() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state != '\0') return std::filesystem::path(state) / "tickscope/history";
  const char* home = std::getenv("HOME");
  return home != nullptr ? std::filesystem::path(home) / ".local/state/tickscope/history" : "";
}

LineEditor::Choices ChoicesAfter(const std::string& text, const Client& client,
                                 const std::string& world, CallOptions call) {
  v1::CompleteRequest request;
  request.set_command(ToValidUtf8(text));
  request.set_world(world);
  call.deadline = std::chrono::system_clock::now() + std::chrono::seconds(5);
  const absl::StatusOr<v1::CompleteResponse> reply = client.Complete(request, call);
  if (!reply.ok()) return {.note = std::string(reply.status().message())};
  LineEditor::Choices choices{.words = {reply->suggestions().begin(), reply->suggestions().end()},
                              .note = fmt::to_string(fmt::join(reply->expected(), " or "))};
  const size_t units = Utf16Length(text) - reply->start();
  while (choices.replaced < text.size() &&
         Utf16Length(std::string_view(text).substr(text.size() - choices.replaced)) < units)
    ++choices.replaced;
  // What has been cut off the list need not share its start.
  if (reply->total() > choices.words.size())
    choices.words.push_back(text.substr(text.size() - choices.replaced));
  return choices;
}

// A pack that is half edited is no reason to leave.
bool TryToRead(const PackFlags& packs, const Pair& pair, const std::string& world,
               Invocation& invocation) {
  try {
    packs.Load(pair.world_client(), world, /*paths_are_ours=*/!pair.is_running(), invocation);
    return true;
  } catch (const Failure& failure) {
    if (failure.exit_status != kExitFailed) throw;
    invocation.console.Tell(Colour::kRed, "error: ", Harmless(failure.message));
    return false;
  }
}

}  // namespace

void OpenConsole(const Pair& pair, const std::string& world, const PackFlags& packs,
                 Invocation& invocation, const v1::Source& source) {
  const Client& client = pair.client();
  CommandRunner runner(client, world, invocation, source);
  if (pair.knows_world()) runner.AllowRewinding(pair.world_client());
  if (!LineEditor::IsAvailable()) {
    CommandFile input("-", invocation.call.stop);
    runner.RunAll(input);
    return;
  }
  invocation.console.Tell(
      "Tab completes, `tick step 20` runs a second, `rewind -20` undoes it, and Ctrl-D or `exit` "
      "leaves.");
  LineEditor editor(
      [&](const std::string& text) { return ChoicesAfter(text, client, world, invocation.call); },
      HistoryFile(), invocation.call.stop);
  // A typing error is no failure of the session.
  const bool had_failed = invocation.failed;
  std::optional<std::string> line;
  while ((line = editor.Next()) && line != "exit" && line != "quit") {
    if (line->empty() || line->starts_with('#')) continue;
    if (packs.given() && (line == "reload" || line == "/reload") &&
        !TryToRead(packs, pair, world, invocation))
      continue;
    const LocatedCommand command{*line};
    runner.Run({&command, 1});
    runner.TellFailedLines();
    invocation.console.EraseProgress();
  }
  if (!line) invocation.console.Tell("");
  invocation.failed = had_failed;
}

}  // namespace tickscope::client
