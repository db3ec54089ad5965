#pragma once

#include <algorithm>
#include <memory>
#include <string>

#include <absl/functional/function_ref.h>
#include <absl/status/status.h>
#include <fmt/format.h>
#include <grpcpp/grpcpp.h>

#include "common/registry/rules.h"
#include "common/rpc/channel.h"
#include "common/rpc/metadata.h"
#include "common/text/unicode.h"

namespace tickscope::selector {

// The one stream to the world service that serves an incoming call. It opens with the first
// request, which fixes the world.
template <typename Service, typename Request, typename Response>
class WorldCall {
 public:
  using Stream = grpc::ClientReaderWriter<Request, Response>;
  using Method = std::unique_ptr<Stream> (Service::Stub::*)(grpc::ClientContext*);

  WorldCall(rpc::KeptChannel& channel, const grpc::ServerContext& outer, Method method)
      : channel_(channel), outer_(outer), method_(method) {}
  WorldCall(const WorldCall&) = delete;
  WorldCall& operator=(const WorldCall&) = delete;
  ~WorldCall() {
    if (!stream_) return;
    // Every answer has been read or is unwanted, so waiting for the world's close gains nothing.
    context_->TryCancel();
    Finish().IgnoreError();
  }

  using Compile = absl::FunctionRef<absl::Status(const Rules&, Request&)>;
  using Deliver = absl::FunctionRef<bool(Response&)>;

  // Sends what `compile` makes under the world's rules, and hands each message of the answer to
  // `deliver`, which says whether the caller is still there. Must not be called again after an
  // error.
  //
  // The rules are guessed, and the world corrects a wrong guess, so the usual case takes one trip.
  absl::Status Exchange(const std::string& world, Compile compile, Deliver deliver) {
    while (true) {
      const Rules& guess = *rules_;
      Request request;
      absl::Status compiled = compile(guess, request);
      if (!compiled.ok() && !CompilesUnderAnyRules(compile)) return compiled;
      // An empty request only asks whether the guess is right.
      if (!compiled.ok()) request.Clear();
      request.set_world(world);
      request.set_rules(std::string(guess.name));
      absl::Status sent =
          Send(request, [&](Response& part) { return !compiled.ok() || deliver(part); });
      if (!sent.ok()) return sent;
      if (rules_ == &guess) return compiled;
    }
  }

 private:
  static bool CompilesUnderAnyRules(Compile compile) {
    return std::ranges::any_of(AllRules(), [&](const Rules& rules) {
      Request unused;
      return compile(rules, unused).ok();
    });
  }

  absl::Status Send(Request& request, Deliver deliver) {
    if (!stream_) Open(rpc::WorldOfCall(outer_, request.world()));
    if (!request.world().empty() && request.world() != world_) {
      return absl::InvalidArgumentError(
          fmt::format("This call is about the world {}, so {} needs a call of its own.",
                      Quoted(world_), Quoted(request.world())));
    }
    request.set_world(world_);

    Response response;
    // A failed write shows as a failed read.
    stream_->Write(request);
    while (stream_->Read(&response)) {
      if (!response.other_rules().empty()) {
        rules_ = FindRules(response.other_rules());
        return rules_ != nullptr ? absl::OkStatus()
                                 : absl::InternalError(NoSuchRules(response.other_rules()));
      }
      const bool complete = response.answer().complete();
      if (!deliver(response)) return absl::CancelledError("The call was cancelled.");
      if (complete) return absl::OkStatus();
    }
    const absl::Status status = Finish();
    return status.ok() ? absl::InternalError("The world service ended its answer early.") : status;
  }

  void Open(std::string world) {
    world_ = std::move(world);
    context_ = rpc::InnerCall(outer_, world_);
    stub_ = Service::NewStub(channel_.Get());
    stream_ = (*stub_.*method_)(context_.get());
  }

  absl::Status Finish() {
    // gRPC holds the status back until every message has been read.
    for (Response unread; stream_->Read(&unread);) {
    }
    const grpc::Status status = stream_->Finish();
    stream_.reset();
    return channel_.Outcome(status, outer_.IsCancelled());
  }

  rpc::KeptChannel& channel_;
  const grpc::ServerContext& outer_;
  const Method method_;
  std::string world_;
  const Rules* rules_ = &DefaultRules();
  std::unique_ptr<grpc::ClientContext> context_;
  std::unique_ptr<typename Service::Stub> stub_;
  std::unique_ptr<Stream> stream_;
};

}  // namespace tickscope::selector
