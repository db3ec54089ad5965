#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include <absl/functional/function_ref.h>

#include "common/geometry/fields.h"
#include "common/nbt/allowance.h"

namespace tickscope::world {

// Command storage. Ids have their namespace.
class Storages {
 public:
  // For all of them together, by nbt::Footprint. The game has no limit.
  static constexpr int64_t kMaxBytes = int64_t{256} << 20;

  // A compound, which is empty if there is no such storage.
  const nbt::Tag& Get(std::string_view id) const;
  // None is empty.
  const std::map<std::string, nbt::Tag, std::less<>>& all() const { return by_id_; }

  // In place. As in the game, a storage that is new is dropped if `edit` throws or gives false.
  void Edit(std::string_view id, absl::FunctionRef<bool(nbt::Tag&, nbt::Allowance&)> edit);
  // Adds one from a save, whatever its size.
  void Import(std::string_view id, nbt::Compound contents);

 private:
  std::map<std::string, nbt::Tag, std::less<>> by_id_;
  // It follows from the contents.
  nbt::Allowance allowance_{kMaxBytes};

 public:
  TICKSCOPE_FIELDS(by_id_)
  void Reindex();
};

}  // namespace tickscope::world
