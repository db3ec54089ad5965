#include "common/items/components.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "common/items/default_components.h"
#include "common/items/forms.h"
#include "common/items/older_components.h"
#include "common/registry/attributes.h"
#include "common/registry/changed_names.h"
#include "common/registry/effects.h"
#include "common/registry/items.h"
#include "common/text/id.h"

namespace tickscope::forms {
namespace {

// A null form keeps the value as it is written.
using FormsByName = std::map<std::string_view, Form>;

template <size_t kCount>
using Names = std::array<std::string_view, kCount>;

constexpr Names<8> kEquipmentSlots = {"mainhand", "offhand", "feet", "legs",
                                      "chest",    "head",    "body", "saddle"};
constexpr Names<12> kUseAnimations = {"none",      "eat",     "drink",    "block",
                                      "bow",       "trident", "crossbow", "spyglass",
                                      "toot_horn", "brush",   "bundle",   "spear"};
constexpr Names<5> kBurstShapes = {"small_ball", "large_ball", "star", "creeper", "burst"};
constexpr Names<4> kRarities = {"common", "uncommon", "rare", "epic"};
constexpr Names<3> kSwings = {"none", "whack", "stab"};

// A fault is a clause, so the note that follows it loses its full stop.
std::string WithNote(std::string fault, std::string_view note) {
  if (!note.empty()) fault.append(".").append(note.substr(0, note.size() - 1));
  return fault;
}

// An id that `find` knows.
template <typename Find>
Form IdIn(std::string_view what, Find find) {
  return [what, find](nbt::Tag& value) -> Fault {
    if (Fault fault = Id(value)) return fault;
    if (find(*value.As<std::string>())) return std::nullopt;
    return fmt::format("there is no {} {}", what, *value.As<std::string>());
  };
}

// The same, or one of that `kind` that these rules have added.
template <typename Find>
Form IdUnder(const Rules& rules, std::string_view kind, std::string_view what, Find find) {
  return [&rules, kind, what, find](nbt::Tag& value) -> Fault {
    if (Fault fault = Id(value)) return fault;
    const std::string& id = *value.As<std::string>();
    if (find(id) || IsNewerName(kind, id, rules)) return std::nullopt;
    return WithNote(fmt::format("there is no {} {}", what, id), NoteOnRenaming(kind, id, rules));
  };
}

Form Stack(const Rules& rules) {
  const Form fields = Record(
      {Required("id", IdUnder(rules, "item", "item", FindItem)),
       {"count", Int(1, 99)},
       {"components", [&rules](nbt::Tag& patch) { return SettleComponentsUnder(rules, patch); }}});
  return [fields](nbt::Tag& value) -> Fault {
    if (Fault fault = fields(value)) return fault;
    nbt::Compound& stack = *value.As<nbt::Compound>();
    const std::optional<ItemId> item = FindItem(stack.GetString("id"));
    if (item == kAirItem) return "the item must not be air";
    stack.Set("count", stack.GetInt("count", 1));
    nbt::Compound components;
    if (item) {
      PatchComponents(*item, stack.GetCompound("components"), components);
    } else {
      // The defaults of a newer item are not known.
      components = stack.GetCompound("components");
    }
    stack.Erase("components");
    if (!components.empty()) stack.Set("components", std::move(components));
    return std::nullopt;
  };
}

Field UsualList(std::string_view key, Form element, size_t most = SIZE_MAX) {
  return {key, ListOf(std::move(element), most), nbt::List()};
}

// A page or a title, with the form that a chat filter would show.
Form Filterable(const Form& form) {
  return Record({Required("raw", form), {"filtered", form}}, "raw");
}

// A position or a UUID. JSON can give one only as a list.
Form IntArrayOf(size_t length) {
  return [length](nbt::Tag& value) -> Fault {
    if (IntArray(value) || value.As<nbt::IntArray>()->size() != length)
      return fmt::format("it must be a list of {} numbers", length);
    return std::nullopt;
  };
}

Fault WithTypeId(nbt::Tag& value) {
  if (Fault fault = AnyCompound(value)) return fault;
  nbt::Tag* id = value.As<nbt::Compound>()->Find("id");
  return id == nullptr ? "it needs id" : Id(*id);
}

// The last stack for a slot stands.
Form ContainerSlots(const Form& stack) {
  const Form list = ListOf(Record({Required("slot", Int(0, 255)), Required("item", stack)}), 256);
  return [list](nbt::Tag& value) -> Fault {
    if (Fault fault = list(value)) return fault;
    std::map<int32_t, nbt::Tag> by_slot;
    for (const nbt::Tag& slot : *value.As<nbt::List>())
      by_slot[slot.As<nbt::Compound>()->GetInt("slot")] = slot;
    nbt::List sorted;
    for (auto& [number, slot] : by_slot) sorted.push_back(std::move(slot));
    value = std::move(sorted);
    return std::nullopt;
  };
}

// The game always saves `show_icon`, which follows `show_particles` unless it is given.
Fault EffectInstance(nbt::Tag& value) {
  static const Form kFields = Record({Required("id", IdIn("effect", FindEffect)),
                                      {"amplifier", UnsignedByte, int8_t{0}},
                                      {"duration", Int(), 0},
                                      {"ambient", Flag, false},
                                      {"show_particles", Flag, true},
                                      {"show_icon", Flag},
                                      {"hidden_effect", Anything}});
  if (Fault fault = kFields(value)) return fault;
  nbt::Compound& effect = *value.As<nbt::Compound>();
  effect.Set("show_icon", effect.GetBool("show_icon", effect.GetBool("show_particles", true)));
  return std::nullopt;
}

Fault ConsumeEffect(nbt::Tag& value) {
  static const Form kFields =
      Record({Required("type", Id),
              {"effects",
               [](nbt::Tag& effects) {
                 const auto* list = effects.As<nbt::List>();
                 const bool whole =
                     list != nullptr && !list->empty() && list->front().As<nbt::Compound>();
                 return whole ? ListOf(EffectInstance)(effects) : Ids(effects);
               }},
              {"probability", Float, 1.0F},
              {"diameter", Float, 16.0F},
              {"sound", IdOrCompound}});
  return kFields(value);
}

// Two are never saved, and so cannot be set, but they can be named.
bool CanBeHidden(std::string_view id) {
  return IsItemComponent(id) || id == "minecraft:creative_slot_lock" ||
         id == "minecraft:map_post_processing";
}

FormsByName LookForms(const Rules& rules) {
  const Form burst = Record({Required("shape", OneOf(kBurstShapes)),
                             UsualList("colors", Int()),
                             UsualList("fade_colors", Int()),
                             {"has_trail", Flag, false},
                             {"has_twinkle", Flag, false}});
  return {
      {"banner_patterns",
       ListOf(Record({Required("pattern", IdOrCompound), Required("color", OneOf(kDyeNames))}))},
      {"break_sound", IdOrCompound},
      {"custom_model_data", Record({UsualList("floats", Float), UsualList("flags", Flag),
                                    UsualList("strings", String), UsualList("colors", Colour)})},
      {"custom_name", Text},
      {"dyed_color", Colour},
      {"enchantment_glint_override", Flag},
      {"firework_explosion", burst},
      {"fireworks",
       Record({{"flight_duration", UnsignedByte, int8_t{0}}, UsualList("explosions", burst, 256)})},
      {"item_model", Id},
      {"item_name", Text},
      {"lore", ListOf(Text, 256)},
      {"map_color", Int()},
      {"map_decorations",
       MapOf(String, Record({Required("type", Id), Required("x", Double), Required("z", Double),
                             Required("rotation", Float)}))},
      {"pot_decorations", ListOf(IdUnder(rules, "item", "item", FindItem), 4)},
      {"profile", Record({{"name", String},
                          {"id", IntArrayOf(4)},
                          {"properties", Anything, nbt::List()},
                          {"texture", Id},
                          {"cape", Id},
                          {"elytra", Id},
                          {"model", String}},
                         "name")},
      {"rarity", OneOf(kRarities)},
      {"swing_animation", Record({{"type", OneOf(kSwings), "whack"}, {"duration", Int(1), 6}})},
      {"tooltip_display",
       Record({{"hide_tooltip", Flag, false},
               UsualList("hidden_components",
                         IdUnder(rules, "data_component_type", "component", CanBeHidden))})},
      {"tooltip_style", Id},
      {"trim", Record({Required("material", IdOrCompound), Required("pattern", IdOrCompound)})},
  };
}

FormsByName ContentForms(const Form& stack) {
  return {
      {"bees", ListOf(Record({Required("entity_data", WithTypeId), Required("ticks_in_hive", Int()),
                              Required("min_ticks_in_hive", Int())}))},
      {"block_entity_data", WithTypeId},
      {"block_state", MapOf(String, String)},
      {"bucket_entity_data", AnyCompound},
      {"bundle_contents", ListOf(stack)},
      {"charged_projectiles", ListOf(stack)},
      {"container", ContainerSlots(stack)},
      {"container_loot", Record({Required("loot_table", Id), {"seed", Long, int64_t{0}}})},
      {"custom_data", AnyCompound},
      {"debug_stick_state", MapOf(Id, String)},
      {"entity_data", WithTypeId},
      {"instrument", IdOrCompound},
      {"jukebox_playable", Id},
      {"lodestone_tracker",
       Record({{"target", Record({Required("dimension", Id), Required("pos", IntArrayOf(3))})},
               {"tracked", Flag, true}})},
      {"map_id", Int()},
      {"note_block_sound", Id},
      {"ominous_bottle_amplifier", Int(0, 4)},
      {"potion_contents", Record({{"potion", IdIn("potion", IsPotion)},
                                  {"custom_color", Int()},
                                  UsualList("custom_effects", EffectInstance),
                                  {"custom_name", String}},
                                 "potion")},
      {"potion_duration_scale", Float},
      {"provides_banner_patterns", TagId},
      {"provides_trim_material", IdOrCompound},
      {"recipes", ListOf(Id)},
      {"suspicious_stew_effects",
       ListOf(Record({Required("id", IdIn("effect", FindEffect)), {"duration", Int(), 160}}))},
      {"writable_book_content", Record({UsualList("pages", Filterable(String), 100)})},
      {"written_book_content", Record({Required("title", Filterable(String)),
                                       Required("author", String),
                                       {"generation", Int(0, 3), 0},
                                       UsualList("pages", Filterable(Text)),
                                       {"resolved", Flag, false}})},
  };
}

FormsByName UseForms(const Rules& rules, const Form& stack) {
  // Data packs add enchantments, so any id will do.
  const Form levels = MapOf(Id, Int(1, 255));
  return {
      {"attribute_modifiers",
       ListOf(Record({Required("type", IdUnder(rules, "attribute", "attribute", FindAttribute)),
                      Required("id", Id),
                      Required("amount", Double),
                      Required("operation", OneOf(kModifierOperationNames)),
                      {"slot", OneOf(kSlotGroupNames), "any"},
                      {"display", Anything, nbt::Compound{{"type", "default"}}}}))},
      {"consumable", Record({{"consume_seconds", Float, 1.6F},
                             {"animation", OneOf(kUseAnimations), "eat"},
                             {"sound", IdOrCompound, "minecraft:entity.generic.eat"},
                             {"has_consume_particles", Flag, true},
                             UsualList("on_consume_effects", ConsumeEffect)})},
      {"damage", Int(0)},
      {"damage_resistant", Record({Required("types", TagId)})},
      {"damage_type", Id},
      {"death_protection", Record({UsualList("death_effects", ConsumeEffect)})},
      {"enchantable", Record({Required("value", Int(1))})},
      {"enchantments", levels},
      {"equippable", Record({Required("slot", OneOf(kEquipmentSlots)),
                             {"equip_sound", IdOrCompound, "minecraft:item.armor.equip_generic"},
                             {"asset_id", Id},
                             {"camera_overlay", Id},
                             {"allowed_entities", Ids},
                             {"dispensable", Flag, true},
                             {"swappable", Flag, true},
                             {"damage_on_hurt", Flag, true},
                             {"equip_on_interact", Flag, false},
                             {"can_be_sheared", Flag, false},
                             {"shearing_sound", IdOrCompound, "minecraft:item.shears.snip"}})},
      {"food", Record({Required("nutrition", Int(0)),
                       Required("saturation", Float),
                       {"can_always_eat", Flag, false}})},
      {"glider", Record({})},
      {"intangible_projectile", Record({})},
      {"max_damage", Int(1)},
      {"max_stack_size", Int(1, 99)},
      {"minimum_attack_charge", Float},
      {"repair_cost", Int(0)},
      {"repairable", Record({Required("items", Ids)})},
      {"stored_enchantments", levels},
      {"tool", Record({Required("rules", ListOf(Record({Required("blocks", Ids),
                                                        {"speed", Float},
                                                        {"correct_for_drops", Flag}}))),
                       {"default_mining_speed", Float, 1.0F},
                       {"damage_per_block", Int(0), 1},
                       {"can_destroy_blocks_in_creative", Flag, true}})},
      {"unbreakable", Record({})},
      {"use_cooldown", Record({Required("seconds", Float), {"cooldown_group", Id}})},
      {"use_effects", Record({{"can_sprint", Flag, false},
                              {"interact_vibrations", Flag, true},
                              {"speed_multiplier", Float, 0.2F}})},
      {"use_remainder", stack},
      {"weapon", Record({{"item_damage_per_attack", Int(0), 1},
                         {"disable_blocking_for_seconds", Float, 0.0F}})},
  };
}

FormsByName ListForms(const Rules& rules, const Form& stack) {
  FormsByName all = LookForms(rules);
  all.merge(ContentForms(stack));
  all.merge(UseForms(rules, stack));
  for (const char* name :
       {"base_color", "cat/collar", "sheep/color", "shulker/color", "tropical_fish/base_color",
        "tropical_fish/pattern_color", "wolf/collar"})
    all[name] = OneOf(kDyeNames);
  for (const char* name : {"cat/variant", "chicken/variant", "cow/variant", "frog/variant",
                           "painting/variant", "pig/variant", "villager/variant",
                           "wolf/sound_variant", "wolf/variant", "zombie_nautilus/variant"})
    all[name] = Id;
  for (const char* name :
       {"axolotl/variant", "fox/variant", "horse/variant", "llama/variant", "mooshroom/variant",
        "parrot/variant", "rabbit/variant", "salmon/size", "tropical_fish/pattern"})
    all[name] = String;
  for (const char* name : {"attack_range", "blocks_attacks", "can_break", "can_place_on",
                           "kinetic_weapon", "lock", "piercing_weapon"})
    all[name] = nullptr;
  return all;
}

struct RulesForms {
  explicit RulesForms(const Rules& rules)
      : stack(Stack(rules)), components(ListForms(rules, stack)) {}

  Form stack;
  FormsByName components;
};

const RulesForms& FormsUnder(const Rules& rules) {
  static const std::vector<RulesForms> kAll(AllRules().begin(), AllRules().end());
  // A world holds a copy of its rules.
  return kAll.at(std::ranges::find(AllRules(), rules.name, &Rules::name) - AllRules().begin());
}

const FormsByName& AllForms() { return FormsUnder(DefaultRules()).components; }

}  // namespace
}  // namespace tickscope::forms

namespace tickscope {

std::span<const std::string_view> ItemComponentNames() {
  static const std::vector<std::string_view> kNames = [] {
    std::vector<std::string_view> names;
    for (const auto& [name, form] : forms::AllForms()) names.push_back(name);
    return names;
  }();
  return kNames;
}

bool IsItemComponent(std::string_view name) {
  return forms::AllForms().contains(WithoutDefaultNamespace(name));
}

bool IsComponentChecked(std::string_view name) {
  return forms::AllForms().at(WithoutDefaultNamespace(name)) != nullptr;
}

bool IsPotion(std::string_view name) {
  return std::ranges::binary_search(PotionIds(), WithNamespace(name));
}

const std::vector<std::string>& PotionIds() {
  static constexpr auto kPlain =
      std::to_array<std::string_view>({"awkward", "infested", "luck", "mundane", "oozing", "thick",
                                       "water", "weaving", "wind_charged"});
  static constexpr auto kLong = std::to_array<std::string_view>(
      {"fire_resistance", "invisibility", "leaping", "night_vision", "poison", "regeneration",
       "slow_falling", "slowness", "strength", "swiftness", "turtle_master", "water_breathing",
       "weakness"});
  static constexpr auto kStrong =
      std::to_array<std::string_view>({"harming", "healing", "leaping", "poison", "regeneration",
                                       "slowness", "strength", "swiftness", "turtle_master"});
  static const std::vector<std::string> kAll = [] {
    std::set<std::string> ids;
    const auto add = [&ids](std::span<const std::string_view> names, std::string_view prefix) {
      for (const std::string_view name : names) {
        ids.insert(WithNamespace(name));
        ids.insert(fmt::format("minecraft:{}{}", prefix, name));
      }
    };
    add(kPlain, "");
    add(kLong, "long_");
    add(kStrong, "strong_");
    return std::vector(ids.begin(), ids.end());
  }();
  return kAll;
}

std::optional<std::string> SettleComponentUnder(const Rules& rules, std::string_view name,
                                                nbt::Tag& value) {
  name = WithoutDefaultNamespace(name);
  const forms::FormsByName& all = forms::FormsUnder(rules).components;
  const auto found = all.find(name);
  if (found == all.end() || found->second == nullptr) return std::nullopt;
  // A form may have changed the value by the time that it finds a fault.
  const std::string note = NoteOnOlderComponent(name, value);
  forms::Fault fault = found->second(value);
  return fault ? forms::Fault(forms::WithNote(*std::move(fault), note)) : std::nullopt;
}

std::optional<std::string> SettleComponentsUnder(const Rules& rules, nbt::Tag& patch) {
  constexpr std::string_view kKind = "data_component_type";
  auto* written = patch.As<nbt::Compound>();
  if (written == nullptr) return "it must be a compound of components";
  nbt::Compound settled;
  for (auto& [key, value] : *written) {
    const bool removes = key.starts_with('!');
    const std::string id = WithNamespace(std::string_view(key).substr(removes ? 1 : 0));
    if (!IsItemComponent(id) && !IsNewerName(kKind, id, rules))
      return forms::WithNote("there is no item component " + id, NoteOnRenaming(kKind, id, rules));
    if (removes) {
      settled.Set("!" + id, nbt::Tag());
    } else if (const auto fault = SettleComponentUnder(rules, id, value)) {
      return fmt::format("in {}, {}", key, *fault);
    } else {
      settled.Set(id, std::move(value));
    }
  }
  patch = std::move(settled);
  return std::nullopt;
}

std::optional<std::string> SettleStackUnder(const Rules& rules, nbt::Tag& stack) {
  return forms::FormsUnder(rules).stack(stack);
}

std::optional<std::string> SettleComponent(std::string_view name, nbt::Tag& value) {
  return SettleComponentUnder(DefaultRules(), name, value);
}

}  // namespace tickscope
