#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/reports/profile_tree.h"

namespace tickscope::client {

struct Ranked {
  std::string name;
  // A line's command, or the line on which a selector costs the most.
  std::string text;
  // For a chunk.
  std::string dimension;
  v1::ChunkPosition chunk;
  // For a pack, function or line: without the functions that it calls.
  v1::Work work;
  v1::Work with_calls;
  // For a line: its selectors, costliest first.
  std::vector<std::string> selectors;
  // The ids of blocks and entities in it that are not modelled, so that it does more in the game.
  std::set<std::string> unmodelled;
};

struct Ranking {
  // `phase`, `dimension`, `chunk`, `block`, `entity`, `pack`, `function`, `line`,
  // `unweighted_line`, `selector` or `input`.
  std::string_view key;
  std::string_view title;
  // If not, it is by actions.
  bool by_estimate;
  // The most first.
  std::vector<Ranked> rows;
};

// Every ranking, empty or not. `unmodelled` holds the names that the run reported.
std::vector<Ranking> RankProfile(const ProfileTree& tree, const std::set<std::string>& unmodelled);

// "1.25 ms" for one tick, or for the whole run if there was none.
std::string TimeInWords(double nanoseconds, uint64_t ticks);
// "-" if there is none. A `+` marks one that lacks some of the work.
std::string EstimateInWords(const v1::Work& work, uint64_t ticks);
// On the whole run, and on how to read its figures.
std::vector<std::string> SummaryOf(const ProfileTree& tree);

}  // namespace tickscope::client
