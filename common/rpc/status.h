#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <absl/status/status.h>
#include <grpcpp/support/status.h>

#include "common/text/syntax_error.h"
#include "tickscope/v1/common.pb.h"

namespace tickscope::rpc {

// Carries over code, message and diagnostic. Long text is cut short, because gRPC replaces an
// error of more than 8 KB with one of its own.
grpc::Status ToGrpc(const absl::Status& status);
absl::Status FromGrpc(const grpc::Status& status);

// Such as "NOT_FOUND".
std::string StatusName(grpc::StatusCode code);

v1::Diagnostic ToDiagnostic(const SyntaxError& error);

// INVALID_ARGUMENT with the diagnostic attached. `subject` starts the message: "The selector".
absl::Status DoesNotParse(std::string_view subject, const v1::Diagnostic& diagnostic);

std::optional<v1::Diagnostic> DiagnosticOf(const absl::Status& status);

}  // namespace tickscope::rpc
