#include "selector_service/check/pitfalls.h"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "selector_service/commands/compile_command.h"

namespace tickscope::selector::pitfalls_test {
namespace {

std::vector<std::string> Warnings(const std::string& command) {
  std::vector<std::string> messages;
  for (Pitfall& pitfall :
       PitfallsOf(CompileCommand(command, DefaultRules()), command, DefaultRules()))
    messages.push_back(std::move(pitfall.message));
  return messages;
}

void ExpectOneWarning(std::initializer_list<std::pair<const char*, const char*>> rows) {
  for (const auto& [command, cure] : rows)
    EXPECT_THAT(Warnings(command), testing::ElementsAre(testing::HasSubstr(cure))) << command;
}

TEST(Pitfalls, OldKeysAreFoundInPaths) {
  ExpectOneWarning(
      {{"data get entity @s HandItems[0].id", "write equipment"},
       {"execute if data entity @s SelectedItem.tag.a", "write components"},
       {"execute if data entity @s {HandItems:[{}]}", "write equipment"},
       {"execute if data entity @s Inventory[{Slot:103b}]", "not in Inventory"},
       {"execute store result block ~ ~ ~ Items[0].Count byte 1 run return 1", "write count"},
       {"data modify storage a:s x set from entity @s Attributes[0]", "write attributes"},
       {"data modify entity @s equipment.head set value {id:egg,Count:1b}", "write count"},
       {R"(data modify entity @s CustomName set value '{ "text":"a"}')", "without the quotes"}});
}

TEST(Pitfalls, AQuotationInAComponentIsNoJson) {
  EXPECT_THAT(Warnings(R"(give @s stick[custom_name={text:'"a"'}])"), testing::IsEmpty());
  ExpectOneWarning({{R"(summon text_display ~ ~ ~ {text:'{"text":"a"}'})", "without the quotes"}});
}

TEST(Pitfalls, OldKeysAreFoundAtAnyDepth) {
  ExpectOneWarning(
      {{"setblock ~ ~ ~ spawner{SpawnData:{entity:{id:zombie,HandItems:[]}}}", "write equipment"},
       {"give @s pig_spawn_egg[entity_data={id:pig,Saddle:1b}]", "write equipment"},
       {"summon pig ~ ~ ~ {Passengers:[{id:tnt,Fuse:1}]}", "write fuse"},
       {"summon phantom ~ ~ ~ {Size:3}", "write size"},
       {"kill @a[nbt={Inventory:[{Slot:-106b}]}]", "not in Inventory"},
       {R"(tellraw @a {"text":"a","clickEvent":{}})", "write click_event"},
       {"execute summon area_effect_cloud run return 1", "never ends"}});
}

TEST(Pitfalls, IdsOfOtherVersionsAreFoundInNbt) {
  ExpectOneWarning({{"summon item ~ ~ ~ {Item:{id:chain}}", "Since 1.21.9, write iron_chain"},
                    {"summon item ~ ~ ~ {Item:{id:sulfur}}", "valid from 26.2"},
                    {"summon pig ~ ~ ~ {Passengers:[{id:boat}]}", "write oak_boat"},
                    {"summon pig ~ ~ ~ {attributes:[{id:generic.scale}]}", "write scale"},
                    {"summon falling_block ~ ~ ~ {BlockState:{Name:grass}}", "write short_grass"},
                    {"summon falling_block ~ ~ ~ {BlockState:{id:stone}}", "write Name"}});
}

TEST(Pitfalls, WhatIsTheUsersOwnOrRightDrawsNone) {
  for (const char* command :
       {"data get storage a:s HandItems[0].tag", "execute if data storage a:s Item.Count",
        "data modify storage a:s Item set value {id:chain,Count:1b}",
        "data modify entity @s data.Item.tag set from storage a:s HandItems",
        "data get entity @s SelectedItem.components.minecraft:custom_data.Item.tag",
        "data modify entity @s CustomName set value '[Admin]'",
        "execute if data block ~ ~ ~ Items[{Slot:103b}]", "say clickEvent: no"})
    EXPECT_THAT(Warnings(command), testing::IsEmpty()) << command;
}

}  // namespace
}  // namespace tickscope::selector::pitfalls_test
