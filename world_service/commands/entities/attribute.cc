#include <functional>
#include <string>
#include <utility>

#include "world_service/commands/entities/handlers.h"
#include "world_service/commands/pack_ids.h"
#include "world_service/commands/wording.h"
#include "world_service/state/parts/living.h"

namespace tickscope::world {
namespace attribute_command {
namespace {

// An attribute that the target has.
struct Subject {
  Context& context;
  EntityHandle entity;
  Attributes& all;
  Attribute attribute;

  std::string_view name() const { return InfoOf(attribute).english_name; }
  auto owner() const { return Named(context, entity); }
};

using Action = std::function<Outcome(const Subject&)>;

auto Number(double value) {
  return Deferred{[value] { return java::ToString(value); }};
}

Outcome FailForModifier(const Subject& of, const std::string& id) {
  return of.context.Fail("Attribute {} for entity {} has no modifier {}", of.name(), of.owner(),
                         id);
}

Action BindGet(const Arguments& arguments) {
  const double scale = arguments.Has("scale") ? arguments.Real("scale") : 1;
  const auto scaled = [scale](double value) { return java::Cast<int32_t>(value * scale); };
  if (arguments.HasWord("modifier")) {
    return [scaled, id = arguments.Text("id")](const Subject& of) {
      const AttributeModifier* modifier = of.all.FindModifier(of.attribute, id);
      if (modifier == nullptr) return FailForModifier(of, id);
      return of.context.Succeed(scaled(modifier->amount),
                                "The value of modifier {} on attribute {} for entity {} is {}", id,
                                of.name(), of.owner(), Number(modifier->amount));
    };
  }
  return [scaled, base = arguments.HasWord("base")](const Subject& of) {
    const double value = base ? of.all.Base(of.attribute) : of.all.Value(of.attribute);
    return of.context.Succeed(scaled(value), "The {}value of attribute {} for entity {} is {}",
                              base ? "base " : "", of.name(), of.owner(), Number(value));
  };
}

Action BindSetBase(const Arguments& arguments) {
  return [value = arguments.Real("value")](const Subject& of) {
    of.all.SetBase(of.attribute, value);
    return of.context.Succeed(1, "The base value for attribute {} for entity {} set to {}",
                              of.name(), of.owner(), Number(value));
  };
}

Outcome ResetBase(const Subject& of) {
  of.all.ResetBase(of.attribute);
  return of.context.Succeed(1, "The base value for attribute {} for entity {} reset to default {}",
                            of.name(), of.owner(), Number(of.all.Base(of.attribute)));
}

Action BindAdd(const Arguments& arguments) {
  const AttributeModifier modifier{arguments.Text("id"), arguments.Real("value"),
                                   Expected(FindModifierOperation(arguments.Word(3)), "operation")};
  return [modifier](const Subject& of) {
    if (of.all.FindModifier(of.attribute, modifier.id) != nullptr) {
      return of.context.Fail("Modifier {} is already present on attribute {} for entity {}",
                             modifier.id, of.name(), of.owner());
    }
    of.all.SetModifier(of.attribute, modifier);
    return of.context.Succeed(1, "Added modifier {} to attribute {} for entity {}", modifier.id,
                              of.name(), of.owner());
  };
}

Action BindRemove(const Arguments& arguments) {
  return [id = arguments.Text("id")](const Subject& of) {
    if (!of.all.RemoveModifier(of.attribute, id)) return FailForModifier(of, id);
    return of.context.Succeed(1, "Removed modifier {} from attribute {} for entity {}", id,
                              of.name(), of.owner());
  };
}

Action BindAction(const Arguments& arguments) {
  if (arguments.HasWord("get")) return BindGet(arguments);
  if (arguments.HasWord("set")) return BindSetBase(arguments);
  if (arguments.HasWord("reset")) return ResetBase;
  return arguments.HasWord("add") ? BindAdd(arguments) : BindRemove(arguments);
}

}  // namespace
}  // namespace attribute_command

// Health and the hitbox follow a change only at the end of the entity's next tick.
Command BindAttribute(const Arguments& arguments) {
  RefuseIfNewer(arguments.world(), "attribute", arguments.Text("attribute"));
  return [plan = arguments.Entities("target"),
          attribute = Expected(FindAttribute(arguments.Text("attribute")), "attribute"),
          act = attribute_command::BindAction(arguments)](Context& context) {
    const EntityHandle target = context.RequireOne(plan);
    if (!target) return kFailed;
    Living* living = context.entities().living(target);
    if (living == nullptr)
      return context.Fail("{} is not a valid entity for this command", Named(context, target));
    if (!living->attributes.Has(attribute)) {
      return context.Fail("Entity {} has no attribute {}", Named(context, target),
                          InfoOf(attribute).english_name);
    }
    return act({context, target, living->attributes, attribute});
  };
}

}  // namespace tickscope::world
