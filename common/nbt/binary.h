#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <absl/status/statusor.h>

#include "common/nbt/tag.h"

// The uncompressed, big-endian form of Java Edition: one named compound.
namespace tickscope::nbt {

// The root's name, and any bytes after the root, are ignored. Every length and the depth are
// bounded, so the input need not be trusted. The error is DATA_LOSS, with a clause that names the
// fault and its offset, such as "the NBT ends early at byte 12".
// A value of the root whose key is `skipped` is passed over, which is far quicker.
absl::StatusOr<Compound> ReadBinary(std::string_view bytes,
                                    std::optional<std::string_view> skipped = {});

// Fails on a string of over 65,535 bytes or nesting beyond kMaxDepth.
absl::StatusOr<std::string> WriteBinary(const Compound& root, std::string_view root_name = "");

}  // namespace tickscope::nbt
