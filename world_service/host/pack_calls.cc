#include "world_service/host/pack_calls.h"

#include <algorithm>
#include <utility>

#include "common/packs/wire/pack_wire.h"
#include "common/text/unicode.h"
#include "world_service/formats/import_root.h"
#include "world_service/host/input.h"
#include "world_service/host/turn.h"
#include "world_service/packs/load_packs.h"

namespace tickscope::world {
namespace {

absl::Status ReadOnePath(const std::filesystem::path& import_root, packs::Origin origin,
                         v1::PackSource& source) {
  if (!source.has_path()) return absl::OkStatus();
  if (source.name().empty()) source.set_name(source.path());
  if (import_root.empty()) {
    return absl::PermissionDeniedError(
        "This world service opens no paths; start it with --import-root, or send the pack's "
        "files.");
  }
  const absl::StatusOr<ImportRoot> root = ImportRoot::At(import_root);
  const absl::StatusOr<std::filesystem::path> path =
      root.ok() ? root->Resolve(source.path()) : root.status();
  const absl::Status read = path.ok() ? packs::PutFiles(*path, origin, source) : path.status();
  if (read.ok()) return absl::OkStatus();
  return {read.code(), packs::Describe(packs::Unreadable(source.name(), read))};
}

void EnablePack(const std::shared_ptr<const packs::Pack>& pack, PackStack& stack) {
  const auto is_namesake = [&](const auto& other) { return other->id == pack->id; };
  std::erase_if(stack.disabled, is_namesake);
  if (const auto old = std::ranges::find_if(stack.enabled, is_namesake);
      old != stack.enabled.end()) {
    *old = pack;
  } else {
    stack.enabled.insert(pack->is_game() ? stack.enabled.begin() : stack.enabled.end(), pack);
  }
}

template <typename Reply>
void DescribePacks(const World& world, Reply& reply) {
  const PackStack& stack = StackOf(world);
  for (const auto* list : {&stack.enabled, &stack.disabled}) {
    for (const auto& pack : *list) {
      v1::Pack& row = *reply.add_packs();
      row.set_id(pack->id);
      row.set_name(pack->name);
      constexpr size_t kMaxDescriptionBytes = 1000;
      row.set_description(ToValidUtf8(pack->meta.description.substr(0, kMaxDescriptionBytes)));
      row.set_enabled(list == &stack.enabled);
      row.set_files(pack->FilesUnder(world.rules).size());
    }
  }
  if (world.packs) packs::ToWire(world.packs->findings, *reply.mutable_report());
}

}  // namespace

absl::Status ReadPackPaths(const std::filesystem::path& import_root,
                           v1::LoadPacksRequest& request) {
  // Too many are refused later.
  if (request.packs_size() > packs::kMaxPacks) return absl::OkStatus();
  for (v1::PackSource& source : *request.mutable_packs()) {
    if (absl::Status read = ReadOnePath(import_root, packs::Origin::kUser, source); !read.ok())
      return read;
  }
  if (!request.has_game_data()) return absl::OkStatus();
  return ReadOnePath(import_root, packs::Origin::kGame, *request.mutable_game_data());
}

absl::Status Perform(Turn& turn, const v1::LoadPacksRequest& request,
                     v1::LoadPacksResponse& reply) {
  const packs::ReadPacks read =
      packs::ReadSources(request.packs(), request.has_game_data() ? &request.game_data() : nullptr);
  if (!read.refusals.empty())
    return absl::InvalidArgumentError(packs::Describe(read.refusals.front()));
  PackStack stack = StackOf(turn.world());
  constexpr int kHighestPermission = 4;
  if (request.for_tests()) stack.permission = kHighestPermission;
  if (read.game_data) EnablePack(read.game_data, stack);
  for (const auto& pack : read.packs) EnablePack(pack, stack);

  turn.BeginChange("LoadPacks");
  LoadPacks(turn.simulation(), std::move(stack));
  DescribePacks(turn.world(), reply);
  reply.set_rules(std::string(turn.world().rules.name));
  reply.set_rules_source(static_cast<v1::RulesSource>(turn.world().rules_source));
  ToWire(turn.simulation().unmodelled, *reply.mutable_unmodelled());
  return absl::OkStatus();
}

absl::Status ListPacks(const World& world, const v1::ListPacksRequest& /*request*/,
                       v1::ListPacksResponse& reply) {
  DescribePacks(world, reply);
  return absl::OkStatus();
}

}  // namespace tickscope::world
