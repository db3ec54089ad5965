#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/function_file.h"
#include "world_service/commands/bound_program.h"

namespace tickscope::world {

struct BoundLine : packs::FunctionLine {
  // That of its function.
  std::string_view file;
  // Not for a macro line, which is bound at each call.
  BoundProgram program;
  // How many macro lines come before it.
  size_t macro_index = 0;

  bool is_macro() const { return !variables.empty(); }
};

struct Function {
  std::string id;
  std::string file;
  std::vector<BoundLine> lines;
  size_t macro_lines = 0;
  std::string pack;
};

// What a name calls: one function, or the members of a tag.
struct Callee {
  std::vector<const Function*> functions;
  // False for one that failed to load.
  bool exists = false;
};

// The functions of a world's packs, compiled and bound.
class Functions {
 public:
  // By id, or by `#` and a tag's. Null if no pack has such a file.
  const Callee* Find(std::string_view name) const;

  packs::ById<Function> loaded;
  // Lines are bound to these before it is known which will load.
  packs::ById<Callee> callees;
  int32_t permission = 0;
};

// Null if no packs are loaded.
const Functions* FunctionsOf(const World& world);

// Drops what the game would drop, and books `#minecraft:load` for the next tick.
std::shared_ptr<const Functions> LoadFunctions(World& world, Hooks hooks,
                                               const packs::Resources& resources, int permission,
                                               packs::Findings& findings);

// Compiles and binds a command that a world holds, or says why the game would not parse it.
std::variant<BoundProgram, SyntaxError> BindText(std::string_view text, World& world, Hooks hooks,
                                                 const Functions* functions, int permission);

}  // namespace tickscope::world
