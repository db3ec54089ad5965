// Each fuzz target, on some of its seeds and on all that fuzzing has ever found.

#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/paths.h"

namespace tickscope::fuzz {
namespace {

class Replay : public testing::TestWithParam<Target> {};

INSTANTIATE_TEST_SUITE_P(Each, Replay, testing::ValuesIn(Targets().begin(), Targets().end()),
                         [](const auto& info) { return std::string(info.param.name); });

TEST_P(Replay, SeedsAndFindingsPass) {
  const Seeds seeds = GetParam().seeds();
  ASSERT_FALSE(seeds.empty());
  for (size_t index = 0; index < seeds.size(); index += 1 + seeds.size() / 500)
    EXPECT_NO_THROW(GetParam().run(seeds[index])) << seeds[index];

  std::error_code none_yet;
  for (const auto& finding : std::filesystem::directory_iterator(
           test::SourcePath("tests/fuzz/findings") / GetParam().name, none_yet)) {
    std::ostringstream input;
    input << std::ifstream(finding.path(), std::ios::binary).rdbuf();
    EXPECT_NO_THROW(GetParam().run(input.view())) << finding.path();
  }
}

}  // namespace
}  // namespace tickscope::fuzz
