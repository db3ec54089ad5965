#include "common/packs/tag_resolver.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "common/packs/built_in_tags.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

struct TagEntry {
  // As the file has it.
  std::string written;
  std::string id;
  bool is_tag = false;
  bool required = true;
  const Resource* file = nullptr;
};

struct TagFile {
  bool replaces = false;
  std::vector<TagEntry> entries;
};

// Nothing if an error has been reported; the game then goes on with the other packs' files.
std::optional<TagFile> ReadTagFile(const Resource& file, Findings& findings) {
  const std::optional<nbt::Tag> json = ReadJson(file, findings);
  if (!json) return std::nullopt;
  const auto refuse = [&](std::string_view at, std::string message) {
    findings.push_back(FindingAtString(file, at, "tickscope.tag.malformed", std::move(message)));
    return std::nullopt;
  };
  const auto* root = json->As<nbt::Compound>();
  const auto* values = root != nullptr ? root->Get<nbt::List>("values") : nullptr;
  if (values == nullptr) return refuse("values", "A tag must be an object with a list 'values'.");
  if (root->Contains("replace") && root->Get<int8_t>("replace") == nullptr)
    return refuse("replace", "'replace' must be true or false, with no quotes.");

  TagFile read{.replaces = root->GetBool("replace")};
  for (const nbt::Tag& value : *values) {
    const auto* fields = value.As<nbt::Compound>();
    const auto* text = fields != nullptr ? fields->Get<std::string>("id") : value.As<std::string>();
    if (text == nullptr)
      return refuse("values", "Each of a tag's values must be an id, or an object with an 'id'.");
    const bool is_tag = text->starts_with('#');
    std::optional<std::string> id = ParseId(std::string_view(*text).substr(is_tag ? 1 : 0));
    if (!id) {
      return refuse(*text,
                    fmt::format("{} is no id, which takes lower case a-z, 0-9, '_', '-', '.' "
                                "and '/', with one ':' after its namespace.",
                                Quoted(*text)));
    }
    // The data of another version of the game names things that this one lacks.
    const bool required =
        !file.from_game && (fields == nullptr || fields->GetBool("required", true));
    read.entries.push_back({*text, *std::move(id), is_tag, required, &file});
  }
  return read;
}

class TagResolver {
 public:
  TagResolver(const Resources& resources, std::string_view kind,
              absl::FunctionRef<bool(std::string_view id)> exists, Findings& findings)
      : resources_(resources),
        kind_(kind),
        files_(resources.TagFilesOf(kind)),
        exists_(exists),
        findings_(findings) {}

  ById<std::shared_ptr<const Tag>> ResolveAll() {
    for (const auto& [id, files] : files_) Resolve(id);
    return std::move(resolved_);
  }

 private:
  static constexpr size_t kMaxNesting = 256;

  std::shared_ptr<const Tag> Resolve(const std::string& id) {
    const auto files = files_.find(id);
    if (files == files_.end()) return OfTheGame(id);
    if (const auto done = resolved_.find(id); done != resolved_.end()) return done->second;
    if (IsOpen(id) || open_.size() >= kMaxNesting) return nullptr;
    open_.push_back(id);
    std::shared_ptr<const Tag> tag = Join(id, files->second);
    open_.pop_back();
    return resolved_[id] = std::move(tag);
  }

  bool IsOpen(const std::string& id) const { return std::ranges::count(open_, id) > 0; }

  // What stands in for the game's own file.
  std::shared_ptr<const Tag> OfTheGame(const std::string& id) const {
    if (resources_.HidesGameFile(fmt::format("tags/{}", kind_), id)) return nullptr;
    const auto& built_in = BuiltInTags(kind_, resources_.rules());
    if (const auto found = built_in.find(id); found != built_in.end()) return found->second;
    if (resources_.has_game_data() || !MayBeUnlistedTag(kind_, id, resources_.rules()))
      return nullptr;
    return std::make_shared<const Tag>(Tag{.lacking = id});
  }

  std::shared_ptr<const Tag> Join(const std::string& id, const std::vector<Resource>& files) {
    const bool has_games_file = std::ranges::any_of(files, &Resource::from_game);
    std::shared_ptr<const Tag> base = has_games_file ? nullptr : OfTheGame(id);
    bool any_read = base != nullptr;
    std::vector<TagEntry> entries;
    for (const Resource& resource : files) {
      std::optional<TagFile> file = ReadTagFile(resource, findings_);
      if (!file) continue;
      any_read = true;
      if (file->replaces) {
        base = nullptr;
        entries.clear();
      }
      std::ranges::move(file->entries, std::back_inserter(entries));
    }

    Tag tag;
    absl::flat_hash_set<std::string> seen;
    const auto add = [&](const std::string& member) {
      if (seen.insert(member).second) tag.members.push_back(member);
    };
    const auto add_all = [&](const Tag& nested) {
      std::ranges::for_each(nested.members, add);
      if (tag.lacking.empty()) tag.lacking = nested.lacking;
      tag.built_in |= nested.built_in;
    };
    if (base != nullptr) add_all(*base);
    bool is_void = !any_read;
    for (const TagEntry& entry : entries) {
      if (const auto nested = entry.is_tag ? Resolve(entry.id) : nullptr) {
        add_all(*nested);
        if (nested->lacking == entry.id) WarnOfGameData(entry);
      } else if (!entry.is_tag && exists_(entry.id)) {
        add(entry.id);
      } else if (entry.required) {
        ReportMissing(id, entry);
        is_void = true;
      }
    }
    if (is_void) return nullptr;
    NumberMembers(kind_, tag);
    return std::make_shared<const Tag>(std::move(tag));
  }

  void WarnOfGameData(const TagEntry& entry) {
    findings_.push_back(FindingAtString(
        *entry.file, entry.written, "tickscope.game_data.missing",
        fmt::format("The members of #{} are game data that Tickscope lacks; give --game-data.",
                    entry.id)));
    findings_.back().severity = Finding::Severity::kWarning;
  }

  void ReportMissing(const std::string& id, const TagEntry& entry) {
    const bool has_file =
        entry.is_tag ? files_.contains(entry.id) : resources_.Of(kind_).contains(entry.id);
    const char* cause = has_file ? "does not load" : "does not exist";
    if (entry.is_tag && has_file && !resolved_.contains(entry.id))
      cause = IsOpen(entry.id) ? "includes it in turn" : "is nested too deeply";
    const std::string note = NoteOnName(fmt::format("{}{}", entry.is_tag ? "tags/" : "", kind_),
                                        entry.id, resources_.rules());
    findings_.push_back(FindingAtString(
        *entry.file, entry.written, "tickscope.tag.missing_member",
        fmt::format("The {} tag #{} is dropped whole, as it requires {}{}, which {}.{}", kind_, id,
                    entry.is_tag ? "#" : "", entry.id, cause, note)));
  }

  const Resources& resources_;
  std::string_view kind_;
  const ById<std::vector<Resource>>& files_;
  absl::FunctionRef<bool(std::string_view id)> exists_;
  Findings& findings_;
  ById<std::shared_ptr<const Tag>> resolved_;
  std::vector<std::string> open_;
};

}  // namespace

ById<std::shared_ptr<const Tag>> ResolveTagFiles(
    const Resources& resources, std::string_view kind,
    absl::FunctionRef<bool(std::string_view id)> exists, Findings& findings) {
  return TagResolver(resources, kind, exists, findings).ResolveAll();
}

}  // namespace tickscope::packs
