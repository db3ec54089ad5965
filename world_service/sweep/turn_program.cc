#include "world_service/sweep/turn_program.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_split.h>

#include "world_service/sweep/turn_arguments.h"

namespace tickscope::world {
namespace {

using internal::v1::Argument;
using internal::v1::Clause;

std::string_view WordOf(const Clause& clause, int index) {
  return index < clause.words_size() ? std::string_view(clause.words(index)) : "";
}

bool IsSubcommand(const Clause& clause, std::string_view word) {
  return WordOf(clause, 0) == "execute" && WordOf(clause, 1) == word;
}

// Null if there is none.
Argument* ArgumentNamed(Clause& clause, std::string_view name) {
  for (Argument& argument : *clause.mutable_arguments()) {
    if (argument.name() == name) return &argument;
  }
  return nullptr;
}

// The rest name a block. Taking a point for one only moves it by the nudge.
bool IsExactPoint(const Clause& clause, std::string_view name) {
  const std::string_view command = WordOf(clause, 0);
  const bool hangs = std::ranges::any_of(clause.arguments(), [](const Argument& argument) {
    return argument.text().ends_with("item_frame") || argument.text() == "minecraft:painting";
  });
  return name == "location" || name == "facingLocation" || name == "center" ||
         (command == "summon" && !hangs) || command == "particle" || command == "playsound" ||
         command == "worldborder" || IsSubcommand(clause, "positioned") ||
         IsSubcommand(clause, "facing") || (command == "dummy" && WordOf(clause, 1) == "move") ||
         (command == "loot" && WordOf(clause, 1) == "spawn" && name == "pos");
}

// The game's table of sines is off by up to a step, and by how much depends on the heading.
double ErrorOfLocal(const internal::v1::Coordinates& local) {
  double error = kBorderNudge;
  for (const auto& axis : local.axes()) error += std::abs(axis.value()) * 0x1p-13;
  return error;
}

class ProgramTurner {
 public:
  explicit ProgramTurner(const NbtTurner& turner)
      : turner_(turner), turning_(turner.frame.turning) {}

  absl::StatusOr<TurnedProgram> Turn(const internal::v1::Program& own) && {
    turned_.program = own;
    turned_.program.clear_clauses();
    int left = own.clauses_size();
    for (Clause clause : own.clauses()) {
      --left;
      if (WordOf(clause, 0) == "place")
        return absl::InvalidArgumentError("what it places is not part of the build");
      if (absl::Status moved = MoveDestination(clause); !moved.ok()) return moved;
      if (IsSubcommand(clause, "align")) {
        AddAlign(std::move(clause));
      } else {
        AddClause(std::move(clause), left == 0);
      }
    }
    return std::move(turned_);
  }

 private:
  bool IsReversed(Axis own) const { return SignOf(turning_.Of(Along(own, true))) < 0; }

  // `clone` and `if blocks` name the low corner of a box, which another corner becomes.
  absl::Status MoveDestination(Clause& clause) const {
    Argument* destination = ArgumentNamed(clause, "destination");
    const Argument* end = ArgumentNamed(clause, "end");
    const Argument* begin = ArgumentNamed(clause, WordOf(clause, 0) == "clone" ? "begin" : "start");
    if (destination == nullptr || begin == nullptr || end == nullptr) return absl::OkStatus();
    for (const Argument* corner : {begin, end, static_cast<const Argument*>(destination)}) {
      if (corner->coordinates().local() || corner->coordinates().axes_size() != 3)
        return absl::InvalidArgumentError("its boxes have '^' coordinates");
    }
    for (const Axis axis : {Axis::kX, Axis::kZ}) {
      const auto index = static_cast<int>(axis);
      const auto& one = begin->coordinates().axes(index);
      const auto& other = end->coordinates().axes(index);
      const double extent = std::abs(one.value() - other.value());
      if (one.relative() != other.relative() || extent != std::floor(extent))
        return absl::InvalidArgumentError("the size of its box depends on where it runs");
      auto& corner = *destination->mutable_coordinates()->mutable_axes(index);
      if (IsReversed(axis)) corner.set_value(corner.value() + extent);
    }
    return absl::OkStatus();
  }

  // Moves the source by an offset in the build's coordinates.
  void AddShift(const Vec3& own) {
    if (own == Vec3()) return;
    const Vec3 offset = turning_.OfOffset(own);
    Clause& clause = *turned_.program.add_clauses();
    clause.add_words("execute");
    clause.add_words("positioned");
    Argument& pos = *clause.add_arguments();
    pos.set_name("pos");
    for (const Axis axis : kAxes) {
      auto& value = *pos.mutable_coordinates()->add_axes();
      value.set_value(offset[axis]);
      value.set_relative(true);
    }
    // `positioned` forgets the anchor.
    if (anchor_) *turned_.program.add_clauses() = *anchor_;
  }

  // On a reversed axis, to round down is to round up.
  void AddAlign(Clause clause) {
    Argument* axes = ArgumentNamed(clause, "axes");
    const std::string own_axes = axes != nullptr ? axes->text() : "";
    if (axes != nullptr && turning_.turns % 2 == 1) {
      for (char& axis : *axes->mutable_text()) {
        if (axis != 'y') axis = axis == 'x' ? 'z' : 'x';
      }
    }
    const auto is_reversed = [&](char name, Axis axis) {
      return own_axes.find(name) != std::string::npos && IsReversed(axis) ? 1.0 : 0.0;
    };
    const Vec3 reversed{is_reversed('x', Axis::kX), 0, is_reversed('z', Axis::kZ)};
    AddShift(reversed * kBorderNudge);
    *turned_.program.add_clauses() = std::move(clause);
    AddShift(-reversed);
  }

  void AddClause(Clause clause, bool is_last) {
    const std::string_view command = WordOf(clause, 0);
    const bool spawns_dummy = command == "dummy" && WordOf(clause, 1) == "spawn";
    const bool is_over = IsSubcommand(clause, "positioned") && WordOf(clause, 2) == "over";
    // If it works on the block of a point that no argument can nudge, the source is nudged.
    double nudge = spawns_dummy || is_over ? kBorderNudge : 0;
    for (Argument& argument : *clause.mutable_arguments()) {
      if (argument.coordinates().local() && !IsExactPoint(clause, argument.name()))
        nudge = std::max(nudge, ErrorOfLocal(argument.coordinates()));
      TurnArgument(clause, argument);
    }
    AddShift(Vec3{nudge, nudge, nudge});
    if (command == "dummy") TurnDummy(clause);
    if (command == "data" || command == "execute") TurnData(clause);

    // Such an entity is turned only once the command is over.
    const bool uses_rotation = IsSubcommand(clause, "at") || IsSubcommand(clause, "rotated") ||
                               ArgumentNamed(clause, "rotation") != nullptr;
    if (turned_.spawns_unturned && uses_rotation)
      turner_.NoteGap("an entity within the command that summons it");
    const bool summons = command == "summon" || IsSubcommand(clause, "summon");
    turned_.spawns_unturned |= spawns_dummy || (summons && !TurnSummoned(clause));

    if (IsSubcommand(clause, "anchored")) anchor_ = clause;
    if (IsSubcommand(clause, "positioned") && ArgumentNamed(clause, "pos") != nullptr)
      anchor_.reset();
    *turned_.program.add_clauses() = std::move(clause);
    if (!is_last) AddShift(-Vec3{nudge, is_over ? 0 : nudge, nudge});
  }

  void TurnArgument(const Clause& clause, Argument& argument) const {
    const std::string& name = argument.name();
    if (argument.has_coordinates()) {
      if (name == "rotation" || name == "rot") {
        TurnRotation(turning_, *argument.mutable_coordinates());
      } else if (name != "delta") {
        TurnCoordinates(turner_.frame, !IsExactPoint(clause, name),
                        *argument.mutable_coordinates());
      }
    } else if (argument.has_block()) {
      TurnBlock(turner_, name == "filter" || WordOf(clause, 0) == "execute",
                *argument.mutable_block());
    } else if (argument.has_entities()) {
      TurnPlan(turner_, *argument.mutable_entities());
    } else if (argument.holders().has_entities()) {
      TurnPlan(turner_, *argument.mutable_holders()->mutable_entities());
    } else if (argument.has_message()) {
      for (auto& part : *argument.mutable_message()->mutable_parts()) {
        if (part.has_entities()) TurnPlan(turner_, *part.mutable_entities());
      }
    } else if (argument.has_item()) {
      EditPackedCompound(*argument.mutable_item()->mutable_components(),
                         [&](nbt::Compound& components) { turner_.NoteHidden(components); });
    } else if (argument.has_nbt() &&
               (name == "predicate" || name == "modifier" || name == "loot_table")) {
      turner_.NoteGap("predicates, modifiers and loot tables that a command spells out");
    }
  }

  // False if it has no NBT. Giving it some would keep a mob from varying as it spawns.
  bool TurnSummoned(Clause& clause) const {
    Argument* data = ArgumentNamed(clause, "nbt");
    const Argument* type = ArgumentNamed(clause, "entity");
    if (data == nullptr || type == nullptr) return false;
    EditPackedCompound(*data->mutable_nbt(), [&](nbt::Compound& entity) {
      entity.Set("id", type->text());
      turner_.TurnEntity(entity, NbtTurner::Form::kWhole);
      turner_.NoteHidden(entity);
    });
    return true;
  }

  void TurnDummy(Clause& clause) const {
    if (const std::optional<Direction> face = ParseDirection(WordOf(clause, 3)))
      clause.set_words(3, std::string(DirectionName(turning_.Of(*face))));
    Argument* keys = ArgumentNamed(clause, "keys");
    if (keys == nullptr || !turning_.mirrors()) return;
    EditPackedCompound(*keys->mutable_nbt(), [](nbt::Compound& held) {
      const std::optional<nbt::Tag> left = held.Take("left");
      if (const std::optional<nbt::Tag> right = held.Take("right")) held.Set("left", *right);
      if (left) held.Set("right", *left);
    });
  }

  void TurnData(Clause& clause) const {
    const bool of_block = ArgumentNamed(clause, "targetPos") != nullptr;
    const bool of_entity = ArgumentNamed(clause, "target") != nullptr;
    const auto turn = [&](nbt::Compound& data) {
      of_block ? turner_.TurnBlockEntity(data, NbtTurner::Form::kPart)
               : turner_.TurnEntity(data, NbtTurner::Form::kPart);
      turner_.NoteHidden(data);
    };
    const bool is_data = WordOf(clause, 0) == "data";
    Argument* merged = ArgumentNamed(clause, "nbt");
    if (is_data && merged != nullptr && (of_block || of_entity))
      EditPackedCompound(*merged->mutable_nbt(), turn);

    const Argument* path = ArgumentNamed(clause, "path");
    if (path == nullptr) return;
    // A number that is only shown changes nothing.
    if (is_data && WordOf(clause, 1) == "get" && turned_.program.clauses().empty()) return;
    const bool from_storage = ArgumentNamed(clause, "sourceStorage") != nullptr;
    if (const Argument* source = ArgumentNamed(clause, "sourcePath"); source && !from_storage)
      NoteSpatialPath(source->text());
    const bool has_target = of_block || of_entity;
    if (ArgumentNamed(clause, "targetStorage") != nullptr || (from_storage && !has_target)) return;

    const std::string& key = path->text();
    Argument* value = ArgumentNamed(clause, "value");
    const bool sets_key = value != nullptr && std::ranges::count(clause.words(), "set") > 0 &&
                          key.find_first_of(".[{\"'") == std::string::npos &&
                          !key.starts_with("Push");
    if (!sets_key) return NoteSpatialPath(key);
    EditPackedNbt(*value->mutable_nbt(), [&](nbt::Tag& tag) {
      nbt::Compound data{{key, tag}};
      turn(data);
      tag = *data.Find(key);
    });
  }

  void NoteSpatialPath(const std::string& path) const {
    if (path == "Motion[1]" || path == "Rotation[1]") return;
    const std::vector<std::string> keys = absl::StrSplit(path, absl::ByAnyChar(".[]{}:,\"' "));
    const auto key = std::ranges::find_if(keys, IsSpatialKey);
    if (key != keys.end()) turner_.NoteGap("NBT paths through " + *key);
  }

  const NbtTurner& turner_;
  const Turning& turning_;
  TurnedProgram turned_;
  // The `anchored` that is in force.
  std::optional<Clause> anchor_;
};

}  // namespace

absl::StatusOr<TurnedProgram> TurnProgram(const internal::v1::Program& own,
                                          const NbtTurner& turner) {
  return ProgramTurner(turner).Turn(own);
}

}  // namespace tickscope::world
