#pragma once

#include <compare>
#include <cstdint>
#include <ranges>
#include <utility>
#include <vector>

#include <absl/container/btree_set.h>
#include <absl/container/flat_hash_map.h>

#include "common/geometry/vec3.h"
#include "world_service/state/row_set.h"
#include "world_service/state/spot.h"

namespace tickscope::world {

// A 16 x 16 x 16 cube. Keys sort in the order of the game's section walk: by x with its sign, then
// by z and y as two's complement bits, which puts their negative values last.
struct SectionKey {
  int32_t x = 0;
  uint32_t z = 0;
  uint32_t y = 0;

  static SectionKey Of(BlockPos pos) {
    return {pos.x >> 4, static_cast<uint32_t>(pos.z >> 4), static_cast<uint32_t>(pos.y >> 4)};
  }
  static SectionKey Of(const Vec3& position) { return Of(BlockAt(position)); }

  // The section's coordinates, with their signs.
  BlockPos Coordinates() const { return {x, static_cast<int32_t>(y), static_cast<int32_t>(z)}; }

  auto operator<=>(const SectionKey&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const SectionKey& key) {
    return H::combine(std::move(hash), (uint64_t{key.z} << 32 | static_cast<uint32_t>(key.x)) ^
                                           uint64_t{key.y} << 22);
  }
};

// Which rows are in which section, in order of arrival.
class SectionIndex {
 public:
  // The spot rules out most rows of a section with no read of the columns.
  struct Member {
    Row row = kNoRow;
    Spot spot;
  };
  struct Section {
    auto rows() const {
      return std::views::transform(members, [](const Member& member) { return member.row; });
    }

    // A row that left leaves kNoRow behind, so that leaving costs the same in any crowd.
    std::vector<Member> members;
    uint32_t gaps = 0;
  };
  using Keys = absl::btree_set<SectionKey>;

  // Of those that are not empty.
  const Keys& keys() const { return keys_; }
  // Null if it is empty.
  const Section* Find(SectionKey key) const {
    const auto entry = sections_.find(key);
    return entry != sections_.end() ? &entry->second : nullptr;
  }
  // Asks for the memory that Find will read.
  void Prefetch(SectionKey key) const { sections_.prefetch(key); }
  // Each with its key, in order.
  auto sections() const {
    return std::views::transform(keys_, [this](SectionKey key) {
      return std::pair<SectionKey, const Section&>(key, *Find(key));
    });
  }
  // Orders the rows of one section.
  uint32_t ArrivalOf(Row row) const { return arrivals_[row]; }

  void Add(SectionKey key, Member member);
  // It has moved within its section, or changed in size.
  void Update(SectionKey key, Member member) {
    sections_.find(key)->second.members[arrivals_[member.row]] = member;
  }
  void Remove(SectionKey key, Row row);
  // `new_rows` gives each old row's new number.
  void Renumber(const std::vector<Row>& new_rows);

 private:
  void CloseGaps(Section& section);

  Keys keys_;
  absl::flat_hash_map<SectionKey, Section> sections_;
  // By row: its index in its section.
  std::vector<uint32_t> arrivals_;
};

}  // namespace tickscope::world
