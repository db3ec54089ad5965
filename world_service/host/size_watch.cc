#include "world_service/host/size_watch.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "world_service/state/event_log.h"
#include "world_service/storage/world_size.h"

namespace tickscope::world {

void SizeWatch::CheckIfAsked(const World& world) {
  if (!asked_) return;
  const Clock::time_point start = Clock::now();
  if (start < due_) return;
  asked_ = false;
  const int64_t bytes = BytesOf(world);
  if (bytes > allowed_) throw LimitReached{MemoryLimitInWords(limit_)};
  allowed_ = std::max(limit_, bytes);
  const Clock::time_point end = Clock::now();
  due_ = end + (end - start) * (bytes < limit_ / 4 ? 20 : 5);
}

void SizeWatch::Tolerate(const World& world) { allowed_ = std::max(limit_, BytesOf(world)); }

std::string MemoryLimitInWords(int64_t limit) {
  return fmt::format("A world holds {} MiB of data at most (--max-world-memory)", limit >> 20);
}

int64_t ResidentBytes() {
  int64_t mapped = 0;
  int64_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace tickscope::world
