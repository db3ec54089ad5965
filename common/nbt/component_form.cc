#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/text/id.h"
#include "common/text/unicode.h"

namespace tickscope::nbt {
namespace {

using Fault = std::optional<std::string>;

struct ContentKind {
  std::string_view key;
  std::string_view type;
  // Optional keys that belong to it.
  std::array<std::string_view, 6> companions;
};

// With no `type`, the first that is present wins.
constexpr std::array<ContentKind, 8> kContentKinds = {{
    {"text", "text"},
    {"translate", "translatable", {"fallback", "with"}},
    {"keybind", "keybind"},
    {"score", "score"},
    {"selector", "selector", {"separator"}},
    {"nbt", "nbt", {"interpret", "plain", "separator", "block", "entity", "storage"}},
    {"sprite", "object", {"atlas"}},
    {"player", "object", {"hat"}},
}};

constexpr std::array<std::string_view, 5> kStyleFlags = {"bold", "italic", "underlined",
                                                         "strikethrough", "obfuscated"};
constexpr std::array<std::string_view, 6> kStyleValues = {
    "color", "shadow_color", "font", "insertion", "click_event", "hover_event"};

// Each action with the key that it needs.
using EventAction = std::pair<std::string_view, std::string_view>;
constexpr std::array<EventAction, 7> kClickActions = {{{"open_url", "url"},
                                                       {"run_command", "command"},
                                                       {"suggest_command", "command"},
                                                       {"change_page", "page"},
                                                       {"copy_to_clipboard", "value"},
                                                       {"show_dialog", "dialog"},
                                                       {"custom", "id"}}};
constexpr std::array<EventAction, 3> kHoverActions = {
    {{"show_text", "value"}, {"show_item", "id"}, {"show_entity", "uuid"}}};

const ContentKind* KindOfContent(const Compound& component) {
  for (const ContentKind& kind : kContentKinds) {
    const Tag* value = component.Find(kind.key);
    if (value == nullptr || component.GetString("type", kind.type) != kind.type) continue;
    const Type wanted = kind.key == "score" ? Type::kCompound : Type::kString;
    if (value->type() == wanted || kind.key == "player") return &kind;
  }
  return nullptr;
}

bool IsColour(std::string_view name) {
  if (!name.starts_with('#')) return std::ranges::count(kColourNames, name) != 0;
  uint32_t rgb = 0;
  const auto [end, error] = std::from_chars(name.begin() + 1, name.end(), rgb, 16);
  return error == std::errc() && end == name.end() && rgb <= 0xFFFFFF;
}

Fault EventFault(const Compound& style, std::string_view key,
                 std::span<const EventAction> actions) {
  if (!style.Contains(key)) return std::nullopt;
  const Compound& event = style.GetCompound(key);
  const auto action = std::ranges::find(actions, event.GetString("action"), &EventAction::first);
  if (action == actions.end()) return fmt::format("'{}' has no known 'action'", key);
  const Tag* value = event.Find(action->second);
  if (value == nullptr) return fmt::format("'{}' needs '{}'", action->first, action->second);
  return action->first == "show_text" ? ComponentFault(*value) : std::nullopt;
}

Fault ContentFault(const Compound& component) {
  const std::string_view content = ContentKey(component);
  if (content.empty())
    return "a compound needs 'text', 'translate', 'score', 'selector' or the like";
  const Compound& score = component.GetCompound("score");
  if (content == "score" && (score.Get<std::string>("name") == nullptr ||
                             score.Get<std::string>("objective") == nullptr)) {
    return "'score' needs the strings 'name' and 'objective'";
  }
  if (content == "nbt" && !component.Contains("block") && !component.Contains("entity") &&
      !component.Contains("storage")) {
    return "'nbt' needs 'block', 'entity' or 'storage'";
  }
  if (content == "translate") {
    for (const Tag& argument : component.GetList("with")) {
      if (Fault fault = argument.IsNumber() ? std::nullopt : ComponentFault(argument)) return fault;
    }
  }
  const Tag* separator = component.Find("separator");
  return content == "selector" && separator != nullptr ? ComponentFault(*separator) : std::nullopt;
}

Compound CanonicalStyle(const Compound& component) {
  Compound style;
  for (const std::string_view flag : kStyleFlags) {
    if (component.Contains(flag)) style.Set(flag, component.GetBool(flag));
  }
  for (const std::string_view key : kStyleValues) {
    if (const Tag* value = component.Find(key)) style.Set(key, *value);
  }
  if (auto* font = style.Get<std::string>("font")) *font = WithNamespace(*font);
  if (auto* colour = style.Get<std::string>("color");
      colour != nullptr && colour->starts_with('#')) {
    *colour = fmt::format("#{:06X}", std::strtoul(colour->c_str() + 1, nullptr, 16));
  }
  auto* hover = style.Get<Compound>("hover_event");
  if (Tag* text = hover != nullptr ? hover->Find("value") : nullptr)
    *text = CanonicalComponent(*text);
  return style;
}

Tag CanonicalCompound(const Compound& component) {
  const ContentKind* kind = KindOfContent(component);
  if (kind == nullptr) return component;
  Compound result = CanonicalStyle(component);
  result.Set(kind->key, *component.Find(kind->key));
  for (const std::string_view key : kind->companions) {
    const Tag* value = component.Find(key);
    if (value != nullptr && !key.empty()) result.Set(key, *value);
  }
  if (Tag* separator = result.Find("separator")) *separator = CanonicalComponent(*separator);
  if (auto* arguments = result.Get<List>("with")) {
    for (Tag& argument : *arguments) argument = CanonicalComponent(argument);
    if (arguments->empty()) result.Erase("with");
  }
  List extra;
  for (const Tag& part : component.GetList("extra")) extra.push_back(CanonicalComponent(part));
  if (!extra.empty()) result.Set("extra", std::move(extra));
  if (result.size() == 1 && kind->key == "text") return *result.Take("text");
  return result;
}

}  // namespace

std::string_view ContentKey(const Compound& component) {
  const ContentKind* kind = KindOfContent(component);
  return kind != nullptr ? kind->key : "";
}

Fault StyleFault(const Compound& style) {
  for (const std::string_view flag : kStyleFlags) {
    const Tag* value = style.Find(flag);
    if (value != nullptr && !value->IsNumber())
      return fmt::format("'{}' must be true or false", flag);
  }
  if (style.Contains("color") && !IsColour(style.GetString("color"))) {
    return fmt::format("{} is not a colour", Quoted(style.GetString("color")));
  }
  if (style.Contains("font") && !ParseId(style.GetString("font", " ")))
    return "'font' must be an id";
  if (style.Contains("insertion") && style.Get<std::string>("insertion") == nullptr) {
    return "'insertion' must be a string";
  }
  if (Fault fault = EventFault(style, "click_event", kClickActions)) return fault;
  return EventFault(style, "hover_event", kHoverActions);
}

Fault ComponentFault(const Tag& component) {
  if (component.type() == Type::kString) return std::nullopt;
  if (const auto* parts = component.As<List>()) {
    if (parts->empty()) return "a list of parts may not be empty";
    for (const Tag& part : *parts) {
      if (Fault fault = ComponentFault(part)) return fault;
    }
    return std::nullopt;
  }
  const auto* compound = component.As<Compound>();
  if (compound == nullptr) return "text must be a string, a list or a compound";
  if (Fault fault = ContentFault(*compound)) return fault;
  if (Fault fault = StyleFault(*compound)) return fault;
  const Tag* extra = compound->Find("extra");
  if (extra == nullptr) return std::nullopt;
  return extra->type() == Type::kList ? ComponentFault(*extra) : "'extra' must be a list";
}

Tag CanonicalComponent(const Tag& component) {
  if (const auto* compound = component.As<Compound>()) return CanonicalCompound(*compound);
  const auto* parts = component.As<List>();
  if (parts == nullptr || parts->empty()) return component;
  Tag first = CanonicalComponent(parts->front());
  if (first.type() != Type::kCompound) first = Compound{{"text", first}};
  Compound& parent = *first.As<Compound>();
  if (parts->size() > 1 && parent.Get<List>("extra") == nullptr) parent.Set("extra", List());
  for (const Tag& part : std::span(*parts).subspan(1)) {
    parent.Get<List>("extra")->push_back(CanonicalComponent(part));
  }
  return parent.size() == 1 && parent.Contains("text") ? *parent.Take("text") : first;
}

}  // namespace tickscope::nbt
