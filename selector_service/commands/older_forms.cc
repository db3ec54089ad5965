#include "selector_service/commands/older_forms.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace tickscope::selector {

std::string NoteOnOlderParticle(std::string_view name) {
  if (name == "flash") return " Since 1.21.9, write flash{color:-1}.";
  constexpr std::pair<std::string_view, std::string_view> kExamples[] = {
      {"block", R"(block_state:"stone")"},
      {"block_marker", R"(block_state:"stone")"},
      {"dust", "color:[1,0,0],scale:2"},
      {"dust_color_transition", "from_color:[1,0,0],to_color:[0,0,1],scale:2"},
      {"entity_effect", "color:[1,0,0,1]"},
      {"falling_dust", R"(block_state:"stone")"},
      {"item", R"(item:"stick")"},
      {"sculk_charge", "roll:0"},
      {"shriek", "delay:0"},
      {"vibration", "destination:{type:block,pos:[0,0,0]},arrival_in_ticks:20"}};
  for (const auto& [particle, options] : kExamples) {
    if (particle == name)
      return fmt::format(" Since 1.20.5, write such as {}{{{}}}.", name, options);
  }
  return "";
}

std::string NoteOnOlderModifier(std::string_view command) {
  constexpr std::string_view kWords = " modifier add ";
  const size_t at = command.rfind(kWords);
  if (at == std::string_view::npos || command.rfind("attribute ", at) == std::string_view::npos)
    return "";
  const std::string_view written = command.substr(command.rfind(' ') + 1);
  const std::string_view operation = written == "add"             ? "add_value"
                                     : written == "multiply_base" ? "add_multiplied_base"
                                     : written == "multiply"      ? "add_multiplied_total"
                                                                  : written;
  constexpr size_t kLongest = 20;
  const bool has_name = std::ranges::count(command.substr(at + kWords.size()), ' ') > 2;
  if (!operation.starts_with("add_") || (!has_name && operation == written)) return "";
  return fmt::format(" Since 1.21, write modifier add <id> <value> {}, with no UUID or name{}.",
                     operation.substr(0, kLongest),
                     operation == written ? "" : "; the operations were renamed in 1.20.5");
}

}  // namespace tickscope::selector
