#include "world_service/rpc/world_metrics.h"

#include <array>
#include <tuple>
#include <vector>

#include <absl/strings/ascii.h>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/registry.h>

#include "tickscope/v1/event.pb.h"
#include "world_service/host/backlog.h"
#include "world_service/state/world.h"
#include "world_service/tick/tick_timer.h"

namespace tickscope::world {
namespace {

class WorldMetrics final : public prometheus::Collectable, public TickTimer::Reader {
 public:
  WorldMetrics() {
    auto& phases = prometheus::BuildCounter()
                       .Name("tickscope_tick_phase_seconds_total")
                       .Help("Time spent in each phase of ticks")
                       .Register(registry_);
    for (int phase = v1::Event::FUNCTIONS; phase <= v1::Event::CONNECTIONS; ++phase) {
      phase_seconds_[phase] =
          &phases.Add({{"phase", absl::AsciiStrToLower(v1::Event::Phase_Name(phase))}});
    }
    TickTimer::SetReader(this);
  }
  ~WorldMetrics() override { TickTimer::SetReader(nullptr); }

  void TickEnded(const World& world, const TickTimer::Times& times) override {
    double total = 0;
    for (int phase = v1::Event::FUNCTIONS; phase <= v1::Event::CONNECTIONS; ++phase) {
      const double seconds = std::chrono::duration<double>(times[phase]).count();
      phase_seconds_[phase]->Increment(seconds);
      total += seconds;
    }
    tick_seconds_.Observe(total);

    double block_ticks = 0;
    double fluid_ticks = 0;
    double block_events = 0;
    for (const Dimension& dimension : world.dimensions) {
      block_ticks += dimension.block_ticks.scheduler.size();
      fluid_ticks += dimension.fluid_ticks.scheduler.size();
      block_events += dimension.block_events.waiting().size();
    }
    block_ticks_.Observe(block_ticks);
    fluid_ticks_.Observe(fluid_ticks);
    block_events_.Observe(block_events);
  }

  std::vector<prometheus::MetricFamily> Collect() const override {
    waiting_calls_.Set(Backlog::calls);
    watcher_bytes_.Set(Backlog::watcher_bytes);
    return registry_.Collect();
  }

 private:
  using Buckets = prometheus::Histogram::BucketBoundaries;

  prometheus::Gauge& AddGauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry_).Add({});
  }

  prometheus::Histogram& AddQueue(const char* name) {
    return queues_.Add({{"queue", name}}, Buckets{0, 10, 100, 1000, 10'000, 100'000});
  }

  prometheus::Registry registry_;
  std::array<prometheus::Counter*, std::tuple_size_v<TickTimer::Times>> phase_seconds_ = {};
  prometheus::Histogram& tick_seconds_ =
      prometheus::BuildHistogram()
          .Name("tickscope_tick_seconds")
          .Help("How long ticks took")
          .Register(registry_)
          .Add({}, Buckets{0.0001, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 1});
  prometheus::Family<prometheus::Histogram>& queues_ =
      prometheus::BuildHistogram()
          .Name("tickscope_tick_queue_length")
          .Help("What a world had pending at the end of each tick")
          .Register(registry_);
  prometheus::Histogram& block_ticks_ = AddQueue("block_ticks");
  prometheus::Histogram& fluid_ticks_ = AddQueue("fluid_ticks");
  prometheus::Histogram& block_events_ = AddQueue("block_events");
  prometheus::Gauge& waiting_calls_ =
      AddGauge("tickscope_waiting_calls", "Calls that wait for their turn at a world");
  prometheus::Gauge& watcher_bytes_ =
      AddGauge("tickscope_watcher_queue_bytes", "Events that watchers have not yet read");
};

}  // namespace

std::shared_ptr<prometheus::Collectable> MakeWorldMetrics() {
  return std::make_shared<WorldMetrics>();
}

}  // namespace tickscope::world
