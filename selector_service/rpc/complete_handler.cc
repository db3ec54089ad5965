#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/rpc/metadata.h"
#include "common/rpc/status.h"
#include "common/text/unicode.h"
#include "selector_service/completion/complete.h"
#include "selector_service/plan/compile_selector.h"
#include "selector_service/rpc/compile_request.h"
#include "selector_service/rpc/selector_handler.h"
#include "tickscope/internal/v1/query_service.grpc.pb.h"

namespace tickscope::selector {

grpc::Status SelectorHandler::Complete(grpc::ServerContext* context,
                                       const v1::CompleteRequest* request,
                                       v1::CompleteResponse* response) {
  const std::string& text = request->has_selector() ? request->selector() : request->command();
  if (Utf16Length(text) > kMaxSelectorLength) {
    return {
        grpc::StatusCode::INVALID_ARGUMENT,
        fmt::format("A text to complete may be {} characters long at most.", kMaxSelectorLength)};
  }
  absl::Status status;
  std::string world_rules;
  const auto ask_world = [&](std::string_view kind, std::string_view containing) {
    internal::v1::ListNamesRequest inner;
    inner.set_world(request->world());
    inner.set_kind(std::string(kind));
    inner.set_containing(std::string(containing));
    internal::v1::ListNamesResponse reply;
    if (status.ok()) {
      const grpc::Status sent =
          internal::v1::QueryService::NewStub(world_.Get())
              ->ListNames(rpc::InnerCall(*context, request->world()).get(), inner, &reply);
      status = world_.Outcome(sent, context->IsCancelled());
    }
    world_rules = reply.rules();
    return std::vector<std::string>(reply.names().begin(), reply.names().end());
  };
  const WorldNames world_names = request->world().empty() ? WorldNames() : ask_world;
  if (world_names && request->rules().empty()) ask_world("", "");
  const absl::StatusOr<const Rules*> rules =
      RulesNamed(request->rules().empty() ? world_rules : request->rules());
  if (!rules.ok()) return rpc::ToGrpc(rules.status());
  const Completion completion = request->has_selector()
                                    ? CompleteSelector(text, world_names, **rules)
                                    : CompleteCommand(text, world_names, **rules);
  if (!status.ok()) return rpc::ToGrpc(status);

  constexpr int kMostSuggestions = 2000;
  response->set_start(static_cast<int32_t>(Utf16Length(text.substr(0, completion.start))));
  response->set_total(completion.suggestions.size());
  for (const std::string& suggestion : completion.suggestions) {
    if (response->suggestions_size() < kMostSuggestions) response->add_suggestions(suggestion);
  }
  for (const std::string& argument : completion.expected) response->add_expected(argument);
  return grpc::Status::OK;
}

}  // namespace tickscope::selector
