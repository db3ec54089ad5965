#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "common/program/command_line.h"
#include "tickscope/v1/event.pb.h"

namespace tickscope::client {

// The flags that say which events `trace` shows.
class TraceFilter {
 public:
  void Declare(Command& command);
  // Fixes the times that count from the start. Throws Failure if no tick could pass.
  void StartAt(int64_t game_time);

  // Asks the world for no more than is shown, or with `whole` for every link of every chain.
  v1::Observe Wanted(bool whole) const;
  bool Passes(const v1::Event& event) const;
  bool IsBefore(const v1::Event& event) const { return from_ && event.game_time() < from_->value; }
  bool IsAfter(const v1::Event& event) const { return to_ && event.game_time() > to_->value; }

  const std::optional<v1::BlockBox>& box() const { return box_; }
  // With its namespace; empty for all.
  const std::string& dimension() const { return dimension_; }

 private:
  struct Time {
    int64_t value = 0;
    bool from_start = false;
  };

  static OptionReader IntoTime(std::optional<Time>& time);
  absl::Status ReadKinds(const std::string& value);
  bool Shows(v1::Event::Kind kind) const;

  std::set<v1::Event::Kind> kinds_;
  bool updates_ = false;
  std::optional<v1::BlockBox> box_;
  std::string dimension_;
  std::optional<Time> from_;
  std::optional<Time> to_;
};

}  // namespace tickscope::client
