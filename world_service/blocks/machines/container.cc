#include "world_service/blocks/machines/container.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/machines/screens.h"
#include "world_service/blocks/updates.h"
#include "world_service/items/drops.h"
#include "world_service/loot/container_loot.h"
#include "world_service/physics/entity_search.h"
#include "world_service/state/parts/vehicles.h"

namespace tickscope::world {
namespace containers {
namespace {

constexpr int32_t kHopperCooldown = 8;

// Null for a block that is no container.
const ContainerRules* RulesOf(BlockId block) {
  static const ContainerRules kPlain;
  static const auto kByBlock = [] {
    const std::array<std::pair<std::string_view, const ContainerRules*>, 16> by_type = {{
        {"minecraft:barrel", &kPlain},
        {"minecraft:blast_furnace", &families::kFurnaceSlots},
        {"minecraft:brewing_stand", &families::kBrewingSlots},
        {"minecraft:chest", &kPlain},
        {"minecraft:chiseled_bookshelf", &families::kBookshelfSlots},
        {"minecraft:crafter", &families::kCrafterSlots},
        {"minecraft:decorated_pot", &families::kPotSlots},
        {"minecraft:dispenser", &kPlain},
        {"minecraft:dropper", &kPlain},
        {"minecraft:furnace", &families::kFurnaceSlots},
        {"minecraft:hopper", &families::kHopperSlots},
        {"minecraft:jukebox", &families::kJukeboxSlots},
        {"minecraft:shelf", &families::kShelfSlots},
        {"minecraft:shulker_box", &families::kShulkerSlots},
        {"minecraft:smoker", &families::kFurnaceSlots},
        {"minecraft:trapped_chest", &kPlain},
    }};
    std::array<const ContainerRules*, kBlockCount + 1> rows{};
    for (size_t index = 0; index < kBlockCount; ++index) {
      for (const auto& [type, rules] : by_type) {
        if (BlockEntityType(static_cast<BlockId>(index)) == type) rows[index] = rules;
      }
    }
    rows[static_cast<size_t>(BlockNamed("composter"))] = &families::kComposterSlots;
    return rows;
  }();
  return kByBlock[static_cast<size_t>(block)];
}

void RecordMove(const Container* from, const Container& to, const ItemStack& stack) {
  const Level level = to.block().level;
  const BlockPos pos = (from != nullptr ? *from : to).block().pos;
  level.events().set_cause(level.Record(EventKind::kItemMoved, pos, [&](Event& event) {
    event.subject = stack.id();
    if (from != nullptr) event.destination = to.block().pos;
  }));
}

// A hopper that has had its turn in this tick waits one less, so that both wait as long.
void StartCooldown(const Block& hopper, const Container* source) {
  if (hopper.level.Data<HopperData>(hopper.pos) == nullptr) return;
  HopperData& data = *hopper.level.EditData<HopperData>(hopper.pos);
  if (data.cooldown > kHopperCooldown) return;
  const auto* giver = source != nullptr && !source->carrier()
                          ? hopper.level.Data<HopperData>(source->block().pos)
                          : nullptr;
  const bool has_ticked = giver != nullptr && data.last_ticked >= giver->last_ticked;
  data.cooldown = kHopperCooldown - (has_ticked ? 1 : 0);
}

void Spill(const Block& block) {
  UnpackLoot(block.level, block.pos);
  const BlockEntity entity = *block.level.GetBlockEntity(block.pos);
  for (const ItemStack& stack : entity.items) SpillStack(block.level, LowCorner(block.pos), stack);
}

void OnRemoved(const Block& block, bool /*by_piston*/) {
  ForgetScreensOf(block);
  SendChanged(block);
}

int Reading(const Block& block, Direction /*towards*/) {
  const std::optional<Container> container = Container::At(block);
  return container ? container->Fullness() : 0;
}

}  // namespace
}  // namespace containers

std::optional<Container> Container::OwnOf(const Block& block) {
  const ContainerRules* rules = containers::RulesOf(block.id());
  if (rules == nullptr) {
    if (!IsKnown(block.state)) ReportNotModelled(block);
    return std::nullopt;
  }
  if (rules->peek != nullptr) return Container(block, *rules, 1);
  const BlockEntity* entity = block.level.GetBlockEntity(block.pos);
  if (entity == nullptr) return std::nullopt;
  const size_t size = entity->items.size();
  if (entity->other_keys.Contains("LootTable") && UnpackLoot(block.level, block.pos))
    world::SendChanged(block);
  return Container(block, *rules, size);
}

std::optional<Container> Container::At(const Block& block) {
  std::optional<Container> whole = OwnOf(block);
  if (!whole) return whole;
  const std::optional<Block> other = families::OtherHalfOfChest(block);
  if (!other || !OwnOf(*other)) return whole;
  whole->size_ *= 2;
  whole->second_ = other->pos;
  if (!families::IsFirstHalfOfChest(block.state)) std::swap(whole->first_, *whole->second_);
  return whole;
}

Container Container::Of(Actor carrier) {
  static const ContainerRules kPlain;
  UnpackLoot(carrier);
  const auto& cargo = carrier.Get<Cargo>();
  Container container(Block::At(carrier.level(), carrier.block_pos()), kPlain, cargo.items.size());
  container.carrier_ = carrier;
  return container;
}

std::optional<Container> Container::ToReach(Level level, const Vec3& point) {
  if (std::optional<Container> own = At(Block::At(level, BlockAt(point)))) return own;
  const std::vector<Actor> carriers =
      EntitiesIn(level, Aabb{point, point}.GrownBy(0.5),
                 [](Actor entity) { return entity.Find<Cargo>() != nullptr; });
  if (carriers.empty()) return std::nullopt;
  return Of(carriers[level.dimension().random.NextInt(static_cast<int32_t>(carriers.size()))]);
}

std::pair<BlockPos, size_t> Container::Locate(size_t slot) const {
  if (second_ && slot >= size_ / 2) return {*second_, slot - size_ / 2};
  return {first_, slot};
}

// An update that a change sends may have removed the block, whose slots then hold nothing.
const ItemStack& Container::operator[](size_t slot) const {
  static const ItemStack kNothing;
  if (carrier_) return carrier_.Get<Cargo>().items[slot];
  if (rules_->peek != nullptr) return rules_->peek(block_);
  const auto [pos, index] = Locate(slot);
  const BlockEntity* entity = block_.level.GetBlockEntity(pos);
  return entity != nullptr && index < entity->items.size() ? entity->items[index] : kNothing;
}

ItemStack& Container::Edit(size_t slot) const {
  thread_local ItemStack discarded;
  if (carrier_) return carrier_.Get<Cargo>().items[slot];
  const auto [pos, index] = Locate(slot);
  BlockEntity* entity = block_.level.EditBlockEntity(pos);
  return entity != nullptr && index < entity->items.size() ? entity->items[index] : discarded = {};
}

bool Container::IsEmpty() const {
  for (size_t slot = 0; slot < size_; ++slot) {
    if (!(*this)[slot].empty()) return false;
  }
  return true;
}

std::span<const uint8_t> Container::Reach(Direction face) const {
  static constexpr auto kAll = [] {
    std::array<uint8_t, 54> slots{};
    std::iota(slots.begin(), slots.end(), 0);
    return slots;
  }();
  return rules_->reach != nullptr ? rules_->reach(block_, face) : std::span(kAll).first(size_);
}

int32_t Container::LimitFor(const ItemStack& stack) const {
  return std::min(rules_->slot_limit, stack.Limit());
}

void Container::Set(size_t slot, ItemStack stack) const {
  if (rules_->put != nullptr) return rules_->put(block_, stack);
  stack.count = std::min(stack.count, LimitFor(stack));
  const ItemStack before = std::exchange(Edit(slot), std::move(stack));
  if (carrier_) return;
  const Block holder = Block::At(block_.level, Locate(slot).first);
  if (rules_->after_set != nullptr) return rules_->after_set(holder, slot, before);
  world::SendChanged(holder);
}

ItemStack Container::TakeOne(size_t slot) const {
  ItemStack taken = rules_->peek != nullptr ? rules_->peek(block_) : Edit(slot).Take(1);
  if (carrier_) return taken;
  const Block holder = Block::At(block_.level, Locate(slot).first);
  if (rules_->after_take != nullptr) {
    rules_->after_take(holder, slot);
  } else {
    world::SendChanged(holder);
  }
  return taken;
}

void Container::SendChanged() const {
  if (carrier_ || rules_->peek != nullptr) return;
  world::SendChanged(Block::At(block_.level, first_));
  if (second_) world::SendChanged(Block::At(block_.level, *second_));
}

namespace {

// Its stack size is a guess, and the game would not have kept a mistyped id at all.
void ReportIfUnknown(const Block& holder, const ItemStack& stack) {
  if (!stack.empty() && stack.item == kUnknownItem)
    holder.level.unmodelled().NotePresent(Unmodelled::Kind::kData,
                                          "item " + std::string(stack.id()));
}

}  // namespace

bool Container::InsertAt(size_t slot, ItemStack& stack, const Container* source) const {
  ReportIfUnknown(block_, stack);
  const ItemStack& held = (*this)[slot];
  const int32_t room = stack.Limit() - held.count;
  if (!held.empty() && (room <= 0 || !held.StacksWith(stack))) return false;
  if (rules_->accepts != nullptr && !rules_->accepts(*this, slot, stack)) return false;
  const int32_t count = held.empty() ? stack.count : std::min(room, stack.count);
  for (int32_t item = 0; item < count; ++item) containers::RecordMove(source, *this, stack);
  if (held.empty()) {
    Set(slot, std::exchange(stack, {}));
  } else {
    Edit(slot).count += stack.Take(room).count;
  }
  return true;
}

void Container::Insert(ItemStack& stack, Direction face, const Container* source) const {
  EventLog& events = block_.level.events();
  for (const uint8_t slot : Reach(face)) {
    const CauseScope restore(events, events.cause());
    if (stack.empty()) return;
    const bool is_empty_hopper = rules_ == &families::kHopperSlots && IsEmpty();
    if (!InsertAt(slot, stack, source)) continue;
    if (is_empty_hopper) containers::StartCooldown(block_, source);
    SendChanged();
  }
}

int Container::Fullness() const {
  float sum = 0;
  for (size_t slot = 0; slot < size_; ++slot) {
    const ItemStack& stack = (*this)[slot];
    ReportIfUnknown(block_, stack);
    if (!stack.empty())
      sum += static_cast<float>(stack.count) / static_cast<float>(LimitFor(stack));
  }
  return sum > 0 ? 1 + static_cast<int>(sum / static_cast<float>(size_) * 14) : 0;
}

void SendChanged(const Block& block) { UpdateComparators(block.level, block.pos, block.state); }

BlockBehaviour ContainerBehaviour() {
  return {.on_block_entity_removed = containers::Spill,
          .on_removed = containers::OnRemoved,
          // The new screen shuts the old one, and changes nothing else.
          .on_use =
              [](const Block& block) {
                OpenLoot(block);
                CloseScreen(block.level.simulation());
              },
          .comparator_reading = containers::Reading};
}

}  // namespace tickscope::world
