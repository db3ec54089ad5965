#pragma once

// Small conversions between the world's values and the API's messages.

#include <cstdint>
#include <string>

#include <absl/status/statusor.h>

#include "common/registry/block_state_text.h"
#include "tickscope/v1/common.pb.h"
#include "tickscope/v1/pace.pb.h"
#include "world_service/state/world.h"

// Evaluates a StatusOr, and either returns its error or declares `name` as its value.
#define TICKSCOPE_TRY(name, expression)           \
  auto name##_or = (expression);                  \
  if (!name##_or.ok()) return name##_or.status(); \
  auto& name = *name##_or  // NOLINT(bugprone-macro-parentheses)

namespace tickscope::world {

// A message is closed once it holds about this much, far below gRPC's usual limit of 4 MiB.
inline constexpr size_t kMessageBytes = 256 << 10;

// Which state of a world a reply describes.
struct Stamp {
  int64_t game_time = 0;
  uint64_t revision = 0;

  template <typename Reply>
  void PutOn(Reply& reply) const {
    reply.set_game_time(game_time);
    reply.set_revision(revision);
  }
};

inline BlockPos FromWire(const v1::BlockPosition& pos) { return {pos.x(), pos.y(), pos.z()}; }
inline BlockBox FromWire(const v1::BlockBox& box) {
  return BlockBox::Between(FromWire(box.from()), FromWire(box.to()));
}
void ToWire(BlockPos pos, v1::BlockPosition& out);
void ToWire(const Pace& pace, v1::Pace& out);
void ToWire(const Vec3& vector, v1::Vector& out);
void ToWire(const UnmodelledLog& log, google::protobuf::RepeatedPtrField<v1::Unmodelled>& out);

// These give a sentence for the user if the text is wrong. An empty id is the overworld.
absl::StatusOr<DimensionId> DimensionNamed(const World& world, std::string_view id);
absl::StatusOr<ParsedBlockState> BlockStateNamed(std::string_view text);
absl::StatusOr<Uuid> UuidNamed(std::string_view text);

}  // namespace tickscope::world
