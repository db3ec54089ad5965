#include <algorithm>
#include <array>
#include <span>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/registry/blocks.h"
#include "common/registry/changed_names.h"
#include "common/registry/entity_types.h"
#include "common/registry/items.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/commands/arguments.h"

namespace tickscope::selector::argument {
namespace {

constexpr auto kCustomStatistics =
    std::to_array<std::string_view>({"animals_bred",
                                     "aviate_one_cm",
                                     "bell_ring",
                                     "boat_one_cm",
                                     "clean_armor",
                                     "clean_banner",
                                     "clean_shulker_box",
                                     "climb_one_cm",
                                     "crouch_one_cm",
                                     "damage_absorbed",
                                     "damage_blocked_by_shield",
                                     "damage_dealt",
                                     "damage_dealt_absorbed",
                                     "damage_dealt_resisted",
                                     "damage_resisted",
                                     "damage_taken",
                                     "deaths",
                                     "drop",
                                     "eat_cake_slice",
                                     "enchant_item",
                                     "fall_one_cm",
                                     "fill_cauldron",
                                     "fish_caught",
                                     "fly_one_cm",
                                     "happy_ghast_one_cm",
                                     "horse_one_cm",
                                     "inspect_dispenser",
                                     "inspect_dropper",
                                     "inspect_hopper",
                                     "interact_with_anvil",
                                     "interact_with_beacon",
                                     "interact_with_blast_furnace",
                                     "interact_with_brewingstand",
                                     "interact_with_campfire",
                                     "interact_with_cartography_table",
                                     "interact_with_crafting_table",
                                     "interact_with_furnace",
                                     "interact_with_grindstone",
                                     "interact_with_lectern",
                                     "interact_with_loom",
                                     "interact_with_smithing_table",
                                     "interact_with_smoker",
                                     "interact_with_stonecutter",
                                     "jump",
                                     "leave_game",
                                     "minecart_one_cm",
                                     "mob_kills",
                                     "nautilus_one_cm",
                                     "open_barrel",
                                     "open_chest",
                                     "open_enderchest",
                                     "open_shulker_box",
                                     "pig_one_cm",
                                     "play_noteblock",
                                     "play_record",
                                     "play_time",
                                     "player_kills",
                                     "pot_flower",
                                     "raid_trigger",
                                     "raid_win",
                                     "sleep_in_bed",
                                     "sneak_time",
                                     "sprint_one_cm",
                                     "strider_one_cm",
                                     "swim_one_cm",
                                     "talked_to_villager",
                                     "target_hit",
                                     "time_since_death",
                                     "time_since_rest",
                                     "total_world_time",
                                     "traded_with_villager",
                                     "trigger_trapped_chest",
                                     "tune_noteblock",
                                     "use_cauldron",
                                     "walk_on_water_one_cm",
                                     "walk_one_cm",
                                     "walk_under_water_one_cm"});

// `names`, and each prefix joined to each colour.
std::vector<std::string> WithColoured(std::vector<std::string> names,
                                      std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    for (const std::string_view colour : nbt::kColourNames)
      names.push_back(fmt::format("{}{}", prefix, colour));
  }
  return names;
}

// In a statistic, such as minecraft.mined:minecraft.stone, a dot ends each namespace.
std::string StatisticPart(std::string_view text) {
  std::string id(text);
  if (const size_t dot = id.find('.'); dot != std::string::npos) id[dot] = ':';
  return WithNamespace(id);
}

bool IsStatistic(std::string_view type, std::string_view subject, const Rules& rules) {
  const auto is_newer = [&](std::string_view kind) { return IsNewerName(kind, subject, rules); };
  if (type == "mined") return FindBlock(subject) || is_newer("block");
  if (type == "killed" || type == "killed_by")
    return FindEntityType(subject) || is_newer("entity_type");
  if (type == "custom")
    return std::ranges::count(kCustomStatistics, WithoutDefaultNamespace(subject)) != 0 ||
           is_newer("custom_stat");
  const bool of_item = type == "crafted" || type == "used" || type == "broken" ||
                       type == "picked_up" || type == "dropped";
  return of_item && (FindItem(subject) || is_newer("item"));
}

void SetIfAmong(std::string_view text, std::span<const std::string> names, std::string_view what,
                const char* key, const StringReader& reader, size_t blame, Argument& argument) {
  if (std::ranges::count(names, text) == 0) {
    reader.FailAt(blame, key, fmt::format("There is no {} {}.", what, Quoted(text)),
                  NearestName(text, names));
  }
  argument.set_text(std::string(text));
}

}  // namespace

std::span<const std::string> CriterionNames() {
  static const auto kNames =
      WithColoured({"dummy", "trigger", "deathCount", "playerKillCount", "totalKillCount", "health",
                    "food", "air", "armor", "xp", "level"},
                   {"teamkill.", "killedByTeam."});
  return kNames;
}

void Criterion(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  const std::string_view text = reader.ReadToken();
  if (const size_t colon = text.find(':');
      colon != std::string_view::npos && text.rfind(':') == colon) {
    const std::string type(WithoutDefaultNamespace(StatisticPart(text.substr(0, colon))));
    const std::string subject = StatisticPart(text.substr(colon + 1));
    if (IsStatistic(type, subject, RulesOf(reader))) {
      argument.set_text(
          fmt::format("minecraft.{}:minecraft.{}", type, WithoutDefaultNamespace(subject)));
      return;
    }
    const std::string note = NoteOnRenaming(type == "mined"              ? "block"
                                            : type.starts_with("killed") ? "entity_type"
                                                                         : "item",
                                            subject, RulesOf(reader));
    if (!note.empty()) {
      reader.FailAt(start, "argument.criteria.invalid",
                    fmt::format("There is no criterion {}.{}", Quoted(text), note));
    }
  }
  SetIfAmong(text, CriterionNames(), "criterion", "argument.criteria.invalid", reader, start,
             argument);
}

std::span<const std::string> DisplaySlotNames() {
  static const auto kNames = WithColoured({"list", "sidebar", "below_name"}, {"sidebar.team."});
  return kNames;
}

void DisplaySlot(StringReader& reader, Argument& argument) {
  const std::string_view text = reader.ReadWord();
  SetIfAmong(text, DisplaySlotNames(), "display slot", "argument.scoreboardDisplaySlot.invalid",
             reader, reader.position(), argument);
}

std::span<const std::string> OperationNames() {
  static const std::vector<std::string> kNames = {
      "=", "+=", "-=", "*=", "/=", "%=", "<", ">", "><"};
  return kNames;
}

void Operation(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  SetIfAmong(reader.ReadToken(), OperationNames(), "operation", "arguments.operation.invalid",
             reader, start, argument);
}

std::span<const std::string> ColourNames() {
  static const auto kNames = WithColoured({"reset"}, {""});
  return kNames;
}

void Colour(StringReader& reader, Argument& argument) {
  // The game compares the letters alone, in any case, unless the rules want exact names.
  const auto letters = [](std::string_view text) {
    std::string lower = absl::AsciiStrToLower(std::string(text));
    std::erase_if(lower, [](char c) { return !absl::ascii_islower(c); });
    return lower;
  };
  const std::string_view text = reader.ReadWord();
  const auto found = std::ranges::find(ColourNames(), letters(text), letters);
  if (RulesOf(reader).exact_team_colours && found != ColourNames().end() && *found != text)
    reader.Fail("argument.color.invalid",
                fmt::format("A colour needs its exact name: write {}.", *found));
  SetIfAmong(found != ColourNames().end() ? *found : text, ColourNames(), "colour",
             "argument.color.invalid", reader, reader.position(), argument);
}

}  // namespace tickscope::selector::argument
