#pragma once

// What the game spends on things, in nanoseconds, as measured in 26.2 with `/perf` on a Core 5 120U
// and published in docs/calibration-26.2.json of AnCarsenat/Datapack-Emulator. They are fair for
// ranking, and no promise of milliseconds: a line that runs once a tick can cost 10 to 50 times
// more.

namespace tickscope::weight {

// For each entity that a selector looks at.
inline constexpr double kEntityVisited = 14;
// For each test of `nbt=`: 1,450 for `@e[type=,nbt=]`, less 17 for `@e[type=,tag=]`.
inline constexpr double kEntitySerialised = 1433;

inline constexpr double kScoreChange = 410;
// 880 for `execute if score … run` a score change, less that change.
inline constexpr double kScoreTest = 470;
inline constexpr double kFunctionCall = 110;
inline constexpr double kMacroCall = 540;
inline constexpr double kDataGetEntity = 3000;
inline constexpr double kTeleport = 2900;
inline constexpr double kSummon = 2900;
inline constexpr double kSetBlock = 3100;
inline constexpr double kFilledBlock = 2300;

}  // namespace tickscope::weight
