#include "common/rpc/server/call_monitor.h"

#include <exception>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <grpcpp/server_context.h>
#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include "common/log/log.h"
#include "common/rpc/metadata.h"
#include "common/rpc/server/methods.h"
#include "common/rpc/status.h"

namespace tickscope::rpc {

struct CallMonitor::Metrics {
  void Count(const std::string& method, grpc::StatusCode code) {
    ended.Add({{"method", method}, {"status", StatusName(code)}}).Increment();
  }

  void Time(const std::string& method, std::chrono::duration<double> time) {
    static const prometheus::Histogram::BucketBoundaries kSeconds = {0.001, 0.01, 0.1, 1, 10, 100};
    seconds.Add({{"method", method}}, kSeconds).Observe(time.count());
  }

  std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
  prometheus::Family<prometheus::Counter>& ended = prometheus::BuildCounter()
                                                       .Name("tickscope_calls_total")
                                                       .Help("Calls that ended or were refused")
                                                       .Register(*registry);
  prometheus::Family<prometheus::Histogram>& seconds = prometheus::BuildHistogram()
                                                           .Name("tickscope_call_seconds")
                                                           .Help("How long calls lasted")
                                                           .Register(*registry);
  prometheus::Gauge& in_progress = prometheus::BuildGauge()
                                       .Name("tickscope_calls_in_progress")
                                       .Help("Calls in progress, open streams among them")
                                       .Register(*registry)
                                       .Add({});
  std::optional<prometheus::Exposer> exposer;
};

class CallMonitor::Call final : public grpc::experimental::Interceptor {
 public:
  Call(CallMonitor& monitor, grpc::experimental::ServerRpcInfo& info)
      : monitor_(monitor), info_(info) {
    monitor_.AddInProgress(1);
  }
  ~Call() override { monitor_.AddInProgress(-1); }

  void Intercept(grpc::experimental::InterceptorBatchMethods* batch) override {
    if (batch->QueryInterceptionHookPoint(
            grpc::experimental::InterceptionHookPoints::PRE_SEND_STATUS)) {
      End(batch->GetSendStatus().error_code());
    }
    batch->Proceed();
  }

 private:
  void End(grpc::StatusCode code) const {
    const bool is_our_fault = code == grpc::INTERNAL || code == grpc::UNKNOWN;
    const LogLevel level = is_our_fault ? LogLevel::kError : LogLevel::kDebug;
    if (!monitor_.metrics_ && !IsLogged(level)) return;
    const std::string method = MethodLabel(info_.method());
    const auto time = std::chrono::steady_clock::now() - start_;
    if (monitor_.metrics_) {
      monitor_.metrics_->Count(method, code);
      monitor_.metrics_->Time(method, time);
    }
    if (!IsLogged(level)) return;
    // The status's message is left out, as it may quote the request.
    Log(level, "call",
        {{"method", method},
         {"status", StatusName(code)},
         {"world", std::string(MetadataValue(*info_.server_context(), kWorldKey))},
         {"peer", info_.server_context()->peer()},
         {"microseconds", time / std::chrono::microseconds(1)}});
  }

  CallMonitor& monitor_;
  grpc::experimental::ServerRpcInfo& info_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

class CallMonitor::Calls final : public grpc::experimental::ServerInterceptorFactoryInterface {
 public:
  explicit Calls(CallMonitor& monitor) : monitor_(monitor) {}

  grpc::experimental::Interceptor* CreateServerInterceptor(
      grpc::experimental::ServerRpcInfo* info) override {
    if (info->method() == nullptr || IsHealthCheck(info->method())) return nullptr;
    return new Call(monitor_, *info);
  }

 private:
  CallMonitor& monitor_;
};

CallMonitor::CallMonitor() = default;
CallMonitor::~CallMonitor() = default;

absl::StatusOr<Address> CallMonitor::Expose(const Address& address,
                                            const std::shared_ptr<prometheus::Collectable>& more) {
  metrics_ = std::make_unique<Metrics>();
  try {
    metrics_->exposer.emplace(address.ToString());
  } catch (const std::exception&) {
    return absl::UnavailableError(
        fmt::format("Cannot serve metrics on {}: it is in use, or not open to this program.",
                    address.ToString()));
  }
  metrics_->exposer->RegisterCollectable(metrics_->registry);
  if (more) metrics_->exposer->RegisterCollectable(more);
  return address.WithPort(metrics_->exposer->GetListeningPorts().front());
}

std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface>
CallMonitor::NewInterceptors() {
  return std::make_unique<Calls>(*this);
}

void CallMonitor::CountRefusal(std::string_view path, grpc::StatusCode code) {
  if (metrics_) metrics_->Count(MethodLabel(path), code);
}

int CallMonitor::AwaitNoCalls(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  no_calls_.wait_for(lock, patience, [&] { return in_progress_ == 0; });
  return in_progress_;
}

int CallMonitor::in_progress() {
  const std::lock_guard lock(mutex_);
  return in_progress_;
}

void CallMonitor::AddInProgress(int change) {
  const std::lock_guard lock(mutex_);
  in_progress_ += change;
  if (metrics_) metrics_->in_progress.Set(in_progress_);
  if (in_progress_ == 0) no_calls_.notify_all();
}

}  // namespace tickscope::rpc
