#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

namespace tickscope::world {

class Upload;
struct UploadSpace;

// The folder from which a call may read.
struct CallRoot {
  std::filesystem::path folder;
  // If not null, the folder lasts only as long as a copy of this does.
  std::shared_ptr<const void> keep_alive;
};

// A service's uploads, and the ids of those that wait to be used. Thread-safe.
class Uploads {
 public:
  Uploads();

  // For all of them together. To be called before any other use.
  void set_limit(uint64_t bytes);

  absl::StatusOr<std::shared_ptr<Upload>> Begin();
  // Gives an id that cannot be guessed.
  std::string Offer(std::shared_ptr<Upload> upload);
  // The upload of that id, which is then used up; or for an empty id, the import root.
  absl::StatusOr<CallRoot> Take(const std::string& id, const std::filesystem::path& import_root);

  // For a process that will end without running destructors.
  void RemoveFiles();

 private:
  struct Offered {
    std::shared_ptr<Upload> upload;
    std::chrono::steady_clock::time_point expiry;
  };

  void DropExpired();

  const std::shared_ptr<UploadSpace> space_;
  std::mutex mutex_;
  std::map<std::string, Offered> offered_;
  std::vector<std::weak_ptr<Upload>> all_;
};

}  // namespace tickscope::world
