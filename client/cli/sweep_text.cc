#include "client/cli/sweep_text.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "client/terminal/display_text.h"
#include "common/geometry/direction.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

std::string SweptBlock(const v1::BlockPosition& pos) {
  return fmt::format("{} {} {}", pos.x(), pos.y(), pos.z());
}

// As --variant takes it.
std::string VariantName(const v1::SweepVariant& variant) {
  return fmt::format("{},{},{},{}{}", variant.origin().x(), variant.origin().y(),
                     variant.origin().z(), variant.rotation(),
                     variant.mirrored() ? ",mirrored" : "");
}

template <typename Timed>
std::string MomentName(const Timed& timed) {
  if (!timed.after_tick()) return fmt::format("tick {}", timed.tick());
  return timed.tick() == 0 ? "the input before tick 1"
                           : fmt::format("the input after tick {}", timed.tick());
}

// Of two states of one block, only the properties that differ.
std::string StateChangeInWords(const v1::SweepChange& change) {
  const auto parts = [](const std::string& state) -> std::vector<std::string> {
    return absl::StrSplit(std::string(WithoutDefaultNamespace(state)), absl::ByAnyChar("[,]"),
                          absl::SkipEmpty());
  };
  const std::vector<std::string> before = parts(change.before());
  const std::vector<std::string> after = parts(change.after());
  if (before.empty() || before.size() != after.size() || before.front() != after.front()) {
    return fmt::format("{} -> {}", WithoutDefaultNamespace(change.before()),
                       WithoutDefaultNamespace(change.after()));
  }
  std::string text = before.front();
  for (size_t index = 1; index < before.size(); ++index) {
    if (before[index] == after[index]) continue;
    text +=
        fmt::format(" {} -> {}", before[index], after[index].substr(after[index].find('=') + 1));
  }
  return text;
}

std::string BlockEventInWords(const v1::SweepChange& event) {
  const std::string_view block = WithoutDefaultNamespace(event.subject());
  std::string action = fmt::format("({}, {})", event.a(), event.b());
  constexpr std::array kMoves = {"extends", "retracts", "retracts and drops its block"};
  if (block.ends_with("piston") && event.a() >= 0 && event.a() < 3 && event.b() >= 0 &&
      event.b() < 6) {
    action = fmt::format("facing {} {}", DirectionName(static_cast<Direction>(event.b())),
                         kMoves[event.a()]);
  }
  const std::string result = absl::StrReplaceAll(
      absl::AsciiStrToLower(v1::Event::Outcome_Name(event.result())), {{"_", " "}});
  return fmt::format("{} {}, as block event {}{}", block, action, event.order(),
                     event.result() == v1::Event::HANDLED ? "" : ", " + result);
}

std::string ChangeInWords(const v1::SweepChange& change) {
  std::string what;
  if (change.kind() == v1::SweepChange::BLOCK) {
    what = StateChangeInWords(change);
  } else if (change.kind() == v1::SweepChange::ITEMS) {
    what = fmt::format("{} {} {}", change.count() > 0 ? "gains" : "loses", std::abs(change.count()),
                       WithoutDefaultNamespace(change.subject()));
  } else if (change.kind() == v1::SweepChange::VALUE) {
    what = fmt::format("{} -> {}", change.subject(), change.after());
  } else {
    what = BlockEventInWords(change);
  }
  return fmt::format("{} {}", SweptBlock(change.position()), what);
}

std::string VerdictOf(const v1::SweepReport& report) {
  if (report.variants() == 1) return "Nothing to compare";
  if (report.locational() && report.directional()) return "Locational and directional";
  if (report.locational()) return "Locational";
  if (report.directional())
    return report.origins() > 1 ? "Directional, not locational" : "Directional";
  // Variants that were chosen by hand may share neither origin nor orientation.
  if (report.groups_size() > 1) return "Locational or directional";
  return report.origins() > 1 && report.variants() == 8 * report.origins()
             ? "Neither locational nor directional"
             : "No difference";
}

std::string OrientationsOf(const v1::SweepGroup& group) {
  std::set<std::pair<bool, int32_t>> orientations;
  for (const v1::SweepVariant& variant : group.variants())
    orientations.emplace(variant.mirrored(), variant.rotation());
  if (orientations.size() == 8) return "all";
  std::string text;
  for (const auto& [mirrored, rotation] : orientations)
    text += fmt::format("{}{}{}", text.empty() ? "" : " ", rotation, mirrored ? "m" : "");
  return text;
}

void PrintGroups(const v1::SweepReport& report, Invocation& invocation) {
  constexpr Table::Align kRight = Table::Align::kRight;
  Table table = invocation.NewTable({{"OUTCOME", kRight},
                                     {"VARIANTS", kRight},
                                     {"ORIENTATIONS"},
                                     {"SUCH AS"},
                                     {"DIFFERS FROM 1 IN"},
                                     {"FIRST"}});
  int shown = 0;
  for (const v1::SweepGroup& group : report.groups()) {
    if (shown > 0 && !group.has_parting()) break;
    std::string differs = group.same_end() ? "changes on the way" : "how it ends";
    if (group.same_changes()) differs = "block events only";
    const std::string first = fmt::format("{}, at {}", MomentName(group.parting()),
                                          SweptBlock(group.parting().position()));
    const bool is_first = ++shown == 1;
    table.Add({std::to_string(shown), Grouped(group.variants_size()), OrientationsOf(group),
               VariantName(group.variants(0)), is_first ? "" : differs, is_first ? "" : first});
  }
  table.Flush();
  if (shown < report.groups_size()) {
    invocation.console.Print(
        fmt::format("And {} more, which --json lists.", Grouped(report.groups_size() - shown)));
  }
}

void PrintParting(std::string_view label, const v1::SweepParting& parting, Invocation& invocation) {
  invocation.console.Print("");
  invocation.console.Print(fmt::format("{}, these two part in {}, at {}:", label,
                                       MomentName(parting), SweptBlock(parting.position())));
  const bool of_events = parting.first().change().kind() == v1::SweepChange::BLOCK_EVENT ||
                         parting.second().change().kind() == v1::SweepChange::BLOCK_EVENT;
  Table table = invocation.NewTable({{""}, {""}});
  for (const v1::SweepParting::Side* side : {&parting.first(), &parting.second()}) {
    const std::string nothing =
        fmt::format("no {}; the block is {}", of_events ? "further block event" : "such change",
                    WithoutDefaultNamespace(side->state()));
    table.Add({"  --variant " + VariantName(side->variant()),
               side->has_change() ? ChangeInWords(side->change()) : nothing});
  }
  table.Flush();
}

// How much the differences are likely to matter.
std::string WeightOfDifferences(const v1::SweepReport& report) {
  if (std::ranges::all_of(report.groups(), &v1::SweepGroup::same_changes))
    return "All make the same changes in every tick; only their block events differ.";
  const auto others = std::ranges::find(report.groups(), false, &v1::SweepGroup::same_end);
  if (others == report.groups().end()) return "All end with the same blocks.";
  uint64_t count = 0;
  for (const v1::SweepGroup& group : report.groups())
    count += group.same_end() ? 0 : group.variants_size();
  return fmt::format("{} with other blocks or items than the first, such as {}.",
                     Counted(count, "variant ends", "variants end"),
                     VariantName(others->variants(0)));
}

std::string ChanceInWords(const v1::SweepReport::Chance& chance) {
  const std::string first =
      fmt::format("{} in tick {}", SweptBlock(chance.position()), chance.tick());
  if (chance.ends_comparison())
    return fmt::format(
        "Chance decides what happens from {} on, so only what comes before is compared.", first);
  return fmt::format("Chance decides what happens at {}, first at {}; that is not compared.",
                     Counted(chance.blocks(), "block", "blocks"), first);
}

}  // namespace

std::string DescribeSweepChange(const v1::SweepChange& change) {
  return fmt::format("{} {}: {}", change.after_tick() ? "input" : "tick", change.tick(),
                     ChangeInWords(change));
}

void PrintSweepReport(const v1::SweepReport& report, Invocation& invocation) {
  Console& console = invocation.console;
  console.Print(fmt::format("{}: {} in {} at {}, over {}.", VerdictOf(report),
                            Counted(report.groups_size(), "outcome", "outcomes"),
                            Counted(report.variants(), "variant", "variants"),
                            Counted(report.origins(), "origin", "origins"),
                            Counted(report.ticks(), "tick", "ticks")));
  if (report.has_chance()) console.Print(ChanceInWords(report.chance()));
  if (report.groups_size() < 2) return;
  console.Print(WeightOfDifferences(report));
  console.Print("");
  PrintGroups(report, invocation);
  if (report.locational()) PrintParting("By location", report.by_location(), invocation);
  if (report.directional()) PrintParting("By direction", report.by_direction(), invocation);
  if (!report.locational() && !report.directional())
    PrintParting("By either", report.groups(1).parting(), invocation);
  console.Tell("Give one --variant to list all that happens in it.");
}

}  // namespace tickscope::client
