#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/terminal/console.h"
#include "client/terminal/table.h"
#include "tickscope/client.h"

namespace tickscope::client {

using UnmodelledList = google::protobuf::RepeatedPtrField<v1::Unmodelled>;

// One run of a program: where its output goes, how it is stopped, and how it is going.
struct Invocation {
  Console console;
  // Stops on Ctrl-C.
  CallOptions call;
  bool json = false;
  bool strict = false;
  bool lists_failures = false;
  // Something went wrong that did not end the run; the exit status will be 1.
  bool failed = false;
  // A stop request is this run's normal end.
  bool ends_on_stop = false;
  std::set<std::pair<v1::Unmodelled::Kind, std::string>> reported;
  // The rules that were last told. Empty stands for the default.
  std::string told_rules;
  // Of the last load of data packs. It has been told.
  v1::PackReport pack_report;

  void PrintJson(const google::protobuf::Message& message);
  Table NewTable(std::vector<Table::Column> columns);
  void Warn(std::string_view sentence);
  // A warning, or with --strict an error, for each that has not been reported before. `where` is
  // "file:line", or empty.
  void ReportUnmodelled(const UnmodelledList& unmodelled, std::string_view where = "");
};

// Runs `work` with Ctrl-C as a stop request, tells what it throws, and gives the exit status. After
// a signal or a closed pipe it ends the process by that signal, once `work` has cleaned up.
int Invoke(std::string_view program, Invocation& invocation, const std::function<void()>& work);

// One line, in protobuf's mapping with the original field names and default values.
std::string ToJson(const google::protobuf::Message& message);

}  // namespace tickscope::client
