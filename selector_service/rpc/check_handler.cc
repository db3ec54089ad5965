#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/packs/choose_rules.h"
#include "common/packs/wire/pack_wire.h"
#include "common/rpc/known_enums.h"
#include "common/rpc/status.h"
#include "selector_service/check/advise_file.h"
#include "selector_service/check/check_packs.h"
#include "selector_service/rpc/command_handler.h"
#include "selector_service/rpc/compile_request.h"

namespace tickscope::selector {
namespace {

void ContinuePack(v1::PackSource& part, v1::PackSource& whole) {
  if (whole.content_case() == v1::PackSource::CONTENT_NOT_SET) {
    whole = std::move(part);
    return;
  }
  if (part.has_zip()) whole.mutable_zip()->append(part.zip());
  if (!part.has_files()) return;
  auto& files = *whole.mutable_files()->mutable_files();
  for (v1::PackSource::File& file : *part.mutable_files()->mutable_files()) {
    if (!files.empty() && files.rbegin()->path() == file.path()) {
      files.rbegin()->mutable_content()->append(file.content());
    } else {
      *files.Add() = std::move(file);
    }
  }
}

using CheckStream = grpc::ServerReaderWriter<v1::CheckPackResponse, v1::CheckPackRequest>;

absl::Status ReadWholeRequest(CheckStream& stream, v1::CheckPackRequest& whole) {
  constexpr uint64_t kMaxBytes = 2 * packs::kMaxPackBytes;
  uint64_t bytes = 0;
  for (v1::CheckPackRequest part; stream.Read(&part);) {
    if (bytes += part.SpaceUsedLong(); bytes > kMaxBytes) {
      return absl::ResourceExhaustedError(
          fmt::format("One check takes at most {} MiB of packs.", kMaxBytes >> 20));
    }
    if (absl::Status known = rpc::CheckEnums(part); !known.ok()) return known;
    whole.mutable_rules()->MergeFrom(part.rules());
    whole.set_advice(std::max(whole.advice(), part.advice()));
    if (part.has_game_data()) ContinuePack(*part.mutable_game_data(), *whole.mutable_game_data());
    for (int index = 0; index < part.packs_size(); ++index) {
      auto& packs = *whole.mutable_packs();
      const bool continues =
          index == 0 && !packs.empty() && packs.rbegin()->name() == part.packs(0).name();
      ContinuePack(*part.mutable_packs(index), continues ? *packs.rbegin() : *packs.Add());
    }
  }
  return absl::OkStatus();
}

}  // namespace

grpc::Status CommandHandler::CheckPack(
    grpc::ServerContext* context,
    grpc::ServerReaderWriter<v1::CheckPackResponse, v1::CheckPackRequest>* stream) {
  v1::CheckPackRequest request;
  if (absl::Status status = ReadWholeRequest(*stream, request); !status.ok())
    return rpc::ToGrpc(status);
  // Oldest first, as they lie in their table.
  std::set<const Rules*> chosen;
  for (const std::string& name : request.rules()) {
    const absl::StatusOr<const Rules*> rules = RulesNamed(name);
    if (!rules.ok()) return rpc::ToGrpc(rules.status());
    chosen.insert(*rules);
  }
  packs::ReadPacks read =
      packs::ReadSources(request.packs(), request.has_game_data() ? &request.game_data() : nullptr);
  if (read.game_data) read.packs.insert(read.packs.begin(), read.game_data);
  if (chosen.empty()) chosen.insert(&packs::RulesOfPacks(read.packs));
  PackCheck check;
  packs::FindingsByRules found;
  packs::FindingsByRules advice;
  const auto is_cancelled = [context] { return context->IsCancelled(); };
  for (const Rules* rules : chosen) {
    if (request.advice() != v1::CheckPackRequest::ADVICE_UNSPECIFIED) {
      const bool only_important = request.advice() == v1::CheckPackRequest::IMPORTANT;
      advice.emplace_back(rules->name,
                          AdviseOnPacks(read.packs, only_important, *rules, is_cancelled));
    }
    check = CheckPacks(read.packs, *rules, is_cancelled);
    check.findings.insert(check.findings.begin(), read.refusals.begin(), read.refusals.end());
    found.push_back({std::string(rules->name), {}});
    for (const packs::Finding& finding : check.findings)
      packs::ToWire(finding, found.back().second.emplace_back());
  }

  constexpr size_t kBytesInMessage = 256 << 10;
  v1::CheckPackResponse response;
  size_t bytes = 0;
  for (const packs::FindingsByRules* kind : {&found, &advice}) {
    for (v1::Finding& finding : packs::MergeFindings(*kind)) {
      bytes += finding.ByteSizeLong();
      *response.add_findings() = std::move(finding);
      if (bytes < kBytesInMessage) continue;
      if (!stream->Write(std::exchange(response, {}))) return grpc::Status::CANCELLED;
      bytes = 0;
    }
  }
  for (const Rules* rules : chosen) response.add_rules(std::string(rules->name));
  response.set_functions(check.functions);
  response.set_tests(check.tests);
  stream->Write(response);
  return grpc::Status::OK;
}

}  // namespace tickscope::selector
