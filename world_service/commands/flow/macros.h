#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include <absl/container/inlined_vector.h>

#include "world_service/commands/flow/functions.h"

namespace tickscope::world {

using SharedProgram = std::shared_ptr<const BoundProgram>;
using MacroLines = absl::InlinedVector<SharedProgram, 1>;

// Binds text that a world may well run again, or finds it bound. It calls the functions of
// `packs`.
std::variant<SharedProgram, SyntaxError> BindRecurringText(
    std::string_view text, Simulation& simulation, const std::shared_ptr<const PackData>& packs,
    int permission);

// Adds the macro lines of a function for one call, or else gives the game's reason why it cannot
// run.
std::optional<std::string> FillMacros(const Function& function, const nbt::Compound* arguments,
                                      Simulation& simulation,
                                      const std::shared_ptr<const PackData>& packs,
                                      MacroLines& programs);

}  // namespace tickscope::world
