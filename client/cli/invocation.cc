#include "client/cli/invocation.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <map>
#include <utility>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <google/protobuf/util/json_util.h>

#include "client/cli/failure.h"
#include "client/terminal/display_text.h"
#include "client/terminal/interruption.h"
#include "common/program/exit_status.h"
#include "common/rpc/quiet_logs.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

// A save can hold hundreds, and on a terminal they would bury the results.
constexpr size_t kUnmodelledOnTerminal = 12;

std::string_view KindInWords(v1::Unmodelled::Kind kind) {
  switch (kind) {
    case v1::Unmodelled::BLOCK:
      return "blocks";
    case v1::Unmodelled::FLUID:
      return "fluids";
    case v1::Unmodelled::BLOCK_ENTITY:
      return "block entities";
    case v1::Unmodelled::ENTITY:
      return "entities";
    case v1::Unmodelled::PHASE:
      return "parts of the tick";
    case v1::Unmodelled::COMMAND:
      return "commands";
    case v1::Unmodelled::PREDICATE:
      return "predicates";
    case v1::Unmodelled::DATA:
      return "data";
    default:
      return "mechanics";
  }
}

// "hopper (3); piston", with the most frequent first. Names may hold commas.
std::string ListUnmodelled(std::vector<const v1::Unmodelled*> entries, size_t most_named) {
  std::ranges::stable_sort(entries, std::greater(), &v1::Unmodelled::count);
  std::vector<std::string> names;
  for (const v1::Unmodelled* entry : entries) {
    if (names.size() == most_named) {
      names.push_back(fmt::format("and {} more, which --json names", entries.size() - most_named));
      break;
    }
    const std::string count = entry->count() > 1 ? " (" + Grouped(entry->count()) + ")" : "";
    const std::string name(WithoutDefaultNamespace(entry->name()));
    names.push_back(absl::StrReplaceAll(name, {{" minecraft:", " "}}) + count);
  }
  return fmt::format("{}", fmt::join(names, "; "));
}

bool IsNaturalSpawning(const v1::Unmodelled* entry) {
  return entry->kind() == v1::Unmodelled::PHASE && entry->name() == "natural spawning";
}

int RunAndReport(std::string_view program, Invocation& invocation,
                 const std::function<void()>& work) {
  try {
    work();
    invocation.console.Flush();
    return invocation.failed ? kExitFailed : kExitDone;
  } catch (const Failure& failure) {
    if (!failure.message.empty() && !invocation.call.stop.stop_requested()) {
      invocation.console.Tell(Colour::kRed, fmt::format("{}: ", program),
                              Harmless(failure.message));
    }
    return failure.exit_status;
  }
}

}  // namespace

void Invocation::PrintJson(const google::protobuf::Message& message) {
  console.Print(ToJson(message));
}

Table Invocation::NewTable(std::vector<Table::Column> columns) {
  return {std::move(columns), [this](std::string_view line) { console.Print(line); }};
}

void Invocation::Warn(std::string_view sentence) {
  console.Tell(Colour::kYellow, "warning: ", Harmless(sentence));
}

void Invocation::ReportUnmodelled(const UnmodelledList& unmodelled, std::string_view where) {
  const bool is_first = reported.empty();
  std::map<v1::Unmodelled::Kind, std::vector<const v1::Unmodelled*>> by_kind;
  for (const v1::Unmodelled& entry : unmodelled) {
    if (reported.emplace(entry.kind(), entry.name()).second)
      by_kind[entry.kind()].push_back(&entry);
  }
  const bool brief = console.error_is_terminal() && !json;
  for (const auto& [kind, entries] : by_kind) {
    const std::string line =
        fmt::format("{}{}{} not modelled: {}", where, where.empty() ? "" : ": ", KindInWords(kind),
                    ListUnmodelled(entries, brief ? kUnmodelledOnTerminal : entries.size()));
    if (strict) {
      console.Tell(Colour::kRed, "error: ", Harmless(line));
      failed = true;
    } else {
      Warn(line);
    }
    if ((brief || strict) && std::ranges::any_of(entries, IsNaturalSpawning))
      console.Tell("  The command 'gamerule spawn_mobs false' turns natural spawning off.");
  }
  if (brief && is_first && !by_kind.empty()) {
    console.Tell(
        "  What is not modelled is left out, so the game may do otherwise; see fidelity.md in the "
        "manual.");
  }
}

int Invoke(std::string_view program, Invocation& invocation, const std::function<void()>& work) {
  rpc::QuietLibraryLogs();
  const Interruption interruption;
  invocation.call.stop = interruption.token();
  try {
    const int status = RunAndReport(program, invocation, work);
    if (interruption.signal() == 0 || invocation.ends_on_stop) return status;
    invocation.console.Tell(fmt::format("{}: Cancelled.", program));
    EndBySignal(interruption.signal());
  } catch (const OutputFailure& failure) {
    invocation.console.EraseProgress();
    if (failure.error == EPIPE) EndBySignal(SIGPIPE);
    invocation.console.Tell(
        Colour::kRed, fmt::format("{}: ", program),
        fmt::format("Cannot write the results: {}.", std::strerror(failure.error)));
    return kExitFailed;
  }
}

std::string ToJson(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  options.preserve_proto_field_names = true;
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json, options);
  if (!status.ok()) throw Failure{kExitFailed, "Cannot write JSON: " + status.ToString()};
  return json;
}

}  // namespace tickscope::client
