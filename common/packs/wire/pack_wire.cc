#include "common/packs/wire/pack_wire.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

absl::StatusOr<PackFiles> FilesOf(const v1::PackSource& source, Origin origin) {
  if (source.has_zip()) return ReadPackZip(source.zip(), origin);
  if (source.has_path())
    return absl::InvalidArgumentError("this service opens no paths; send the zip or the files");
  if (!source.has_files()) return absl::InvalidArgumentError("it has no path, zip or files");
  PackFiles files;
  uint64_t bytes = 0;
  for (const v1::PackSource::File& file : source.files().files()) {
    bytes += file.content().size();
    if (absl::Status size = CheckPackSize(files.size() + 1, bytes); !size.ok()) return size;
    files[file.path()] = file.content();
  }
  return files;
}

std::string NameOf(const v1::PackSource& source) {
  if (!source.name().empty()) return source.name();
  return source.path().empty() ? "pack" : source.path();
}

// Packs from different folders may well have the same last name.
std::string FreeId(const v1::PackSource& source, const ReadPacks& read) {
  std::filesystem::path name = std::filesystem::path(NameOf(source)).lexically_normal();
  if (!name.has_filename()) name = name.parent_path();
  const std::string wanted = source.id().empty() ? "file/" + name.filename().string() : source.id();
  const auto is_taken = [&](const std::string& id) {
    return id == kGamePackId ||
           std::ranges::any_of(read.packs, [&](const auto& pack) { return pack->id == id; });
  };
  std::string id = wanted;
  for (int copy = 2; is_taken(id); ++copy) id = fmt::format("{} ({})", wanted, copy);
  return id;
}

std::shared_ptr<const Pack> ReadSource(const v1::PackSource& source, Origin origin,
                                       ReadPacks& read) {
  absl::StatusOr<PackFiles> files = FilesOf(source, origin);
  const absl::Status status = files.status();
  Finding refusal = Unreadable(NameOf(source), status);
  if (status.ok()) {
    std::string id = origin == Origin::kGame ? std::string(kGamePackId) : FreeId(source, read);
    if (auto pack = MakePack(std::move(id), NameOf(source), *std::move(files), refusal))
      return pack;
  }
  read.refusals.push_back(std::move(refusal));
  return nullptr;
}

}  // namespace

ReadPacks ReadSources(const google::protobuf::RepeatedPtrField<v1::PackSource>& packs,
                      const v1::PackSource* game_data) {
  ReadPacks read;
  if (packs.size() > kMaxPacks) {
    read.refusals.push_back(Unreadable(
        NameOf(packs[kMaxPacks]),
        absl::InvalidArgumentError(fmt::format("there are more than {} packs", kMaxPacks))));
    return read;
  }
  if (game_data != nullptr) read.game_data = ReadSource(*game_data, Origin::kGame, read);
  for (const v1::PackSource& source : packs) {
    if (auto pack = ReadSource(source, Origin::kUser, read)) read.packs.push_back(std::move(pack));
  }
  return read;
}

absl::Status PutFiles(const std::filesystem::path& path, Origin origin, v1::PackSource& source) {
  absl::StatusOr<PackFiles> files = ReadPackPath(path, origin);
  if (!files.ok()) return files.status();
  v1::PackSource::Files& out = *source.mutable_files();
  for (auto& [inside, bytes] : *files) {
    v1::PackSource::File& file = *out.add_files();
    file.set_path(inside);
    file.set_content(std::move(bytes));
  }
  return absl::OkStatus();
}

void ToWire(const Finding& finding, v1::Finding& out) {
  constexpr size_t kMaxTextBytes = 1000;
  out.set_file(ToValidUtf8(std::string_view(finding.file).substr(0, kMaxTextBytes)));
  out.set_line(finding.line);
  out.set_column(finding.column);
  out.set_severity(static_cast<v1::Finding::Severity>(finding.severity));
  out.set_key(finding.key);
  out.set_message(ToValidUtf8(std::string_view(finding.message).substr(0, kMaxTextBytes)));
}

std::vector<v1::Finding> MergeFindings(const FindingsByRules& checks) {
  if (checks.size() == 1) return checks.front().second;
  using Order = std::tuple<bool, std::string, int32_t, int32_t, std::string>;
  std::map<Order, v1::Finding> merged;
  for (const auto& [rules, findings] : checks) {
    for (const v1::Finding& finding : findings) {
      const Order order{!ComesFirst(finding.key()), finding.file(), finding.line(),
                        finding.column(), finding.message()};
      merged.try_emplace(order, finding).first->second.add_rules(rules);
    }
  }
  std::vector<v1::Finding> all;
  for (auto& [order, finding] : merged) {
    if (std::cmp_equal(finding.rules_size(), checks.size())) finding.clear_rules();
    all.push_back(std::move(finding));
  }
  return all;
}

void ToWire(const Findings& findings, v1::PackReport& out) {
  constexpr uint64_t kMaxFindings = 2000;
  out.set_errors(std::ranges::count(findings, Finding::Severity::kError, &Finding::severity));
  out.set_warnings(findings.size() - out.errors());
  uint64_t room_for_errors = std::min(out.errors(), kMaxFindings);
  uint64_t room_for_warnings = kMaxFindings - room_for_errors;
  for (const Finding& finding : findings) {
    uint64_t& room =
        finding.severity == Finding::Severity::kError ? room_for_errors : room_for_warnings;
    if (room == 0) continue;
    --room;
    ToWire(finding, *out.add_findings());
  }
}

}  // namespace tickscope::packs
