#include "selector_service/check/references.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include <absl/strings/str_split.h>

#include "common/nbt/binary.h"
#include "common/text/id.h"

namespace tickscope::selector {
namespace {

using KindByName = std::pair<std::string_view, std::string_view>;

constexpr auto kArgumentKinds =
    std::to_array<KindByName>({{"advancement", "advancement"},
                               {"biome", "worldgen/biome"},
                               {"clock", "world_clock"},
                               {"context_float_provider", "context_float_provider"},
                               {"context_int_provider", "context_int_provider"},
                               {"damageType", "damage_type"},
                               {"function", "function"},
                               {"loot_table", "loot_table"},
                               {"modifier", "item_modifier"},
                               {"predicate", "predicate"},
                               {"template", "structure"},
                               {"timeline", "timeline"}});
// The keys of JSON whose values may be tags.
constexpr auto kTagKinds = std::to_array<KindByName>({{"biomes", "worldgen/biome"},
                                                      {"blocks", "block"},
                                                      {"fluids", "fluid"},
                                                      {"items", "item"},
                                                      {"type", "entity_type"}});
// Free NBT and text, in which anything may look like a reference.
constexpr auto kFreeKeys = std::to_array<std::string_view>(
    {"components", "custom_data", "minecraft:custom_data", "display", "lore", "name", "tag"});

std::string_view KindOf(std::span<const KindByName> table, std::string_view name) {
  const auto row = std::ranges::find(table, name, &KindByName::first);
  return row != table.end() ? row->second : "";
}

class ReferenceFinder {
 public:
  References Take() {
    std::ranges::sort(found_);
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    return std::move(found_);
  }

  void Add(std::string_view kind, std::string_view name) {
    const std::string mark = name.starts_with('#') ? "#" : "";
    const std::optional<std::string> id = ParseId(name.substr(mark.size()));
    if (!kind.empty() && !name.empty() && id) found_.push_back({kind, mark + *id});
  }

  void Visit(const internal::v1::Plan& plan) {
    for (const internal::v1::Filter& filter : plan.filters()) {
      if (filter.has_type_tag()) Add("entity_type", "#" + filter.type_tag());
      if (filter.has_predicate()) Add("predicate", filter.predicate());
      for (const auto& entry : filter.advancements().entries()) Add("advancement", entry.id());
    }
  }

  void Visit(const internal::v1::Argument& argument) {
    Visit(argument.entities());
    Visit(argument.holders().entities());
    for (const auto& part : argument.message().parts()) Visit(part.entities());
    if (argument.block().has_tag()) Add("block", "#" + argument.block().tag());
    const std::string_view kind = KindOf(kArgumentKinds, argument.name());
    if (argument.has_text()) Add(kind, argument.text());

    const bool is_item_test = argument.name() == "item" || argument.name() == "item_predicate";
    if (!argument.has_nbt() || (kind.empty() && !is_item_test)) return;
    const absl::StatusOr<nbt::Compound> root = nbt::ReadBinary(argument.nbt());
    if (!root.ok() || !root->Contains("")) return;
    if (!is_item_test) {
      Visit(kind, "", *root->Find(""));
    } else if (const auto* tag = root->GetCompound("").Get<std::string>("tag")) {
      Add("item", "#" + *tag);
    }
  }

  // Recursion is bounded by the depth of NBT.
  void Visit(std::string_view kind, std::string_view key, const nbt::Tag& json) {
    if (const auto* text = json.As<std::string>(); text != nullptr && text->starts_with('#')) {
      Add(kind == "recipe" ? "item" : KindOf(kTagKinds, key), *text);
    } else if (const auto* list = json.As<nbt::List>()) {
      for (const nbt::Tag& element : *list) Visit(kind, key, element);
    } else if (const auto* object = json.As<nbt::Compound>()) {
      VisitObject(key, *object);
      for (const auto& [name, value] : *object) {
        const bool is_pattern = kind == "recipe" && (name == "pattern" || name == "group");
        if (!is_pattern && std::ranges::count(kFreeKeys, name) == 0) Visit(kind, name, value);
      }
    }
  }

 private:
  void VisitObject(std::string_view key, const nbt::Compound& object) {
    const auto is = [&](std::string_view field, std::string_view id) {
      return WithoutDefaultNamespace(object.GetString(field)) == id;
    };
    if (is("condition", "reference")) Add("predicate", object.GetString("name"));
    if (is("function", "reference")) Add("item_modifier", object.GetString("name"));
    if (is("type", "loot_table")) Add("loot_table", object.GetString("value"));
    if (is("type", "tag") && object.Contains("name"))
      Add("item", "#" + std::string(object.GetString("name")));
    if (key == "rewards" || is("type", "run_function"))
      Add("function", object.GetString("function"));
    if (is("type", "function")) {
      Add("function", object.GetString("setup"));
      Add("function", object.GetString("teardown"));
    }
  }

  References found_;
};

}  // namespace

References ReferencesOf(const internal::v1::Program& program) {
  ReferenceFinder finder;
  for (const internal::v1::Clause& clause : program.clauses()) {
    // A pack may well clear what an older version of it scheduled.
    if (clause.words_size() > 1 && clause.words(0) == "schedule" && clause.words(1) == "clear")
      continue;
    for (const internal::v1::Argument& argument : clause.arguments()) finder.Visit(argument);
  }
  return finder.Take();
}

References ReferencesOfMacro(const packs::FunctionLine& line) {
  ReferenceFinder finder;
  const std::vector<std::string> words = absl::StrSplit(line.text.substr(1), ' ');
  for (size_t index = 0; index + 1 < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string before = index > 0 ? words[index - 1] : "run";
    // From here on the line may be text, or any command at all.
    if (before == "run" && word != "execute" && word != "return" && word != "schedule" &&
        word != "function")
      break;
    const bool is_call =
        before == "run" || before == "if" || before == "unless" || before == "schedule";
    if (is_call && word == "function") finder.Add("function", words[index + 1]);
  }
  return finder.Take();
}

References ReferencesOf(std::string_view kind, const nbt::Tag& json) {
  ReferenceFinder finder;
  finder.Visit(kind, "", json);
  return finder.Take();
}

}  // namespace tickscope::selector
