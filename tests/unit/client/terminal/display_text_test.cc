#include "client/terminal/display_text.h"

#include <gtest/gtest.h>

#include "client/terminal/console.h"

namespace tickscope::client {
namespace {

TEST(DisplayText, EscapesWhatWouldDisturbATerminal) {
  EXPECT_EQ(Harmless("a\nb\tc\rd"), R"(a\nb\tc\u000dd)");
  EXPECT_EQ(Harmless("\033[2J"), R"(\u001b[2J)");
  EXPECT_EQ(Harmless("\xC2\x9B\x7F"), R"(\u009b\u007f)");
  EXPECT_EQ(Harmless("\xE2\x80\x8F\xE2\x80\xA8"), R"(\u200f\u2028)");
}

TEST(DisplayText, KeepsOrdinaryText) { EXPECT_EQ(Harmless("Zoë 村人 🐷 \\"), "Zoë 村人 🐷 \\"); }

TEST(DisplayText, ReplacesWhatIsNotUtf8) { EXPECT_EQ(Harmless("a\xFFz"), "a\uFFFDz"); }

TEST(DisplayText, MeasuresInColumns) {
  EXPECT_EQ(DisplayWidth("pig"), 3);
  EXPECT_EQ(DisplayWidth("村人"), 4);
  EXPECT_EQ(DisplayWidth("e\u0301"), 1);
  EXPECT_EQ(DisplayWidth("🐷"), 2);
  EXPECT_EQ(DisplayWidth("\u1112\u1161\u11AB"), 2);
}

TEST(DisplayText, CountsInWords) {
  EXPECT_EQ(Counted(1, "match", "matches"), "1 match");
  EXPECT_EQ(Counted(0, "match", "matches"), "0 matches");
  EXPECT_EQ(Counted(1234567, "match", "matches"), "1,234,567 matches");
}

TEST(DisplayText, DrawsProgressWithinTheWidth) {
  EXPECT_EQ(ProgressLine("Stepping", 250, 1000, 79),
            "Stepping [#####               ]  25%  250 of 1,000");
  EXPECT_EQ(ProgressLine("Stepping", 250, 1000, 12), "Stepping [##");
  EXPECT_EQ(ProgressLine("Parsing", 1200, 0, 79), "Parsing 1,200");
}

TEST(DisplayText, WrapsAtSpacesOutsideBrackets) {
  EXPECT_EQ(Wrapped("one two three four", 9, 2), "one two\n  three\n  four");
  EXPECT_EQ(Wrapped("one two", 7, 2), "one two");
  EXPECT_EQ(Wrapped("one two", 7, 2, /*used=*/1), "one\n  two");
  EXPECT_EQ(Wrapped("村人 村人", 8, 0), "村人\n村人");
  EXPECT_EQ(Wrapped("  unbreakable word", 5, 2), "  unbreakable\n  word");
  EXPECT_EQ(Wrapped("try @e[name='a b'] now", 12, 0), "try\n@e[name='a b']\nnow");
}

}  // namespace
}  // namespace tickscope::client
