#include "world_service/query/candidate_filter.h"

#include <algorithm>

#include "world_service/query/geometry_scan.h"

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

void CandidateFilter::Intersect(Row page, RowSet::Page& rows) const {
  uint64_t used = ~uint64_t{0};
  for (const RowSet* set : required_) used &= set->PageAt(page).used;
  if (used == 0) return;
  rows.used = used;
  rows.words = required_.front()->PageAt(page).words;
  // Whole pages at a time, which the compiler vectorises.
  for (const RowSet* set : std::span(required_).subspan(1)) {
    const std::array<uint64_t, 64> words = set->PageAt(page).words;
    for (size_t word = 0; word < 64; ++word) rows.words[word] &= words[word];
  }
  for (const RowSet* set : excluded_) {
    const std::array<uint64_t, 64> words = set->PageAt(page).words;
    for (size_t word = 0; word < 64; ++word) rows.words[word] &= ~words[word];
  }
  if (required_.size() + excluded_.size() == 1) return;
  // Done without branches here, because an empty word would cost the scan a wrong guess.
  rows.used = 0;
  for (size_t word = 0; word < 64; ++word)
    rows.used |= static_cast<uint64_t>(rows.words[word] != 0) << word;
}

bool CandidateFilter::KeepInDistance(Row page, RowSet::Page& rows) const {
  const Row first = page * RowSet::kPageRows;
  if (!distance_ || search_.plan.box || ~rows.used != 0 ||
      first + RowSet::kPageRows > table_.row_count() ||
      required_.front()->size() * 4 < table_.row_count())
    return false;
  rows.used = KeepRowsWithinDistance(table_, first, search_.origin, distance_->min, distance_->max,
                                     rows.words);
  ForEachBit(rows.used, [&](uint32_t word) {
    __builtin_prefetch(&table_.handles[first + word * 64 + std::countr_zero(rows.words[word])]);
  });
  return true;
}

uint64_t CandidateFilter::KeepInGeometry(Row first, uint64_t bits) const {
  // Testing all 64 costs about as much as testing this many one by one.
  constexpr int kWorthVectorising = 12;
  if (first + 64 <= table_.row_count() && std::popcount(bits) >= kWorthVectorising) {
    if (distance_)
      KeepRowsWithinDistance(table_, first, search_.origin, distance_->min, distance_->max,
                             {&bits, 1});
    if (!search_.plan.box) return bits;
    if (std::popcount(bits) >= kWorthVectorising)
      return bits & RowsMeetingBox(table_, first, search_.box);
  }
  uint64_t kept = 0;
  ForEachBit(bits,
             [&](uint32_t bit) { kept |= static_cast<uint64_t>(InGeometry(first + bit)) << bit; });
  return kept;
}

}  // namespace tickscope::world
