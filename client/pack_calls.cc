// The client's calls about data packs.

#include <functional>
#include <string_view>
#include <utility>

#include "client/calls.h"
#include "tickscope/client.h"
#include "tickscope/v1/command_service.grpc.pb.h"
#include "tickscope/v1/pack_service.grpc.pb.h"

namespace tickscope::client {
namespace {

constexpr size_t kPackPartBytes = 1 << 20;

// Calls `send` with each part of a pack.
void SplitPack(const v1::PackSource& pack, const std::function<void(v1::PackSource)>& send) {
  v1::PackSource empty;
  empty.set_name(pack.name());
  empty.set_id(pack.id());
  if (pack.has_path()) empty.set_path(pack.path());
  if (pack.has_zip()) empty.set_zip("");
  if (pack.has_files()) empty.mutable_files();

  v1::PackSource part = empty;
  size_t part_bytes = 0;
  const auto in_pieces = [&](std::string_view bytes, size_t overhead, const auto& add) {
    do {
      if (part_bytes >= kPackPartBytes) {
        send(std::exchange(part, empty));
        part_bytes = 0;
      }
      const std::string_view piece = bytes.substr(0, kPackPartBytes);
      add(std::string(piece));
      part_bytes += piece.size() + overhead;
      bytes.remove_prefix(piece.size());
    } while (!bytes.empty());
  };
  if (pack.has_zip()) in_pieces(pack.zip(), 0, [&](std::string s) { part.set_zip(std::move(s)); });
  for (const v1::PackSource::File& file : pack.files().files()) {
    in_pieces(file.content(), file.path().size() + 16, [&](std::string piece) {
      v1::PackSource::File& added = *part.mutable_files()->add_files();
      added.set_path(file.path());
      added.set_content(std::move(piece));
    });
  }
  send(std::move(part));
}

}  // namespace

absl::StatusOr<v1::LoadPacksResponse> Client::LoadPacks(const v1::LoadPacksRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::PackService::Stub::LoadPacks, request, options);
}

absl::StatusOr<v1::ListPacksResponse> Client::ListPacks(const v1::ListPacksRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::PackService::Stub::ListPacks, request, options);
}

absl::Status Client::RunTests(const v1::RunTestsRequest& request,
                              const Receiver<v1::RunTestsResponse>& receive,
                              const CallOptions& options) const {
  return CallStreaming(*world_, &v1::PackService::Stub::RunTests, request, receive, options);
}

absl::Status Client::CheckPack(const v1::CheckPackRequest& request,
                               const Receiver<v1::CheckPackResponse>& receive,
                               const CallOptions& options) const {
  if (!selector_->usable().ok()) return selector_->usable();
  OutgoingCall call(*selector_, "", options);
  v1::CommandService::Stub stub(call.channel());
  const auto stream = stub.CheckPack(call.context());
  // A failed write shows when the call is finished.
  const auto send = [&](v1::PackSource part, bool is_game_data) {
    v1::CheckPackRequest message;
    *(is_game_data ? message.mutable_game_data() : message.add_packs()) = std::move(part);
    stream->Write(message);
  };
  v1::CheckPackRequest settings;
  *settings.mutable_rules() = request.rules();
  settings.set_advice(request.advice());
  stream->Write(settings);
  if (request.has_game_data())
    SplitPack(request.game_data(), [&](v1::PackSource part) { send(std::move(part), true); });
  for (const v1::PackSource& pack : request.packs())
    SplitPack(pack, [&](v1::PackSource part) { send(std::move(part), false); });
  stream->WritesDone();
  for (v1::CheckPackResponse response; stream->Read(&response);) receive(response);
  return call.Outcome(stream->Finish());
}

}  // namespace tickscope::client
