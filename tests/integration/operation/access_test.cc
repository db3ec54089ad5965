#include <csignal>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "common/rpc/access_flags.h"
#include "common/rpc/server/methods.h"
#include "tests/integration/operation/secrets.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GuardedPair : public testing::Test {
 protected:
  // Reflection is asked with a good token, and the call is made with `header`.
  Ended Grpcurl(const ServerProcess& server, const Words& words, const std::string& header = "") {
    Words line = {"grpcurl", "-cacert", secrets_.Path("cert"), "-reflect-header",
                  std::string("authorization: Bearer ") + kReaderToken};
    if (!header.empty()) line = Joined(line, {"-rpc-header", "authorization: " + header});
    line.push_back(server.address());
    return RunToEnd({Joined(line, words)});
  }

  // Judged apart from the mark that the services go by.
  bool Changes(const ServerProcess& server, const std::string& method) {
    const std::string rpc = Grpcurl(server, {"describe", method}).out;
    const size_t start = rpc.find(" .", rpc.find(" ( ")) + 2;
    const std::string request = rpc.substr(start, rpc.find(' ', start) - start);
    return method.ends_with(".Upload") ||
           Grpcurl(server, {"describe", request}).out.find(" request_id = ") != std::string::npos;
  }

  void ExpectGuarded(const ServerProcess& server, const std::string& method, bool changes) {
    SCOPED_TRACE(method);
    const std::string writer = kWriterToken;
    const Words headers = {"", "Bearer wrong", "Bearer " + writer + "x", writer};
    for (const std::string& header : headers)
      EXPECT_THAT(Grpcurl(server, {method}, header).err, HasSubstr("Code: Unauthenticated"));
    const Ended read = Grpcurl(server, {method}, std::string("Bearer ") + kReaderToken);
    if (changes) {
      EXPECT_THAT(read.err,
                  HasSubstr("Code: PermissionDenied\n  Message: This token is read-only"));
    } else {
      EXPECT_THAT(read.err, Not(testing::ContainsRegex("read-only|Unauthenticated")));
    }
  }

  const Secrets secrets_;
  ServerProcess world_{"tickscope-world", Joined(secrets_.Guards(), {"--listen", "127.0.0.1:0",
                                                                     "--log-level", "debug"})};
  ServerProcess selector_{
      "tickscope-selector",
      Joined(secrets_.Guards(), {"--listen", "127.0.0.1:0", "--world-address", world_.address(),
                                 "--tls-ca", secrets_.Path("cert"), "--log-level", "debug"})};
  const client::Endpoints pair_ = {world_.address(), selector_.address()};
};

TEST_F(GuardedPair, EveryCallFoundByReflectionNeedsItsRights) {
  if (RunToEnd({{"grpcurl", "-version"}}).status != 0) GTEST_SKIP() << "grpcurl is not on PATH";
  int changing = 0;
  int reading = 0;
  for (const ServerProcess* server : {&world_, &selector_}) {
    for (const std::string& service : SplitLines(Grpcurl(*server, {"list"}).out)) {
      if (service == "grpc.health.v1.Health") continue;
      for (const std::string& method : SplitLines(Grpcurl(*server, {"list", service}).out)) {
        const bool changes = Changes(*server, method);
        ++(changes ? changing : reading);
        ExpectGuarded(*server, method, changes);
      }
    }
    EXPECT_THAT(Grpcurl(*server, {"grpc.health.v1.Health/Check"}).out, HasSubstr(R"("SERVING")"));
  }
  EXPECT_GE(changing, 20);
  EXPECT_GE(reading, 24);
}

TEST(Methods, OneThatIsNotKnownCountsAsChanging) {
  EXPECT_TRUE(rpc::OnlyReads("/tickscope.v1.WorldService/GetWorld"));
  for (const char* path : {"/tickscope.v1.WorldService/Later", "/other/GetWorld", "/", ""}) {
    EXPECT_FALSE(rpc::OnlyReads(path));
    EXPECT_EQ(rpc::MethodLabel(path), "unknown");
  }
}

TEST_F(GuardedPair, AReaderSeesWhatAWriterMadeAndChangesNothing) {
  ASSERT_EQ(secrets_.RunAs("writer", pair_, {"world", "create", "default"}).status, 0);
  ASSERT_EQ(secrets_.RunAs("writer", pair_, {"run", "-"}, "summon pig\n").status, 0);
  const Ended refused = secrets_.RunAs("reader", pair_, {"run", "-"}, "kill @e\n");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("read-only"));
  EXPECT_THAT(secrets_.RunAs("reader", pair_, {"select", "@e"}).out, HasSubstr("pig"));
}

// A private selector service checks no token itself.
TEST_F(GuardedPair, TheSelectorServiceHasOnlyItsCallersRights) {
  const client::Endpoints world_alone = {.world_address = world_.address()};
  ASSERT_EQ(secrets_.RunAs("writer", world_alone, {"world", "create", "default"}).status, 0);
  EXPECT_EQ(secrets_.RunAs("writer", world_alone, {"run", "-"}, "summon pig\n").status, 0);
  EXPECT_THAT(secrets_.RunAs("reader", world_alone, {"run", "-"}, "kill @e\n").err,
              HasSubstr("read-only"));
  EXPECT_THAT(Tickscope({"select", "@e", "--world-address", world_.address(), "--tls-ca",
                         secrets_.Path("cert")})
                  .err,
              HasSubstr("tickscope-world needs a token"));
}

TEST_F(GuardedPair, SaysWhatIsWrongWithTls) {
  const Words list = {"world", "list", "--world-address", world_.address()};
  const Ended plain = Tickscope(list);
  EXPECT_EQ(plain.status, 3);
  EXPECT_THAT(plain.err, HasSubstr("give --tls-ca"));
  const Secrets other;
  EXPECT_THAT(Tickscope(Joined(list, {"--tls-ca", other.Path("cert")})).err,
              HasSubstr("does not vouch"));
}

TEST_F(GuardedPair, LogsAreJsonAndHoldNoSecret) {
  secrets_.Write("stranger", "x-guess-0123");
  secrets_.RunAs("writer", pair_, {"world", "create", "default"});
  secrets_.RunAs("writer", pair_, {"run", "-"}, "say hush\n");
  secrets_.RunAs("reader", pair_, {"step", "1"});
  secrets_.RunAs("stranger", pair_, {"select", "@e"});
  Words events;
  for (ServerProcess* server : {&selector_, &world_}) {
    server->Signal(SIGTERM);
    const Ended ended = server->Wait();
    for (const char* secret : {kWriterToken, kReaderToken, "x-guess", "hush", "PRIVATE"})
      EXPECT_THAT(ended.err, Not(HasSubstr(secret)));
    for (const std::string& text : SplitLines(ended.err)) {
      const nlohmann::json line = nlohmann::json::parse(text);
      EXPECT_TRUE(line.contains("time") && line.contains("level")) << text;
      events.push_back(line.value("event", "") + line.value("status", "") +
                       line.value("caller", ""));
    }
  }
  EXPECT_THAT(events,
              testing::IsSupersetOf({"ready", "callOK", "refusedUNAUTHENTICATED",
                                     "refusedPERMISSION_DENIEDdashboard", "draining", "stopped"}));
}

TEST(GuardedServe, OpensItsWorldThoughNoTokenMayWrite) {
  const Secrets secrets;
  const TempFolder temporary;
  secrets.Write("access", std::string("read-only ") + kReaderToken);
  Process serve(
      {Ours("tickscope",
            Joined({"serve", "--json", "--open", SourcePath("examples/village"), "--load", "all",
                    "--world-address", "127.0.0.1:0", "--selector-address", "127.0.0.1:0"},
                   secrets.Guards())),
       {"TMPDIR=" + temporary.path().native()}});
  serve.AwaitOut("}\n");
  const nlohmann::json line = nlohmann::json::parse(serve.out());
  const client::Endpoints pair = {line.at("world_address"), line.at("selector_address")};
  EXPECT_THAT(secrets.RunAs("reader", pair, {"select", "@e"}).out, HasSubstr("sheep"));
  EXPECT_THAT(secrets.RunAs("reader", pair, {"run", "-"}, "kill @e\n").err, HasSubstr("read-only"));
  EXPECT_THAT(secrets.RunAs("writer", pair, {"step", "1"}).err, HasSubstr("does not know"));
  v1::CensusRequest census;
  census.set_path(SourcePath("examples/village"));
  EXPECT_THAT(secrets.Connect(pair.world_address, "", kReaderToken)
                  .Census(census, [](const auto&) {})
                  .ToString(),
              HasSubstr("opens no paths"));
  serve.Signal(SIGINT);
  EXPECT_EQ(serve.Wait().status, 0);
  EXPECT_TRUE(std::filesystem::is_empty(temporary.path()));
}

// An address for examples, which no machine has.
constexpr char kBeyondLoopback[] = "192.0.2.1:0";

TEST(Exposure, IsRefusedWithoutBothTlsAndTokens) {
  const Secrets secrets;
  const Words tls = {"--tls-cert", secrets.Path("cert"), "--tls-key", secrets.Path("key")};
  for (const Words& start :
       {Ours("tickscope-world", {"--listen", kBeyondLoopback}),
        Ours("tickscope-selector",
             {"--listen", kBeyondLoopback, "--world-address", "unix://" + secrets.Path("none")}),
        Ours("tickscope-world", {"--listen", "127.0.0.1:0", "--metrics-listen", kBeyondLoopback}),
        Ours("tickscope",
             {"serve", "--world-address", "127.0.0.1:0", "--selector-address", kBeyondLoopback})}) {
    for (const Words& half : {Words{}, tls, Words{"--access-file", secrets.Path("access")}}) {
      const Ended ended = RunToEnd({Joined(start, half)});
      EXPECT_EQ(ended.status, 2) << ended;
      EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr("or else --insecure")));
    }
  }
}

TEST(Exposure, IsAllowedWithBothOrWithInsecure) {
  const Secrets secrets;
  const rpc::Address far = Ok(rpc::Address::Parse(kBeyondLoopback));
  const rpc::AccessFlags both = {.tokens = Ok(rpc::AccessList::Read(secrets.Path("access"))),
                                 .certificates = FileText(secrets.Path("cert")),
                                 .key = FileText(secrets.Path("key"))};
  EXPECT_EQ(both.Check(far), absl::OkStatus());
  EXPECT_EQ(rpc::AccessFlags{.insecure = true}.Check(far), absl::OkStatus());
  EXPECT_EQ(rpc::AccessFlags{}.Check(Ok(rpc::Address::Parse("127.3.2.1:0"))), absl::OkStatus());
  EXPECT_FALSE(rpc::AccessFlags{}.Check(Ok(rpc::Address::Parse("127.example.org:0"))).ok());

  EXPECT_FALSE(rpc::TrustFlag{}.CheckTokenIsSafe(far).ok());
  EXPECT_TRUE(rpc::TrustFlag{.certificates = both.certificates}.CheckTokenIsSafe(far).ok());
}

TEST(SecretFiles, AFaultIsNamedAndNothingIsQuoted) {
  const Secrets secrets;
  const Secrets other;
  const auto expect = [&](const Words& flags, const std::string& cause) {
    const Ended ended =
        RunToEnd({Ours("tickscope-world", Joined({"--listen", "127.0.0.1:0"}, flags))});
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(SplitLines(ended.err), ElementsAre(HasSubstr(cause)));
    EXPECT_THAT(ended.err, Not(HasSubstr("hush")));
  };
  expect({"--access-file", secrets.Write("bad", "\nhush read-only")}, "Line 2 of");
  expect({"--access-file", secrets.Write("bad", "read-only hush\nread-write hush")}, "repeats");
  expect({"--access-file", secrets.Write("bad", "read-only hushé")}, "ASCII");
  expect({"--access-file", secrets.Write("bad", "# hush")}, "holds no token");
  expect({"--access-file", secrets.Path("missing")}, "No such file");
  expect({"--access-file", secrets.Path("")}, "Is a directory");
  expect({"--tls-cert", secrets.Path("cert")}, "or neither");
  expect({"--tls-cert", secrets.Path("key")}, "no certificate");
  expect({"--tls-key", secrets.Path("cert")}, "no private key");
  expect({"--tls-cert", secrets.Path("cert"), "--tls-key", other.Path("key")}, "is not the key");
}

TEST(PrivatePair, ItsSocketsAreItsUsersAlone) {
  namespace fs = std::filesystem;
  const client::PrivatePair pair =
      Ok(client::PrivatePair::Start({.program_folder = ProgramPath("")}));
  for (const std::string& address :
       {pair.endpoints().world_address, pair.endpoints().selector_address}) {
    const fs::path socket = Ok(rpc::Address::Parse(address)).socket_path();
    EXPECT_EQ(fs::status(socket).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(fs::status(socket.parent_path()).permissions(), fs::perms::owner_all);
  }
}

TEST(PrivatePair, IsQuietAndIgnoresTheVariablesOfAServer) {
  const Secrets secrets;
  const Ended ended = RunToEnd({Ours("tickscope", {"parse", "@e"}),
                                {"TICKSCOPE_ACCESS_FILE=" + secrets.Path("access"),
                                 "TICKSCOPE_TLS_CA=" + secrets.Path("cert")}});
  EXPECT_EQ(ended.status, 0);
  EXPECT_EQ(ended.err, "");
}

}  // namespace
}  // namespace tickscope::test
