#include "base/text.h"

#include "support/record_text.h"

namespace parlor::test {
namespace {

TEST(EscapeControls, LeavesNothingThatControlsATerminal) {
  EXPECT_EQ(escape_controls("ř\x1B[2J\u009B\n\t\xFF", "\t"), "ř\\u001b[2J\\u009b\\u000a\t\uFFFD");
}

TEST(ToNfc, ALongRunOfMarksIsSortedInChunks) {
  const std::string pairs = repeat(16, "\u0301\u0316");
  const std::string sorted = repeat(16, "\u0316") + repeat(16, "\u0301");
  EXPECT_EQ(to_nfc(pairs + pairs), sorted + sorted);
  EXPECT_EQ(to_nfc(repeat(40, "e\u0301")), repeat(40, "\u00E9"));
}

}  // namespace
}  // namespace parlor::test
