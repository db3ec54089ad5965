#pragma once

// Players' statistics, and the scores that follow them.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "world_service/state/actor.h"
#include "world_service/state/player_records.h"

namespace tickscope::world {

// The criteria, and then the custom statistics, that are counted. Their names are in the same
// order.
enum class Tally : uint16_t {
  kHealth,
  kFood,
  kAir,
  kArmor,
  kXp,
  kLevel,
  kDeathCount,
  kPlayerKillCount,
  kTotalKillCount,
  kAnimalsBred,
  kClimbOneCm,
  kCrouchOneCm,
  kDamageAbsorbed,
  kDamageBlockedByShield,
  kDamageDealt,
  kDamageTaken,
  kDeaths,
  kDrop,
  kFallOneCm,
  kFlyOneCm,
  kJump,
  kLeaveGame,
  kMobKills,
  kOpenBarrel,
  kOpenChest,
  kOpenEnderchest,
  kOpenShulkerBox,
  kPlayTime,
  kPlayerKills,
  kSleepInBed,
  kSneakTime,
  kSprintOneCm,
  kSwimOneCm,
  kTargetHit,
  kTimeSinceDeath,
  kTimeSinceRest,
  kTotalWorldTime,
  kTriggerTrappedChest,
  kWalkOnWaterOneCm,
  kWalkOneCm,
  kWalkUnderWaterOneCm,
};

std::span<const std::string_view> TallyNames();

// By the name of a criterion, such as "minecraft.used:minecraft.bow". Nothing if it is not counted.
std::optional<Statistic> FindStatistic(std::string_view criterion);
// For an objective that has just been added. False if the game would keep its scores, and we do
// not.
bool FollowCriterion(World& world, Symbol objective);

// The reference lasts until the player leaves or respawns.
PlayerHistory& HistoryOf(Actor player);
// In the order of the inventory screen: the armour from the head down, the upper rows, the hotbar
// and the off hand.
const ItemStack& ScreenSlot(Actor player, size_t index);
int32_t StatisticOf(Actor player, Statistic statistic);

// These do nothing for what is not a player.
void Count(Actor player, Statistic statistic, int32_t amount = 1);
template <typename Subject>
void Count(Actor player, Statistic::Kind kind, Subject subject, int32_t amount = 1) {
  Count(player, {kind, static_cast<uint16_t>(subject)}, amount);
}
inline void Count(Actor player, Tally tally, int32_t amount = 1) {
  Count(player, Statistic::Kind::kTally, tally, amount);
}
inline void CountUse(Actor player, ItemId item) {
  if (item != kAirItem) Count(player, Statistic::Kind::kUsed, item);
}
// In tenths of a point.
void CountDamage(Actor player, Tally tally, float amount);
void ResetTally(Actor player, Tally tally);

// The timers, and the scores of health and the like, which are set only when those change.
void CountTick(Actor player);
// The scores of `killer`, and those that a death to its team gives `victim`.
void CountKill(Actor killer, Actor victim);
// After a player has left or respawned. A dummy that leaves is forgotten.
void ForgetSession(World& world, const Uuid& player, bool keeps_statistics);

}  // namespace tickscope::world
