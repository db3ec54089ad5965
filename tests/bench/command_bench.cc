#include <algorithm>
#include <random>
#include <unordered_map>

#include <fmt/format.h>

#include "tests/bench/comparison.h"
#include "tests/bench/workbench.h"

namespace tickscope::bench::commands {
namespace {

constexpr int kLines = 1000;
constexpr int kCalls = 200;

class Lookups {
 public:
  Lookups() {
    std::mt19937 random(1);
    for (int key = 0; key < kLines; ++key)
      map_[keys_.emplace_back(fmt::format("{:012}", random()))] = 1;
    // Too long an order for the processor to learn its branches.
    std::vector<std::string> round = std::exchange(keys_, {});
    for (int call = 0; call < kCalls; ++call) {
      std::ranges::shuffle(round, random);
      keys_.insert(keys_.end(), round.begin(), round.end());
    }
  }

  double SecondsOfOne() const {
    int found = 0;
    const double seconds = SecondsOf([&] {
      for (const std::string& key : keys_) found += map_.find(key)->second;
    });
    Require(found == kLines * kCalls, "A key was missed.");
    return seconds / found;
  }

 private:
  std::unordered_map<std::string, int> map_;
  std::vector<std::string> keys_;
};

// A function of 1,000 such lines, each with its own holder for `{0}`. Each adds 1 to some score.
Row ALine(const std::string& shown, const std::string& line, double most_lookups) {
  std::string lines;
  std::string zeros = "scoreboard objectives add o dummy\nscoreboard players set total o 0\n";
  for (int index = 0; index < kLines; ++index) {
    const std::string holder = fmt::format("holder{:06}", index);
    lines += fmt::format(fmt::runtime(line), holder) + "\n";
    zeros += fmt::format("scoreboard players set {} o 0\n", holder);
  }
  std::string calls;
  for (int call = 0; call < kCalls; ++call) calls += "function a:lines\n";
  Workbench bench;
  bench.LoadPack({{"data/a/function/lines.mcfunction", lines},
                  {"data/a/function/zeros.mcfunction", zeros + "return 1"},
                  {"data/a/function/all.mcfunction", calls + "return 1"},
                  {"data/a/function/macro.mcfunction", "$scoreboard players add total o $(n)"}});
  bench.Run("gamerule max_command_sequence_length 10000000");
  bench.Run("data merge storage a:s {n:1}");
  bench.Run("function a:zeros");

  constexpr int kRounds = 15;
  const Lookups lookups;
  const Times times = Alternate(
      kRounds, [&] { return SecondsOf([&] { bench.Run("function a:all"); }) / (kLines * kCalls); },
      [&] { return lookups.SecondsOfOne(); });
  Require(bench.Run("scoreboard players operation sum o += * o") == kRounds * kLines * kCalls,
          "A line did not run.");
  return TimesTheCost(shown, "One lookup in a hash map", times, most_lookups);
}

const std::array kRegistered = {
    Register("Commands/Add",
             [] { return ALine("`scoreboard players add`", "scoreboard players add {0} o 1", 1); }),
    Register("Commands/IfScore",
             [] {
               return ALine("`execute if score … run` it",
                            "execute if score {0} o matches 0.. run scoreboard players add {0} o 1",
                            2);
             }),
    Register(
        "Commands/Macro",
        [] { return ALine("A repeated macro call", "function a:macro with storage a:s", 10); }),
};

}  // namespace
}  // namespace tickscope::bench::commands
