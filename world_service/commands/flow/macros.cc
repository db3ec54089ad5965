#include "world_service/commands/flow/macros.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <absl/container/flat_hash_map.h>

#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {

struct BoundTexts {
  struct Entry {
    SharedProgram program;
    int permission = 0;
  };

  std::shared_ptr<const PackData> packs;
  absl::flat_hash_map<std::string, Entry> by_text;
  size_t text_bytes = 0;
};

namespace macros {
namespace {

// Past either, all are forgotten.
constexpr size_t kMaxTexts = 1 << 16;
constexpr size_t kMaxTextBytes = 8 << 20;

// The shortest digits that identify it, padded with zeros in place of an exponent.
std::string PlainDigits(double size) {
  std::string shortest = fmt::format("{}", size);
  const size_t mark = shortest.find("e+");
  if (mark == std::string::npos) return shortest;
  std::string digits = shortest.substr(0, mark);
  std::erase(digits, '.');
  digits.resize(std::stoul(shortest.substr(mark + 2)) + 1, '0');
  return digits;
}

// Java's DecimalFormat("#") with at most 15 decimals.
std::string DecimalText(double value) {
  constexpr size_t kMaxDecimals = 15;
  if (std::isnan(value)) return "NaN";
  const std::string sign = std::signbit(value) ? "-" : "";
  if (std::isinf(value)) return sign + "∞";
  std::string text = PlainDigits(std::abs(value));
  const size_t point = std::min(text.find('.'), text.size());
  if (text.find('e') != std::string::npos || text.size() > point + 1 + kMaxDecimals) {
    text = fmt::format("{:.{}f}", std::abs(value), kMaxDecimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  return sign + (text.starts_with("0.") ? text.substr(1) : text);
}

void AppendArgument(const nbt::Tag& value, std::string& text) {
  value.Visit([&]<typename T>(const T& held) {
    if constexpr (std::is_integral_v<T>) {
      const fmt::format_int digits(static_cast<int64_t>(held));
      text.append(digits.data(), digits.size());
    } else if constexpr (std::is_floating_point_v<T>) {
      text += DecimalText(held);
    } else if constexpr (std::is_same_v<T, std::string>) {
      text += held;
    } else {
      text += nbt::ToSnbt(value);
    }
  });
}

}  // namespace
}  // namespace macros

std::variant<SharedProgram, SyntaxError> BindRecurringText(
    std::string_view text, Simulation& simulation, const std::shared_ptr<const PackData>& packs,
    int permission) {
  World& world = simulation.world;
  if (const auto& known = world.bound_texts; known && known->packs == packs) {
    const auto found = known->by_text.find(absl::string_view(text.data(), text.size()));
    if (found != known->by_text.end() && found->second.permission == permission)
      return found->second.program;
  }
  auto bound = BindText(text, world, simulation.hooks,
                        packs != nullptr ? packs->functions.get() : nullptr, permission);
  if (auto* error = std::get_if<SyntaxError>(&bound)) return std::move(*error);
  auto program = std::make_shared<const BoundProgram>(std::get<BoundProgram>(std::move(bound)));

  BoundTexts& known = world.bound_texts.Edit();
  if (known.packs != packs || known.by_text.size() >= macros::kMaxTexts ||
      known.text_bytes >= macros::kMaxTextBytes)
    known = {.packs = packs};
  known.by_text[std::string(text)] = {program, permission};
  known.text_bytes += text.size();
  return program;
}

std::optional<std::string> FillMacros(const Function& function, const nbt::Compound* arguments,
                                      Simulation& simulation,
                                      const std::shared_ptr<const PackData>& packs,
                                      MacroLines& programs) {
  constexpr size_t kMaxLineBytes = 8'000'000;
  if (arguments == nullptr) return "Missing arguments to function " + function.id;
  // Its memory serves the next call too.
  thread_local std::string text;
  for (const BoundLine& line : function.lines) {
    if (!line.is_macro()) continue;
    text = line.pieces.front();
    // A line that has grown past any length that parses need not be finished.
    for (size_t index = 0; index < line.variables.size() && text.size() < kMaxLineBytes; ++index) {
      const nbt::Tag* value = arguments->Find(line.variables[index]);
      if (value == nullptr)
        return fmt::format("Missing argument {} to function {}", line.variables[index],
                           function.id);
      macros::AppendArgument(*value, text);
      text += line.pieces[index + 1];
    }
    // The console forgives a slash, or space at the start; a function does not.
    auto bound =
        text.starts_with('/') || text.starts_with(' ')
            ? SyntaxError("command.unknown.command", 0, "It does not start with a command.")
            : BindRecurringText(text, simulation, packs, packs->functions->permission);
    if (const auto* error = std::get_if<SyntaxError>(&bound)) {
      return fmt::format("While instantiating macro {}: Command {} caused error: {}", function.id,
                         Quoted(text), error->message);
    }
    programs.push_back(std::get<SharedProgram>(std::move(bound)));
  }
  return std::nullopt;
}

}  // namespace tickscope::world
