#pragma once

// Block states as players write them: minecraft:repeater[delay=2,facing=north].

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/registry/blocks.h"
#include "common/registry/rules.h"

namespace tickscope {

// With the namespace and every property, sorted by name.
std::string FormatBlockState(BlockState state);

struct ParsedBlockState {
  // Properties that were not written have their defaults.
  BlockState state = kAir;
  // Bit i is set if PropertiesOf(block)[i] was written.
  uint32_t written = 0;

  // Whether `other` is of the same block and agrees on every written property.
  bool Matches(BlockState other) const;
};

// Reads `id` or `id[name=value,...]`, and stops there: any NBT that follows is the caller's.
// Throws SyntaxError with the game's key and cursor.
ParsedBlockState ReadBlockState(StringReader& reader);

// The same for a whole text, with nothing after it.
ParsedBlockState ParseBlockState(std::string_view text, const Rules& rules = DefaultRules());

// Reads the `[name=value,...]` that may follow a block tag, whose names no one block can check.
std::vector<std::pair<std::string, std::string>> ReadUncheckedProperties(StringReader& reader);

}  // namespace tickscope
