#include "world_service/commands/messages/text_argument.h"

#include <algorithm>
#include <utility>

#include "world_service/commands/messages/nbt_text.h"
#include "world_service/commands/scores/score_holders.h"
#include "world_service/commands/wording.h"

namespace tickscope::world {
namespace {

// The text of a `show_text` hover event. `component` is a Compound, const or not.
auto* HoverTextOf(auto& component) {
  auto* event = component.template Get<nbt::Compound>("hover_event");
  return event != nullptr ? event->Find("value") : nullptr;
}

bool ResolveParts(TextArgument::Resolution& resolution, const std::vector<TextArgument>& parts,
                  std::string_view key, nbt::Compound& component) {
  if (parts.empty()) return true;
  if (component.Get<nbt::List>(key) == nullptr) component.Set(key, nbt::List());
  for (const TextArgument& part : parts) {
    std::optional<nbt::Tag> text = part.Resolve(resolution);
    if (!text) return false;
    component.Get<nbt::List>(key)->push_back(*std::move(text));
  }
  return true;
}

}  // namespace

bool NeedsResolving(const nbt::Tag& component) {
  const auto* compound = component.As<nbt::Compound>();
  if (compound == nullptr) return false;
  const std::string_view content = nbt::ContentKey(*compound);
  const nbt::Tag* hover = HoverTextOf(*compound);
  return content == "selector" || content == "score" || content == "nbt" ||
         (hover != nullptr && NeedsResolving(*hover)) ||
         std::ranges::any_of(compound->GetList("with"), NeedsResolving) ||
         std::ranges::any_of(compound->GetList("extra"), NeedsResolving);
}

nbt::Tag ResolveTextFrom(Simulation& simulation, const CommandSource& source,
                         const nbt::Tag& component) {
  nbt::Tag canonical = nbt::CanonicalComponent(component);
  if (!NeedsResolving(canonical)) return canonical;
  Context context(simulation, nullptr);
  context.StartBranch(source);
  const std::optional<TextArgument> text = BindHeldText(context, canonical);
  return (text ? text->Resolve(context) : std::nullopt).value_or(std::move(canonical));
}

nbt::Tag ResolveTextAs(Actor self, const nbt::Tag& component) {
  const CommandSource source{{self.handle(), self.level().id(), self.position(), self.rotation()}};
  return ResolveTextFrom(self.simulation(), source, component);
}

TextArgument::TextArgument(const Arguments& arguments, std::string_view name)
    : component_(arguments.Nbt(name)) {
  Bind(arguments);
}

TextArgument::TextArgument(const Arguments& arguments, const nbt::Tag* component)
    : component_(*component) {
  Bind(arguments);
}

void TextArgument::Bind(const Arguments& arguments) {
  is_fixed_ = !NeedsResolving(component_);
  if (is_fixed_) return;
  nbt::Compound& compound = *component_.As<nbt::Compound>();
  content_key_ = nbt::ContentKey(compound);
  if (content_key_ == "nbt") {
    nbt_ = std::make_shared<const NbtText>(arguments, compound);
  } else if (content_key_ == "selector") {
    plan_ = CompileInText(arguments, compound.GetString("selector"));
    if (!plan_) throw Refusal("A selector in this text is wrong");
  } else if (content_key_ == "score") {
    const nbt::Compound& score = compound.GetCompound("score");
    holder_ = score.GetString("name");
    objective_ =
        arguments.world().symbols.Intern(SymbolKind::kObjective, score.GetString("objective"));
    // What is no selector is a plain name.
    if (!holder_.starts_with('#') && !holder_.starts_with('$'))
      plan_ = CompileInText(arguments, holder_);
  }
  for (const nbt::Tag& part : compound.GetList("with")) with_.emplace_back(arguments, &part);
  for (const nbt::Tag& part : compound.GetList("extra")) extra_.emplace_back(arguments, &part);
  if (const nbt::Tag* separator = compound.Find("separator"))
    separator_.emplace_back(arguments, separator);
  if (const nbt::Tag* hover = HoverTextOf(compound)) hover_.emplace_back(arguments, hover);
  for (const char* key : {"with", "extra", "separator", "selector", "score", "nbt", "interpret",
                          "block", "entity", "storage"}) {
    compound.Erase(key);
  }
}

std::optional<std::string> TextArgument::ResolveScore(Resolution& resolution) const {
  Context& context = resolution.context;
  const auto matches = plan_ ? context.Select(*plan_) : std::span<const EntityHandle>();
  if (matches.size() > 1) {
    context.Fail("Only one entity is allowed, but the provided selector allows more than one");
    return std::nullopt;
  }
  ScoreHolder holder{.name = context.scoreboard().FindHolder(context.entities(), holder_)};
  if (!matches.empty()) holder.entity = matches.front();
  if (holder_ == "*") holder.entity = resolution.reader;
  const Score* score = holder.FindScore(context, objective_);
  if (score == nullptr) return "";

  const nbt::Tag* format = score->appearance.Find("format");
  const auto& usual = context.scoreboard().FindObjective(objective_)->number_format;
  if (format == nullptr && usual) format = &*usual;
  if (const auto* shown = format != nullptr ? format->As<nbt::Compound>() : nullptr) {
    if (shown->GetString("type").ends_with("blank")) return "";
    if (const nbt::Tag* fixed = shown->Find("value")) return EnglishText(*fixed);
  }
  return std::to_string(score->value);
}

std::optional<nbt::Tag> TextArgument::ResolveContent(Resolution& resolution) const {
  if (content_key_ == "score") return ResolveScore(resolution);
  std::optional<nbt::Tag> separator;
  if (!separator_.empty()) {
    separator = separator_.front().Resolve(resolution);
    if (!separator) return std::nullopt;
  }
  if (nbt_) return nbt_->Resolve(resolution, separator);
  nbt::List parts;
  for (const EntityHandle entity : resolution.context.Select(*plan_)) {
    if (!parts.empty())
      parts.push_back(separator.value_or(nbt::Compound{{"text", ", "}, {"color", "gray"}}));
    parts.emplace_back(DisplayComponent(resolution.context.world(), entity));
  }
  if (parts.size() <= 1) return parts.empty() ? nbt::Tag("") : std::move(parts.front());
  return nbt::Compound{{"text", ""}, {"extra", std::move(parts)}};
}

std::optional<nbt::Tag> TextArgument::Resolve(Resolution& resolution) const {
  if (is_fixed_) return component_;
  nbt::Compound resolved;
  if (content_key_ == "selector" || content_key_ == "score" || nbt_) {
    std::optional<nbt::Tag> content = ResolveContent(resolution);
    if (!content) return std::nullopt;
    resolved = nbt::AsParent(*std::move(content));
  }
  // Its own style beats that of what it shows.
  for (const auto& [key, value] : *component_.As<nbt::Compound>()) resolved.Set(key, value);
  if (!ResolveParts(resolution, with_, "with", resolved) ||
      !ResolveParts(resolution, extra_, "extra", resolved)) {
    return std::nullopt;
  }
  if (!hover_.empty()) {
    std::optional<nbt::Tag> text = hover_.front().Resolve(resolution);
    if (!text) return std::nullopt;
    *HoverTextOf(resolved) = *std::move(text);
  }
  if (resolved.size() == 1 && resolved.Contains("text")) return resolved.Take("text");
  return resolved;
}

NumberFormatArgument::NumberFormatArgument(const Arguments& arguments)
    : contents_(arguments.Optional<TextArgument>("contents")) {
  for (const std::string type : {"blank", "fixed", "styled"}) {
    if (!arguments.HasWord(type)) continue;
    format_ = type == "styled"
                  ? UnpackCompound(arguments.Get("style", Arguments::Argument::kNbt).nbt())
                  : nbt::Compound();
    format_->Set("type", "minecraft:" + type);
  }
}

std::optional<nbt::Tag> NumberFormatArgument::Resolve(Context& context) const {
  nbt::Compound format = *format_;
  if (contents_) {
    std::optional<nbt::Tag> text = contents_->Resolve(context);
    if (!text) return std::nullopt;
    format.Set("value", *std::move(text));
  }
  return format;
}

}  // namespace tickscope::world
