// However the command ends, its private pair ends too and leaves no file.

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"
#include "tests/support/paths.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Ending : public testing::Test {
 protected:
  Launch RunInOwnFolder() const {
    std::filesystem::create_directory(temporary_);
    return {Ours("tickscope", {"run", "-"}), {"TMPDIR=" + temporary_.native()}};
  }

  // Gives the two services, once they have run a command.
  std::vector<pid_t> AwaitPair() {
    client_.Type("say ready\n");
    client_.AwaitOut("ready");
    std::vector<pid_t> children = client_.Children();
    EXPECT_EQ(children.size(), 2);
    return children;
  }

  TempFolder folder_;
  // These characters mean something in a URI.
  const std::filesystem::path temporary_ = folder_.path() / "a b%41?#";
  Process client_{RunInOwnFolder()};
};

TEST_F(Ending, AtTheEndOfTheInput) {
  const std::vector<pid_t> pair = AwaitPair();
  const std::filesystem::directory_entry sockets = *std::filesystem::directory_iterator(temporary_);
  EXPECT_EQ(sockets.status().permissions(), std::filesystem::perms::owner_all);
  client_.CloseInput();
  EXPECT_EQ(client_.Wait().status, 0);
  EXPECT_TRUE(std::ranges::none_of(pair, IsRunning));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_));
}

TEST_F(Ending, KilledInTheMiddleOfAStep) {
  const std::vector<pid_t> pair = AwaitPair();
  client_.Type("say stepping\ntick step 2000000000\n");
  client_.AwaitOut("stepping");
  client_.Signal(SIGKILL);
  EXPECT_EQ(client_.Wait().status, -SIGKILL);
  EXPECT_TRUE(Eventually([&] { return std::ranges::none_of(pair, IsRunning); }));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_));
}

TEST_F(Ending, ByCtrlCWhileWaitingForInput) {
  const std::vector<pid_t> pair = AwaitPair();
  for (const pid_t server : pair) EXPECT_EQ(getpgid(server), server);
  client_.Signal(SIGINT);
  const Ended ended = client_.Wait();
  EXPECT_EQ(ended.status, -SIGINT);
  EXPECT_EQ(ended.err, "tickscope: Cancelled.\n");
  EXPECT_TRUE(std::ranges::none_of(pair, IsRunning));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_));
}

TEST_F(Ending, WhenItsServicesAreKilled) {
  for (const pid_t server : AwaitPair()) kill(server, SIGKILL);
  client_.Type("say again\n");
  const Ended ended = client_.Wait();
  EXPECT_EQ(ended.status, 3);
  EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr("cannot be reached")));
  EXPECT_TRUE(std::filesystem::is_empty(temporary_));
}

TEST(EndingOfOutput, AClosedPipeIsNoError) {
  const TempFolder temporary;
  const Ended ended = RunToEnd(
      {{"sh", "-c", R"(yes @e | "$0" parse --json --file - | head -n 1)", ProgramPath("tickscope")},
       {"TMPDIR=" + temporary.path().native()}});
  EXPECT_EQ(ended.out, "{\"valid\":true}\n");
  EXPECT_EQ(ended.err, "");
  EXPECT_TRUE(std::filesystem::is_empty(temporary.path()));
}

TEST(EndingOfOutput, AFileThatWasAskedForIsWrittenThoughThePipeIsClosed) {
  // The pipe has no reader before the program starts.
  const std::string script = R"(cd "$1"; shift; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; "$@" >&4)";
  const std::string door = SourcePath("examples/door.snbt");
  const std::string hill = SourcePath("examples/hill");
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"run", "-", "--open", door, "--export", "out.litematic"},
           {"trace", "-", "--open", door, "--report", "out.html"},
           {"profile", "-", "--report", "out.html"},
           {"profile", "-", "--folded", "out.txt"},
           {"census", "--open", SourcePath("examples/village"), "--report", "out.html"},
           {"test", "--pack", hill, "--junit", "out.xml"},
           {"test", "--pack", hill, "--coverage", "out.info"}}) {
    const TempFolder folder;
    std::vector<std::string> words = {"sh", "-c",          script,
                                      "sh", folder.path(), ProgramPath("tickscope")};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const Ended ended = RunToEnd({words}, "say hello\n");
    EXPECT_EQ(ended.status, 0) << arguments.front() << ": " << ended;
    EXPECT_NE(FileText(folder.path() / arguments.back()), "") << arguments.front();
  }
}

TEST(EndingOfOutput, AFullDiskIsOne) {
  const Ended ended =
      RunToEnd({{"sh", "-c", R"("$0" parse @e >/dev/full)", ProgramPath("tickscope")}});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr("No space left")));
}

TEST(EndingOfInput, HavingNoneIsAnError) {
  const Ended ended = RunToEnd({{"sh", "-c", R"("$0" run - <&-)", ProgramPath("tickscope")}});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr("Cannot read <stdin>")));
}

TEST(PrivatePair, SaysWhichProgramIsMissing) {
  const TempFolder empty;
  const absl::Status status = client::PrivatePair::Start({.program_folder = empty.path()}).status();
  EXPECT_TRUE(absl::IsUnavailable(status));
  EXPECT_THAT(status.ToString(), HasSubstr((empty.path() / "tickscope-world").native()));
}

TEST(PrivatePair, OutlivesTheThreadThatStartedIt) {
  absl::StatusOr<client::PrivatePair> pair;
  std::thread([&] {
    pair = client::PrivatePair::Start({.program_folder = ProgramPath("")});
  }).join();
  Ok(pair.status());
  EXPECT_EQ(Ok(client::Client::Connect(pair->endpoints())).CreateWorld({}).status(),
            absl::OkStatus());
}

}  // namespace
}  // namespace tickscope::test
