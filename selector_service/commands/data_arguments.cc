#include <utility>

#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/nbt/path.h"
#include "common/nbt/snbt.h"
#include "common/registry/block_state_text.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "selector_service/commands/arguments.h"
#include "selector_service/plan/planner.h"

namespace tickscope::selector::argument {
namespace {

// Runs `read` on the whole text.
void CheckField(std::string_view text, const Rules& rules, void (*read)(StringReader&, Argument&)) {
  StringReader reader(text, &rules);
  Argument unused;
  read(reader, unused);
  if (!reader.AtEnd()) reader.Fail("", fmt::format("It ends before {}.", Quoted(reader.Rest())));
}

// Under older rules, a part with such a fault shows nothing.
void CheckNbtPart(const nbt::Compound& part, const Rules& rules) {
  if (part.GetBool("plain") && part.GetBool("interpret"))
    throw SyntaxError("", 0, "It cannot be both 'plain' and 'interpret'.");
  CheckField(part.GetString("nbt"), rules, NbtPath);
  if (part.Contains("entity")) {
    CheckField(part.GetString("entity"), rules, Entities);
  } else if (part.Contains("block")) {
    CheckField(part.GetString("block"), rules, BlockPosition);
  }
}

// Throws at `start` for the first part of a canonical component that does not parse.
void CheckPartsOf(const nbt::Tag& component, const StringReader& reader, size_t start) {
  const auto* compound = component.As<nbt::Compound>();
  if (compound == nullptr) return;
  const Rules& rules = RulesOf(reader);
  const auto* selector = compound->Get<std::string>("selector");
  try {
    if (selector != nullptr) {
      // The game ignores what follows it.
      StringReader inner(*selector, &rules);
      Argument unused;
      Entities(inner, unused);
    }
    if (rules.printed_nbt_text && compound->Contains("nbt")) CheckNbtPart(*compound, rules);
  } catch (const SyntaxError& error) {
    reader.FailAt(start, "argument.component.invalid",
                  fmt::format("{} in this text is wrong. {}",
                              selector != nullptr ? "A selector" : "An 'nbt' part", error.message));
  }
  if (const nbt::Tag* separator = compound->Find("separator"))
    CheckPartsOf(*separator, reader, start);
  for (const char* key : {"with", "extra"}) {
    for (const nbt::Tag& part : compound->GetList(key)) CheckPartsOf(part, reader, start);
  }
}

// Reads a block only if our tables lack it, or its instrument, and the rules have it.
bool TryReadNewerBlock(StringReader& reader, Argument& argument) {
  StringReader ahead = reader;
  const std::string id = ReadId(ahead);
  const bool is_newer = !FindBlock(id) && IsNewerName("block", id, RulesOf(reader));
  const bool may_be_trumpet =
      id == "minecraft:note_block" &&
      ahead.Rest().substr(0, ahead.Rest().find(']')).find("trumpet") != std::string_view::npos;
  if (!is_newer && !may_be_trumpet) return false;
  nbt::Compound properties;
  for (const auto& [name, value] : ReadUncheckedProperties(ahead)) properties.Set(name, value);
  if (!is_newer &&
      !IsNewerName("note_block_instrument", properties.GetString("instrument"), RulesOf(reader)))
    return false;
  nbt::Compound block = {{"id", id}, {"properties", std::move(properties)}};
  reader.set_position(ahead.position());
  if (reader.Peek() == '{') block.Set("nbt", nbt::ReadSnbtCompound(reader));
  argument.set_nbt(PackNbt(std::move(block), reader));
  return true;
}

void ReadBlockNbt(StringReader& reader, internal::v1::Block& block) {
  if (reader.Peek() == '{') block.set_nbt(PackNbt(nbt::ReadSnbtCompound(reader), reader));
}

}  // namespace

std::string PackNbt(nbt::Tag value, const StringReader& reader) {
  nbt::Compound root;
  root.Set("", std::move(value));
  return ToBinaryNbt(root, reader.CursorAt(reader.position()));
}

void NbtCompound(StringReader& reader, Argument& argument) {
  argument.set_nbt(PackNbt(nbt::ReadSnbtCompound(reader), reader));
}

void NbtValue(StringReader& reader, Argument& argument) {
  argument.set_nbt(PackNbt(nbt::ReadSnbt(reader), reader));
}

void NbtPath(StringReader& reader, Argument& argument) {
  argument.set_text(nbt::ReadPath(reader).text);
}

void Component(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  nbt::Tag component = nbt::ReadSnbt(reader);
  if (const auto fault = nbt::ComponentFault(component)) {
    reader.FailAt(start, "argument.component.invalid",
                  fmt::format("This is no text component: {}.", *fault));
  }
  component = nbt::CanonicalComponent(component);
  CheckPartsOf(component, reader, start);
  argument.set_nbt(PackNbt(std::move(component), reader));
}

void Style(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  nbt::Tag style = nbt::ReadSnbt(reader);
  const auto* compound = style.As<nbt::Compound>();
  if (const auto fault =
          compound != nullptr ? nbt::StyleFault(*compound) : "it must be a compound") {
    reader.FailAt(start, "argument.style.invalid", fmt::format("This is no style: {}.", *fault));
  }
  argument.set_nbt(PackNbt(std::move(style), reader));
}

void IdOrInline(StringReader& reader, Argument& argument) {
  if (reader.Peek() != '{' && reader.Peek() != '[') return Id(reader, argument);
  NbtValue(reader, argument);
}

void Block(StringReader& reader, Argument& argument) {
  if (reader.Peek() == '#')
    reader.Fail("argument.block.tag.disallowed", "One block is needed here, not a tag.");
  if (TryReadNewerBlock(reader, argument)) return;
  const ParsedBlockState parsed = ReadBlockState(reader);
  internal::v1::Block& block = *argument.mutable_block();
  block.set_state(static_cast<uint32_t>(parsed.state));
  block.set_written(parsed.written);
  ReadBlockNbt(reader, block);
}

void BlockTest(StringReader& reader, Argument& argument) {
  if (!reader.TryConsume('#')) {
    Block(reader, argument);
    return;
  }
  internal::v1::Block& block = *argument.mutable_block();
  block.set_tag(ReadId(reader));
  for (const auto& [name, value] : ReadUncheckedProperties(reader))
    (*block.mutable_tag_properties())[name] = value;
  ReadBlockNbt(reader, block);
}

}  // namespace tickscope::selector::argument
