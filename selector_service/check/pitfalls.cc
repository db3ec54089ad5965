#include "selector_service/check/pitfalls.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/nbt/binary.h"
#include "common/nbt/component.h"
#include "common/registry/changed_names.h"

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

bool IsQuotedJson(const nbt::Tag& value) {
  const auto* text = value.As<std::string>();
  return text != nullptr &&
         (text->starts_with("{\"") || text->starts_with("[{") || text->starts_with('"') ||
          text->starts_with("[\"")) &&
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
  explicit Finder(const Rules& rules) : rules_(rules) {}

  void Visit(const Clause& clause) {
    const bool is_of_storage =
        std::ranges::count(clause.arguments(), "targetStorage", &Argument::name) > 0;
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
      if (argument.name() == "nbt" && !is_of_storage) {
        VisitPacked(argument.nbt(), type);
        has_duration = Unpacked(argument.nbt()).value_or(nbt::Compound()).Contains("Duration");
      }
    }
    if (clause.words(0) == "summon" && type == "minecraft:area_effect_cloud" && !has_duration)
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

  void VisitRecord(const nbt::Compound& record, std::string_view type) {
    for (const auto& [key, value] : record) {
      const OldKey* old = std::ranges::find(kOldKeys, key, &OldKey::key);
      if (old != std::end(kOldKeys)) AddOldKey(*old);
      if (key == "Fuse" && type == "minecraft:tnt") AddOldKey({"Fuse", "1.20.3", "fuse"});
      if (key == "HurtByTimestamp" && !rules_.saves_hurt_timestamp)
        AddOldKey({"HurtByTimestamp", "26.2", "ticks_since_last_hurt_by_mob"});
      VisitValue(key, value);
    }
  }

  // Recursion is bounded by the depth of NBT.
  void VisitValue(const std::string& key, const nbt::Tag& value) {
    const std::string_view name = std::string_view(key).substr(key.find(':') + 1);
    if (name == "data" || name == "custom_data" || name == "tag") return;
    const bool is_text = name == "CustomName" || name == "custom_name" || name == "item_name" ||
                         name == "lore" || name == "messages" || name == "text";
    if (is_text && IsQuotedJson(value))
      Add(name,
          "Since 1.21.5, text in quotes shows as it is typed; write this JSON without the quotes "
          "around it.");
    if (const auto* list = value.As<nbt::List>()) {
      for (const nbt::Tag& element : *list) VisitValue(key, element);
    }
    const auto* fields = value.As<nbt::Compound>();
    if (fields == nullptr) return;
    if (name == "Passengers") return VisitRecord(*fields, "");
    if (fields->Contains("id") || name == "SelectedItem" || name == "Item") {
      if (fields->Contains("Count")) AddOldKey({"Count", "1.20.5", "count"});
      if (fields->Contains("tag")) AddOldKey({"tag", "1.20.5", "components"});
    }
    if (rules_.short_block_states && fields->Contains("Name") && name.ends_with("tate"))
      AddOldKey({"Name", RulesThatChanged(&Rules::short_block_states).name,
                 "id, and properties for Properties"});
    for (const auto& [inner_key, inner] : *fields) VisitValue(inner_key, inner);
  }

  const Rules& rules_;
};

}  // namespace
}  // namespace pitfalls

std::vector<Pitfall> PitfallsOf(const internal::v1::Program& program, std::string_view text,
                                const Rules& rules) {
  pitfalls::Finder finder(rules);
  for (const internal::v1::Clause& clause : program.clauses()) finder.Visit(clause);
  finder.VisitBorder(*program.clauses().rbegin(), text);
  return std::move(finder.found);
}

}  // namespace tickscope::selector
