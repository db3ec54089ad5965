#include "world_service/formats/upgrades.h"

#include <string>

#include <gtest/gtest.h>

#include "common/nbt/snbt.h"
#include "tests/save_writer/save_writer.h"
#include "world_service/state/item_stack.h"

namespace tickscope::world::upgrades_test {
namespace {

using test::Snbt;

constexpr int k1_20_1 = 3465;

struct Row {
  // The first that needs no upgrade.
  int version;
  std::string old;
  std::string upgraded;
};

nbt::Compound UpgradedStack(const std::string& old, int version) {
  nbt::Compound holder{{"id", "minecraft:item"}, {"Item", Snbt(old)}};
  UpgradeEntity(holder, version);
  return holder.GetCompound("Item");
}

// The names of components are written with no namespace.
void ExpectComponents(const std::string& stack, int version, const std::string& components) {
  nbt::Compound wanted;
  for (const auto& [name, value] : Snbt(components)) wanted.Set("minecraft:" + name, value);
  const nbt::Compound upgraded = UpgradedStack(stack, version);
  EXPECT_EQ(nbt::ToSnbt(upgraded.GetCompound("components")), nbt::ToSnbt(wanted)) << stack;
  EXPECT_FALSE(upgraded.Contains("tag"));
}

void ExpectTag(const std::string& item, const std::string& tag, const std::string& components) {
  ExpectComponents("{id:'minecraft:" + item + "',Count:1b,tag:" + tag + "}", k1_20_1, components);
}

void ExpectRows(void (*upgrade)(nbt::Compound&, int), std::initializer_list<Row> rows) {
  for (const Row& row : rows) {
    nbt::Compound data = Snbt(row.old);
    upgrade(data, row.version - 1);
    const std::string wanted = nbt::ToSnbt(Snbt(row.upgraded));
    EXPECT_EQ(nbt::ToSnbt(data), wanted) << row.old;
    data = Snbt(row.old);
    upgrade(data, row.version);
    EXPECT_NE(nbt::ToSnbt(data), wanted) << "It is upgraded too late: " << row.old;
  }
}

TEST(ItemUpgrades, TheCountBecomesAnIntAndTheSlotStays) {
  EXPECT_EQ(UpgradedStack("{id:'minecraft:stick',Count:5b,Slot:3b,tag:{}}", 3817),
            Snbt("{id:'minecraft:stick',count:5,Slot:3b}"));
  EXPECT_TRUE(UpgradedStack("{id:'minecraft:stick',Count:5b}", 3818).Contains("Count"));
}

TEST(ItemUpgrades, TheTagIsSplitIntoComponents) {
  ExpectTag("bow", "{Damage:3,RepairCost:1}", "{damage:3,repair_cost:1}");
  ExpectTag("bow", "{Damage:0,RepairCost:0}", "{}");
  ExpectTag("leather_boots",
            R"({display:{Name:'{"text":"a"}',Lore:['{"text":"b","bold":true}'],color:255}})",
            "{custom_name:a,lore:[{text:b,bold:1b}],dyed_color:255}");
  ExpectTag("stick", "{display:{Name:'{oops'}}", "{}");
  ExpectTag("iron_sword",
            "{Enchantments:[{id:'minecraft:sweeping',lvl:300s},{id:sharpness,lvl:0s}]}",
            "{enchantments:{'minecraft:sweeping_edge':255}}");
  ExpectTag("enchanted_book", "{StoredEnchantments:[{id:mending,lvl:1s}]}",
            "{stored_enchantments:{'minecraft:mending':1}}");
  ExpectTag("potion",
            "{Potion:'minecraft:luck',CustomPotionColor:7,CustomPotionEffects:[{Id:1,Duration:9}]}",
            "{potion_contents:{potion:'minecraft:luck',custom_color:7,custom_effects:[{id:'"
            "minecraft:speed',duration:9,show_icon:1b}]}}");
  ExpectTag("potion", "{Potion:'minecraft:empty'}", "{}");
  ExpectTag("stick", "{CustomModelData:7,Unbreakable:1b}",
            "{custom_model_data:{floats:[7f]},unbreakable:{}}");
  ExpectTag("stick", "{Unbreakable:0b}", "{}");
  ExpectTag("firework_rocket",
            "{Fireworks:{Flight:3b,Explosions:[{Type:2b,Colors:[I;5],Trail:1b}]}}",
            "{fireworks:{flight_duration:3b,explosions:[{shape:star,colors:[5],has_trail:1b}]}}");
  ExpectTag("crossbow", "{Charged:1b,ChargedProjectiles:[{id:'minecraft:arrow',Count:1b}]}",
            "{charged_projectiles:[{id:'minecraft:arrow',count:1}]}");
  ExpectTag("crossbow", "{Charged:0b,ChargedProjectiles:[]}", "{}");
  ExpectTag("bundle", "{Items:[{id:'minecraft:egg',Count:2b}]}",
            "{bundle_contents:[{id:'minecraft:egg',count:2}]}");
  ExpectTag("writable_book", "{pages:[one]}", "{writable_book_content:{pages:[{raw:one}]}}");
  ExpectTag("written_book", R"({pages:['{"text":"one"}'],title:t,author:me})",
            "{written_book_content:{pages:[{raw:one}],title:{raw:t},author:me}}");
  ExpectTag("stick", "{Potion:'minecraft:luck',mine:{Count:1b,id:x}}",
            "{custom_data:{Potion:'minecraft:luck',mine:{Count:1b,id:x}}}");
}

TEST(ItemUpgrades, RarerTagsAreSplitToo) {
  ExpectTag("goat_horn", "{instrument:'minecraft:call_goat_horn'}",
            "{instrument:'minecraft:call_goat_horn'}");
  ExpectTag("filled_map", "{map:4}", "{map_id:4}");
  ExpectTag("iron_boots", "{Trim:{material:'minecraft:gold',pattern:'minecraft:eye'}}",
            "{trim:{material:'minecraft:gold',pattern:'minecraft:eye'}}");
  ExpectTag("player_head", "{SkullOwner:Alex}", "{profile:{name:Alex}}");
  ExpectTag("pig_spawn_egg", "{EntityTag:{FallDistance:1f}}",
            "{entity_data:{id:'minecraft:pig',fall_distance:1d}}");
  ExpectTag("repeater", "{BlockStateTag:{delay:3}}", "{block_state:{delay:'3'}}");
  ExpectTag("stick",
            "{AttributeModifiers:[{AttributeName:'generic.luck',Name:n,Amount:2,Operation:1,UUID:["
            "I;0,0,0,1]}]}",
            "{attribute_modifiers:[{type:'minecraft:luck',id:'minecraft:00000000-0000-0000-0000-"
            "000000000001',amount:2d,operation:add_multiplied_base}]}");
  ExpectTag("stick", "{CanDestroy:['#logs[axis=y]'],CanPlaceOn:[stone],HideFlags:8}",
            "{can_break:[{blocks:'#logs',state:{axis:y}}],can_place_on:[{blocks:stone}],tooltip_"
            "display:{hidden_components:['minecraft:can_break']}}");
}

TEST(ItemUpgrades, ABoxIsUpgradedAtAnyDepth) {
  ExpectTag(
      "shulker_box",
      R"({BlockEntityTag:{id:'minecraft:shulker_box',Items:[{Slot:2b,id:'minecraft:stick',Count:3b,tag:{display:{Name:'"a"'}}}]}})",
      "{container:[{slot:2,item:{id:'minecraft:stick',count:3,components:{'minecraft:custom_name':"
      "a}}}]}");
  ExpectTag("chest", "{BlockEntityTag:{LootTable:'a:b',Lock:key}}",
            "{container_loot:{loot_table:'a:b'},lock:{components:{'minecraft:custom_name':key}}}");
  ExpectTag("furnace", "{BlockEntityTag:{CookTime:5s}}",
            "{block_entity_data:{id:'minecraft:furnace',cooking_time_spent:5s}}");
}

TEST(ItemUpgrades, EmptyStacksAreLeftOut) {
  ExpectTag("shulker_box", "{BlockEntityTag:{Items:[{Slot:0b,id:'minecraft:air',Count:0b}]}}",
            "{}");
  ExpectTag("crossbow", "{ChargedProjectiles:[{id:arrow,Count:1b},{},{}]}",
            "{charged_projectiles:[{id:'minecraft:arrow',count:1}]}");
}

TEST(ItemUpgrades, AMapKeepsItsMarks) {
  ExpectTag("filled_map",
            "{Decorations:[{id:a,type:26b,x:1d,z:2d,rot:180d},{id:b,type:11b},{id:c,type:9b}]}",
            "{map_decorations:{a:{type:'minecraft:red_x',x:1d,z:2d,rotation:180f},"
            "b:{type:'minecraft:banner_orange',x:0d,z:0d,rotation:0f},"
            "c:{type:'minecraft:monument',x:0d,z:0d,rotation:0f}}}");
}

TEST(ItemUpgrades, AStackNeedsNoCount) {
  EXPECT_EQ(UpgradedStack("{id:'minecraft:chain',Slot:0b}", 3955).GetString("id"),
            "minecraft:iron_chain");
}

TEST(ItemUpgrades, ComponentsChangeAgain) {
  const auto expect = [](int version, const std::string& old, const std::string& components) {
    ExpectComponents("{id:'minecraft:stick',count:1,components:" + old + "}", version - 1,
                     components);
  };
  expect(4064, "{'minecraft:fire_resistant':{}}",
         "{damage_resistant:{types:'#minecraft:is_fire'}}");
  expect(4175, "{'minecraft:custom_model_data':2}", "{custom_model_data:{floats:[2f]}}");
  expect(4307,
         "{'minecraft:enchantments':{levels:{'minecraft:power':1},show_in_tooltip:0b},'minecraft:"
         "dyed_color':{rgb:3}}",
         "{enchantments:{'minecraft:power':1},dyed_color:3,tooltip_display:{hidden_components:['"
         "minecraft:enchantments']}}");
  expect(
      4307,
      "{'minecraft:hide_tooltip':{},'minecraft:hide_additional_tooltip':{},'minecraft:map_id':1}",
      "{map_id:1,tooltip_display:{hide_tooltip:1b,hidden_components:['minecraft:map_id']}}");
}

TEST(ItemUpgrades, StacksMergeByTheirParsedValues) {
  const auto merge = [](const std::string& item, const std::string& one, const std::string& other) {
    const auto read = [&item](const std::string& tag) {
      return ReadItemStack(
          UpgradedStack("{id:'minecraft:" + item + "',Count:1b,tag:" + tag + "}", k1_20_1));
    };
    return read(one).StacksWith(read(other));
  };
  EXPECT_TRUE(merge("stick", R"({display:{Name:'{"text":"a"}'},RepairCost:0})",
                    R"({display:{Name:'"a"'}})"));
  EXPECT_TRUE(merge("shulker_box", "{BlockEntityTag:{id:'minecraft:shulker_box',Items:[]}}", "{}"));
  EXPECT_TRUE(merge("firework_rocket", "{Fireworks:{Flight:1b}}", "{}"));
  EXPECT_FALSE(merge("stick", "{a:1}", "{a:1b}"));
  EXPECT_EQ(ReadItemStack(UpgradedStack("{id:'minecraft:shulker_box',Count:64b}", k1_20_1)).count,
            64);
}

TEST(EntityUpgrades, TextIsReadAsJson) {
  ExpectRows(
      UpgradeEntity,
      {{4290, R"({id:pig,CustomName:'{"text":"Bob"}'})", "{id:pig,CustomName:Bob}"},
       {4290,
        R"({id:text_display,text:'{"text":"a","italic":false,"clickEvent":{"action":"run_command","value":"/a"}}'})",
        "{id:text_display,text:{text:a,italic:0b,click_event:{action:run_command,command:'/"
        "a'}}}"}});
}

TEST(EntityUpgrades, EachStepAppliesBelowItsVersion) {
  ExpectRows(
      UpgradeEntity,
      {{3568, "{id:pig,ActiveEffects:[{Id:33,Amplifier:1b,ShowIcon:1b}]}",
        "{id:pig,active_effects:[{id:'minecraft:darkness',amplifier:1b,show_icon:1b}]}"},
       {3683, "{id:tnt,Fuse:9s,Passengers:[{id:creeper,Fuse:30s}]}",
        "{id:tnt,fuse:9s,Passengers:[{id:creeper,Fuse:30s}]}"},
       {4173, "{id:tnt_minecart,TNTFuse:9}", "{id:tnt_minecart,fuse:9}"},
       {3685, "{id:trident,Trident:{id:trident,Count:1b}}",
        "{id:trident,item:{id:trident,count:1}}"},
       {3685, "{id:'minecraft:arrow'}",
        "{id:'minecraft:arrow',item:{id:'minecraft:arrow',count:1}}"},
       {3818, "{id:arrow,Potion:'minecraft:luck',item:{id:arrow,Count:1b}}",
        "{id:arrow,item:{id:'minecraft:tipped_arrow',count:1,components:{'minecraft:potion_"
        "contents':{potion:'minecraft:luck'}}}}"},
       {3808,
        "{id:horse,ArmorItem:{id:egg,count:1},ArmorItems:[{},{},{id:egg,count:1},{}],"
        "ArmorDropChances:[0.085f,0.085f,0f,0.085f]}",
        "{id:horse,equipment:{body:{id:egg,count:1}},drop_chances:{body:2f}}"},
       {3809, "{id:mule,Items:[{Slot:2b,id:egg,Count:1b}]}",
        "{id:mule,Items:[{Slot:0b,id:egg,count:1}]}"},
       {3813, "{id:bee,HivePos:{X:1,Y:2,Z:3},Leash:{UUID:[I;0,0,0,1]}}",
        "{id:bee,hive_pos:[I;1,2,3],leash:{UUID:[I;0,0,0,1]}}"},
       {3818, "{id:area_effect_cloud,Potion:'minecraft:luck',Color:2,Particle:'minecraft:flame'}",
        "{id:area_effect_cloud,potion_contents:{potion:'minecraft:luck',custom_color:2},potion_"
        "duration_scale:0.25f,custom_particle:{type:'minecraft:flame'}}"},
       {4296, "{id:area_effect_cloud}", "{id:area_effect_cloud,potion_duration_scale:0.25f}"},
       {4420, "{id:area_effect_cloud,Particle:{type:flame}}",
        "{id:area_effect_cloud,custom_particle:{type:flame}}"},
       {3945,
        "{id:pig,Attributes:[{Name:'minecraft:generic.follow_range',Base:16d,Modifiers:[{Name:'"
        "Random spawn "
        "bonus',Amount:0.5d,Operation:1},{Name:n,UUID:[I;0,0,0,2],Amount:1d,Operation:2}]}]}",
        "{id:pig,attributes:[{id:'minecraft:follow_range',base:16d,modifiers:[{id:'minecraft:"
        "random_spawn_bonus',amount:0.5d,operation:add_multiplied_base},{id:'minecraft:00000000-"
        "0000-0000-0000-000000000002',amount:1d,operation:add_multiplied_total}]}]}"},
       {4187, "{id:villager,attributes:[{id:follow_range,base:48d}]}",
        "{id:villager,attributes:[{id:follow_range,base:16d}]}"},
       {4293, "{id:zombie,HandDropChances:[0.085f,1f],ArmorDropChances:[0f,0.085f,0.085f,0.085f]}",
        "{id:zombie,drop_chances:{offhand:1f,feet:0f}}"},
       {4301, "{id:zombie,HandItems:[{id:bow,count:1},{}],ArmorItems:[{},{},{},{id:egg,count:1}]}",
        "{id:zombie,equipment:{mainhand:{id:bow,count:1},head:{id:egg,count:1}}}"},
       {4301, "{id:pig,Saddle:1b}",
        "{id:pig,equipment:{saddle:{id:'minecraft:saddle',count:1}},drop_chances:{saddle:2f}}"},
       {4301, "{id:wolf,body_armor_item:{id:wolf_armor,count:1}}",
        "{id:wolf,equipment:{body:{id:wolf_armor,count:1}}}"},
       {4303, "{id:pig,FallDistance:1.5f}", "{id:pig,fall_distance:1.5d}"},
       {4312,
        "{Inventory:[{Slot:0b,id:egg,count:1},{Slot:103b,id:egg,count:2},{Slot:-106b,id:egg,count:"
        "3}]}",
        "{Inventory:[{Slot:0b,id:egg,count:1}],equipment:{head:{id:egg,count:2},offhand:{id:egg,"
        "count:3}}}"},
       {4314, "{id:item_frame,TileX:1,TileY:2,TileZ:3}", "{id:item_frame,block_pos:[I;1,2,3]}"},
       {4314, "{id:turtle,HomePosX:1,HomePosY:2,HomePosZ:3,SleepingX:4,SleepingY:5,SleepingZ:6}",
        "{id:turtle,home_pos:[I;1,2,3],sleeping_pos:[I;4,5,6]}"},
       {4314, "{SpawnX:1,SpawnY:2,SpawnZ:3}",
        "{respawn:{pos:[I;1,2,3],dimension:'minecraft:overworld',yaw:0f,pitch:0f}}"},
       {4314, "{id:phantom,Size:2}", "{id:phantom,size:2}"},
       {kVersion1_21_11, "{id:wolf,AngryAt:[I;0,0,0,1]}", "{id:wolf,angry_at:[I;0,0,0,1]}"}});
}

TEST(BlockEntityUpgrades, EachStepAppliesBelowItsVersion) {
  ExpectRows(
      UpgradeBlockEntity,
      {{2831, "{SpawnData:{id:tnt,Fuse:1s},SpawnPotentials:[{Entity:{id:pig},Weight:2}]}",
        "{SpawnData:{entity:{id:tnt,fuse:1s}},SpawnPotentials:[{data:{entity:{id:pig}},weight:2}]"
        "}"},
       {3439, R"({Text1:'{"text":"a"}',Text2:'""',Color:red,GlowingText:1b})",
        "{front_text:{messages:[a,'','',''],color:red,has_glowing_text:1b},back_text:{messages:['',"
        "'','',''],color:black,has_glowing_text:0b},is_waxed:0b}"},
       {3439, R"({Text2:'"b"'})",
        "{front_text:{messages:['',b,'',''],color:black,has_glowing_text:0b},back_text:{messages:"
        "['','','',''],color:black,has_glowing_text:0b},is_waxed:0b}"},
       {3568, "{Primary:1,Secondary:-1}", "{primary_effect:'minecraft:speed'}"},
       {3818, "{Bees:[{EntityData:{id:bee,FallDistance:0f},TicksInHive:1,MinOccupationTicks:2}]}",
        "{bees:[{entity_data:{id:bee,fall_distance:0d},ticks_in_hive:1,min_ticks_in_hive:2}]}"},
       {3945, "{TickCount:30L,RecordStartTick:10L}", "{ticks_since_song_started:20L}"},
       {4068, "{Lock:key}", "{lock:{components:{'minecraft:custom_name':key}}}"},
       {4068, "{Lock:'',TransferCooldown:3}", "{TransferCooldown:3}"},
       {4181, "{CookTime:1s,CookTimeTotal:2s,BurnTime:3s}",
        "{cooking_time_spent:1s,cooking_total_time:2s,lit_time_remaining:3s,lit_total_time:3s}"},
       {4290, R"({CustomName:'"Box"',LastOutput:'{"text":"done"}'})",
        "{CustomName:Box,LastOutput:done}"}});
}

}  // namespace
}  // namespace tickscope::world::upgrades_test
