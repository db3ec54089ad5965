#pragma once

// Reading what a pack's JSON file, or the same written in a command, holds. It is read once, into
// functions that run.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/nbt/path.h"
#include "common/nbt/tag.h"
#include "common/packs/resources.h"
#include "world_service/state/hooks.h"
#include "world_service/state/world.h"

namespace tickscope::world {
struct LootData;
}

namespace tickscope::world::loot {

// The game would refuse the value. The text is a clause that says where and why.
struct ShapeError : std::runtime_error {
  explicit ShapeError(const std::string& clause, std::vector<std::string> steps = {})
      : runtime_error(clause), steps(std::move(steps)) {}

  // The keys and indexes that lead to the value, as packs::PlaceAtValue takes them.
  std::vector<std::string> steps;
};

// One file or inline value, while it is read.
struct Reading {
  World& world;
  Hooks hooks;
  const LootData& data;
  const nbt::Tag& root;
  bool is_json = false;
  // What the game would ignore, or we cannot follow.
  std::vector<ShapeError> warnings;
  // The entries of LootData that it refers to.
  std::vector<const void*> references;
  // Whether it draws on a generator.
  bool draws = false;
};

// A part of what is being read. Whatever finds it to be of the wrong shape throws ShapeError.
class Value {
 public:
  Value(Reading& reading, const nbt::Tag& tag) : reading_(&reading), tag_(&tag) {}

  Reading& reading() const { return *reading_; }
  World& world() const { return reading_->world; }
  const Rules& rules() const { return reading_->world.rules; }
  const nbt::Tag& tag() const { return *tag_; }
  // The same object, whose keys are then found with "minecraft:" before them too.
  Value WithIdsAsKeys() const;
  bool IsObject() const { return tag_->type() == nbt::Type::kCompound; }
  bool IsList() const { return tag_->type() == nbt::Type::kList; }
  bool IsString() const { return tag_->type() == nbt::Type::kString; }
  bool IsNumber() const { return tag_->IsNumber(); }

  [[noreturn]] void Fail(std::string_view cause) const;
  // With the nearest of the names that would have done.
  [[noreturn]] void FailUnknown(std::string_view what, std::string_view name,
                                std::span<const std::string_view> known) const;
  // If the name is one of another version, with what to write. `registry` is a kind of NoteOnName.
  void FailIfOfOtherRules(std::string_view registry, std::string_view what,
                          std::string_view name) const;
  void Warn(std::string_view cause) const;
  // A sentence to end a cause with, for what needs that decision of newer rules.
  std::string NoteOnNewer(bool Rules::* decision) const;

  Value operator[](std::string_view key) const;
  std::optional<Value> Find(std::string_view key) const;
  std::vector<std::pair<std::string_view, Value>> Members() const;
  std::vector<Value> Elements() const;

  bool Bool() const;
  int32_t Int(int32_t min = std::numeric_limits<int32_t>::min(),
              int32_t max = std::numeric_limits<int32_t>::max()) const;
  double Double() const;
  float Float() const { return static_cast<float>(Double()); }
  const std::string& String() const;
  // With its namespace.
  std::string Id() const;
  // The same for one of its keys.
  std::string KeyAsId(std::string_view key) const;
  // The place of the string among the names.
  size_t OneOf(std::span<const std::string_view> names) const;
  // As the game makes NBT of it: a JSON number takes the smallest type that holds it.
  nbt::Tag Nbt() const;
  // An object, or SNBT in a string.
  nbt::Compound Compound() const;
  nbt::Path Path() const;
  // That NBT, put in its saved form by one of the functions of common/items.
  nbt::Tag Settled(absl::FunctionRef<std::optional<std::string>(nbt::Tag&)> settle) const;

  bool BoolOr(std::string_view key, bool fallback) const;
  int32_t IntOr(std::string_view key, int32_t fallback,
                int32_t min = std::numeric_limits<int32_t>::min()) const;

  // What `read` makes of a member that may be left out.
  template <typename Read>
  auto Maybe(std::string_view key, Read read) const {
    using Result = std::optional<std::decay_t<std::invoke_result_t<Read, Value>>>;
    const std::optional<Value> member = Find(key);
    return member ? Result(std::invoke(read, *member)) : Result();
  }
  // What it makes of each element.
  template <typename Read>
  auto Each(Read read) const {
    std::vector<std::decay_t<std::invoke_result_t<Read, Value>>> results;
    for (const Value element : Elements()) results.push_back(std::invoke(read, element));
    return results;
  }
  // The same for a member that may be left out.
  template <typename Read>
  auto EachOf(std::string_view key, Read read) const {
    const std::optional<Value> member = Find(key);
    return member ? member->Each(read) : decltype(Each(read))();
  }
  // What a registry's `find` gives for its id.
  template <typename Find>
  auto Among(std::string_view what, Find find, std::span<const std::string_view> known = {}) const {
    const std::string id = Id();
    const auto found = find(id);
    if (!found) FailUnknown(what, id, known);
    return *found;
  }

 private:
  const nbt::Compound& Fields() const;
  ShapeError Placed(std::string_view cause) const;

  Reading* reading_;
  const nbt::Tag* tag_;
  bool has_ids_as_keys_ = false;
};

// Keys that earlier versions read, and that the game now passes over in silence.
void WarnOfOldKeys(Value object, std::initializer_list<std::string_view> keys,
                   std::string_view cure);

// A key that only newer rules read. `instead` is what these rules call it, if they have it.
void WarnOfNewerKey(Value object, std::string_view key, bool Rules::* decision,
                    std::string_view instead = "");

// The key that names the kind of a condition or a function: "type", or under older rules `old_key`.
std::string_view KeyOfKind(Value value, std::string_view old_key);
// A member that is `old_key`, or `key` under the rules of typed loot. The other draws a warning.
std::optional<Value> FindRenamed(Value object, std::string_view old_key, std::string_view key);

// A row of a table of kinds, or of fields.
template <typename Result>
struct Reader {
  std::string_view name;
  Result (*read)(Value value);
};

// Reads an object by the row that its member `key` names. `registry` is for kinds that have
// changed.
template <typename Result>
Result ReadKind(Value value, std::string_view key, std::span<const Reader<Result>> kinds,
                std::string_view registry = "") {
  const std::string id = value[key].Id();
  value[key].FailIfOfOtherRules(registry, key, id);
  for (const Reader<Result>& kind : kinds) {
    if (id.starts_with("minecraft:") && std::string_view(id).substr(10) == kind.name)
      return kind.read(value);
  }
  std::vector<std::string_view> names;
  names.reserve(kinds.size());
  for (const Reader<Result>& kind : kinds) names.push_back(kind.name);
  value[key].FailUnknown(key, id, names);
}

// The tests hold together. They are tried in order, until one fails.
template <typename... Subjects>
std::function<bool(Subjects...)> AllOf(std::vector<std::function<bool(Subjects...)>> tests) {
  if (tests.size() == 1) return std::move(tests.front());
  return [tests = std::move(tests)](Subjects... subjects) {
    for (const auto& test : tests) {
      if (!test(subjects...)) return false;
    }
    return true;
  };
}

// An object whose members are each a test, in the order of the rows.
template <typename Test, size_t kCount>
Test ReadFields(Value value, const Reader<Test> (&fields)[kCount]) {
  std::vector<Test> tests;
  for (const Reader<Test>& field : fields) {
    if (const std::optional<Value> member = value.Find(field.name))
      tests.push_back(field.read(*member));
  }
  return AllOf(std::move(tests));
}

// A number, or `min` and `max`, which are included.
struct Bounds {
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();

  // Any number, if the member is left out.
  static Bounds At(Value object, std::string_view key);
  static Bounds Of(Value value);

  bool Contains(double number) const { return !(number < min) && !(number > max); }
  bool ContainsSquare(double square) const;
};

// Hands each file of a kind to `read`. A file that it refuses is reported as dropped.
void ReadFiles(World& world, Hooks hooks, const LootData& data, const packs::Resources& resources,
               std::string_view kind, packs::Findings& findings,
               absl::FunctionRef<void(const std::string& id, Value root)> read);

}  // namespace tickscope::world::loot
