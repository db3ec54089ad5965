#include "common/packs/pack_files.h"

#include <algorithm>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <zip.h>

#include "common/packs/pack_meta.h"
#include "common/packs/pack_paths.h"
#include "common/text/unicode.h"

namespace tickscope::packs {
namespace {

namespace fs = std::filesystem;

// Ends the reading.
struct ReadFailure {
  std::string clause;
};

void RequireSize(size_t files, uint64_t bytes) {
  const absl::Status size = CheckPackSize(files, bytes);
  if (!size.ok()) throw ReadFailure{std::string(size.message())};
}

// Each ends in a slash.
std::vector<std::string> DataFolders(const PackFiles& files) {
  std::vector<std::string> folders = {"data/"};
  const auto meta = files.find(kMetaFile);
  if (meta == files.end()) return folders;
  Findings ignored;
  if (const std::optional<PackMeta> read = ReadPackMeta({.bytes = meta->second}, ignored)) {
    for (const PackMeta::Overlay& overlay : read->overlays) {
      if (std::string folder = overlay.folder + "/data/"; std::ranges::count(folders, folder) == 0)
        folders.push_back(std::move(folder));
    }
  }
  return folders;
}

bool MayShowMistake(const std::string& path) {
  const std::string lower = absl::AsciiStrToLower(path);
  return lower.find(kMetaFile) != std::string::npos || lower.starts_with("data/") ||
         lower.starts_with("data\\") || lower.ends_with(".zip") || lower == "level.dat" ||
         LeavesPack(path);
}

class FolderReader {
 public:
  explicit FolderReader(fs::path root) : root_(std::move(root)) {}

  PackFiles ReadPack() {
    if (fs::exists(fs::symlink_status(root_ / kMetaFile))) {
      Visit(fs::directory_entry(root_ / kMetaFile), std::string(kMetaFile));
    }
    for (const std::string& folder : DataFolders(files_)) {
      const std::string path = folder.substr(0, folder.size() - 1);
      if (!fs::exists(fs::symlink_status(root_ / path))) continue;
      RequireInside(root_ / path, path);
      Visit(fs::directory_entry(root_ / path), path);
    }
    LookForMistakes();
    return std::move(files_);
  }

  PackFiles ReadGameData() {
    return ReadAsData(fs::is_directory(root_ / "minecraft") ? root_ : root_ / "data");
  }

  PackFiles ReadAsData(const fs::path& data) {
    if (fs::is_directory(data)) Visit(fs::directory_entry(data), "data");
    return std::move(files_);
  }

 private:
  void RequireInside(const fs::path& link, const std::string& path) const {
    std::error_code error;
    const fs::path real = fs::canonical(link, error);
    if (!error && std::ranges::mismatch(root_, real).in1 == root_.end()) return;
    throw ReadFailure{fmt::format(
        "{} is a link that does not lead to a place inside it; put a copy there", Quoted(path))};
  }

  // Links may make a loop, which the depth and the count of entries end.
  void Visit(const fs::directory_entry& entry, const std::string& path) {
    constexpr int kMaxDepth = 32;
    if (IsSystemLitter(path)) return;
    if (entry.is_symlink()) RequireInside(entry.path(), path);
    RequireSize(++entries_, bytes_);
    if (entry.is_directory()) {
      if (std::ranges::count(path, '/') >= kMaxDepth)
        throw ReadFailure{fmt::format("{} is over {} folders deep", Quoted(path), kMaxDepth)};
      for (const fs::directory_entry& child : fs::directory_iterator(entry.path()))
        Visit(child, fmt::format("{}/{}", path, child.path().filename().native()));
    } else if (entry.is_regular_file()) {
      std::string& bytes = files_[ToValidUtf8(path)];
      if (path != kMetaFile && !HasGameExtension(path)) return;
      const uint64_t size = entry.file_size();
      RequireSize(entries_, bytes_ += size);
      bytes.resize(size);
      if (!std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw ReadFailure{fmt::format("{} cannot be read", Quoted(path))};
    }
  }

  // Such as `Data`, `pack.mcmeta.txt`, or a pack one folder further down.
  void LookForMistakes() {
    for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
      const std::string name = ToValidUtf8(entry.path().filename().native());
      std::error_code error;
      if (entry.is_symlink() || IsSystemLitter(name)) continue;
      if (!entry.is_directory()) {
        if (MayShowMistake(name)) files_.try_emplace(name);
      } else if (fs::exists(entry.path() / kMetaFile, error)) {
        files_.try_emplace(fmt::format("{}/{}", name, kMetaFile));
      } else if (name != "data" && MayShowMistake(name + "/")) {
        files_.try_emplace(name + "/");
      }
    }
  }

  fs::path root_;
  PackFiles files_;
  size_t entries_ = 0;
  uint64_t bytes_ = 0;
};

class ZipReader {
 public:
  // Takes the source, which is null if `error` says why.
  ZipReader(zip_source_t* source, zip_error_t& error)
      : zip_(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr,
             zip_discard) {
    if (zip_ != nullptr) return;
    zip_source_free(source);
    std::string clause = zip_error_code_zip(&error) == ZIP_ER_NOZIP
                             ? "it is neither a folder nor a whole zip"
                             : fmt::format("it cannot be read ({})", zip_error_strerror(&error));
    zip_error_fini(&error);
    throw ReadFailure{std::move(clause)};
  }

  PackFiles Read(Origin origin) {
    PackFiles files;
    const zip_int64_t meta = zip_name_locate(zip_.get(), std::string(kMetaFile).c_str(), 0);
    if (meta >= 0 && origin == Origin::kUser) {
      const zip_stat_t entry = Stat(meta);
      RequireSize(1, entry.size);
      files.emplace(kMetaFile, Unpack(entry));
    }
    // The sizes are summed first, so that a bomb is refused before any of it is unpacked.
    const std::vector<std::string> folders = DataFolders(files);
    std::vector<zip_stat_t> wanted;
    uint64_t bytes = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
      const zip_stat_t entry = Stat(index);
      const std::string path = entry.name;
      if (path.ends_with('/') || IsSystemLitter(path)) continue;
      const bool is_data = std::ranges::any_of(
          folders, [&](const std::string& folder) { return path.starts_with(folder); });
      if (is_data && HasGameExtension(path) && !LeavesPack(path)) {
        wanted.push_back(entry);
        bytes += std::min(entry.size, kMaxPackBytes + 1);
      } else if (origin == Origin::kUser && (is_data || MayShowMistake(path))) {
        files.try_emplace(ToValidUtf8(path));
      }
      RequireSize(wanted.size() + files.size(), bytes);
    }
    for (const zip_stat_t& entry : wanted) files[ToValidUtf8(entry.name)] = Unpack(entry);
    return files;
  }

 private:
  zip_stat_t Stat(zip_int64_t index) const {
    zip_stat_t entry;
    if (zip_stat_index(zip_.get(), index, 0, &entry) != 0)
      throw ReadFailure{fmt::format("it is damaged ({})", zip_strerror(zip_.get()))};
    return entry;
  }

  std::string Unpack(const zip_stat_t& entry) const {
    const auto refuse = [&](const char* cause) {
      throw ReadFailure{fmt::format("{} cannot be unpacked ({})", Quoted(entry.name), cause)};
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (file == nullptr) refuse(zip_strerror(zip_.get()));
    std::string bytes(entry.size, '\0');
    const zip_int64_t read = zip_fread(file.get(), bytes.data(), bytes.size());
    // The checksum is tested by a read at the end.
    char extra = 0;
    const zip_int64_t beyond = zip_fread(file.get(), &extra, 1);
    if (read < 0 || beyond < 0) refuse(zip_file_strerror(file.get()));
    if (read != std::ssize(bytes) || beyond != 0) refuse("it is not of the size that it declares");
    return bytes;
  }

  std::unique_ptr<zip_t, void (*)(zip_t*)> zip_;
};

template <typename Read>
absl::StatusOr<PackFiles> FilesOrClause(Read read) {
  try {
    return read();
  } catch (const ReadFailure& failure) {
    return absl::InvalidArgumentError(failure.clause);
  } catch (const fs::filesystem_error& error) {
    return absl::InvalidArgumentError(fmt::format("{} cannot be read ({})",
                                                  Quoted(error.path1().filename().native()),
                                                  error.code().message()));
  }
}

}  // namespace

absl::Status CheckPackSize(size_t files, uint64_t bytes) {
  if (files > kMaxPackFiles)
    return absl::InvalidArgumentError(fmt::format("it has more than {} files", kMaxPackFiles));
  if (bytes <= kMaxPackBytes) return absl::OkStatus();
  return absl::InvalidArgumentError(
      fmt::format("its files hold more than {} MiB", kMaxPackBytes >> 20));
}

absl::StatusOr<PackFiles> ReadPackPath(const fs::path& path, Origin origin) {
  std::error_code missing;
  if (!fs::exists(path, missing) && !missing)
    return absl::NotFoundError("there is no such folder or zip");
  return FilesOrClause([&] {
    if (fs::is_directory(path)) {
      FolderReader reader(fs::canonical(path));
      return origin == Origin::kGame ? reader.ReadGameData() : reader.ReadPack();
    }
    if (path.filename() == kMetaFile)
      throw ReadFailure{"it is a file; give the folder that holds it"};
    // Opening a pipe would wait for ever.
    if (!fs::is_regular_file(path)) throw ReadFailure{"it is neither a folder nor a zip"};
    zip_error_t error;
    zip_error_init(&error);
    return ZipReader(zip_source_file_create(path.c_str(), 0, -1, &error), error).Read(origin);
  });
}

absl::StatusOr<PackFiles> ReadDataFolder(const fs::path& folder) {
  return FilesOrClause([&] {
    const fs::path real = fs::canonical(folder);
    return FolderReader(real).ReadAsData(real);
  });
}

absl::StatusOr<PackFiles> ReadPackZip(std::string_view bytes, Origin origin) {
  return FilesOrClause([&] {
    zip_error_t error;
    zip_error_init(&error);
    return ZipReader(zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error), error)
        .Read(origin);
  });
}

}  // namespace tickscope::packs
