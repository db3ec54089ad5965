// What a data folder keeps, and what is refused.

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <random>
#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/integration/durability/service.h"

namespace tickscope::test::storing {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Stored : public testing::Test {
 protected:
  void Sql(const std::string& statement) const {
    SQLite::Database(service_.store().native(), SQLite::OPEN_READWRITE).exec(statement);
  }
  int64_t Count(const std::string& table) const {
    return SQLite::Database(service_.store().native(), SQLite::OPEN_READWRITE)
        .execAndGet("SELECT count(*) FROM " + table)
        .getInt64();
  }
  void ExpectRefusal(const std::string& cause) const {
    const std::string bytes = FileText(service_.store());
    const Ended ended = service_.TryToStart();
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr(cause));
    EXPECT_TRUE(FileText(service_.store()) == bytes);
  }

  Service service_{Service::Keeping::kOnDisk};
};

// Each writer has a world, so that the order of its requests is all that an unbroken run needs.
TEST_F(Stored, KillsAtRandomMomentsLoseNothingThatWasAcknowledged) {
  const char* asked = std::getenv("TICKSCOPE_KILLS");
  const int kills = asked != nullptr ? std::stoi(asked) : 20;
  constexpr int kWriters = 3;
  const auto commands_of = [](int request) -> std::vector<std::string> {
    return {"scoreboard players add n done 1", fmt::format("setblock {} 80 0 sand", request % 9),
            fmt::format("tick step {}", request % 7 == 0 ? 60 : 1)};
  };
  const auto set_up = [](const Service& service, const std::string& world) {
    service.CreateBusy(world);
    service.Run({"scoreboard objectives add done dummy", "scoreboard players set n done 0"}, world);
  };
  service_.flags = {"--checkpoint-interval", "0.02"};
  const Service unbroken(Service::Keeping::kInMemory);
  for (int writer = 0; writer < kWriters; ++writer) set_up(service_, std::to_string(writer));
  set_up(unbroken, "default");
  std::vector<std::string> hashes{unbroken.Hash()};

  std::mt19937 random(1);
  std::array<int, kWriters> acknowledged{};
  const auto send_next = [&](int writer) {
    const int request = acknowledged[writer];
    const bool done =
        service_.TryToRun(commands_of(request), std::to_string(request), std::to_string(writer))
            .ok();
    acknowledged[writer] += done ? 1 : 0;
    return done;
  };
  for (int kill = 0; kill < kills; ++kill) {
    std::vector<std::jthread> writers;
    writers.reserve(kWriters);
    for (int writer = 0; writer < kWriters; ++writer) {
      writers.emplace_back([&, writer] {
        while (send_next(writer)) {
        }
      });
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 150'000));
    service_.End(SIGKILL);
    writers.clear();
    service_.Start();

    for (int writer = 0; writer < kWriters; ++writer) {
      const std::string world = std::to_string(writer);
      v1::GetScoreboardRequest scores;
      scores.set_world(world);
      int32_t done = -1;
      const auto read_count = [&](const v1::GetScoreboardResponse& part) {
        for (const auto& score : part.scores()) done = score.holder() == "n" ? score.value() : done;
      };
      ASSERT_TRUE(
          Eventually([&] { return service_.client().GetScoreboard(scores, read_count).ok(); }));
      ASSERT_GE(done, acknowledged[writer]) << kill;
      // The request that was cut off is retried, and must count once.
      ASSERT_TRUE(Eventually([&] { return send_next(writer); }));
      while (std::cmp_less_equal(hashes.size(), acknowledged[writer])) {
        Ok(unbroken.TryToRun(commands_of(static_cast<int>(hashes.size()) - 1)));
        hashes.push_back(unbroken.Hash());
      }
      ASSERT_EQ(service_.Hash(world), hashes[acknowledged[writer]]) << kill;
    }
  }
  EXPECT_GT(acknowledged[0], kills);
}

TEST_F(Stored, ARetryGetsItsFirstReplyAfterARestart) {
  v1::CreateWorldRequest create;
  create.set_request_id("make");
  const std::string made = Ok(service_.client().CreateWorld(create)).DebugString();
  v1::AddEntitiesRequest add;
  add.set_request_id("add");
  add.add_entities("{id:pig}");
  const std::string added = Ok(service_.client().AddEntities(add)).DebugString();
  const int32_t drawn = Ok(service_.TryToRun({"random value 1..1000000"}, "draw")).at(0).result();
  const std::string hash = service_.Hash();

  for (const int signal : {SIGKILL, SIGTERM}) {
    service_.End(signal);
    service_.Start();
    ASSERT_TRUE(Eventually([&] { return service_.client().GetWorld({}).ok(); }));
    EXPECT_EQ(Ok(service_.client().CreateWorld(create)).DebugString(), made);
    EXPECT_EQ(Ok(service_.client().AddEntities(add)).DebugString(), added);
    EXPECT_EQ(Ok(service_.TryToRun({"random value 1..1000000"}, "draw")).at(0).result(), drawn);
    EXPECT_TRUE(absl::IsInvalidArgument(service_.TryToRun({"say other"}, "draw").status()));
    EXPECT_EQ(service_.Hash(), hash);
  }
}

TEST_F(Stored, AFullDiskRefusesTheChangeAndLosesNothing) {
  service_.CreateBusy();
  service_.Run({"tick step 5"});
  const std::string hash = service_.Hash();
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(service_.process().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files_to(fs::file_size(service_.store().native() + "-wal"));
  const absl::Status refused =
      service_.TryToRun({"setblock 0 99 0 stone", "tick step 3"}, "id").status();
  EXPECT_TRUE(absl::IsResourceExhausted(refused)) << refused;
  EXPECT_THAT(refused.ToString(), HasSubstr("data folder cannot be written"));
  EXPECT_THROW(service_.Create("other"), std::exception);
  EXPECT_TRUE(absl::IsResourceExhausted(service_.client().DeleteWorld({}).status()));
  EXPECT_EQ(service_.Hash(), hash);

  limit_files_to(RLIM_INFINITY);
  EXPECT_TRUE(
      Ok(service_.TryToRun({"setblock 0 99 0 stone", "tick step 3"}, "id")).at(0).success());
  const v1::World after = service_.Get();
  EXPECT_EQ(after.game_time(), 8);
  service_.End(SIGKILL);
  service_.Start();
  EXPECT_EQ(service_.Command({"world", "list"}).status, 0);
  EXPECT_THAT(service_.Command({"step", "0"}).out, HasSubstr(after.state_hash()));
}

TEST_F(Stored, AWorldNeedsNoneOfItsFilesAndItsHistoryOutlivesARestart) {
  const fs::path save = service_.folder() / "save";
  fs::copy(SourcePath("examples/village"), save, fs::copy_options::recursive);
  ASSERT_EQ(service_.Command({"world", "create", "default", "--open", save}).status, 0);
  fs::remove_all(save);
  service_.Command({"step", "30"});
  EXPECT_EQ(service_.End(SIGTERM).status, 0);
  service_.Start();

  const auto straight = [](const std::string& ticks) {
    const std::string out =
        Tickscope({"step", ticks, "--open", SourcePath("examples/village")}).out;
    return out.substr(out.find("game time"));
  };
  EXPECT_THAT(service_.Command({"step", "10"}).out, HasSubstr(straight("40")));
  EXPECT_EQ(service_.Command({"world", "rewind", "default", "24007"}).status, 0);
  EXPECT_THAT(service_.Command({"step", "0"}).out, HasSubstr(straight("7")));
  service_.End(SIGKILL);
  service_.Start();
  EXPECT_THAT(service_.Command({"step", "1"}).out, HasSubstr(straight("8")));
}

TEST_F(Stored, AForkSharesItsChunksAndDeletingFreesThem) {
  service_.Command({"world", "create", "default", "--open", SourcePath("examples/village")});
  service_.End(SIGTERM);
  const int64_t blobs = Count("blobs");
  service_.Start();
  service_.Command({"world", "fork", "copy"});
  service_.Command({"world", "delete", "default"});
  EXPECT_THAT(service_.Command({"blocks", "--id", "redstone_lamp", "--world", "copy"}).out,
              HasSubstr("lamp"));
  service_.End(SIGTERM);
  EXPECT_EQ(Count("blobs"), blobs);
  service_.Start();
  service_.Command({"world", "delete", "copy"});
  service_.End(SIGTERM);
  EXPECT_EQ(Count("blobs") + Count("links") + Count("journal"), 0);
}

TEST_F(Stored, AnotherBuildsJournalIsNeverReplayedUnasked) {
  service_.CreateBusy();
  service_.Run({"tick step 9"});
  const std::string hash = service_.Hash();
  service_.End(SIGKILL);
  Sql("UPDATE worlds SET build = 'older'");
  ExpectRefusal("--replay-other-build");

  service_.flags = {"--replay-other-build"};
  service_.Start();
  EXPECT_THAT(service_.Command({"step", "0"}).out, HasSubstr(hash));
  service_.Command({"step", "4"});
  EXPECT_THAT(service_.End(SIGTERM).err, HasSubstr("replayed_other_build"));

  // A clean stop leaves nothing to replay. What came before it is out of reach.
  Sql("UPDATE worlds SET build = 'older'");
  service_.flags = {};
  service_.Start();
  EXPECT_THAT(service_.Command({"world", "rewind", "10"}).err, HasSubstr("only to game time 13"));
}

TEST_F(Stored, ANewerOrDamagedOrBusyStoreIsRefusedAndLeftAsItIs) {
  service_.CreateBusy();
  const Ended second =
      RunToEnd({Ours("tickscope-world", {"--listen", "unix://" + (service_.folder() / "w").native(),
                                         "--data-dir", service_.data()})});
  EXPECT_THAT(second.err, HasSubstr("another world service is using it"));
  service_.End(SIGTERM);
  const std::string sound = FileText(service_.store());
  const auto replace_with = [&](const std::string& bytes) {
    std::ofstream(service_.store(), std::ios::binary) << bytes;
  };

  Sql("PRAGMA user_version = 2");
  ExpectRefusal("format 2, from a newer Tickscope");
  replace_with(sound);
  Sql("UPDATE blobs SET content = substr(content, 1, length(content) - 1) || x'00'");
  ExpectRefusal("in the world 'default', a part of a snapshot is damaged");
  replace_with(sound);
  Sql("UPDATE journal SET entry = x'00'");
  ExpectRefusal("a journal's entry is damaged");
  replace_with(sound.substr(0, sound.size() / 2));
  ExpectRefusal("malformed");
  replace_with("This is no database at all, though it is long enough to hold the header of one.");
  ExpectRefusal("not a database");
}

TEST_F(Stored, ARequestThatIsRefusedHalfWayLeavesNothingBehind) {
  service_.Create("twin");
  v1::AddEntitiesRequest add;
  add.set_world("twin");
  add.add_entities("{id:pig}");
  Ok(service_.client().AddEntities(add));
  const std::string told =
      Ok(service_.TryToRun({"data get entity @n UUID"}, "", "twin")).at(0).output(0);
  service_.Create();
  const std::string hash = service_.Hash();
  add.clear_world();
  // The pig is about to get that UUID.
  add.add_entities("{id:cow,UUID:" + told.substr(told.find('[')) + "}");
  EXPECT_TRUE(absl::IsAlreadyExists(service_.client().AddEntities(add).status()));
  EXPECT_EQ(service_.Hash(), hash);
  service_.End(SIGKILL);
  service_.Start();
  EXPECT_THAT(service_.Command({"step", "0"}).out, HasSubstr(hash));
}

TEST_F(Stored, ALostEntryOrAnEmptiedFileIsRefused) {
  service_.CreateBusy();
  service_.End(SIGKILL);
  const std::string log = service_.store().native() + "-wal";
  const std::string log_bytes = FileText(log);
  Sql("DELETE FROM journal WHERE revision = 2");
  ExpectRefusal("gap after revision 2");
  std::ofstream(log, std::ios::binary) << log_bytes;
  fs::resize_file(service_.store(), 0);
  ExpectRefusal("is empty or missing");
}

TEST_F(Stored, NewShardsAdoptTheirOwnWorldsAndLeaveTheOldFolderAsItIs) {
  std::map<std::string, std::string> hashes;
  for (const std::string world : {"a", "b", "c", "d", "e"}) {
    service_.Command(
        {"world", "create", world, "--load", "all", "--open", SourcePath("examples/village")});
    service_.Run({fmt::format("tick step {}", hashes.size() + 1)}, world);
    hashes[world] = service_.Hash(world);
  }
  service_.End(SIGTERM);
  service_.flags = {"--shard", "0/2"};
  ExpectRefusal("belongs to shard 1/2");

  const std::string bytes = FileText(service_.store());
  std::map<std::string, std::string> adopted;
  for (const char* shard : {"0/2", "1/2"}) {
    Service heir(Service::Keeping::kOnDisk, {"--shard", shard, "--adopt", service_.data()});
    heir.End(SIGKILL);
    EXPECT_THAT(heir.TryToStart().err, HasSubstr("has one of that name"));
    heir.flags = {"--shard", shard};
    heir.Start();
    for (const auto& [world, hash] : hashes) {
      if (heir.Command({"blocks", "--id", "redstone_lamp", "--world", world}).status == 0)
        adopted[world] += heir.Hash(world);
    }
  }
  EXPECT_EQ(adopted, hashes);
  EXPECT_TRUE(FileText(service_.store()) == bytes);
}

// The file is never to be made again. It was written after CreateBusy and 50 ticks, beside the
// example village.
TEST_F(Stored, AStoreOfFormat1Opens) {
  service_.End(SIGTERM);
  fs::copy_file(SourcePath("tests/integration/durability/format-1.sqlite"), service_.store(),
                fs::copy_options::overwrite_existing);
  service_.Start();
  const Ended ended = service_.Command({"run", "-"}, R"(time query gametime
data get storage a:s list
execute if entity @e[type=sheep,team=red]
execute as @n[type=pig] on passengers if entity @s[type=chicken]
execute if entity @a[name=Alex,scores={hill=1..}]
execute if data entity Alex active_effects[{id:"minecraft:resistance",amplifier:4b}]
execute if items block -6 70 0 container.* stick
tick step 100
execute if items block -6 70 0 container.* stick
execute if items entity Alex container.* golden_helmet
)");
  EXPECT_EQ(ended.status, 0) << ended;
  EXPECT_THAT(ended.out,
              testing::AllOf(HasSubstr("The time is 50"), HasSubstr(R"([1, "two", {three: 3.0f}])"),
                             HasSubstr("Count: 7"), HasSubstr("Count: 19")));
  EXPECT_THAT(service_.Command({"blocks", "--id", "redstone_lamp", "--world", "village"}).out,
              HasSubstr("lamp"));
  EXPECT_EQ(
      SplitLines(service_.Command({"select", "@e", "--json", "--world", "village"}).out).size(),
      12);
}

}  // namespace
}  // namespace tickscope::test::storing
