#include "world_service/query/outlying_rows.h"

#include <cmath>
#include <vector>

namespace tickscope::world {
namespace {

// From a point to the far corner of a section, plus a margin that is far above any rounding.
double SpanSquared(const Vec3& point, SectionKey key) {
  const Vec3 offset = LowCorner(key.Coordinates()).Times(16, 16, 16) + Vec3{8, 8, 8} - point;
  const auto span = [](double along) { return std::abs(along) + 8.01; };
  return Vec3{span(offset.x), span(offset.y), span(offset.z)}.LengthSquared();
}

}  // namespace

std::optional<RowSet> OutlyingRows(const Search& search, const EntityTable& table,
                                   double candidates) {
  // In rows of a vectorised scan: looking at a section, and testing a row of one.
  constexpr double kKeyCost = 16;
  constexpr double kRowCost = 8;
  const SectionIndex::Keys& keys = table.sections.keys();
  const double least = search.plan.distance_squared ? search.plan.distance_squared->min : 0;
  // The outermost sections also hold all that lies beyond them, which is further than these limits.
  if (least <= 0 || least > 1e16 || search.origin.LengthSquared() > 1e18 ||
      candidates < kKeyCost * static_cast<double>(keys.size()))
    return std::nullopt;

  std::vector<const SectionIndex::Section*> far;
  for (const SectionKey key : keys) {
    if (SpanSquared(search.origin, key) < least) continue;
    far.push_back(table.sections.Find(key));
    candidates -= kRowCost * static_cast<double>(far.back()->members.size());
    if (candidates < 0) return std::nullopt;
    Prefetch(std::span(far.back()->members));
  }
  std::vector<uint64_t> words((table.row_count() / RowSet::kPageRows + 1) * size_t{64});
  for (const SectionIndex::Section* section : far) {
    for (const Row row : section->rows()) {
      if (row != kNoRow) words[row / 64] |= uint64_t{1} << (row % 64);
    }
  }
  return RowSet(words);
}

}  // namespace tickscope::world
