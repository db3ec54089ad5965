#include "client/reports/heat_map.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/terminal/display_text.h"

namespace tickscope::client {

void HeatMap::Add(std::string dimension, const v1::ChunkPosition& chunk,
                  std::vector<uint64_t> counts, std::string note, std::string teleport) {
  ++added_;
  cells_.push_back({std::move(dimension), chunk.x(), chunk.z(), std::move(counts), std::move(note),
                    std::move(teleport)});
  if (cells_.size() == 2 * kMaxChunks) KeepTheHottest();
}

void HeatMap::KeepTheHottest() {
  std::ranges::sort(cells_, [](const Cell& a, const Cell& b) {
    return std::tie(b.counts, a.dimension, a.x, a.z) < std::tie(a.counts, b.dimension, b.x, b.z);
  });
  cells_.resize(std::min(cells_.size(), kMaxChunks));
}

nlohmann::json HeatMap::Finish(PageHeading& heading) {
  KeepTheHottest();
  if (added_ > cells_.size()) {
    heading.omissions.push_back(
        fmt::format("The report's map leaves out the quietest {} of {} chunks.",
                    Grouped(added_ - cells_.size()), Grouped(added_)));
  }
  nlohmann::json chunks = nlohmann::json::array();
  for (const Cell& cell : cells_)
    chunks.push_back({cell.dimension, cell.x, cell.z, cell.counts, cell.note, cell.teleport});
  return {{"measures", measures_}, {"chunks", std::move(chunks)}};
}

std::string HeatMapPage(PageHeading heading, HeatMap& map) {
  nlohmann::json data;
  data["heat"] = map.Finish(heading);
  return WholePage(heading, std::move(data), {"heat_map.js", "census.js"});
}

}  // namespace tickscope::client
