#include "world_service/commands/messages/nbt_text.h"

#include <utility>

#include "common/nbt/component.h"
#include "common/nbt/snbt.h"
#include "common/text/id.h"
#include "world_service/commands/data/block_nbt.h"
#include "world_service/state/entity_identity.h"

namespace tickscope::world {
namespace {

// The game leaves deeper parts as they are.
constexpr int kDeepestInterpretation = 100;

std::optional<Coordinates> CompilePosition(const Arguments& arguments, std::string_view position) {
  internal::v1::Program program;
  const Compiler* compiler = arguments.hooks().compiler;
  if (compiler == nullptr || compiler->CompileCommand(fmt::format("data get block {}", position),
                                                      arguments.world().rules, program)) {
    return std::nullopt;
  }
  return Coordinates(Arguments(program.clauses(0), arguments.world(), arguments.hooks()),
                     "targetPos");
}

}  // namespace

std::optional<BoundPlan> CompileInText(const Arguments& arguments, std::string_view selector) {
  internal::v1::Plan plan;
  const Compiler* compiler = arguments.hooks().compiler;
  if (compiler == nullptr ||
      !compiler->CompileSelector(selector, arguments.world().rules, plan).ok())
    return std::nullopt;
  return arguments.Bind(plan);
}

std::optional<TextArgument> BindHeldText(const Context& context, const nbt::Tag& component) {
  const Arguments none(internal::v1::Clause::default_instance(), context.world(),
                       context.simulation().hooks);
  try {
    return TextArgument(none, &component);
  } catch (const Refusal&) {
    return std::nullopt;
  } catch (const MalformedProgram&) {
    return std::nullopt;
  }
}

NbtText::NbtText(const Arguments& arguments, const nbt::Compound& component)
    : interprets_(component.GetBool("interpret")) {
  try {
    StringReader reader(component.GetString("nbt"));
    path_ = nbt::ReadPath(reader);
  } catch (const SyntaxError&) {
    return;
  }
  keys_ = KeysReached(path_);
  if (component.Contains("entity")) {
    entities_ = CompileInText(arguments, component.GetString("entity"));
  } else if (component.Contains("block")) {
    block_ = CompilePosition(arguments, component.GetString("block"));
  } else {
    storage_ = ParseId(component.GetString("storage"));
  }
}

std::vector<DataPlace> NbtText::Places(Context& context) const {
  std::vector<DataPlace> places;
  if (storage_) places.push_back({.storage = &*storage_});
  if (entities_) {
    for (const EntityHandle entity : context.Select(*entities_))
      places.push_back({.entity = entity});
  }
  if (block_) {
    const BlockPos pos = BlockAt(block_->Position(context));
    const Level level = context.level();
    if (level.dimension().Contains(pos) && level.dimension().IsLoaded(pos) &&
        HasBlockNbt(level, pos)) {
      places.push_back({.dimension = level.id(), .pos = pos});
    }
  }
  return places;
}

std::optional<nbt::Tag> NbtText::Show(TextArgument::Resolution& resolution,
                                      const nbt::Tag& value) const {
  if (!interprets_ && resolution.context.world().rules.printed_nbt_text)
    return nbt::ToSpacedSnbt(value);
  if (!interprets_) return value.As<std::string>() != nullptr ? value : nbt::ToSnbt(value);
  if (nbt::ComponentFault(value)) return std::nullopt;
  nbt::Tag component = nbt::CanonicalComponent(value);
  if (resolution.depth >= kDeepestInterpretation || !NeedsResolving(component)) return component;
  const std::optional<TextArgument> text = BindHeldText(resolution.context, component);
  if (!text) return std::nullopt;
  ++resolution.depth;
  std::optional<nbt::Tag> resolved = text->Resolve(resolution);
  --resolution.depth;
  return resolved;
}

std::optional<nbt::Tag> NbtText::Resolve(TextArgument::Resolution& resolution,
                                         const std::optional<nbt::Tag>& separator) const {
  Context& context = resolution.context;
  nbt::List parts;
  for (const DataPlace& place : Places(context)) {
    nbt::Tag scratch;
    const nbt::PathMatches matches(path_, ReadData(context, place, keys_, scratch));
    for (const nbt::Tag* value : matches.values()) {
      // A text that shows itself twice would never end.
      if (resolution.bytes_left < 0) return std::nullopt;
      resolution.bytes_left -=
          nbt::Footprint(*value) + (separator ? nbt::Footprint(*separator) : 0);
      if (resolution.bytes_left < 0) {
        const char* message = "A text component may bring in 16 MiB of NBT at most.";
        context.simulation().fault.Update(absl::ResourceExhaustedError(message));
        context.Fail("{}", message);
        return std::nullopt;
      }
      std::optional<nbt::Tag> part = Show(resolution, *value);
      if (!part) continue;
      if (!parts.empty()) parts.push_back(separator.value_or(", "));
      parts.push_back(*std::move(part));
    }
  }
  if (resolution.bytes_left < 0) return std::nullopt;
  if (parts.empty() || (!interprets_ && !separator)) return EnglishText(std::move(parts));
  // The first is the parent of the rest, which take its style.
  nbt::Compound parent = nbt::AsParent(std::move(parts.front()));
  if (parts.size() > 1 && !parent.Contains("extra")) parent.Set("extra", nbt::List());
  for (nbt::Tag& part : std::span(parts).subspan(1))
    parent.Get<nbt::List>("extra")->push_back(std::move(part));
  return parent;
}

}  // namespace tickscope::world
