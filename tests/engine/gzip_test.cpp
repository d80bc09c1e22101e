#include "base/gzip.h"

#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(Gunzip, ConcatenatesMembersAndIgnoresPadding) {
  EXPECT_EQ(must(gunzip(gzip("b4N ") + gzip("") + gzip("b5B") + std::string(9, '\0'))), "b4N b5B");
}

TEST(Gunzip, UnpacksMembersOfAnyRatioUpToTheLimit) {
  const std::string mebibyte(std::size_t{1} << 20U, 'a');
  EXPECT_TRUE(must(gunzip(gzip("b") + gzip(mebibyte) + gzip("c"))) == "b" + mebibyte + "c");
  const std::string member = gzip(mebibyte);
  std::string members;
  for (int i = 0; i < 64; ++i) members += member;
  EXPECT_EQ(must(gunzip(members)).size(), 64 * mebibyte.size());
  EXPECT_THAT(refusal_of(gunzip(members + gzip("b"))), HasSubstr("more than 64 MiB"));
}

TEST(Gunzip, AWrongChecksumIsDamage) {
  std::string compressed = gzip("b4N");
  compressed[compressed.size() - 8] ^= 1;
  EXPECT_EQ(refusal_of(gunzip(compressed)), "malformed: the gzip data is damaged");
}

TEST(Gunzip, NoDamagedByteChangesTheTextUnnoticed) {
  const std::string text = "[White \"otter\"]\n1. b4N b5B\n";
  const std::string compressed = gzip(text);
  for (std::size_t index = 0; index < compressed.size(); ++index) {
    std::string damaged = compressed;
    damaged[index] ^= 1;
    EXPECT_EQ(gunzip(damaged).value_or(text), text) << index;
    EXPECT_EQ(refusal_of(gunzip(compressed.substr(0, index))),
              "malformed: the gzip data is cut short");
  }
}

}  // namespace
}  // namespace parlor::test
