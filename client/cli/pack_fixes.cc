#include "client/cli/pack_fixes.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/output_file.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

bool IsZipOfPack(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string WhyZipIsNotFixed(const std::string& zip) {
  return fmt::format("--fix does not rewrite the zip '{}'; unpack it, and give the folder.", zip);
}

[[noreturn]] void FailToFix(const std::string& file, std::string_view cause) {
  throw Failure{kExitFailed, fmt::format("Cannot fix '{}': {}.", file, cause)};
}

std::string WithEdits(const std::string& file, const std::string& bytes,
                      const std::vector<v1::Finding*>& findings) {
  std::map<uint64_t, const v1::Finding::Edit*> edits;
  for (const v1::Finding* finding : findings) {
    if (finding->fix().has_edit()) edits[finding->fix().edit().offset()] = &finding->fix().edit();
  }
  std::string edited;
  size_t done = 0;
  for (const auto& [offset, edit] : edits) {
    if (offset < done || offset > bytes.size() ||
        bytes.compare(offset, edit->before().size(), edit->before()) != 0)
      FailToFix(file, "the service's edits do not fit it");
    edited.append(bytes, done, offset - done).append(edit->after());
    done = offset + edit->before().size();
  }
  return edited.append(bytes, done);
}

class PackFixer {
 public:
  PackFixer(std::vector<v1::Finding>& findings, Invocation& invocation) : invocation_(invocation) {
    for (v1::Finding& finding : findings) by_file_[finding.file()].push_back(&finding);
  }

  void Fix(v1::PackSource& pack) {
    std::string root = pack.name();
    while (root.size() > 1 && root.ends_with('/')) root.pop_back();
    for (v1::PackSource::File& file : *pack.mutable_files()->mutable_files()) {
      const auto found = by_file_.find(fmt::format("{}/{}", root, file.path()));
      if (found == by_file_.end()) continue;
      if (IsZipOfPack(root)) return invocation_.Warn(WhyZipIsNotFixed(root));
      try {
        FixFile(found->first, *file.mutable_content(), found->second);
      } catch (const Failure& failure) {
        invocation_.console.Tell(Colour::kRed, "tickscope: ", Harmless(failure.message));
        invocation_.failed = true;
      }
    }
  }

  uint64_t files_written() const { return written_.size(); }

 private:
  void FixFile(const std::string& file, std::string& bytes,
               const std::vector<v1::Finding*>& findings) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(file, error);
    if (error) FailToFix(file, error.message());
    // Links can give one file several names.
    if (const auto done = written_.find(real); done != written_.end()) {
      bytes = *done->second;
      return;
    }
    std::ifstream stream(real, std::ios::binary);
    if (std::string(std::istreambuf_iterator<char>(stream), {}) != bytes)
      FailToFix(file, "it has changed since it was checked");
    using enum std::filesystem::perms;
    if ((std::filesystem::status(real, error).permissions() & owner_write) == none)
      FailToFix(file, "it is read-only");
    std::string edited = WithEdits(file, bytes, findings);
    WriteWholeFile(file, edited, /*replaces=*/true);
    bytes = std::move(edited);
    written_[real] = &bytes;
    for (v1::Finding* finding : findings) finding->mutable_fix()->set_applied(true);
  }

  Invocation& invocation_;
  std::map<std::string, std::vector<v1::Finding*>> by_file_;
  std::map<std::filesystem::path, const std::string*> written_;
};

}  // namespace

void RequireFolderToFix(const std::vector<std::string>& packs) {
  if (std::ranges::all_of(packs, IsZipOfPack))
    throw Failure{kExitFailed, WhyZipIsNotFixed(packs.back())};
}

uint64_t ApplyFixes(std::vector<v1::Finding>& findings, v1::CheckPackRequest& checked,
                    Invocation& invocation) {
  PackFixer fixer(findings, invocation);
  for (v1::PackSource& pack : *checked.mutable_packs()) fixer.Fix(pack);
  return fixer.files_written();
}

}  // namespace tickscope::client
