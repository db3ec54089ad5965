#include "client/reports/profile_page.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/reports/advice_words.h"
#include "client/reports/heat_map.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace profile_page {
namespace {

using nlohmann::json;

constexpr std::array kMeasures = {Measure::kEstimate, Measure::kActions, Measure::kOwnTime};
constexpr size_t kMostRows = 25;
constexpr size_t kMostSelectorsOfLine = 3;
// Of the whole, by every measure. Narrower frames are part of their parent's width.
constexpr double kLeastShare = 1.0 / 5000;

json Flames(const ProfileTree& tree, uint64_t& left_out) {
  const std::vector<v1::Work> totals = tree.Totals();
  std::vector<int64_t> places(totals.size(), -1);
  json frames = json::array();
  for (const v1::ProfileNode& node : tree.nodes()) {
    const v1::Work& total = totals[node.id()];
    json widths = json::array();
    bool wide = node.id() == 0;
    for (const Measure measure : kMeasures) {
      widths.push_back(Measured(total, measure));
      wide |= Measured(total, measure) > kLeastShare * Measured(totals.front(), measure);
    }
    if (!wide) {
      left_out += ActionsIn(total) > 0 || total.estimate_ns() > 0 ? 1 : 0;
      continue;
    }
    frames.push_back(
        {{"parent", places[node.parent()]},
         {"kind", node.kind()},
         {"label", node.id() == 0 ? "all" : LabelOf(node)},
         {"text", node.name().empty() ? "" : node.text()},
         {"widths", std::move(widths)},
         {"figures",
          fmt::format("Game estimate {}; our time {}; {}", EstimateInWords(total, tree.ticks()),
                      TimeInWords(static_cast<double>(total.own_ns()), tree.ticks()),
                      CountsInWords(total, SIZE_MAX))}});
    places[node.id()] = std::ssize(frames) - 1;
  }
  return frames;
}

json AdviceOn(const Ranked& line, const Adviser& advise) {
  json pieces = json::array();
  for (const std::string& selector : line.selectors | std::views::take(kMostSelectorsOfLine)) {
    for (const v1::ExplainResponse::Advice& advice : advise(selector, line.text)) {
      const std::string rewrite =
          advice.rewrite().empty() ? "" : DescribeRewrite(advice.rewrite(), advice.can_change());
      pieces.push_back(
          {{"key", advice.key()}, {"message", advice.message()}, {"rewrite", rewrite}});
    }
  }
  return pieces;
}

json Rows(const Ranking& ranking, uint64_t ticks, const Adviser& advise) {
  json rows = json::array();
  for (const Ranked& row : ranking.rows | std::views::take(kMostRows)) {
    rows.push_back({{"name", row.name},
                    {"text", row.text},
                    {"estimate", EstimateInWords(row.work, ticks)},
                    {"own", TimeInWords(static_cast<double>(row.work.own_ns()), ticks)},
                    {"counts", CountsInWords(row.work, 3)},
                    {"unmodelled", row.unmodelled},
                    {"advice", ranking.key == "line" ? AdviceOn(row, advise) : json::array()}});
  }
  return rows;
}

HeatMap HeatOf(const Ranking& chunks) {
  HeatMap map({"Actions", "Entity ticks", "Block entity ticks", "Block changes"});
  for (const Ranked& row : chunks.rows) {
    const v1::Work& work = row.work;
    map.Add(row.dimension, row.chunk,
            {ActionsIn(work), work.entity_ticks(), work.block_entity_ticks(), work.block_changes()},
            row.unmodelled.empty()
                ? ""
                : fmt::format("Not modelled: {}", fmt::join(row.unmodelled, ", ")),
            fmt::format("execute in {} run tp @s {} ~ {}", row.dimension, row.chunk.x() * 16 + 8,
                        row.chunk.z() * 16 + 8));
  }
  return map;
}

}  // namespace
}  // namespace profile_page

std::string ProfilePage(PageHeading heading, const ProfileTree& tree,
                        const std::vector<Ranking>& rankings, Measure first,
                        const Adviser& advise) {
  using nlohmann::json;
  uint64_t left_out = 0;
  json data{{"frames", profile_page::Flames(tree, left_out)},
            {"measure", first},
            {"perTick", tree.ticks() > 0},
            {"rankings", json::array()}};
  for (const Ranking& ranking : rankings) {
    if (ranking.key == "chunk") data["heat"] = profile_page::HeatOf(ranking).Finish(heading);
    if (ranking.rows.empty()) continue;
    data["rankings"].push_back({{"key", ranking.key},
                                {"title", ranking.title},
                                {"total", ranking.rows.size()},
                                {"rows", profile_page::Rows(ranking, tree.ticks(), advise)}});
  }
  heading.summary = fmt::to_string(fmt::join(SummaryOf(tree), " "));
  data["narrowFrames"] = left_out;
  return WholePage(heading, std::move(data), {"heat_map.js", "flame_graph.js", "profile.js"});
}

}  // namespace tickscope::client
