// The split of a stack's `tag` into components.

#include <algorithm>
#include <array>

#include "common/items/components.h"
#include "common/registry/blocks.h"
#include "common/text/string_reader.h"
#include "world_service/formats/upgrades/steps.h"

namespace tickscope::world::upgrades {
namespace {

// The bits of `HideFlags`.
enum Hides : int32_t {
  kEnchantments = 1,
  kModifiers = 2,
  kUnbreakable = 4,
  kCanDestroy = 8,
  kCanPlaceOn = 16,
  kAdditional = 32,
  kDye = 64,
  kTrim = 128,
};

Compound TakeCompound(Compound& holder, std::string_view key) {
  if (holder.Get<Compound>(key) == nullptr) return {};
  return std::move(*holder.Take(key)->As<Compound>());
}

// A list could hold empty stacks, which a component cannot.
void DropEmptyStacks(Compound& holder, std::string_view key) {
  auto* stacks = holder.Get<nbt::List>(key);
  if (stacks == nullptr) return;
  std::erase_if(*stacks, [](const nbt::Tag& entry) {
    const auto* stack = entry.As<Compound>();
    return stack == nullptr || !stack->Contains("id") || PathOfId(*stack) == "air";
  });
}

std::string DecorationNumbered(int32_t number) {
  constexpr auto kFirst = std::to_array<std::string_view>(
      {"player", "frame", "red_marker", "blue_marker", "target_x", "target_point", "player_off_map",
       "player_off_limits", "mansion", "monument"});
  constexpr auto kLast = std::to_array<std::string_view>(
      {"red_x", "village_desert", "village_plains", "village_savanna", "village_snowy",
       "village_taiga", "jungle_temple", "swamp_hut"});
  // Between those is a banner of each colour.
  auto index = static_cast<size_t>(number);
  if (index < kFirst.size()) return WithNamespace(kFirst[index]);
  index -= kFirst.size();
  if (index < kDyeNames.size()) return WithNamespace("banner_") + std::string(kDyeNames[index]);
  index -= kDyeNames.size();
  return WithNamespace(index < kLast.size() ? kLast[index] : kFirst[0]);
}

// Such as "#logs[axis=y]{a:1}".
Compound BlockTestOf(std::string_view text) {
  const size_t data = text.find('{');
  const size_t state = text.substr(0, data).find('[');
  Compound test{{"blocks", text.substr(0, std::min(state, data))}};
  if (data != std::string_view::npos) test.Set("nbt", text.substr(data));
  if (state == std::string_view::npos) return test;
  Compound properties;
  for (StringReader reader(text.substr(state + 1)); IsWordCharacter(reader.Peek());) {
    const std::string_view name = reader.ReadWord();
    reader.TryConsume('=');
    properties.Set(name, reader.ReadWord());
    reader.ReadWhile([](char c) { return c == ',' || c == ' '; });
  }
  test.Set("state", std::move(properties));
  return test;
}

void RenameBurstKeys(Compound& burst) {
  constexpr auto kShapes =
      std::to_array<std::string_view>({"small_ball", "large_ball", "star", "creeper", "burst"});
  const auto shape = static_cast<size_t>(burst.GetInt("Type"));
  burst.Set("shape", kShapes[shape < kShapes.size() ? shape : 0]);
  burst.Erase("Type");
  RenameKeys(burst, {{"Colors", "colors"},
                     {"FadeColors", "fade_colors"},
                     {"Flicker", "has_twinkle"},
                     {"Trail", "has_trail"}});
}

class TagSplitter {
 public:
  TagSplitter(std::string_view item, Compound tag)
      : item_(item), tag_(std::move(tag)), hidden_(tag_.GetInt("HideFlags")) {}

  Compound Split() {
    tag_.Erase("HideFlags");
    SplitNumbers();
    SplitDisplay();
    SplitEnchantments("Enchantments", "enchantments", kEnchantments);
    if (item_ == "enchanted_book")
      SplitEnchantments("StoredEnchantments", "stored_enchantments", kAdditional);
    SplitModifiers();
    SplitBlockTests("CanDestroy", "can_break", kCanDestroy);
    SplitBlockTests("CanPlaceOn", "can_place_on", kCanPlaceOn);
    SplitBlockState();
    SplitBlockEntity();
    SplitEntity();
    if (item_.ends_with("potion") || item_ == "tipped_arrow") SplitPotion();
    if (item_ == "writable_book" || item_ == "written_book") SplitBook();
    if (item_.starts_with("firework_")) SplitFirework();
    if (item_ == "compass") SplitCompass();
    if (item_ == "filled_map") SplitDecorations();
    SplitWhatOneItemHas();
    if (Compound trim = TakeCompound(tag_, "Trim"); !trim.empty())
      Put("trim", std::move(trim), kTrim);
    if ((hidden_ & kAdditional) != 0) Put("hide_additional_tooltip", Compound());
    if (!tag_.empty()) Put("custom_data", std::move(tag_));
    return std::move(components_);
  }

 private:
  void Put(std::string_view name, nbt::Tag value, int32_t hidden_by = 0) {
    if ((hidden_ & hidden_by) != 0) value.As<Compound>()->Set("show_in_tooltip", false);
    components_.Set(WithNamespace(name), std::move(value));
  }

  bool Move(Compound& from, std::string_view key, std::string_view name) {
    return MoveKey(from, key, components_, WithNamespace(name));
  }

  int32_t TakeInt(std::string_view key) { return tag_.Take(key).value_or(0).AsInt().value_or(0); }

  void SplitNumbers() {
    for (const auto& [key, name] : Renames{{"Damage", "damage"}, {"RepairCost", "repair_cost"}}) {
      if (const int32_t value = TakeInt(key); value != 0) Put(name, value);
    }
    if (tag_.Contains("CustomModelData")) Put("custom_model_data", TakeInt("CustomModelData"));
    if (TakeInt("Unbreakable") != 0) Put("unbreakable", Compound(), kUnbreakable);
  }

  void SplitDisplay() {
    Compound display = TakeCompound(tag_, "display");
    // The names that the game gave are not custom.
    const std::string_view name = display.GetString("Name");
    const bool is_given =
        (item_ == "white_banner" && name.find("block.minecraft.ominous_banner") != name.npos) ||
        (item_ == "filled_map" && name.starts_with(R"({"translate":"filled_map.)"));
    Move(display, "Name", is_given ? "item_name" : "custom_name");
    Move(display, "Lore", "lore");
    if (item_ == "filled_map") Move(display, "MapColor", "map_color");
    if (auto colour = display.Take("color"))
      Put("dyed_color", Compound{{"rgb", *std::move(colour)}}, kDye);
    if (!display.empty()) tag_.Set("display", std::move(display));
  }

  void SplitEnchantments(std::string_view key, std::string_view name, int32_t hidden_by) {
    Compound levels;
    ForEachCompound(tag_, key, [&](Compound& entry) {
      RenameId(entry, "sweeping", "sweeping_edge");
      const std::optional<std::string> id = ParseId(entry.GetString("id"));
      if (const int32_t level = std::min(entry.GetInt("lvl"), 255);
          id && !PathOfId(entry).empty() && level > 0)
        levels.Set(*id, level);
    });
    // `[{}]` was the way to give a glint alone.
    if (levels.empty() && !tag_.GetList(key).empty()) Put("enchantment_glint_override", true);
    tag_.Erase(key);
    if (!levels.empty() || (hidden_ & hidden_by) != 0)
      Put(name, Compound{{"levels", std::move(levels)}}, hidden_by);
  }

  void SplitModifiers() {
    ForEachCompound(tag_, "AttributeModifiers", [](Compound& modifier) {
      modifier.Set("operation", OperationNumbered(modifier.GetInt("Operation")));
      modifier.Set("amount", modifier.GetDouble("Amount"));
      RenameKeys(modifier,
                 {{"AttributeName", "type"}, {"Name", "name"}, {"Slot", "slot"}, {"UUID", "uuid"}});
      modifier.Erase("Amount");
      modifier.Erase("Operation");
    });
    if (Compound whole; MoveKey(tag_, "AttributeModifiers", whole, "modifiers"))
      Put("attribute_modifiers", std::move(whole), kModifiers);
  }

  void SplitBlockTests(std::string_view key, std::string_view name, int32_t hidden_by) {
    nbt::List tests;
    for (const nbt::Tag& entry : tag_.GetList(key)) {
      if (const auto* text = entry.As<std::string>()) tests.emplace_back(BlockTestOf(*text));
    }
    if (tag_.Erase(key)) Put(name, Compound{{"predicates", std::move(tests)}}, hidden_by);
  }

  void SplitBlockState() {
    Compound state = TakeCompound(tag_, "BlockStateTag");
    for (auto& [name, value] : state) {
      if (const auto* flag = value.As<int8_t>()) value = *flag != 0 ? "true" : "false";
      if (value.IsNumber()) value = std::to_string(*value.AsLong());
    }
    if (!state.empty()) Put("block_state", std::move(state));
  }

  void SplitBlockEntity() {
    Compound data = TakeCompound(tag_, "BlockEntityTag");
    const std::optional<BlockId> block = FindBlock(item_);
    if (!data.Contains("id") && block && !BlockEntityType(*block).empty())
      data.Set("id", BlockEntityType(*block));
    nbt::List slots;
    DropEmptyStacks(data, "Items");
    ForEachCompound(data, "Items", [&](Compound& stack) {
      const int32_t slot = stack.GetInt("Slot") & 255;
      stack.Erase("Slot");
      slots.emplace_back(Compound{{"slot", slot}, {"item", std::move(stack)}});
    });
    data.Erase("Items");
    if (item_ == "decorated_pot" && data.Contains("item"))
      slots.emplace_back(Compound{{"slot", 0}, {"item", *data.Take("item")}});
    if (!slots.empty()) Put("container", std::move(slots));
    if (Compound loot; MoveKey(data, "LootTable", loot, "loot_table")) {
      MoveKey(data, "LootTableSeed", loot, "seed");
      Put("container_loot", std::move(loot));
    }
    Move(data, "Lock", "lock");
    UpgradeBannerPatterns(data);
    Move(data, "patterns", "banner_patterns");
    if (const auto base = data.Take("Base"))
      Put("base_color", kDyeNames[base->AsInt().value_or(0) & 15]);
    UpgradeBees(data);
    Move(data, "bees", "bees");
    Move(data, "sherds", "pot_decorations");
    Move(data, "note_block_sound", "note_block_sound");
    if (data.size() > (data.Contains("id") ? 1 : 0)) Put("block_entity_data", std::move(data));
  }

  void SplitEntity() {
    constexpr std::string_view kEgg = "_spawn_egg";
    if (Compound entity = TakeCompound(tag_, "EntityTag"); !entity.empty()) {
      const size_t suffix = item_.ends_with(kEgg) ? kEgg.size() : 0;
      if (!entity.Contains("id"))
        entity.Set("id", WithNamespace(item_.substr(0, item_.size() - suffix)));
      Put("entity_data", std::move(entity));
    }
    if (!item_.ends_with("_bucket")) return;
    Compound caught;
    for (const char* key : {"Age", "BucketVariantTag", "Glowing", "Health", "HuntingCooldown",
                            "Invulnerable", "NoAI", "NoGravity", "Silent", "Variant"})
      MoveKey(tag_, key, caught, key);
    if (!caught.empty()) Put("bucket_entity_data", std::move(caught));
  }

  void SplitPotion() {
    Compound contents;
    if (WithoutDefaultNamespace(tag_.GetString("Potion")) == "empty") tag_.Erase("Potion");
    MoveKey(tag_, "Potion", contents, "potion");
    MoveKey(tag_, "CustomPotionColor", contents, "custom_color");
    MoveKey(tag_, "custom_potion_effects", contents, "custom_effects");
    if (!contents.empty()) Put("potion_contents", std::move(contents));
  }

  void SplitBook() {
    const Compound filtered = TakeCompound(tag_, "filtered_pages");
    nbt::List pages;
    for (const nbt::Tag& raw : tag_.GetList("pages")) {
      Compound page{{"raw", raw}};
      if (const nbt::Tag* other = filtered.Find(std::to_string(pages.size())))
        page.Set("filtered", *other);
      pages.emplace_back(std::move(page));
    }
    const bool has_pages = tag_.Erase("pages");
    Compound book{{"pages", std::move(pages)}};
    if (item_ == "writable_book") {
      if (has_pages) Put("writable_book_content", std::move(book));
      return;
    }
    Compound title{{"raw", tag_.Take("title").value_or("")}};
    MoveKey(tag_, "filtered_title", title, "filtered");
    book.Set("title", std::move(title));
    book.Set("author", tag_.Take("author").value_or(""));
    for (const char* key : {"generation", "resolved"}) MoveKey(tag_, key, book, key);
    Put("written_book_content", std::move(book));
  }

  void SplitFirework() {
    if (item_ == "firework_star" && tag_.Contains("Explosion")) {
      Compound burst = TakeCompound(tag_, "Explosion");
      RenameBurstKeys(burst);
      Put("firework_explosion", std::move(burst));
    } else if (item_ == "firework_rocket" && tag_.Contains("Fireworks")) {
      Compound rocket = TakeCompound(tag_, "Fireworks");
      ForEachCompound(rocket, "Explosions", RenameBurstKeys);
      RenameKeys(rocket, {{"Explosions", "explosions"}, {"Flight", "flight_duration"}});
      Put("fireworks", std::move(rocket));
    }
  }

  void SplitCompass() {
    Compound target;
    PackPositions(tag_, {{"LodestonePos", "LodestonePos"}});
    MoveKey(tag_, "LodestonePos", target, "pos");
    MoveKey(tag_, "LodestoneDimension", target, "dimension");
    if (target.empty()) return;
    Compound tracker;
    MoveKey(tag_, "LodestoneTracked", tracker, "tracked");
    if (target.size() == 2) tracker.Set("target", std::move(target));
    Put("lodestone_tracker", std::move(tracker));
  }

  void SplitDecorations() {
    Compound by_id;
    ForEachCompound(tag_, "Decorations", [&](const Compound& mark) {
      by_id.Set(mark.GetString("id"),
                Compound{{"type", DecorationNumbered(mark.GetInt("type"))},
                         {"x", mark.GetDouble("x")},
                         {"z", mark.GetDouble("z")},
                         {"rotation", static_cast<float>(mark.GetDouble("rot"))}});
    });
    tag_.Erase("Decorations");
    if (!by_id.empty()) Put("map_decorations", std::move(by_id));
  }

  void SplitWhatOneItemHas() {
    if (item_ == "bundle") DropEmptyStacks(tag_, "Items");
    if (item_ == "crossbow") DropEmptyStacks(tag_, "ChargedProjectiles");
    struct Row {
      std::string_view item, key, component;
    };
    constexpr Row kRows[] = {{"bundle", "Items", "bundle_contents"},
                             {"crossbow", "ChargedProjectiles", "charged_projectiles"},
                             {"debug_stick", "DebugProperty", "debug_stick_state"},
                             {"filled_map", "map", "map_id"},
                             {"goat_horn", "instrument", "instrument"},
                             {"knowledge_book", "Recipes", "recipes"},
                             {"suspicious_stew", "effects", "suspicious_stew_effects"}};
    for (const auto& [item, key, component] : kRows) {
      std::optional<nbt::Tag> value = item == item_ ? tag_.Take(key) : std::nullopt;
      if (value && value != nbt::Tag(nbt::List())) Put(component, *std::move(value));
    }
    if (item_ == "crossbow") tag_.Erase("Charged");
    if (item_ == "player_head" && tag_.Contains("SkullOwner"))
      Put("profile", ProfileOf(*tag_.Take("SkullOwner")));
  }

  std::string item_;
  Compound tag_;
  int32_t hidden_;
  Compound components_;
};

}  // namespace

void SplitItemTag(Compound& stack) {
  if (const auto count = stack.Take("Count")) stack.Set("count", count->AsInt().value_or(1));
  if (stack.Get<Compound>("tag") == nullptr) return;
  Compound tag = TakeCompound(stack, "tag");
  Compound components = TagSplitter(PathOfId(stack), std::move(tag)).Split();
  if (!components.empty()) stack.Set("components", std::move(components));
}

}  // namespace tickscope::world::upgrades
