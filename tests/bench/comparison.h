#pragma once

// Each benchmark is one row of the table that scripts/bench prints, and puts that row in its label.

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include <benchmark/benchmark.h>

namespace tickscope::bench {

template <typename Work>
double SecondsOf(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// In seconds.
struct Times {
  double ours = 0;
  double baseline = 0;

  double ratio() const { return ours / baseline; }
};

// Runs the two by turns, and gives the median of each. Each gives the time of one round.
Times Alternate(int rounds, const std::function<double()>& ours,
                const std::function<double()>& baseline);

struct Row {
  std::string work;
  std::string ours;
  std::string baseline;
  std::string result;
  std::string reach;
  bool met = true;
};

std::string Duration(double seconds);
Row TimesFaster(std::string work, std::string_view baseline, Times times, double at_least);
Row TimesTheCost(std::string work, std::string_view baseline, Times times, double at_most);

// Ends the benchmark with an error. It is for two sides that did not do the same work.
void Require(bool holds, std::string_view what);
// The same, if there is no such file in the optional folder of real saves and builds.
std::string RealFile(const std::string& relative);

// For a constant at namespace scope.
bool Register(const std::string& name, std::function<Row()> measure);

}  // namespace tickscope::bench
