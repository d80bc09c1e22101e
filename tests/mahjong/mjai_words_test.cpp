// The adapter spells a view's texts in mjai, and the game's logs spell its types.
#include "games/mahjong/formats/mjai/words.h"

#include "games/mahjong/mjai/words.h"
#include "games/mahjong/rules/result.h"
#include "games/mahjong/rules/tile_text.h"
#include "games/mahjong/rules/yaku.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(MjaiWords, TheAdapterAndTheLogsSpellTilesAlike) {
  for (int index = 0; index < mahjong::Face::kCount; ++index) {
    const mahjong::Face face = mahjong::Face::at(index);
    EXPECT_EQ(mahjong::mjai::pai_of(name_of(face)), mahjong::formats::mjai::pai_of(face));
  }
}

TEST(MjaiWords, TheAdapterAndTheLogsSpellYakuAlike) {
  const auto& words = mahjong::formats::mjai::kYakuWords;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view name = info_of(static_cast<mahjong::Yaku>(index)).name;
    // The adapter seats four, who set no North aside.
    if (name == "kita") continue;
    EXPECT_EQ(mahjong::mjai::yaku_of(name), words.at(index));
  }
}

TEST(MjaiWords, TheAdapterAndTheLogsSpellDrawsAlike) {
  const auto& reasons = mahjong::formats::mjai::kReasons;
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    if (reasons.at(index).empty()) continue;
    EXPECT_EQ(mahjong::mjai::reason_of(name_of(static_cast<mahjong::Ending>(index))),
              reasons.at(index));
  }
}

}  // namespace
}  // namespace parlor::test
