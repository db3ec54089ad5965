#include "world_service/query/candidate_filter.h"

#include <algorithm>

#include "world_service/query/vector_scan.h"

namespace tickscope::world {

namespace {

// Names and NBT have to be built, and a predicate may do anything.
bool IsCostly(const Filter& filter) {
  return std::holds_alternative<filter::Name>(filter) ||
         std::holds_alternative<filter::Nbt>(filter) ||
         std::holds_alternative<filter::Predicate>(filter);
}

}  // namespace

CandidateFilter::CandidateFilter(const Search& search, const EntityTable& table)
    : search_(search),
      table_(table),
      distance_(search.plan.distance_squared),
      has_geometry_(distance_ || search.plan.box) {
  for (const Filter& filter : search.plan.filters) Classify(filter);
  if (required_.empty()) required_.push_back(&table.listed);
  std::ranges::sort(required_, {}, &RowSet::size);
  // A set that holds everyone, as the living mostly do, decides nothing.
  while (required_.size() > 1 && required_.back()->size() == table.listed.size())
    required_.pop_back();
  narrows_by_sets_ = !excluded_.empty() || most_matches() < table.listed.size();
  for (const Filter& filter : search.plan.filters) {
    if (IsCostly(filter)) rest_.push_back(&filter);
  }
}

void CandidateFilter::Classify(const Filter& filter) {
  if (std::holds_alternative<filter::Alive>(filter)) {
    Require(table_.alive, true);
  } else if (const auto* type = std::get_if<filter::Type>(&filter)) {
    Require(table_.RowsOf(type->type), !type->negated);
  } else if (const auto* tag = std::get_if<filter::HasTag>(&filter)) {
    Require(tag->tag ? table_.RowsOf(*tag->tag) : table_.tagged,
            tag->tag.has_value() != tag->negated);
  } else if (const auto* team = std::get_if<filter::InTeam>(&filter);
             team != nullptr && table_.owned.empty()) {
    // The sets know only an entity's own team, so they cannot answer for tamed animals.
    Require(team->team ? table_.RowsOf(*team->team) : table_.in_team,
            team->team.has_value() != team->negated);
  } else if (const auto* score = std::get_if<filter::ScoreIn>(&filter)) {
    Require(table_.RowsOf(score->objective), true);
    rest_.push_back(&filter);
  } else if (!std::holds_alternative<filter::InBox>(filter) &&
             !std::holds_alternative<filter::InDistance>(filter) && !IsCostly(filter)) {
    rest_.push_back(&filter);
  }
}

double CandidateFilter::ExpectedInSets() const {
  const auto all = static_cast<double>(table_.listed.size());
  double expected = all;
  for (const RowSet* rows : required_) expected *= static_cast<double>(rows->size()) / all;
  for (const RowSet* rows : excluded_) expected *= 1 - static_cast<double>(rows->size()) / all;
  return expected;
}

void CandidateFilter::PrefetchRest(std::span<const Row> rows) const {
  if (rest_.empty() || !IsCostly(*rest_.front())) return;
  for (const Row row : rows) search_.entities.PrefetchParts(table_.handles[row]);
}

bool CandidateFilter::KeepInGeometry(Row first, RowSet::Page& rows) const {
  const size_t whole_words = (table_.row_count() - first) / 64;
  const uint64_t whole = whole_words >= 64 ? ~uint64_t{0} : (uint64_t{1} << whole_words) - 1;
  if (distance_) {
    KeepRowsWithinDistance(table_, first, search_.origin, distance_->min, distance_->max,
                           rows.used & whole, rows);
  }
  if (search_.plan.box) KeepRowsMeetingBox(table_, first, search_.box, rows.used & whole, rows);
  return (rows.used & ~whole) == 0;
}

// With no branch on a result, the reads of many rows overlap. The distance reads fewer columns.
size_t CandidateFilter::KeepInGeometry(std::span<Row> rows) const {
  const auto keep = [&](auto passes) {
    size_t kept = 0;
    for (const Row row : rows) {
      rows[kept] = row;
      kept += passes(row) ? 1 : 0;
    }
    rows = rows.first(kept);
  };
  if (distance_) {
    keep([&, range = *distance_](Row row) {
      const double squared = search_.DistanceSquared(table_, row);
      return (int{squared >= range.min} & int{squared <= range.max}) != 0;
    });
  }
  if (search_.plan.box) keep([&](Row row) { return search_.MeetsBox(table_, row); });
  return rows.size();
}

void CandidateFilter::Scan(size_t first_batch,
                           absl::FunctionRef<bool(std::span<const Row>)> visit) const {
  constexpr size_t kLargestBatch = 256;
  const double in_each_word = ExpectedInSets() * 64 / table_.row_count();
  // Testing all 64 rows of a word costs about as much as testing 12 one by one.
  const bool is_dense = has_geometry_ && in_each_word >= 12;
  std::array<Row, kLargestBatch + kRowsOverrun> batch;
  RowSet::Page rows;
  size_t wanted = std::min(first_batch, kLargestBatch);
  for (Row page = 0; page * RowSet::kPageRows < table_.row_count(); ++page) {
    const Row first = page * RowSet::kPageRows;
    IntersectPage(required_, excluded_, page, rows);
    const bool is_tested = !has_geometry_ || (is_dense && KeepInGeometry(first, rows));
    for (; rows.used != 0; wanted = std::min(2 * wanted, kLargestBatch)) {
      size_t count = TakeRows(rows, first, wanted, in_each_word < 2 || is_dense, batch.data());
      if (!is_tested) count = KeepInGeometry({batch.data(), count});
      if (count > 0 && !visit({batch.data(), count})) return;
    }
  }
}

}  // namespace tickscope::world
