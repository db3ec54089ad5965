#include "world_service/storage/field_reader.h"

#include <algorithm>
#include <cstring>

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"

namespace tickscope::world::stored {

World& FieldReader::world() {
  // The names in a chunk are all of the game's tables.
  static thread_local World blank;
  return world_ != nullptr ? *world_ : blank;
}

std::vector<size_t> FieldReader::PlacesAmong(std::string_view stored, std::string_view names) {
  const std::vector<absl::string_view> known = absl::StrSplit(ToAbsl(names), ", ");
  std::vector<size_t> places;
  for (const absl::string_view name : absl::StrSplit(ToAbsl(stored), ", ")) {
    places.push_back(std::ranges::find(known, name) - known.begin());
    if (places.back() == known.size())
      throw Unreadable(fmt::format("this release knows no field {}", Quoted(ToStd(name))));
  }
  return places;
}

void FieldReader::Get(nbt::Tag& tag) {
  using enum nbt::Type;
  in_.List(2);
  const auto take = [&]<typename T>(T value) {
    Get(value);
    tag = std::move(value);
  };
  switch (static_cast<nbt::Type>(in_.Integer())) {
    case kByte:
      return take(int8_t{});
    case kShort:
      return take(int16_t{});
    case kInt:
      return take(int32_t{});
    case kLong:
      return take(int64_t{});
    case kFloat:
      return take(float{});
    case kDouble:
      return take(double{});
    case kByteArray:
      return take(nbt::ByteArray());
    case kString:
      return take(std::string());
    case kList:
      return take(nbt::List());
    case kCompound:
      return take(nbt::Compound());
    case kIntArray:
      return take(nbt::IntArray());
    case kLongArray:
      return take(nbt::LongArray());
    default:
      throw Unreadable("a snapshot has NBT of an unknown type");
  }
}

void FieldReader::Get(nbt::Compound& compound) {
  std::vector<nbt::Entry> entries(in_.List() / 2);
  for (nbt::Entry& entry : entries) {
    entry.key = in_.Name();
    Get(entry.value);
  }
  compound = nbt::Compound(std::move(entries));
}

void FieldReader::Get(BlockEntityData& data) {
  in_.List(2);
  const std::string_view name = in_.Name();
  const bool known = [&]<size_t... Index>(std::index_sequence<Index...>) {
    return (
        (name == kBlockEntityDataNames[Index] && (GetUnlessEmpty(data.emplace<Index>()), true)) ||
        ...);
  }(std::make_index_sequence<kBlockEntityDataNames.size()>());
  if (!known) throw Unreadable(fmt::format("this release knows no block entity {}", Quoted(name)));
}

void FieldReader::Get(Parts& parts) {
  for (size_t left = in_.List() / 2; left > 0; --left) {
    const std::string_view stored = in_.Name();
    if (std::ranges::count(kPartNames, stored) == 0)
      throw Unreadable(fmt::format("this release knows no part {}", Quoted(stored)));
    ForEachPart(
        [&]<typename Part>(std::type_identity<Part>, std::string_view name) {
          if (name != stored) return;
          parts.Add<Part>();
          GetUnlessEmpty(*parts.Find<Part>());
        },
        AllParts());
  }
}

void FieldReader::Get(std::shared_ptr<BlockSection>& section) {
  section = nullptr;
  if (in_.Nothing()) return;
  in_.List(2);
  const auto palette = Next<std::vector<BlockState>>();
  const std::string_view bytes = in_.Text();
  std::array<uint16_t, std::tuple_size_v<BlockSection>> cells{};
  if (bytes.size() == sizeof cells) std::memcpy(cells.data(), bytes.data(), sizeof cells);
  if (bytes.size() != sizeof cells || std::ranges::max(cells) >= palette.size())
    throw Unreadable("a snapshot has a malformed section of blocks");
  section = std::make_shared<BlockSection>();
  std::ranges::transform(cells, section->begin(), [&](uint16_t place) { return palette[place]; });
}

// A heap that is pushed in its own order stays as it was.
void FieldReader::Get(TickScheduler& scheduler) {
  const bool of_fluids = std::ranges::any_of(world().dimensions, [&](const Dimension& dimension) {
    return &dimension.fluid_ticks.scheduler == &scheduler;
  });
  for (ScheduledTick& tick : Next<std::vector<ScheduledTick>>()) {
    if (of_fluids)
      tick.type = world().InternTickType(std::string(world().TickTypeId(tick.type)), true);
    scheduler.Schedule(tick);
  }
}

void FieldReader::Get(BlockEventQueue& queue) {
  for (const BlockEvent& event : Next<std::vector<BlockEvent>>()) queue.Add(event);
}

}  // namespace tickscope::world::stored
