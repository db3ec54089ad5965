#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "tickscope/v1/profile.pb.h"

namespace tickscope::client {

void AddWork(const v1::Work& work, v1::Work& sum);

// Ticks of every kind, block events, changes, updates, commands and calls. They are not of one
// size, but this is all that there is to rank by where no weight is published.
uint64_t ActionsIn(const v1::Work& work);

// "1,200 entity ticks, 3 block changes": its `most` largest counts.
std::string CountsInWords(const v1::Work& work, size_t most);

// What a flame graph's widths stand for.
enum class Measure : uint8_t { kEstimate, kActions, kOwnTime };
double Measured(const v1::Work& work, Measure measure);

// The profiles of any number of requests, as one tree.
class ProfileTree {
 public:
  // A message of an answer. `complete` ends that answer, and with it the meaning of its ids.
  void Add(const v1::Profile& part, bool complete);

  // Each is at the place of its id, after its parent. The first is a root with no kind.
  const std::vector<v1::ProfileNode>& nodes() const { return nodes_; }
  // For each node, its work with that of all below it.
  std::vector<v1::Work> Totals() const;
  uint64_t ticks() const { return ticks_; }
  bool truncated() const { return truncated_; }

  // A line for each node, as flame-graph tools read them: `phase;function;line 123`.
  std::string Folded(Measure measure) const;

 private:
  std::vector<v1::ProfileNode> nodes_{1};
  // By parent, kind, label and text.
  absl::flat_hash_map<std::tuple<uint32_t, int, std::string, std::string>, uint32_t> places_;
  std::vector<uint32_t> places_of_answer_{0};
  uint64_t ticks_ = 0;
  bool truncated_ = false;
};

// A short name for a node, such as "chunk 3 -2".
std::string LabelOf(const v1::ProfileNode& node);

}  // namespace tickscope::client
