#include "world_service/census/chunk_tally.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "common/registry/block_property.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/formats/schematics/codecs.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

using TypeCounts = google::protobuf::RepeatedPtrField<v1::ChunkCensus::TypeCount>;

// So that a row stays small whatever a file holds.
std::string ShortId(std::string_view id) {
  constexpr size_t kMaxIdBytes = 128;
  return ToValidUtf8(WithNamespace(id.substr(0, kMaxIdBytes)));
}

void PutMostCommon(const NamedCounts& types, TypeCounts& out) {
  constexpr size_t kShown = 5;
  std::vector<std::pair<std::string_view, uint64_t>> sorted(types.counts().begin(),
                                                            types.counts().end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& type) { return type.second; });
  sorted.resize(std::min(sorted.size(), kShown));
  for (const auto& [id, count] : sorted) {
    v1::ChunkCensus::TypeCount& row = *out.Add();
    row.set_id(ShortId(id));
    row.set_count(count);
  }
}

// The highest spot in the fullest cube of 4 blocks. A mean could lie far from all of them.
BlockPos ThickestSpot(const std::vector<BlockPos>& spots) {
  struct Cube {
    size_t count = 0;
    BlockPos top;
  };
  std::map<BlockPos, Cube> cubes;
  for (const BlockPos spot : spots) {
    Cube& cube = cubes[{spot.x >> 2, spot.y >> 2, spot.z >> 2}];
    if (cube.count++ == 0 || std::pair(spot.y, spot) > std::pair(cube.top.y, cube.top))
      cube.top = spot;
  }
  const auto count_of = [](const auto& cube) { return cube.second.count; };
  return std::ranges::max_element(cubes, {}, count_of)->second.top;
}

}  // namespace

bool HasTickerInGame(BlockState state) {
  constexpr auto kAlways =
      std::to_array<std::string_view>({"beacon",         "beehive",
                                       "bell",           "blast_furnace",
                                       "brewing_stand",  "calibrated_sculk_sensor",
                                       "campfire",       "conduit",
                                       "crafter",        "daylight_detector",
                                       "end_gateway",    "furnace",
                                       "hanging_sign",   "hopper",
                                       "mob_spawner",    "piston",
                                       "sculk_catalyst", "sculk_sensor",
                                       "sculk_shrieker", "shulker_box",
                                       "sign",           "smoker",
                                       "trial_spawner",  "vault"});
  const std::string_view type = WithoutDefaultNamespace(BlockEntityType(BlockOf(state)));
  if (type == "jukebox") return WithProperty(state, "has_record", "true") == state;
  if (type == "creaking_heart")
    return WithProperty(state, "creaking_heart_state", "uprooted") != state;
  return std::ranges::binary_search(kAlways, type);
}

void ChunkTally::Add(Sort sort, std::string_view type, BlockPos spot) {
  // A damaged position must not send the player elsewhere, nor a fallen mob into the void.
  constexpr int32_t kFarHeight = 2032;
  constexpr int32_t kUsualHeight = 64;
  things_[sort].types.Add(type);
  things_[sort].spots.push_back(
      {std::clamp(spot.x, chunk_.x * 16, chunk_.x * 16 + 15),
       spot.y >= -kFarHeight && spot.y < kFarHeight ? spot.y : kUsualHeight,
       std::clamp(spot.z, chunk_.z * 16, chunk_.z * 16 + 15)});
}

void ChunkTally::AddEntity(std::string_view type, const Vec3& position) {
  Add(kEntities, type, BlockAt(position));
}

// Recursion is bounded by the depth of NBT.
void ChunkTally::AddSavedEntity(const nbt::Compound& entity) {
  AddEntity(entity.GetString("id"), ReadVector(entity.Find("Pos")).value_or(Vec3()));
  for (const nbt::Tag& tag : entity.GetList("Passengers")) {
    if (const auto* passenger = tag.As<nbt::Compound>()) AddSavedEntity(*passenger);
  }
}

void ChunkTally::AddTickerIfOfMod(std::string_view type, BlockPos pos, SaveNotes& notes) {
  if (WithoutDefaultNamespace(type).find(':') == std::string_view::npos) return;
  AddTicker(type, pos);
  notes.NoteData("which block entities of mods tick; all are counted");
}

bool ChunkTally::empty() const {
  return std::ranges::all_of(things_, [](const Things& things) { return things.spots.empty(); });
}

v1::ChunkCensus ChunkTally::Describe(const std::string& dimension,
                                     v1::CensusRequest::Rank rank) const {
  v1::ChunkCensus row;
  row.set_dimension(dimension);
  row.mutable_chunk()->set_x(chunk_.x);
  row.mutable_chunk()->set_z(chunk_.z);
  row.set_entities(things_[kEntities].spots.size());
  row.set_ticking_block_entities(things_[kTickers].spots.size());
  row.set_pending_ticks(things_[kTicks].spots.size());
  PutMostCommon(things_[kEntities].types, *row.mutable_entity_types());
  PutMostCommon(things_[kTickers].types, *row.mutable_block_entity_types());
  PutMostCommon(things_[kTicks].types, *row.mutable_tick_types());

  std::vector<BlockPos> spots;
  if (rank >= v1::CensusRequest::ENTITIES)
    spots = things_[rank - v1::CensusRequest::ENTITIES].spots;
  if (spots.empty()) {
    for (const Things& things : things_)
      spots.insert(spots.end(), things.spots.begin(), things.spots.end());
  }
  const BlockPos spot = ThickestSpot(spots);
  ToWire(spot, *row.mutable_position());
  row.set_tp(fmt::format("execute in {} run tp @s {} {} {}", dimension, spot.x, spot.y, spot.z));
  return row;
}

void CensusShare::Take(const ChunkTally& tally) {
  if (tally.empty()) return;
  const v1::ChunkCensus& row = rows.emplace_back(tally.Describe(totals.dimension(), rank));
  totals.set_non_empty_chunks(totals.non_empty_chunks() + 1);
  totals.set_entities(totals.entities() + row.entities());
  totals.set_ticking_block_entities(totals.ticking_block_entities() + row.ticking_block_entities());
  totals.set_pending_ticks(totals.pending_ticks() + row.pending_ticks());
}

}  // namespace tickscope::world
