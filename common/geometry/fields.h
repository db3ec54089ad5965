#pragma once

#include <tuple>

// Lists a struct's fields once, for everything that must visit all of them, such as the state hash.
// Snapshots store these names, so renaming one changes the storage format. A class that derives
// something from its fields also has Reindex, which is called once they have been read.
#define TICKSCOPE_FIELDS(...)                                        \
  static constexpr const char* FieldNames() { return #__VA_ARGS__; } \
  auto Fields() { return std::tie(__VA_ARGS__); }                    \
  auto Fields() const { return std::tie(__VA_ARGS__); }
