#include "world_service/state/attributes.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/text/id.h"

namespace tickscope::world {
namespace {

constexpr auto kOperationNames =
    std::to_array<std::string_view>({"add_value", "add_multiplied_base", "add_multiplied_total"});

}  // namespace

std::optional<ModifierOperation> FindModifierOperation(std::string_view name) {
  const auto* found = std::ranges::find(kOperationNames, name);
  if (found == kOperationNames.end()) return std::nullopt;
  return static_cast<ModifierOperation>(found - kOperationNames.begin());
}

std::optional<AttributeModifier> ReadModifier(const nbt::Compound& saved) {
  const auto operation = FindModifierOperation(saved.GetString("operation"));
  const nbt::Tag* amount = saved.Find("amount");
  const std::string_view id = saved.GetString("id");
  if (!operation || amount == nullptr || !amount->IsNumber() || id.empty() || !ParseId(id))
    return std::nullopt;
  return AttributeModifier{WithNamespace(id), *amount->AsDouble(), *operation};
}

const Attributes::Instance* Attributes::Find(Attribute attribute) const {
  const auto found = std::ranges::find(touched_, attribute, &Instance::attribute);
  return found != touched_.end() ? &*found : nullptr;
}

Attributes::Instance* Attributes::Touched(Attribute attribute) {
  const auto place = std::ranges::lower_bound(touched_, attribute, {}, &Instance::attribute);
  if (place != touched_.end() && place->attribute == attribute) return &*place;
  if (!Has(attribute)) return nullptr;
  return &*touched_.insert(place, {attribute, Base(attribute), {}});
}

void Attributes::Reindex() {
  values_ = BaseAttributesOf(type_).values;
  std::ranges::sort(touched_, {}, &Instance::attribute);
  for (const Instance& instance : touched_) Evaluate(instance);
}

void Attributes::Evaluate(const Instance& instance) {
  const auto amounts = [&](ModifierOperation operation, auto use) {
    for (const AttributeModifier& modifier : instance.modifiers) {
      if (modifier.operation == operation) use(modifier.amount);
    }
  };
  double sum = instance.base;
  amounts(ModifierOperation::kAddValue, [&](double amount) { sum += amount; });
  double value = sum;
  amounts(ModifierOperation::kAddMultipliedBase, [&](double amount) { value += sum * amount; });
  amounts(ModifierOperation::kAddMultipliedTotal, [&](double amount) { value *= 1 + amount; });
  const AttributeInfo& info = InfoOf(instance.attribute);
  values_[static_cast<size_t>(instance.attribute)] =
      std::isnan(value) ? info.min : std::clamp(value, info.min, info.max);
}

double Attributes::Base(Attribute attribute) const {
  const Instance* instance = Find(attribute);
  return instance != nullptr ? instance->base
                             : BaseAttributesOf(type_).values[static_cast<size_t>(attribute)];
}

const AttributeModifier* Attributes::FindModifier(Attribute attribute, std::string_view id) const {
  const Instance* instance = Find(attribute);
  if (instance == nullptr) return nullptr;
  const auto found = std::ranges::find(instance->modifiers, id, &AttributeModifier::id);
  return found != instance->modifiers.end() ? &*found : nullptr;
}

void Attributes::SetBase(Attribute attribute, double base) {
  Instance* instance = Touched(attribute);
  if (instance == nullptr) return;
  instance->base = base;
  Evaluate(*instance);
}

void Attributes::ResetBase(Attribute attribute) {
  if (Find(attribute) != nullptr)
    SetBase(attribute, BaseAttributesOf(type_).values[static_cast<size_t>(attribute)]);
}

void Attributes::SetModifier(Attribute attribute, AttributeModifier modifier) {
  Instance* instance = Touched(attribute);
  if (instance == nullptr) return;
  const auto old = std::ranges::find(instance->modifiers, modifier.id, &AttributeModifier::id);
  (old != instance->modifiers.end() ? *old : instance->modifiers.emplace_back()) =
      std::move(modifier);
  Evaluate(*instance);
}

bool Attributes::RemoveModifier(Attribute attribute, std::string_view id) {
  Instance* instance = Touched(attribute);
  if (instance == nullptr) return false;
  const auto has_id = [id](const AttributeModifier& modifier) { return modifier.id == id; };
  if (std::erase_if(instance->modifiers, has_id) == 0) return false;
  Evaluate(*instance);
  return true;
}

nbt::List Attributes::Save() const {
  nbt::List list;
  for (const Instance& instance : touched_) {
    nbt::Compound saved = {{"id", InfoOf(instance.attribute).id}, {"base", instance.base}};
    nbt::List modifiers;
    for (const AttributeModifier& modifier : instance.modifiers) {
      if (!modifier.saved) continue;
      modifiers.emplace_back(
          nbt::Compound{{"id", modifier.id},
                        {"amount", modifier.amount},
                        {"operation", kOperationNames[static_cast<size_t>(modifier.operation)]}});
    }
    if (!modifiers.empty()) saved.Set("modifiers", std::move(modifiers));
    list.emplace_back(std::move(saved));
  }
  return list;
}

void Attributes::Load(const nbt::List& saved) {
  for (const nbt::Tag& tag : saved) {
    const auto* entry = tag.As<nbt::Compound>();
    if (entry == nullptr) continue;
    const std::optional<Attribute> attribute = FindAttribute(entry->GetString("id"));
    if (!attribute) continue;
    // A missing base is 0 in the game too, not the type's default.
    SetBase(*attribute, entry->GetDouble("base"));
    for (const nbt::Tag& element : entry->GetList("modifiers")) {
      const auto* fields = element.As<nbt::Compound>();
      if (fields == nullptr) continue;
      if (std::optional<AttributeModifier> modifier = ReadModifier(*fields))
        SetModifier(*attribute, *std::move(modifier));
    }
  }
}

}  // namespace tickscope::world
