#include "client/cli/trace_filter.h"

#include <algorithm>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/reports/event_words.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

std::vector<v1::Event::Kind> AllEventKinds() {
  std::vector<v1::Event::Kind> kinds;
  for (int kind = 1; kind <= v1::Event::Kind_MAX; ++kind)
    kinds.push_back(static_cast<v1::Event::Kind>(kind));
  return kinds;
}

bool IsDelivery(v1::Event::Kind kind) {
  return kind == v1::Event::NEIGHBOUR_UPDATE || kind == v1::Event::SHAPE_UPDATE;
}

bool IsAboutUpdates(v1::Event::Kind kind) {
  return IsDelivery(kind) || kind == v1::Event::UPDATE_REQUESTED;
}

// The draw of how long the weather will last, which every new world makes in its first tick.
bool IsWeatherTimer(const v1::Event& event) {
  return event.kind() == v1::Event::WEATHER_CHANGE && event.subject().ends_with("_time");
}

bool BoxHolds(const v1::BlockBox& box, const v1::BlockPosition& pos) {
  const auto within = [](int32_t value, int32_t a, int32_t b) {
    return value >= std::min(a, b) && value <= std::max(a, b);
  };
  return within(pos.x(), box.from().x(), box.to().x()) &&
         within(pos.y(), box.from().y(), box.to().y()) &&
         within(pos.z(), box.from().z(), box.to().z());
}

}  // namespace

void TraceFilter::Declare(Command& command) {
  command.Add({"--box", "X,Y,Z,X,Y,Z", "Leave out what happens outside these two corners"},
              [this](const std::string& value) { return ReadBox(value, box_.emplace()); });
  command.Add({"--in", "DIMENSION", "Leave out what happens in other dimensions"},
              AsName([this](const std::string& value) {
                dimension_ = value.find(':') == std::string::npos ? "minecraft:" + value : value;
                return absl::OkStatus();
              }));
  command.Add({.name = "--kind",
               .value = "KIND,…",
               .help = "Only these, such as block_change; tick, block_event and entity are groups",
               .repeatable = true},
              [this](const std::string& value) { return ReadKinds(value); });
  command.AddSwitch("--updates", "Also each neighbour and shape update", updates_);
  command.Add({"--from", "TIME", "Only from this game time on; +N counts from the start"},
              IntoTime(from_));
  command.Add({"--to", "TIME", "Only up to this game time; +N counts from the start"},
              IntoTime(to_));
}

OptionReader TraceFilter::IntoTime(std::optional<Time>& time) {
  return [&time](const std::string& value) {
    const bool from_start = value.starts_with('+');
    const auto number = ParseNumber<int64_t>(std::string_view(value).substr(from_start ? 1 : 0));
    if (!number || (from_start && (*number < 0 || *number > INT32_MAX)))
      return IsNot(value, "a game time, or +N for the Nth tick of the run");
    time = Time{*number, from_start};
    return absl::OkStatus();
  };
}

absl::Status TraceFilter::ReadKinds(const std::string& value) {
  for (const std::string& typed : SplitAtCommas(value)) {
    const std::string word =
        absl::StrReplaceAll(absl::AsciiStrToLower(typed), {{"-", "_"}, {"neighbor", "neighbour"}});
    std::vector<std::string> names;
    bool known = false;
    for (const v1::Event::Kind kind : AllEventKinds()) {
      const std::string& name = names.emplace_back(KindName(kind));
      if (name != word && !name.starts_with(word + "_")) continue;
      kinds_.insert(kind);
      known = true;
    }
    if (!known) return IsNot(typed, fmt::format("a kind of event: {}", fmt::join(names, ", ")));
  }
  return absl::OkStatus();
}

void TraceFilter::StartAt(int64_t game_time) {
  for (std::optional<Time>* time : {&from_, &to_}) {
    if (*time && (*time)->from_start) *time = Time{(*time)->value + game_time};
  }
  if (from_ && to_ && from_->value > to_->value)
    throw Failure{kExitUsage, "--from is later than --to."};
  if (to_ && to_->value < game_time) {
    throw Failure{kExitUsage, fmt::format("The run starts at game time {}, which is after --to; "
                                          "write +N to count from the start.",
                                          game_time)};
  }
}

bool TraceFilter::Shows(v1::Event::Kind kind) const {
  if (updates_ && IsDelivery(kind)) return true;
  return kinds_.empty() ? !IsAboutUpdates(kind) : kinds_.contains(kind);
}

v1::Observe TraceFilter::Wanted(bool whole) const {
  v1::Observe observe;
  for (const v1::Event::Kind kind : AllEventKinds()) {
    if (Shows(kind) || (whole && !IsAboutUpdates(kind))) observe.add_kinds(kind);
  }
  if (whole) return observe;
  if (box_) *observe.mutable_box() = *box_;
  if (from_) observe.set_from_time(from_->value);
  if (to_) observe.set_to_time(to_->value);
  return observe;
}

bool TraceFilter::Passes(const v1::Event& event) const {
  if (kinds_.empty() && IsWeatherTimer(event)) return false;
  return Shows(event.kind()) && !IsBefore(event) && !IsAfter(event) &&
         (!box_ || !event.has_position() || BoxHolds(*box_, event.position())) &&
         (dimension_.empty() || event.dimension().empty() || event.dimension() == dimension_);
}

}  // namespace tickscope::client
