#include <sys/stat.h>

#include "tests/unit/world_service/formats/save_fixture.h"

namespace tickscope::world {
namespace {

using FindingASave = SaveTest;

TEST_F(FindingASave, EveryWayToPointAtItGivesTheSameReport) {
  WriteLevel("LevelName:'Mine'");
  WriteChunk({.blocks = {{{0, 0, 0}, "minecraft:stone"}}});
  WriteChunk({}, "DIM-1");
  std::filesystem::create_directory_symlink(save_, root_ / "links");
  const std::string expected = Open().report.DebugString();
  for (const std::filesystem::path& path :
       {save_, save_ / "", save_ / "level.dat", save_ / "region", save_ / "DIM-1",
        save_ / "DIM-1/region/", save_ / "../world/.", root_ / "links"}) {
    options_.path = path;
    EXPECT_EQ(Open().report.DebugString(), expected) << path;
  }
  std::filesystem::remove(root_ / "links");
  options_.path = ".";
  EXPECT_EQ(Open().report.DebugString(), expected);
}

TEST_F(FindingASave, AServerNamesItsSave) {
  WriteNbtFile(root_ / "My World/level.dat", Snbt("{Data:{DataVersion:4671,LevelName:'named'}}"));
  EXPECT_EQ(ErrorOf("."),
            "Cannot open '.': it holds several saves ('My World', 'world'); give one of them.");
  WriteBytes(root_ / "server.properties", "#level-name=world\r\nlevel-name=My World\r\n");
  const OpenedSave opened = Open();
  EXPECT_EQ(opened.report.level().name(), "named");
  EXPECT_THAT(opened.report.warnings(),
              ElementsAre("The server's other worlds are not opened: 'world'."));
}

TEST_F(FindingASave, TheNameOfAServersSaveIsReadAsJavaReadsIt) {
  WriteNbtFile(root_ / "my wörld:😀=/level.dat", Snbt("{Data:{DataVersion:4671,LevelName:'a'}}"));
  WriteNbtFile(root_ / "wö/level.dat", Snbt("{Data:{DataVersion:4671,LevelName:'a'}}"));
  options_.path = ".";
  for (const std::string& properties : std::vector<std::string>{
           R"(level-name=my\ w\u00F6rld\:\ud83d\uDE00\=)", "level-name=my wörld:😀=\r\n",
           "level-name=world\n  level-name : wö\n!level-name=world", "a=b\rlevel-name\twö\rc=d",
           "level\\-name=w\\\r\n   ö", "#\\\nmotd=\\\\\nlevel-name=wö\nmotd=\\\nlevel-name=world",
           "level-name=w\xF6", "\xEF\xBB\xBFlevel-name=wö"}) {
    WriteBytes(root_ / "server.properties", properties);
    EXPECT_EQ(Open().report.level().name(), "a") << properties;
  }
}

TEST_F(FindingASave, BukkitsThreePartsAreOneSave) {
  WriteBytes(save_ / "uid.dat", "0123456789abcdef");
  WriteChunk({.blocks = {{{0, 0, 0}, "minecraft:dirt"}}}, "DIM-1");
  WriteChunk({.blocks = {{{0, 0, 0}, "minecraft:netherrack"}}}, "../world_nether/DIM-1");
  WriteNbtFile(root_ / "world_nether/level.dat",
               Snbt("{Data:{DataVersion:4671,BorderCenterX:80d,GameRules:{a:b}}}"));
  for (const char* path : {".", "world", "world_nether", "world_nether/DIM-1"}) {
    options_.path = path;
    const OpenedSave opened = Open();
    EXPECT_EQ(BlockAt(opened, {0, 0, 0}, kNether), "minecraft:netherrack") << path;
    EXPECT_EQ(opened.report.dimensions(kNether).folder(), "world_nether/DIM-1");
    EXPECT_EQ(opened.world.dimensions[kNether].border.center_x, 80);
    EXPECT_THAT(UnmodelledOf(opened),
                ElementsAre(Pair("separate game rules of minecraft:the_nether", 1)));
  }
  options_ = {.path = ".", .import_root = save_};
  EXPECT_THAT(Open().report.warnings(), ElementsAre(HasSubstr("outside --import-root")));
}

TEST_F(FindingASave, RegionFilesAloneOpenWithAWarning) {
  WriteRecord(root_ / "loose", {0, 0},
              ChunkDraft{.blocks = {{{0, 0, 0}, "minecraft:stone"}}}.ToNbt());
  std::filesystem::remove(save_ / "level.dat");
  std::filesystem::copy(root_ / "loose", save_ / "region");
  for (const char* path : {"loose", "world", "world/region"}) {
    options_.path = path;
    const OpenedSave opened = Open();
    EXPECT_EQ(BlockAt(opened, {0, 0, 0}), "minecraft:stone");
    EXPECT_FALSE(opened.report.has_level());
    EXPECT_THAT(opened.report.warnings(), ElementsAre(HasSubstr("has no level.dat")));
  }
}

TEST_F(FindingASave, WhatIsNoSaveGetsOneSentence) {
  EXPECT_EQ(ErrorOf("nowhere"), "Cannot open 'nowhere': there is no such file or folder.");
  EXPECT_EQ(ErrorOf(""), "Cannot open '': the path is empty.");
  WriteBytes(root_ / "other/notes.txt", "text");
  EXPECT_EQ(ErrorOf("other"),
            "Cannot open 'other': it is no save, as it has no level.dat and no region files.");
  EXPECT_THAT(ErrorOf("other/notes.txt"), HasSubstr("it is a file; give the folder"));
  WriteBytes(root_ / "other/door.litematic", "x");
  EXPECT_THAT(ErrorOf("other"), HasSubstr("holds schematics ('door.litematic'); give one"));
  WriteBytes(root_ / "map.ZIP", "PK");
  EXPECT_THAT(ErrorOf("map.ZIP"), HasSubstr("it is an archive; unpack it"));
  WriteBytes(root_ / "r.0.0.mca", "x");
  EXPECT_THAT(ErrorOf("r.0.0.mca"), HasSubstr("give the folder that holds"));
  WriteBytes(root_ / "bedrock/level.dat", std::string("\12\0\0\0\0\0\0\0", 8));
  WriteBytes(root_ / "bedrock/db/CURRENT", "MANIFEST-000002");
  EXPECT_THAT(ErrorOf("bedrock"), HasSubstr("it is a Bedrock Edition world"));
  WriteBytes(root_ / "hollow/region/r.0.0.mca", "");
  EXPECT_THAT(ErrorOf("hollow"), HasSubstr("no level.dat and no chunks"));
}

TEST_F(FindingASave, AnOldOrDamagedLevelFileIsRefused) {
  WriteLevel("", 2230);
  EXPECT_THAT(ErrorOf("world"), HasSubstr("it is from 1.15.2, and saves from before 1.16"));
  WriteNbtFile(save_ / "level.dat", Snbt("{Data:{version:19132}}"));
  EXPECT_THAT(ErrorOf("world"), HasSubstr("it is from a version before 1.9"));
  std::filesystem::resize_file(save_ / "level.dat", 20);
  EXPECT_EQ(ErrorOf("world"),
            "Cannot open 'world': its level.dat is unreadable, as its gzip data is cut short or "
            "damaged.");
  WriteBytes(save_ / "level.dat", "");
  WriteBytes(save_ / "level.dat_old", "");
  EXPECT_THAT(ErrorOf("world"), HasSubstr("it is empty; level.dat_old is"));
}

TEST_F(FindingASave, NothingOutsideTheImportRootIsRead) {
  const std::filesystem::path outside = folder_.path() / "root-sibling";
  WriteNbtFile(outside / "level.dat", Snbt("{Data:{DataVersion:4671}}"));
  WriteRecord(outside / "region", {0, 0}, ChunkDraft().ToNbt());
  std::filesystem::create_directory_symlink(outside, root_ / "link");
  for (const std::filesystem::path& path :
       {outside, outside / "absent", root_ / "../root-sibling", root_ / "link"}) {
    options_.path = path;
    EXPECT_EQ(OpenSave(options_).status().code(), absl::StatusCode::kPermissionDenied) << path;
  }

  options_.path = "world";
  std::filesystem::create_directory_symlink(outside / "region", save_ / "region");
  std::filesystem::create_directories(save_ / "data");
  std::filesystem::create_symlink(outside / "level.dat", save_ / "data/scoreboard.dat");
  const OpenedSave opened = Open();
  EXPECT_THAT(opened.report.warnings(),
              ElementsAre(HasSubstr("region is skipped: it is outside"),
                          HasSubstr("scoreboard.dat is skipped: it is outside")));
  EXPECT_THAT(opened.world.dimensions[kOverworld].chunks.Positions(), IsEmpty());
}

TEST_F(FindingASave, APipeIsNotWaitedOn) {
  std::filesystem::create_directories(save_ / "region");
  ASSERT_EQ(mkfifo((save_ / "region/r.0.0.mca").c_str(), 0600), 0);
  EXPECT_THAT(Open().report.warnings(),
              ElementsAre(HasSubstr("r.0.0.mca is skipped: it cannot be read")));
}

TEST_F(FindingASave, OpeningWritesNothing) {
  WriteChunk({});
  const auto times = [&] {
    std::map<std::filesystem::path, std::filesystem::file_time_type> by_path;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root_))
      by_path[entry] = entry.last_write_time();
    return by_path;
  };
  const auto before = times();
  EXPECT_EQ(BlockAt(Open(), {0, 0, 0}), "minecraft:air");
  EXPECT_TRUE(times() == before);
}

}  // namespace
}  // namespace tickscope::world
