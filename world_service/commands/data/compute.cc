#include "world_service/commands/data/compute.h"

#include <cmath>
#include <memory>

#include "world_service/commands/coordinates.h"
#include "world_service/commands/data/handlers.h"
#include "world_service/commands/items/loot_arguments.h"

namespace tickscope::world {
namespace {

template <typename Number>
Computation ComputationOf(const Arguments& arguments,
                          std::shared_ptr<const NamedProvider<Number>> provider) {
  return [provider = std::move(provider), where = arguments.Optional<Coordinates>("computePos"),
          target = arguments.OptionalEntities("computeTarget")](
             Context& context) -> std::optional<nbt::Tag> {
    loot::LootContext subject = LootContextOf(context);
    subject.computes = true;
    subject.entered.push_back(provider.get());
    if (where) {
      const std::optional<BlockPos> pos = where->RequireLoadedBlock(context);
      if (!pos) return std::nullopt;
      subject.block = context.level().GetBlock(*pos);
      subject.block_entity = context.level().GetBlockEntity(*pos);
    }
    if (target) {
      subject.target = {context.simulation(), context.RequireOne(*target)};
      if (!subject.target) return std::nullopt;
    }
    const Number number = provider->run(subject);
    if (!RequireWithinLimit(context, subject)) return std::nullopt;
    if (!std::isfinite(number)) subject.Fault("a number that is not finite");
    if (subject.fault.empty()) return number;
    context.Fail("The computation met {}", subject.fault);
    return std::nullopt;
  };
}

}  // namespace

Computation BindComputation(const Arguments& arguments) {
  return arguments.HasWord("float")
             ? ComputationOf(arguments, BindFloatProvider(arguments, "context_float_provider"))
             : ComputationOf(arguments, BindIntProvider(arguments, "context_int_provider"));
}

Command BindCompute(const Arguments& arguments) {
  return [compute = BindComputation(arguments),
          scale = static_cast<float>(arguments.Has("scale") ? arguments.Real("scale") : 1)](
             Context& context) {
    const std::optional<nbt::Tag> number = compute(context);
    if (!number) return kFailed;
    const auto* real = number->As<float>();
    const double result = real != nullptr ? std::floor(*real * scale) : *number->AsDouble();
    if (!(result >= INT32_MIN && result <= INT32_MAX))
      return context.Fail("The computation met integer overflow");
    return context.Succeed(static_cast<int32_t>(result), "The result is {}",
                           static_cast<int32_t>(result));
  };
}

}  // namespace tickscope::world
