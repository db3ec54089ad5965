#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "world_service/state/unmodelled.h"

namespace tickscope::world {

// What the user must be told about a save that opens all the same.
class SaveNotes {
 public:
  static constexpr size_t kMaxWarnings = 100;

  void Warn(std::string sentence);
  // For what may explain all the rest.
  void WarnFirst(std::string sentence) { warnings_.insert(warnings_.begin(), std::move(sentence)); }
  // Warns "`subject` is skipped: `cause`.", and counts it among `lost` as not modelled.
  void Skip(std::string_view lost, std::string_view subject, std::string_view cause);
  void NoteData(std::string_view name, uint64_t count = 1) {
    unmodelled.Note(Unmodelled::Kind::kData, name, count);
  }
  void Append(const SaveNotes& later);

  // Beyond kMaxWarnings, one last sentence counts the rest.
  std::vector<std::string> Warnings() const;

  UnmodelledLog unmodelled;

 private:
  std::vector<std::string> warnings_;
  uint64_t warnings_left_out_ = 0;
};

inline constexpr std::string_view kUnreadableFiles = "unreadable files";
inline constexpr std::string_view kUnreadableChunks = "unreadable chunks";
inline constexpr std::string_view kSkippedEntities = "skipped entities";

}  // namespace tickscope::world
