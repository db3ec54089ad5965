#include "world_service/host/receipts.h"

#include <fmt/format.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include "common/text/unicode.h"
#include "tickscope/internal/v1/program_service.pb.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

// A program may differ between releases where its text does not.
v1::RunRequest AsItWasAsked(const internal::v1::ExecuteRequest& request) {
  v1::RunRequest asked;
  for (const auto& command : request.commands()) asked.add_commands(command.text());
  *asked.mutable_source() = request.source().given();
  if (request.has_observe()) *asked.mutable_observe() = request.observe();
  return asked;
}

std::string FingerprintOf(const google::protobuf::Message& request) {
  if (const auto* commands = dynamic_cast<const internal::v1::ExecuteRequest*>(&request))
    return FingerprintOf(AsItWasAsked(*commands));
  std::string bytes = request.GetTypeName();
  {
    google::protobuf::io::StringOutputStream stream(&bytes);
    google::protobuf::io::CodedOutputStream coded(&stream);
    // Otherwise equal maps may be written in different orders.
    coded.SetSerializationDeterministic(true);
    request.SerializeToCodedStream(&coded);
  }
  return Sha256(bytes);
}

}  // namespace

std::optional<store::v1::Receipt> ToStored(const Receipt& receipt) {
  if (receipt.id.empty()) return std::nullopt;
  store::v1::Receipt stored;
  stored.set_id(receipt.id);
  stored.set_fingerprint(receipt.fingerprint);
  if (receipt.source) *stored.mutable_source() = receipt.source->ToStored();
  stored.mutable_results()->Add(receipt.results.begin(), receipt.results.end());
  if (receipt.stepping) *stored.mutable_stepping() = *receipt.stepping;
  stored.set_ticks_total(receipt.ticks_total);
  stored.set_ticks_done(receipt.ticks_done);
  ToWire(receipt.unmodelled, *stored.mutable_unmodelled());
  stored.set_revision(receipt.revision);
  if (receipt.reply) stored.set_reply(*receipt.reply);
  return stored;
}

Receipts::Receipts(const std::vector<store::v1::Receipt>& stored) {
  for (const store::v1::Receipt& one : stored) {
    Receipt receipt{.id = one.id(),
                    .fingerprint = one.fingerprint(),
                    .results = {one.results().begin(), one.results().end()},
                    .ticks_total = one.ticks_total(),
                    .ticks_done = one.ticks_done(),
                    .revision = one.revision()};
    if (one.has_source()) receipt.source = ResolvedSource(one.source());
    if (one.has_stepping()) receipt.stepping = one.stepping();
    for (const v1::Unmodelled& gap : one.unmodelled())
      receipt.unmodelled.Note(static_cast<Unmodelled::Kind>(gap.kind()), gap.name(), gap.count());
    if (one.has_reply()) receipt.reply = one.reply();
    Keep(std::move(receipt));
  }
}

std::shared_ptr<Receipt> Receipts::Keep(Receipt receipt) {
  if (oldest_first_.size() == kKept) {
    entries_.erase(oldest_first_.front());
    oldest_first_.pop_front();
  }
  const std::string& key = oldest_first_.emplace_back(receipt.id);
  return entries_[key] = std::make_shared<Receipt>(std::move(receipt));
}

absl::StatusOr<std::shared_ptr<Receipt>> Receipts::Open(const std::string& id,
                                                        const google::protobuf::Message& request,
                                                        const std::string& scope) {
  if (id.empty()) return std::make_shared<Receipt>();
  if (id.size() > kMaxIdBytes) {
    return absl::InvalidArgumentError(
        fmt::format("A request_id has at most {} bytes.", kMaxIdBytes));
  }
  Receipt fresh{.id = scope + "/" + id, .fingerprint = FingerprintOf(request)};
  const auto known = entries_.find(fresh.id);
  if (known == entries_.end()) return Keep(std::move(fresh));
  if (known->second->fingerprint == fresh.fingerprint) return known->second;
  return absl::InvalidArgumentError(
      fmt::format("The request_id {} was used for a different request.", Quoted(id)));
}

}  // namespace tickscope::world
