// Readiness, draining and metrics.

#include <csignal>
#include <future>
#include <string>
#include <thread>

#include <gmock/gmock.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "common/rpc/server/server.h"
#include "grpc/health/v1/health.pb.h"
#include "tests/integration/operation/secrets.h"
#include "tests/support/pair/pair_test.h"
#include "tickscope/v1/world_service.grpc.pb.h"

namespace tickscope::test {
namespace {

using testing::HasSubstr;

// "SERVING", "NOT_SERVING", or "UNKNOWN" if there is no answer.
std::string HealthAt(const std::string& address) {
  using Request = grpc::health::v1::HealthCheckRequest;
  using Response = grpc::health::v1::HealthCheckResponse;
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  grpc::TemplatedGenericStub<Request, Response> stub(
      grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments));
  grpc::ClientContext context;
  grpc::CompletionQueue queue;
  const auto call = stub.PrepareUnaryCall(&context, "/grpc.health.v1.Health/Check", {}, &queue);
  Response response;
  grpc::Status status;
  call->StartCall();
  call->Finish(&response, &status, &status);
  void* tag = nullptr;
  bool ok = false;
  queue.Next(&tag, &ok);
  return Response::ServingStatus_Name(response.status());
}

// Its one call lasts until the test lets it end.
class SlowService final : public v1::WorldService::Service {
 public:
  grpc::Status GetWorld(grpc::ServerContext* /*call*/, const v1::GetWorldRequest* /*request*/,
                        v1::GetWorldResponse* /*reply*/) override {
    entered.set_value();
    may_end.get_future().wait();
    return grpc::Status::OK;
  }

  std::promise<void> entered;
  std::promise<void> may_end;
};

class Lifecycle : public testing::Test {
 protected:
  const TempFolder folder_;
  const std::string address_ = "unix://" + (folder_.path() / "socket").native();
  const client::Client client_ = Ok(client::Client::Connect({address_}));
  const rpc::ServerOptions options_ = {.program = "test",
                                       .listen = Ok(rpc::Address::Parse(address_)),
                                       .log_level = LogLevel::kOff,
                                       .drain_time = std::chrono::minutes(5)};
  SlowService service_;
};

TEST_F(Lifecycle, RecoversThenServesThenDrainsThenShutsDown) {
  std::promise<void> recovered;
  std::atomic<bool> shut_down = false;
  rpc::ServerSteps steps;
  steps.recover = [&] {
    recovered.get_future().wait();
    return absl::OkStatus();
  };
  steps.shut_down = [&] {
    shut_down = true;
    return absl::OkStatus();
  };
  auto exit_status = std::async(std::launch::async,
                                [&] { return rpc::Serve(options_, {{"slow", &service_}}, steps); });

  EXPECT_TRUE(Eventually([&] { return HealthAt(address_) == "NOT_SERVING"; }));
  EXPECT_THAT(client_.ListWorlds({}).status().ToString(), HasSubstr("still starting"));
  recovered.set_value();
  EXPECT_TRUE(Eventually([&] { return HealthAt(address_) == "SERVING"; }));

  auto slow = std::async(std::launch::async, [&] { return client_.GetWorld({}).status(); });
  service_.entered.get_future().wait();
  kill(getpid(), SIGTERM);
  EXPECT_TRUE(Eventually([&] { return HealthAt(address_) == "NOT_SERVING"; }));
  EXPECT_THAT(client_.ListWorlds({}).status().ToString(), HasSubstr("cannot be reached"));
  EXPECT_FALSE(shut_down);
  service_.may_end.set_value();
  EXPECT_EQ(slow.get(), absl::OkStatus());
  EXPECT_EQ(exit_status.get(), 0);
  EXPECT_TRUE(shut_down);
}

TEST_F(Lifecycle, AFailedRecoveryEndsTheServer) {
  EXPECT_EQ(rpc::Serve(options_, {{"slow", &service_}},
                       {.recover = [] { return absl::DataLossError("Damaged."); }}),
            1);
}

TEST_F(Lifecycle, TheSelectorServiceIsHealthyWithNoWorldService) {
  const ServerProcess selector("tickscope-selector",
                               {"--listen", address_, "--world-address", address_ + "-none"});
  EXPECT_EQ(HealthAt(address_), "SERVING");
}

class Metrics : public testing::Test {
 protected:
  // -1 if there is no such series.
  double Value(const std::string& series) {
    const std::string address = nlohmann::json::parse(SplitLines(world_.err()).at(0)).at("metrics");
    for (const std::string& line :
         SplitLines(RunToEnd({{"curl", "--silent", "--noproxy", "*", address + "/metrics"}}).out)) {
      if (line.starts_with(series + " ")) return std::stod(line.substr(series.size()));
    }
    return -1;
  }

  const Secrets secrets_;
  ServerProcess world_{
      "tickscope-world",
      Joined(secrets_.Guards(), {"--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0"})};
  const client::Client client_ = secrets_.Connect(world_.address(), "", kWriterToken);
};

TEST_F(Metrics, CountCallsTicksAndQueues) {
  EXPECT_FALSE(client_.GetWorld({}).ok());
  EXPECT_FALSE(secrets_.Connect(world_.address(), "", "wrong").GetWorld({}).ok());
  Ok(client_.CreateWorld({}));
  Ok(client_.GetWorld({}));
  const Ended ran = secrets_.RunAs("writer", {world_.address()}, {"run", "-"},
                                   "setblock 0 0 0 water\ntick step 3\n");
  ASSERT_EQ(ran.status, 0) << ran;

  const std::string calls =
      R"(tickscope_calls_total{method="tickscope.v1.WorldService.GetWorld",status=)";
  for (const char* status : {R"("OK"})", R"("NOT_FOUND"})", R"("UNAUTHENTICATED"})"})
    EXPECT_EQ(Value(calls + status), 1) << status;
  EXPECT_EQ(Value("tickscope_tick_seconds_count"), 3);
  EXPECT_GT(Value(R"(tickscope_tick_phase_seconds_total{phase="entities"})"), 0);
  EXPECT_EQ(Value(R"(tickscope_tick_phase_seconds_total{phase="raids"})"), 0);
  EXPECT_EQ(Value(R"(tickscope_tick_queue_length_sum{queue="fluid_ticks"})"), 3);
  EXPECT_EQ(Value(R"(tickscope_tick_queue_length_sum{queue="block_ticks"})"), 0);
}

TEST_F(Metrics, ShowCallsThatWaitForAWorld) {
  Ok(client_.CreateWorld({}));
  {
    const auto step = [&](const std::stop_token& stop) {
      v1::StepRequest request;
      request.set_ticks(2'000'000'000);
      client_.Step(request, [](const auto&) {}, {.stop = stop}).IgnoreError();
    };
    const std::jthread first(step);
    const std::jthread second(step);
    EXPECT_TRUE(Eventually([&] { return Value("tickscope_waiting_calls") == 1; }));
    EXPECT_GE(Value("tickscope_calls_in_progress"), 2);
  }
  EXPECT_TRUE(Eventually([&] { return Value("tickscope_calls_in_progress") == 0; }));
  EXPECT_EQ(Value("tickscope_waiting_calls"), 0);
}

}  // namespace
}  // namespace tickscope::test
