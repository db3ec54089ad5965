#include "client/cli/temporary_world.h"

#include <chrono>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "common/text/world_family.h"

namespace tickscope::client {

TemporaryWorld::TemporaryWorld(Client client, const std::optional<std::string>& parent)
    : client_(std::move(client)) {
  std::random_device random;
  name_ = fmt::format("temporary-{:08x}{:08x}", random(), random());
  if (parent) name_ = fmt::format("{}.{}", WorldFamily(*parent), name_);
}

TemporaryWorld::~TemporaryWorld() {
  v1::DeleteWorldRequest request;
  request.set_world(name_);
  const auto deadline = std::chrono::system_clock::now() + std::chrono::seconds(10);
  client_.DeleteWorld(request, {.deadline = deadline}).IgnoreError();
}

}  // namespace tickscope::client
