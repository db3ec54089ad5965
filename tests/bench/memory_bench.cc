// The world service's peak resident size, with no history, as a command's private pair has it.

#include <fmt/format.h>

#include "tests/bench/comparison.h"
#include "tests/bench/large_save.h"
#include "tests/bench/services.h"
#include "tests/support/packs/pack_writer.h"

namespace tickscope::bench::memory {
namespace {

struct Cost {
  double seconds = 0;
  double megabytes = 0;

  std::string InWords() const { return fmt::format("{:.0f} MB, {}", megabytes, Duration(seconds)); }
};

Cost CostOf(const std::function<void(const Services&)>& work) {
  const Services services({"--import-root", "/", "--history", "0"});
  const double seconds = SecondsOf([&] { work(services); });
  return {seconds, services.PeakMegabytes()};
}

// Time gets a fifth more, as in the rows of ticks.
Row TenTimesTheWork(std::string work, Cost whole, Cost tenth) {
  return {std::move(work),
          whole.InWords(),
          "A tenth as much: " + tenth.InWords(),
          fmt::format("{:.1f} times the memory, {:.1f} times the time",
                      whole.megabytes / tenth.megabytes, whole.seconds / tenth.seconds),
          "10; 12",
          whole.megabytes <= 10 * tenth.megabytes && whole.seconds <= 12 * tenth.seconds};
}

Cost Markers(int count) {
  const test::TempFolder folder;
  const std::string pack = test::WriteFolder(
      folder.path() / "pack",
      test::WithMeta({{"data/a/function/row.mcfunction",
                       "execute summon marker run function a:mark\n"
                       "execute if score n id < end id positioned ~1 ~ ~ run function a:row"},
                      {"data/a/function/mark.mcfunction",
                       "tag @s add first\ntag @s add second\n"
                       "execute store result score @s id run scoreboard players add n id 1"}}));
  std::string commands = "scoreboard objectives add id dummy\n";
  for (int row = 1; row <= count / 1000; ++row)
    commands += fmt::format(
        "scoreboard players set end id {}\nexecute positioned 0 0 {} run function a:row\n",
        row * 1000, row);
  commands += "execute if entity @e[tag=first,tag=second,scores={id=1..}]\n";
  return CostOf([&](const Services& services) {
    services.Command({"world", "create", "default", "--pack", pack});
    Require(services.Command({"run", "-"}, commands).ends_with(fmt::format("Count: {}\n", count)),
            "Some markers are missing.");
  });
}

Row AMillionMarkers() {
  const Cost whole = Markers(1'000'000);
  Row row = TenTimesTheWork("A million markers with two tags and a score", whole, Markers(100'000));
  row.reach += "; 400 MB";
  row.met = row.met && whole.megabytes <= 400;
  return row;
}

Row AGameOfLife() {
  const std::string file = RealFile("contraptions/schematics/gol.litematic");
  const auto create = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"world", "create", "default"});
    return CostOf([&](const Services& services) { services.Command(flags); });
  };
  const Cost empty = create({});
  const Cost opened = create({"--open", file});
  const double more = opened.megabytes - empty.megabytes;
  return {
      "Opening `gol.litematic`",           opened.InWords(), "An empty world: " + empty.InWords(),
      fmt::format("{:.0f} MB more", more), "100 or less",    more <= 100};
}

Row OnALargeSave(std::vector<std::string> command, const std::string& expected) {
  const auto cost_on = [&](uint64_t bytes) {
    std::vector<std::string> words = command;
    words.insert(words.end(), {"--open", LargeSave(bytes)});
    return CostOf([&](const Services& services) {
      Require(services.Command(words).find(expected) != std::string::npos,
              "It did not find the entity.");
    });
  };
  return TenTimesTheWork(fmt::format("`{}` on a save of 5 GB", command[0]), cost_on(5'000'000'000),
                         cost_on(500'000'000));
}

Row AWholeCommand(const std::string& shown, const std::vector<std::string>& arguments) {
  const auto run = [](const std::vector<std::string>& words) {
    return SecondsOf([&] { Require(test::Tickscope(words).status == 0, "The command failed."); });
  };
  const Times times =
      Alternate(9, [&] { return run(arguments); }, [&] { return run({"select", "@e"}); });
  return {shown, Duration(times.ours), "`select` on a blank world: " + Duration(times.baseline)};
}

const std::array kRegistered = {
    Register("Memory/Markers", AMillionMarkers),
    Register("Memory/GameOfLife", AGameOfLife),
    Register("LargeSave/Select",
             [] { return OnALargeSave({"select", "@n[x=0,y=64,z=0]"}, "cow"); }),
    Register("LargeSave/Census", [] { return OnALargeSave({"census"}, "cow"); }),
    Register("Whole/Select",
             [] {
               return AWholeCommand("`select` on `phantom-26.1`, the whole command",
                                    {"select", "@e[type=enderman,limit=3]", "--open",
                                     RealFile("worlds/phantom-26.1")});
             }),
    Register("Whole/Test",
             [] {
               return AWholeCommand("The example pack's tests, from a cold start",
                                    {"test", "--pack", test::SourcePath("examples/hill")});
             }),
};

}  // namespace
}  // namespace tickscope::bench::memory
