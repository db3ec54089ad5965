#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/registry/blocks.h"
#include "common/registry/changed_names.h"
#include "common/registry/items.h"
#include "common/registry/particles.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/commands/arguments.h"
#include "selector_service/commands/older_forms.h"

namespace tickscope::selector::argument {
namespace particle {
namespace {

struct Form {
  // Null where the rules decide.
  bool (*fits)(const nbt::Tag& value);
  std::string_view description;
};

bool IsNumbers(const nbt::Tag& value, size_t count) {
  if (const auto* bytes = value.As<nbt::ByteArray>()) return bytes->size() == count;
  if (const auto* ints = value.As<nbt::IntArray>()) return ints->size() == count;
  if (const auto* longs = value.As<nbt::LongArray>()) return longs->size() == count;
  const auto* list = value.As<nbt::List>();
  return list != nullptr && list->size() == count &&
         std::ranges::all_of(*list, &nbt::Tag::IsNumber);
}

// Given by itself, or under `key` of a compound.
std::string_view IdIn(const nbt::Tag& value, std::string_view key) {
  if (const auto* id = value.As<std::string>()) return *id;
  return value.As<nbt::Compound>() != nullptr ? value.As<nbt::Compound>()->GetString(key) : "";
}

constexpr Form kNumber{[](const nbt::Tag& value) { return value.IsNumber(); }, "a number"};
constexpr Form kPositive{[](const nbt::Tag& value) { return value.AsInt() > 0; },
                         "a positive whole number"};
constexpr Form kScale{[](const nbt::Tag& value) {
                        const auto scale = static_cast<float>(value.AsDouble().value_or(0));
                        return scale >= 0.01F && scale <= 4;
                      },
                      "a number from 0.01 to 4"};
constexpr Form kRgb{[](const nbt::Tag& value) { return value.IsNumber() || IsNumbers(value, 3); },
                    "an int or a list of 3 numbers"};
constexpr Form kArgb{[](const nbt::Tag& value) { return value.IsNumber() || IsNumbers(value, 4); },
                     "an int or a list of 4 numbers"};
constexpr Form kPoint{[](const nbt::Tag& value) { return IsNumbers(value, 3); },
                      "a list of 3 numbers"};
constexpr Form kBlock{nullptr,
                      "a block's id, or a compound with that as its Name (from 26.3, its id)"};
constexpr Form kItem{nullptr, "an item's id, or a compound with that as its id"};
constexpr Form kDestination{
    [](const nbt::Tag& value) {
      const auto* source = value.As<nbt::Compound>();
      return source != nullptr && WithoutDefaultNamespace(source->GetString("type")) == "block" &&
             source->Contains("pos") && IsNumbers(*source->Find("pos"), 3);
    },
    "{type:block,pos:[x,y,z]}"};

struct Option {
  std::string_view particle;
  std::string_view key;
  Form form;
  bool required = true;
};

// Other keys are ignored, as in the game.
constexpr Option kOptions[] = {
    {"block", "block_state", kBlock},
    {"block_crumble", "block_state", kBlock},
    {"block_marker", "block_state", kBlock},
    {"dragon_breath", "power", kNumber, false},
    {"dust", "color", kRgb},
    {"dust", "scale", kScale},
    {"dust_color_transition", "from_color", kRgb},
    {"dust_color_transition", "to_color", kRgb},
    {"dust_color_transition", "scale", kScale},
    {"dust_pillar", "block_state", kBlock},
    {"effect", "color", kRgb, false},
    {"effect", "power", kNumber, false},
    {"entity_effect", "color", kArgb},
    {"falling_dust", "block_state", kBlock},
    {"flash", "color", kArgb},
    {"instant_effect", "color", kRgb, false},
    {"instant_effect", "power", kNumber, false},
    {"item", "item", kItem},
    {"sculk_charge", "roll", kNumber},
    {"shriek", "delay", kNumber},
    {"tinted_leaves", "color", kArgb},
    {"trail", "target", kPoint},
    {"trail", "color", kRgb},
    {"trail", "duration", kPositive},
    {"vibration", "destination", kDestination},
    {"vibration", "arrival_in_ticks", kNumber},
};

bool Fits(const Option& option, const nbt::Tag& value, const Rules& rules) {
  if (option.form.fits != nullptr) return option.form.fits(value);
  if (option.key == "item") {
    const std::string_view id = IdIn(value, "id");
    return FindItem(id).value_or(kAirItem) != kAirItem || IsNewerName("item", id, rules);
  }
  const std::string_view id = IdIn(value, rules.short_block_states ? "id" : "Name");
  return FindBlock(id) || IsNewerName("block", id, rules);
}

std::string NoteOnOption(const Option& option, const nbt::Tag& value, const Rules& rules) {
  if (option.form.fits != nullptr) return "";
  if (option.key == "item") return NoteOnRenaming("item", IdIn(value, "id"), rules);
  return NoteOnRenaming("block", IdIn(value, rules.short_block_states ? "id" : "Name"), rules);
}

}  // namespace
}  // namespace particle

void Particle(StringReader& reader, Argument& argument) {
  Id(reader, argument);
  const std::string_view name = WithoutDefaultNamespace(argument.text());
  if (std::ranges::find(ParticleNames(), argument.text()) == ParticleNames().end() &&
      !IsNewerName("particle_type", name, RulesOf(reader))) {
    reader.FailAt(reader.position(), "particle.notFound",
                  fmt::format("There is no particle {}.{}", Quoted(name),
                              NoteOnRenaming("particle_type", name, RulesOf(reader))),
                  std::string(WithoutDefaultNamespace(NearestName(name, ParticleNames()))));
  }
  const nbt::Compound given =
      reader.Peek() == '{' ? nbt::ReadSnbtCompound(reader) : nbt::Compound();
  for (const particle::Option& option : particle::kOptions) {
    if (option.particle != name) continue;
    const nbt::Tag* value = given.Find(option.key);
    if (value != nullptr ? !particle::Fits(option, *value, RulesOf(reader)) : option.required) {
      reader.Fail(
          "particle.invalidOptions",
          fmt::format("The particle {} needs '{}' in braces after it, as {}.{}", name, option.key,
                      option.form.description,
                      value != nullptr ? particle::NoteOnOption(option, *value, RulesOf(reader))
                      : given.empty()  ? NoteOnOlderParticle(name)
                                       : ""));
    }
  }
}

}  // namespace tickscope::selector::argument
