#pragma once

#include "world_service/commands/handler.h"

namespace tickscope::world {

Command BindBossBar(const Arguments& arguments);
// `time`, under the rules that have world clocks.
Command BindClockCommand(const Arguments& arguments);
Command BindDifficulty(const Arguments& arguments);
Command BindGameRule(const Arguments& arguments);
Command BindHelp(const Arguments& arguments);
Command BindList(const Arguments& arguments);
Command BindNotModelled(const Arguments& arguments);
Command BindRandom(const Arguments& arguments);
Command BindSeed(const Arguments& arguments);
Command BindStopwatch(const Arguments& arguments);
Command BindTickFreeze(const Arguments& arguments);
Command BindTickRate(const Arguments& arguments);
Command BindTickSprint(const Arguments& arguments);
Command BindTickQuery(const Arguments& arguments);
Command BindTickStep(const Arguments& arguments);
Command BindTime(const Arguments& arguments);
Command BindWeather(const Arguments& arguments);
Command BindWorldBorder(const Arguments& arguments);

inline constexpr Handler kServerHandlers[] = {
    {"ban", BindNotModelled},
    {"ban-ip", BindNotModelled},
    {"banlist", BindNotModelled},
    {"bossbar", BindBossBar},
    {"debug", BindNotModelled},
    {"deop", BindNotModelled},
    {"difficulty", BindDifficulty},
    {"fetchprofile", BindNotModelled},
    {"gamerule", BindGameRule},
    {"help", BindHelp},
    {"jfr", BindNotModelled},
    {"list", BindList},
    {"locate", BindNotModelled},
    {"op", BindNotModelled},
    {"pardon", BindNotModelled},
    {"pardon-ip", BindNotModelled},
    {"perf", BindNotModelled},
    {"posteffect", BindNotModelled},
    {"publish", BindNotModelled},
    {"random", BindRandom},
    {"save-all", BindNotModelled},
    {"save-off", BindNotModelled},
    {"save-on", BindNotModelled},
    {"seed", BindSeed},
    {"setidletimeout", BindNotModelled},
    {"stop", BindNotModelled},
    {"stopwatch", BindStopwatch},
    {"test", BindNotModelled},
    {"tick freeze", BindTickFreeze},
    {"tick rate", BindTickRate},
    {"tick sprint", BindTickSprint},
    {"tick unfreeze", BindTickFreeze},
    {"tick query", BindTickQuery},
    {"tick step", BindTickStep},
    {"time", BindTime},
    {"transfer", BindNotModelled},
    {"version", BindNotModelled},
    {"weather", BindWeather},
    {"whitelist", BindNotModelled},
    {"worldborder", BindWorldBorder},
};

}  // namespace tickscope::world
