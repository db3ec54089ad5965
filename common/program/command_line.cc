#include "common/program/command_line.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <utility>

#include <CLI/CLI.hpp>
#include <absl/strings/numbers.h>
#include <fmt/format.h>

#include "common/program/completion.h"
#include "common/program/exit_status.h"
#include "common/program/release.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"

namespace tickscope {
namespace {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// CLI11 splits "[a,b]" into a list and gives "++" a meaning. A leading NUL, which no real
// argument can hold, hides such arguments from it.
std::string Shielded(std::string_view argument) {
  const bool special = argument.starts_with('[') || argument == "++";
  return std::string(special ? 1 : 0, '\0').append(argument);
}

std::string Unshielded(const std::string& argument) {
  return argument.starts_with('\0') ? argument.substr(1) : argument;
}

const CLI::App& DeepestChosen(const CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  return chosen.empty() ? app : DeepestChosen(*chosen.front());
}

std::string FullName(const CLI::App& app) {
  const CLI::App* parent = app.get_parent();
  return parent == nullptr ? app.get_name() : FullName(*parent) + " " + app.get_name();
}

std::vector<std::string> SubcommandNames(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* subcommand : app.get_subcommands({}))
    names.push_back(subcommand->get_name());
  return names;
}

std::vector<std::string> FlagNames(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) {
    if (option->nonpositional() && !option->get_group().empty())
      names.push_back(option->get_name());
  }
  return names;
}

std::string WithCure(const std::string& fault, const std::string& nearest, const CLI::App& app) {
  if (!nearest.empty()) return fmt::format("{}; did you mean '{}'?", fault, nearest);
  return fmt::format("{}; see '{} --help'.", fault, FullName(app));
}

// The flag that a stray argument was most likely meant for, if it is a path. Otherwise empty.
std::string FlagForPath(const std::filesystem::path& path, const CLI::App& app) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return "";
  const bool is_pack = std::filesystem::exists(path / "pack.mcmeta", ignored);
  const CLI::Option* option = app.get_option_no_throw(is_pack ? "--pack" : "--open");
  return option != nullptr && (is_pack || option->count() == 0) ? option->get_name() : "";
}

// Why the line has an argument that nothing took, if it has one.
std::optional<std::string> DescribeExtra(const CLI::App& root) {
  std::vector<std::string> extras = root.remaining(/*recurse=*/true);
  std::erase(extras, "--");
  if (extras.empty()) return std::nullopt;

  const CLI::App& app = DeepestChosen(root);
  const std::string extra = Unshielded(extras.front());
  if (extra.size() > 1 && extra.front() == '-') {
    const std::string flag = extra.substr(0, extra.find('='));
    const std::string nearest = NearestName(flag, FlagNames(app));
    if (nearest == flag) return fmt::format("{} must come after the subcommand.", flag);
    return WithCure(fmt::format("There is no flag {} here", Quoted(flag)), nearest, app);
  }
  const std::vector<std::string> subcommands = SubcommandNames(app);
  if (subcommands.empty()) {
    if (const std::string flag = FlagForPath(extra, app); !flag.empty())
      return fmt::format("The path {} needs {} before it.", Quoted(extra), flag);
    return fmt::format("The argument {} is one too many; put quotes around text that has spaces.",
                       Quoted(extra));
  }
  return WithCure(fmt::format("There is no subcommand {}", Quoted(extra)),
                  NearestName(extra, subcommands), app);
}

std::string DescribeParseError(const CLI::ParseError& error, const CLI::App& app) {
  for (const CLI::Option* option : app.get_options()) {
    const std::string name = option->get_name();
    if (!std::string_view(error.what()).starts_with(name + ":")) continue;
    const bool repeated = option->count() > 1;
    return WithCure(name + (repeated ? " is given more than once" : " needs a value"), "", app);
  }
  return WithCure(error.what(), "", app);
}

}  // namespace

OptionReader AsWholeNumber(int64_t least, int64_t most, std::function<void(int64_t)> take) {
  return [=, take = std::move(take)](const std::string& value) {
    int64_t number = 0;
    if (!absl::SimpleAtoi(value, &number) || number < least || number > most) {
      return absl::InvalidArgumentError(
          fmt::format("{} is not a whole number from {} to {}.", Quoted(value), least, most));
    }
    take(number);
    return absl::OkStatus();
  };
}

OptionReader AsSeconds(std::chrono::duration<double>& target) {
  return [&target](const std::string& value) {
    double seconds = 0;
    if (absl::SimpleAtod(value, &seconds) && seconds >= 0 && seconds <= 1e6) {
      target = std::chrono::duration<double>(seconds);
      return absl::OkStatus();
    }
    return absl::InvalidArgumentError(
        fmt::format("{} is not a number of seconds from 0 to 1000000.", Quoted(value)));
  };
}

OptionReader Into(std::string& target) {
  return [&target](const std::string& value) {
    target = value;
    return absl::OkStatus();
  };
}

OptionReader Into(std::optional<std::string>& target) {
  return [&target](const std::string& value) {
    target = value;
    return absl::OkStatus();
  };
}

OptionReader Into(std::vector<std::string>& target) {
  return [&target](const std::string& value) {
    target.push_back(value);
    return absl::OkStatus();
  };
}

void Command::Add(const Option& option, OptionReader reader) {
  auto read_all = [name = option.name, reader = std::move(reader)](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const absl::Status status = reader(Unshielded(value));
      if (!status.ok()) throw UsageError(name + ": " + std::string(status.message()));
    }
    return true;
  };
  CLI::Option* added = app_->add_option(option.name, CLI::callback_t(read_all), option.help);
  added->type_name(option.value)->envname(option.environment)->required(option.required);
  if (option.help.empty()) added->group("");
  if (option.repeatable) added->take_all();
  if (option.repeatable && added->get_positional()) added->expected(1, -1)->allow_extra_args();
}

void Command::AddSwitch(const std::string& name, const std::string& help, bool& target) {
  CLI::Option* added = app_->add_flag_callback(name, [&target] { target = true; }, help);
  if (help.empty()) added->group("");
}

Command Command::AddSubcommand(const std::string& name, const std::string& help) {
  app_->require_subcommand(0, 1);
  return Command(app_->add_subcommand(name, help));
}

bool Command::chosen() const { return app_->parsed(); }

CommandLine::CommandLine(const std::string& program, const std::string& description)
    : CommandLine(std::make_unique<CLI::App>(description, program)) {
  root_->set_version_flag("--version", fmt::format("{} {}", program, Release()));
  root_->get_formatter()->column_width(34);
}

CommandLine::CommandLine(std::unique_ptr<CLI::App> root)
    : Command(root.get()), root_(std::move(root)) {}

CommandLine::~CommandLine() = default;

std::optional<int> CommandLine::Parse(int argc, const char* const* argv) {
  if (argc > 1 && std::string_view(argv[1]) == "--complete") {
    const std::vector<std::string> words(argv + 2, argv + argc);
    for (const std::string& line : Completions(*root_, words)) fmt::print("{}\n", line);
    return kExitDone;
  }
  std::vector<std::string> reversed;
  for (int i = argc - 1; i > 0; --i) reversed.push_back(Shielded(argv[i]));

  std::string fault;
  try {
    root_->parse(reversed);
    const CLI::App& app = DeepestChosen(*root_);
    const std::vector<std::string> subcommands = SubcommandNames(app);
    if (subcommands.empty()) return std::nullopt;
    fault = WithCure(fmt::format("Name a subcommand ({})", fmt::join(subcommands, ", ")), "", app);
  } catch (const CLI::Success& request) {
    root_->exit(request);
    return kExitDone;
  } catch (const CLI::ParseError& error) {
    // A mistyped flag often causes a second fault, so it is named first.
    fault = DescribeExtra(*root_).value_or(DescribeParseError(error, DeepestChosen(*root_)));
  } catch (const UsageError& error) {
    fault = DescribeExtra(*root_).value_or(error.what());
  }
  fmt::print(stderr, "{}: {}\n", root_->get_name(), fault);
  return kExitUsage;
}

}  // namespace tickscope
