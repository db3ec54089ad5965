#include "world_service/uploads/uploads.h"

#include <random>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "world_service/uploads/upload.h"

namespace tickscope::world {
namespace {

constexpr std::chrono::minutes kUploadPatience(10);
// Each holds a file descriptor.
constexpr size_t kMaxOfferedUploads = 64;

}  // namespace

Uploads::Uploads() : space_(std::make_shared<UploadSpace>()) {}

void Uploads::set_limit(uint64_t bytes) { space_->limit = bytes; }

absl::StatusOr<std::shared_ptr<Upload>> Uploads::Begin() {
  Upload::RemoveOrphans();
  const std::lock_guard lock(mutex_);
  DropExpired();
  if (offered_.size() >= kMaxOfferedUploads) {
    return absl::ResourceExhaustedError(
        fmt::format("At most {} uploads may wait to be used.", kMaxOfferedUploads));
  }
  absl::StatusOr<std::shared_ptr<Upload>> upload = Upload::Create(space_);
  if (upload.ok()) all_.push_back(*upload);
  return upload;
}

std::string Uploads::Offer(std::shared_ptr<Upload> upload) {
  std::random_device random;
  std::string id = fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
  const std::lock_guard lock(mutex_);
  offered_[id] = {std::move(upload), std::chrono::steady_clock::now() + kUploadPatience};
  return id;
}

absl::StatusOr<CallRoot> Uploads::Take(const std::string& id,
                                       const std::filesystem::path& import_root) {
  if (id.empty()) return CallRoot{import_root};
  const std::lock_guard lock(mutex_);
  DropExpired();
  if (const auto taken = offered_.extract(id))
    return CallRoot{taken.mapped().upload->folder(), taken.mapped().upload};
  return absl::NotFoundError(
      "There is no such upload; each serves one call, within 10 minutes, on the service that got "
      "it.");
}

void Uploads::RemoveFiles() {
  const std::lock_guard lock(mutex_);
  for (const std::weak_ptr<Upload>& entry : all_) {
    std::error_code ignored;
    if (const auto upload = entry.lock()) std::filesystem::remove_all(upload->folder(), ignored);
  }
}

void Uploads::DropExpired() {
  const auto now = std::chrono::steady_clock::now();
  std::erase_if(offered_, [&](const auto& entry) { return entry.second.expiry < now; });
  std::erase_if(all_, [](const std::weak_ptr<Upload>& entry) { return entry.expired(); });
}

}  // namespace tickscope::world
