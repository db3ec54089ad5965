#include "selector_service/completion/suggestions.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "common/registry/attributes.h"
#include "common/registry/biomes.h"
#include "common/registry/blocks.h"
#include "common/registry/changed_names.h"
#include "common/registry/damage_types.h"
#include "common/registry/effects.h"
#include "common/registry/enchantments.h"
#include "common/registry/entity_types.h"
#include "common/registry/item_tag_names.h"
#include "common/registry/items.h"
#include "common/registry/particles.h"
#include "common/text/id.h"

namespace tickscope::selector {
namespace {

std::span<const std::string_view> BuiltInIds(std::string_view kind) {
  static constexpr std::string_view kDimensions[] = {"overworld", "the_end", "the_nether"};
  static constexpr std::string_view kClocks[] = {"overworld", "the_end"};
  static constexpr std::string_view kTimelines[] = {"day", "early_game", "moon",
                                                    "villager_schedule"};
  static constexpr std::string_view kTimeMarkers[] = {"day", "midnight", "night", "noon"};
  if (kind == "timeline") return kTimelines;
  if (kind == "timemarker") return kTimeMarkers;
  if (kind == "world_clock") return kClocks;
  if (kind == "attribute") return AttributeNames();
  if (kind == "block") return BlockNames();
  if (kind == "damage_type") return DamageTypeNames();
  if (kind == "dimension") return kDimensions;
  if (kind == "effect") return EffectNames();
  if (kind == "enchantment") {
    static const auto kIds = [] {
      std::vector<std::string_view> ids(GameEnchantments().size());
      std::ranges::transform(GameEnchantments(), ids.begin(), &EnchantmentInfo::id);
      return ids;
    }();
    return kIds;
  }
  if (kind == "entity_type") return kEntityTypeNames;
  if (kind == "item") return ItemNames();
  if (kind == "particle") return ParticleNames();
  if (kind == "tags/block") return BlockTagNames();
  if (kind == "tags/entity_type") return EntityTypeTagNames();
  if (kind == "tags/item") return ItemTagNames();
  if (kind == "worldgen/biome") return BiomeNames();
  return {};
}

void SortAndDropRepeats(std::vector<std::string>& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

}  // namespace

void Suggestions::Offer(std::string_view typed, std::string_view word, std::string_view suffix) {
  if (word.starts_with(typed)) offers_.emplace_back(typed.size(), std::string(word).append(suffix));
}

void Suggestions::OfferNames(std::string_view typed, std::string_view kind,
                             std::string_view suffix) {
  const bool has_namespace = typed.find(':') != std::string_view::npos;
  const auto offer = [&](std::string_view name) {
    Offer(typed, has_namespace ? name : WithoutDefaultNamespace(name), suffix);
  };
  const std::string_view registry = kind == "particle" ? "particle_type" : kind;
  for (const std::string_view id : BuiltInIds(kind)) {
    if (!IsRemovedName(registry, id, rules_)) offer(WithNamespace(id));
  }
  for (const std::string& id : NewerNames(registry, rules_)) offer(id);
  if (!world_names_ || typed.find(' ') != std::string_view::npos) return;
  for (const std::string& name : world_names_(kind, typed)) offer(name);
}

void Suggestions::OfferIdsOrTags(std::string_view typed, std::string_view registry) {
  if (typed.starts_with('#')) {
    OfferNames(typed.substr(1), fmt::format("tags/{}", registry));
  } else {
    OfferNames(typed, registry);
  }
}

void Suggestions::Expect(std::string_view argument_name) {
  expected_.push_back(fmt::format("<{}>", argument_name));
}

Completion Suggestions::Finish() && {
  size_t longest = 0;
  for (const auto& [replaced, word] : offers_) longest = std::max(longest, replaced);
  Completion completion{.start = text_.size() - longest, .expected = std::move(expected_)};
  completion.suggestions.reserve(offers_.size());
  for (const auto& [replaced, word] : offers_) {
    completion.suggestions.push_back(
        std::string(text_.substr(completion.start, longest - replaced)).append(word));
  }
  SortAndDropRepeats(completion.suggestions);
  SortAndDropRepeats(completion.expected);
  return completion;
}

std::optional<std::string_view> LastEntryOf(std::string_view list) {
  size_t start = 0;
  int depth = 0;
  char quote = 0;
  for (size_t at = 0; at < list.size(); ++at) {
    const char c = list[at];
    if (quote != 0) {
      if (c == '\\') ++at;
      if (c == quote) quote = 0;
    } else if (IsQuote(c)) {
      quote = c;
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (c == ']' || c == '}') {
      if (--depth < 0) return std::nullopt;
    } else if (c == ',' && depth == 0) {
      start = at + 1;
    }
  }
  return WithoutLeadingSpace(list.substr(start));
}

std::string_view WithoutLeadingSpace(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

}  // namespace tickscope::selector
