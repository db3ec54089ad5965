// The functions that set a component, or some fields of one.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/items/components.h"
#include "common/registry/attributes.h"
#include "common/registry/effects.h"
#include "common/text/id.h"
#include "world_service/items/components.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/loot/tables/component_edits.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/texts.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world::loot {
namespace setting {
namespace {

// The game takes back a patch that leaves the stack invalid.
ItemFunction SetComponents(Value value) {
  const Value written = value["components"];
  std::vector<std::string> newer;
  for (const auto& [key, member] : written.Members()) {
    const std::string_view name = key.substr(key.starts_with('!') ? 1 : 0);
    member.FailIfOfOtherRules("data_component_type", "item component", name);
    if (!IsItemComponent(name)) newer.push_back("item component " + WithNamespace(name));
  }
  nbt::Tag settled =
      written.Settled([&](nbt::Tag& tag) { return SettleComponentsUnder(value.rules(), tag); });
  return [patch = std::move(*settled.As<nbt::Compound>()), newer = std::move(newer)](
             LootContext& context, ItemStack& stack) {
    for (const std::string& gap : newer)
      context.unmodelled().NotePresent(Unmodelled::Kind::kData, gap);
    ItemStack patched = stack;
    PatchStack(patched, patch);
    const bool wears = HasComponent(patched, "minecraft:max_damage").value_or(false);
    if (patched.empty() || (patched.count <= patched.Limit() && (!wears || patched.Limit() == 1)))
      stack = std::move(patched);
  };
}

ItemFunction SetCustomData(Value value) {
  return [added = value["tag"].Compound()](LootContext& /*context*/, ItemStack& stack) {
    nbt::Compound data = CompoundComponent(stack, "minecraft:custom_data");
    nbt::Merge(added, data);
    PutCustomData(stack, std::move(data));
  };
}

ItemFunction SetName(Value value) {
  static constexpr auto kTargets = std::to_array<std::string_view>({"custom_name", "item_name"});
  const std::optional<Value> target = value.Find("target");
  return [name = value.Maybe("name", ReadText), sender = TextSender(value),
          id = "minecraft:" + std::string(kTargets[target ? target->OneOf(kTargets) : 0])](
             LootContext& context, ItemStack& stack) {
    if (name) PutComponent(stack, id, sender.Resolve(context, *name));
  };
}

struct ModifierRecipe {
  explicit ModifierRecipe(Value value)
      : fixed{{"type", ReadEntry(value["attribute"], "attribute")},
              {"id", value["id"].Id()},
              {"operation",
               kModifierOperationNames[value["operation"].OneOf(kModifierOperationNames)]}},
        amount(ReadFloat(value["amount"])) {
    const Value slot = value["slot"];
    for (const Value one : slot.IsList() ? slot.Elements() : std::vector{slot})
      slots.push_back(kSlotGroupNames[one.OneOf(kSlotGroupNames)]);
    if (slots.empty()) slot.Fail("it must not be empty");
  }

  nbt::Compound fixed;
  Provider<float> amount;
  std::vector<std::string_view> slots;
};

ItemFunction SetAttributes(Value value) {
  return [recipes = value["modifiers"].Each([](Value one) { return ModifierRecipe(one); }),
          replaces = value.BoolOr("replace", true)](LootContext& context, ItemStack& stack) {
    nbt::List all = replaces ? nbt::List() : ListComponent(stack, "minecraft:attribute_modifiers");
    for (const ModifierRecipe& recipe : recipes) {
      nbt::Compound modifier = recipe.fixed;
      if (const std::string_view type = modifier.GetString("type"); !FindAttribute(type))
        context.unmodelled().NotePresent(Unmodelled::Kind::kData, "attribute " + std::string(type));
      modifier.Set("slot", context.dice.Pick(recipe.slots));
      modifier.Set("amount", double{recipe.amount(context)});
      std::erase_if(all, [&](const nbt::Tag& old) {
        const auto* fields = old.As<nbt::Compound>();
        return fields != nullptr && fields->GetString("type") == modifier.GetString("type") &&
               fields->GetString("id") == modifier.GetString("id");
      });
      all.emplace_back(std::move(modifier));
    }
    PutComponent(stack, "minecraft:attribute_modifiers", std::move(all));
  };
}

// `fields` replace those of the component, which starts as `blank` if the stack has none.
ItemFunction Overwriting(Value blamed, std::string_view id, nbt::Compound blank,
                         nbt::Compound fields) {
  nbt::Compound sample = blank;
  for (const auto& [key, field] : fields) sample.Set(key, field);
  SettledComponent(blamed, id, std::move(sample));
  return [id, blank = std::move(blank), fields = std::move(fields)](LootContext& /*context*/,
                                                                    ItemStack& stack) {
    nbt::Compound component = ComponentOf(stack, id) ? CompoundComponent(stack, id) : blank;
    for (const auto& [key, field] : fields) component.Set(key, field);
    PutComponent(stack, id, std::move(component));
  };
}

// Each pair is a member of the function, and the field of the component that it stands for.
nbt::Compound FieldsFrom(
    Value value, std::initializer_list<std::pair<std::string_view, std::string_view>> keys) {
  nbt::Compound fields;
  for (const auto& [member, field] : keys) {
    if (const std::optional<Value> given = value.Find(member)) fields.Set(field, given->Nbt());
  }
  return fields;
}

ItemFunction SetBookCover(Value value) {
  return Overwriting(
      value, "minecraft:written_book_content", BlankBook(),
      FieldsFrom(value, {{"title", "title"}, {"author", "author"}, {"generation", "generation"}}));
}

ItemFunction SetFireworkExplosion(Value value) {
  return Overwriting(value, "minecraft:firework_explosion", {{"shape", "small_ball"}},
                     FieldsFrom(value, {{"shape", "shape"},
                                        {"colors", "colors"},
                                        {"fade_colors", "fade_colors"},
                                        {"trail", "has_trail"},
                                        {"twinkle", "has_twinkle"}}));
}

ItemFunction SetPotion(Value value) {
  return Overwriting(value, "minecraft:potion_contents", {},
                     {{"potion", ReadEntry(value["id"], "potion")}});
}

ItemFunction SetLootTable(Value value) {
  if (!value.rules().typed_loot) value["type"].Id();
  nbt::Compound loot = FieldsFrom(value, {{"seed", "seed"}});
  loot.Set("loot_table", value["name"].Id());
  return [loot = SettledComponent(value, "minecraft:container_loot", std::move(loot))](
             LootContext& /*context*/, ItemStack& stack) {
    if (!stack.empty()) PutComponent(stack, "minecraft:container_loot", loot);
  };
}

ItemFunction SetInstrument(Value value) {
  const Value options = value["options"];
  if (!options.String().starts_with('#')) options.Fail("it must be a tag, with its #");
  return [instruments = IdSet(
              FindTag(value.world(), "instrument", options.KeyAsId(options.String().substr(1))))](
             LootContext& context, ItemStack& stack) {
    const std::vector<std::string>& ids = instruments.Members(context.unmodelled());
    if (!ids.empty()) PutComponent(stack, "minecraft:instrument", context.dice.Pick(ids));
  };
}

ItemFunction SetOminousBottleAmplifier(Value value) {
  return [amplifier = ReadInt(value["amplifier"])](LootContext& context, ItemStack& stack) {
    PutComponent(stack, "minecraft:ominous_bottle_amplifier", std::clamp(amplifier(context), 0, 4));
  };
}

ItemFunction SetStewEffect(Value value) {
  return [effects = value.EachOf("effects", [](Value one) {
    return std::pair(*FindEffect(ReadEntry(one["type"], "mob_effect")), ReadInt(one["duration"]));
  })](LootContext& context, ItemStack& stack) {
    if (stack.empty() || stack.id() != "minecraft:suspicious_stew" || effects.empty()) return;
    const auto& [effect, duration] = context.dice.Pick(effects);
    const int64_t ticks = int64_t{duration(context)} * (IsInstant(effect) ? 1 : 20);
    nbt::List all = ListComponent(stack, "minecraft:suspicious_stew_effects");
    all.emplace_back(
        nbt::Compound{{"id", InfoOf(effect).id}, {"duration", static_cast<int32_t>(ticks)}});
    PutComponent(stack, "minecraft:suspicious_stew_effects", std::move(all));
  };
}

ItemFunction FillPlayerHead(Value value) {
  return [role = ReadRole(value["entity"])](LootContext& context, ItemStack& stack) {
    const Actor owner = context.*role;
    if (stack.empty() || stack.id() != "minecraft:player_head" || !owner || !owner.IsPlayer())
      return;
    PutComponent(stack, "minecraft:profile",
                 nbt::Compound{{"name", owner.Get<Player>().name},
                               {"id", *EntityKey(owner.world(), owner.handle(), "UUID")}});
  };
}

ItemFunction ToggleTooltips(Value value) {
  const Value listed = value["toggles"];
  std::vector<std::pair<nbt::Tag, bool>> toggles;
  for (const auto& [id, shown] : listed.Members())
    toggles.emplace_back(ReadEntry(listed, id, "data_component_type"), shown.Bool());
  return [toggles = std::move(toggles)](LootContext& /*context*/, ItemStack& stack) {
    nbt::Compound display = CompoundComponent(stack, "minecraft:tooltip_display");
    nbt::List hidden = display.GetList("hidden_components");
    for (const auto& [id, shown] : toggles) {
      if (shown) {
        std::erase(hidden, id);
      } else if (std::ranges::count(hidden, id) == 0) {
        hidden.push_back(id);
      }
    }
    display.Set("hidden_components", std::move(hidden));
    PutComponent(stack, "minecraft:tooltip_display", std::move(display));
  };
}

constexpr Reader<ItemFunction> kKinds[] = {
    {"fill_player_head", FillPlayerHead},
    {"set_attributes", SetAttributes},
    {"set_book_cover", SetBookCover},
    {"set_components", SetComponents},
    {"set_custom_data", SetCustomData},
    {"set_firework_explosion", SetFireworkExplosion},
    {"set_instrument", SetInstrument},
    {"set_loot_table", SetLootTable},
    {"set_name", SetName},
    {"set_ominous_bottle_amplifier", SetOminousBottleAmplifier},
    {"set_potion", SetPotion},
    {"set_stew_effect", SetStewEffect},
    {"toggle_tooltips", ToggleTooltips},
};

}  // namespace
}  // namespace setting

FunctionKinds ComponentFunctions() { return setting::kKinds; }

}  // namespace tickscope::world::loot
