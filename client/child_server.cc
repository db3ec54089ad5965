#include "client/child_server.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <string_view>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/program/exit_status.h"
#include "common/rpc/access_flags.h"

namespace tickscope::client {
namespace {

// A child's access is set by its flags alone: these variables may be meant for another pair.
std::vector<char*> EnvironmentOfChild() {
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name(*variable, std::strcspn(*variable, "="));
    if (std::ranges::count(rpc::kAccessVariables, name) == 0) kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

// Gives 0 or an error number.
int SpawnInOwnGroup(std::vector<std::string>& words, int input, int output, pid_t& pid) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  const int error = posix_spawnp(&pid, argv.front(), &files, &attributes, argv.data(),
                                 EnvironmentOfChild().data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

}  // namespace

std::filesystem::path FolderOfServices() {
  std::error_code ignored;
  const std::filesystem::path own =
      std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  return std::filesystem::exists(own / kSelectorProgram, ignored) ? own : std::filesystem::path();
}

absl::StatusOr<std::unique_ptr<ChildServer>> ChildServer::Launch(
    const std::filesystem::path& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program);
  arguments.emplace_back("--end-with-input");

  std::unique_ptr<ChildServer> server(new ChildServer());
  server->name_ = program.filename();
  std::array<int, 2> input = {-1, -1};
  std::array<int, 2> output = {-1, -1};
  const bool piped = pipe2(input.data(), O_CLOEXEC) == 0 && pipe2(output.data(), O_CLOEXEC) == 0;
  const int error = piped ? SpawnInOwnGroup(arguments, input[0], output[1], server->pid_) : errno;
  server->input_ = input[1];
  server->output_ = output[0];
  close(input[0]);
  close(output[1]);
  if (error == 0) return server;
  server->pid_ = -1;
  return absl::UnavailableError(
      fmt::format("Cannot start {}: {}.", program.native(), std::strerror(error)));
}

ChildServer::~ChildServer() {
  close(input_);
  // Closing the pipe is not enough if this process has forked since.
  if (pid_ > 0 && !wait_status_) kill(pid_, SIGTERM);
  if (pid_ > 0) AwaitEnd();
  close(output_);
}

absl::StatusOr<std::string> ChildServer::AwaitAddress() {
  constexpr std::string_view kPrefix = "listening on ";
  std::string line;
  for (char c = 0; TEMP_FAILURE_RETRY(read(output_, &c, 1)) == 1; line += c) {
    if (c == '\n' && line.starts_with(kPrefix)) return line.substr(kPrefix.size());
  }
  const int status = AwaitEnd();
  const bool refused = WIFEXITED(status) &&
                       (WEXITSTATUS(status) == kExitFailed || WEXITSTATUS(status) == kExitUsage);
  return absl::Status(refused ? absl::StatusCode::kAborted : absl::StatusCode::kUnavailable,
                      fmt::format("{} ended before it could listen.", name_));
}

bool ChildServer::Stop() {
  if (!wait_status_) kill(pid_, SIGTERM);
  return AwaitEnd() == 0;
}

int ChildServer::AwaitEnd() {
  if (!wait_status_) {
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(pid_, &status, 0));
    wait_status_ = status;
  }
  return *wait_status_;
}

}  // namespace tickscope::client
