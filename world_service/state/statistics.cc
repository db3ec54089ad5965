#include "world_service/state/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "common/java/numbers.h"
#include "common/nbt/component.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/vitals.h"

namespace tickscope::world {
namespace statistics {
namespace {

using Kind = Statistic::Kind;

constexpr auto kTallyNames = std::to_array<std::string_view>({"health",
                                                              "food",
                                                              "air",
                                                              "armor",
                                                              "xp",
                                                              "level",
                                                              "deathCount",
                                                              "playerKillCount",
                                                              "totalKillCount",
                                                              "animals_bred",
                                                              "climb_one_cm",
                                                              "crouch_one_cm",
                                                              "damage_absorbed",
                                                              "damage_blocked_by_shield",
                                                              "damage_dealt",
                                                              "damage_taken",
                                                              "deaths",
                                                              "drop",
                                                              "fall_one_cm",
                                                              "fly_one_cm",
                                                              "jump",
                                                              "leave_game",
                                                              "mob_kills",
                                                              "open_barrel",
                                                              "open_chest",
                                                              "open_enderchest",
                                                              "open_shulker_box",
                                                              "play_time",
                                                              "player_kills",
                                                              "sleep_in_bed",
                                                              "sneak_time",
                                                              "sprint_one_cm",
                                                              "swim_one_cm",
                                                              "target_hit",
                                                              "time_since_death",
                                                              "time_since_rest",
                                                              "total_world_time",
                                                              "trigger_trapped_chest",
                                                              "walk_on_water_one_cm",
                                                              "walk_one_cm",
                                                              "walk_under_water_one_cm"});
static_assert(kTallyNames.size() == static_cast<size_t>(Tally::kWalkUnderWaterOneCm) + 1);

template <typename Names>
std::optional<size_t> IndexAmong(const Names& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found != names.end() ? std::optional<size_t>(found - names.begin()) : std::nullopt;
}

template <typename Subject>
std::optional<Statistic> Of(Kind kind, std::optional<Subject> subject) {
  if (!subject) return std::nullopt;
  return Statistic{kind, static_cast<uint16_t>(*subject)};
}

Statistic Of(Tally tally) { return {Kind::kTally, static_cast<uint16_t>(tally)}; }

bool Consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Changes each score of the entity that follows the statistic, setting those that are unset.
template <typename Change>
void ChangeScores(Actor holder, Statistic statistic, Change change) {
  World& world = holder.world();
  if (!world.player_records) return;
  const PlayerRecords& records = *world.player_records;
  const auto followers = records.followers.find(statistic);
  if (followers == records.followers.end()) return;
  for (const Symbol id : followers->second) {
    const Objective* objective = world.scoreboard.FindObjective(id);
    if (objective == nullptr || objective->criterion != records.criteria.at(id)) continue;
    const HolderId name = world.scoreboard.Intern(world.entities, holder.handle());
    int32_t& score = world.scoreboard.ScoreFor(world.entities, name, id).value;
    score = change(score);
  }
}

void AddToScores(Actor holder, Statistic statistic, int32_t amount = 1) {
  ChangeScores(holder, statistic, [amount](int32_t score) { return java::Add(score, amount); });
}

void CountTeamKill(Actor holder, Kind kind, Actor other) {
  const Team* team = other.world().scoreboard.FindTeam(other.store().team(other.handle()));
  if (team == nullptr) return;
  if (const auto statistic = Of(kind, IndexAmong(nbt::kColourNames, team->color)))
    AddToScores(holder, *statistic);
}

}  // namespace
}  // namespace statistics

std::span<const std::string_view> TallyNames() { return statistics::kTallyNames; }

std::optional<Statistic> FindStatistic(std::string_view criterion) {
  using enum Statistic::Kind;
  using statistics::Consume;
  using statistics::IndexAmong;
  using statistics::Of;
  if (Consume(criterion, "teamkill."))
    return Of(kTeamKill, IndexAmong(nbt::kColourNames, criterion));
  if (Consume(criterion, "killedByTeam."))
    return Of(kKilledByTeam, IndexAmong(nbt::kColourNames, criterion));
  Consume(criterion, "minecraft.");
  const size_t colon = criterion.find(':');
  const std::string_view type = colon == std::string_view::npos ? "" : criterion.substr(0, colon);
  std::string_view subject = criterion.substr(colon + 1);
  Consume(subject, "minecraft.");
  if (type.empty() || type == "custom")
    return Of(kTally, IndexAmong(statistics::kTallyNames, subject));
  if (type == "mined") return Of(kMined, FindBlock(subject));
  if (type == "used") return Of(kUsed, FindItem(subject));
  if (type == "broken") return Of(kBroken, FindItem(subject));
  if (type == "picked_up") return Of(kPickedUp, FindItem(subject));
  if (type == "dropped") return Of(kDropped, FindItem(subject));
  if (type == "killed") return Of(kKilled, FindEntityType(subject));
  if (type == "killed_by") return Of(kKilledBy, FindEntityType(subject));
  return std::nullopt;
}

bool FollowCriterion(World& world, Symbol objective) {
  const std::string& criterion = world.scoreboard.FindObjective(objective)->criterion;
  if (criterion == "dummy" || criterion == "trigger") return true;
  const std::optional<Statistic> statistic = FindStatistic(criterion);
  if (!statistic) return false;
  PlayerRecords& records = world.player_records.Edit();
  for (auto& [followed, objectives] : records.followers) std::erase(objectives, objective);
  records.followers[*statistic].push_back(objective);
  records.criteria[objective] = criterion;
  return true;
}

const ItemStack& ScreenSlot(Actor player, size_t index) {
  using enum EquipmentSlot;
  constexpr std::array kArmour = {kHead, kChest, kLegs, kFeet};
  if (index < kArmour.size()) return Equipped(player, kArmour[index]);
  if (index == kScreenSlots - 1) return Equipped(player, kOffHand);
  const auto& inventory = player.Get<Player>().inventory;
  return inventory[(index - kArmour.size() + kHotbarSlots) % inventory.size()];
}

PlayerHistory& HistoryOf(Actor player) {
  return player.world().player_records.Edit().by_player[player.uuid()];
}

int32_t StatisticOf(Actor player, Statistic statistic) {
  const auto& data = player.world().player_records;
  if (!data) return 0;
  const auto record = data->by_player.find(player.uuid());
  if (record == data->by_player.end()) return 0;
  const auto found = record->second.statistics.find(statistic);
  return found != record->second.statistics.end() ? found->second : 0;
}

void Count(Actor player, Statistic statistic, int32_t amount) {
  if (!player || !player.IsPlayer() || player.IsRemoved()) return;
  int32_t& total = HistoryOf(player).statistics[statistic];
  total = static_cast<int32_t>(std::min<int64_t>(int64_t{total} + amount, INT32_MAX));
  statistics::AddToScores(player, statistic, amount);
}

void CountDamage(Actor player, Tally tally, float amount) {
  // The game leaves out the damage of `kill`.
  if (amount > 0 && amount < 3.4028235e37F) Count(player, tally, FloorToInt(amount * 10 + 0.5));
}

void ResetTally(Actor player, Tally tally) {
  if (player.IsRemoved()) return;
  HistoryOf(player).statistics.erase(statistics::Of(tally));
  statistics::ChangeScores(player, statistics::Of(tally), [](int32_t) { return 0; });
}

void CountTick(Actor player) {
  if (player.IsRemoved()) return;
  const auto& living = player.Get<Living>();
  const auto& data = player.Get<Player>();
  Count(player, Tally::kPlayTime);
  Count(player, Tally::kTotalWorldTime);
  if (player.IsAlive()) Count(player, Tally::kTimeSinceDeath);
  if (player->sneaking) Count(player, Tally::kSneakTime);
  if (!living.bed) Count(player, Tally::kTimeSinceRest);

  const std::array now = {
      living.health + living.absorption,
      static_cast<float>(data.food),
      static_cast<float>(player->air),
      std::floor(static_cast<float>(AttributeValue(player, AttributeNamed("armor")))),
      static_cast<float>(data.xp_total),
      static_cast<float>(data.xp_level)};
  const auto before = std::exchange(HistoryOf(player).vitals, now);
  for (size_t index = 0; index < now.size(); ++index) {
    if (before && (*before)[index] == now[index]) continue;
    statistics::ChangeScores(player, statistics::Of(static_cast<Tally>(index)),
                             [&](int32_t) { return FloorToInt(std::ceil(now[index])); });
  }
}

void CountKill(Actor killer, Actor victim) {
  statistics::AddToScores(killer, statistics::Of(Tally::kTotalKillCount));
  if (victim.IsPlayer()) statistics::AddToScores(killer, statistics::Of(Tally::kPlayerKillCount));
  Count(killer, victim.IsPlayer() ? Tally::kPlayerKills : Tally::kMobKills);
  statistics::CountTeamKill(killer, Statistic::Kind::kTeamKill, victim);
  statistics::CountTeamKill(victim, Statistic::Kind::kKilledByTeam, killer);
}

void ForgetSession(World& world, const Uuid& player, bool keeps_statistics) {
  auto& records = world.player_records.Edit().by_player;
  const auto old = records.extract(player);
  if (old && keeps_statistics) records[player].statistics = old.mapped().statistics;
}

}  // namespace tickscope::world
