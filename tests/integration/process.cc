#include "tests/integration/process.h"

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <absl/strings/str_split.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/pair/pair_test.h"

namespace tickscope::test {

std::ostream& operator<<(std::ostream& stream, const Ended& ended) {
  constexpr size_t kShown = 4000;
  return stream << "status " << ended.status << "\nout: " << ended.out.substr(0, kShown)
                << "\nerr: " << ended.err.substr(0, kShown);
}

Process::Process(const Launch& launch) {
  std::signal(SIGPIPE, SIG_IGN);
  std::vector<std::string> words = {"env",
                                    "--default-signal",
                                    "--unset=NO_COLOR",
                                    "--unset=TICKSCOPE_WORLD_ADDRESS",
                                    "--unset=TICKSCOPE_SELECTOR_ADDRESS",
                                    "--unset=TICKSCOPE_ACCESS_FILE",
                                    "--unset=TICKSCOPE_TLS_CA",
                                    "--unset=TICKSCOPE_TLS_CERT",
                                    "--unset=TICKSCOPE_TLS_KEY",
                                    "--unset=TICKSCOPE_TOKEN_FILE",
                                    "TERM=xterm"};
  words.insert(words.end(), launch.variables.begin(), launch.variables.end());
  words.insert(words.end(), launch.words.begin(), launch.words.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  const std::string out_path = folder_.path() / "out";
  std::string err_path = folder_.path() / "err";
  if (launch.error_is_terminal) {
    terminal_ = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (terminal_ < 0 || unlockpt(terminal_) != 0) throw std::runtime_error("no terminal");
    err_path = ptsname(terminal_);
  }
  std::array<int, 2> pipe = {};
  if (pipe2(pipe.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  input_ = pipe[1];

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  if (launch.input_is_terminal) {
    dup3(terminal_, input_, O_CLOEXEC);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, err_path.c_str(), O_RDWR | O_NOCTTY, 0);
  } else {
    posix_spawn_file_actions_adddup2(&files, pipe[0], STDIN_FILENO);
  }
  constexpr int kWrite = O_WRONLY | O_CREAT | O_APPEND | O_NOCTTY;
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out_path.c_str(), kWrite, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err_path.c_str(), kWrite, 0600);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&pid_, "env", &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(pipe[0]);
  if (error != 0) throw std::runtime_error("cannot start " + launch.words.front());
}

Process::~Process() {
  if (!status_) {
    Signal(SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  close(input_);
  close(terminal_);
}

void Process::Type(const std::string& text) const {
  // A program that refuses its flags ends without reading.
  std::ignore = write(input_, text.data(), text.size());
}

void Process::CloseInput() { close(std::exchange(input_, -1)); }

void Process::Signal(int signal) const { kill(-pid_, signal); }

void Process::AwaitOut(const std::string& text) const {
  if (Eventually([&] { return out().find(text) != std::string::npos; })) return;
  throw std::runtime_error("never printed '" + text + "': " + out() +
                           FileText(folder_.path() / "err"));
}

void Process::AwaitErr(const std::string& text) {
  if (Eventually([&] { return err().find(text) != std::string::npos; })) return;
  throw std::runtime_error("never told '" + text + "': " + err());
}

Ended Process::Wait() {
  const auto has_ended = [&] {
    // A terminal that is not read blocks its writer.
    if (terminal_ >= 0) err();
    int status = 0;
    if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
    return status_.has_value();
  };
  if (!Eventually(has_ended)) throw std::runtime_error("the program did not end: " + err());
  return {*status_, out(), err()};
}

std::string Process::out() const { return FileText(folder_.path() / "out"); }

std::string Process::err() {
  if (terminal_ < 0) return FileText(folder_.path() / "err");
  std::array<char, 4096> bytes = {};
  for (ssize_t count = 0; (count = read(terminal_, bytes.data(), bytes.size())) > 0;) {
    drawn_.append(bytes.data(), count);
  }
  return drawn_;
}

std::vector<pid_t> Process::Children() const {
  std::vector<pid_t> children;
  const std::string parent_line = "\nPPid:\t" + std::to_string(pid_) + "\n";
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    if (FileText(entry.path() / "status").find(parent_line) == std::string::npos) continue;
    children.push_back(std::stoi(entry.path().filename()));
  }
  return children;
}

Ended RunToEnd(const Launch& launch, const std::string& input) {
  Process process(launch);
  process.Type(input);
  process.CloseInput();
  return process.Wait();
}

std::vector<std::string> Ours(const std::string& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), ProgramPath(program));
  return arguments;
}

Ended Tickscope(const std::vector<std::string>& arguments, const std::string& input) {
  return RunToEnd({Ours("tickscope", arguments)}, input);
}

ServerProcess::ServerProcess(const std::string& program, const std::vector<std::string>& arguments)
    : Process({Ours(program, arguments)}) {
  const std::string prefix = "listening on ";
  AwaitOut(prefix);
  address_ = SplitLines(out()).at(0).substr(prefix.size());
}

bool IsRunning(pid_t pid) {
  const std::string status = FileText("/proc/" + std::to_string(pid) + "/status");
  return !status.empty() && status.find("\nState:\tZ") == std::string::npos;
}

std::string FileText(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::vector<std::string> SplitLines(const std::string& text) {
  return absl::StrSplit(text, '\n', absl::SkipEmpty());
}

}  // namespace tickscope::test
