#include "tests/bench/comparison.h"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tests/support/paths.h"

namespace tickscope::bench {
namespace {

double Median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Row RowOf(std::string work, std::string_view baseline, Times times) {
  return {std::move(work), Duration(times.ours),
          fmt::format("{}: {}", baseline, Duration(times.baseline))};
}

}  // namespace

Times Alternate(int rounds, const std::function<double()>& ours,
                const std::function<double()>& baseline) {
  std::vector<double> our_times;
  std::vector<double> baseline_times;
  for (int round = 0; round < rounds; ++round) {
    baseline_times.push_back(baseline());
    our_times.push_back(ours());
  }
  return {Median(our_times), Median(baseline_times)};
}

std::string Duration(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.3g} ns", seconds * 1e9);
  if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

Row TimesFaster(std::string work, std::string_view baseline, Times times, double at_least) {
  Row row = RowOf(std::move(work), baseline, times);
  row.result = fmt::format("{:.1f} times faster", 1 / times.ratio());
  row.reach = fmt::format("{} or more", at_least);
  row.met = 1 / times.ratio() >= at_least;
  return row;
}

Row TimesTheCost(std::string work, std::string_view baseline, Times times, double at_most) {
  Row row = RowOf(std::move(work), baseline, times);
  row.result = fmt::format("{:.2f} times the cost", times.ratio());
  row.reach = fmt::format("{} or less", at_most);
  row.met = times.ratio() <= at_most;
  return row;
}

void Require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(std::string(what));
}

std::string RealFile(const std::string& relative) {
  const std::filesystem::path path = test::SharedPath(relative);
  Require(std::filesystem::exists(path), "Skipped, for want of " + relative);
  return path;
}

bool Register(const std::string& name, std::function<Row()> measure) {
  const auto run = [measure = std::move(measure)](benchmark::State& state) {
    try {
      while (state.KeepRunning()) {
        const Row row = measure();
        state.SetLabel(fmt::format("{} | {} | {} | {} | {}{}", row.work, row.ours, row.baseline,
                                   row.result, row.reach, row.met ? "" : ": **not met**"));
      }
    } catch (const std::exception& error) {
      state.SkipWithError(error.what());
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
  return true;
}

}  // namespace tickscope::bench
