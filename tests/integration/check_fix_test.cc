#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kFunctionPath = "data/a/function/f.mcfunction";
constexpr const char* kSlowLine = "kill @e[type=pig,nbt={Air:1s},tag=a]\r\n";
constexpr const char* kFixedLine = "kill @e[type=pig,tag=a,nbt={Air:1s}]\r\n";

class CheckFixTest : public testing::Test {
 protected:
  std::string Write(const PackDraft& files) const { return WriteFolder(pack_, WithMeta(files)); }

  TempFolder folder_;
  const std::filesystem::path pack_ = folder_.path() / "p";
  const std::filesystem::path function_ = pack_ / kFunctionPath;
};

TEST_F(CheckFixTest, AdviceFailsNoCheckAndChangesNoFile) {
  Write({{kFunctionPath, kSlowLine}});
  const Ended ended = Tickscope({"check", "--strict", pack_});
  EXPECT_EQ(ended.status, 0);
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre(testing::AllOf(
                  HasSubstr("f.mcfunction:1:6: advice [filter_order]: "),
                  testing::EndsWith("Safe rewrite: @e[type=pig,tag=a,nbt={Air:1s}]"))));
  EXPECT_THAT(ended.err, HasSubstr("0 warnings, 1 piece of advice (--fix follows 1)."));
  EXPECT_EQ(SplitLines(Tickscope({"check", "--advice", "all", pack_}).out).size(), 4);
  EXPECT_EQ(Tickscope({"check", "--advice", "none", pack_}).out, "");
  EXPECT_EQ(Tickscope({"check", "--advice", "some", pack_}).status, 2);
  EXPECT_EQ(FileText(function_), kSlowLine);
}

TEST_F(CheckFixTest, FixesOnceKeepsTheModeAndThenTellsWhatIsLeft) {
  const std::string unsafe = "kill @a[distance=5]";
  Write({{kFunctionPath, kSlowLine + unsafe}});
  const auto mode = static_cast<std::filesystem::perms>(0750);
  std::filesystem::permissions(function_, mode);
  const Ended ended = Tickscope({"check", "--fix", pack_.native() + "/"});
  EXPECT_EQ(ended.status, 0);
  EXPECT_THAT(SplitLines(ended.out), ElementsAre(HasSubstr(":1:6: fixed [filter_order]: "),
                                                 HasSubstr(":2:6: advice [exact_distance]: ")));
  EXPECT_THAT(ended.err, HasSubstr("Fixed 1 selector in 1 file."));
  EXPECT_EQ(FileText(function_), kFixedLine + unsafe);
  EXPECT_EQ(std::filesystem::status(function_).permissions(), mode);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(function_.parent_path()), {}), 1);

  const auto written = std::filesystem::last_write_time(function_);
  EXPECT_THAT(Tickscope({"check", "--fix", pack_}).err, HasSubstr("Fixed 0 selectors"));
  EXPECT_EQ(std::filesystem::last_write_time(function_), written);
}

TEST_F(CheckFixTest, WritesThroughALinkOnce) {
  Write({{"data/a/function/real.mcfunction", kSlowLine}});
  std::filesystem::create_symlink("real.mcfunction", function_);
  const Ended ended = Tickscope({"check", "--fix", "--json", pack_});
  EXPECT_EQ(ended.status, 0);
  EXPECT_EQ(nlohmann::json::parse(ended.out).at("fix").at("applied"), true);
  EXPECT_TRUE(std::filesystem::is_symlink(function_));
  EXPECT_EQ(FileText(function_), kFixedLine);
}

TEST_F(CheckFixTest, FixesTheOverlaysOfTheRulesThatItChecks) {
  const std::string newer = std::string("new/") + kFunctionPath;
  Write({{"pack.mcmeta",
          R"({"pack":{"description":"","min_format":94,"max_format":121},"overlays":{"entries":[
              {"directory":"new","min_format":101,"max_format":121}]}})"},
         {kFunctionPath, kSlowLine},
         {"data/a/test/t.mcfunction", kSlowLine},
         {newer, kSlowLine}});
  EXPECT_EQ(Tickscope({"check", "--fix", pack_, "--rules", "26.1", "--rules", "26.2"}).status, 0);
  EXPECT_EQ(FileText(pack_ / newer), kFixedLine);
  EXPECT_EQ(FileText(pack_ / "data/a/test/t.mcfunction"), kFixedLine);
  EXPECT_EQ(FileText(function_), kSlowLine);
}

TEST_F(CheckFixTest, LeavesZipsAndReadOnlyFilesAlone) {
  const std::string zip =
      WriteZip(folder_.path() / "z.zip", WithMeta({{kFunctionPath, kSlowLine}}));
  const std::string bytes = FileText(zip);
  const Ended refused = Tickscope({"check", "--fix", zip});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("unpack it, and give the folder"));

  Write({{kFunctionPath, kSlowLine}, {"data/a/function/g.mcfunction", kSlowLine}});
  std::filesystem::permissions(function_, std::filesystem::perms::owner_read);
  const Ended ended = Tickscope({"check", "--fix", zip, pack_});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(ended.err, testing::AllOf(HasSubstr("unpack it"), HasSubstr("it is read-only"),
                                        HasSubstr("Fixed 1 selector")));
  EXPECT_EQ(FileText(function_), kSlowLine);
  EXPECT_EQ(FileText(zip), bytes);
}

using CheckAdviceApi = PairTest;

TEST_F(CheckAdviceApi, GivesAdviceAndEditsOnlyIfAsked) {
  v1::CheckPackRequest request;
  v1::PackSource::Files& files = *request.add_packs()->mutable_files();
  for (const auto& [path, content] : WithMeta({{kFunctionPath, kSlowLine}})) {
    v1::PackSource::File& file = *files.add_files();
    file.set_path(path);
    file.set_content(content);
  }
  std::vector<v1::Finding> findings;
  const auto receive = [&](const v1::CheckPackResponse& response) {
    findings.insert(findings.end(), response.findings().begin(), response.findings().end());
  };
  Ok(client().CheckPack(request, receive));
  EXPECT_TRUE(findings.empty());
  request.set_advice(v1::CheckPackRequest::IMPORTANT);
  Ok(client().CheckPack(request, receive));
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].key(), "tickscope.advice.filter_order");
  const v1::Finding::Edit& edit = findings[0].fix().edit();
  EXPECT_EQ(std::string(kSlowLine).replace(edit.offset(), edit.before().size(), edit.after()),
            kFixedLine);
}

}  // namespace
}  // namespace tickscope::test
