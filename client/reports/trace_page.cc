#include "client/reports/trace_page.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/reports/event_words.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace {

BlockPos PosOf(const v1::BlockPosition& pos) { return {pos.x(), pos.y(), pos.z()}; }

void PutPos(BlockPos pos, v1::BlockPosition& out) {
  out.set_x(pos.x);
  out.set_y(pos.y);
  out.set_z(pos.z);
}

BlockBox Enclosing(const std::optional<BlockBox>& box, BlockPos pos) {
  if (!box) return {pos, pos};
  return {BlockBox::Between(box->min, pos).min, BlockBox::Between(box->max, pos).max};
}

}  // namespace

TracePage::TracePage(const std::optional<v1::BlockBox>& box) {
  if (box) asked_box_ = BlockBox::Between(PosOf(box->from()), PosOf(box->to()));
}

uint32_t TracePage::Intern(const std::string& text) {
  const auto [entry, is_new] = text_places_.try_emplace(text, texts_.size());
  if (is_new) texts_.push_back(text);
  return entry->second;
}

void TracePage::Take(const v1::Event& event, bool shown) {
  constexpr size_t kMaxWordBytes = 400;
  const bool is_change = event.kind() == v1::Event::BLOCK_CHANGE;
  if (events_.size() == kMaxEvents) {
    Frame();
    left_out_ += shown ? 1 : 0;
    if (is_change && IsInPicture(Intern(event.dimension()), PosOf(event.position())))
      first_states_.try_emplace(PosOf(event.position()), Intern(event.before()));
    return;
  }
  if (!shown && (!is_change || (asked_box_ && !asked_box_->Contains(PosOf(event.position())))))
    return;
  shown_ += shown ? 1 : 0;
  events_.push_back(
      {event.id(), event.cause(), event.game_time(), event.phase(), event.kind(), !shown,
       event.has_position() ? std::optional(PosOf(event.position())) : std::nullopt,
       Intern(event.dimension()), Intern(DescribeEvent(event).substr(0, kMaxWordBytes)),
       is_change ? Intern(event.before()) : 0, is_change ? Intern(event.after()) : 0,
       event.cause() == 0 ? Intern(HowItBegan(event).substr(0, kMaxWordBytes)) : 0});
}

bool TracePage::IsInPicture(uint32_t dimension, BlockPos pos) const {
  return picture_ && dimension == dimension_ && picture_->Contains(pos);
}

void TracePage::Frame() {
  // The still parts of a build lie beside those that change.
  constexpr int32_t kMargin = 4;
  if (std::exchange(framed_, true)) return;
  // Changes say best where the build is. With none, any event that has a place will do.
  std::map<std::pair<bool, uint32_t>, std::vector<BlockPos>> places;
  for (const Kept& event : events_) {
    if (event.position && !event.filtered)
      places[{event.kind == v1::Event::BLOCK_CHANGE, event.dimension}].push_back(*event.position);
  }
  if (places.empty()) return;
  auto& [key, positions] = *std::ranges::max_element(places, {}, [](const auto& entry) {
    return std::pair(entry.first.first, entry.second.size());
  });
  dimension_ = key.second;

  BlockBox box;
  for (int32_t BlockPos::* axis : {&BlockPos::x, &BlockPos::y, &BlockPos::z}) {
    std::ranges::sort(positions, {}, axis);
    int64_t low = asked_box_ ? asked_box_->min.*axis : int64_t{positions.front().*axis} - kMargin;
    int64_t high = asked_box_ ? asked_box_->max.*axis : int64_t{positions.back().*axis} + kMargin;
    if (const int64_t most = kMaxPicture.*axis; high - low >= most) {
      low = std::clamp(positions[positions.size() / 2].*axis - most / 2, low, high - most + 1);
      high = low + most - 1;
    }
    box.min.*axis = std::max<int64_t>(low, INT32_MIN);
    box.max.*axis = std::min<int64_t>(high, INT32_MAX);
  }
  picture_ = box;
  for (const Kept& event : events_) {
    if (event.kind != v1::Event::BLOCK_CHANGE) continue;
    if (IsInPicture(event.dimension, *event.position)) {
      first_states_.try_emplace(*event.position, event.before);
    } else {
      cropped_ |= !event.filtered;
    }
  }
}

std::optional<v1::ListBlocksRequest> TracePage::BlocksNeeded() {
  Frame();
  if (!picture_) return std::nullopt;
  v1::ListBlocksRequest request;
  request.set_dimension(texts_[dimension_]);
  PutPos(picture_->min, *request.mutable_box()->mutable_from());
  PutPos(picture_->max, *request.mutable_box()->mutable_to());
  return request;
}

void TracePage::TakeFinalBlock(const v1::Block& block) {
  first_states_.try_emplace(PosOf(block.position()), Intern(block.state()));
}

std::vector<std::string> TracePage::Omissions() const {
  std::vector<std::string> omissions;
  if (left_out_ > 0) {
    omissions.push_back(fmt::format(
        "The report leaves out the last {} of {} events, from tick {} on. Choose others with "
        "--from, --to, --box or --kind.",
        Grouped(left_out_), Grouped(shown_ + left_out_), events_.back().game_time));
  }
  if (cropped_) {
    omissions.push_back(
        fmt::format("The report's picture is at most {} by {} by {} blocks of one dimension, and "
                    "some changes lie outside it. Choose the place with --box and --in.",
                    kMaxPicture.x, kMaxPicture.y, kMaxPicture.z));
  }
  return omissions;
}

std::string TracePage::Html(PageHeading heading, uint64_t selected) const {
  using nlohmann::json;
  const auto place_of = [&](uint64_t id) {
    const auto found = std::ranges::lower_bound(events_, id, {}, &Kept::id);
    return found != events_.end() && found->id == id ? found - events_.begin() : -1;
  };
  json events = json::array();
  for (const Kept& event : events_) {
    const std::optional<BlockPos>& pos = event.position;
    events.push_back({event.id, place_of(event.cause), event.game_time, event.phase, event.filtered,
                      pos ? json{pos->x, pos->y, pos->z} : json(), event.dimension, event.words,
                      event.before, event.after, event.how_it_began});
  }
  // The margin of air is cut off again.
  std::optional<BlockBox> built;
  for (const auto& [pos, state] : first_states_) built = Enclosing(built, pos);
  json cells = json::array();
  json picture;
  if (built) {
    const BlockPos low = built->min;
    const BlockPos high = built->max;
    for (int64_t y = low.y; y <= high.y; ++y) {
      for (int64_t z = low.z; z <= high.z; ++z) {
        for (int64_t x = low.x; x <= high.x; ++x) {
          const auto state = first_states_.find(BlockPos(x, y, z));
          cells.push_back(state != first_states_.end() ? state->second : 0);
        }
      }
    }
    picture = {{"low", {low.x, low.y, low.z}},
               {"size", {high.x - low.x + 1, high.y - low.y + 1, high.z - low.z + 1}},
               {"dimension", dimension_},
               {"cells", std::move(cells)}};
  }
  json phases = json::array();
  for (int phase = 0; phase <= v1::Event::Phase_MAX; ++phase)
    phases.push_back(PhaseName(static_cast<v1::Event::Phase>(phase)));

  heading.summary = Counted(shown_, "event", "events") + ", in the order in which they happened.";
  heading.omissions = Omissions();
  return WholePage(heading,
                   {{"events", std::move(events)},
                    {"texts", texts_},
                    {"phases", std::move(phases)},
                    {"picture", std::move(picture)},
                    {"selected", place_of(selected)}},
                   {"block_look.js", "trace_picture.js", "trace.js"});
}

}  // namespace tickscope::client
