#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <sys/types.h>

namespace tickscope::client {

inline constexpr char kWorldProgram[] = "tickscope-world";
inline constexpr char kSelectorProgram[] = "tickscope-selector";

// That of this program, if they are beside it. If not it is empty, which stands for the PATH.
std::filesystem::path FolderOfServices();

// One of our servers as a child process, in a process group of its own. It shares our standard
// error. Its standard input is a pipe that only we hold, and it ends when that closes, so it
// cannot outlive us. (PR_SET_PDEATHSIG would tie it to the starting thread instead.)
class ChildServer {
 public:
  static absl::StatusOr<std::unique_ptr<ChildServer>> Launch(const std::filesystem::path& program,
                                                             std::vector<std::string> arguments);

  ChildServer(const ChildServer&) = delete;
  ChildServer& operator=(const ChildServer&) = delete;
  // Ends the server at once, and waits for it.
  ~ChildServer();

  // Waits until it listens, and gives its address. ABORTED if it refused to start, in which case
  // it has said why on standard error. To be called once.
  absl::StatusOr<std::string> AwaitAddress();

  // Lets it drain and shut down, which destroying it does not. Gives whether that went well.
  bool Stop();

  // Waits until it has ended, and gives its wait status.
  int AwaitEnd();

  // Becomes readable when it ends.
  int end_descriptor() const { return output_; }
  pid_t pid() const { return pid_; }
  const std::string& name() const { return name_; }

 private:
  ChildServer() = default;

  std::string name_;
  pid_t pid_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::optional<int> wait_status_;
};

}  // namespace tickscope::client
