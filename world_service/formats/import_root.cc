#include "world_service/formats/import_root.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>

#include "world_service/formats/compression.h"

namespace tickscope::world {
namespace {

namespace fs = std::filesystem;

absl::Status CannotRead(const std::error_code& error) {
  const std::string clause = fmt::format("it cannot be read ({})", error.message());
  if (error == std::errc::permission_denied) return absl::PermissionDeniedError(clause);
  return absl::InvalidArgumentError(clause);
}

}  // namespace

std::string InputFile::ReadAt(uint64_t offset, uint64_t count) {
  std::string bytes(std::min(count, size_ - std::min(offset, size_)), '\0');
  stream_.clear();
  stream_.seekg(static_cast<std::streamoff>(offset));
  stream_.read(bytes.data(), std::ssize(bytes));
  bytes.resize(stream_.gcount());
  return bytes;
}

absl::StatusOr<ImportRoot> ImportRoot::At(const fs::path& folder,
                                          std::shared_ptr<const void> keep_alive) {
  std::error_code error;
  fs::path real = fs::canonical(folder, error);
  if (error) return CannotRead(error);
  return ImportRoot(std::move(real), std::move(keep_alive));
}

absl::StatusOr<fs::path> ImportRoot::Resolve(const fs::path& path) const {
  std::error_code error;
  fs::path real = fs::weakly_canonical(folder_ / path, error);
  // What went wrong outside is not the caller's to know.
  if (!Contains(error ? (folder_ / path).lexically_normal() : real)) {
    return absl::PermissionDeniedError("it is outside the world service's --import-root");
  }
  if (error) return CannotRead(error);
  return real;
}

bool ImportRoot::Contains(const fs::path& path) const {
  return std::mismatch(folder_.begin(), folder_.end(), path.begin(), path.end()).first ==
         folder_.end();
}

bool ImportRoot::Exists(const fs::path& path) const {
  std::error_code error;
  return Contains(path) && fs::symlink_status(path, error).type() != fs::file_type::not_found;
}

absl::StatusOr<std::vector<fs::path>> ImportRoot::List(const fs::path& folder) const {
  std::vector<fs::path> entries;
  if (!Exists(folder)) return entries;
  const absl::StatusOr<fs::path> real = Resolve(folder);
  if (!real.ok()) return real.status();
  std::error_code error;
  for (fs::directory_iterator entry(*real, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    entries.push_back(folder / entry->path().filename());
  }
  if (error && error != std::errc::not_a_directory) return CannotRead(error);
  std::ranges::sort(entries);
  return entries;
}

absl::StatusOr<InputFile> ImportRoot::Open(const fs::path& file) const {
  const absl::StatusOr<fs::path> real = Resolve(file);
  if (!real.ok()) return real.status();
  std::error_code error;
  // This fails on all but regular files, so a pipe is never opened and waited on.
  const uint64_t size = fs::file_size(*real, error);
  if (error) return CannotRead(error);
  std::ifstream stream(*real, std::ios::binary);
  if (!stream) return CannotRead(std::error_code(errno, std::generic_category()));
  return InputFile(std::move(stream), size);
}

absl::StatusOr<std::string> ImportRoot::Read(const fs::path& file) const {
  absl::StatusOr<InputFile> input = Open(file);
  if (!input.ok()) return input.status();
  if (input->size() == 0) return absl::DataLossError("it is empty");
  if (input->size() > kMaxRecordBytes) {
    return absl::DataLossError(fmt::format("it is larger than {} MiB", kMaxRecordBytes >> 20));
  }
  return input->ReadAt(0, input->size());
}

}  // namespace tickscope::world
