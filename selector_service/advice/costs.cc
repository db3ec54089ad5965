// Work of the game that a selector could do without.

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "common/registry/game_weights.h"
#include "selector_service/advice/advisers.h"

namespace tickscope::selector {
namespace {

using internal::v1::Plan;

// The `tag` options that test just what this `nbt` does; empty if there are none such.
std::string AsTagOptions(const Option& option) {
  const auto& pattern = std::get<nbt::Compound>(option.value);
  const nbt::List& tags = pattern.GetList("Tags");
  if (pattern.size() != 1 || (option.negated && tags.size() > 1)) return "";
  std::set<std::string> seen;
  std::vector<std::string> options;
  for (const nbt::Tag& tag : tags) {
    // A list that repeats a tag also asks for that many tags.
    const auto* name = tag.As<std::string>();
    if (name == nullptr || name->empty() || !std::ranges::all_of(*name, IsWordCharacter) ||
        !seen.insert(*name).second)
      return "";
    options.push_back(fmt::format("tag={}{}", option.negated ? "!" : "", *name));
  }
  return fmt::format("{}", fmt::join(options, ","));
}

bool PredicateCanTest(const nbt::Compound& pattern) {
  constexpr auto kKeys = std::to_array<std::string_view>(
      {"EnderItems", "Inventory", "Item", "OnGround", "Passengers", "RootVehicle", "SelectedItem",
       "active_effects", "equipment"});
  return std::ranges::all_of(
      pattern, [&](const nbt::Entry& entry) { return std::ranges::count(kKeys, entry.key) > 0; });
}

// The same selector with no sort, and the limit that it had.
std::string Unsorted(const WrittenSelector& selector) {
  SelectorDraft draft = selector.Draft();
  const char base = draft.base;
  draft.base = IsPlayerBase(selector.base()) ? 'a' : 'e';
  const bool loses_limit = draft.base != base && selector.Find(OptionKey::kLimit) == nullptr;
  if (const Option* sort = selector.Find(OptionKey::kSort)) {
    draft.options[selector.IndexOf(*sort)] = loses_limit ? "limit=1" : "";
  } else if (loses_limit) {
    draft.options.emplace_back("limit=1");
  }
  return selector.Render(draft);
}

bool HasOrigin(const Plan& plan) { return plan.has_x() && plan.has_y() && plan.has_z(); }

// Whether a list would give the entities that a walk of the whole world does.
bool OnlyOrderIsAtStake(const WrittenSelector& selector) {
  // Further than any two points of a world are apart.
  constexpr double kWholeWorld = 1e8;
  const Option* type = selector.PlainType();
  const Plan& plan = selector.plan();
  return !selector.HasVolume() && selector.box()->max().x() > kWholeWorld && !plan.has_x() &&
         !plan.has_y() && !plan.has_z() && !plan.has_limit() && type != nullptr &&
         std::get<TypeTest>(type->value).id != "minecraft:ender_dragon" &&
         selector.Find(OptionKey::kPredicate) == nullptr;
}

}  // namespace

std::optional<Advice> HugeBox(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  // More than is loaded around a player at the longest view distance.
  constexpr double kWidestUsefulBox = 2 * 32 * 16 + 16;
  if (selector.plan().route() != Plan::SECTION_WALK) return std::nullopt;
  const double width = selector.box()->max().x() - selector.box()->min().x();
  if (width <= kWidestUsefulBox) return std::nullopt;

  SelectorDraft draft = selector.Draft();
  const Option* distance = selector.Find(OptionKey::kDistance);
  if (selector.HasVolume()) {
    for (const Option& option : selector.options()) {
      if (option.key >= OptionKey::kDx && option.key <= OptionKey::kDz)
        draft.options[selector.IndexOf(option)].clear();
    }
    if (distance == nullptr) draft.options.emplace_back("distance=0..");
  } else {
    std::string& text = draft.options[selector.IndexOf(*distance)];
    const size_t dots = text.find("..");
    const bool has_minimum = std::get<Range<double>>(distance->value).min.has_value();
    text = has_minimum && dots != std::string::npos ? text.substr(0, dots + 2) : "distance=0..";
  }
  return Advice{
      AdviceKey::kHugeBox, 80,
      fmt::format("A huge box is worse than none: the game looks up each 16 blocks of its width, "
                  "about {:.0f} times, and still meets nearly every entity, but in the order of "
                  "sections. A distance with no upper bound keeps to the dimension without a box.",
                  width / 16),
      selector.Render(draft), OnlyOrderIsAtStake(selector) ? v1::ORDER : v1::RESULTS};
}

std::optional<Advice> NoBox(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  const Plan& plan = selector.plan();
  if (selector.box() != nullptr || plan.route() == Plan::EXECUTOR) return std::nullopt;
  const Option* distance = selector.Find(OptionKey::kDistance);
  if (HasOrigin(plan) && distance == nullptr && plan.sort() != Plan::NEAREST &&
      plan.sort() != Plan::FURTHEST) {
    return Advice{AdviceKey::kNoBox, 65,
                  "x, y and z only move the origin, so this searches the whole dimension; only "
                  "distance, dx, dy and dz narrow a search.",
                  selector.With("dx=0,dy=0,dz=0")};
  }
  // Whoever names at most a type wants them all.
  const size_t wanting_all = selector.PlainType() != nullptr ? 1 : 0;
  if (!selector.SearchesEntities() ||
      (selector.options().size() == wanting_all && !selector.IsSorted()))
    return std::nullopt;
  constexpr double kSomeRadius = 16;
  std::string rewrite = selector.With(fmt::format("distance=..{}", kSomeRadius));
  if (distance != nullptr) {
    const double least = std::get<Range<double>>(distance->value).min.value_or(0);
    rewrite = selector.Replacing(*distance, fmt::format("{}{:.0f}", selector.TextOf(*distance),
                                                        std::ceil(least) + kSomeRadius));
  }
  return Advice{AdviceKey::kNoBox, 15,
                fmt::format("The game looks at the entities of {}, whatever their type or tags; "
                            "only an upper distance, or dx, dy and dz, narrow a search. If the "
                            "matches are near, give a radius that fits.",
                            plan.route() == Plan::ALL_ENTITY_LISTS ? "every dimension"
                                                                   : "the whole dimension"),
                std::move(rewrite)};
}

std::optional<Advice> NbtCost(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  const Option* first = selector.Find(OptionKey::kNbt);
  if (first == nullptr) return std::nullopt;
  const std::string cost = fmt::format(
      "nbt= makes the game serialise each entity that reaches it, at about {:.0f} times the cost "
      "of a tag=.",
      std::floor(weight::kEntitySerialised / weight::kEntityVisited / 10) * 10);
  SelectorDraft draft = selector.Draft();
  bool tests_tags = false;
  for (const Option& option : selector.options()) {
    std::string tags = option.key == OptionKey::kNbt ? AsTagOptions(option) : "";
    if (tags.empty()) continue;
    tests_tags = true;
    draft.options[selector.IndexOf(option)] = std::move(tags);
  }
  if (tests_tags) {
    return Advice{AdviceKey::kNbtCost, 78, cost + " Here tag= tests the same.",
                  selector.Render(draft), v1::NOTHING};
  }
  // On a list of players the box is tested last.
  const bool meets_few = selector.plan().route() == Plan::EXECUTOR ||
                         std::ranges::any_of(selector.options(), SinglesOut) ||
                         (selector.SearchesEntities() && selector.HasBoxWithin(33));
  const bool by_predicate = PredicateCanTest(std::get<nbt::Compound>(first->value));
  return Advice{
      AdviceKey::kNbtCost, meets_few ? 30 : 70,
      cost + (by_predicate
                  ? " A predicate, or for items `execute if items`, can test this far more cheaply."
                  : " Tag the entities when their data changes, or let fewer reach it."),
      selector.Replacing(
          *first,
          fmt::format(fmt::runtime(by_predicate ? "predicate={}my_pack:my_test" : "tag={}my_tag"),
                      first->negated ? "!" : ""))};
}

std::optional<Advice> WastedSort(const WrittenSelector& selector, const SelectorUse& use) {
  if (!use.only_counted || !selector.IsSorted()) return std::nullopt;
  const Plan& plan = selector.plan();
  // Players are few, and so is what a small box holds. `@n` with a box is too common an idiom.
  const bool matters = selector.SearchesEntities() && !selector.HasBoxWithin(5) &&
                       (selector.Find(OptionKey::kSort) != nullptr || selector.box() == nullptr);
  Advice advice{AdviceKey::kWastedSort, matters ? 58 : 25,
                fmt::format("The matches are only counted here, so sorting them is wasted{}.",
                            plan.has_limit() ? ", and keeps the search from stopping early" : ""),
                Unsorted(selector), v1::NOTHING};
  if (plan.sort() == Plan::RANDOM) {
    advice.message += " Without the shuffle's draws, later random picks differ.";
    advice.can_change = v1::RESULTS;
  } else if (plan.has_limit() && selector.Find(OptionKey::kPredicate) != nullptr) {
    advice.message += " A predicate that draws random numbers would then draw fewer.";
    advice.can_change = v1::RESULTS;
  }
  return advice;
}

std::optional<Advice> LimitUnderSort(const WrittenSelector& selector, const SelectorUse& use) {
  // A bare @p or @r has no limit that anyone wrote to save work.
  if (use.only_counted || !selector.IsSorted() || !selector.plan().has_limit() ||
      (selector.Find(OptionKey::kLimit) == nullptr && !selector.SearchesEntities()))
    return std::nullopt;
  return Advice{AdviceKey::kLimitUnderSort, 12,
                "Under a sort the limit saves no work: the game finds and sorts every match, and "
                "then cuts the list. If any match will do, or there is only one, drop the sort.",
                Unsorted(selector)};
}

}  // namespace tickscope::selector
