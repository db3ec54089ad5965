#include "client/reports/profile_tree.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "client/terminal/display_text.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

using v1::Work;

struct WorkCounter {
  uint64_t (Work::*get)() const;
  void (Work::*set)(uint64_t);
  bool is_action;
  // Null for one that is not listed by itself.
  const char* one;
  const char* many;
};

constexpr auto kWorkCounters = std::to_array<WorkCounter>({
    {&Work::scheduled_ticks, &Work::set_scheduled_ticks, true, "scheduled tick", "scheduled ticks"},
    {&Work::random_ticks, &Work::set_random_ticks, true, "random tick", "random ticks"},
    {&Work::block_events, &Work::set_block_events, true, "block event", "block events"},
    {&Work::block_entity_ticks, &Work::set_block_entity_ticks, true, "block entity tick",
     "block entity ticks"},
    {&Work::entity_ticks, &Work::set_entity_ticks, true, "entity tick", "entity ticks"},
    {&Work::block_changes, &Work::set_block_changes, true, "block change", "block changes"},
    {&Work::block_updates, &Work::set_block_updates, true, "update", "updates"},
    {&Work::commands, &Work::set_commands, true, "command", "commands"},
    {&Work::function_calls, &Work::set_function_calls, true, "call", "calls"},
    {&Work::entities_serialised, &Work::set_entities_serialised, false, "entity serialised",
     "entities serialised"},
    {&Work::entities_tested, &Work::set_entities_tested, false, "entity tested", "entities tested"},
    {&Work::unweighted_selector_steps, &Work::set_unweighted_selector_steps, false,
     "step with no weight", "steps with no weight"},
    {&Work::unweighted_commands, &Work::set_unweighted_commands, false, nullptr, nullptr},
    {&Work::own_ns, &Work::set_own_ns, false, nullptr, nullptr},
});

}  // namespace

void AddWork(const Work& work, Work& sum) {
  for (const WorkCounter& counter : kWorkCounters)
    (sum.*counter.set)((sum.*counter.get)() + (work.*counter.get)());
  if (work.has_estimate_ns()) sum.set_estimate_ns(sum.estimate_ns() + work.estimate_ns());
}

uint64_t ActionsIn(const Work& work) {
  uint64_t actions = 0;
  for (const WorkCounter& counter : kWorkCounters)
    actions += counter.is_action ? (work.*counter.get)() : 0;
  return actions;
}

std::string CountsInWords(const Work& work, size_t most) {
  std::vector<std::pair<uint64_t, std::string>> counts;
  for (const WorkCounter& counter : kWorkCounters) {
    const uint64_t count = (work.*counter.get)();
    if (count > 0 && counter.one != nullptr)
      counts.emplace_back(count, Counted(count, counter.one, counter.many));
  }
  std::ranges::stable_sort(counts, std::greater(), [](const auto& entry) { return entry.first; });
  std::string words;
  for (const auto& [count, text] : counts | std::views::take(std::min(most, counts.size())))
    words += (words.empty() ? "" : ", ") + text;
  return words;
}

double Measured(const Work& work, Measure measure) {
  if (measure == Measure::kEstimate) return work.estimate_ns();
  return static_cast<double>(measure == Measure::kActions ? ActionsIn(work) : work.own_ns());
}

std::string LabelOf(const v1::ProfileNode& node) {
  switch (node.kind()) {
    case v1::ProfileNode::CHUNK:
      return fmt::format("chunk {} {}", node.chunk().x(), node.chunk().z());
    case v1::ProfileNode::DIMENSION:
    case v1::ProfileNode::BLOCK:
    case v1::ProfileNode::ENTITY:
      return std::string(WithoutDefaultNamespace(node.name()));
    default:
      return node.name().empty() ? node.text() : node.name();
  }
}

void ProfileTree::Add(const v1::Profile& part, bool complete) {
  for (const v1::ProfileNode& node : part.nodes()) {
    const uint32_t parent = places_of_answer_.at(node.parent());
    const auto [entry, is_new] =
        places_.try_emplace({parent, node.kind(), LabelOf(node), node.text()}, nodes_.size());
    places_of_answer_.push_back(entry->second);
    if (is_new) {
      nodes_.push_back(node);
      nodes_.back().set_id(entry->second);
      nodes_.back().set_parent(parent);
    } else {
      AddWork(node.work(), *nodes_[entry->second].mutable_work());
    }
  }
  ticks_ += part.ticks();
  truncated_ |= part.truncated();
  if (complete) places_of_answer_.resize(1);
}

std::vector<Work> ProfileTree::Totals() const {
  std::vector<Work> totals(nodes_.size());
  for (size_t id = nodes_.size() - 1; id > 0; --id) {
    AddWork(nodes_[id].work(), totals[id]);
    AddWork(totals[id], totals[nodes_[id].parent()]);
  }
  return totals;
}

std::string ProfileTree::Folded(Measure measure) const {
  std::string folded;
  for (const v1::ProfileNode& node : nodes_) {
    const int64_t weight = std::llround(Measured(node.work(), measure));
    if (weight == 0) continue;
    std::vector<std::string> frames;
    for (uint32_t id = node.id(); id != 0; id = nodes_[id].parent()) {
      // The format has no escape for its separator.
      std::ranges::replace(frames.emplace_back(Harmless(LabelOf(nodes_[id]))), ';', ',');
    }
    folded += fmt::format("{} {}\n", fmt::join(frames.rbegin(), frames.rend(), ";"), weight);
  }
  return folded;
}

}  // namespace tickscope::client
