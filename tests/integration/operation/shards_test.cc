// Two of each service behind deploy/haproxy.cfg.

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/integration/operation/secrets.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using testing::HasSubstr;

// A free port of loopback, which the proxy inherits.
class ProxyPort {
 public:
  ProxyPort() {
    sockaddr_in place = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    auto* generic = reinterpret_cast<sockaddr*>(&place);
    if (bind(socket_, generic, size) != 0 || listen(socket_, SOMAXCONN) != 0 ||
        getsockname(socket_, generic, &size) != 0) {
      throw std::runtime_error("no free port");
    }
    address_ = fmt::format("127.0.0.1:{}", ntohs(place.sin_port));
  }
  ProxyPort(const ProxyPort&) = delete;
  ProxyPort& operator=(const ProxyPort&) = delete;
  ~ProxyPort() { close(socket_); }

  const std::string& address() const { return address_; }
  std::string bind_line() const { return fmt::format("fd@{}", socket_); }

 private:
  const int socket_ = socket(AF_INET, SOCK_STREAM, 0);
  std::string address_;
};

class Shards : public testing::Test {
 protected:
  Shards() {
    for (const int i : {0, 1}) {
      StartWorld(i, "127.0.0.1:0", fmt::format("{}/2", i));
      selectors_[i].emplace(
          "tickscope-selector",
          Joined(secrets_.Guards(),
                 {"--listen", "127.0.0.1:0", "--world-address", pair_.world_address, "--tls-ca",
                  secrets_.Path("cert"), "--log-level", "debug", "--drain-seconds", "600"}));
    }
    const std::string both = FileText(secrets_.Path("cert")) + FileText(secrets_.Path("key"));
    proxy_.emplace(Launch{
        {"/usr/sbin/haproxy", "-db", "-f", SourcePath("deploy/haproxy.cfg")},
        {"TICKSCOPE_WORLD_BIND=" + world_port_.bind_line(),
         "TICKSCOPE_SELECTOR_BIND=" + selector_port_.bind_line(),
         "TICKSCOPE_WORLD_0=" + worlds_[0]->address(), "TICKSCOPE_WORLD_1=" + worlds_[1]->address(),
         "TICKSCOPE_SELECTOR_0=" + selectors_[0]->address(),
         "TICKSCOPE_SELECTOR_1=" + selectors_[1]->address(),
         "TICKSCOPE_PROXY_PEM=" + secrets_.Write("proxy", both),
         "TICKSCOPE_TLS_CA=" + secrets_.Path("cert")}});
  }

  void StartWorld(int index, const std::string& listen, const std::string& shard) {
    worlds_[index].emplace("tickscope-world",
                           Joined(secrets_.Guards(), {"--listen", listen, "--shard", shard}));
  }

  absl::Status Create(const std::string& name, const client::Client& client) const {
    v1::CreateWorldRequest request;
    request.set_world(name);
    return client.CreateWorld(request).status();
  }

  // Makes a world that holds one pig.
  void Populate(const std::string& name) {
    const absl::Status made = Create(name, client_);
    ASSERT_EQ(made, absl::OkStatus()) << proxy_->err();
    v1::RunRequest request;
    request.set_world(name);
    request.add_commands("summon pig");
    Ok(client_.Run()->Send(request, [](const auto&) {}));
  }

  absl::StatusOr<int> CountPigs(const std::string& name) const {
    v1::SelectRequest request;
    request.set_world(name);
    request.set_selector("@e[type=pig]");
    int count = 0;
    absl::Status status =
        client_.Select(request, [&](const auto& batch) { count += batch.entities_size(); });
    if (!status.ok()) return status;
    return count;
  }

  Words List(const v1::ListWorldsRequest& request = {}) const {
    const v1::ListWorldsResponse listed = Ok(client_.ListWorlds(request));
    Words names;
    for (const v1::World& world : listed.worlds()) names.push_back(world.name());
    return names;
  }

  // Their CRC-32 is even and odd. A change to that would strand stored worlds.
  const std::string on_0_ = "castle";
  const std::string on_1_ = "hub";

  const Secrets secrets_;
  const ProxyPort world_port_;
  const ProxyPort selector_port_;
  const client::Endpoints pair_ = {world_port_.address(), selector_port_.address()};
  const client::Client client_ =
      secrets_.Connect(pair_.world_address, pair_.selector_address, kWriterToken);
  std::array<std::optional<ServerProcess>, 2> worlds_;
  std::array<std::optional<ServerProcess>, 2> selectors_;
  std::optional<Process> proxy_;
};

TEST_F(Shards, ProxyAndServicesAgreeOnEveryNameAndEachIsListedOnce) {
  Words names = {"default", ".", ".x", "a.", "a.b.c", "A", std::string(31, 'n') + ".x"};
  for (int i = 0; i < 10; ++i) {
    names.push_back(fmt::format("world{}", i));
    names.push_back(fmt::format("{}{}", std::string(31, 'n'), i * 11));
  }
  for (const std::string& name : names) Populate(name);
  for (const std::string& name : names) EXPECT_EQ(Ok(CountPigs(name)), 1) << name;
  std::ranges::sort(names);
  EXPECT_EQ(List(), names);
  v1::ListWorldsRequest one;
  one.set_shard(1);
  EXPECT_THAT(List(one).size(), testing::AllOf(testing::Gt(5), testing::Lt(names.size() - 5)));
  for (auto& selector : selectors_)
    EXPECT_THAT(selector->err(), HasSubstr("SelectorService.Select"));
}

TEST_F(Shards, OneOfEachIsKilled) {
  Populate(on_0_);
  Populate(on_1_);
  const std::string address = worlds_[1]->address();
  v1::RunRequest endless;
  endless.set_world(on_1_);
  endless.add_commands("tick step 2000000000");
  const absl::Status cut_off =
      client_.Run()->Send(endless, [&](const auto&) { worlds_[1].reset(); });
  EXPECT_TRUE(absl::IsUnavailable(cut_off)) << cut_off;
  selectors_[0].reset();

  // At once, before a health check can have noticed.
  for (int i = 0; i < 4; ++i) EXPECT_EQ(Ok(CountPigs(on_0_)), 1);
  EXPECT_TRUE(absl::IsUnavailable(CountPigs(on_1_).status()));
  EXPECT_TRUE(absl::IsUnavailable(Create(on_1_, client_)));
  const Ended list = secrets_.RunAs("reader", pair_, {"world", "list"});
  EXPECT_EQ(list.status, 3);
  EXPECT_EQ(list.out, "");

  StartWorld(1, address, "1/2");
  Populate(on_1_);
  EXPECT_THAT(List(), testing::UnorderedElementsAre(on_0_, on_1_));
}

TEST_F(Shards, AReplicaThatDrainsIsTakenOutWhileItsStreamsGoOn) {
  Populate("default");
  // The proxy gives each replica one.
  const std::array sessions = {client_.SelectMany(), client_.SelectMany()};
  for (const auto& session : sessions) Ok(session->Send({}, [](const auto&) {}));
  selectors_[1]->Signal(SIGTERM);
  proxy_->AwaitErr("selector1 is DOWN");
  EXPECT_THAT(proxy_->err(), HasSubstr("Layer7"));
  for (const auto& session : sessions)
    EXPECT_EQ(session->Send({}, [](const auto&) {}), absl::OkStatus());
  EXPECT_EQ(Ok(CountPigs("default")), 1);
}

TEST_F(Shards, ACallThatWentAstrayIsRefused) {
  Populate(on_1_);
  const client::Client wrong = secrets_.Connect(worlds_[0]->address(), "", kWriterToken);
  v1::GetWorldRequest get;
  get.set_world(on_1_);
  for (const absl::Status& status : {Create(on_1_, wrong), wrong.GetWorld(get).status(),
                                     wrong.Upload(on_1_, {{.path = "a"}}).status()}) {
    EXPECT_THAT(status.ToString(),
                testing::ContainsRegex("FAILED_PRECONDITION.*belongs to shard 1/2"));
  }
  EXPECT_TRUE(absl::IsFailedPrecondition(wrong.ListWorlds({}).status()));

  // It owns every name, as far as it knows.
  const std::string address = worlds_[1]->address();
  worlds_[1].reset();
  StartWorld(1, address, "0/1");
  EXPECT_THAT(Create(on_1_, client_).ToString(), HasSubstr("The proxy counts other shards"));
}

TEST_F(Shards, MetadataThatIsMissingOrDisagreesMisleadsNobody) {
  if (RunToEnd({{"grpcurl", "-version"}}).status != 0) GTEST_SKIP() << "grpcurl is not on PATH";
  const auto call = [&](const std::string& method, const std::string& data, const Words& more) {
    const Words start = {"grpcurl",
                         "-cacert",
                         secrets_.Path("cert"),
                         "-d",
                         data,
                         "-H",
                         std::string("authorization: Bearer ") + kWriterToken};
    return RunToEnd({Joined(Joined(start, more),
                            {pair_.world_address, "tickscope.v1.WorldService/" + method})});
  };
  EXPECT_EQ(call("CreateWorld", "{}", {}).status, 0);
  EXPECT_THAT(call("CreateWorld", fmt::format(R"({{"world":"{}"}})", on_1_),
                   {"-H", "tickscope-world: " + on_0_})
                  .err,
              HasSubstr("belongs to shard 1/2"));
  EXPECT_THAT(call("ListWorlds", "{}", {}).err, HasSubstr("lists only its own"));
  EXPECT_EQ(List(), Words{"default"});
}

TEST_F(Shards, AForkStaysWithItsParent) {
  Populate(on_0_);
  const std::string kin = on_0_ + "." + on_1_;
  EXPECT_THAT(secrets_.RunAs("writer", pair_, {"world", "fork", on_0_, on_1_}).err,
              HasSubstr("'" + kin + "' would do"));
  EXPECT_EQ(secrets_.RunAs("writer", pair_, {"world", "fork", on_0_, kin}).status, 0);
  EXPECT_EQ(Ok(CountPigs(kin)), 1);
  // These fork, or upload, under names that are drawn.
  for (int i = 0; i < 6; ++i) {
    EXPECT_THAT(secrets_.RunAs("writer", pair_, {"test", "--world", on_0_}).err,
                testing::Not(HasSubstr("shard")));
    EXPECT_THAT(
        secrets_.RunAs("writer", pair_, {"select", "@e", "--open", SourcePath("examples/village")})
            .out,
        HasSubstr("sheep"));
  }
}

}  // namespace
}  // namespace tickscope::test
