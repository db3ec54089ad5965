#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <vector>

#include "tickscope/v1/event.pb.h"

namespace tickscope::client {

// Keeps events in temporary files, so that any can be found again by its id in bounded memory.
// Throws Failure.
class EventSpool {
 public:
  // In the order of their ids.
  void Add(const v1::Event& event);
  std::optional<v1::Event> Find(uint64_t id);

  // The event's id, then that of its cause, and so on for as long as they are here.
  std::vector<uint64_t> ChainFrom(uint64_t id);

 private:
  struct Entry {
    uint64_t id;
    uint64_t cause;
    uint64_t offset;
    uint64_t size;
  };
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  std::optional<Entry> FindEntry(uint64_t id);

  File index_{std::tmpfile(), std::fclose};
  File bodies_{std::tmpfile(), std::fclose};
  uint64_t count_ = 0;
  uint64_t bytes_ = 0;
};

}  // namespace tickscope::client
