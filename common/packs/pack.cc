#include "common/packs/pack.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <xxhash.h>

#include "common/registry/changed_names.h"
#include "common/text/string_views.h"
#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

// For what holds no pack.mcmeta at any depth.
std::string WhyNoPack(const PackFiles& files) {
  if (files.contains("level.dat"))
    return "it is a save, not a pack; give one of the packs in its datapacks folder";
  const auto has = [&](auto test) {
    return std::ranges::find_if(files, test, &PackFiles::value_type::first);
  };
  const auto zip = has([](const std::string& path) { return path.ends_with(".zip"); });
  const auto data = has([](const std::string& path) { return path.starts_with("data/"); });
  if (zip != files.end() && data == files.end()) {
    return fmt::format("it has no {}, but holds the zip {}; if that is the pack, give it itself",
                       kMetaFile, Quoted(zip->first));
  }
  return fmt::format("it has no {}; add one beside its data folder", kMetaFile);
}

// The game has no functions or tags of them, which a pack given by mistake is likely to have.
bool IsOfTheGame(const Pack::File& file) {
  return file.name.id.starts_with("minecraft:") && file.name.kind != "function";
}

std::string WhyNoMeta(const std::string& name, const PackFiles& files) {
  std::vector<std::string_view> inner;
  for (const auto& [path, bytes] : files) {
    const size_t slash = path.find_last_of("/\\");
    if (slash != std::string::npos && path.substr(slash + 1) == kMetaFile) {
      inner.emplace_back(path.data(), slash);
    } else if (absl::AsciiStrToLower(path).starts_with(kMetaFile)) {
      return fmt::format("its {0} is named {1}; rename it to {0}", kMetaFile, Quoted(path));
    }
  }
  if (inner.empty()) return WhyNoPack(files);
  if (inner.front() == ".")
    return "the paths in it start with './'; zip it with a tool that writes them without";
  if (absl::AsciiStrToLower(name).ends_with(".zip")) {
    return fmt::format(
        "its {} is inside the folder {}, and not at the top of the zip; zip the contents of that "
        "folder, not the folder itself",
        kMetaFile, Quoted(inner.front()));
  }
  return fmt::format("its {} is inside the folder {}, and not at the top; give that folder{}",
                     kMetaFile, Quoted(inner.front()),
                     inner.size() > 1 ? ", and each of the others, as a pack of its own" : "");
}

class PackBuilder {
 public:
  PackBuilder(Pack& pack, PackFiles& files) : pack_(pack), files_(files) {}

  void Build() {
    WarnOfStrays();
    Mix(pack_.id);
    if (const auto meta = files_.find(kMetaFile); meta != files_.end()) Mix(meta->second);
    std::set<std::string> overlays = {""};
    for (const PackMeta::Overlay& overlay : pack_.meta.overlays) overlays.insert(overlay.folder);
    for (const std::string& overlay : overlays) AddFolder(overlay);
  }

 private:
  void Mix(std::string_view bytes) {
    pack_.digest = XXH3_64bits_withSeed(bytes.data(), bytes.size(), pack_.digest);
  }

  void Warn(std::string_view key, std::string_view path, std::string message) {
    if (pack_.is_game() || !warned_.emplace(path).second) return;
    pack_.findings.push_back({.severity = Finding::Severity::kWarning,
                              .key = std::string(key),
                              .file = fmt::format("{}/{}", pack_.name, path),
                              .message = std::move(message)});
  }

  void WarnOfStrays() {
    for (const auto& [path, bytes] : files_) {
      const std::string top = path.substr(0, path.find_first_of("/\\"));
      if (LeavesPack(path)) {
        Warn("tickscope.pack.outside", path, "This entry leads outside the pack, and is ignored.");
      } else if (path.starts_with("data\\")) {
        Warn(kBadPathKey, top,
             "The game ignores entries whose paths have '\\'; zip the pack with a tool that "
             "writes '/'.");
      } else if (top != "data" && absl::AsciiStrToLower(top) == "data") {
        Warn(kBadPathKey, top,
             "The game ignores this folder, as its name has upper case; rename it to 'data', in "
             "lower case.");
      }
    }
  }

  void AddFolder(const std::string& overlay) {
    const std::string folder = overlay.empty() ? "data/" : overlay + "/data/";
    for (auto file = files_.lower_bound(folder);
         file != files_.end() && file->first.starts_with(folder); ++file) {
      if (IsSystemLitter(file->first) || LeavesPack(file->first)) continue;
      const std::string_view path = std::string_view(file->first).substr(folder.size());
      std::variant<ResourceName, IgnoredPath> named = NameResource(path);
      if (auto* name = std::get_if<ResourceName>(&named)) {
        Mix(file->first);
        Mix(file->second);
        pack_.files.push_back({std::move(*name),
                               {fmt::format("{}/{}", pack_.name, file->first),
                                std::move(file->second), pack_.is_game()},
                               overlay});
        continue;
      }
      const IgnoredPath& ignored = std::get<IgnoredPath>(named);
      // A pack for several versions has its files under both names.
      const bool has_twin = !ignored.renamed.empty() && HasAnywhere(ignored.renamed);
      if (!ignored.message.empty() && !has_twin)
        Warn(ignored.key, folder + ignored.culprit, ignored.message);
    }
  }

  bool HasAnywhere(const std::string& path) const {
    return files_.contains("data/" + path) ||
           std::ranges::any_of(pack_.meta.overlays, [&](const PackMeta::Overlay& overlay) {
             return files_.contains(fmt::format("{}/data/{}", overlay.folder, path));
           });
  }

  Pack& pack_;
  PackFiles& files_;
  std::set<std::string> warned_;
};

struct NewerKind {
  std::string_view kind;
  bool Rules::* needs;
};

constexpr NewerKind kNewerKinds[] = {{"context_float_provider", &Rules::compute_command},
                                     {"context_int_provider", &Rules::compute_command},
                                     {"slot_source", &Rules::slot_sources},
                                     {"world_clock", &Rules::world_clocks}};

// The height of each folder that applies. Of one that is listed twice, the later place counts.
std::map<std::string_view, size_t> LayersUnder(const PackMeta& meta, const Rules& rules) {
  std::map<std::string_view, size_t> layers = {{"", 0}};
  for (size_t height = 0; const PackMeta::Overlay& overlay : meta.overlays) {
    if (overlay.formats.Holds(rules.pack_format)) layers[overlay.folder] = ++height;
  }
  return layers;
}

}  // namespace

std::vector<const Pack::File*> Pack::FilesUnder(const Rules& rules) const {
  const std::map<std::string_view, size_t> layers = LayersUnder(meta, rules);
  std::vector<const File*> chosen;
  for (const File& file : files) {
    if (layers.contains(file.overlay)) chosen.push_back(&file);
  }
  if (layers.size() == 1) return chosen;
  const auto name_of = [](const File* file) {
    return std::tie(file->name.is_tag, file->name.kind, file->name.id);
  };
  std::ranges::stable_sort(chosen, std::greater(),
                           [&](const File* file) { return layers.at(file->overlay); });
  std::ranges::stable_sort(chosen, {}, name_of);
  chosen.erase(std::ranges::unique(chosen, {}, name_of).begin(), chosen.end());
  return chosen;
}

Findings Pack::FindingsUnder(const Rules& rules) const {
  const std::map<std::string_view, size_t> layers = LayersUnder(meta, rules);
  Findings found = findings;
  for (const PackMeta::Overlay& overlay : meta.overlays) {
    if (layers.contains(overlay.folder)) continue;
    const std::string folder = fmt::format("{}/{}/data/", name, overlay.folder);
    std::erase_if(found, [&](const Finding& finding) { return finding.file.starts_with(folder); });
  }
  for (const File& file : files) {
    const auto* row = std::ranges::find(kNewerKinds, file.name.kind, &NewerKind::kind);
    if (row == std::end(kNewerKinds) || rules.*row->needs || !layers.contains(file.overlay) ||
        is_game())
      continue;
    const Rules* first = &RulesThatChanged(row->needs);
    found.push_back({.severity = Finding::Severity::kWarning,
                     .key = "tickscope.pack.newer_folder",
                     .file = file.resource.file,
                     .message = fmt::format("The game ignores the folder {}.{}", row->kind,
                                            NoteOnOtherRules({&first, 1}, rules))});
  }
  if (std::optional<Finding> version = meta.VersionFinding(rules))
    found.insert(found.begin(), *std::move(version));
  return found;
}

std::shared_ptr<const Pack> MakePack(std::string id, std::string name, PackFiles files,
                                     Finding& refusal) {
  while (name.size() > 1 && name.ends_with('/')) name.pop_back();
  auto pack = std::make_shared<Pack>(Pack{.id = std::move(id), .name = std::move(name)});
  if (!pack->is_game()) {
    const auto file = files.find(kMetaFile);
    if (file == files.end()) {
      refusal = {.key = "tickscope.pack.no_meta",
                 .file = pack->name,
                 .message = fmt::format("The game refuses the pack, as {}.",
                                        WhyNoMeta(pack->name, files))};
      return nullptr;
    }
    std::optional<PackMeta> meta =
        ReadPackMeta({fmt::format("{}/{}", pack->name, kMetaFile), file->second}, pack->findings);
    if (!meta) {
      refusal = pack->findings.back();
      return nullptr;
    }
    pack->meta = *std::move(meta);
    pack->meta_bytes = file->second;
  }
  PackBuilder(*pack, files).Build();
  if (pack->is_game() && std::ranges::none_of(pack->files, IsOfTheGame)) {
    refusal = {.key = "tickscope.pack.no_game_data",
               .file = pack->name,
               .message =
                   "It holds none of the game's data; give the client's jar, such as "
                   ".minecraft/versions/1.21.11/1.21.11.jar, or its unpacked data folder."};
    return nullptr;
  }
  return pack;
}

std::shared_ptr<const Pack> EmptyGamePack() {
  static const auto kPack = std::make_shared<const Pack>(
      Pack{.id = std::string(kGamePackId), .name = std::string(kGamePackId)});
  return kPack;
}

Finding Unreadable(std::string name, const absl::Status& cause) {
  return {.key = "tickscope.pack.unreadable",
          .file = std::move(name),
          .message = fmt::format("It cannot be loaded, as {}.", ToStd(cause.message()))};
}

std::string Describe(const Finding& finding) {
  std::string place = finding.file;
  if (finding.line > 0) place += fmt::format(":{}", finding.line);
  if (finding.line > 0 && finding.column > 0) place += fmt::format(":{}", finding.column);
  return ToValidUtf8(fmt::format("{}: {}", place, finding.message));
}

void SortFindings(Findings& findings) {
  const auto order = [](const Finding& finding) {
    return std::tie(finding.file, finding.line, finding.column, finding.message);
  };
  std::ranges::stable_sort(findings, {}, order);
  findings.erase(std::ranges::unique(findings, {}, order).begin(), findings.end());
  std::ranges::stable_partition(findings, ComesFirst, &Finding::key);
}

}  // namespace tickscope::packs
