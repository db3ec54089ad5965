#include "common/rpc/status.h"

#include <string>

#include <absl/strings/cord.h>
#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "google/rpc/status.pb.h"

namespace tickscope::rpc {
namespace {

constexpr char kDiagnosticType[] = "type.googleapis.com/tickscope.v1.Diagnostic";

// A message travels percent-encoded, and again in base 64 beside the diagnostic's two texts.
constexpr size_t kMaxTextBytes = 700;

std::string Bounded(std::string_view text) {
  if (text.size() <= kMaxTextBytes) return ToValidUtf8(text);
  // Causes and cures come last in a sentence, so the middle goes.
  constexpr size_t kHalf = kMaxTextBytes / 2;
  return ToValidUtf8(
      fmt::format("{}...{}", text.substr(0, kHalf), text.substr(text.size() - kHalf)));
}

}  // namespace

grpc::Status ToGrpc(const absl::Status& status) {
  if (status.ok()) return grpc::Status::OK;
  google::rpc::Status details;
  details.set_code(static_cast<int>(status.code()));
  details.set_message(Bounded(ToStd(status.message())));
  if (const std::optional<v1::Diagnostic> diagnostic = DiagnosticOf(status)) {
    details.add_details()->PackFrom(*diagnostic);
  }
  return {static_cast<grpc::StatusCode>(status.code()), details.message(),
          details.SerializeAsString()};
}

absl::Status FromGrpc(const grpc::Status& status) {
  if (status.ok()) return absl::OkStatus();
  absl::Status converted(static_cast<absl::StatusCode>(status.error_code()),
                         status.error_message());
  google::rpc::Status details;
  if (!details.ParseFromString(status.error_details())) return converted;
  for (const google::protobuf::Any& detail : details.details()) {
    converted.SetPayload(detail.type_url(), absl::Cord(detail.value()));
  }
  return converted;
}

std::string StatusName(grpc::StatusCode code) {
  return absl::StatusCodeToString(static_cast<absl::StatusCode>(code));
}

v1::Diagnostic ToDiagnostic(const SyntaxError& error) {
  v1::Diagnostic diagnostic;
  diagnostic.set_key(error.key);
  diagnostic.set_cursor(error.cursor);
  diagnostic.set_message(Bounded(error.message));
  diagnostic.set_suggestion(Bounded(error.suggestion));
  return diagnostic;
}

absl::Status DoesNotParse(std::string_view subject, const v1::Diagnostic& diagnostic) {
  absl::Status status = absl::InvalidArgumentError(fmt::format(
      "{} does not parse at position {}: {}", subject, diagnostic.cursor(), diagnostic.message()));
  // Debian's Abseil has the constructor from a std::string under a name that clang 19 does not give
  // it.
  status.SetPayload(kDiagnosticType, absl::Cord(absl::string_view(diagnostic.SerializeAsString())));
  return status;
}

std::optional<v1::Diagnostic> DiagnosticOf(const absl::Status& status) {
  const auto payload = status.GetPayload(kDiagnosticType);
  v1::Diagnostic diagnostic;
  if (!payload || !diagnostic.ParseFromString(std::string(*payload))) return std::nullopt;
  return diagnostic;
}

}  // namespace tickscope::rpc
