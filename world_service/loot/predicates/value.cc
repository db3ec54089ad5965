#include "world_service/loot/predicates/value.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/java/numbers.h"
#include "common/nbt/snbt.h"
#include "common/packs/json_place.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/string_reader.h"
#include "common/text/unicode.h"

namespace tickscope::world::loot {
namespace {

// Adds the keys and indexes that lead to it. Looking only when there is something to say keeps
// reading cheap.
bool FindPath(const nbt::Tag& from, const nbt::Tag* wanted, std::vector<std::string>& steps) {
  if (&from == wanted) return true;
  if (const auto* fields = from.As<nbt::Compound>()) {
    for (const auto& [key, member] : *fields) {
      if (!FindPath(member, wanted, steps)) continue;
      steps.insert(steps.begin(), key);
      return true;
    }
  } else if (const auto* list = from.As<nbt::List>()) {
    for (size_t index = 0; index < list->size(); ++index) {
      if (!FindPath((*list)[index], wanted, steps)) continue;
      steps.insert(steps.begin(), fmt::format("[{}]", index));
      return true;
    }
  }
  return false;
}

nbt::Tag NarrowedNumber(const nbt::Tag& number) {
  const double real = *number.AsDouble();
  if (number.type() >= nbt::Type::kFloat && (std::floor(real) != real || std::abs(real) >= 0x1p63))
    return static_cast<float>(real) == real ? nbt::Tag(static_cast<float>(real)) : nbt::Tag(real);
  const int64_t whole = *number.AsLong();
  if (std::in_range<int8_t>(whole)) return static_cast<int8_t>(whole);
  if (std::in_range<int16_t>(whole)) return static_cast<int16_t>(whole);
  if (std::in_range<int32_t>(whole)) return static_cast<int32_t>(whole);
  return whole;
}

void Narrow(nbt::Tag& tag) {
  if (tag.IsNumber()) {
    tag = NarrowedNumber(tag);
  } else if (auto* fields = tag.As<nbt::Compound>()) {
    for (nbt::Entry& field : *fields) Narrow(field.value);
  } else if (auto* list = tag.As<nbt::List>()) {
    std::ranges::for_each(*list, Narrow);
  }
}

// For the keys of WarnOfOldKeys. Most went when items gained components.
std::string_view ReleaseThatDropped(std::string_view key) {
  constexpr std::pair<std::string_view, std::string_view> kOthers[] = {
      {"block", "1.17"},        {"enchantment", "1.21"}, {"feature", "1.19"},
      {"fishing_hook", "1.19"}, {"item", "1.17"},        {"lightning_bolt", "1.19"},
      {"modifier", "1.21.11"},  {"player", "1.19"},      {"value", "1.21.4"}};
  for (const auto& [dropped, release] : kOthers) {
    if (dropped == key) return release;
  }
  return "1.20.5";
}

}  // namespace

ShapeError Value::Placed(std::string_view cause) const {
  std::vector<std::string> steps;
  FindPath(reading_->root, tag_, steps);
  std::string path;
  for (const std::string& step : steps)
    path += path.empty() || step.starts_with('[') ? step : "." + step;
  return ShapeError(path.empty() ? std::string(cause) : fmt::format("at {}, {}", path, cause),
                    std::move(steps));
}

void Value::Fail(std::string_view cause) const { throw Placed(cause); }

void Value::FailUnknown(std::string_view what, std::string_view name,
                        std::span<const std::string_view> known) const {
  const std::string nearest = NearestName(name, known);
  Fail(fmt::format("there is no {} {}{}", what, Quoted(WithoutDefaultNamespace(name)),
                   nearest.empty()
                       ? ""
                       : fmt::format(" (the nearest is {})", WithoutDefaultNamespace(nearest))));
}

void Value::FailIfOfOtherRules(std::string_view registry, std::string_view what,
                               std::string_view name) const {
  const std::string note = NoteOnName(registry, name, rules());
  if (!note.empty())
    Fail(fmt::format("there is no {} {}.{}", what, Quoted(WithoutDefaultNamespace(name)), note));
}

std::string Value::NoteOnNewer(bool Rules::* decision) const {
  const Rules* first = &RulesThatChanged(decision);
  return NoteOnOtherRules({&first, 1}, rules());
}

Value Value::WithIdsAsKeys() const {
  Value same = *this;
  same.has_ids_as_keys_ = true;
  return same;
}

void Value::Warn(std::string_view cause) const {
  // Placing one walks the whole file.
  constexpr size_t kMostWarnings = 100;
  if (reading_->warnings.size() < kMostWarnings) reading_->warnings.push_back(Placed(cause));
}

const nbt::Compound& Value::Fields() const {
  if (!IsObject()) Fail("it must be an object");
  return *tag_->As<nbt::Compound>();
}

Value Value::operator[](std::string_view key) const {
  const std::optional<Value> member = Find(key);
  if (!member) Fail(fmt::format("it needs \"{}\"", key));
  return *member;
}

std::optional<Value> Value::Find(std::string_view key) const {
  const nbt::Tag* member = Fields().Find(key);
  if (member == nullptr && has_ids_as_keys_) member = Fields().Find(WithNamespace(key));
  return member != nullptr ? std::optional(Value(*reading_, *member)) : std::nullopt;
}

std::vector<std::pair<std::string_view, Value>> Value::Members() const {
  std::vector<std::pair<std::string_view, Value>> members;
  members.reserve(Fields().size());
  for (const auto& [key, member] : Fields()) members.emplace_back(key, Value(*reading_, member));
  return members;
}

std::vector<Value> Value::Elements() const {
  if (!IsList()) Fail("it must be a list");
  std::vector<Value> elements;
  elements.reserve(tag_->As<nbt::List>()->size());
  for (const nbt::Tag& element : *tag_->As<nbt::List>()) elements.emplace_back(*reading_, element);
  return elements;
}

bool Value::Bool() const {
  if (!IsNumber()) Fail("it must be true or false");
  return *tag_->AsDouble() != 0;
}

int32_t Value::Int(int32_t min, int32_t max) const {
  const auto number = java::Cast<int32_t>(Double());
  if (number < min || number > max) Fail(fmt::format("it must be from {} to {}", min, max));
  return number;
}

double Value::Double() const {
  if (!IsNumber()) Fail("it must be a number");
  return *tag_->AsDouble();
}

const std::string& Value::String() const {
  if (!IsString()) Fail("it must be a string, in quotes");
  return *tag_->As<std::string>();
}

std::string Value::Id() const { return KeyAsId(String()); }

std::string Value::KeyAsId(std::string_view key) const {
  std::optional<std::string> id = ParseId(key);
  if (!id) Fail(fmt::format("{} is not a valid id", Quoted(key)));
  return *std::move(id);
}

size_t Value::OneOf(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, String());
  if (found == names.end()) Fail(fmt::format("it must be one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

nbt::Tag Value::Nbt() const {
  nbt::Tag copy = *tag_;
  if (reading_->is_json) Narrow(copy);
  return copy;
}

nbt::Compound Value::Compound() const {
  if (IsObject()) return std::move(*Nbt().As<nbt::Compound>());
  if (!IsString()) Fail("it must be an object, or SNBT in a string");
  absl::StatusOr<nbt::Compound> parsed = nbt::ParseSnbtCompound(String());
  if (!parsed.ok()) Fail("its SNBT is malformed: " + std::string(parsed.status().message()));
  return *std::move(parsed);
}

nbt::Path Value::Path() const {
  StringReader reader(String());
  try {
    return nbt::ReadPath(reader);
  } catch (const SyntaxError& error) {
    Fail("its NBT path is malformed: " + error.message);
  }
}

nbt::Tag Value::Settled(absl::FunctionRef<std::optional<std::string>(nbt::Tag&)> settle) const {
  nbt::Tag settled = Nbt();
  if (const std::optional<std::string> fault = settle(settled)) Fail(*fault);
  return settled;
}

bool Value::BoolOr(std::string_view key, bool fallback) const {
  return Maybe(key, &Value::Bool).value_or(fallback);
}

int32_t Value::IntOr(std::string_view key, int32_t fallback, int32_t min) const {
  const std::optional<Value> member = Find(key);
  return member ? member->Int(min) : fallback;
}

void WarnOfOldKeys(Value object, std::initializer_list<std::string_view> keys,
                   std::string_view cure) {
  for (const std::string_view key : keys) {
    if (const std::optional<Value> member = object.Find(key))
      member->Warn(
          fmt::format("since {} the game ignores this key: use {}", ReleaseThatDropped(key), cure));
  }
}

void WarnOfNewerKey(Value object, std::string_view key, bool Rules::* decision,
                    std::string_view instead) {
  const std::optional<Value> member = object.rules().*decision ? std::nullopt : object.Find(key);
  if (!member) return;
  member->Warn(fmt::format("the game ignores this key{}{}.{}", instead.empty() ? "" : ": use ",
                           instead, object.NoteOnNewer(decision)));
}

std::string_view KeyOfKind(Value value, std::string_view old_key) {
  if (value.rules().typed_loot) {
    if (!value.Find("type") && value.Find(old_key))
      value.Fail(fmt::format(R"(since {} "{}" is "type")",
                             RulesThatChanged(&Rules::typed_loot).name, old_key));
    return "type";
  }
  if (value.IsString() || (!value.Find(old_key) && value.Find("type")))
    value.Fail(fmt::format(R"(it must be an object with its kind under "{}".{})", old_key,
                           value.NoteOnNewer(&Rules::typed_loot)));
  return old_key;
}

std::optional<Value> FindRenamed(Value object, std::string_view old_key, std::string_view key) {
  WarnOfNewerKey(object, key, &Rules::typed_loot, old_key);
  if (!object.rules().typed_loot) return object.Find(old_key);
  if (const std::optional<Value> old = object.Find(old_key))
    old->Warn(fmt::format("since {} the game ignores this key: use {}",
                          RulesThatChanged(&Rules::typed_loot).name, key));
  return object.Find(key);
}

Bounds Bounds::At(Value object, std::string_view key) {
  return object.Maybe(key, Of).value_or(Bounds{});
}

Bounds Bounds::Of(Value value) {
  if (value.IsNumber()) return {value.Double(), value.Double()};
  if (!value.IsObject()) value.Fail("it must be a number, or have min and max");
  const Bounds any;
  return {value.Maybe("min", &Value::Double).value_or(any.min),
          value.Maybe("max", &Value::Double).value_or(any.max)};
}

bool Bounds::ContainsSquare(double square) const {
  return (std::isinf(min) || square >= min * min) && !(square > max * max);
}

void ReadFiles(World& world, Hooks hooks, const LootData& data, const packs::Resources& resources,
               std::string_view kind, packs::Findings& findings,
               absl::FunctionRef<void(const std::string& id, Value root)> read) {
  std::string what(kind);
  std::ranges::replace(what, '_', ' ');
  for (const auto& [id, resource] : resources.Of(kind)) {
    const std::optional<nbt::Tag> root = packs::ReadJson(resource, findings);
    if (!root) continue;
    Reading reading{world, hooks, data, *root, true};
    const auto report = [&](packs::Finding::Severity severity, std::string_view fate,
                            const ShapeError& fault) {
      const std::string_view cause = fault.what();
      findings.push_back(
          {.severity = severity,
           .key = fmt::format("tickscope.{}.{}", kind, fate.empty() ? "warning" : "invalid"),
           .file = resource.file,
           .message = fmt::format("The {} {}{}: {}{}", what, id, fate, cause,
                                  cause.ends_with('.') ? "" : ".")});
      packs::PlaceAtValue(resource.bytes, fault.steps, findings.back());
    };
    try {
      read(id, Value(reading, *root));
    } catch (const ShapeError& error) {
      report(packs::Finding::Severity::kError, " is dropped", error);
      continue;
    }
    if (resource.from_game) continue;
    for (const ShapeError& warning : reading.warnings)
      report(packs::Finding::Severity::kWarning, "", warning);
  }
}

}  // namespace tickscope::world::loot
