#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/java/random.h"
#include "common/registry/game_rules.h"
#include "common/registry/rules.h"
#include "world_service/state/advancements.h"
#include "world_service/state/clocks.h"
#include "world_service/state/copy_on_write.h"
#include "world_service/state/dimension.h"
#include "world_service/state/entity_store.h"
#include "world_service/state/foreign_states.h"
#include "world_service/state/pace.h"
#include "world_service/state/scoreboard.h"
#include "world_service/state/symbols.h"
#include "world_service/state/unmodelled.h"
#include "world_service/state/weather.h"

namespace tickscope::world {

struct BoundTexts;
struct CommandData;
struct PackData;
struct PlayerRecords;

// The values are the game's.
enum class Difficulty : uint8_t { kPeaceful, kEasy, kNormal, kHard };

// All that a server holds. It is plain data: a copy is a fork, and shares unchanged chunks.
// It is not thread-safe, even to read, because reading a block may decode its chunk.
struct World {
  // A void overworld, nether and end, at game time 0, where every chunk counts as loaded.
  explicit World(int64_t seed = 0, const Rules& rules = DefaultRules());

  // Adds a void. It invalidates references to dimensions.
  DimensionId AddDimension(std::string_view id, const DimensionType& type);
  // With or without the namespace.
  std::optional<DimensionId> FindDimension(std::string_view id) const;

  int32_t rule(GameRule name) const { return game_rules[static_cast<size_t>(name)]; }
  // The clock must exist.
  int64_t& ClockTotal(std::string_view id) {
    return id == kOverworldClock ? day_time : clocks.find(id)->second.total;
  }
  int64_t ClockTotal(std::string_view id) const {
    return id == kOverworldClock ? day_time : clocks.find(id)->second.total;
  }
  TickType InternTickType(std::string_view id, bool fluid);
  std::string_view TickTypeId(TickType type) const;
  // Frees removed entities. Handles to them no longer exist afterwards.
  void Sweep();

  Rules rules;
  RulesSource rules_source = RulesSource::kDefault;
  int64_t seed;
  int64_t game_time = 0;
  int64_t day_time = 0;
  // By id. The overworld's and the end's are always there.
  std::map<std::string, Clock, std::less<>> clocks = {{std::string(kOverworldClock), {}},
                                                      {"minecraft:the_end", {}}};
  Weather weather;
  GameRuleValues game_rules = DefaultGameRules();
  Difficulty difficulty = Difficulty::kNormal;
  BlockPos spawn;
  DimensionId spawn_dimension = kOverworld;
  // For `sort=random` in commands, and for new UUIDs. The game's own are not seeded.
  JavaRandom selector_random;
  JavaRandom uuid_random;
  // Seeds each entity's own generator.
  JavaRandom entity_random;
  int32_t last_entity_id = 0;
  std::vector<Dimension> dimensions;
  EntityStore entities;
  std::map<Uuid, StoredPlayer> stored_players;
  Scoreboard scoreboard;
  AdvancementDefinitions advancements;
  CopyOnWrite<CommandData> command_data;
  CopyOnWrite<PlayerRecords> player_records;
  // Stands for `packs` among the fields.
  uint64_t pack_digest = 0;
  // The save has data packs that are not loaded, so a tag or advancement that we do not know may
  // well exist.
  bool has_unloaded_packs = false;
  // What the save holds that the game would work on in every tick, such as raids. Each step
  // reports these.
  std::set<Unmodelled> unmodelled_in_ticks;
  TICKSCOPE_FIELDS(rules.name, rules_source, seed, game_time, day_time, clocks, weather, game_rules,
                   difficulty, spawn, spawn_dimension, selector_random, uuid_random, entity_random,
                   last_entity_id, dimensions, entities, stored_players, scoreboard, advancements,
                   command_data, player_records, pack_digest, has_unloaded_packs,
                   unmodelled_in_ticks)

  Pace pace;

  // The data packs, and what has been made of them. Null until some are loaded.
  std::shared_ptr<const PackData> packs;
  // Macro lines and the commands of blocks, kept so that they are not compiled again.
  CopyOnWrite<BoundTexts> bound_texts;

  // These only name things, so they are not among the fields.
  SymbolTable symbols;
  std::shared_ptr<ForeignStates> foreign_states = std::make_shared<ForeignStates>();
  EventId last_event = 0;
};

}  // namespace tickscope::world
