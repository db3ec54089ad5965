#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/support/paths.h"

namespace tickscope::test {

struct Launch {
  // The program, by path or on PATH, and its arguments.
  std::vector<std::string> words;
  // NAME=VALUE. The variables that our programs read are otherwise not set.
  std::vector<std::string> variables;
  bool error_is_terminal = false;
  // Its input is that same terminal, and not a pipe.
  bool input_is_terminal = false;
};

struct Ended {
  // The exit status, or minus the signal that ended it.
  int status;
  std::string out;
  std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Ended& ended);

// A running program in a process group of its own, whose input is a pipe and whose output is kept.
// It is killed if it outlives this object.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void Type(const std::string& text) const;
  void CloseInput();
  // To its whole group, as a terminal sends Ctrl-C.
  void Signal(int signal) const;
  // These throw after some minutes.
  void AwaitOut(const std::string& text) const;
  void AwaitErr(const std::string& text);
  Ended Wait();

  // So far.
  std::string out() const;
  std::string err();
  pid_t pid() const { return pid_; }
  std::vector<pid_t> Children() const;

 private:
  TempFolder folder_;
  pid_t pid_ = -1;
  int input_ = -1;
  int terminal_ = -1;
  std::string drawn_;
  std::optional<int> status_;
};

// Runs a program to its end.
Ended RunToEnd(const Launch& launch, const std::string& input = "");

// The words that run one of our programs.
std::vector<std::string> Ours(const std::string& program, std::vector<std::string> arguments);

Ended Tickscope(const std::vector<std::string>& arguments, const std::string& input = "");

// One of our servers, started as a user would. It is listening when the constructor returns.
class ServerProcess : public Process {
 public:
  ServerProcess(const std::string& program, const std::vector<std::string>& arguments);

  const std::string& address() const { return address_; }

 private:
  std::string address_;
};

// A process that has ended but not yet been waited for does not count.
bool IsRunning(pid_t pid);

std::string FileText(const std::filesystem::path& path);
std::vector<std::string> SplitLines(const std::string& text);

}  // namespace tickscope::test
