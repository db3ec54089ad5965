#include "world_service/commands/blocks/block_arguments.h"

#include <algorithm>

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/nbt/match.h"
#include "common/registry/block_property.h"
#include "common/registry/changed_names.h"
#include "common/text/unicode.h"
#include "world_service/commands/data/block_nbt.h"
#include "world_service/commands/parse_refusal.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world {

namespace {

// Its `id`, `properties` and `nbt`, if it is of a later version than our tables.
std::optional<nbt::Compound> NewerBlock(const Arguments& arguments, std::string_view name) {
  if (!arguments.Holds(name, Arguments::Argument::kNbt)) return std::nullopt;
  return UnpackCompound(arguments.Get(name, Arguments::Argument::kNbt).nbt());
}

BlockInput BlockAsWritten(const Arguments& arguments, std::string_view name) {
  const internal::v1::Block& given = arguments.Get(name, Arguments::Argument::kBlock).block();
  if (given.state() >= kBlockStateCount) throw MalformedProgram("it has an invalid block");
  BlockInput input{.block = {static_cast<BlockState>(given.state()), given.written()}};
  if (given.has_nbt()) input.nbt = UnpackCompound(given.nbt());
  return input;
}

}  // namespace

BlockInput BindBlockInput(const Arguments& arguments, std::string_view name) {
  if (const std::optional<nbt::Compound> newer = NewerBlock(arguments, name)) {
    const std::string id(newer->GetString("id"));
    throw Refusal(fmt::format("Tickscope has no data for this state of {}", id),
                  Unmodelled{Unmodelled::Kind::kBlock, id});
  }
  BlockInput input = BlockAsWritten(arguments, name);
  if (input.nbt)
    SettleBlockNbt(arguments.world().rules, BlockEntityType(BlockOf(input.block.state)), *input.nbt,
                   {});
  return input;
}

bool RequireModifiableVolume(Context& context, const BlockBox& box) {
  const int64_t volume = int64_t{box.max.x - box.min.x + 1} * (box.max.y - box.min.y + 1) *
                         (box.max.z - box.min.z + 1);
  const int32_t limit = context.world().rule(GameRuleNamed("max_block_modifications"));
  if (volume <= limit) return true;
  context.Fail("Too many blocks in the specified area (maximum {}, but specified {})", limit,
               volume);
  return false;
}

void NoteIfKeyMayBeMissing(Level level, const nbt::Compound& block_entity, std::string_view key) {
  // What the game saved or we have completed has `components`, and so all of its keys.
  if (block_entity.Contains("components") || block_entity.Contains(key)) return;
  level.unmodelled().NotePresent(Unmodelled::Kind::kData, "default NBT keys of block entities");
}

BlockTest::BlockTest(const Arguments& arguments, std::string_view name) {
  if (const std::optional<nbt::Compound> newer = NewerBlock(arguments, name)) {
    newer_id_ = newer->GetString("id");
    const nbt::Compound& properties = newer->GetCompound("properties");
    for (const nbt::Entry& entry : properties)
      properties_.push_back(fmt::format("{}={}", entry.key, properties.GetString(entry.key)));
    if (newer->Contains("nbt")) nbt_ = newer->GetCompound("nbt");
    return;
  }
  const BlockInput input = BlockAsWritten(arguments, name);
  nbt_ = input.nbt;
  const internal::v1::Block& given = arguments.Get(name, Arguments::Argument::kBlock).block();
  if (given.has_tag()) {
    AcceptTag(arguments, given);
    return;
  }
  const BlockId block = BlockOf(input.block.state);
  first_state_ = static_cast<size_t>(FirstState(block));
  for (size_t i = 0; i < StateCount(block); ++i) {
    accepted_.push_back(input.block.Matches(static_cast<BlockState>(first_state_ + i)));
  }
}

void BlockTest::AcceptTag(const Arguments& arguments, const internal::v1::Block& given) {
  const auto [tag, gap] = FindTag(arguments.world(), "block", given.tag());
  if (!tag) {
    const std::string note = NoteOnName("tags/block", given.tag(), arguments.world().rules);
    const std::string line =
        fmt::format("Unknown block tag {}{}{}", Quoted(given.tag()), note.empty() ? "" : ".", note);
    if (gap) throw Refusal(line, gap);
    throw ParseRefusal("arguments.block.tag.unknown", line, "#" + given.tag());
  }
  tag_ = {tag, gap};
  for (const auto& [name, value] : given.tag_properties())
    properties_.push_back(fmt::format("{}={}", name, value));
  accepted_.resize(kBlockStateCount);
  for (size_t index = 0; index < kBlockCount; ++index) {
    const auto block = static_cast<BlockId>(index);
    if (!tag->Has(block)) continue;
    const auto first = static_cast<size_t>(FirstState(block));
    for (size_t number = first; number < first + StateCount(block); ++number) {
      const auto state = static_cast<BlockState>(number);
      accepted_[number] =
          std::ranges::all_of(given.tag_properties(), [state](const auto& property) {
            return WithProperty(state, property.first, property.second) == state;
          });
    }
  }
}

bool BlockTest::AcceptsForeign(Level level, BlockState state) const {
  const ForeignStates& foreign = *level.world().foreign_states;
  const std::string_view id = foreign.IdOf(state);
  if (tag_.tag ? !HasUnnumbered(level.world().rules, *tag_.tag, "block", id, level.unmodelled())
               : id != newer_id_)
    return false;
  const std::vector<std::string> parts =
      absl::StrSplit(foreign.Format(state), absl::ByAnyChar("[,]"));
  return std::ranges::all_of(properties_, [&](const std::string& wanted) {
    return std::ranges::count(parts, wanted) > 0;
  });
}

bool BlockTest::Matches(Level level, BlockPos pos) const {
  const BlockState state = level.GetBlock(pos);
  const size_t index = static_cast<size_t>(state) - first_state_;
  if (IsKnown(state) ? index >= accepted_.size() || !accepted_[index]
                     : !AcceptsForeign(level, state)) {
    if (tag_.gap) level.unmodelled().NotePresent(tag_.gap->kind, tag_.gap->name);
    return false;
  }
  if (!nbt_) return true;
  const std::optional<nbt::Compound> data = CompleteBlockNbt(level, pos);
  if (!data) return false;
  for (const nbt::Entry& wanted : *nbt_) NoteIfKeyMayBeMissing(level, *data, wanted.key);
  return nbt::Matches(*nbt_, *data);
}

}  // namespace tickscope::world
