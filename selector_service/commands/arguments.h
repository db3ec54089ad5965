#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>

#include "common/nbt/tag.h"
#include "common/registry/items.h"
#include "selector_service/commands/grammar.h"

// The game's argument types. Each is an ArgumentReader, or makes one.
namespace tickscope::selector::argument {

// plain_arguments.cc
void Bool(StringReader& reader, Argument& argument);
ArgumentReader Integer(int32_t min = std::numeric_limits<int32_t>::min(),
                       int32_t max = std::numeric_limits<int32_t>::max());
ArgumentReader Float(float min, float max = std::numeric_limits<float>::max());
ArgumentReader Double(double min = std::numeric_limits<double>::lowest(),
                      double max = std::numeric_limits<double>::max());
// In ticks, or with the unit `t`, `s` or `d`.
ArgumentReader Time(int32_t min);
void IntRange(StringReader& reader, Argument& argument);
// As NBT, with `min` and `max` where they are given.
void DoubleRange(StringReader& reader, Argument& argument);
// A word, or text in quotes.
void Phrase(StringReader& reader, Argument& argument);
void RestOfLine(StringReader& reader, Argument& argument);
void UuidText(StringReader& reader, Argument& argument);
// With its `#`, if it has one.
void IdOrTag(StringReader& reader, Argument& argument);
// A word, such as the name of a tag, team or objective.
void Name(StringReader& reader, Argument& argument);
void Id(StringReader& reader, Argument& argument);
void EntityTypeId(StringReader& reader, Argument& argument);
void AttributeId(StringReader& reader, Argument& argument);
void EffectId(StringReader& reader, Argument& argument);

// target_arguments.cc
void Entity(StringReader& reader, Argument& argument);
void Entities(StringReader& reader, Argument& argument);
void Player(StringReader& reader, Argument& argument);
void Players(StringReader& reader, Argument& argument);
void ScoreHolder(StringReader& reader, Argument& argument);
void ScoreHolders(StringReader& reader, Argument& argument);
// A selector of players, or a name that need not be online.
void Profiles(StringReader& reader, Argument& argument);
// The rest of the line.
void Message(StringReader& reader, Argument& argument);

// coordinate_arguments.cc
void Position(StringReader& reader, Argument& argument);
// A whole number is the edge of a block, not its middle.
void ExactPosition(StringReader& reader, Argument& argument);
void BlockPosition(StringReader& reader, Argument& argument);
// x and z.
void Column(StringReader& reader, Argument& argument);
// The same, in whole blocks.
void BlockColumn(StringReader& reader, Argument& argument);
void Rotation(StringReader& reader, Argument& argument);
// Some of x, y and z.
void Axes(StringReader& reader, Argument& argument);
// A flag: the eyes, rather than the feet.
void Anchor(StringReader& reader, Argument& argument);

// scoreboard_arguments.cc
void Criterion(StringReader& reader, Argument& argument);
void DisplaySlot(StringReader& reader, Argument& argument);
void Operation(StringReader& reader, Argument& argument);
void Colour(StringReader& reader, Argument& argument);
// What those take, but for the criteria that are statistics.
std::span<const std::string> CriterionNames();
std::span<const std::string> DisplaySlotNames();
std::span<const std::string> OperationNames();
std::span<const std::string> ColourNames();

// data_arguments.cc
void NbtCompound(StringReader& reader, Argument& argument);
void NbtValue(StringReader& reader, Argument& argument);
void NbtPath(StringReader& reader, Argument& argument);
void Component(StringReader& reader, Argument& argument);
void Style(StringReader& reader, Argument& argument);
// Text for the id of a pack's file, or NBT for what such a file would hold. The world checks both.
void IdOrInline(StringReader& reader, Argument& argument);
// A block of a later version than our tables is NBT instead: `id`, `properties` and any `nbt`.
void Block(StringReader& reader, Argument& argument);
void BlockTest(StringReader& reader, Argument& argument);
// The bytes of Argument.nbt, for a value that the reader has just passed.
std::string PackNbt(nbt::Tag value, const StringReader& reader);

// particle_argument.cc
// Its id. The options are only checked.
void Particle(StringReader& reader, Argument& argument);

// slot_argument.cc
// The game's number for it.
void Slot(StringReader& reader, Argument& argument);
// The name of one, or of a range such as `hotbar.*`.
void Slots(StringReader& reader, Argument& argument);
// These two take slot sources where the rules have them, and are else Slot and Slots. A source is
// an id, which alone has a colon, or NBT.
void SlotOrSource(StringReader& reader, Argument& argument);
void SlotsOrSource(StringReader& reader, Argument& argument);

// item_argument.cc
void Item(StringReader& reader, Argument& argument);
// With its namespace. It may be of a later version than our tables.
std::string ReadItemId(StringReader& reader);
// These throw at `start`. `role` is "component" or "predicate".
void RequireComponent(const StringReader& reader, size_t start, std::string_view name,
                      std::string_view role);
void SettleWrittenComponent(const StringReader& reader, size_t start, std::string_view name,
                            nbt::Tag& value);

// item_predicate_argument.cc
// As NBT, in the form that the world's ItemPredicate takes.
void ItemPredicate(StringReader& reader, Argument& argument);

// player_arguments.cc
// The game's number for it.
void GameMode(StringReader& reader, Argument& argument);
// The rest of the line: movement keys, each perhaps with `true` or `false`. As NBT: a flag for each
// key that is named, and `others` if the rest are let go.
void Keys(StringReader& reader, Argument& argument);

}  // namespace tickscope::selector::argument
