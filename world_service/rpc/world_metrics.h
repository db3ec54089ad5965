#pragma once

#include <memory>

namespace prometheus {
class Collectable;
}

namespace tickscope::world {

// The metrics of ticks and queues, over all worlds. Ticks are timed while the result lives, so it
// must be made before any world ticks, and outlive them.
std::shared_ptr<prometheus::Collectable> MakeWorldMetrics();

}  // namespace tickscope::world
