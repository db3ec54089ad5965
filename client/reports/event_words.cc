#include "client/reports/event_words.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/text/id.h"

namespace tickscope::client {
namespace {

using v1::Event;

std::string_view ShortId(std::string_view id) { return WithoutDefaultNamespace(id); }

std::vector<std::string> PropertiesOf(const std::string& state) {
  const size_t open = state.find('[');
  if (open == std::string::npos) return {};
  return absl::StrSplit(state.substr(open + 1, state.size() - open - 2), ',');
}

// A block that stays of its type shows only the properties that change.
std::string ChangeInWords(const std::string& before, const std::string& after) {
  const std::string_view id = std::string_view(after).substr(0, after.find('['));
  const std::string_view old_id = std::string_view(before).substr(0, before.find('['));
  if (id != old_id) return fmt::format("{} becomes {}", ShortId(old_id), ShortId(after));
  const std::vector<std::string> old_properties = PropertiesOf(before);
  std::vector<std::string> changed = PropertiesOf(after);
  std::erase_if(changed, [&](const std::string& property) {
    return std::ranges::find(old_properties, property) != old_properties.end();
  });
  return fmt::format("{} {}", ShortId(id), fmt::join(changed, ","));
}

std::string BlockEventInWords(const v1::BlockEvent& event) {
  constexpr std::array kActions = {"extend", "retract", "retract early"};
  constexpr std::array kDirections = {"down", "up", "north", "south", "west", "east"};
  std::string words = fmt::format("{} ({}, {})", ShortId(event.block()), event.a(), event.b());
  const auto action = static_cast<size_t>(event.a());
  const auto direction = static_cast<size_t>(event.b());
  if (event.block().ends_with("piston") && action < kActions.size() &&
      direction < kDirections.size())
    words += fmt::format(" {} {}", kActions[action], kDirections[direction]);
  return words;
}

std::string_view OutcomeInWords(Event::Outcome outcome) {
  switch (outcome) {
    case Event::HANDLED:
      return "true";
    case Event::REFUSED:
      return "false";
    case Event::SKIPPED:
      return "skipped, as another block is there";
    case Event::DEFERRED:
      return "waits, as its chunk does not tick";
    default:
      return "not modelled";
  }
}

std::string TickInWords(const Event& event) {
  const v1::ScheduledTick& tick = event.tick();
  const std::string_view type = ShortId(tick.type());
  if (event.kind() == Event::TICK_SCHEDULED)
    return fmt::format("tick booked: {} for {}, priority {}", type, tick.due(), tick.priority());
  if (event.kind() == Event::TICK_DROPPED)
    return fmt::format("tick dropped: {} {}", type,
                       event.outcome() == Event::REFUSED ? "is not loaded" : "has one pending");
  const bool plain = event.outcome() == Event::HANDLED;
  return fmt::format("tick runs: {}, priority {}{}{}", type, tick.priority(), plain ? "" : ": ",
                     plain ? "" : OutcomeInWords(event.outcome()));
}

}  // namespace

std::string PhaseName(Event::Phase phase) {
  return absl::AsciiStrToLower(Event::Phase_Name(phase));
}

std::string KindName(Event::Kind kind) { return absl::AsciiStrToLower(Event::Kind_Name(kind)); }

std::string Spaced(const v1::BlockPosition& pos) {
  return fmt::format("{} {} {}", pos.x(), pos.y(), pos.z());
}

std::string PlaceOf(const Event& event) {
  std::string place = event.has_position() ? Spaced(event.position()) : "";
  if (event.dimension().empty() || event.dimension() == "minecraft:overworld") return place;
  return fmt::format("{}{}{}", place, place.empty() ? "" : " in ", ShortId(event.dimension()));
}

std::string DescribeEvent(const Event& event) {
  const std::string& subject = event.subject();
  const std::string& before = event.before();
  const std::string& after = event.after();
  switch (event.kind()) {
    case Event::INPUT_APPLIED:
      return "input: " + subject;
    case Event::BLOCK_CHANGE:
      return ChangeInWords(before, after);
    case Event::TICK_SCHEDULED:
    case Event::TICK_DROPPED:
    case Event::TICK_RUN:
      return TickInWords(event);
    case Event::BLOCK_EVENT_QUEUED:
      return fmt::format("event queued: {}, depth {}", BlockEventInWords(event.block_event()),
                         event.depth());
    case Event::BLOCK_EVENT_DROPPED:
      return fmt::format("event dropped: {} is waiting already",
                         BlockEventInWords(event.block_event()));
    case Event::BLOCK_EVENT_RUN:
      return fmt::format("event runs: {}, depth {}: {}", BlockEventInWords(event.block_event()),
                         event.depth(), OutcomeInWords(event.outcome()));
    case Event::ENTITY_ADDED:
      return fmt::format("entity added: {} {}", ShortId(after), subject);
    case Event::ENTITY_REMOVED:
      return fmt::format("entity removed: {} {}", ShortId(before), subject);
    case Event::ENTITY_HURT:
      return fmt::format("entity hurt: {} by {}, health {}", subject, ShortId(before), after);
    case Event::ENTITY_DIED:
      return fmt::format("entity dies: {} {} by {}", ShortId(after), subject, ShortId(before));
    case Event::ITEM_MOVED:
      if (!event.has_destination()) return fmt::format("item taken in: {}", ShortId(subject));
      return fmt::format("item moved: {} to {}", ShortId(subject), Spaced(event.destination()));
    case Event::BLOCK_ENTITY_CHANGE:
      return fmt::format("{} {}", subject, ShortId(after));
    case Event::NEIGHBOUR_UPDATE:
      return fmt::format("neighbour update from {}", ShortId(subject));
    case Event::SHAPE_UPDATE:
      return fmt::format("shape update from {}", ShortId(subject));
    case Event::UPDATE_REQUESTED:
      return fmt::format("update asked for: {}", subject);
    case Event::COMMAND_RUN:
      return fmt::format("command: {} ({}{}{})", after, subject.empty() ? "command block" : subject,
                         before.empty() ? "" : " as ", before);
    case Event::COMMAND_FAILED:
      return fmt::format("command failed: {} ({})", after, subject);
    case Event::EXPLOSION:
      return fmt::format("explosion of power {}", after);
    case Event::WEATHER_CHANGE:
      return fmt::format("weather: {} {}", subject, after);
    case Event::BORDER_CHANGE:
      return fmt::format("border: width {} becomes {}", before, after);
    case Event::CHAT:
      return "chat: " + subject;
    case Event::SENT_TO_CLIENT:
      return fmt::format("{} to {}: {}", subject, before, after);
    case Event::SERVER_LOG:
      return "log: " + subject;
    case Event::ADVANCEMENT:
      return fmt::format("advancement: {} completes {}", before, ShortId(subject));
    default:
      return KindName(event.kind());
  }
}

std::string HowItBegan(const Event& first) {
  if (first.kind() == Event::INPUT_APPLIED)
    return fmt::format("The chain begins with the input '{}'.", first.subject());
  if (first.cause() != 0) return "What led to the first of these happened before the trace.";
  switch (first.phase()) {
    case Event::FUNCTIONS:
      return "The chain begins with no input, but with a pack's load or tick function.";
    case Event::CHUNKS:
      return "The chain begins with no input, but with a random tick, or the weather.";
    case Event::BLOCK_TICKS:
    case Event::FLUID_TICKS:
      return "The chain begins with no input, but with a tick that was pending when its chunk "
             "loaded.";
    default:
      return "The chain begins with no input, but with something that was going on by itself.";
  }
}

}  // namespace tickscope::client
