#include "world_service/state/apply_tickets.h"

#include <string>
#include <utility>
#include <vector>

#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

constexpr int kSimulationDistance = 10;

template <typename Visit>
void ForEachTicket(Level level, Visit visit) {
  const World& world = level.world();
  for (const ChunkPos chunk : level.dimension().tickets.forced)
    visit(Ticket{chunk, kEntityTickingLevel});
  for (const auto& [ticket, end] : level.dimension().tickets.timed) visit(ticket);
  for (const EntityHandle player : world.entities.table(level.id()).players) {
    const bool spectator = world.entities.player(player)->game_mode == GameMode::kSpectator;
    if (spectator && world.rule(GameRuleNamed("spectators_generate_chunks")) == 0) continue;
    visit(Ticket{ChunkPos::Of(BlockAt(world.entities.position(player))),
                 kEntityTickingLevel - kSimulationDistance});
  }
}

bool TicketsChanged(Level level) {
  const std::vector<Ticket>& applied = level.dimension().tickets.applied();
  size_t count = 0;
  bool changed = false;
  ForEachTicket(level, [&](const Ticket& ticket) {
    changed = changed || count >= applied.size() || applied[count] != ticket;
    ++count;
  });
  return changed || count != applied.size();
}

void StoreTicks(Level level, TickQueues& queues, ChunkPos chunk) {
  const World& world = level.world();
  for (const ScheduledTick& tick : queues.scheduler.InChunk(chunk)) {
    queues.stored[chunk].push_back({tick.pos, std::string(world.TickTypeId(tick.type)),
                                    static_cast<int32_t>(tick.due - world.game_time),
                                    tick.priority});
  }
  queues.scheduler.ClearChunk(chunk);
}

}  // namespace

void ApplyTickets(Level level) {
  Dimension& dimension = level.dimension();
  std::erase_if(dimension.tickets.timed,
                [&](const auto& ticket) { return ticket.second < level.world().game_time; });
  if (!dimension.tickets.followed || !TicketsChanged(level)) return;
  const std::vector<ChunkPos> were_loaded = dimension.tickets.loaded();
  std::vector<Ticket> tickets;
  ForEachTicket(level, [&](const Ticket& ticket) { tickets.push_back(ticket); });
  dimension.tickets.Apply(std::move(tickets));
  for (const ChunkPos chunk : were_loaded) {
    if (dimension.tickets.IsLoaded(chunk)) continue;
    StoreTicks(level, dimension.block_ticks, chunk);
    StoreTicks(level, dimension.fluid_ticks, chunk);
    dimension.chunks.Drop(chunk);
  }
  dimension.entities_out_of_step = true;
  const EntityTable& table = level.world().entities.table(level.id());
  for (const auto& [key, section] : table.sections.sections()) {
    for (const Row row : section.rows()) {
      if (row != kNoRow) FollowChunk(level.world(), table.handles[row]);
    }
  }
  const EntityStore& entities = level.world().entities;
  // A copy, since a stack that has gained a rider hides them too.
  for (const EntityHandle entity :
       std::vector(entities.once_hidden().begin(), entities.once_hidden().end())) {
    if (entities.IsHidden(entity)) HideIfUnloaded(level.world(), entity);
  }
}

}  // namespace tickscope::world
