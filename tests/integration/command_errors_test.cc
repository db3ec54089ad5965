// Each mistake gives one sentence on standard error, no results, and its exit status.

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/integration/process.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/pair/pair_test.h"
#include "tests/support/paths.h"

namespace tickscope::test {
namespace {

void ExpectRefusal(const std::vector<std::string>& arguments, int status,
                   const std::string& cause) {
  SCOPED_TRACE(testing::PrintToString(arguments));
  const Ended ended = Tickscope(arguments);
  EXPECT_EQ(ended.status, status);
  EXPECT_EQ(ended.out, "");
  EXPECT_THAT(SplitLines(ended.err),
              testing::ElementsAre(testing::AllOf(testing::MatchesRegex("tickscope: .*[.?]"),
                                                  testing::HasSubstr(cause))));
}

class BadSave : public testing::Test {
 protected:
  void ExpectRefused(const std::string& cause) const {
    ExpectRefusal({"select", "--open", save_, "@e"}, 1, cause);
  }

  TempFolder folder_;
  const std::filesystem::path save_ = folder_.path() / "My World";
};

TEST_F(BadSave, AMissingPath) { ExpectRefused("My World"); }

TEST_F(BadSave, AFolderThatIsNoSave) {
  WriteBytes(save_ / "notes.txt", "hello");
  ExpectRefused("level.dat");
}

TEST_F(BadSave, Bedrock) {
  WriteBytes(save_ / "level.dat", std::string("\x0A\0\0\0\x04\0\0\0\x0A\0\0\0", 12));
  WriteBytes(save_ / "levelname.txt", "My World");
  WriteBytes(save_ / "db/CURRENT", "MANIFEST-000001\n");
  ExpectRefused("Bedrock");
}

TEST_F(BadSave, OlderThanSupported) {
  WriteNbtFile(save_ / "level.dat",
               Snbt("{Data:{DataVersion:1343,version:19133,Version:{Id:1343,Name:'1.12.2'}}}"));
  ExpectRefused("1.16");
}

TEST_F(BadSave, ATruncatedFile) {
  const std::string whole = FileText(SourcePath("examples/village/level.dat"));
  WriteBytes(save_ / "level.dat", whole.substr(0, whole.size() / 2));
  ExpectRefused("level.dat");
}

TEST_F(BadSave, IsNotReachedWithAWrongSelector) {
  const Ended ended = Tickscope({"select", "--open", save_, "@e[limit=0]"});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(SplitLines(ended.err),
              testing::ElementsAre(testing::HasSubstr("limit"), "  @e[limit=0]", "           ^"));
}

TEST(BadUsage, ExitsWithTwo) {
  ExpectRefusal({}, 2, "subcommand");
  ExpectRefusal({"selct", "@e"}, 2, "'select'");
  ExpectRefusal({"select"}, 2, "SELECTOR");
  ExpectRefusal({"select", "--jsn", "@e"}, 2, "'--json'");
  ExpectRefusal({"select", "@e[type=pig,", "limit=1]"}, 2, "quotes");
  ExpectRefusal({"step", "1", "--rules", "1.2"}, 2, "1.21.11");
  ExpectRefusal({"select", "--at", "1,2", "@e"}, 2, "--at");
  ExpectRefusal({"select", "--open", "", "@e"}, 2, "empty");
  ExpectRefusal({"select", "--online", "all", "@e"}, 2, "--open");
  ExpectRefusal({"select", "--open", ".", "--world", "a", "@e"}, 2, "not both");
  ExpectRefusal({"select", "--open", ".", "--player-name", "Alex", "@e"}, 2, "UUID=NAME");
  ExpectRefusal({"select", "--load", "some", "@e"}, 2, "all or tickets");
  ExpectRefusal({"select", "--world-address", "nowhere", "@e"}, 2, "host:port");
  ExpectRefusal({"select", "@e[name=\xFF]"}, 2, "UTF-8");
  ExpectRefusal({"parse"}, 2, "--file");
  ExpectRefusal({"parse", "--require", "many", "@e"}, 2, "single_player");
  ExpectRefusal({"blocks", "--box", "0,0,0,1,1,1.5"}, 2, "whole numbers");
  ExpectRefusal({"step", "-1"}, 2, "ticks");
}

TEST(BadInput, ExitsWithOne) {
  const TempFolder folder;
  ExpectRefusal({"run", folder.path() / "none.txt"}, 1, "none.txt");
  ExpectRefusal({"parse", "--file", folder.path()}, 1, "directory");
  ExpectRefusal({"select", "--as", "Nobody", "@s"}, 1, "Nobody");
  ExpectRefusal({"select", "--in", "moon", "@e"}, 1, "moon");
  ExpectRefusal({"select", "--world", "other", "@e"}, 1, "'other'");
  ExpectRefusal({"blocks", "--id", "stoen"}, 1, "stoen");
}

using BadPair = PairTest;

TEST_F(BadPair, AnUnknownWorld) {
  for (std::vector<std::string> arguments :
       std::vector<std::vector<std::string>>{{"select", "@e"},
                                             {"explain", "--analyze", "@e"},
                                             {"blocks"},
                                             {"step", "1"},
                                             {"run", "-"},
                                             {"world", "info"},
                                             {"world", "fork", "copy"},
                                             {"world", "delete"}}) {
    arguments.insert(arguments.end(),
                     {"--world", "atlantis", "--world-address", endpoints().world_address,
                      "--selector-address", endpoints().selector_address});
    ExpectRefusal(arguments, 1, "'atlantis'");
  }
}

TEST_F(BadPair, AServiceThatCannotBeReached) {
  const TempFolder folder;
  const std::string dead = "unix://" + (folder.path() / "none").native();
  ExpectRefusal({"parse", "@e", "--selector-address", dead}, 3, "selector service at " + dead);
  ExpectRefusal({"select", "@e", "--world-address", dead}, 3, "world service at " + dead);
  ExpectRefusal({"world", "list", "--world-address", dead}, 3, "world service at " + dead);
}

TEST_F(BadPair, SwappedAddresses) {
  ExpectRefusal({"select", "@e", "--world-address", endpoints().selector_address,
                 "--selector-address", endpoints().world_address},
                3, "is not a selector service");
}

TEST_F(BadPair, AFlagThatWouldHaveNoEffect) {
  ExpectRefusal({"step", "1", "--seed", "1", "--world-address", endpoints().world_address}, 2,
                "--seed");
  ExpectRefusal({"step", "1", "--selector-address", endpoints().selector_address}, 2,
                "--world-address");
}

TEST(AStrayPath, IsToldItsFlag) {
  const std::string village = SourcePath("examples/village");
  ExpectRefusal({"census", village}, 2, "needs --open before it");
  ExpectRefusal({"step", "20", village}, 2, "needs --open before it");
  ExpectRefusal({"step", "20", SourcePath("examples/hill")}, 2, "needs --pack before it");
  ExpectRefusal({"census", "--open", village, village}, 2, "one too many");
}

TEST(APath, IsTakenAsUsersTypeIt) {
  const std::string meta = SourcePath("examples/hill/pack.mcmeta");
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"check", meta},
           {"test", "--pack", meta},
           {"blocks", "--open", SourcePath("examples/door.snbt/")}}) {
    const Ended ended = Tickscope(arguments);
    EXPECT_EQ(ended.status, 0) << ended;
  }
  EXPECT_THAT(Tickscope({"check", SourcePath("examples/village")}).out,
              testing::HasSubstr("give one of the packs in its datapacks folder"));
}

TEST(ASchematic, HasNoPlayersToName) {
  ExpectRefusal({"blocks", "--open", SourcePath("examples/door.snbt"), "--player-name",
                 "00000000-0000-0000-0000-000000000001=Alex"},
                1, "no players to name");
}

TEST(ASaveWithNoTickets, SaysThatNoChunkIsLoaded) {
  const TempFolder folder;
  WriteNbtFile(folder.path() / "level.dat", Snbt("{Data:{DataVersion:4671}}"));
  const std::string save = folder.path();
  EXPECT_THAT(Tickscope({"step", "1", "--open", save}).err,
              testing::ContainsRegex("warning: No chunk is loaded.*; give --load all"));
  const auto is_silent = testing::Not(testing::HasSubstr("No chunk"));
  EXPECT_THAT(Tickscope({"step", "1", "--open", save, "--load", "all"}).err, is_silent);
  EXPECT_THAT(Tickscope({"step", "1", "--open", SourcePath("examples/village")}).err, is_silent);
}

}  // namespace
}  // namespace tickscope::test
