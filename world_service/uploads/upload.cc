#include "world_service/uploads/upload.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <system_error>
#include <vector>

#include <absl/strings/str_split.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/text/unicode.h"

namespace tickscope::world {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFolderPrefix = "tickscope-upload-";
constexpr int kOpenFolder = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
// What an empty file or folder costs a disk.
constexpr uint64_t kEntryBytes = 4096;
constexpr size_t kMaxPathBytes = 1024;
constexpr size_t kMaxDepth = 64;

bool IsPlainName(const std::string& name) {
  return !name.empty() && name != "." && name != ".." && name.find('\0') == std::string::npos;
}

absl::Status PastTheLimit(const UploadSpace& space) {
  return absl::ResourceExhaustedError(
      fmt::format("The world service's uploads would take more than its --upload-limit of {} MiB.",
                  space.limit >> 20));
}

}  // namespace

absl::StatusOr<std::shared_ptr<Upload>> Upload::Create(std::shared_ptr<UploadSpace> space) {
  std::error_code error;
  std::string folder =
      fs::absolute(fs::temp_directory_path(error), error) / fmt::format("{}XXXXXX", kFolderPrefix);
  if (error || mkdtemp(folder.data()) == nullptr) {
    return absl::FailedPreconditionError(
        "The world service cannot make a temporary folder; set its TMPDIR to one that can be "
        "written to.");
  }
  const int lock = open(folder.c_str(), kOpenFolder);
  flock(lock, LOCK_EX);
  return std::shared_ptr<Upload>(new Upload(std::move(space), folder, lock));
}

void Upload::RemoveOrphans() {
  std::error_code error;
  for (fs::directory_iterator entry(fs::temp_directory_path(error), error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(kFolderPrefix)) continue;
    const int folder = open(entry->path().c_str(), kOpenFolder);
    if (folder < 0) continue;
    // A new folder may be about to be locked.
    constexpr time_t kNewSeconds = 60;
    if (struct stat about = {}; fstat(folder, &about) == 0 && about.st_uid == geteuid() &&
                                about.st_mtime + kNewSeconds < std::time(nullptr) &&
                                flock(folder, LOCK_EX | LOCK_NB) == 0) {
      std::error_code ignored;
      fs::remove_all(entry->path(), ignored);
    }
    close(folder);
  }
}

Upload::~Upload() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
  close(lock_);
  space_->used -= charged_;
}

absl::Status Upload::StartFile(const std::string& path) {
  path_ = path;
  const std::vector<std::string> names = absl::StrSplit(path, '/');
  if (path.size() > kMaxPathBytes || names.size() > kMaxDepth) {
    return absl::InvalidArgumentError(
        fmt::format("The uploaded path {} has more than {} bytes or {} names.", Quoted(path),
                    kMaxPathBytes, kMaxDepth));
  }
  if (!std::ranges::all_of(names, IsPlainName)) {
    return absl::InvalidArgumentError(fmt::format(
        "The uploaded path {} must be relative, with no name that is empty, '.' or '..'.",
        Quoted(path)));
  }
  fs::path place = folder_;
  for (const std::string& name : names) {
    place /= name;
    const bool is_last = &name == &names.back();
    std::error_code ignored;
    const fs::file_status there = fs::status(place, ignored);
    if (!is_last && fs::is_directory(there)) continue;
    if (fs::exists(there)) {
      return absl::InvalidArgumentError(
          fmt::format("The uploaded path {} clashes with an earlier one.", Quoted(path)));
    }
    if (absl::Status counted = CountEntry(); !counted.ok()) return counted;
    if (!is_last && mkdir(place.c_str(), S_IRWXU) != 0) return CannotWrite();
  }
  file_.open(place, std::ios::binary);
  return file_ ? absl::OkStatus() : CannotWrite();
}

absl::Status Upload::Append(std::string_view bytes) {
  if (absl::Status charged = Charge(bytes.size()); !charged.ok()) return charged;
  return file_ << bytes ? absl::OkStatus() : CannotWrite();
}

absl::Status Upload::EndFile() {
  file_.close();
  return file_ ? absl::OkStatus() : CannotWrite();
}

absl::Status Upload::CheckRoomFor(uint64_t bytes) const {
  const uint64_t room = space_->limit - std::min<uint64_t>(space_->used, space_->limit);
  return bytes <= room ? absl::OkStatus() : PastTheLimit(*space_);
}

void Upload::Remove(const std::string& path) {
  std::error_code error;
  const uint64_t bytes = fs::file_size(folder_ / path, error);
  if (error || !fs::remove(folder_ / path, error)) return;
  charged_ -= bytes;
  space_->used -= bytes;
}

absl::Status Upload::Charge(uint64_t bytes) {
  charged_ += bytes;
  return (space_->used += bytes) <= space_->limit ? absl::OkStatus() : PastTheLimit(*space_);
}

absl::Status Upload::CountEntry() {
  if (++entries_ <= kMaxEntries) return Charge(kEntryBytes);
  return absl::ResourceExhaustedError("An upload may hold 200,000 files and folders at most.");
}

absl::Status Upload::CannotWrite() const {
  const int error = errno;
  return {error == ENAMETOOLONG ? absl::StatusCode::kInvalidArgument
                                : absl::StatusCode::kResourceExhausted,
          fmt::format("The world service cannot store the uploaded {}: {}.", Quoted(path_),
                      std::strerror(error))};
}

}  // namespace tickscope::world
