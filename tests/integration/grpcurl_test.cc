// Every service is called by name alone, so each of these also tests reflection.

#include <array>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <google/protobuf/descriptor.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"

namespace tickscope::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

// A message in JSON for each enum that the type holds at any depth, with a number that it lacks.
std::vector<nlohmann::json> WithUnknownEnums(const google::protobuf::Descriptor& type) {
  std::vector<nlohmann::json> messages;
  for (int index = 0; index < type.field_count(); ++index) {
    const google::protobuf::FieldDescriptor& field = *type.field(index);
    std::vector<nlohmann::json> values;
    if (field.enum_type() != nullptr) values.emplace_back(99);
    if (field.message_type() != nullptr) values = WithUnknownEnums(*field.message_type());
    for (const nlohmann::json& value : values)
      messages.emplace_back()[field.name()] =
          field.is_repeated() ? nlohmann::json::array({value}) : value;
  }
  return messages;
}

class Grpcurl : public testing::Test {
 protected:
  void SetUp() override {
    if (RunToEnd({{"grpcurl", "-version"}}).status != 0) GTEST_SKIP() << "grpcurl is not on PATH";
    Call(world_, "v1.WorldService/CreateWorld", "{}");
  }

  static Ended Try(const ServerProcess& server, const std::string& method, const std::string& data,
                   const std::string& header = "") {
    std::vector<std::string> words = {"grpcurl", "-plaintext",     "-d",
                                      data,      server.address(), method};
    if (!header.empty()) words.insert(words.begin() + 1, {"-H", header});
    return RunToEnd({words});
  }

  // Gives what it printed.
  static std::string Call(const ServerProcess& server, const std::string& method,
                          const std::string& data, const std::string& header = "") {
    const Ended ended = Try(server, "tickscope." + method, data, header);
    EXPECT_EQ(ended.status, 0) << method << ": " << ended;
    return ended.out;
  }

  static std::vector<std::string> Services(const ServerProcess& server) {
    return SplitLines(RunToEnd({{"grpcurl", "-plaintext", server.address(), "list"}}).out);
  }

  ServerProcess world_{"tickscope-world", {"--listen", "127.0.0.1:0"}};
  ServerProcess selector_{"tickscope-selector",
                          {"--listen", "127.0.0.1:0", "--world-address", world_.address()}};
};

TEST_F(Grpcurl, ListsEveryService) {
  EXPECT_THAT(Services(selector_),
              UnorderedElementsAre("grpc.health.v1.Health", HasSubstr("ServerReflection"),
                                   "tickscope.v1.CommandService", "tickscope.v1.SelectorService"));
  EXPECT_THAT(
      Services(world_),
      UnorderedElementsAre("grpc.health.v1.Health", HasSubstr("ServerReflection"),
                           "tickscope.internal.v1.ProgramService",
                           "tickscope.internal.v1.QueryService", "tickscope.v1.BlockService",
                           "tickscope.v1.EntityService", "tickscope.v1.PackService",
                           "tickscope.v1.TickService", "tickscope.v1.WorldService"));
}

TEST_F(Grpcurl, ChecksTheHealthOfServersAndServices) {
  const std::string check = "grpc.health.v1.Health/Check";
  for (const ServerProcess* server : {&world_, &selector_}) {
    EXPECT_THAT(Try(*server, check, "{}").out, HasSubstr(R"("SERVING")"));
    for (const std::string& service : Services(*server)) {
      if (!service.starts_with("tickscope.")) continue;
      EXPECT_THAT(Try(*server, check, R"({"service":")" + service + R"("})").out,
                  HasSubstr(R"("SERVING")"));
    }
    EXPECT_THAT(Try(*server, check, R"({"service":"other"})").err, HasSubstr("NotFound"));
  }
}

TEST_F(Grpcurl, AWrongSelectorIsAReplyToParseAndAnErrorElsewhere) {
  const std::string wrong = R"({"selector":"@e[limit=0]"})";
  const std::string key = "argument.entity.options.limit.toosmall";
  const auto reply = nlohmann::json::parse(Call(selector_, "v1.SelectorService/Parse", wrong));
  EXPECT_EQ(reply.at("diagnostic").at("key"), key);
  EXPECT_EQ(reply.at("diagnostic").at("cursor"), 9);

  for (const auto& [method, data] : {std::pair{"Select", wrong}, std::pair{"Explain", wrong},
                                     std::pair{"SelectMany", R"({"queries":[)" + wrong + "]}"}}) {
    const Ended ended = Try(selector_, std::string("tickscope.v1.SelectorService/") + method, data);
    EXPECT_THAT(ended.err, testing::AllOf(HasSubstr("InvalidArgument"),
                                          HasSubstr("tickscope.v1.Diagnostic"), HasSubstr(key)));
  }
}

TEST_F(Grpcurl, DrivesAWorldThroughEveryPublicService) {
  Call(world_, "v1.EntityService/AddEntities", R"({"entities":["{id:pig,Tags:[a]}"]})");
  EXPECT_THAT(Call(selector_, "v1.CommandService/Run", R"({"commands":["tag @e[tag=a] add b"]})"),
              HasSubstr(R"("success": true)"));
  EXPECT_THAT(Call(selector_, "v1.SelectorService/Select", R"({"selector":"@e[tag=b]"})"),
              HasSubstr("minecraft:pig"));
  EXPECT_THAT(Call(selector_, "v1.SelectorService/SelectMany",
                   R"({"queries":[{"selector":"@a"}]} {"queries":[{"selector":"@n"}]})"),
              HasSubstr("minecraft:pig"));
  EXPECT_THAT(Call(selector_, "v1.SelectorService/Explain", R"({"selector":"@e","analyze":true})"),
              HasSubstr(R"("matched": "1")"));
  Call(world_, "v1.BlockService/SetBlocks", R"({"blocks":[{"position":{"y":1},"state":"stone"}]})");
  EXPECT_THAT(Call(world_, "v1.BlockService/ListBlocks", "{}"), HasSubstr("minecraft:stone"));
  Call(world_, "v1.TickService/Step", R"({"ticks":3})");
  const auto got = nlohmann::json::parse(Call(world_, "v1.WorldService/GetWorld", "{}"));
  EXPECT_EQ(got.at("world").value("gameTime", got.at("world").value("game_time", "")), "3");
}

TEST_F(Grpcurl, EveryRequestRefusesANumberThatItsEnumLacks) {
  int tried = 0;
  for (const ServerProcess* server : {&world_, &selector_}) {
    for (const std::string& name : Services(*server)) {
      if (!name.starts_with("tickscope.v1.")) continue;
      const auto* service =
          google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(name);
      ASSERT_NE(service, nullptr) << name;
      for (int index = 0; index < service->method_count(); ++index) {
        const google::protobuf::MethodDescriptor& method = *service->method(index);
        for (const nlohmann::json& request : WithUnknownEnums(*method.input_type())) {
          EXPECT_THAT(Try(*server, method.full_name(), request.dump()).err,
                      testing::AllOf(HasSubstr("InvalidArgument"), HasSubstr("99")))
              << method.full_name() << " " << request;
          ++tried;
        }
      }
    }
  }
  EXPECT_GT(tried, 15);
}

TEST_F(Grpcurl, AFieldThatWouldBeIgnoredOrMisreadIsRefusedByName) {
  const auto player = [](const std::string& stacks) {
    return R"({"player":{"name":"A","inventory":"[)" + stacks + R"(]"}})";
  };
  for (const auto& [method, data, cause] : std::vector<std::array<std::string, 3>>{
           {"EntityService/JoinPlayer", player("{Slot:0b,id:ston}"), "Did you mean"},
           {"EntityService/UpdatePlayer", player("{Slot:0b,id:ston}"), "no item 'ston'"},
           {"EntityService/JoinPlayer", player("{Slot:0b}"), "`id`"},
           {"EntityService/JoinPlayer", player("{Slot:0b,id:egg,count:100}"), "`count`"},
           {"EntityService/JoinPlayer", player("{Slot:0b,id:egg},{Slot:0b,id:egg}"), "`Slot` 0"},
           {"EntityService/JoinPlayer", R"({"player":{"name":"A"},"nbt":"{Pos:1}"})", "`Pos`"},
           {"EntityService/UpdateEntity", R"({"nbt":"{Motion:[a,b,c]}"})", "`Motion`"},
           {"EntityService/AddEntities", R"({"entities":["{id:cow,Pos:[5d,6d]}"]})", "`Pos`"},
           {"EntityService/AddEntities", R"({"entities":["{id:cow,UUID:a}"]})", "`UUID`"},
           {"EntityService/AddEntities", R"({"entities":["{id:cow,Tags:a}"]})", "`Tags`"},
           {"EntityService/AddEntities", R"({"entities":["{id:cow,Passengers:{}}"]})",
            "`Passengers`"},
           {"EntityService/AddEntities",
            R"({"entities":["{id:cow,Passengers:[{id:pig,Rotation:[1f]}]}"]})", "`Rotation`"},
           {"WorldService/Census", R"({"upload":"a"})", "`path`"},
           {"WorldService/RewindWorld", R"({"before_inputs":true})", "`game_time`"},
           {"WorldService/ForkWorld", "{}", "`name`"},
           {"WorldService/CreateWorld", R"({"world":"a","layers":[{}]})", "`layers[0].state`"},
           {"BlockService/SetBlocks", R"({"blocks":[{"state":"stone"},{}]})", "`blocks[1].state`"},
           {"BlockService/ScheduleTick", "{}", "`type`"},
           {"BlockService/QueueBlockEvent", "{}", "`event.block`"}}) {
    EXPECT_THAT(Try(world_, "tickscope.v1." + method, data).err,
                testing::AllOf(HasSubstr("InvalidArgument"), HasSubstr(cause)))
        << method << " " << data;
  }
  EXPECT_THAT(Try(world_, "tickscope.v1.PackService/RunTests", R"({"stop_at_failure_of":"q"})").err,
              testing::AllOf(HasSubstr("NotFound"), HasSubstr("No test 'q'")));
  EXPECT_THAT(Call(world_, "v1.EntityService/JoinPlayer", player("{Slot:0b,id:'mod:thing'}")),
              HasSubstr("mod:thing"));
}

TEST_F(Grpcurl, NamesTheWorldInMetadata) {
  const std::string header = "tickscope-world: other";
  Call(world_, "v1.WorldService/CreateWorld", "{}", header);
  Call(selector_, "v1.CommandService/Run", R"({"commands":["summon cow"]})", header);
  EXPECT_THAT(Call(selector_, "v1.SelectorService/Select", R"({"selector":"@e","world":"other"})"),
              HasSubstr("minecraft:cow"));
  EXPECT_THAT(Call(selector_, "v1.SelectorService/Select", R"({"selector":"@e"})"),
              testing::Not(HasSubstr("minecraft:cow")));
}

TEST_F(Grpcurl, TheInternalServicesAnswerOnlyTheirOwnRelease) {
  Call(world_, "v1.EntityService/AddEntities", R"({"entities":["{id:pig}"]})");
  const std::string query = R"({"queries":[{"plan":{"route":"ALL_ENTITY_LISTS"}}]})";
  EXPECT_THAT(Call(world_, "internal.v1.QueryService/Query", query), HasSubstr("minecraft:pig"));
  EXPECT_THAT(Call(world_, "internal.v1.ProgramService/Execute", "{}"),
              HasSubstr(R"("complete": true)"));

  for (const std::string method : {"QueryService/Query", "ProgramService/Execute"}) {
    const Ended ended =
        Try(world_, "tickscope.internal.v1." + method, "{}", "tickscope-release: 0.0.0");
    EXPECT_THAT(ended.err, testing::AllOf(HasSubstr("FailedPrecondition"), HasSubstr("'0.0.0'")));
  }
}

}  // namespace
}  // namespace tickscope::test
