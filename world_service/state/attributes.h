#pragma once

// A living entity's attributes. Reading a value costs one lookup.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/geometry/fields.h"
#include "common/nbt/tag.h"
#include "common/registry/attributes.h"

namespace tickscope::world {

// In the order in which they apply.
enum class ModifierOperation : uint8_t { kAddValue, kAddMultipliedBase, kAddMultipliedTotal };

// By its saved name, such as "add_value".
std::optional<ModifierOperation> FindModifierOperation(std::string_view name);

struct AttributeModifier {
  // With its namespace.
  std::string id;
  double amount = 0;
  ModifierOperation operation = ModifierOperation::kAddValue;
  // Those of equipment, sprinting and the like are not saved.
  bool saved = true;
  TICKSCOPE_FIELDS(id, amount, operation, saved)
};

// Nothing unless it has a valid `id`, `amount` and `operation`.
std::optional<AttributeModifier> ReadModifier(const nbt::Compound& saved);

class Attributes {
 public:
  Attributes() = default;
  explicit Attributes(EntityType type) : type_(type), values_(BaseAttributesOf(type).values) {}

  bool Has(Attribute attribute) const {
    return BaseAttributesOf(type_).present[static_cast<size_t>(attribute)];
  }
  // With its modifiers, and within its range.
  double Value(Attribute attribute) const { return values_[static_cast<size_t>(attribute)]; }
  double Base(Attribute attribute) const;
  // Null if there is none.
  const AttributeModifier* FindModifier(Attribute attribute, std::string_view id) const;

  // These do nothing to an attribute that the type lacks. The game saves only those that something
  // has touched, even without changing them, and each of these touches it.
  void Touch(Attribute attribute) { Touched(attribute); }
  void SetBase(Attribute attribute, double base);
  void ResetBase(Attribute attribute);
  // Replaces one of the same id.
  void SetModifier(Attribute attribute, AttributeModifier modifier);
  // Whether it was there.
  bool RemoveModifier(Attribute attribute, std::string_view id);

  // The list under `attributes`. Loading passes over what the type lacks.
  nbt::List Save() const;
  void Load(const nbt::List& saved);

 private:
  struct Instance {
    Attribute attribute{};
    double base = 0;
    std::vector<AttributeModifier> modifiers;
    TICKSCOPE_FIELDS(attribute, base, modifiers)
  };

  const Instance* Find(Attribute attribute) const;
  Instance* Touched(Attribute attribute);
  void Evaluate(const Instance& instance);

  EntityType type_{};
  // Sorted by attribute.
  std::vector<Instance> touched_;
  std::array<double, kAttributeCount> values_{};

 public:
  TICKSCOPE_FIELDS(type_, touched_)
  void Reindex();
};

}  // namespace tickscope::world
