#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/program/release.h"
#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"
#include "tests/support/paths.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EitherServer : public testing::TestWithParam<std::string> {
 protected:
  std::string Socket(const std::string& name) const {
    return "unix://" + (folder_.path() / name).native();
  }
  Ended Start(const std::vector<std::string>& arguments) const {
    return RunToEnd({Ours(GetParam(), arguments)});
  }

  TempFolder folder_;
};

INSTANTIATE_TEST_SUITE_P(, EitherServer, testing::Values("tickscope-world", "tickscope-selector"));

TEST_P(EitherServer, SharesNeitherAPortNorASocket) {
  for (const std::string& listen : {std::string("127.0.0.1:0"), Socket("s")}) {
    const ServerProcess first(GetParam(), {"--listen", listen});
    const Ended second = Start({"--listen", first.address()});
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(SplitLines(second.err), ElementsAre(HasSubstr(first.address())));
  }
}

TEST_P(EitherServer, TakesOverTheSocketOfOneThatWasKilled) {
  ServerProcess first(GetParam(), {"--listen", Socket("s")});
  first.Signal(SIGKILL);
  first.Wait();
  EXPECT_EQ(ServerProcess(GetParam(), {"--listen", Socket("s")}).address(), Socket("s"));
}

TEST_P(EitherServer, LeavesAloneAFileThatIsNoSocket) {
  std::ofstream(folder_.path() / "s") << "mine";
  EXPECT_EQ(Start({"--listen", Socket("s")}).status, 1);
  EXPECT_EQ(FileText(folder_.path() / "s"), "mine");
}

TEST_P(EitherServer, EndsCleanlyOnASignal) {
  for (const int signal : {SIGINT, SIGTERM}) {
    ServerProcess server(GetParam(), {"--listen", Socket("s"), "--log-level", "warning"});
    server.Signal(signal);
    const Ended ended = server.Wait();
    EXPECT_EQ(ended.status, 0);
    EXPECT_EQ(ended.err, "");
    EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
  }
}

TEST_P(EitherServer, RefusesABadFlagInOneSentence) {
  for (const Ended& ended : {Start({"--listen", "nowhere"}), Start({"--lisen", Socket("s")})}) {
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr("--listen")));
  }
  EXPECT_EQ(Start({"--version"}).out, GetParam() + " " + std::string(Release()) + "\n");
}

class WorldOutage : public testing::Test {
 protected:
  WorldOutage() {
    parse_.set_selector("@e");
    explain_.set_selector("@e");
    select_.set_selector("@e");
  }

  // Through a client of its own, so that no other call has touched the selector's connection.
  void StartWorld() {
    world_.emplace("tickscope-world", std::vector<std::string>{"--listen", address_});
    Ok(Ok(client::Client::Connect({.world_address = address_})).CreateWorld({}));
  }
  void StopWorld(int signal) {
    world_->Signal(signal);
    world_->Wait();
  }
  // With no deadline: a call that waited for the world service would hang the test.
  absl::Status Select() const {
    return client_.Select(select_, [](const auto&) {});
  }

  TempFolder folder_;
  const std::string address_ = "unix://" + (folder_.path() / "world").native();
  std::optional<ServerProcess> world_;
  ServerProcess selector_{"tickscope-selector",
                          {"--listen", "127.0.0.1:0", "--world-address", address_}};
  const client::Client client_ = Ok(client::Client::Connect({address_, selector_.address()}));
  v1::ParseRequest parse_;
  v1::ExplainRequest explain_;
  v1::SelectRequest select_;
};

TEST_F(WorldOutage, OnlyWhatNeedsAWorldFails) {
  EXPECT_TRUE(Ok(client_.Parse(parse_)).valid());
  EXPECT_EQ(Ok(client_.Explain(explain_)).route(), v1::ExplainResponse::ALL_ENTITY_LISTS);

  const absl::Status down =
      absl::UnavailableError("The world service at " + address_ + " cannot be reached.");
  explain_.set_analyze(true);
  EXPECT_EQ(client_.Explain(explain_).status(), down);
  EXPECT_EQ(Select(), down);
  EXPECT_EQ(client_.SelectMany()->Send({}, [](const auto&) {}), down);
  EXPECT_EQ(client_.Run()->Send({}, [](const auto&) {}), down);
  EXPECT_EQ(client_.ListWorlds({}).status(), down);
}

TEST_F(WorldOutage, TheFirstCallAfterItIsBackSucceeds) {
  for (const int signal : {SIGKILL, SIGTERM, SIGKILL}) {
    for (int i = 0; i < 5; ++i) {
      EXPECT_TRUE(absl::IsUnavailable(Select()));
      EXPECT_TRUE(absl::IsUnavailable(client_.ListWorlds({}).status()));
    }
    StartWorld();
    EXPECT_EQ(Select(), absl::OkStatus());
    EXPECT_EQ(client_.ListWorlds({}).status(), absl::OkStatus());
    StopWorld(signal);
  }
}

TEST_F(WorldOutage, ARestartThatNoCallNoticedCostsNoCall) {
  for (int i = 0; i < 3; ++i) {
    StartWorld();
    EXPECT_EQ(Select(), absl::OkStatus());
    StopWorld(SIGKILL);
  }
}

TEST_F(WorldOutage, StoppingEndsTheCallsInProgress) {
  StartWorld();
  v1::RunRequest request;
  request.add_commands("tick step 2000000000");
  bool signalled = false;
  const absl::Status status = client_.Run()->Send(request, [&](const auto&) {
    if (!std::exchange(signalled, true)) world_->Signal(SIGTERM);
  });
  EXPECT_TRUE(absl::IsUnavailable(status)) << status;
  EXPECT_EQ(world_->Wait().status, 0);
}

}  // namespace
}  // namespace tickscope::test
