#include "client/cli/event_spool.h"

#include <cerrno>
#include <cstring>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "client/cli/failure.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

[[noreturn]] void FailToSpool() {
  throw Failure{kExitFailed, fmt::format("Cannot keep the events in a temporary file: {}.",
                                         std::strerror(errno))};
}

void AppendTo(std::FILE* file, const void* data, size_t size) {
  if (file == nullptr || std::fwrite(data, 1, size, file) != size) FailToSpool();
}

void ReadAt(std::FILE* file, uint64_t offset, void* data, size_t size) {
  if (std::fflush(file) != 0 ||
      std::cmp_not_equal(pread(fileno(file), data, size, static_cast<off_t>(offset)), size))
    FailToSpool();
}

}  // namespace

void EventSpool::Add(const v1::Event& event) {
  const std::string body = event.SerializeAsString();
  const Entry entry{event.id(), event.cause(), bytes_, body.size()};
  AppendTo(index_.get(), &entry, sizeof entry);
  AppendTo(bodies_.get(), body.data(), body.size());
  ++count_;
  bytes_ += body.size();
}

std::optional<EventSpool::Entry> EventSpool::FindEntry(uint64_t id) {
  for (uint64_t low = 0, high = count_; low < high;) {
    const uint64_t middle = low + (high - low) / 2;
    Entry entry{};
    ReadAt(index_.get(), middle * sizeof entry, &entry, sizeof entry);
    if (entry.id == id) return entry;
    if (entry.id < id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

std::optional<v1::Event> EventSpool::Find(uint64_t id) {
  const std::optional<Entry> entry = FindEntry(id);
  if (!entry) return std::nullopt;
  std::string body(entry->size, '\0');
  ReadAt(bodies_.get(), entry->offset, body.data(), body.size());
  v1::Event event;
  event.ParseFromString(body);
  return event;
}

std::vector<uint64_t> EventSpool::ChainFrom(uint64_t id) {
  std::vector<uint64_t> chain;
  for (std::optional<Entry> entry = FindEntry(id); entry;
       entry = entry->cause < entry->id ? FindEntry(entry->cause) : std::nullopt)
    chain.push_back(entry->id);
  return chain;
}

}  // namespace tickscope::client
