#include "world_service/host/shard.h"

#include <string>
#include <utility>

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <libdeflate.h>

#include "common/text/unicode.h"
#include "common/text/world_family.h"

namespace tickscope::world {

absl::StatusOr<Shard> Shard::Parse(std::string_view text) {
  constexpr uint32_t kMaxShards = 1024;
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(std::string(text), absl::MaxSplits('/', 1));
  Shard shard;
  if (absl::SimpleAtoi(parts.first, &shard.index) && absl::SimpleAtoi(parts.second, &shard.count) &&
      shard.index < shard.count && shard.count <= kMaxShards) {
    return shard;
  }
  return absl::InvalidArgumentError(fmt::format(
      "{} is not of the form I/N, with N up to 1,024 and I from 0 to N - 1.", Quoted(text)));
}

uint32_t Shard::OwnerOf(std::string_view world) const {
  const std::string_view family = WorldFamily(world);
  return libdeflate_crc32(0, family.data(), family.size()) % count;
}

absl::Status Shard::CheckOwns(std::string_view world) const {
  if (OwnerOf(world) == index) return absl::OkStatus();
  return absl::FailedPreconditionError(
      fmt::format("The world {} belongs to shard {}/{}, and this is shard {}/{}; call through the "
                  "proxy, with that name in the metadata 'tickscope-world'.",
                  Quoted(world), OwnerOf(world), count, index, count));
}

absl::Status Shard::CheckFork(std::string_view parent, std::string_view copy) const {
  if (OwnerOf(parent) != index || OwnerOf(copy) == index) return CheckOwns(parent);
  return absl::FailedPreconditionError(fmt::format(
      "A fork stays on its parent's shard, and the name {} belongs to another; {} would do.",
      Quoted(copy), Quoted(fmt::format("{}.{}", WorldFamily(parent), copy))));
}

absl::Status Shard::CheckList(std::optional<uint32_t> asked) const {
  if (asked ? *asked == index : count == 1) return absl::OkStatus();
  return absl::FailedPreconditionError(
      fmt::format("This is shard {}/{}, and lists only its own worlds; ask the proxy for each "
                  "shard, by the field "
                  "'shard' and the metadata 'tickscope-shard'.",
                  index, count));
}

}  // namespace tickscope::world
