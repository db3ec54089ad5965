#include "common/packs/pack_meta.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/text/id.h"
#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

// The last that had no minor versions, and whose game knows only the old keys.
constexpr int32_t kLastOldFormat = 81;

bool ReachesOld(const FormatRange& range) { return range.min.major <= kLastOldFormat; }

// A number, whose fraction is dropped, or a list of one or two.
std::optional<PackFormat> ReadFormat(const nbt::Tag* tag, int32_t default_minor) {
  if (tag == nullptr) return std::nullopt;
  const nbt::List parts = tag->IsNumber()                   ? nbt::List{*tag}
                          : tag->As<nbt::List>() != nullptr ? *tag->As<nbt::List>()
                                                            : nbt::List();
  const auto is_version = [](const nbt::Tag& part) { return part.AsInt().value_or(-1) >= 0; };
  if (parts.empty() || !std::ranges::all_of(parts, is_version)) return std::nullopt;
  return PackFormat{*parts[0].AsInt(), parts.size() > 1 ? *parts[1].AsInt() : default_minor};
}

// A number, a list of two, or an object of two.
std::optional<FormatRange> ReadOldRange(const nbt::Tag* tag) {
  if (tag == nullptr) return std::nullopt;
  int32_t min = tag->AsInt().value_or(-1);
  int32_t max = min;
  if (const auto* ends = tag->As<nbt::List>(); ends != nullptr && ends->size() == 2) {
    min = ends->front().AsInt().value_or(-1);
    max = ends->back().AsInt().value_or(-1);
  } else if (const auto* keys = tag->As<nbt::Compound>()) {
    min = keys->GetInt("min_inclusive", -1);
    max = keys->GetInt("max_inclusive", -1);
  }
  if (min < 0 || max < min) return std::nullopt;
  return FormatRange{{min, 0}, {max, INT32_MAX}};
}

bool HasNewRange(const nbt::Compound& fields) {
  return fields.Contains("min_format") || fields.Contains("max_format");
}

std::optional<FormatRange> ReadRange(const nbt::Compound& fields, std::string_view old_key) {
  if (!HasNewRange(fields)) return ReadOldRange(fields.Find(old_key));
  const std::optional<PackFormat> min = ReadFormat(fields.Find("min_format"), 0);
  const std::optional<PackFormat> max = ReadFormat(fields.Find("max_format"), INT32_MAX);
  if (!min || !max || *max < *min) return std::nullopt;
  return FormatRange{*min, *max};
}

// The best guess at what a pack with a faulty range is for.
int32_t LikelyFormat(const nbt::Compound& pack, const std::optional<FormatRange>& range) {
  std::optional<PackFormat> format = range ? std::optional(range->max) : std::nullopt;
  for (const char* key : {"max_format", "min_format", "pack_format"}) {
    if (!format) format = ReadFormat(pack.Find(key), 0);
  }
  return std::min(format.value_or(DefaultRules().pack_format), AllRules().back().pack_format).major;
}

// Empty if all is well.
std::string VersionFault(const nbt::Compound& pack, const std::optional<FormatRange>& range) {
  const bool has_old_range = pack.Contains("supported_formats");
  if (!range || !HasNewRange(pack))
    return fmt::format("The pack needs a 'min_format' and a 'max_format', such as {}",
                       LikelyFormat(pack, range));
  if (ReachesOld(*range) && !(has_old_range && pack.Contains("pack_format"))) {
    return fmt::format(
        "A range that reaches format {} also needs 'pack_format' and "
        "'supported_formats'",
        kLastOldFormat);
  }
  if (!ReachesOld(*range) && has_old_range)
    return fmt::format("A range above format {} must not have 'supported_formats'", kLastOldFormat);
  return "";
}

bool IsOverlayName(std::string_view name) {
  return !name.empty() && name != "." && name != ".." && std::ranges::all_of(name, [](char c) {
    return absl::ascii_isalnum(c) || c == '-' || c == '_' || c == '.';
  });
}

// Gives a clause if the section is malformed.
std::string ReadOverlays(const nbt::Tag& section, std::vector<PackMeta::Overlay>& applying) {
  const auto* fields = section.As<nbt::Compound>();
  const auto* entries = fields != nullptr ? fields->Get<nbt::List>("entries") : nullptr;
  if (entries == nullptr) return "its 'overlays' has no list 'entries'";
  constexpr size_t kMaxOverlays = 1024;
  if (entries->size() > kMaxOverlays) return fmt::format("it has over {} overlays", kMaxOverlays);
  bool reaches_old = false;
  std::string without_old_range;
  for (const nbt::Tag& tag : *entries) {
    const auto* entry = tag.As<nbt::Compound>();
    const std::string folder(entry != nullptr ? entry->GetString("directory") : "");
    if (!IsOverlayName(folder))
      return "each of its overlays needs a 'directory' of letters, digits, '-', '_' and '.'";
    const std::optional<FormatRange> range = ReadRange(*entry, "formats");
    if (!range) {
      return fmt::format("its overlay {} needs a 'min_format', and a 'max_format' that is no lower",
                         Quoted(folder));
    }
    reaches_old |= ReachesOld(*range);
    if (!ReadOldRange(entry->Find("formats"))) without_old_range = folder;
    if (std::ranges::any_of(AllRules(),
                            [&](const Rules& rules) { return range->Holds(rules.pack_format); }))
      applying.push_back({folder, *range});
  }
  if (!reaches_old || without_old_range.empty()) return "";
  return fmt::format("one of its overlays reaches format {} or below, so {} needs 'formats' too",
                     kLastOldFormat, Quoted(without_old_range));
}

}  // namespace

std::optional<Finding> PackMeta::VersionFinding(const Rules& rules) const {
  Finding finding = at_formats;
  if (const Rules& newest = AllRules().back();
      formats && formats->min.major > newest.pack_format.major) {
    finding.key = kNewerPackKey;
    finding.message = fmt::format(
        "The pack is for format {}, which is newer than {}, the last version that Tickscope knows. "
        "What has changed since may be refused or misread.",
        formats->min.major, newest.name);
  } else if (formats && !formats->Holds(rules.pack_format)) {
    const int32_t nearest = std::clamp(rules.pack_format, formats->min, formats->max).major;
    const std::string_view releases = DescribePackFormat(nearest);
    finding.message = fmt::format(
        "The pack is {}not for {} (format {}.{}); it loads all the same.",
        releases.empty() || releases == rules.name ? "" : fmt::format("for {}, ", releases),
        rules.name, rules.pack_format.major, rules.pack_format.minor);
  }
  return finding.message.empty() ? std::nullopt : std::optional(finding);
}

std::optional<PackMeta> ReadPackMeta(const Resource& file, Findings& findings) {
  const std::optional<nbt::Tag> json = ReadJson(file, findings);
  if (!json) return std::nullopt;
  const auto report = [&](Finding::Severity severity, std::string_view at, std::string message) {
    findings.push_back(FindingAtString(file, at, "tickscope.pack.bad_meta", std::move(message)));
    findings.back().severity = severity;
  };
  const auto* root = json->As<nbt::Compound>();
  const auto* pack = root != nullptr ? root->Get<nbt::Compound>("pack") : nullptr;
  if (pack == nullptr) {
    report(Finding::Severity::kError, "pack",
           "The game refuses the pack, as this file has no 'pack' section; add one with a "
           "'description', a 'min_format' and a 'max_format'.");
    return std::nullopt;
  }

  PackMeta meta;
  if (const nbt::Tag* overlays = root->Find("overlays")) {
    if (const std::string fault = ReadOverlays(*overlays, meta.overlays); !fault.empty()) {
      report(Finding::Severity::kError, "overlays",
             fmt::format("The game refuses the pack, as {}.", fault));
      return std::nullopt;
    }
  }
  if (const nbt::Tag* description = pack->Find("description")) {
    meta.description = nbt::PlainText(*description);
  } else {
    report(Finding::Severity::kWarning, "pack", "The game needs a 'description' here; add one.");
  }
  meta.formats =
      ReadRange(*pack, pack->Contains("supported_formats") ? "supported_formats" : "pack_format");
  const std::string fault = VersionFault(*pack, meta.formats);
  meta.at_formats = FindingAtString(file, "pack", "tickscope.pack.bad_meta",
                                    fault.empty() ? "" : fault + "; it loads all the same.");
  meta.at_formats.severity = Finding::Severity::kWarning;
  if (const nbt::Tag* filter = root->Find("filter")) meta.filter = {*filter, file, findings};
  for (const nbt::Tag& feature : root->GetCompound("features").GetList("enabled")) {
    const auto* id = feature.As<std::string>();
    if (id == nullptr || WithoutDefaultNamespace(*id) == "vanilla") continue;
    meta.features.emplace_back(WithoutDefaultNamespace(*id));
    findings.push_back(FindingAtString(
        file, *id, std::string(kExperimentKey),
        fmt::format("The pack enables the experiment {}, which Tickscope does not follow.",
                    Quoted(meta.features.back()))));
    findings.back().severity = Finding::Severity::kWarning;
  }
  return meta;
}

}  // namespace tickscope::packs
