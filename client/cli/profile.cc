#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <google/protobuf/wrappers.pb.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/observed_run.h"
#include "client/cli/output_file.h"
#include "client/cli/report_flag.h"
#include "client/cli/subcommand.h"
#include "client/reports/profile_page.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace profile {
namespace {

std::string JsonText(const std::string& text) {
  google::protobuf::StringValue value;
  value.set_value(text);
  return ToJson(value);
}

template <typename Texts>
std::string JsonList(const Texts& texts) {
  std::vector<std::string> items;
  items.reserve(texts.size());
  for (const std::string& text : texts) items.push_back(JsonText(text));
  return fmt::format("[{}]", fmt::join(items, ","));
}

std::string RowJson(std::string_view ranking, const Ranked& row, uint64_t ticks) {
  return fmt::format(
      R"({{"ranking":"{}","name":{},"text":{},"ticks":"{}","work":{},"with_calls":{},"unmodelled":{}}})",
      ranking, JsonText(row.name), JsonText(row.text), ticks, ToJson(row.work),
      ToJson(row.with_calls.own_ns() > 0 ? row.with_calls : row.work), JsonList(row.unmodelled));
}

// Whole characters, about `most` bytes of them.
std::string Shortened(const std::string& text, size_t most) {
  if (text.size() <= most) return text;
  while ((text[most] & 0xC0) == 0x80) --most;
  return text.substr(0, most) + "…";
}

void PrintRanking(const Ranking& ranking, size_t top, uint64_t ticks, Invocation& invocation) {
  constexpr size_t kLongestText = 110;
  const size_t shown = std::min(top, ranking.rows.size());
  const std::string_view order = ranking.key == "unweighted_line" ? ""
                                 : ranking.by_estimate            ? ", by the estimate"
                                                                  : ", by actions";
  invocation.console.Print(fmt::format(
      "\n{}{}{}", ranking.title, order,
      shown < ranking.rows.size() ? fmt::format(" ({} of {})", shown, Grouped(ranking.rows.size()))
                                  : ""));
  const std::string each = ticks > 0 ? "/TICK" : "";
  const auto rows = ranking.rows | std::views::take(shown);
  // Blocks and entities have no estimate, and a column of dashes says nothing.
  const bool estimated = ranking.by_estimate || std::ranges::any_of(rows, [](const Ranked& row) {
                           return row.work.has_estimate_ns();
                         });
  std::vector<Table::Column> columns = {{"OURS" + each, Table::Align::kRight},
                                        {"NAME, AND WHAT THE GAME WOULD DO IN ALL"}};
  if (estimated) columns.insert(columns.begin(), {"ESTIMATE" + each, Table::Align::kRight});
  Table table = invocation.NewTable(columns);
  const auto add = [&](std::vector<std::string> cells) {
    if (!estimated) cells.erase(cells.begin());
    table.Add(std::move(cells));
  };
  for (const Ranked& row : rows) {
    const std::string name = ranking.key == "chunk"
                                 ? fmt::format("{},{} in {}", row.chunk.x(), row.chunk.z(),
                                               WithoutDefaultNamespace(row.dimension))
                                 : Shortened(row.name, kLongestText);
    add({EstimateInWords(row.work, ticks),
         TimeInWords(static_cast<double>(row.work.own_ns()), ticks),
         fmt::format("{}: {}", name, CountsInWords(row.work, 3))});
    if (!row.text.empty()) add({"", "", "  " + Shortened(row.text, kLongestText)});
    if (row.with_calls.estimate_ns() > row.work.estimate_ns() * 1.1)
      add({"", "", "  with its calls: " + EstimateInWords(row.with_calls, ticks)});
    if (!row.unmodelled.empty()) {
      add({"", "",
           Shortened(fmt::format("  not modelled, and doing more in the game: {}",
                                 fmt::join(row.unmodelled, ", ")),
                     kLongestText)});
    }
  }
  table.Flush();
}

// `tick step` is how time passes here, and no work that a server would have.
v1::Profile WithoutStepping(v1::Profile profile) {
  for (v1::ProfileNode& node : *profile.mutable_nodes()) {
    if (node.kind() == v1::ProfileNode::LINE && node.name().empty() &&
        (node.text().starts_with("tick step") || node.text().starts_with("/tick step")))
      node.clear_work();
  }
  return profile;
}

// The estimate says nothing of a run in which no pack does anything.
Measure FittingMeasure(const std::vector<Ranking>& rankings) {
  const std::vector<Ranked>& lines = std::ranges::find(rankings, "line", &Ranking::key)->rows;
  return !lines.empty() && lines.front().work.estimate_ns() > 0 ? Measure::kEstimate
                                                                : Measure::kActions;
}

bool IsOnlyCounted(const std::string& selector, const std::string& command) {
  return command.find("if entity " + selector) != std::string::npos ||
         command.find("unless entity " + selector) != std::string::npos;
}

class ProfileSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    flags_.Declare(command);
    command.Add({"--top", "N|all", "How many rows each ranking has (default 5; with --json, all)"},
                [this](const std::string& value) {
                  top_ = value == "all" ? SIZE_MAX : ParseNumber<size_t>(value);
                  return top_ > 0U ? absl::OkStatus() : IsNot(value, "all, or a number from 1 up");
                });
    command.Add({.name = "--ranking",
                 .value = "NAME,…",
                 .help = "Only these rankings, such as chunk, function, line or selector",
                 .repeatable = true},
                [this](const std::string& value) { return ReadRankings(value); });
    command.Add({"--folded", "FILE", "Also write folded stacks, for flame-graph tools"},
                AsName(Into(folded_path_)));
    command.AddSwitch("--force", "Replace the file of --folded if it exists", force_);
    command.Add({"--flame-by", "estimate|actions|own", "What the widths of flame graphs stand for"},
                [this](const std::string& value) {
                  if (value == "estimate") measure_ = Measure::kEstimate;
                  if (value == "actions") measure_ = Measure::kActions;
                  if (value == "own") measure_ = Measure::kOwnTime;
                  return measure_ ? absl::OkStatus() : IsNot(value, "estimate, actions or own");
                });
    report_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    flags_.CheckUsage();
    report_.Check();
    if (folded_path_) CheckWritable(*folded_path_, force_);
    if (report_ || folded_path_) invocation.console.OutliveReader();
    ObservedRun run(flags_, invocation);

    ProfileTree tree;
    Commentary warnings(invocation);
    v1::Observe observe;
    observe.set_profile(true);
    observe.add_kinds(v1::Event::SERVER_LOG);
    run.Run({observe, [&](const v1::RunResponse& response) {
               for (const v1::Event& event : response.events()) warnings.Report(event);
               tree.Add(WithoutStepping(response.profile()), response.complete());
             }});

    const PageHeading heading = HeadingOf("Profile of " + flags_.Subject(), invocation);
    const std::vector<Ranking> rankings = RankProfile(tree, heading.unmodelled);
    invocation.json ? PrintJson(tree, rankings, heading, invocation)
                    : Print(tree, rankings, heading, invocation);
    invocation.console.Flush();
    const Measure measure = measure_.value_or(FittingMeasure(rankings));
    if (folded_path_) WriteFolded(tree, measure, invocation);
    if (report_)
      report_.Write(ProfilePage(heading, tree, rankings, measure, AdviserOf(run, invocation)),
                    invocation);
  }

 private:
  absl::Status ReadRankings(const std::string& value) {
    std::vector<std::string_view> keys;
    for (const Ranking& ranking : RankProfile(ProfileTree(), {})) keys.push_back(ranking.key);
    for (const std::string& key : SplitAtCommas(value)) {
      if (std::ranges::count(keys, key) == 0)
        return IsNot(key, fmt::format("a ranking: {}", fmt::join(keys, ", ")));
      wanted_.insert(key);
    }
    return absl::OkStatus();
  }

  bool IsWanted(const Ranking& ranking) const {
    return wanted_.empty() || wanted_.contains(std::string(ranking.key));
  }

  void Print(const ProfileTree& tree, std::vector<Ranking> rankings, const PageHeading& heading,
             Invocation& invocation) const {
    for (const std::string& line : SummaryOf(tree)) invocation.console.PrintProse(line, 0);
    // Whoever names a pack has come for its functions.
    if (!flags_.world.made.packs().paths.empty())
      std::ranges::rotate(rankings, std::ranges::find(rankings, "pack", &Ranking::key));
    for (const Ranking& ranking : rankings) {
      if (IsWanted(ranking) && !ranking.rows.empty())
        PrintRanking(ranking, top_.value_or(5), tree.ticks(), invocation);
    }
    if (heading.unmodelled.empty()) return;
    invocation.console.Print(
        fmt::format("\nThe game does more: the warnings name {} not modelled.",
                    Counted(heading.unmodelled.size(), "thing that is", "things that are")));
  }

  void PrintJson(const ProfileTree& tree, const std::vector<Ranking>& rankings,
                 const PageHeading& heading, Invocation& invocation) const {
    invocation.console.Print(RowJson(
        "run", {.work = tree.Totals().front(), .unmodelled = heading.unmodelled}, tree.ticks()));
    for (const Ranking& ranking : rankings) {
      if (!IsWanted(ranking)) continue;
      for (const Ranked& row :
           ranking.rows | std::views::take(std::min(top_.value_or(SIZE_MAX), ranking.rows.size())))
        invocation.console.Print(RowJson(ranking.key, row, tree.ticks()));
    }
    if (tree.truncated()) invocation.Warn(SummaryOf(tree).back());
  }

  void WriteFolded(const ProfileTree& tree, Measure measure, Invocation& invocation) const {
    WriteWholeFile(*folded_path_, tree.Folded(measure), force_);
    const std::string_view unit =
        measure == Measure::kEstimate
            ? "nanoseconds of the game's estimate, which leaves out blocks and entities"
        : measure == Measure::kActions ? "actions"
                                       : "nanoseconds of our own time";
    invocation.console.Tell(Harmless(fmt::format("Wrote {}, in {}.", *folded_path_, unit)));
  }

  static Adviser AdviserOf(const ObservedRun& run, const Invocation& invocation) {
    v1::GetWorldRequest world;
    world.set_world(run.world());
    v1::ExplainRequest request;
    request.set_rules(
        Must(run.pair().world_client().GetWorld(world, invocation.call)).world().rules());
    return [&run, &invocation, request](const std::string& selector,
                                        const std::string& command) mutable {
      request.set_selector(selector);
      request.set_only_counted(IsOnlyCounted(selector, command));
      const auto explained = run.pair().client().Explain(request, invocation.call);
      // A selector that was cut for its length no longer parses.
      if (absl::IsInvalidArgument(explained.status()))
        return std::vector<v1::ExplainResponse::Advice>();
      Must(explained.status());
      return std::vector(explained->advice().begin(), explained->advice().end());
    };
  }

  ObservedRunFlags flags_;
  std::optional<size_t> top_;
  // Empty for all.
  std::set<std::string> wanted_;
  std::optional<std::string> folded_path_;
  bool force_ = false;
  std::optional<Measure> measure_;
  ReportFlag report_;
};

}  // namespace
}  // namespace profile

std::unique_ptr<Subcommand> NewProfile() { return std::make_unique<profile::ProfileSubcommand>(); }

}  // namespace tickscope::client
