#include "common/packs/pack.h"

#include <fstream>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/packs/function_file.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/paths.h"

namespace tickscope::packs {
namespace {

using test::PackDraft;
using test::WithMeta;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class PackTest : public testing::Test {
 protected:
  // The ids of its files and then its findings, or else why it is refused.
  static std::vector<std::string> Outline(const std::filesystem::path& path) {
    absl::StatusOr<PackFiles> files = ReadPackPath(path, Origin::kUser);
    Finding refusal = Unreadable(path.filename(), files.status());
    const auto pack = files.ok() ? MakePack("id", path.filename(), *files, refusal) : nullptr;
    if (pack == nullptr) return {Describe(refusal)};
    std::vector<std::string> lines;
    for (const Pack::File* file : pack->FilesUnder(DefaultRules())) lines.push_back(file->name.id);
    for (const Finding& finding : pack->FindingsUnder(DefaultRules()))
      lines.push_back(Describe(finding));
    return lines;
  }
  std::vector<std::string> OfZip(const PackDraft& files) const {
    return Outline(test::WriteZip(folder_.path() / "p.zip", files));
  }
  std::vector<std::string> WithOverlays(const std::string& overlays) const {
    return OfZip({{"pack.mcmeta", fmt::format(R"({{"pack":{{"description":"","min_format":94,
                                  "max_format":94}},"overlays":{}}})",
                                              overlays)},
                  {"o/data/a/function/f.mcfunction", ""}});
  }
  static std::string BytesOf(const std::string& file) {
    std::string bytes(std::filesystem::file_size(file), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
  }

  test::TempFolder folder_;
  const PackDraft sound_ =
      WithMeta({{"data/a/function/f.mcfunction", "say a line of some length"}});
};

TEST_F(PackTest, NeedsAMetaFileWithAPackSection) {
  EXPECT_THAT(OfZip({{"data/a/function/f.mcfunction", ""}}),
              ElementsAre(HasSubstr("it has no pack.mcmeta; add one")));
  EXPECT_THAT(OfZip({{"pack.mcmeta.txt", "{}"}}),
              ElementsAre(HasSubstr("rename it to pack.mcmeta")));
  EXPECT_THAT(OfZip({{R"(p\pack.mcmeta)", "{}"}}), ElementsAre(HasSubstr("inside the folder 'p'")));
  EXPECT_THAT(OfZip({{"./pack.mcmeta", "{}"}}), ElementsAre(HasSubstr("start with './'")));
  EXPECT_THAT(OfZip({{"inner.zip", ""}}), ElementsAre(HasSubstr("holds the zip 'inner.zip'")));
  EXPECT_THAT(OfZip({{"level.dat", ""}}), ElementsAre(HasSubstr("it is a save")));
  EXPECT_THAT(OfZip({{"pack.mcmeta", "{}"}}), ElementsAre(HasSubstr("has no 'pack' section")));
  EXPECT_THAT(OfZip({{"pack.mcmeta", "{\n\"pack\": {}"}}),
              ElementsAre("p.zip/pack.mcmeta:2:11: This is not valid JSON: it ends too soon."));
}

TEST_F(PackTest, IsRefusedForMalformedOverlays) {
  EXPECT_THAT(WithOverlays(R"({"entries":[{"directory":"o","min_format":48,"max_format":94,
                               "formats":[48,94]}]})"),
              ElementsAre("a:f"));
  EXPECT_THAT(WithOverlays("[]"), ElementsAre(HasSubstr("has no list 'entries'")));
  EXPECT_THAT(WithOverlays(R"({"entries":[{"directory":"o","min_format":94}]})"),
              ElementsAre(HasSubstr("and a 'max_format'")));
  EXPECT_THAT(WithOverlays(R"({"entries":[{"directory":"../o","min_format":94,"max_format":94}]})"),
              ElementsAre(HasSubstr("needs a 'directory' of letters")));
  EXPECT_THAT(WithOverlays(R"({"entries":[{"directory":"old","formats":[48,81]},
                               {"directory":"o","min_format":94,"max_format":94}]})"),
              ElementsAre(HasSubstr("so 'o' needs 'formats' too")));
}

TEST_F(PackTest, TakesTagsOfAnyRegistry) {
  for (const char* kind : {"banner_pattern", "damage_type", "dialog", "enchantment", "game_event",
                           "instrument", "painting_variant", "point_of_interest_type", "potion",
                           "timeline", "worldgen/biome", "worldgen/flat_level_generator_preset"}) {
    EXPECT_THAT(OfZip(WithMeta({{fmt::format("data/a/tags/{}/t.json", kind), "{}"}})),
                ElementsAre("a:t"));
  }
}

TEST_F(PackTest, PassesOverAnEditorsLockAndBackup) {
  const std::filesystem::path pack = test::WriteFolder(folder_.path() / "p", sound_);
  std::filesystem::create_symlink("user@host.1", pack / "data/a/function/.#f.mcfunction");
  std::ofstream(pack / "data/a/function/f.mcfunction~") << "say old";
  EXPECT_THAT(Outline(pack), ElementsAre("a:f"));
}

TEST_F(PackTest, NamesFilesThatTheGameWouldIgnore) {
  const std::pair<const char*, const char*> cases[] = {
      {"data/a/function/my file.mcfunction", "using only lower case"},
      {"data/a/function/f.mcfunction.txt", "reads only .mcfunction files here"},
      {"data/a/function/f.mcfuntion", "reads only .mcfunction files here"},
      {"data/a/tags/funtion/t.json", "may belong in 'function'"},
      {"data/a/tags/enchantments/t.json", "may belong in 'enchantment'"},
      {"data/a/funtion/f.mcfunction", "may belong in 'function'"},
      {"data/a/f.mcfunction", "move it to data/<namespace>/<kind>/"},
      {"data/a/tags/blocks/t.json", "rename it to 'block'"},
      {"Data/a/function/f.mcfunction", "rename it to 'data'"},
      {R"(data\a\function\f.mcfunction)", "zip the pack with a tool that writes '/'"}};
  for (const auto& [path, message] : cases)
    EXPECT_THAT(OfZip(WithMeta({{path, ""}})), ElementsAre(HasSubstr(message))) << path;
}

TEST_F(PackTest, SaysNothingOfNotesOrOfFoldersForOlderVersions) {
  EXPECT_THAT(OfZip(WithMeta({{"data/a/function/f.mcfunction", ""},
                              {"data/a/functions/f.mcfunction", ""},
                              {"data/a/function/README.md", ""},
                              {"pack.png", ""}})),
              ElementsAre("a:f"));
}

TEST_F(PackTest, IgnoresZipEntriesThatLeadOutside) {
  const auto outside = HasSubstr("leads outside the pack");
  EXPECT_THAT(OfZip(WithMeta({{"../data/a/function/up.mcfunction", ""},
                              {"/data/a/function/root.mcfunction", ""},
                              {"data/a/function/../../../../through.mcfunction", ""}})),
              ElementsAre(outside, outside, outside));
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder_.path())), 1);
}

TEST_F(PackTest, FollowsNoLinkOutOfAFolder) {
  const std::filesystem::path pack = test::WriteFolder(folder_.path() / "p", sound_);
  std::filesystem::create_symlink("f.mcfunction", pack / "data/a/function/g.mcfunction");
  EXPECT_THAT(Outline(pack), ElementsAre("a:f", "a:g"));
  test::WriteFolder(folder_.path(), {{"secret", ""}});
  std::filesystem::create_symlink(folder_.path() / "secret", pack / "data/a/function/h.mcfunction");
  EXPECT_THAT(Outline(pack), ElementsAre(HasSubstr("h.mcfunction' is a link that does not lead")));
}

TEST_F(PackTest, RefusesAZipByTheSizesThatItDeclares) {
  std::string bytes = BytesOf(test::WriteZip(folder_.path() / "p.zip", sound_));
  // The unpacked size, in the first entry of the central directory.
  const size_t size = bytes.find("PK\x01\x02") + 24;
  bytes[size + 3] = 0x7F;
  EXPECT_THAT(std::string(ReadPackZip(bytes, Origin::kUser).status().message()),
              HasSubstr("more than 256 MiB"));
  bytes[size + 3] = 0;
  bytes[size] = 3;
  EXPECT_THAT(std::string(ReadPackZip(bytes, Origin::kUser).status().message()),
              HasSubstr("cannot be unpacked"));
}

TEST_F(PackTest, ADamagedZipNeverGivesOtherContent) {
  const std::string whole = BytesOf(test::WriteZip(folder_.path() / "p.zip", sound_));
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] ^= static_cast<char>(1 << random() % 8);
    const absl::StatusOr<PackFiles> files = ReadPackZip(bytes, Origin::kUser);
    refused += files.ok() ? 0 : 1;
    for (const auto& [path, content] : files.value_or(PackFiles())) {
      if (!sound_.contains(path)) continue;
      EXPECT_EQ(content, sound_.at(path)) << round;
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(FunctionFile, TakesLinesOfUpToTwoMillionCharacters) {
  Findings findings;
  const std::string half(1'000'000, 'a');
  EXPECT_TRUE(ReadFunction({"f", half + "\\\n" + half}, findings));
  EXPECT_FALSE(ReadFunction({"f", "\n" + half + "\\\na" + half}, findings));
  ASSERT_EQ(findings.size(), 1);
  EXPECT_THAT(Describe(findings[0]), AllOf(HasSubstr("f:2:1"), HasSubstr("2000000 characters")));
}

}  // namespace
}  // namespace tickscope::packs
