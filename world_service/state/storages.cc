#include "world_service/state/storages.h"

#include <utility>

#include <absl/cleanup/cleanup.h>

namespace tickscope::world {
namespace {

int64_t FootprintOfEmptyStorage(std::string_view id) { return 128 + std::ssize(id); }

}  // namespace

const nbt::Tag& Storages::Get(std::string_view id) const {
  static const nbt::Tag kEmpty;
  const auto found = by_id_.find(id);
  return found != by_id_.end() ? found->second : kEmpty;
}

void Storages::Edit(std::string_view id, absl::FunctionRef<bool(nbt::Tag&, nbt::Allowance&)> edit) {
  if (const auto found = by_id_.find(id); found != by_id_.end()) {
    const absl::Cleanup drop_if_empty = [&] {
      if (!found->second.As<nbt::Compound>()->empty()) return;
      allowance_.Take(-FootprintOfEmptyStorage(id));
      by_id_.erase(found);
    };
    edit(found->second, allowance_);
    return;
  }
  nbt::Tag contents;
  nbt::Allowance left{allowance_.bytes - FootprintOfEmptyStorage(id)};
  if (!edit(contents, left) || contents.As<nbt::Compound>()->empty()) return;
  allowance_ = left;
  by_id_.emplace(id, std::move(contents));
}

void Storages::Reindex() {
  allowance_ = {kMaxBytes};
  for (auto& [id, contents] : std::exchange(by_id_, {})) {
    if (auto* compound = contents.As<nbt::Compound>()) Import(id, std::move(*compound));
  }
}

void Storages::Import(std::string_view id, nbt::Compound contents) {
  if (contents.empty()) return;
  const auto [place, is_new] = by_id_.emplace(id, std::move(contents));
  if (!is_new) return;
  allowance_.bytes -=
      FootprintOfEmptyStorage(id) + nbt::Footprint(place->second) - nbt::Footprint(nbt::Tag());
}

}  // namespace tickscope::world
