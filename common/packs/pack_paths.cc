#include "common/packs/pack_paths.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

// The folders of any of our rules and of PackTest, besides `tags` and `worldgen`.
constexpr auto kKinds = std::to_array<std::string_view>({"advancement",
                                                         "banner_pattern",
                                                         "block_transformer",
                                                         "cat_sound_variant",
                                                         "cat_variant",
                                                         "chat_type",
                                                         "chicken_sound_variant",
                                                         "chicken_variant",
                                                         "context_float_provider",
                                                         "context_int_provider",
                                                         "cow_sound_variant",
                                                         "cow_variant",
                                                         "damage_type",
                                                         "decorated_pot_pattern",
                                                         "dialog",
                                                         "dimension",
                                                         "dimension_type",
                                                         "enchantment",
                                                         "enchantment_provider",
                                                         "frog_variant",
                                                         "function",
                                                         "instrument",
                                                         "item_modifier",
                                                         "jukebox_song",
                                                         "loot_table",
                                                         "painting_variant",
                                                         "pig_sound_variant",
                                                         "pig_variant",
                                                         "predicate",
                                                         "recipe",
                                                         "slot_source",
                                                         "structure",
                                                         "sulfur_cube_archetype",
                                                         "test",
                                                         "test_environment",
                                                         "test_instance",
                                                         "timeline",
                                                         "trade_set",
                                                         "trial_spawner",
                                                         "trim_material",
                                                         "trim_pattern",
                                                         "villager_trade",
                                                         "wolf_sound_variant",
                                                         "wolf_variant",
                                                         "world_clock",
                                                         "zombie_nautilus_variant"});
// Each lost its `s` in 1.21.
constexpr auto kOldKinds = std::to_array<std::string_view>(
    {"advancements", "blocks", "entity_types", "fluids", "functions", "game_events",
     "item_modifiers", "items", "loot_tables", "predicates", "recipes", "structures", "tests"});

constexpr auto kCommonTagKinds =
    std::to_array<std::string_view>({"block", "entity_type", "fluid", "function", "item"});

std::string_view ExtensionOf(std::string_view kind, bool is_tag) {
  if (!is_tag && (kind == "function" || kind == "test")) return ".mcfunction";
  return !is_tag && kind == "structure" ? ".nbt" : ".json";
}

bool IsPathCharacter(char c) {
  return absl::ascii_islower(c) || absl::ascii_isdigit(c) || c == '_' || c == '-' || c == '.' ||
         c == '/';
}

// Whether it is named like a file for the game, as notes and sources are not.
bool IsMeantForGame(std::string_view path) {
  const std::string lower = absl::AsciiStrToLower(std::string(path));
  const std::string extension = lower.substr(lower.rfind('.') + 1);
  const bool is_misspelt =
      extension.starts_with("mcf") && std::ranges::all_of(extension, absl::ascii_isalpha);
  return HasGameExtension(lower) || is_misspelt || lower.ends_with(".snbt") ||
         (lower.ends_with(".txt") && HasGameExtension(lower.substr(0, lower.size() - 4)));
}

IgnoredPath BadCharacter(std::string_view path, size_t at) {
  const size_t end = path.find('/', at);
  const std::string_view culprit = path.substr(0, end);
  const std::string name(culprit.substr(culprit.rfind('/') + 1));
  const char* what = end == std::string_view::npos ? "file" : "folder";
  const std::string lower = absl::AsciiStrToLower(name);
  return {
      kBadPathKey, std::string(culprit),
      std::ranges::all_of(lower, IsPathCharacter)
          ? fmt::format("The game ignores this {}, as its name has upper case; rename it to {}, "
                        "in lower case.",
                        what, Quoted(lower))
          : fmt::format("The game ignores this {}; rename it, using only lower case a-z, 0-9, "
                        "'_', '-' and '.'.",
                        what)};
}

IgnoredPath MisnamedFolder(std::string_view folder, std::string_view kind, std::string_view meant) {
  return {"tickscope.pack.unknown_folder", std::string(folder),
          fmt::format("The game ignores the folder {}; its files may belong in {}.", Quoted(kind),
                      Quoted(meant))};
}

IgnoredPath UnknownFolder(std::string_view folder, std::string_view kind, std::string_view path) {
  NearestNameFinder nearest(kind);
  for (const std::string_view known : kKinds) nearest.Consider(known);
  nearest.Consider("tags");
  // Mods have folders of their own.
  if (nearest.best().empty() && !path.ends_with(".mcfunction")) return {};
  return MisnamedFolder(folder, kind, nearest.best().empty() ? "function" : nearest.best());
}

// The kind of tag that was meant, if this one is a slip. Any registry may have tags.
std::string MeantTagKind(std::string_view kind) {
  if (std::ranges::count(kCommonTagKinds, kind) > 0) return "";
  const std::string_view singular = kind.substr(0, kind.size() - 1);
  if (kind.ends_with('s') && std::ranges::count(kKinds, singular) > 0) return std::string(singular);
  return NearestName(kind, kCommonTagKinds);
}

}  // namespace

bool IsSystemLitter(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return path.starts_with("__MACOSX") || name.starts_with("._") || name.starts_with(".#") ||
         name == ".DS_Store" || name == "Thumbs.db" || name == "desktop.ini" || name == ".git";
}

bool LeavesPack(std::string_view path) {
  return path.starts_with('/') || path.starts_with("../") ||
         path.find("/../") != std::string_view::npos;
}

bool HasGameExtension(std::string_view path) {
  return path.ends_with(".mcfunction") || path.ends_with(".json") || path.ends_with(".nbt");
}

std::variant<ResourceName, IgnoredPath> NameResource(std::string_view path) {
  if (!IsMeantForGame(path)) return IgnoredPath{};
  if (const auto* bad = std::ranges::find_if_not(path, IsPathCharacter); bad != path.end())
    return BadCharacter(path, bad - path.begin());

  const size_t namespace_end = path.find('/');
  size_t start = namespace_end + 1;
  const bool is_tag = path.substr(start).starts_with("tags/");
  if (is_tag) start += std::string_view("tags/").size();
  const bool is_worldgen = path.substr(start).starts_with("worldgen/");
  const size_t end =
      path.find('/', start + (is_worldgen ? std::string_view("worldgen/").size() : 0));
  if (end == std::string_view::npos) {
    return IgnoredPath{"tickscope.pack.unknown_folder", std::string(path),
                       "The game ignores this file; move it to data/<namespace>/<kind>/, where the "
                       "kind is such as function or tags/block."};
  }
  const std::string_view kind = path.substr(start, end - start);
  if (std::ranges::count(kOldKinds, kind) > 0) {
    return IgnoredPath{
        kPluralFolderKey, std::string(path.substr(0, end)),
        fmt::format("The game ignores the plural folder '{}' since 1.21; rename it to '{}', in the "
                    "singular.",
                    kind, kind.substr(0, kind.size() - 1)),
        fmt::format("{}{}", path.substr(0, end - 1), path.substr(end))};
  }
  if (!is_tag && !is_worldgen && std::ranges::count(kKinds, kind) == 0)
    return UnknownFolder(path.substr(0, end), kind, path);
  if (const std::string meant = is_tag ? MeantTagKind(kind) : ""; !meant.empty())
    return MisnamedFolder(path.substr(0, end), kind, meant);

  const std::string_view extension = ExtensionOf(kind, is_tag);
  if (!path.ends_with(extension)) {
    return IgnoredPath{
        "tickscope.pack.wrong_extension", std::string(path),
        fmt::format("The game ignores this file, as it reads only {} files here.", extension)};
  }
  const std::string_view name = path.substr(end + 1, path.size() - extension.size() - end - 1);
  return ResourceName{std::string(kind), fmt::format("{}:{}", path.substr(0, namespace_end), name),
                      is_tag};
}

std::string PathOf(const ResourceName& name) {
  return fmt::format("{}{}/{}{}", name.is_tag ? "tags/" : "", name.kind,
                     std::string_view(name.id).substr(name.id.find(':') + 1),
                     ExtensionOf(name.kind, name.is_tag));
}

}  // namespace tickscope::packs
