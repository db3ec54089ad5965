// Selectors that no world can give a match.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/registry/entity_types.h"
#include "selector_service/advice/advisers.h"

namespace tickscope::selector {
namespace {

Advice Never(std::string_view cause, std::string rewrite) {
  return {AdviceKey::kNeverMatches, 100, fmt::format("It can never match: {}.", cause),
          std::move(rewrite)};
}

// What an option tests, if its negation is the exact opposite. A predicate may be random.
std::optional<std::string> TestedValue(const Option& option) {
  if (const auto* type = std::get_if<TypeTest>(&option.value))
    return (type->is_tag ? "#" : "") + type->id;
  if (const auto* pattern = std::get_if<nbt::Compound>(&option.value)) return nbt::ToSnbt(*pattern);
  if (option.key != OptionKey::kTag && option.key != OptionKey::kTeam) return std::nullopt;
  return std::get<std::string>(option.value);
}

std::optional<Advice> Contradiction(const WrittenSelector& selector) {
  const auto clash = [&](const Option& earlier, const Option& later) {
    return Never(fmt::format("{} and {} rule each other out", selector.Mention(earlier),
                             selector.Mention(later)),
                 selector.Replacing(later, ""));
  };
  std::map<std::pair<OptionKey, std::string>, const Option*> seen;
  // The first that asks for no tags, and the first that asks for one.
  std::array<const Option*, 2> tags{};
  std::array<bool, kGameModeNames.size()> excluded_modes{};
  for (const Option& option : selector.options()) {
    if (option.key == OptionKey::kGamemode && option.negated) {
      excluded_modes.at(std::get<int32_t>(option.value)) = true;
      if (std::ranges::count(excluded_modes, false) == 0)
        return Never("it excludes every game mode", selector.Replacing(option, ""));
    }
    const std::optional<std::string> value = TestedValue(option);
    if (!value) continue;
    const Option& same = *seen.try_emplace({option.key, *value}, &option).first->second;
    if (same.negated != option.negated) return clash(same, option);
    if (option.key != OptionKey::kTag || option.negated) continue;
    const size_t kind = value->empty() ? 0 : 1;
    if (tags[1 - kind] != nullptr) return clash(*tags[1 - kind], option);
    if (tags[kind] == nullptr) tags[kind] = &option;
  }
  return std::nullopt;
}

std::optional<Advice> NeedsPlayerOfOtherType(const WrittenSelector& selector) {
  const auto for_players = std::ranges::find_if(selector.options(), [](const Option& option) {
    return option.key == OptionKey::kLevel || option.key == OptionKey::kGamemode ||
           (option.key == OptionKey::kAdvancements && SinglesOut(option));
  });
  const auto not_players = std::ranges::find_if(selector.options(), [](const Option& option) {
    const auto* type = std::get_if<TypeTest>(&option.value);
    return type != nullptr && !type->is_tag && (type->id == "minecraft:player") == option.negated;
  });
  if (for_players == selector.options().end() || not_players == selector.options().end())
    return std::nullopt;
  return Never(fmt::format("only a player passes {}, and no player passes {}",
                           selector.Mention(*for_players), selector.Mention(*not_players)),
               selector.Replacing(*for_players, ""));
}

std::optional<Advice> PointOnTheBoxFace(const WrittenSelector& selector) {
  const Option* distance = selector.Find(OptionKey::kDistance);
  const Option* type = selector.PlainType();
  if (distance == nullptr || type == nullptr || selector.HasVolume() ||
      std::get<Range<double>>(distance->value).max != 0)
    return std::nullopt;
  const std::string& id = std::get<TypeTest>(type->value).id;
  if (id != "minecraft:marker" && !id.ends_with("_display")) return std::nullopt;
  return Never(fmt::format("{} also makes a box that starts at the origin, and a {} there has no "
                           "size with which to overlap it",
                           selector.Mention(*distance), id),
               selector.Replacing(*distance, "distance=..0.01"));
}

struct FixedKey {
  std::string_view key;
  nbt::Type type;
  // The game leaves it out, rather than save it as 0b.
  bool only_if_set;
};

// What every type of entity saves in the same way.
constexpr auto kFixedKeys = std::to_array<FixedKey>({{"Air", nbt::Type::kShort, false},
                                                     {"CustomNameVisible", nbt::Type::kByte, true},
                                                     {"Fire", nbt::Type::kShort, false},
                                                     {"Glowing", nbt::Type::kByte, true},
                                                     {"Invulnerable", nbt::Type::kByte, false},
                                                     {"NoGravity", nbt::Type::kByte, true},
                                                     {"OnGround", nbt::Type::kByte, false},
                                                     {"Silent", nbt::Type::kByte, true}});

std::optional<Advice> ImpossiblePattern(const WrittenSelector& selector, const Option& option) {
  nbt::Compound pattern = std::get<nbt::Compound>(option.value);
  if (option.negated) {
    if (!pattern.empty()) return std::nullopt;
    return Never("every entity matches an empty pattern", selector.Replacing(option, ""));
  }
  // With the pattern as it then stands, and one more option.
  const auto mended = [&](const std::string& more = "") {
    SelectorDraft draft = selector.Draft();
    draft.options[selector.IndexOf(option)] =
        pattern.empty() ? more : "nbt=" + nbt::ToSnbt(pattern);
    if (!pattern.empty()) draft.options.push_back(more);
    return selector.Render(draft);
  };
  if (const std::optional<nbt::Tag> id = pattern.Take("id")) {
    const auto* name = id->As<std::string>();
    const bool can_name = name != nullptr && FindEntityType(*name) &&
                          selector.Find(OptionKey::kType) == nullptr &&
                          !IsPlayerBase(selector.base());
    return Never("the data that nbt= sees has no id; type= tests that",
                 mended(can_name ? "type=" + *name : ""));
  }
  if (const auto* tags = pattern.Get<nbt::List>("Tags"); tags != nullptr && tags->empty()) {
    pattern.Erase("Tags");
    return Never("the game leaves Tags out when there are none", mended("tag="));
  }
  if (const auto* tag = pattern.Get<std::string>("Tags")) {
    nbt::List tags;
    tags.push_back(*tag);
    pattern.Set("Tags", std::move(tags));
    return Never("Tags is a list, which a string never equals", mended());
  }
  // An item's is a short, and all others' a float.
  if (const auto* health = pattern.Get<int32_t>("Health")) {
    pattern.Set("Health", static_cast<float>(*health));
    return Never("a mob's Health is a float, and a number of another type never equals it",
                 mended());
  }
  for (const auto& [key, type, only_if_set] : kFixedKeys) {
    const nbt::Tag* value = pattern.Find(key);
    if (value == nullptr || !value->IsNumber()) continue;
    const int32_t number = value->AsInt().value_or(0);
    if (only_if_set && number == 0) {
      pattern.Erase(key);
      return Never(fmt::format("the game leaves {} out when it is false", key),
                   mended(fmt::format("nbt=!{{{}:1b}}", key)));
    }
    if (value->type() == type) continue;
    const bool is_byte = type == nbt::Type::kByte;
    pattern.Set(key, is_byte ? nbt::Tag(number != 0) : nbt::Tag(static_cast<int16_t>(number)));
    return Never(fmt::format("{} is a {}, and a number of another type never equals it", key,
                             is_byte ? "byte" : "short"),
                 mended());
  }
  for (const char* key : {"Item", "SelectedItem"}) {
    auto* stack = pattern.Get<nbt::Compound>(key);
    auto* id = stack != nullptr ? stack->Get<std::string>("id") : nullptr;
    if (id == nullptr || id->find(':') != std::string::npos) continue;
    id->insert(0, "minecraft:");
    return Never("an item's id is compared as plain text, so it needs its namespace", mended());
  }
  return std::nullopt;
}

}  // namespace

std::optional<Advice> NeverMatches(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  for (const auto find : {Contradiction, NeedsPlayerOfOtherType, PointOnTheBoxFace}) {
    if (std::optional<Advice> advice = find(selector)) return advice;
  }
  for (const Option& option : selector.options()) {
    if (option.key != OptionKey::kNbt) continue;
    if (std::optional<Advice> advice = ImpossiblePattern(selector, option)) return advice;
  }
  return std::nullopt;
}

}  // namespace tickscope::selector
