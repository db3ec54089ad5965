#include "tickscope/v1/block_service.grpc.pb.h"
#include "world_service/host/block_listing.h"
#include "world_service/host/block_reads.h"
#include "world_service/rpc/world_calls.h"

namespace tickscope::world {
namespace {

class BlockService final : public WorldCalls<v1::BlockService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status GetBlocks(grpc::ServerContext* call, const v1::GetBlocksRequest* request,
                         v1::GetBlocksResponse* reply) override {
    return ReadOne(call, request, reply, world::GetBlocks);
  }

  grpc::Status ListBlocks(grpc::ServerContext* call, const v1::ListBlocksRequest* request,
                          grpc::ServerWriter<v1::ListBlocksResponse>* writer) override {
    return WithWorld(call, request, [&](HostedWorld& hosted) -> absl::Status {
      TICKSCOPE_TRY(listing, hosted.Read([&](const World& world, Stamp stamp) {
        return BlockListing::Of(world, stamp, *request);
      }));
      listing.Send([&](const v1::ListBlocksResponse& message) { return writer->Write(message); });
      return absl::OkStatus();
    });
  }

  grpc::Status SetBlocks(grpc::ServerContext* call, const v1::SetBlocksRequest* request,
                         v1::SetBlocksResponse* reply) override {
    return Change(call, request, reply);
  }

  grpc::Status ListScheduledTicks(
      grpc::ServerContext* call, const v1::ListScheduledTicksRequest* request,
      grpc::ServerWriter<v1::ListScheduledTicksResponse>* writer) override {
    return ReadMany(call, request, writer, world::ListScheduledTicks);
  }

  grpc::Status ScheduleTick(grpc::ServerContext* call, const v1::ScheduleTickRequest* request,
                            v1::ScheduleTickResponse* reply) override {
    return Change(call, request, reply);
  }

  grpc::Status ListBlockEvents(grpc::ServerContext* call, const v1::ListBlockEventsRequest* request,
                               grpc::ServerWriter<v1::ListBlockEventsResponse>* writer) override {
    return ReadMany(call, request, writer, world::ListBlockEvents);
  }

  grpc::Status QueueBlockEvent(grpc::ServerContext* call, const v1::QueueBlockEventRequest* request,
                               v1::QueueBlockEventResponse* reply) override {
    return Change(call, request, reply);
  }
};

}  // namespace

OwnedService MakeBlockService(WorldRegistry& worlds) {
  return BlockService::Make<BlockService>(worlds);
}

}  // namespace tickscope::world
