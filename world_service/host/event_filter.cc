#include "world_service/host/event_filter.h"

#include "common/text/unicode.h"
#include "world_service/host/wire.h"

namespace tickscope::world {

static_assert(static_cast<int>(Phase::kTests) == v1::Event::Phase_MAX);
static_assert(static_cast<int>(EventKind::kCommandRun) == v1::Event::Kind_MAX);
static_assert(static_cast<int>(EventOutcome::kNotModelled) == v1::Event::NOT_MODELLED);

absl::Status CheckObserve(const v1::Observe& observe) {
  for (const int kind : observe.kinds()) {
    if (kind == 0 || !v1::Event::Kind_IsValid(kind))
      return absl::InvalidArgumentError("There is no kind of event with the number " +
                                        std::to_string(kind) + ".");
  }
  return absl::OkStatus();
}

EventFilter::EventFilter(const v1::Observe& observe)
    : sorts_(observe.sorts().begin(), observe.sorts().end()) {
  if (observe.kinds().empty())
    kinds_ = ~(BitOf(EventKind::kNeighbourUpdate) | BitOf(EventKind::kShapeUpdate) |
               BitOf(EventKind::kUpdateRequested) | BitOf(EventKind::kCommandFailed) |
               BitOf(EventKind::kCommandRun));
  for (const int kind : observe.kinds()) {
    if (v1::Event::Kind_IsValid(kind)) kinds_ |= BitOf(static_cast<EventKind>(kind));
  }
  if (observe.has_from_time()) from_time_ = observe.from_time();
  if (observe.has_to_time()) to_time_ = observe.to_time();
  if (observe.has_box()) box_ = FromWire(observe.box());
}

void ToWire(const World& world, const ScheduledTick& tick, bool fluid, v1::ScheduledTick& out) {
  ToWire(tick.pos, *out.mutable_position());
  out.set_type(ToValidUtf8(world.TickTypeId(tick.type)));
  out.set_fluid(fluid);
  out.set_due(tick.due);
  out.set_priority(tick.priority);
  out.set_order(tick.sub_order);
}

void ToWire(const BlockEvent& event, v1::BlockEvent& out) {
  ToWire(event.pos, *out.mutable_position());
  out.set_block(std::string(BlockName(event.block)));
  out.set_a(event.a);
  out.set_b(event.b);
}

void ToWire(const World& world, const Event& event, v1::Event& out) {
  out.set_game_time(event.game_time);
  out.set_phase(static_cast<v1::Event::Phase>(event.phase));
  out.set_kind(static_cast<v1::Event::Kind>(event.kind));
  out.set_id(event.id);
  out.set_cause(event.cause);
  out.set_outcome(static_cast<v1::Event::Outcome>(event.outcome));
  out.set_subject(ToValidUtf8(event.subject));
  out.set_before(ToValidUtf8(event.before));
  out.set_after(ToValidUtf8(event.after));
  if (event.dimension) out.set_dimension(world.dimensions[*event.dimension].id);
  if (event.position) ToWire(*event.position, *out.mutable_position());
  if (event.destination) ToWire(*event.destination, *out.mutable_destination());
  if (event.tick) ToWire(world, *event.tick, event.is_fluid_tick, *out.mutable_tick());
  if (event.block_event) {
    ToWire(*event.block_event, *out.mutable_block_event());
    out.set_depth(event.block_event->depth);
  }
}

}  // namespace tickscope::world
