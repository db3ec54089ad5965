#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "client/cli/failure.h"
#include "client/cli/invocation.h"
#include "tickscope/client.h"

namespace tickscope::conformance {

// Must(status) and Must(status_or) end a case with the service's error.
using client::Must;

// Thrown to end a case.
struct Mismatch {
  std::string first_difference;
};
struct Skip {
  std::string reason;
};

// Throws a Mismatch, "WHAT: expected A, got B", unless they are equal.
void ExpectEqual(std::string_view what, std::string_view expected, std::string_view got);

// Runs cases, prints a line for each, and keeps the score.
class Suite {
 public:
  Suite(client::Client client, client::Invocation& invocation, std::string rules);

  const client::Client& client() const { return client_; }
  // To be given to every call, so that Ctrl-C stops it.
  const client::CallOptions& call() const { return invocation_.call; }

  // The version that every world is to follow; empty if the cases choose.
  const std::string& rules() const { return rules_; }

  // The case passes if `check` returns. It fails if that throws a Mismatch, a std::exception or an
  // error of a service; but a service that cannot be reached ends the whole run.
  void Case(const std::string& name, const std::function<void()>& check);
  // As Case, for work that cases depend on: prints and counts only a failure or skip.
  bool Prepare(const std::string& name, const std::function<void()>& work);

  // After every tick, each world is forked, and restored from its history.
  bool restoring = false;

  size_t cases() const { return passed_ + failed_ + skipped_; }
  void PrintTotals();

 private:
  void Fail(const std::string& name, std::string_view difference);

  client::Client client_;
  client::Invocation& invocation_;
  std::string rules_;
  size_t passed_ = 0;
  size_t failed_ = 0;
  size_t skipped_ = 0;
};

}  // namespace tickscope::conformance
