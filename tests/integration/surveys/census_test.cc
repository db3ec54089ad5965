#include <fstream>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

class Census : public PairTest {
 protected:
  // Chunk 0,0 has 3 hoppers and a chest; -1,2 has 4 ticks; 40,0 of the nether has 5 entities.
  Census() {
    WriteNbtFile(save() / "level.dat", Snbt("{Data:{DataVersion:4671,Time:77L}}"));
    WriteRecord(save() / "region", {0, 0},
                ChunkDraft{.blocks = {{{1, -50, 1}, "minecraft:hopper"},
                                      {{13, 70, 9}, "minecraft:hopper"},
                                      {{14, 70, 9}, "minecraft:hopper"},
                                      {{2, 0, 2}, "minecraft:jukebox"},
                                      {{3, 0, 2}, "minecraft:chest"}}}
                    .ToNbt());
    WriteRecord(save() / "region", {1, 0}, ChunkDraft{.pos = {1, 0}}.ToNbt());
    WriteRecord(save() / "region", {-1, 2},
                ChunkDraft{.pos = {-1, 2}, .more = Snbt(R"({
                    block_ticks:[{i:repeater,x:-3,y:5,z:33,t:2},{i:repeater,x:99,y:5,z:33,t:2}],
                    fluid_ticks:[{i:water,x:-1,y:9,z:40,t:1},{i:water,x:-2,y:9,z:40,t:1},
                                 {i:water,x:-3,y:9,z:40,t:1}]})")}
                    .ToNbt());
    WriteRecord(
        save() / "DIM-1/entities", {40, 0},
        EntityRecord({40, 0}, {"{id:pig,Pos:[641.5,30.0,1.5]}", "{id:cow,Pos:[653.5,90.0,9.5]}",
                               "{id:cow,Pos:[653.5,90.0,9.5]}",
                               "{id:cow,Pos:[653.5,90.0,9.5],Passengers:["
                               "{id:zombie,Pos:[653.5,91.0,9.5]}]}"}));
  }

  std::filesystem::path save() const { return folder_.path() / "save"; }

  v1::CensusResponse Count(const v1::CensusRequest& request) const {
    v1::CensusResponse all;
    Ok(client().Census(request, [&](const v1::CensusResponse& part) { all.MergeFrom(part); }));
    return all;
  }

  static v1::CensusRequest OfPath(const std::filesystem::path& path) {
    v1::CensusRequest request;
    request.set_path(path);
    return request;
  }

  v1::CensusRequest OfOpened(const std::filesystem::path& path, v1::OpenWorldRequest::Load load) {
    v1::OpenWorldRequest open;
    open.set_world(fmt::format("opened{}", ++opened_));
    open.set_path(path);
    open.set_load(load);
    Ok(client().OpenWorld(open, [](const v1::OpenWorldResponse&) {}));
    v1::CensusRequest request;
    request.set_world(open.world());
    return request;
  }

  static std::vector<std::string> Rows(const v1::CensusResponse& census) {
    std::vector<std::string> rows;
    for (const v1::ChunkCensus& row : census.ranked()) {
      rows.push_back(fmt::format("{} {},{}: {} {} {}; {}", row.rank(), row.chunk().x(),
                                 row.chunk().z(), row.entities(), row.ticking_block_entities(),
                                 row.pending_ticks(), row.tp()));
    }
    return rows;
  }

  TempFolder folder_;
  int opened_ = 0;
};

TEST_F(Census, RanksTheChunksOfASaveAndOfItsWorldAlike) {
  for (const v1::CensusRequest& request :
       {OfPath(save()), OfOpened(save(), v1::OpenWorldRequest::ALL),
        OfOpened(save(), v1::OpenWorldRequest::TICKETS)}) {
    const v1::CensusResponse census = Count(request);
    ASSERT_THAT(
        Rows(census),
        testing::ElementsAre("1 40,0: 5 0 0; execute in minecraft:the_nether run tp @s 653 91 9",
                             "2 -1,2: 0 0 4; execute in minecraft:overworld run tp @s -1 10 40",
                             "3 0,0: 0 3 0; execute in minecraft:overworld run tp @s 14 71 9"));
    EXPECT_EQ(census.ranked(0).entity_types(0).id(), "minecraft:cow");
    EXPECT_EQ(census.ranked(0).entity_types(0).count(), 3U);
    EXPECT_EQ(census.totals().chunks(), 3U);
    EXPECT_EQ(census.dimensions_size(), 2);
    EXPECT_EQ(census.game_time(), 77);
    EXPECT_THAT(census.chunks(), testing::IsEmpty());
  }
}

TEST_F(Census, RanksByOneCountAndStreamsEveryChunk) {
  v1::CensusRequest request = OfPath(save());
  request.set_rank(v1::CensusRequest::TICKING_BLOCK_ENTITIES);
  request.set_every_chunk(true);
  v1::CensusResponse census = Count(request);
  EXPECT_THAT(Rows(census), testing::ElementsAre(testing::StartsWith("1 0,0: 0 3 0")));
  EXPECT_EQ(census.chunks_size(), 3);

  request.set_rank(v1::CensusRequest::TOTAL);
  request.set_top(1);
  census = Count(request);
  EXPECT_THAT(Rows(census), testing::ElementsAre(testing::StartsWith("1 40,0")));
  EXPECT_EQ(census.totals().pending_ticks(), 4U);
}

TEST_F(Census, CountsAWorldAsItStandsAndChangesNothing) {
  RunCommands({"summon pig -20 5 3", "setblock -20 9 3 hopper", "setblock -21 9 3 water",
               "dummy Alex spawn"});
  const uint64_t revision = GetWorld().revision();
  const v1::CensusResponse census = Count({});
  EXPECT_THAT(Rows(census), testing::ElementsAre(testing::StartsWith("1 -2,0: 1 1 1")));
  EXPECT_EQ(census.revision(), revision);
  EXPECT_EQ(GetWorld().revision(), revision);
}

TEST_F(Census, ReportsWhatItCannotRead) {
  WriteRawRecord(save() / "region", {5, 20}, kZlib, "not zlib");
  WriteBytes(save() / "entities/r.3.3.mca", "short");
  const v1::CensusResponse census = Count(OfPath(save()));
  EXPECT_EQ(census.ranked_size(), 3);
  EXPECT_EQ(census.totals().unreadable_records(), 1U);
  EXPECT_THAT(census.warnings(),
              testing::ElementsAre(testing::HasSubstr("Chunk 5,20 in region/r.0.0.mca is skipped"),
                                   testing::HasSubstr("r.3.3.mca")));
  EXPECT_EQ(Tickscope({"census", "--open", save()}).status, 0);
  EXPECT_EQ(Tickscope({"census", "--open", save(), "--strict"}).status, 1);
}

TEST_F(Census, RefusesWhatItCannotDo) {
  const auto error = [&](const v1::CensusRequest& request) {
    return client().Census(request, [](const v1::CensusResponse&) {}).ToString();
  };
  EXPECT_THAT(error(OfPath(save() / "nothing")), testing::HasSubstr("Cannot open"));
  v1::CensusRequest request = OfPath(save());
  request.set_only_loaded(true);
  EXPECT_THAT(error(request), testing::HasSubstr("Only a world has loaded chunks"));
  request.set_top(1'000'001);
  EXPECT_THAT(error(request), testing::HasSubstr("at most 1000000"));
}

TEST_F(Census, TheCommandPrintsATableOrJson) {
  WriteRecord(save() / "entities", {1, 0},
              EntityRecord({1, 0}, {R"({id:"a:\u001b[2J",Pos:[17.0,1.0,1.0]})"}));
  const Ended table = Tickscope({"census", "--open", save(), "--top", "all"});
  EXPECT_EQ(table.status, 0) << table;
  EXPECT_THAT(table.out, testing::HasSubstr("cow 3, pig 1, zombie 1"));
  EXPECT_THAT(table.out, testing::HasSubstr(R"(a:\u001b[2J 1)"));
  EXPECT_THAT(table.err,
              testing::StartsWith("6 entities, 3 ticking block entities and 4 pending ticks"));

  const Ended json = Tickscope({"census", "--open", save(), "--by", "ticks", "--json"});
  ASSERT_EQ(SplitLines(json.out).size(), 1U) << json;
  EXPECT_EQ(nlohmann::json::parse(json.out)["pending_ticks"], "4");

  const Ended ticketed = Tickscope({"census", "--open", save(), "--load", "tickets"});
  EXPECT_EQ(ticketed.status, 0) << ticketed;
  EXPECT_EQ(ticketed.out, "");
  EXPECT_EQ(Tickscope({"census", "--by", "lag"}).status, 2);
}

TEST_F(Census, AgreesWithTheCountsOfRealSaves) {
  SKIP_WITHOUT_SHARED();
  int dimensions = 0;
  for (const auto& entry : std::filesystem::directory_iterator(SharedPath("worlds"))) {
    if (!entry.is_directory()) continue;
    SCOPED_TRACE(entry.path());
    const auto expected = nlohmann::json::parse(std::ifstream(entry.path() / "expected.json"));
    const v1::CensusResponse census = Count(OfPath(entry.path()));
    std::map<std::string, v1::CensusTotals> totals;
    for (const v1::CensusTotals& row : census.dimensions()) totals[row.dimension()] = row;
    for (const auto& [id, counts] : expected["dimensions"].items()) {
      ++dimensions;
      uint64_t block_entities = 0;
      for (const uint64_t count : counts["block_entities_by_id"]) block_entities += count;
      EXPECT_EQ(totals[id].block_entities(), block_entities) << id;
      EXPECT_EQ(totals[id].chunks(), counts["chunks_by_status"].value("full", 0U)) << id;
      EXPECT_EQ(totals[id].entities(), counts["entity_count"].get<uint64_t>()) << id;
      EXPECT_EQ(totals[id].pending_ticks(),
                counts["block_ticks"].get<uint64_t>() + counts["fluid_ticks"].get<uint64_t>())
          << id;
    }
    EXPECT_EQ(Rows(census), Rows(Count(OfOpened(entry.path(), v1::OpenWorldRequest::ALL))));
  }
  EXPECT_GT(dimensions, 0);
}

}  // namespace
}  // namespace tickscope::test
