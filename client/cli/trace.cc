#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "client/cli/event_spool.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/observed_run.h"
#include "client/cli/report_flag.h"
#include "client/cli/subcommand.h"
#include "client/cli/trace_filter.h"
#include "client/reports/event_words.h"
#include "client/reports/trace_page.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

class EventPrinter {
 public:
  explicit EventPrinter(Invocation& invocation)
      : invocation_(invocation),
        table_(invocation.NewTable({{"ID", Table::Align::kRight},
                                    {"CAUSE", Table::Align::kRight},
                                    {"TICK", Table::Align::kRight},
                                    {"PHASE"},
                                    {"POSITION"},
                                    {"EVENT"}})) {}

  void Print(const v1::Event& event) {
    ++count_;
    if (invocation_.json) return invocation_.PrintJson(event);
    table_.Add({std::to_string(event.id()),
                event.cause() != 0 ? std::to_string(event.cause()) : "-",
                std::to_string(event.game_time()), PhaseName(event.phase()), PlaceOf(event),
                DescribeEvent(event)});
  }
  void Flush() { table_.Flush(); }
  uint64_t count() const { return count_; }

 private:
  Invocation& invocation_;
  Table table_;
  uint64_t count_ = 0;
};

// Whether the command only reads, speaks or lets time pass.
bool ChangesNothing(std::string_view command) {
  if (command.starts_with('/')) command.remove_prefix(1);
  if (command.starts_with("execute ")) {
    constexpr std::string_view kRun = " run ";
    const size_t run = command.find(kRun);
    for (const std::string_view word : {" store ", " summon ", " function "}) {
      if (command.find(word) < run) return false;
    }
    return run == std::string_view::npos || ChangesNothing(command.substr(run + kRun.size()));
  }
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"assert ", "data get ", "experience query ", "me ", "msg ", "say ",
       "scoreboard players get ", "scoreboard players list", "tell ", "tellraw ", "tick ",
       "time query ", "title ", "xp query "});
  return std::ranges::any_of(kStarts,
                             [&](std::string_view start) { return command.starts_with(start); });
}

bool MaySetConditions(const v1::Event& event) {
  return event.kind() == v1::Event::INPUT_APPLIED && !ChangesNothing(event.subject());
}

// Finds the last change at one position, and the chain of events that led to it.
class Inquiry {
 public:
  Inquiry(const v1::BlockPosition& pos, const TraceFilter& filter) : pos_(pos), filter_(filter) {}

  void Take(const v1::Event& event) {
    if (filter_.IsAfter(event)) return;
    spool_.Add(event);
    if (MaySetConditions(event)) {
      inputs_.push_back(event.id());
      if (inputs_.size() > kInputsNamed + 1) inputs_.pop_front();
    }
    const bool is_here = (event.has_position() && IsHere(event.position())) ||
                         (event.has_destination() && IsHere(event.destination()));
    if (!is_here || !filter_.Passes(event)) return;
    const bool is_change = event.kind() == v1::Event::BLOCK_CHANGE ||
                           event.kind() == v1::Event::BLOCK_ENTITY_CHANGE ||
                           event.kind() == v1::Event::ITEM_MOVED;
    if (asked_is_change_ && !is_change) return;
    asked_ = event.id();
    asked_is_change_ = is_change;
    inputs_before_asked_ = inputs_;
  }

  // Gives the id of the event that it explains.
  uint64_t Answer(EventPrinter& printer, Invocation& invocation) {
    if (asked_ == 0) {
      invocation.console.Tell(Colour::kRed, "error: ",
                              fmt::format("Nothing happened at {} in this trace.", Spaced(pos_)));
      invocation.failed = true;
      return 0;
    }
    const std::vector<uint64_t> chain = spool_.ChainFrom(asked_);
    for (const uint64_t id : chain | std::views::reverse) printer.Print(*spool_.Find(id));
    printer.Flush();
    invocation.console.Flush();
    if (!invocation.json) {
      invocation.console.Tell(Harmless(HowItBegan(*spool_.Find(chain.back()))));
      TellOtherInputs(chain, invocation);
    }
    return asked_;
  }

 private:
  static constexpr size_t kInputsNamed = 3;

  // A chain has no link for a condition, such as the floor that a mob stood on.
  void TellOtherInputs(const std::vector<uint64_t>& chain, Invocation& invocation) {
    const v1::Event first = *spool_.Find(chain.back());
    const uint64_t since = first.kind() == v1::Event::INPUT_APPLIED ? first.id() : 0;
    std::vector<std::string> named;
    for (const uint64_t id : inputs_before_asked_ | std::views::reverse) {
      if (id <= since) break;
      named.push_back(named.size() < kInputsNamed ? Quoted(spool_.Find(id)->subject())
                                                  : "and more");
    }
    if (named.empty()) return;
    invocation.console.Tell(Harmless(fmt::format(
        "These inputs are no link in the chain, but may have set its conditions, latest first: {}.",
        fmt::join(named, ", "))));
  }

  bool IsHere(const v1::BlockPosition& pos) const {
    return pos.x() == pos_.x() && pos.y() == pos_.y() && pos.z() == pos_.z();
  }

  v1::BlockPosition pos_;
  const TraceFilter& filter_;
  EventSpool spool_;
  uint64_t asked_ = 0;
  bool asked_is_change_ = false;
  // The latest few.
  std::deque<uint64_t> inputs_;
  std::deque<uint64_t> inputs_before_asked_;
};

class TraceSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    flags_.Declare(command);
    filter_.Declare(command);
    command.Add(
        {"--why", "X,Y,Z", "List only what led to the last change there, from the input on"},
        [this](const std::string& value) { return ReadBlockPosition(value, why_.emplace()); });
    report_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    flags_.CheckUsage();
    report_.Check();
    if (report_) invocation.console.OutliveReader();
    ObservedRun run(flags_, invocation);
    filter_.StartAt(Start(run, invocation));

    EventPrinter printer(invocation);
    std::optional<Inquiry> inquiry;
    if (why_) inquiry.emplace(*why_, filter_);
    TracePage page(filter_.box());
    const auto receive = [&](const v1::RunResponse& response) {
      for (const v1::Event& event : response.events()) {
        const bool shown = filter_.Passes(event);
        if (report_ && !filter_.IsBefore(event)) page.Take(event, shown);
        if (inquiry) {
          inquiry->Take(event);
        } else if (shown) {
          printer.Print(event);
        }
      }
      if (response.complete() || response.has_progress()) printer.Flush();
    };
    run.Run({filter_.Wanted(why_ || report_), receive});

    const uint64_t explained = inquiry ? inquiry->Answer(printer, invocation) : 0;
    if (!inquiry && !invocation.json)
      invocation.console.Tell(Counted(printer.count(), "event", "events") + ".");
    if (report_) WriteReport(run, page, explained, invocation);
  }

 private:
  // Gives the game time.
  int64_t Start(const ObservedRun& run, const Invocation& invocation) const {
    v1::GetWorldRequest request;
    request.set_world(run.world());
    const v1::World world =
        Must(run.pair().world_client().GetWorld(request, invocation.call)).world();
    const std::string& wanted = filter_.dimension();
    if (!wanted.empty() &&
        std::ranges::count(world.dimensions(), wanted, &v1::World::Dimension::id) == 0)
      throw Failure{kExitFailed, fmt::format("There is no dimension '{}'.", wanted)};
    return world.game_time();
  }

  void WriteReport(const ObservedRun& run, TracePage& page, uint64_t explained,
                   Invocation& invocation) const {
    if (std::optional<v1::ListBlocksRequest> request = page.BlocksNeeded()) {
      request->set_world(run.world());
      const auto receive = [&](const v1::ListBlocksResponse& batch) {
        for (const v1::Block& block : batch.blocks()) page.TakeFinalBlock(block);
      };
      Must(run.pair().world_client().ListBlocks(*request, receive, invocation.call));
    }
    for (const std::string& gap : page.Omissions()) invocation.Warn(gap);
    report_.Write(page.Html(HeadingOf("Trace of " + flags_.Subject(), invocation), explained),
                  invocation);
  }

  ObservedRunFlags flags_;
  TraceFilter filter_;
  std::optional<v1::BlockPosition> why_;
  ReportFlag report_;
};

}  // namespace

std::unique_ptr<Subcommand> NewTrace() { return std::make_unique<TraceSubcommand>(); }

}  // namespace tickscope::client
