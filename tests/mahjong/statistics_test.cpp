#include "mahjong/stacked.h"

namespace parlor::test {
namespace {

/// The counts that are not 0.
SeatTally counts_of(const Stacked& table, Seat seat) {
  SeatTally tally = table.game().part<Tallies>()->tally(seat);
  std::erase_if(tally, [](const auto& count) { return count.second == 0; });
  return tally;
}

TEST(MahjongTally, ADoubleRonIsOneDealInAndValuesLeaveOutHonbaAndSticks) {
  Stacked table(
      "honba 2 sticks 1 hands - 34m234567p23488s 34m234678p34566s 34m345678p23477s "
      "dora 5z ura 5z draws 2m");
  table.play("0 -, 3 ron, 2 ron").pass();
  EXPECT_EQ(counts_of(table, 0),
            (SeatTally{{"hands", 1}, {"hands dealt in", 1}, {"value dealt in", 4000}}));
  EXPECT_EQ(counts_of(table, 1), (SeatTally{{"hands", 1}}));
  EXPECT_EQ(counts_of(table, 2), (SeatTally{{"hands", 1}, {"hands won", 1}, {"value won", 2000}}));
}

TEST(MahjongTally, CountsRiichi) {
  Stacked table("hands - 34m234567p23488s 34m234678p34566s - dora 5z ura 5z draws 7z7z7z1z2m");
  table.play("0 -, 1 -, 2 riichi 7z drawn, 3 -, 0 -, 1 ron").pass();
  EXPECT_EQ(counts_of(table, 2), (SeatTally{{"hands", 1}, {"hands in riichi", 1}}));
}

TEST(MahjongTally, TwoCallsOpenOneHandAndATsumoIsNobodysDealIn) {
  Stacked table("hands - 5556677z123m19p2s - - replacements 9s draws 9s5z6z9s7z9s1z1z9p");
  table.play(
      "0 -, 1 ankan 5z, 1 -, 2 -, 1 pon 6z 6z, 1 discard 2s, 2 -, 3 -, 1 pon 7z 7z, 1 discard 1p, "
      "2 -, 3 -, 0 -, 1 tsumo");
  EXPECT_EQ(counts_of(table, 1), (SeatTally{{"hands", 1},
                                            {"hands won", 1},
                                            {"hands won by tsumo", 1},
                                            {"value won", 32000},
                                            {"hands opened", 1}}));
  EXPECT_EQ(counts_of(table, 3), (SeatTally{{"hands", 1}}));
}

}  // namespace
}  // namespace parlor::test
