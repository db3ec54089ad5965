// Each limit, tried just past its value. The services have little memory and processor time, and
// must refuse by name and go on.

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/integration/durability/service.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/packs/pack_writer.h"

namespace tickscope::test::limits {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Capped : public Service {
 public:
  explicit Capped(std::vector<std::string> flags = {})
      : Service(Keeping::kInMemory, std::move(flags)) {
    const rlimit memory{1 << 30, 1 << 30};
    const rlimit seconds{30, 30};
    for (const pid_t pid : {process().pid(), selector().pid()}) {
      if (kSanitized) continue;
      EXPECT_EQ(prlimit(pid, RLIMIT_DATA, &memory, nullptr), 0);
      EXPECT_EQ(prlimit(pid, RLIMIT_CPU, &seconds, nullptr), 0);
    }
    Create();
  }
  ~Capped() { EXPECT_TRUE(TryToRun({"say still here"}).ok()); }

  std::string OutputOf(const std::string& command) const {
    const auto results = TryToRun({command});
    return results.ok() ? results->at(0).DebugString() : results.status().ToString();
  }
  std::string Opening(const fs::path& path) const {
    return Command({"world", "create", "opened", "--load", "all", "--open", path}).err;
  }
};

TEST(Limits, OfASelectorAndACommand) {
  const Capped service;
  const auto parse = [&](size_t length) {
    v1::ParseRequest request;
    request.set_selector("@e[tag=" + std::string(length - 8, 'a') + "]");
    return Ok(service.client().Parse(request));
  };
  EXPECT_TRUE(parse(100'000).valid());
  EXPECT_THAT(parse(100'001).diagnostic().message(), HasSubstr("100000 characters"));

  const auto command_of = [](size_t length) {
    return "data merge storage a:s {a:" + std::string(length - 28, ' ') + "1}";
  };
  service.Run({command_of(2'000'000)});
  EXPECT_THAT(service.OutputOf(command_of(2'000'001)), HasSubstr("2000000 characters"));
  EXPECT_THAT(service.OutputOf(std::string(4 << 20, 'a')), HasSubstr("4194304"));
}

TEST(Limits, OfNbt) {
  const Capped service;
  const auto nested = [](size_t depth) {
    return "summon marker 0 0 0 {a:" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           "}";
  };
  service.Run({nested(511)});
  EXPECT_THAT(service.OutputOf(nested(512)), HasSubstr("512 deep"));

  // A list of that many bytes, in a compound.
  WriteBytes(service.folder() / "wide.nbt",
             Pack(kGzip, std::string("\x0a\0\0\x09\0\0\x01\x02\0\0\0", 11) +
                             std::string((1 << 25) + 1, '\0')));
  EXPECT_THAT(
      service.Command({"world", "create", "wide", "--open", service.folder() / "wide.nbt"}).err,
      HasSubstr("33554432 values"));

  service.Run({"data modify storage a:s list set value ['" + std::string(60'000, 'a') + "']"});
  std::string output;
  for (int doubling = 0; doubling < 13; ++doubling)
    output = service.OutputOf("data modify storage a:s list append from storage a:s list[]");
  EXPECT_THAT(output, HasSubstr("256 MiB"));
}

TEST(Limits, OfWhatAChunkAZipAndASchematicUnpackTo) {
  const Capped service;
  const fs::path save = service.folder() / "save";
  fs::copy(SourcePath("examples/village"), save, fs::copy_options::recursive);
  WriteRawRecord(save / "region", {9, 9}, kZlib, Pack(kZlib, std::string((128 << 20) + 1, '\0')));
  EXPECT_THAT(service.Opening(save), HasSubstr("more than 128 MiB"));

  v1::LoadPacksRequest load;
  load.add_packs()->set_path(
      WriteZip(service.folder() / "bomb.zip",
               WithMeta({{"data/a/function/f.mcfunction", std::string((256 << 20) + 1, '\n')}})));
  const auto loaded = service.client().LoadPacks(load);
  EXPECT_THAT(loaded.ok() ? loaded->DebugString() : loaded.status().ToString(),
              HasSubstr("more than 256 MiB"));

  WriteNbtFile(service.folder() / "huge.nbt",
               Snbt("{DataVersion:4671,size:[513,512,512],palette:[],blocks:[]}"));
  EXPECT_THAT(
      service.Command({"world", "create", "huge", "--open", service.folder() / "huge.nbt"}).err,
      HasSubstr("limit of 134217728 blocks"));
}

TEST(Limits, OfEntities) {
  const Capped service({"--max-entities", "4"});
  service.Run({"summon pig", "execute as @e run summon pig", "summon pig"});
  const std::string hash = service.Hash();
  EXPECT_THAT(service.OutputOf("execute as @e run summon pig"), HasSubstr("4 entities at most"));
  EXPECT_EQ(service.Hash(), hash);
  service.Run({"summon pig"});
  EXPECT_THAT(service.Opening(SourcePath("examples/village")), HasSubstr("4 entities at most"));

  // A world that runs by itself stops.
  service.Run({"setblock 0 9 0 sand", "tick unfreeze"});
  ASSERT_TRUE(Eventually([&] { return service.Get().has_crash(); }));
  EXPECT_THAT(service.Get().crash().cause(), HasSubstr("--max-entities"));
  Ok(service.client().RewindWorld({}));
}

TEST(Limits, OfAWorldsMemory) {
  // Under a sanitizer the watchdog may come first. Elsewhere the cap on time is tighter than it is.
  const Capped service({"--max-world-memory", "64", "--watchdog", "0"});
  // Each would use up any memory: by chunks, by entities, by their NBT, and by names.
  const PackDraft loops = {
      {"data/a/function/blocks.mcfunction",
       "fill ~ -64 0 ~ 319 0 stone strict\nexecute positioned ~16 0 0 run function a:blocks"},
      {"data/a/function/entities.mcfunction", "summon marker\nfunction a:entities"},
      {"data/a/function/data.mcfunction",
       "execute summon marker run data modify entity @s data set from storage a:s\nfunction "
       "a:data"},
      {"data/a/function/names.mcfunction",
       "execute store result storage a:n n int 1 run scoreboard players add n o 1\nfunction a:name "
       "with storage a:n\nfunction a:names"},
      {"data/a/function/name.mcfunction", "$scoreboard players set holder$(n) o 1"}};
  v1::LoadPacksRequest load;
  load.add_packs()->set_path(WriteFolder(service.folder() / "p", WithMeta(loops)));
  Ok(service.client().LoadPacks(load));
  service.Run({"gamerule max_command_sequence_length 2147483647",
               "scoreboard objectives add o dummy",
               "data merge storage a:s {text:'" + std::string(9000, 'a') + "'}"});
  const std::string hash = service.Hash();
  for (const std::string loop : {"blocks", "entities", "data", "names"}) {
    EXPECT_THAT(service.OutputOf("function a:" + loop), HasSubstr("64 MiB of data at most"))
        << loop;
    EXPECT_EQ(service.Hash(), hash) << loop;
  }
}

TEST(Limits, OfWorlds) {
  const Capped service;
  for (int world = 1; world < 1024; ++world) service.Create(std::to_string(world));
  EXPECT_THAT(service.Command({"world", "create", "another"}).err,
              HasSubstr("1024 worlds at most"));
}

TEST(Limits, OfStreams) {
  const Capped service({"--max-calls", "8"});
  std::vector<std::unique_ptr<client::CommandSession>> streams;
  const auto open_one = [&] {
    return streams.emplace_back(service.client().Run())->Send({}, [](const v1::RunResponse&) {});
  };
  for (int stream = 0; stream < 8; ++stream)
    ASSERT_TRUE(Eventually([&] { return open_one().ok(); }));
  const absl::Status refused = open_one();
  EXPECT_TRUE(absl::IsResourceExhausted(refused));
  EXPECT_THAT(refused.ToString(), HasSubstr("8 calls and streams"));
  streams.clear();
  EXPECT_TRUE(Eventually([&] { return service.client().GetWorld({}).ok(); }));
}

}  // namespace
}  // namespace tickscope::test::limits
