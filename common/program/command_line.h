#pragma once

// Command lines. CLI11 does the parsing; it is slow to compile, so only this folder sees it.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

namespace CLI {
class App;
}

namespace tickscope {

// A flag with a value, or a positional argument if its name has no dashes.
struct Option {
  std::string name;
  // How help shows a flag's value, such as "X,Y,Z".
  std::string value;
  std::string help;
  // The variable that gives the value if the flag is absent.
  std::string environment;
  bool required = false;
  bool repeatable = false;
};

// Takes one value of an option. An error's message is a sentence about that value.
using OptionReader = std::function<absl::Status(const std::string& value)>;

OptionReader Into(std::string& target);
OptionReader Into(std::optional<std::string>& target);
OptionReader Into(std::vector<std::string>& target);
// Both bounds are included.
OptionReader AsWholeNumber(int64_t least, int64_t most, std::function<void(int64_t)> take);
OptionReader AsSeconds(std::chrono::duration<double>& target);

// A program or one of its subcommands. It is a handle, valid while its CommandLine lives.
// Flags with no help text are left out of the help.
class Command {
 public:
  void Add(const Option& option, OptionReader reader);
  void AddSwitch(const std::string& name, const std::string& help, bool& target);
  // A command that has subcommands needs one of them.
  Command AddSubcommand(const std::string& name, const std::string& help);
  // Whether the parsed line names this subcommand.
  bool chosen() const;

 protected:
  explicit Command(CLI::App* app) : app_(app) {}

 private:
  CLI::App* app_;
};

// A program's command line, with `--help`, `--version` and, for the shells' completion scripts,
// `--complete WORD...`.
class CommandLine : public Command {
 public:
  CommandLine(const std::string& program, const std::string& description);
  ~CommandLine();

  // Calls the options' readers. If the program should not go on, gives the status to exit with,
  // having printed the help, the version, or one sentence on what is wrong.
  std::optional<int> Parse(int argc, const char* const* argv);

 private:
  explicit CommandLine(std::unique_ptr<CLI::App> root);

  std::unique_ptr<CLI::App> root_;
};

}  // namespace tickscope
