#pragma once

#include <optional>

#include "tickscope/internal/v1/plan.pb.h"
#include "world_service/query/select.h"

namespace tickscope::world {

// A request's source, with its executor looked up once.
class ResolvedSource {
 public:
  static absl::StatusOr<ResolvedSource> Resolve(const World& world,
                                                const internal::v1::Source& source,
                                                UnmodelledLog& unmodelled);
  // From what ToStored gave.
  explicit ResolvedSource(v1::Source stored);
  // The executor is a UUID. With none, all else is set.
  const v1::Source& ToStored() const { return given_; }

  // False if a rewind has taken its dimension away.
  bool Fits(const World& world) const;
  // It must fit. What was not given follows the executor, as it does for a player who types
  // commands. If the executor has gone, the handle is empty.
  const Source& In(const World& world);

  bool has_executor() const { return executor_.has_value(); }

 private:
  v1::Source given_;
  std::optional<Uuid> executor_;
  Source source_;
};

}  // namespace tickscope::world
