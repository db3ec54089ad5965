#include <thread>

#include <fmt/format.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/codegen/proto_utils.h>

#include "grpc/health/v1/health.pb.h"
#include "tests/bench/comparison.h"
#include "tests/bench/services.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::bench::calls {
namespace {

class HealthCalls {
 public:
  explicit HealthCalls(const std::string& address)
      : stub_(grpc::CreateChannel(address, grpc::InsecureChannelCredentials())) {}

  void MakeOne() {
    grpc::ClientContext context;
    const auto call = stub_.PrepareUnaryCall(&context, "/grpc.health.v1.Health/Check", {}, &queue_);
    grpc::health::v1::HealthCheckResponse response;
    grpc::Status status;
    call->StartCall();
    call->Finish(&response, &status, this);
    void* tag = nullptr;
    bool ok = false;
    Require(queue_.Next(&tag, &ok) && status.ok(), "A health call failed.");
  }

 private:
  grpc::TemplatedGenericStub<grpc::health::v1::HealthCheckRequest,
                             grpc::health::v1::HealthCheckResponse>
      stub_;
  grpc::CompletionQueue queue_;
};

// Each message has 1,000 queries of 100 texts, and each query gives one UUID.
Row ManyQueries() {
  const Services services;
  services.Command({"world", "create", "default"});
  std::string summons;
  v1::SelectManyRequest request;
  for (int index = 0; index < 1000; ++index) {
    summons += fmt::format("summon marker {} 0 {} {{Tags:[t{}]}}\n", index % 40, index / 40, index);
    v1::SelectManyRequest::Query& query = *request.add_queries();
    query.set_selector(fmt::format("@e[type=marker,tag=t{}]", index % 100));
    query.add_fields("uuid");
  }
  services.Command({"run", "-"}, summons);
  const auto session = services.client().SelectMany();
  HealthCalls health(services.selector_address());
  const Times times = Alternate(
      31,
      [&] {
        int found = 0;
        const double seconds = SecondsOf([&] {
          test::Ok(session->Send(request, [&](const v1::SelectManyResponse& response) {
            for (const auto& selection : response.selections()) found += selection.entities_size();
          }));
        });
        Require(found == request.queries_size(), "A query found nothing.");
        return seconds / found;
      },
      [&] {
        return SecondsOf([&] {
                 for (int call = 0; call < 100; ++call) health.MakeOne();
               }) /
               100;
      });
  return TimesFaster("A query of `SelectMany`, through both services", "One health call", times,
                     30);
}

Row EightBusyWorlds() {
  constexpr int kWorlds = 8;
  constexpr int kTicks = 100;
  std::string crowd = "gamerule random_tick_speed 0\nfill -40 63 -40 80 63 80 stone\n";
  for (int pig = 0; pig < 200; ++pig)
    crowd += fmt::format("summon pig {} 64 {}\n", pig % 15 * 3, pig / 15 * 3);
  const std::array<Services, 3> processes;
  const auto together = [&](int /*world*/) -> const Services& { return processes[0]; };
  const auto apart = [&](int world) -> const Services& { return processes[1 + world % 2]; };
  for (int world = 0; world < kWorlds; ++world) {
    for (const Services* services : {&together(world), &apart(world)}) {
      services->Command({"world", "create", std::to_string(world)});
      services->Command({"run", "-", "--world", std::to_string(world)}, crowd);
    }
  }
  const auto step_all = [&](auto host_of) {
    return SecondsOf([&] {
             std::array<std::jthread, kWorlds> callers;
             for (int world = 0; world < kWorlds; ++world) {
               callers[world] = std::jthread([&, world] {
                 v1::StepRequest step;
                 step.set_world(std::to_string(world));
                 step.set_ticks(kTicks);
                 test::Ok(host_of(world).client().Step(step, [](const v1::StepResponse&) {}));
               });
             }
           }) /
           (kWorlds * kTicks);
  };
  const Times times =
      Alternate(9, [&] { return step_all(together); }, [&] { return step_all(apart); });
  Require(together(1).Command({"step", "0", "--world", "1"}) ==
              apart(1).Command({"step", "0", "--world", "1"}),
          "The worlds differ.");
  Row row = TimesFaster("A tick of eight busy worlds in one process", "Two processes of four",
                        times, 0.9);
  row.result = fmt::format("{:.0f}% of their speed", 100 / times.ratio());
  row.reach = "90% or more";
  return row;
}

const std::array kRegistered = {Register("Services/SelectMany", ManyQueries),
                                Register("Services/EightWorlds", EightBusyWorlds)};

}  // namespace
}  // namespace tickscope::bench::calls
