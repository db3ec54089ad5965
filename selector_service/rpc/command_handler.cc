#include "selector_service/rpc/command_handler.h"

#include <string>
#include <utility>

#include "common/rpc/known_enums.h"
#include "common/rpc/status.h"
#include "common/text/syntax_error.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/rpc/compile_request.h"
#include "selector_service/rpc/world_call.h"
#include "tickscope/internal/v1/program_service.grpc.pb.h"

namespace tickscope::selector {
namespace {

using internal::v1::ExecuteRequest;
using internal::v1::ExecuteResponse;
using internal::v1::ProgramService;

ExecuteRequest::Command CompiledOrFaulty(const std::string& text, const Rules& rules) {
  ExecuteRequest::Command command;
  command.set_text(text);
  try {
    *command.mutable_program() = CompileCommand(text, rules);
  } catch (const SyntaxError& error) {
    *command.mutable_diagnostic() = rpc::ToDiagnostic(error);
  }
  return command;
}

absl::Status CompileRun(const v1::RunRequest& request, const Rules& rules, ExecuteRequest& inner) {
  absl::StatusOr<internal::v1::Source> source = CompileSource(request.source(), rules);
  if (!source.ok()) return source.status();

  inner.set_request_id(request.request_id());
  *inner.mutable_source() = *std::move(source);
  if (request.has_observe()) *inner.mutable_observe() = request.observe();
  for (const std::string& text : request.commands())
    *inner.add_commands() = CompiledOrFaulty(text, rules);
  return absl::OkStatus();
}

}  // namespace

grpc::Status CommandHandler::Run(
    grpc::ServerContext* context,
    grpc::ServerReaderWriter<v1::RunResponse, v1::RunRequest>* stream) {
  WorldCall<ProgramService, ExecuteRequest, ExecuteResponse> call(world_, *context,
                                                                  &ProgramService::Stub::Execute);
  for (v1::RunRequest request; stream->Read(&request);) {
    const absl::Status status = call.Exchange(
        request.world(),
        [&](const Rules& rules, ExecuteRequest& inner) {
          return CompileRun(request, rules, inner);
        },
        [&](ExecuteResponse& answered) { return stream->Write(answered.answer()); });
    if (!status.ok()) return rpc::ToGrpc(status);
  }
  return grpc::Status::OK;
}

grpc::Status CommandHandler::Sweep(grpc::ServerContext* context, const v1::SweepRequest* request,
                                   grpc::ServerWriter<v1::SweepResponse>* writer) {
  if (absl::Status known = rpc::CheckEnums(*request); !known.ok()) return rpc::ToGrpc(known);
  WorldCall<ProgramService, internal::v1::SweepRequest, internal::v1::SweepResponse> call(
      world_, *context, &ProgramService::Stub::Sweep);
  return rpc::ToGrpc(call.Exchange(
      "",
      [&](const Rules& rules, internal::v1::SweepRequest& inner) {
        *inner.mutable_given() = *request;
        inner.mutable_given()->clear_commands();
        for (const std::string& text : request->commands())
          *inner.add_commands() = CompiledOrFaulty(text, rules);
        return absl::OkStatus();
      },
      [&](internal::v1::SweepResponse& answered) { return writer->Write(answered.answer()); }));
}

}  // namespace tickscope::selector
