#pragma once

#include "world_service/commands/handler.h"

namespace tickscope::world {

Command BindClear(const Arguments& arguments);
Command BindEnchant(const Arguments& arguments);
Command BindGive(const Arguments& arguments);
Command BindItemModify(const Arguments& arguments);
Command BindItemReplace(const Arguments& arguments);
// Any form of `item` on other than one slot.
Command BindItemsInSlots(const Arguments& arguments);
Command BindLoot(const Arguments& arguments);

inline constexpr Handler kItemHandlers[] = {
    {"clear", BindClear},       {"enchant", BindEnchant},        {"give", BindGive},
    {"item", BindItemsInSlots}, {"item modify", BindItemModify}, {"item replace", BindItemReplace},
    {"loot", BindLoot},
};

}  // namespace tickscope::world
