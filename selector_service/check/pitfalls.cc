#include "selector_service/check/pitfalls.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "common/nbt/binary.h"
#include "common/nbt/component.h"
#include "common/nbt/path.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/string_views.h"

namespace tickscope::selector {
namespace pitfalls {
namespace {

using internal::v1::Argument;
using internal::v1::Clause;

struct OldKey {
  std::string_view key;
  std::string_view release;
  std::string_view successor;
};

// Of entities and block entities. None of them has a meaning today.
constexpr OldKey kOldKeys[] = {
    {"ActiveEffects", "1.20.2", "active_effects"},
    {"AngryAt", "1.21.11", "angry_at"},
    {"ArmorDropChances", "1.21.5", "drop_chances"},
    {"ArmorItem", "1.20.5", "equipment"},
    {"ArmorItems", "1.21.5", "equipment"},
    {"Attributes", "1.21", "attributes"},
    {"BeamTarget", "1.20.5", "beam_target"},
    {"Bees", "1.20.5", "bees"},
    {"BurnTime", "1.21.4", "lit_time_remaining"},
    {"CookTime", "1.21.4", "cooking_time_spent"},
    {"CookTimeTotal", "1.21.4", "cooking_total_time"},
    {"CustomPotionEffects", "1.20.2", "the component potion_contents"},
    {"DecorItem", "1.20.5", "equipment"},
    {"FallDistance", "1.21.5", "fall_distance"},
    {"HandDropChances", "1.21.5", "drop_chances"},
    {"HandItems", "1.21.5", "equipment"},
    {"Leash", "1.20.5", "leash"},
    {"Lock", "1.21.2", "lock"},
    {"Particle", "1.21.6", "custom_particle"},
    {"Patterns", "1.20.5", "patterns"},
    {"Potion", "1.20.5", "potion_contents"},
    {"Primary", "1.20.2", "primary_effect"},
    {"Saddle", "1.21.5", "equipment"},
    {"SaddleItem", "1.21.5", "equipment"},
    {"Secondary", "1.20.2", "secondary_effect"},
    {"SkullOwner", "1.20.5", "profile"},
    {"SleepingX", "1.21.5", "sleeping_pos"},
    {"SpawnX", "1.21.5", "respawn"},
    {"TNTFuse", "1.21.4", "fuse"},
    {"Text1", "1.20", "front_text"},
    {"Text2", "1.20", "front_text"},
    {"Text3", "1.20", "front_text"},
    {"Text4", "1.20", "front_text"},
    {"TileX", "1.21.5", "block_pos"},
    {"body_armor_item", "1.21.5", "equipment"},
};

// Keys that only one type has lost.
constexpr std::pair<std::string_view, OldKey> kOldKeysOfTypes[] = {
    {"phantom", {"Size", "1.21.5", "size"}},
    {"tnt", {"Fuse", "1.20.3", "fuse"}},
    {"trident", {"Trident", "1.20.3", "item"}},
};

bool IsOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool HoldsStacks(std::string_view key) {
  return IsOneOf(key, {"Book",  "EnderItems", "FireworksItem", "Inventory", "Item",
                       "Items", "RecordItem", "SelectedItem",  "body",      "buy",
                       "buyB",  "chest",      "feet",          "head",      "item",
                       "legs",  "mainhand",   "offhand",       "saddle",    "sell"});
}

bool IsUsersOwn(std::string_view name) { return IsOneOf(name, {"custom_data", "data", "tag"}); }

// The `text` of a component may well be a quotation. Only the line as written tells, since a
// component with nothing else has become a plain string by now.
bool HasQuotation(std::string_view line) {
  const std::string bare = absl::StrReplaceAll(ToAbsl(line), {{" ", ""}, {"\\", ""}, {"'", "\""}});
  return absl::StrContains(bare, R"(text:"")") || absl::StrContains(bare, R"(text":"")");
}

bool IsQuotedJson(const nbt::Tag& value, bool may_be_quotation) {
  const auto* text = value.As<std::string>();
  if (text == nullptr) return false;
  // A word in brackets, such as "[Admin]", would pass for lenient JSON.
  const size_t first = text->find_first_not_of("[ ");
  return first != std::string::npos &&
         ((*text)[first] == '{' || ((*text)[first] == '"' && !may_be_quotation)) &&
         nbt::ComponentFromJson(*text);
}

std::optional<nbt::Compound> Unpacked(const std::string& bytes) {
  absl::StatusOr<nbt::Compound> root = nbt::ReadBinary(bytes);
  if (!root.ok()) return std::nullopt;
  // An argument's value has no name.
  return root->Contains("") ? root->GetCompound("") : *std::move(root);
}

class Finder {
 public:
  Finder(const Rules& rules, std::string_view line)
      : rules_(rules), has_quotation_(HasQuotation(line)) {}

  void Visit(const Clause& clause) {
    const auto has = [&clause](std::string_view name) {
      return std::ranges::count(clause.arguments(), name, &Argument::name) > 0;
    };
    // What a storage holds is the user's own.
    const bool is_of_storage = has("targetStorage");
    const bool has_target = is_of_storage || has("target") || has("targetPos");
    std::string edited_key;
    std::string_view type;
    for (const Argument& argument : clause.arguments()) {
      if (argument.name() == "entity") type = argument.text();
    }
    bool has_duration = false;
    for (const Argument& argument : clause.arguments()) {
      for (const auto* plan : {&argument.entities(), &argument.holders().entities()}) {
        for (const internal::v1::Filter& filter : plan->filters()) {
          if (filter.has_nbt()) VisitPacked(filter.nbt(), "");
        }
      }
      if (argument.block().has_nbt()) VisitPacked(argument.block().nbt(), "");
      if (argument.block().tag() == "minecraft:dirt" &&
          IsNewerName("tags/block", "substrate_overworld", rules_))
        Add("dirt",
            "Since 26.1, #dirt holds only dirt, coarse dirt and rooted dirt; #substrate_overworld "
            "holds what it did.");
      if (argument.has_item())
        VisitValue("components", Unpacked(argument.item().components()).value_or(nbt::Compound()));
      if (argument.name() == "path" && !(has_target ? is_of_storage : has("sourceStorage")))
        edited_key = VisitPath(argument.text());
      if (argument.name() == "sourcePath" && !has("sourceStorage")) VisitPath(argument.text());
      if (argument.name() == "value" && !edited_key.empty()) {
        if (const auto root = nbt::ReadBinary(argument.nbt()); root.ok() && root->Contains(""))
          VisitValue(edited_key, *root->Find(""));
      }
      if (argument.name() == "nbt" && !is_of_storage) {
        VisitPacked(argument.nbt(), type);
        has_duration = Unpacked(argument.nbt()).value_or(nbt::Compound()).Contains("Duration");
      }
    }
    if (std::ranges::count(clause.words(), "summon") > 0 && type == "minecraft:area_effect_cloud" &&
        !has_duration)
      Add("area_effect_cloud",
          "Since 1.21.5, a cloud with no Duration never ends; give it one, such as {Duration:1}.");
  }

  void VisitBorder(const Clause& clause, std::string_view text) {
    const std::string_view last = text.substr(text.rfind(' ') + 1);
    if (clause.words(0) != "worldborder" || clause.arguments().empty() ||
        clause.arguments().rbegin()->name() != "time" || last == "0" ||
        !absl::ascii_isdigit(last.back()))
      return;
    Add(last, fmt::format("Since 1.21.11, this time is in ticks; write {0}s for seconds, or {0}t.",
                          last));
  }

  // A text component has lost these keys by the time that it is compiled.
  void VisitEvents(const Clause& clause, std::string_view text) {
    if (clause.words(0) == "say") return;
    for (const OldKey& old : {OldKey{"clickEvent", "1.21.5", "click_event"},
                              OldKey{"hoverEvent", "1.21.5", "hover_event"}}) {
      if (text.find(fmt::format("{}:", old.key)) != std::string_view::npos ||
          text.find(fmt::format("\"{}\"", old.key)) != std::string_view::npos)
        AddOldKey(old);
    }
  }

  std::vector<Pitfall> found;

 private:
  void Add(std::string_view word, std::string message) {
    if (std::ranges::count(found, message, &Pitfall::message) == 0)
      found.push_back({std::string(word), std::move(message)});
  }

  void AddOldKey(const OldKey& old) {
    Add(old.key, fmt::format("Since {}, the game ignores the key {}; write {}.", old.release,
                             old.key, old.successor));
  }

  void VisitPacked(const std::string& bytes, std::string_view type) {
    if (const std::optional<nbt::Compound> record = Unpacked(bytes)) VisitRecord(*record, type);
  }

  void VisitId(std::string_view kind, std::string_view id) {
    if (const std::string note = NoteOnName(kind, id, rules_); !note.empty())
      Add(WithoutDefaultNamespace(id),
          fmt::format("The game ignores the id {} here.{}", WithoutDefaultNamespace(id), note));
  }

  void VisitRecordKey(std::string_view key, std::string_view type) {
    const OldKey* old = std::ranges::find(kOldKeys, key, &OldKey::key);
    if (old != std::end(kOldKeys)) AddOldKey(*old);
    for (const auto& [owner, own] : kOldKeysOfTypes) {
      if (own.key == key && owner == WithoutDefaultNamespace(type)) AddOldKey(own);
    }
    if (key == "HurtByTimestamp" && !rules_.saves_hurt_timestamp)
      AddOldKey({"HurtByTimestamp", "26.2", "ticks_since_last_hurt_by_mob"});
  }

  void VisitStackKey(std::string_view key) {
    if (key == "Count") AddOldKey({"Count", "1.20.5", "count"});
    if (key == "tag") AddOldKey({"tag", "1.20.5", "components"});
  }

  void VisitRecord(const nbt::Compound& record, std::string_view type) {
    for (const auto& [key, value] : record) {
      VisitRecordKey(key, type);
      VisitValue(key, value);
    }
  }

  // Gives the last key that it names, or nothing if it leads into what is the user's own.
  std::string VisitPath(const std::string& text) {
    StringReader reader(text);
    std::string key;
    for (const nbt::PathStep& step : nbt::ReadPath(reader).steps) {
      if (step.kind == nbt::PathStep::Kind::kChild) {
        if (key.empty()) VisitRecordKey(step.key, "");
        if (HoldsStacks(key)) VisitStackKey(step.key);
        key = step.key;
        if (IsUsersOwn(WithoutDefaultNamespace(key))) return "";
      }
      if (step.pattern && key.empty()) VisitRecord(*step.pattern, "");
      if (step.pattern && !key.empty()) VisitValue(key, *step.pattern);
    }
    return key;
  }

  void VisitStack(std::string_view holder, const nbt::Compound& stack) {
    for (const nbt::Entry& entry : stack) VisitStackKey(entry.key);
    VisitId("item", stack.GetString("id"));
    const int32_t slot = stack.GetInt("Slot");
    if (holder == "Inventory" && (slot == -106 || (slot >= 100 && slot <= 103)))
      Add("Slot",
          "Since 1.21.5, a player's armour and off hand are not in Inventory; write equipment.");
  }

  void VisitState(const nbt::Compound& state) {
    const std::string_view since = RulesThatChanged(&Rules::short_block_states).name;
    if (rules_.short_block_states && state.Contains("Name"))
      AddOldKey({"Name", since, "id, and properties for Properties"});
    if (!rules_.short_block_states && state.Contains("id"))
      Add("id", fmt::format("Before {}, the game ignores the key id of a block state; write Name, "
                            "and Properties for properties.",
                            since));
    VisitId("block", state.GetString(rules_.short_block_states ? "id" : "Name"));
  }

  // Recursion is bounded by the depth of NBT.
  void VisitValue(const std::string& key, const nbt::Tag& value) {
    const std::string_view name = std::string_view(key).substr(key.find(':') + 1);
    if (IsUsersOwn(name)) return;
    const bool is_text = name == "CustomName" || name == "custom_name" || name == "item_name" ||
                         name == "lore" || name == "messages" || name == "text";
    if (is_text && IsQuotedJson(value, has_quotation_))
      Add(name,
          "Since 1.21.5, text in quotes shows as it is typed; write this JSON without the quotes "
          "around it.");
    if (const auto* list = value.As<nbt::List>()) {
      for (const nbt::Tag& element : *list) VisitValue(key, element);
    }
    const auto* fields = value.As<nbt::Compound>();
    if (fields == nullptr) return;
    const std::string_view id = fields->GetString("id");
    if (IsOneOf(name, {"Passengers", "entity", "entity_data"})) {
      VisitId("entity_type", id);
      return VisitRecord(*fields, id);
    }
    if (name == "block_entity_data") return VisitRecord(*fields, "");
    if (name == "attributes") VisitId("attribute", id);
    // Other things with a count, such as those of a bundle, are stacks too.
    if (HoldsStacks(name) ||
        (!id.empty() && (fields->Contains("Count") || fields->Contains("tag"))))
      VisitStack(name, *fields);
    if (name.ends_with("tate")) VisitState(*fields);
    for (const auto& [inner_key, inner] : *fields) VisitValue(inner_key, inner);
  }

  const Rules& rules_;
  bool has_quotation_;
};

}  // namespace
}  // namespace pitfalls

std::vector<Pitfall> PitfallsOf(const internal::v1::Program& program, std::string_view text,
                                const Rules& rules) {
  pitfalls::Finder finder(rules, text);
  for (const internal::v1::Clause& clause : program.clauses()) finder.Visit(clause);
  finder.VisitEvents(*program.clauses().rbegin(), text);
  finder.VisitBorder(*program.clauses().rbegin(), text);
  return std::move(finder.found);
}

}  // namespace tickscope::selector
