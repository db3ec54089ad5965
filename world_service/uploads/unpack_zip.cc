#include "world_service/uploads/unpack_zip.h"

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/format.h>
#include <zip.h>

#include "common/text/unicode.h"

namespace tickscope::world {
namespace {

absl::Status CannotUnpack(const std::string& path, std::string_view cause) {
  return absl::InvalidArgumentError(
      fmt::format("Cannot unpack the archive {}: {}.", Quoted(path), cause));
}

absl::Status UnpackEntry(zip_t* zip, const zip_stat_t& entry, Upload& upload,
                         const std::string& path, absl::FunctionRef<bool()> is_cancelled) {
  std::string name = ToValidUtf8(entry.name);
  // As some tools write them, on Windows above all.
  std::ranges::replace(name, '\\', '/');
  if (name.starts_with("./")) name.erase(0, 2);
  if (name.empty() || name.ends_with('/')) return absl::OkStatus();

  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0),
                                                               zip_fclose);
  if (!file) return CannotUnpack(path, zip_strerror(zip));
  absl::Status status = upload.StartFile(path + "/" + name);
  std::array<char, 64 << 10> buffer;
  while (status.ok()) {
    if (is_cancelled()) return absl::CancelledError("The call was cancelled.");
    const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
    if (count < 0) return CannotUnpack(path, zip_file_strerror(file.get()));
    if (count == 0) return upload.EndFile();
    status = upload.Append({buffer.data(), static_cast<size_t>(count)});
  }
  return status;
}

}  // namespace

absl::Status UnpackZip(Upload& upload, const std::string& path,
                       absl::FunctionRef<bool()> is_cancelled) {
  int error = 0;
  const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
      zip_open((upload.folder() / path).c_str(), ZIP_RDONLY, &error), zip_discard);
  if (!zip) return CannotUnpack(path, "it is no zip, or is damaged");
  // It stays open, and so can still be read.
  upload.Remove(path);

  for (zip_int64_t index = 0; index < zip_get_num_entries(zip.get(), 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(zip.get(), index, 0, &entry) != 0)
      return CannotUnpack(path, zip_strerror(zip.get()));
    // A stated size that is too small is caught as the bytes are written.
    absl::Status status = upload.CheckRoomFor(entry.size);
    if (status.ok()) status = UnpackEntry(zip.get(), entry, upload, path, is_cancelled);
    if (!status.ok()) return status;
  }
  return absl::OkStatus();
}

}  // namespace tickscope::world
