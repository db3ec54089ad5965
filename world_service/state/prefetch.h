#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace tickscope::world {

// Asks for the first few cache lines of some values. The processor follows on by itself.
template <typename Value>
[[gnu::always_inline]] inline void Prefetch(std::span<const Value> values) {
  constexpr size_t kLine = 64;
  const std::span<const std::byte> bytes = std::as_bytes(values);
  const size_t end = std::min(bytes.size(), 8 * kLine);
  for (size_t at = 0; at < end; at += kLine) __builtin_prefetch(&bytes[at]);
  if (end > 0) __builtin_prefetch(&bytes[end - 1]);
}

}  // namespace tickscope::world
