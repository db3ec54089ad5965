#include "world_service/sweep/sweep.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/formats/data_rules.h"
#include "world_service/formats/find_save.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/open_save.h"
#include "world_service/formats/schematics/describe_schematic.h"
#include "world_service/host/world_factory.h"
#include "world_service/sweep/comparison.h"
#include "world_service/sweep/origins.h"
#include "world_service/sweep/turn_program.h"
#include "world_service/sweep/turn_schematic.h"

namespace tickscope::world {
namespace {

constexpr uint32_t kDefaultOrigins = 32;
constexpr uint32_t kMaxOrigins = 1024;
constexpr int kMaxVariants = 8 * kMaxOrigins;
constexpr int kMaxSweptCommands = 10'000;
// Each core holds a world or two of this size.
constexpr size_t kMaxSweptVolume = size_t{1} << 24;
// Placing holds the events of all of them at once.
constexpr uint64_t kMaxSweptPlacedBlocks = 250'000;

absl::Status CheckSweep(const internal::v1::SweepRequest& request) {
  const v1::SweepRequest& given = request.given();
  if (given.path().empty()) return absl::InvalidArgumentError("A sweep needs a schematic's path.");
  if (request.commands_size() > kMaxSweptCommands) {
    return absl::InvalidArgumentError(
        fmt::format("A sweep takes at most {} commands.", kMaxSweptCommands));
  }
  if ((given.has_origins() && given.origins() == 0) || given.origins() > kMaxOrigins)
    return absl::InvalidArgumentError(fmt::format("A sweep takes 1 to {} origins.", kMaxOrigins));
  if (given.variants_size() > kMaxVariants)
    return absl::InvalidArgumentError(
        fmt::format("A sweep takes at most {} variants.", kMaxVariants));
  if (!given.variants().empty() && (given.has_origin() || given.has_origins()))
    return absl::InvalidArgumentError("A sweep takes either variants or origins, not both.");
  return absl::OkStatus();
}

// The error says why the path is no schematic.
absl::StatusOr<Schematic> SchematicToSweep(const std::string& path,
                                           const std::filesystem::path& import_root) {
  TICKSCOPE_TRY(schematic, SchematicAt(path, import_root));
  if (schematic) return *std::move(schematic);
  TICKSCOPE_TRY(root, ImportRoot::At(import_root));
  SaveNotes ignored;
  const absl::Status as_save = FindSaveFolder(root, path, ignored).status();
  return CannotOpen(path, as_save.ok() ? absl::InvalidArgumentError(
                                             "it is a save, and a sweep takes a schematic; "
                                             "export the build first")
                                       : as_save);
}

absl::Status CheckSize(const Schematic& schematic, const v1::Schematic& described,
                       Pasting pasting) {
  size_t volume = 0;
  for (const SchematicRegion& region : schematic.regions) volume += region.cells.size();
  if (volume > kMaxSweptVolume) {
    return absl::InvalidArgumentError(fmt::format(
        "A sweep takes a schematic of at most {} blocks, air included.", kMaxSweptVolume));
  }
  uint64_t blocks = 0;
  for (const v1::Schematic::Region& region : described.regions()) blocks += region.blocks();
  if (pasting != Pasting::kAsItStood && blocks > kMaxSweptPlacedBlocks) {
    return absl::InvalidArgumentError(fmt::format(
        "A sweep can load a schematic of over {} blocks only as it stood.", kMaxSweptPlacedBlocks));
  }
  return absl::OkStatus();
}

absl::Status CheckOrigin(BlockPos origin) {
  constexpr int32_t kEdge = 30'000'000;
  if (BlockBox{{-kEdge, -kEdge, -kEdge}, {kEdge, kEdge, kEdge}}.Contains(origin))
    return absl::OkStatus();
  return absl::InvalidArgumentError(
      fmt::format("The origin {} {} {} is outside the world.", origin.x, origin.y, origin.z));
}

absl::StatusOr<std::vector<Frame>> ChooseVariants(const v1::SweepRequest& request, BlockPos size) {
  std::vector<Frame> variants;
  for (const v1::SweepVariant& variant : request.variants()) {
    const int32_t degrees = variant.rotation();
    if (degrees < 0 || degrees > 270 || degrees % 90 != 0) {
      return absl::InvalidArgumentError(
          fmt::format("A rotation is 0, 90, 180 or 270, which {} is not.", degrees));
    }
    const BlockPos origin = FromWire(variant.origin());
    if (absl::Status inside = CheckOrigin(origin); !inside.ok()) return inside;
    variants.push_back(
        Frame::Placing(size, origin, {.flips_x = variant.mirrored(), .turns = degrees / 90}));
  }
  if (!variants.empty()) return variants;

  const BlockPos first = FromWire(request.origin());
  if (absl::Status inside = CheckOrigin(first); !inside.ok()) return inside;
  const size_t count = request.has_origins() ? request.origins() : kDefaultOrigins;
  for (const BlockPos origin : ChooseOrigins(first, size.y, count, request.seed())) {
    for (int orientation = 0; orientation < 8; ++orientation) {
      variants.push_back(
          Frame::Placing(size, origin, {.flips_x = orientation >= 4, .turns = orientation % 4}));
    }
  }
  return variants;
}

absl::Status CheckCommandsTurn(const internal::v1::SweepRequest& request, const NbtTurner& turner) {
  for (const auto& command : request.commands()) {
    const absl::Status turned = TurnProgram(command.program(), turner).status();
    if (turned.ok()) continue;
    return absl::InvalidArgumentError(fmt::format("The command {} cannot be turned: {}.",
                                                  Quoted(command.text()), ToStd(turned.message())));
  }
  return absl::OkStatus();
}

void WarnOfRandomTicks(Schematic& schematic) {
  for (const SchematicRegion& region : schematic.regions) {
    for (NamedState named : region.palette) {
      const std::optional<BlockState> state = FindKnownState(named, schematic.data_version);
      if (!state || !TicksRandomly(*state)) continue;
      schematic.notes.Warn(fmt::format(
          "Random ticks are off in a sweep, although the build has blocks that take them, such as "
          "{}.",
          BlockName(BlockOf(*state))));
      return;
    }
  }
}

}  // namespace

absl::Status RunSweep(const internal::v1::SweepRequest& request,
                      const std::filesystem::path& import_root, Hooks hooks,
                      const std::function<bool(const internal::v1::SweepResponse&)>& send) {
  if (absl::Status valid = CheckSweep(request); !valid.ok()) return valid;
  const v1::SweepRequest& given = request.given();
  TICKSCOPE_TRY(asked_rules, RulesNamed(given.rules()));
  TICKSCOPE_TRY(pasting, PastingFor(given.placement()));
  TICKSCOPE_TRY(schematic, SchematicToSweep(given.path(), import_root));
  const Rules& rules = asked_rules != nullptr ? *asked_rules : RulesOfData(schematic.data_version);
  if (!request.rules().empty() && request.rules() != rules.name) {
    internal::v1::SweepResponse correction;
    correction.set_other_rules(std::string(rules.name));
    send(correction);
    return absl::OkStatus();
  }

  v1::SweepResponse first;
  v1::Schematic& described = *first.mutable_schematic() = DescribeSchematic(schematic, {});
  if (absl::Status fits = CheckSize(schematic, described, pasting); !fits.ok()) return fits;
  const BlockBox bounds = schematic.Bounds();
  TICKSCOPE_TRY(variants,
                ChooseVariants(given, RelativeTo(bounds.max, bounds.min).Offset(1, 1, 1)));
  UnmodelledLog met_again_in_runs;
  absl::Status turnable = CheckCommandsTurn(request, {variants.front(), rules, met_again_in_runs});
  if (!turnable.ok()) return turnable;

  NoteNewerVersion("schematic", schematic.data_version, rules, schematic.notes);
  PrepareForTurning(schematic, pasting, hooks,
                    {variants.front(), rules, schematic.notes.unmodelled});
  WarnOfRandomTicks(schematic);
  SweepSubject subject{std::move(schematic), pasting, &rules, hooks, &request.commands()};
  TICKSCOPE_TRY(placing_notes, TryPlacing(subject, variants.front()));
  subject.schematic.notes.Append(placing_notes);
  described.clear_warnings();
  for (const std::string& warning : subject.schematic.notes.Warnings())
    described.add_warnings(ToValidUtf8(warning));

  const auto answer = [&](v1::SweepResponse part) {
    internal::v1::SweepResponse message;
    *message.mutable_answer() = std::move(part);
    return send(message);
  };
  answer(std::move(first));
  TICKSCOPE_TRY(report,
                CompareVariants(subject, variants, given.seed(), given.list_changes(), answer));
  v1::SweepResponse last;
  *last.mutable_report() = std::move(report);
  last.set_complete(true);
  answer(std::move(last));
  return absl::OkStatus();
}

}  // namespace tickscope::world
