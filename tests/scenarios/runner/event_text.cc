#include "tests/scenarios/runner/event_text.h"

#include <map>
#include <tuple>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/text/id.h"
#include "tests/scenarios/runner/pack_files.h"

namespace tickscope::test {
namespace {

// The new block's id or, if it is the same block, the properties that changed.
std::string ChangeText(const v1::Event& event) {
  const std::vector<std::string> before = absl::StrSplit(event.before(), absl::ByAnyChar("[,]"));
  const std::vector<std::string> after = absl::StrSplit(event.after(), absl::ByAnyChar("[,]"));
  if (before[0] != after[0]) return std::string(WithoutDefaultNamespace(after[0]));
  std::vector<std::string> changed;
  for (size_t index = 1; index < after.size(); ++index) {
    if (before.at(index) != after[index]) changed.push_back(after[index]);
  }
  return fmt::format("{}", fmt::join(changed, ","));
}

std::string Details(const v1::Event& event, int64_t zero) {
  const std::string at =
      fmt::format("{} {} {}", event.position().x(), event.position().y(), event.position().z());
  const std::string outcome = absl::AsciiStrToLower(v1::Event::Outcome_Name(event.outcome()));
  const std::string_view tick_type = WithoutDefaultNamespace(event.tick().type());
  const v1::BlockEvent& block_event = event.block_event();
  switch (event.kind()) {
    case v1::Event::BLOCK_CHANGE:
      return fmt::format("change {} {}", at, ChangeText(event));
    case v1::Event::TICK_SCHEDULED:
      return fmt::format("scheduled {} {} due {} priority {}", at, tick_type,
                         event.tick().due() - zero, event.tick().priority());
    case v1::Event::TICK_DROPPED:
      return fmt::format("dropped {} {}", at, tick_type);
    case v1::Event::TICK_RUN:
      return fmt::format("tick {} {} {}", at, tick_type, outcome);
    case v1::Event::BLOCK_EVENT_QUEUED:
      return fmt::format("queued {} ({}, {})", at, block_event.a(), block_event.b());
    case v1::Event::BLOCK_EVENT_RUN:
      return fmt::format("event {} ({}, {}) {}", at, block_event.a(), block_event.b(), outcome);
    case v1::Event::ENTITY_ADDED:
      return fmt::format("added {} {}", at, WithoutDefaultNamespace(event.after()));
    case v1::Event::ENTITY_REMOVED:
      return fmt::format("removed {} {}", at, WithoutDefaultNamespace(event.before()));
    case v1::Event::EXPLOSION:
      return fmt::format("explosion {} {}", at, event.after());
    case v1::Event::ENTITY_HURT:
    case v1::Event::ENTITY_DIED:
      return fmt::format("{} {} {} {}", event.kind() == v1::Event::ENTITY_HURT ? "hurt" : "died",
                         at, WithoutDefaultNamespace(event.before()),
                         WithoutDefaultNamespace(event.after()));
    case v1::Event::WEATHER_CHANGE:
      return fmt::format("{} {}", event.subject(), event.after());
    case v1::Event::BORDER_CHANGE:
      return fmt::format("border {}", event.after());
    case v1::Event::CHAT:
      return fmt::format("chat {}", event.subject());
    case v1::Event::SENT_TO_CLIENT:
      return std::string(absl::StripAsciiWhitespace(
          fmt::format("{} {} {}", event.subject(), event.before(), event.after())));
    case v1::Event::COMMAND_FAILED:
      return fmt::format("failed {} {}", InsidePack(event.subject()), event.after());
    case v1::Event::SERVER_LOG:
      return fmt::format("log {}", event.subject());
    case v1::Event::ADVANCEMENT:
      return fmt::format("advancement {} {}", event.before(), event.subject());
    case v1::Event::NEIGHBOUR_UPDATE:
      return fmt::format("update {}", at);
    case v1::Event::SHAPE_UPDATE:
      return fmt::format("shape {}", at);
    case v1::Event::ITEM_MOVED:
      if (!event.has_destination())
        return fmt::format("item into {} {}", at, WithoutDefaultNamespace(event.subject()));
      return fmt::format("item {} to {} {} {} {}", at, event.destination().x(),
                         event.destination().y(), event.destination().z(),
                         WithoutDefaultNamespace(event.subject()));
    case v1::Event::BLOCK_ENTITY_CHANGE:
      return fmt::format("{} {} {}", event.subject(), at, event.after());
    default:
      return std::string(absl::StripAsciiWhitespace(
          fmt::format("{} {} {} {}", absl::AsciiStrToLower(v1::Event::Kind_Name(event.kind())), at,
                      event.subject(), event.after())));
  }
}

}  // namespace

std::string EventText(const v1::Event& event, int64_t zero) {
  return fmt::format("{} {}: {}", event.game_time() - zero,
                     absl::AsciiStrToLower(v1::Event::Phase_Name(event.phase())),
                     Details(event, zero));
}

std::vector<v1::Event> NetOfEachPhase(const std::vector<v1::Event>& events) {
  std::vector<v1::Event> net;
  std::map<std::tuple<int, int, int>, v1::Event> changes;
  for (auto event = events.begin(); event != events.end(); ++event) {
    if (event->kind() == v1::Event::BLOCK_CHANGE) {
      const v1::BlockPosition& at = event->position();
      changes.try_emplace({at.x(), at.y(), at.z()}, *event).first->second.set_after(event->after());
    } else {
      net.push_back(*event);
    }
    const auto next = event + 1;
    if (next != events.end() && next->game_time() == event->game_time() &&
        next->phase() == event->phase())
      continue;
    for (const auto& [position, change] : changes) {
      if (change.before() != change.after()) net.push_back(change);
    }
    changes.clear();
  }
  return net;
}

}  // namespace tickscope::test
