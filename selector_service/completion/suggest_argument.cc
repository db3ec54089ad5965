#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "common/items/slots.h"
#include "common/registry/block_property.h"
#include "selector_service/commands/arguments.h"
#include "selector_service/completion/suggest.h"
#include "selector_service/syntax/selector.h"

namespace tickscope::selector {
namespace {

using Suggester = void (*)(std::string_view typed, Suggestions& suggestions);

// Finishes the coordinates with `~`, or with `^` if they start so.
template <int kAxes>
void SuggestCoordinates(std::string_view typed, Suggestions& suggestions) {
  if (typed.find_first_not_of("0123456789.-~^ ") != std::string_view::npos) return;
  const char mark = typed.starts_with('^') ? '^' : '~';
  std::string whole(typed);
  if (whole.empty() || whole.back() == ' ') whole += mark;
  for (auto axes = std::ranges::count(whole, ' ') + 1; axes < kAxes; ++axes) whole += {' ', mark};
  // Only the last word is replaced.
  const size_t start = typed.rfind(' ') + 1;
  if (whole != typed) suggestions.Offer(typed.substr(start), std::string_view(whole).substr(start));
}

void SuggestBlock(std::string_view typed, Suggestions& suggestions) {
  const size_t bracket = typed.find('[');
  const std::optional<BlockId> block = FindBlock(typed.substr(0, bracket));
  if (bracket == std::string_view::npos) {
    suggestions.OfferNames(typed, "block");
    return;
  }
  const std::string_view list = typed.substr(bracket + 1);
  const std::optional<std::string_view> entry = LastEntryOf(list);
  if (!block || !entry) return;
  const size_t equals = entry->find('=');
  std::string earlier = "," + std::string(list.substr(0, list.size() - entry->size()));
  std::erase(earlier, ' ');
  for (const BlockProperty& property : PropertiesOf(*block)) {
    if (earlier.find(fmt::format(",{}=", property.name())) != std::string::npos) continue;
    if (equals == std::string_view::npos) {
      suggestions.Offer(*entry, property.name(), "=");
    } else if (entry->substr(0, equals) == property.name()) {
      suggestions.OfferEach(entry->substr(equals + 1), property.values());
    }
  }
}

void SuggestBlockTest(std::string_view typed, Suggestions& suggestions) {
  if (typed.starts_with('#')) {
    suggestions.OfferIdsOrTags(typed, "block");
  } else {
    SuggestBlock(typed, suggestions);
  }
}

void SuggestHolder(std::string_view typed, Suggestions& suggestions) {
  SuggestSelector(typed, suggestions);
  if (!typed.starts_with('@')) suggestions.OfferNames(typed, "holder");
}

void SuggestSlot(std::string_view typed, Suggestions& suggestions) {
  for (const std::string& name : SlotNames(suggestions.rules())) {
    if (!name.ends_with('*')) suggestions.Offer(typed, name);
  }
}

void SuggestSlots(std::string_view typed, Suggestions& suggestions) {
  suggestions.OfferEach(typed, SlotNames(suggestions.rules()));
  if (suggestions.rules().slot_sources) suggestions.OfferNames(typed, "slot_source");
}

void SuggestSlotOrSource(std::string_view typed, Suggestions& suggestions) {
  (suggestions.rules().slot_sources ? SuggestSlots : SuggestSlot)(typed, suggestions);
}

template <auto kWords>
void SuggestAmong(std::string_view typed, Suggestions& suggestions) {
  suggestions.OfferEach(typed, kWords());
}

constexpr auto Flags() { return std::array{"false", "true"}; }
constexpr auto Anchors() { return std::array{"eyes", "feet"}; }
constexpr auto AxisSets() { return std::array{"x", "xy", "xyz", "xz", "y", "yz", "z"}; }
constexpr auto GameModes() { return kGameModeNames; }

// What an argument's type takes: either what `suggest` offers, or the names of a kind.
struct ByType {
  void (*read)(StringReader&, Argument&);
  Suggester suggest;
  std::string_view kind;
};

constexpr ByType kByType[] = {
    {argument::Anchor, SuggestAmong<Anchors>},
    {argument::AttributeId, nullptr, "attribute"},
    {argument::Axes, SuggestAmong<AxisSets>},
    {argument::Block, SuggestBlock},
    {argument::BlockColumn, SuggestCoordinates<2>},
    {argument::BlockPosition, SuggestCoordinates<3>},
    {argument::BlockTest, SuggestBlockTest},
    {argument::Bool, SuggestAmong<Flags>},
    {argument::Colour, SuggestAmong<argument::ColourNames>},
    {argument::Column, SuggestCoordinates<2>},
    {argument::Criterion, SuggestAmong<argument::CriterionNames>},
    {argument::DisplaySlot, SuggestAmong<argument::DisplaySlotNames>},
    {argument::EffectId, nullptr, "effect"},
    {argument::Entities, SuggestSelector},
    {argument::Entity, SuggestSelector},
    {argument::EntityTypeId, nullptr, "entity_type"},
    {argument::ExactPosition, SuggestCoordinates<3>},
    {argument::GameMode, SuggestAmong<GameModes>},
    {argument::Item, nullptr, "item"},
    {argument::Operation, SuggestAmong<argument::OperationNames>},
    {argument::Particle, nullptr, "particle"},
    {argument::Player, SuggestSelector},
    {argument::Players, SuggestSelector},
    {argument::Position, SuggestCoordinates<3>},
    {argument::Profiles, SuggestSelector},
    {argument::Rotation, SuggestCoordinates<2>},
    {argument::ScoreHolder, SuggestHolder},
    {argument::ScoreHolders, SuggestHolder},
    {argument::Slot, SuggestSlot},
    {argument::SlotOrSource, SuggestSlotOrSource},
    {argument::SlotsOrSource, SuggestSlots},
};

// For words and ids, whose type does not say what they name.
struct ByName {
  std::string_view name;
  std::string_view kind;
  // Empty for any.
  std::string_view command;
};

// A name that is also a kind needs no row.
constexpr ByName kByName[] = {
    {"biome", "worldgen/biome"},      {"clock", "world_clock"},
    {"damageType", "damage_type"},    {"filter", "worldgen/biome", "fillbiome"},
    {"item_predicate", "item"},       {"modifier", "item_modifier"},
    {"name", "tag", "tag"},           {"sourceDimension", "dimension"},
    {"sourceObjective", "objective"}, {"sourceStorage", "storage"},
    {"targetDimension", "dimension"}, {"targetObjective", "objective"},
    {"targetStorage", "storage"},     {"template", "structure"},
};

constexpr auto kNamedKinds = std::to_array<std::string_view>(
    {"advancement", "bossbar", "context_float_provider", "context_int_provider", "dialog",
     "dimension", "enchantment", "function", "item", "loot_table", "objective", "predicate",
     "recipe", "sequence", "stopwatch", "team", "timeline", "timemarker"});

}  // namespace

void SuggestArgument(std::string_view command, const Node& argument, std::string_view typed,
                     Suggestions& suggestions) {
  const auto* read = argument.read.target<decltype(ByType::read)>();
  for (const ByType& row : kByType) {
    if (read == nullptr || *read != row.read) continue;
    return row.suggest != nullptr ? row.suggest(typed, suggestions)
                                  : suggestions.OfferNames(typed, row.kind);
  }
  for (const ByName& row : kByName) {
    if (row.name == argument.name && (row.command.empty() || row.command == command))
      return suggestions.OfferIdsOrTags(typed, row.kind);
  }
  if (std::ranges::count(kNamedKinds, argument.name) > 0)
    suggestions.OfferIdsOrTags(typed, argument.name);
}

}  // namespace tickscope::selector
