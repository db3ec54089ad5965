#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "client/reports/page.h"
#include "common/geometry/block_pos.h"
#include "tickscope/v1/block_service.pb.h"
#include "tickscope/v1/event.pb.h"

namespace tickscope::client {

// Gathers a trace for its report, in bounded memory. The picture's first state is the world's last,
// with every change undone, so the place to draw need not be known beforehand.
class TracePage {
 public:
  static constexpr size_t kMaxEvents = 200'000;
  static constexpr BlockPos kMaxPicture{96, 64, 96};

  // With no `box`, it draws the place where blocks change.
  explicit TracePage(const std::optional<v1::BlockBox>& box);

  // Every event from the first that may be shown to the end of the run.
  void Take(const v1::Event& event, bool shown);

  // After the run: the blocks to pass to TakeFinalBlock, if there is anything to draw.
  std::optional<v1::ListBlocksRequest> BlocksNeeded();
  void TakeFinalBlock(const v1::Block& block);

  std::vector<std::string> Omissions() const;
  // It opens at the event with the id `selected`, or else at the start.
  std::string Html(PageHeading heading, uint64_t selected) const;

 private:
  struct Kept {
    uint64_t id;
    uint64_t cause;
    int64_t game_time;
    v1::Event::Phase phase;
    v1::Event::Kind kind;
    // It is here only to keep the picture and the chains of causes whole.
    bool filtered;
    std::optional<BlockPos> position;
    // These are places in `texts_`.
    uint32_t dimension;
    uint32_t words;
    uint32_t before;
    uint32_t after;
    // For the first of a chain.
    uint32_t how_it_began;
  };

  uint32_t Intern(const std::string& text);
  // Fixes the picture's place by the events kept so far.
  void Frame();
  bool IsInPicture(uint32_t dimension, BlockPos pos) const;

  std::optional<BlockBox> asked_box_;
  std::vector<Kept> events_;
  std::vector<std::string> texts_{""};
  absl::flat_hash_map<std::string, uint32_t> text_places_{{"", 0}};
  uint64_t shown_ = 0;
  uint64_t left_out_ = 0;

  bool framed_ = false;
  bool cropped_ = false;
  std::optional<BlockBox> picture_;
  uint32_t dimension_ = 0;
  absl::flat_hash_map<BlockPos, uint32_t> first_states_;
};

}  // namespace tickscope::client
