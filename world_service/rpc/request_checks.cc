#include "world_service/rpc/request_checks.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/registry/changed_names.h"
#include "common/registry/items.h"
#include "common/registry/rules.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"

namespace tickscope::world {
namespace {

absl::Status RequireField(std::string_view value, std::string_view field, std::string_view what) {
  if (!value.empty()) return absl::OkStatus();
  return absl::InvalidArgumentError(fmt::format("`{}` is required: {}.", field, what));
}

template <typename Items>
absl::Status RequireStates(const Items& items, std::string_view field) {
  const auto empty =
      std::ranges::find_if(items, [](const auto& item) { return item.state().empty(); });
  if (empty == items.end()) return absl::OkStatus();
  return RequireField("", fmt::format("{}[{}].state", field, empty - items.begin()),
                      "a block state, such as 'stone'");
}

absl::Status MustBe(std::string_view key, std::string_view shape) {
  return absl::InvalidArgumentError(fmt::format("An entity's `{}` must be {}.", key, shape));
}

// The game takes a malformed one of these keys for none, which a caller cannot have meant.
absl::Status CheckBaseKeys(const nbt::Compound& entity) {
  const auto is_number = [](const nbt::Tag& tag) {
    return tag.IsNumber() && std::isfinite(*tag.AsDouble());
  };
  for (const auto& [key, size] :
       {std::pair<std::string_view, size_t>{"Pos", 3}, {"Motion", 3}, {"Rotation", 2}}) {
    const nbt::List& numbers = entity.GetList(key);
    if (entity.Contains(key) &&
        (numbers.size() != size || !std::ranges::all_of(numbers, is_number)))
      return MustBe(key, fmt::format("a list of {} numbers", size));
  }
  const auto* uuid = entity.Get<nbt::IntArray>("UUID");
  if (entity.Contains("UUID") && (uuid == nullptr || uuid->size() != 4))
    return MustBe("UUID", "an array of 4 ints, such as [I;0,0,0,1]");
  const auto* tags = entity.Get<nbt::List>("Tags");
  const auto is_text = [](const nbt::Tag& tag) { return tag.As<std::string>() != nullptr; };
  if (entity.Contains("Tags") && (tags == nullptr || !std::ranges::all_of(*tags, is_text)))
    return MustBe("Tags", "a list of strings");
  if (entity.Contains("Passengers") && entity.Get<nbt::List>("Passengers") == nullptr)
    return MustBe("Passengers", "a list of entities");
  absl::Status status;
  for (const nbt::Tag& tag : entity.GetList("Passengers")) {
    if (const auto* passenger = tag.As<nbt::Compound>()) status.Update(CheckBaseKeys(*passenger));
  }
  return status;
}

// What does not parse is refused where the change is made.
absl::Status CheckEntityText(const std::string& text) {
  if (text.empty()) return absl::OkStatus();
  const auto entity = nbt::ParseSnbtCompound(text);
  return entity.ok() ? CheckBaseKeys(*entity) : absl::OkStatus();
}

// Other namespaces pass, so that an inventory read from a modded save can be written back.
absl::Status CheckItemId(std::string_view id) {
  if (id.empty()) return absl::InvalidArgumentError("Each stack of an inventory needs an `id`.");
  const auto is_newer = [&](const Rules& rules) { return IsNewerName("item", id, rules); };
  if (FindItem(id) || !WithNamespace(id).starts_with("minecraft:") ||
      std::ranges::any_of(AllRules(), is_newer))
    return absl::OkStatus();
  const std::string nearest = NearestName(id, ItemNames());
  return absl::InvalidArgumentError(
      fmt::format("There is no item {}.{}", Quoted(id),
                  nearest.empty() ? "" : fmt::format(" Did you mean {}?", Quoted(nearest))));
}

// What is no list of compounds is refused where the change is made.
absl::Status CheckInventory(const v1::Player& player) {
  constexpr int32_t kLargestCount = 99;
  if (!player.has_inventory()) return absl::OkStatus();
  const auto inventory = nbt::ParseSnbt(player.inventory());
  const auto* stacks = inventory.ok() ? inventory->As<nbt::List>() : nullptr;
  if (stacks == nullptr) return absl::OkStatus();
  std::set<int32_t> slots;
  for (const nbt::Tag& tag : *stacks) {
    const auto* stack = tag.As<nbt::Compound>();
    if (stack == nullptr) continue;
    if (absl::Status known = CheckItemId(stack->GetString("id")); !known.ok()) return known;
    const int32_t count = stack->Contains("count") ? stack->GetInt("count") : 1;
    if (count < 1 || count > kLargestCount) {
      return absl::InvalidArgumentError(
          fmt::format("A stack's `count` is from 1 to {}.", kLargestCount));
    }
    if (const int32_t slot = stack->GetInt("Slot"); !slots.insert(slot).second)
      return absl::InvalidArgumentError(fmt::format("Two stacks have the `Slot` {}.", slot));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckFields(const v1::CreateWorldRequest& request) {
  return RequireStates(request.layers(), "layers");
}

absl::Status CheckFields(const v1::CensusRequest& request) {
  if (request.upload().empty()) return absl::OkStatus();
  return RequireField(request.path(), "path", "where the save or schematic is within the `upload`");
}

absl::Status CheckFields(const v1::ForkWorldRequest& request) {
  return RequireField(request.name(), "name", "the name of the copy");
}

absl::Status CheckFields(const v1::RewindWorldRequest& request) {
  if (!request.before_inputs() || request.has_game_time()) return absl::OkStatus();
  return absl::InvalidArgumentError("`before_inputs` needs a `game_time`.");
}

absl::Status CheckFields(const v1::SetBlocksRequest& request) {
  return RequireStates(request.blocks(), "blocks");
}

absl::Status CheckFields(const v1::ScheduleTickRequest& request) {
  return RequireField(request.type(), "type", "the id of a block or a fluid");
}

absl::Status CheckFields(const v1::QueueBlockEventRequest& request) {
  return RequireField(request.event().block(), "event.block", "the id of a block");
}

absl::Status CheckFields(const v1::AddEntitiesRequest& request) {
  for (const std::string& text : request.entities()) {
    if (absl::Status status = CheckEntityText(text); !status.ok()) return status;
  }
  return absl::OkStatus();
}

absl::Status CheckFields(const v1::UpdateEntityRequest& request) {
  return CheckEntityText(request.nbt());
}

absl::Status CheckFields(const v1::JoinPlayerRequest& request) {
  absl::Status status = CheckEntityText(request.nbt());
  status.Update(CheckInventory(request.player()));
  return status;
}

absl::Status CheckFields(const v1::UpdatePlayerRequest& request) {
  return CheckInventory(request.player());
}

}  // namespace tickscope::world
