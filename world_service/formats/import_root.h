#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

namespace tickscope::world {

// A file that is open for reading.
class InputFile {
 public:
  InputFile(std::ifstream stream, uint64_t size) : stream_(std::move(stream)), size_(size) {}

  uint64_t size() const { return size_; }
  // Fewer bytes if the file ends first.
  std::string ReadAt(uint64_t offset, uint64_t count);

 private:
  std::ifstream stream_;
  uint64_t size_;
};

// The only way in which saves are read: it never writes, and never leaves its folder, through
// links or otherwise. Safe to use from any thread. Errors are clauses, such as "it is empty".
class ImportRoot {
 public:
  // It and its copies hold `keep_alive`, which is for a folder that is temporary.
  static absl::StatusOr<ImportRoot> At(const std::filesystem::path& folder,
                                       std::shared_ptr<const void> keep_alive = nullptr);

  // Absolute, with links followed; it need not exist. PERMISSION_DENIED if it is outside.
  absl::StatusOr<std::filesystem::path> Resolve(const std::filesystem::path& path) const;

  // The rest take absolute paths. A link that leads outside exists, so that reading it is an error
  // and not a silent gap.
  bool Contains(const std::filesystem::path& path) const;
  bool Exists(const std::filesystem::path& path) const;
  // Sorted; empty if there is no such folder.
  absl::StatusOr<std::vector<std::filesystem::path>> List(
      const std::filesystem::path& folder) const;
  absl::StatusOr<InputFile> Open(const std::filesystem::path& file) const;
  // Refuses a file of over kMaxRecordBytes.
  absl::StatusOr<std::string> Read(const std::filesystem::path& file) const;

 private:
  ImportRoot(std::filesystem::path folder, std::shared_ptr<const void> keep_alive)
      : folder_(std::move(folder)), keep_alive_(std::move(keep_alive)) {}

  std::filesystem::path folder_;
  std::shared_ptr<const void> keep_alive_;
};

}  // namespace tickscope::world
