#include "common/packs/resources.h"

#include <algorithm>
#include <utility>

#include "common/packs/pack.h"
#include "common/packs/tag_resolver.h"
#include "common/text/id.h"

namespace tickscope::packs {
namespace {

bool AnyHides(std::span<const std::shared_ptr<const Pack>> packs, const ResourceName& name) {
  return std::ranges::any_of(packs, [&](const std::shared_ptr<const Pack>& pack) {
    return pack->meta.filter.Hides(name);
  });
}

template <typename Value>
const Value& FindOrEmpty(const ById<Value>& map, std::string_view key) {
  static const Value kEmpty;
  const auto found = map.find(key);
  return found != map.end() ? found->second : kEmpty;
}

template <typename Value>
std::vector<std::string_view> KeysOf(const ById<Value>& map) {
  std::vector<std::string_view> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) keys.emplace_back(key);
  return keys;
}

}  // namespace

Resources::Resources(std::span<const std::shared_ptr<const Pack>> packs, const Rules& rules)
    : rules_(rules), filtering_(packs.begin(), packs.end()) {
  for (size_t index = 0; index < packs.size(); ++index) {
    const Pack& pack = *packs[index];
    const auto later = packs.subspan(index + 1);
    if (pack.is_game()) {
      has_game_data_ = !pack.files.empty();
      filtering_.assign(later.begin(), later.end());
    }
    for (const Pack::File* file : pack.FilesUnder(rules)) {
      const auto& [name, resource, overlay] = *file;
      if (AnyHides(later, name)) continue;
      if (name.is_tag) {
        tags_by_kind_[name.kind][name.id].push_back(resource);
      } else {
        (by_kind_[name.kind][name.id] = resource).pack = pack.name;
      }
    }
  }
  std::erase_if(filtering_, [](const auto& pack) { return pack->meta.filter.empty(); });
}

const ById<Resource>& Resources::Of(std::string_view kind) const {
  return FindOrEmpty(by_kind_, kind);
}

const ById<std::vector<Resource>>& Resources::TagFilesOf(std::string_view kind) const {
  return FindOrEmpty(tags_by_kind_, kind);
}

std::vector<std::string_view> Resources::Kinds() const { return KeysOf(by_kind_); }

std::vector<std::string_view> Resources::TaggedKinds() const { return KeysOf(tags_by_kind_); }

bool Resources::HidesGameFile(std::string_view kind, std::string_view id) const {
  constexpr std::string_view kTags = "tags/";
  const bool is_tag = kind.starts_with(kTags);
  if (is_tag) kind.remove_prefix(kTags.size());
  return AnyHides(filtering_, {std::string(kind), WithNamespace(id), is_tag});
}

bool Resources::MayBeGameData(std::string_view id) const {
  return !has_game_data_ && WithNamespace(id).starts_with("minecraft:");
}

ById<std::vector<std::string>> Resources::ResolveTags(
    std::string_view kind, absl::FunctionRef<bool(std::string_view id)> exists,
    Findings& findings) const {
  ById<std::vector<std::string>> members;
  for (const auto& [id, tag] : ResolveTagFiles(*this, kind, exists, findings)) {
    if (tag != nullptr) members.emplace(id, tag->members);
  }
  return members;
}

}  // namespace tickscope::packs
