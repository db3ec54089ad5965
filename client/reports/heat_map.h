#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "client/reports/page.h"
#include "tickscope/v1/common.pb.h"

namespace tickscope::client {

// The chunks of a report's heat map, in bounded memory.
class HeatMap {
 public:
  static constexpr size_t kMaxChunks = 100'000;

  // The names of what is counted. Past the limit, the chunks with the least of the first go.
  explicit HeatMap(std::vector<std::string> measures) : measures_(std::move(measures)) {}

  // `note` and `teleport` are shown when it is clicked.
  void Add(std::string dimension, const v1::ChunkPosition& chunk, std::vector<uint64_t> counts,
           std::string note, std::string teleport);

  // For heat_map.js. It tells the heading what it left out.
  nlohmann::json Finish(PageHeading& heading);

 private:
  struct Cell {
    std::string dimension;
    int32_t x;
    int32_t z;
    std::vector<uint64_t> counts;
    std::string note;
    std::string teleport;
  };

  void KeepTheHottest();

  std::vector<std::string> measures_;
  std::vector<Cell> cells_;
  uint64_t added_ = 0;
};

// A page that holds nothing else.
std::string HeatMapPage(PageHeading heading, HeatMap& map);

}  // namespace tickscope::client
