#include "client/cli/output_file.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <tuple>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/cli/failure.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void FailToWrite(const std::string& file, std::string_view cause) {
  throw Failure{kExitFailed, fmt::format("Cannot write '{}': {}.", file, cause)};
}

// Fails if the file exists, and leaves no part of one behind. Gives the error number, or 0.
int CreateWholeFile(const fs::path& path, std::string_view bytes) {
  std::FILE* stream = std::fopen(path.c_str(), "wbx");
  if (stream == nullptr) return errno;
  int error = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() ? 0 : errno;
  if (std::fclose(stream) != 0 && error == 0) error = errno;
  if (error != 0) std::remove(path.c_str());
  return error;
}

// The old file stays until the new one is whole, and gives it its mode. A link is followed, not
// replaced.
int ReplaceWholeFile(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(path, error);
  if (error) return error.value();
  const fs::path draft = target.parent_path() / fmt::format(".tickscope-{}.part", getpid());
  if (const int failure = CreateWholeFile(draft, bytes)) return failure;
  if (struct stat old{}; stat(target.c_str(), &old) == 0) {
    // Only root may give a file away; for anyone else it becomes theirs, as in an editor.
    std::ignore = chown(draft.c_str(), old.st_uid, old.st_gid);
    fs::permissions(draft, static_cast<fs::perms>(old.st_mode) & fs::perms::mask, error);
  }
  if (!error) fs::rename(draft, target, error);
  if (error) std::remove(draft.c_str());
  return error.value();
}

}  // namespace

void CheckWritable(const std::string& file, bool replaces) {
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(file, ignored))) {
    if (!fs::is_regular_file(file, ignored)) FailToWrite(file, "it is not a plain file");
    if (!replaces) FailToWrite(file, "it exists; give --force to replace it");
  }
  const fs::path folder = fs::path(file).parent_path() / ".";
  if (access(folder.c_str(), W_OK) != 0) FailToWrite(file, std::strerror(errno));
}

void WriteWholeFile(const std::string& file, std::string_view bytes, bool replaces) {
  if (const int error = replaces ? ReplaceWholeFile(file, bytes) : CreateWholeFile(file, bytes))
    FailToWrite(file, std::strerror(error));
}

}  // namespace tickscope::client
