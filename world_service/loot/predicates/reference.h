#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "world_service/loot/predicates/loot_data.h"
#include "world_service/state/missing_files.h"

namespace tickscope::world::loot {

// A file that another names. As in the game, one that is missing or leads back does nothing. Where
// a bare id names it, the game may refuse that instead, so it is reported.
template <typename File>
class Reference {
 public:
  Reference(Value name, const LootData::Files<File>& files, std::string_view kind)
      : Reference(name, name.Id(), files, kind) {}
  // `name` is only blamed.
  Reference(Value name, const std::string& id, const LootData::Files<File>& files,
            std::string_view kind)
      : is_bare_id_(name.rules().typed_loot && id != "minecraft:empty") {
    if (const auto found = files.find(id); found != files.end()) {
      file_ = &found->second;
      name.reading().references.push_back(file_);
      return;
    }
    gap_ = GapOfMissingFile(name.world(), kind, id);
    if (gap_) {
      name.Warn(fmt::format("it lacks the {}", gap_->name));
    } else if (id != "minecraft:empty") {
      name.Warn(fmt::format("there is no {} in the folder {}", id, kind));
    }
  }

  template <typename Use>
  void Follow(LootContext& context, Use use) const {
    if (gap_) context.unmodelled().NotePresent(gap_->kind, gap_->name);
    if (is_bare_id_ && !gap_ &&
        (file_ == nullptr || std::ranges::count(context.entered, file_) > 0))
      context.unmodelled().NotePresent(Unmodelled::Kind::kMechanic,
                                       "an id in loot that is missing or leads back");
    if (file_ != nullptr && file_->run) context.Enter(file_, [&] { use(file_->run); });
  }

 private:
  bool is_bare_id_;
  const File* file_ = nullptr;
  std::optional<Unmodelled> gap_;
};

// For the kind `reference`.
inline void RefuseIfIdsRefer(Value value) {
  if (!value.rules().typed_loot) return;
  value.Fail(fmt::format("since {} there is no reference: write its id in its place",
                         RulesThatChanged(&Rules::typed_loot).name));
}

// Under the rules of typed loot, a list may also be its one element, or a tag of files.
// `refer(value, id)` stands in for `read` for a member of that.
template <typename Read, typename Refer>
auto EachOfSet(Value value, std::string_view kind, Read read, Refer refer) {
  if (value.IsList() || !value.rules().typed_loot) return value.Each(read);
  if (!value.IsString() || !value.String().starts_with('#')) return std::vector{read(value)};
  decltype(value.Each(read)) all;
  const IdSet members(value, kind);
  UnmodelledLog warned_already;
  for (const std::string& id : members.Members(warned_already)) all.push_back(refer(value, id));
  return all;
}

}  // namespace tickscope::world::loot
