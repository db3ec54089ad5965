#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_map.h>

namespace tickscope::world {

// An interned name. The number means nothing outside its world, and never reaches a result.
enum class Symbol : uint32_t { kNone = 0 };

// A tag and a team of the same name are different symbols.
enum class SymbolKind : uint8_t { kTag, kTeam, kObjective, kTickType };

// Symbols are never dropped, so whatever was bound to one stays right.
class SymbolTable {
 public:
  Symbol Intern(SymbolKind kind, std::string_view name);
  // kNone if it was never interned.
  Symbol Find(SymbolKind kind, std::string_view name) const;
  // Empty for kNone. Intern invalidates the reference.
  const std::string& Name(Symbol symbol) const { return names_[static_cast<size_t>(symbol)]; }
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_{""};
  std::array<absl::flat_hash_map<std::string, Symbol>, 4> by_name_;
};

}  // namespace tickscope::world
