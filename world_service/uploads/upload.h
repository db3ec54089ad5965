#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <string_view>

#include <absl/status/statusor.h>

namespace tickscope::world {

// The disk space that a service's uploads share.
struct UploadSpace {
  uint64_t limit = uint64_t{16} << 30;
  std::atomic<uint64_t> used = 0;
};

// A temporary folder of a client's files, which only this user can enter. It holds no link, and
// goes when this object does. One thread fills it.
class Upload {
 public:
  static constexpr uint64_t kMaxEntries = 200'000;

  static absl::StatusOr<std::shared_ptr<Upload>> Create(std::shared_ptr<UploadSpace> space);
  // Removes the folders of services that were killed.
  static void RemoveOrphans();

  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload();

  const std::filesystem::path& folder() const { return folder_; }

  // Each file is started, appended to and ended. A path is relative to the folder.
  absl::Status StartFile(const std::string& path);
  absl::Status Append(std::string_view bytes);
  absl::Status EndFile();

  // Fails unless that many more bytes fit.
  absl::Status CheckRoomFor(uint64_t bytes) const;
  // Frees the space of a file that was ended.
  void Remove(const std::string& path);

 private:
  Upload(std::shared_ptr<UploadSpace> space, std::filesystem::path folder, int lock)
      : space_(std::move(space)), folder_(std::move(folder)), lock_(lock) {}

  absl::Status Charge(uint64_t bytes);
  absl::Status CountEntry();
  absl::Status CannotWrite() const;

  const std::shared_ptr<UploadSpace> space_;
  const std::filesystem::path folder_;
  // Tells other services, and the system's cleaner of temporary files, that the folder is in use.
  const int lock_;
  uint64_t charged_ = 0;
  uint64_t entries_ = 0;
  std::string path_;
  std::ofstream file_;
};

}  // namespace tickscope::world
