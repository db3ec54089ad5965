#include "client/reports/profile_rankings.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace {

using v1::ProfileNode;

// The nearest node of each kind at or above one, by id; 0 for none.
struct Ancestry {
  uint32_t phase = 0;
  uint32_t dimension = 0;
  uint32_t chunk = 0;
  uint32_t thing = 0;
  uint32_t function = 0;
  uint32_t line = 0;

  Ancestry Below(const ProfileNode& node) const {
    Ancestry below = *this;
    const ProfileNode::Kind kind = node.kind();
    if (kind == ProfileNode::PHASE) below.phase = node.id();
    if (kind == ProfileNode::DIMENSION) below.dimension = node.id();
    if (kind == ProfileNode::CHUNK) below.chunk = node.id();
    if (kind == ProfileNode::BLOCK || kind == ProfileNode::ENTITY) below.thing = node.id();
    if (kind == ProfileNode::FUNCTION) below.function = node.id();
    if (kind == ProfileNode::FUNCTION) below.line = 0;
    if (kind == ProfileNode::LINE) below.line = node.id();
    return below;
  }
};

class Ranker {
 public:
  Ranker(const ProfileTree& tree, const std::set<std::string>& unmodelled)
      : nodes_(tree.nodes()), totals_(tree.Totals()), unmodelled_(unmodelled) {
    std::vector<Ancestry> ancestries(nodes_.size());
    for (const ProfileNode& node : nodes_ | std::views::drop(1)) {
      const Ancestry& above = ancestries[node.id()] = ancestries[node.parent()].Below(node);
      CountInWorld(node, above);
      CountInPacks(node, above);
    }
    JoinSelectorsAndLines();
  }

  std::vector<Ranking> Rankings() {
    Ranking lines = Sorted("line", "Lines", true);
    Ranking unweighted{"unweighted_line", "Lines by their commands that have no published weight",
                       false, lines.rows};
    const auto unweighted_in = [](const Ranked& row) { return row.work.unweighted_commands(); };
    std::erase_if(unweighted.rows, [&](const Ranked& row) { return unweighted_in(row) == 0; });
    std::ranges::stable_sort(unweighted.rows, std::greater(), unweighted_in);
    return {Sorted("phase", "Phases", false),
            Sorted("dimension", "Dimensions", false),
            Sorted("chunk", "Chunks", false),
            Sorted("block", "Blocks", false),
            Sorted("entity", "Entities", false),
            Sorted("pack", "Packs", true),
            Sorted("function", "Functions", true),
            std::move(lines),
            std::move(unweighted),
            Sorted("selector", "Selectors", true),
            Sorted("input", "Inputs", true)};
  }

 private:
  using Key = std::pair<std::string, std::string>;

  Ranked& Count(std::string_view ranking, const Key& key, const ProfileNode& node) {
    Ranked& row = rows_[ranking][key];
    row.name = key.first;
    row.text = key.second;
    AddWork(node.work(), row.work);
    return row;
  }

  void CountInWorld(const ProfileNode& node, const Ancestry& above) {
    std::vector<Ranked*> rows{&Count("phase", {nodes_[above.phase].name(), ""}, node)};
    const ProfileNode& dimension = nodes_[above.dimension];
    const ProfileNode& thing = nodes_[above.thing];
    if (above.dimension != 0) rows.push_back(&Count("dimension", {LabelOf(dimension), ""}, node));
    if (above.chunk != 0) {
      const v1::ChunkPosition& chunk = nodes_[above.chunk].chunk();
      const std::string name = fmt::format("{} {} in {}", chunk.x(), chunk.z(), LabelOf(dimension));
      rows.push_back(&Count("chunk", {name, ""}, node));
      rows.back()->dimension = dimension.name();
      rows.back()->chunk = chunk;
    }
    if (above.thing == 0) return;
    rows.push_back(&Count(thing.kind() == ProfileNode::BLOCK ? "block" : "entity",
                          {LabelOf(thing), ""}, node));
    if (!unmodelled_.contains(thing.name()) &&
        (node.work().random_ticks() == 0 ||
         !unmodelled_.contains("random ticks of " + thing.name())))
      return;
    for (Ranked* row : rows) row->unmodelled.insert(LabelOf(thing));
  }

  void CountInPacks(const ProfileNode& node, const Ancestry& above) {
    if (above.function != 0) {
      const ProfileNode& function = nodes_[above.function];
      Count("pack", {function.pack(), ""}, node);
      Ranked& row = Count("function", {function.name(), ""}, node);
      if (above.function == node.id()) AddWork(totals_[node.id()], row.with_calls);
    }
    const ProfileNode& line = nodes_[above.line];
    const bool is_input = line.name().empty();
    const Key line_key = is_input ? Key{line.text(), ""} : Key{line.name(), line.text()};
    if (above.line != 0) {
      Ranked& row = Count(is_input ? "input" : "line", line_key, node);
      if (above.line == node.id()) AddWork(totals_[node.id()], row.with_calls);
    }
    if (node.kind() != ProfileNode::SELECTOR) return;
    Count("selector", {node.name(), ""}, node);
    uses_[{line_key, node.name()}] += node.work().estimate_ns();
  }

  void JoinSelectorsAndLines() {
    std::vector<std::pair<std::pair<Key, std::string>, double>> uses(uses_.begin(), uses_.end());
    std::ranges::stable_sort(uses, std::greater(), [](const auto& use) { return use.second; });
    for (const auto& [use, estimate] : uses) {
      const auto& [line, selector] = use;
      std::string& worst_line = rows_["selector"][{selector, ""}].text;
      if (worst_line.empty()) worst_line = line.first;
      if (const auto row = rows_["line"].find(line); row != rows_["line"].end())
        row->second.selectors.push_back(selector);
    }
  }

  Ranking Sorted(std::string_view key, std::string_view title, bool by_estimate) {
    Ranking ranking{key, title, by_estimate};
    for (auto& [name, row] : rows_[key]) {
      if (ActionsIn(row.work) > 0 || row.work.estimate_ns() > 0)
        ranking.rows.push_back(std::move(row));
    }
    std::ranges::stable_sort(ranking.rows, std::greater(), [&](const Ranked& row) {
      return std::pair(by_estimate ? row.work.estimate_ns() : 0, ActionsIn(row.work));
    });
    return ranking;
  }

  const std::vector<ProfileNode>& nodes_;
  std::vector<v1::Work> totals_;
  const std::set<std::string>& unmodelled_;
  std::map<std::string_view, std::map<Key, Ranked>> rows_;
  // The estimate for each selector on each line.
  std::map<std::pair<Key, std::string>, double> uses_;
};

}  // namespace

std::vector<Ranking> RankProfile(const ProfileTree& tree, const std::set<std::string>& unmodelled) {
  return Ranker(tree, unmodelled).Rankings();
}

std::string TimeInWords(double nanoseconds, uint64_t ticks) {
  const double each = nanoseconds / static_cast<double>(std::max<uint64_t>(ticks, 1));
  if (each < 1e3) return fmt::format("{:.0f} ns", each);
  if (each < 1e6) return fmt::format("{:.1f} µs", each / 1e3);
  return fmt::format("{:.2f} ms", each / 1e6);
}

std::string EstimateInWords(const v1::Work& work, uint64_t ticks) {
  if (!work.has_estimate_ns()) return "-";
  const uint64_t weighed = work.commands() - work.unweighted_commands() + work.function_calls();
  // The changes and updates of a weighed command are part of its weight.
  const bool whole = ActionsIn(work) - work.block_changes() - work.block_updates() == weighed &&
                     work.unweighted_selector_steps() == 0;
  return TimeInWords(work.estimate_ns(), ticks) + (whole ? "" : "+");
}

std::vector<std::string> SummaryOf(const ProfileTree& tree) {
  const v1::Work total = tree.Totals().front();
  const uint64_t ticks = tree.ticks();
  const std::string_view each = ticks > 0 ? " a tick" : "";
  std::vector<std::string> lines{
      fmt::format("In {} the game would do {}. Tickscope took {}{}, while counting.",
                  Counted(ticks, "tick", "ticks"), Counted(ActionsIn(total), "action", "actions"),
                  TimeInWords(static_cast<double>(total.own_ns()), ticks), each)};
  if (total.has_estimate_ns()) {
    lines.push_back(
        fmt::format("The estimate for the game is {}{}, from published weights; a tick has 50 ms.",
                    TimeInWords(total.estimate_ns(), ticks), each));
  }
  lines.push_back(fmt::format(
      "No weight is published for blocks, entities{}: they are counted, and have no estimate. A + "
      "marks an estimate that lacks some.",
      total.unweighted_commands() > 0
          ? fmt::format(" or {} of the {} commands", Grouped(total.unweighted_commands()),
                        Grouped(total.commands()))
          : " or most commands"));
  if (tree.truncated())
    lines.emplace_back("The profile reached a million places; later ones count for the one above.");
  return lines;
}

}  // namespace tickscope::client
