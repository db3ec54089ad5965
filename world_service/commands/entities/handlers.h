#pragma once

#include "world_service/commands/handler.h"

namespace tickscope::world {

Command BindAttribute(const Arguments& arguments);
Command BindDamage(const Arguments& arguments);
Command BindEffect(const Arguments& arguments);
Command BindKill(const Arguments& arguments);
Command BindRide(const Arguments& arguments);
Command BindRotate(const Arguments& arguments);
Command BindSpreadPlayers(const Arguments& arguments);
Command BindSummon(const Arguments& arguments);
Command BindSwing(const Arguments& arguments);
Command BindTag(const Arguments& arguments);
Command BindTeleport(const Arguments& arguments);
Command BindWaypoint(const Arguments& arguments);

inline constexpr Handler kEntityHandlers[] = {
    {"attribute", BindAttribute},
    {"damage", BindDamage},
    {"effect", BindEffect},
    {"kill", BindKill},
    {"ride", BindRide},
    {"rotate", BindRotate},
    {"spreadplayers", BindSpreadPlayers},
    {"summon", BindSummon},
    {"swing", BindSwing},
    {"tag", BindTag},
    {"teleport", BindTeleport},
    {"waypoint", BindWaypoint},
};

}  // namespace tickscope::world
