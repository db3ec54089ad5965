#include "world_service/state/state_hash.h"

#include <algorithm>
#include <ranges>
#include <type_traits>
#include <variant>

#include <fmt/format.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include "world_service/state/command_data.h"
#include "world_service/state/parts/all_parts.h"
#include "world_service/state/player_records.h"

namespace tickscope::world {
namespace {

// Walks lists of fields. The overloads stand in for whatever is a number only within one process.
class StateHasher {
 public:
  explicit StateHasher(const World& world) : world_(world) { XXH3_64bits_reset(&state_); }

  uint64_t Digest() const { return XXH3_64bits_digest(&state_); }

  template <typename... Values>
  void AddAll(const Values&... values) {
    (Add(values), ...);
  }

  template <typename T>
  void Add(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      XXH3_64bits_update(&state_, &value, sizeof value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      Add(value.size());
      XXH3_64bits_update(&state_, value.data(), value.size());
    } else if constexpr (requires { value.Fields(); }) {
      std::apply([&](const auto&... fields) { AddAll(fields...); }, value.Fields());
    } else if constexpr (std::ranges::range<T>) {
      Add(std::ranges::distance(value));
      for (const auto& element : value) Add(element);
    } else if constexpr (requires { *value; }) {
      Add(static_cast<bool>(value));
      if (value) Add(*value);
    } else {
      const auto& [first, second] = value;
      AddAll(first, second);
    }
  }

  void Add(Symbol symbol) { Add(world_.symbols.Name(symbol)); }
  void Add(TickType type) { Add(world_.TickTypeId(type)); }
  void Add(EntityType type) { Add(world_.entities.TypeId(type)); }
  void Add(EntityHandle entity) {
    Add(world_.entities.Exists(entity) ? world_.entities.uuid(entity) : Uuid{});
  }
  void Add(const Parts& parts) { AddParts(parts, AllParts()); }

  void Add(std::monostate /*nothing*/) {}
  template <typename... Types>
  void Add(const std::variant<Types...>& choice) {
    std::visit([&](const auto& value) { Add(value); }, choice);
  }

  void Add(const nbt::Tag& tag) {
    Add(tag.type());
    tag.Visit([&](const auto& value) { Add(value); });
  }

  // A section that was emptied equals one that was never made.
  void Add(const std::shared_ptr<BlockSection>& section) {
    static constexpr BlockSection kAllAir{};
    const BlockSection& states = section != nullptr ? *section : kAllAir;
    const bool all_known =
        std::ranges::all_of(states, [](BlockState state) { return IsKnown(state); });
    Add(all_known);
    if (all_known) {
      XXH3_64bits_update(&state_, states.data(), sizeof states);
    } else {
      for (const BlockState state : states) Add(world_.foreign_states->Format(state));
    }
  }

  void Add(const ChunkStore& chunks) {
    AddAll(chunks.ground(), chunks.source() != nullptr ? chunks.source()->Digest() : 0);
    const std::vector<ChunkPos> written = chunks.WrittenPositions();
    Add(written);
    for (const ChunkPos pos : written) {
      Add(chunks.CachedHash(pos, [&](const Chunk& chunk) {
        StateHasher hasher(world_);
        hasher.Add(chunk);
        return hasher.Digest();
      }));
    }
  }

  // Heap order counts, since it is the order in which a chunk saves its ticks.
  void Add(const TickScheduler& scheduler) {
    Add(scheduler.size());
    for (const ChunkPos chunk : scheduler.Chunks()) Add(scheduler.InChunk(chunk));
  }

  void Add(const BlockEntityMap& entities) { Add(entities.Sorted()); }
  void Add(const BlockEventQueue& queue) { Add(queue.waiting()); }

  void Add(const EntityStore& entities) {
    Add(entities.players());
    for (size_t dimension = 0; dimension < world_.dimensions.size(); ++dimension) {
      const EntityTable& table = entities.table(dimension);
      AddAll(table.players, table.listed.size());
      for (const auto& [order, entity] : table.ticking) Add(entity);
      table.listed.ForEach([&](Row row) { AddEntityFields(entities, table.handles[row]); });
      for (const auto& [key, section] : table.sections.sections()) {
        for (const Row row : section.rows()) {
          if (row != kNoRow) Add(table.handles[row]);
        }
      }
    }
  }

  void Add(const Scoreboard& scoreboard) {
    AddAll(scoreboard.objective_count(), scoreboard.team_count(), scoreboard.display_slots());
    for (const Symbol objective : scoreboard.Objectives(world_.symbols))
      AddAll(objective, scoreboard.FindObjective(objective));
    for (const Symbol team : scoreboard.Teams(world_.symbols))
      AddAll(team, scoreboard.FindTeam(team));
    for (const HolderId holder : scoreboard.Holders()) {
      std::vector<Score> scores(scoreboard.ScoresOf(holder).begin(),
                                scoreboard.ScoresOf(holder).end());
      std::ranges::sort(scores, {}, [&](const Score& score) -> const std::string& {
        return world_.symbols.Name(score.objective);
      });
      AddAll(scoreboard.NameOf(holder), scoreboard.TeamOf(holder), scores);
    }
  }

 private:
  template <typename... Part>
  void AddParts(const Parts& parts, PartList<Part...> /*all*/) {
    (AddPart(parts.Find<Part>()), ...);
  }
  template <typename Part>
  void AddPart(const Part* part) {
    if constexpr (!std::is_empty_v<Part>) {
      if (part != nullptr) Add(*part);
    }
  }

  void AddEntityFields(const EntityStore& entities, EntityHandle entity) {
    AddAll(entity, entities.type(entity), entities.position(entity), entities.rotation(entity),
           entities.shape(entity), entities.tags(entity), entities.passengers(entity));
    entities.VisitEntity(entity, [&](const Entity& data) { Add(data); });
    for (const EntityHandle part : entities.parts(entity)) AddEntityFields(entities, part);
  }

  const World& world_;
  XXH3_state_t state_{};
};

}  // namespace

std::string StateHash(const World& world) {
  StateHasher hasher(world);
  hasher.Add(world);
  return fmt::format("{:016x}", hasher.Digest());
}

}  // namespace tickscope::world
