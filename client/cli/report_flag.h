#pragma once

#include <optional>
#include <string>

#include "client/cli/invocation.h"
#include "client/reports/page.h"
#include "common/program/command_line.h"

namespace tickscope::client {

// `--report FILE.html`. An earlier report of that name is replaced.
class ReportFlag {
 public:
  void Declare(Command& command);

  explicit operator bool() const { return path_.has_value(); }
  // These two throw Failure, and do nothing if the flag is not given.
  void Check() const;
  void Write(const std::string& page, Invocation& invocation) const;

 private:
  std::optional<std::string> path_;
};

// With all that has been reported as not modelled so far.
PageHeading HeadingOf(std::string title, const Invocation& invocation);

}  // namespace tickscope::client
