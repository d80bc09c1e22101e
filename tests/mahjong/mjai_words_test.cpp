#include "games/mahjong/mjai/words.h"
#include "games/mahjong/rules/result.h"
#include "games/mahjong/rules/tile_text.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

namespace mjai = mahjong::mjai;

TEST(MjaiWords, EachTileIsReadBackFromItsPai) {
  for (int index = 0; index < mahjong::Face::kCount; ++index) {
    const mahjong::Face face = mahjong::Face::at(index);
    EXPECT_EQ(mjai::face_of_pai(mjai::pai_of(name_of(face))), face);
  }
  EXPECT_EQ(mjai::pai_of("0m"), "5mr");
  EXPECT_EQ(mjai::pai_of("5z"), "P");
}

TEST(MjaiWords, YakuAndDrawsAreFoundByTheirNamesInAView) {
  for (std::size_t index = 0; index < mjai::kYakuWords.size(); ++index)
    EXPECT_EQ(mjai::yaku_of(info_of(static_cast<mahjong::Yaku>(index)).name),
              mjai::kYakuWords.at(index));
  EXPECT_EQ(mjai::yaku_of("double riichi"), "double_reach");
  EXPECT_EQ(mjai::yaku_of("sanshoku doukou"), "sanshokudoko");
  EXPECT_EQ(mjai::reason_of("exhaustive"), "fanpai");
  EXPECT_EQ(mjai::reason_of("triple_ron"), "sanchaho");
}

}  // namespace
}  // namespace parlor::test
