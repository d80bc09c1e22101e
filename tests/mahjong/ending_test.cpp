// How a hand is paid, and what follows it.
#include "mahjong/stacked.h"

namespace parlor::test {
namespace {

using mahjong::Scoreboard;

/// Seats 1, 2 and 3 all have tanyao and pinfu on the dealer's 2m, and seat 1 has sanshoku too.
const std::string kThreeWaiting =
    " hands - 34m234567p23488s 34m234678p34566s 34m345678p23477s dora 5z ura 5z draws 2m";

/// A hand in which the wall runs out, with these seats tenpai.
Stacked exhausted(const std::string& scoreboard, std::string_view tenpai,
                  const Options& options = {}) {
  const std::array<std::string, 4> ready = {"123456789m1122s", "123456789m3344s", "123456789p6677s",
                                            "123456789p8899s"};
  const std::array<std::string, 4> far = {"147m147p147s1234z", "258m258p258s1234z",
                                          "369m369p369s1234z", "147m258p258s1567z"};
  std::string position = scoreboard + " hands";
  for (Seat seat = 0; seat < 4; ++seat)
    position +=
        " " + (tenpai.find(static_cast<char>('0' + seat)) == std::string_view::npos ? far : ready)
                  .at(seat);
  return std::move(Stacked(position, options).run_out());
}

std::vector<double> points_of(const mahjong::Points& scores, const Options& options = {},
                              std::size_t seats = 4) {
  std::vector<double> points;
  for (const SeatResult& result :
       outcome_of("", scores, must(mahjong::ruleset_of(seats, options))).results)
    points.push_back(result.points);
  return points;
}

TEST(SeveralRons, TwoArePaidAndTheFirstInTurnTakesHonbaAndSticks) {
  Stacked table("honba 2 sticks 1" + kThreeWaiting);
  table.play("0 -, 3 ron, 2 ron").pass();
  EXPECT_THAT(table.result().changes, ElementsAre(-4600, 0, 3600, 2000));
  EXPECT_EQ(table.result().after.hand_name(), "E2-0");
}

TEST(SeveralRons, ThreeAbortOrTheFirstWinsOrAllDo) {
  const auto all_say_ron = [](const char* preset) {
    return Stacked("honba 1" + kThreeWaiting, {{"preset", preset}})
        .play("0 -, 3 ron, 2 ron, 1 ron")
        .pass()
        .result();
  };
  EXPECT_EQ(all_say_ron("tenhou").ending, mahjong::Ending::kTripleRon);
  EXPECT_EQ(all_say_ron("tenhou").after.hand_name(), "E1-2");
  EXPECT_THAT(all_say_ron("m-league").changes, ElementsAre(-8300, 8300, 0, 0));
  EXPECT_THAT(all_say_ron("ema").changes, ElementsAre(-24900, 8300, 8300, 8300)) << "three renhou";
}

TEST(SeveralRons, WhereAllWinEachGetsTheirOwnStickBack) {
  Stacked table(
      "sticks 1 hands - 34m234567p23488s 34m234678p34566s - dora 5z ura 5z draws 7z7z7z1z2m",
      {{"several_rons", "all"}});
  table.play("0 -, 1 -, 2 riichi 7z drawn, 3 -, 0 -, 1 ron, 2 ron").pass();
  EXPECT_EQ(table.result().winners.at(0).sticks, 1);
  EXPECT_EQ(table.result().winners.at(1).sticks, 1);
}

TEST(Liability, FallsOnWhoeverFeedsTheThirdDragonsOrTheFourthWinds) {
  Stacked dragons("hands - 5556677z123m19p2s - - replacements 9s draws 9s5z6z9s7z9s1z1z9p");
  dragons.play(
      "0 -, 1 ankan 5z, 1 -, 2 -, 1 pon 6z 6z, 1 discard 2s, 2 -, 3 -, 1 pon 7z 7z, 1 discard 1p, "
      "2 -, 3 -, 0 -, 1 tsumo");
  EXPECT_THAT(dragons.result().changes, ElementsAre(0, 32000, 0, -32000));
  Stacked winds("hands - 11223344z1234m9p - - draws 1234z9p");
  winds.play(
      "0 -, 1 pon 1z 1z, 1 discard 1m, 2 -, 1 pon 2z 2z, 1 discard 2m, 2 -, 1 pon 3z 3z, 1 discard "
      "3m");
  winds.play("2 -, 1 pon 4z 4z, 1 discard 4m, 2 -, 1 ron").pass();
  EXPECT_EQ(winds.result().winners.at(0).parties.liable, 2);
}

TEST(Liability, ForAFourthKanIsAnOption) {
  for (const bool liable : {false, true}) {
    Stacked table("hands 111222333m444p9s - - - replacements 23m7z9s draws 1m4p",
                  {{"kan_liability", liable}});
    table.play("0 ankan 1m, 0 ankan 2m, 0 ankan 3m, 0 -, 1 -, 0 kan 4p, 0 tsumo");
    EXPECT_EQ(table.result().changes[1], liable ? -48000 : -16000);
  }
}

TEST(Exhausted, TheNotenPayThreeThousandAndATenpaiDealerStays) {
  EXPECT_THAT(exhausted("", "0").result().changes, ElementsAre(3000, -1000, -1000, -1000));
  EXPECT_THAT(exhausted("", "13").result().changes, ElementsAre(-1500, 1500, -1500, 1500));
  EXPECT_THAT(exhausted("", "0123").result().changes, ElementsAre(0, 0, 0, 0));
  EXPECT_EQ(exhausted("sticks 2", "02").result().after,
            (Scoreboard{0, 0, 1, 2, {26500, 23500, 26500, 23500}}));
  EXPECT_EQ(exhausted("round E4", "").result().after.hand_name(), "S1-1");
}

TEST(Exhausted, AWaitOnlyOnOnesOwnFourIsNotenUnlessSomeAreMelded) {
  EXPECT_FALSE(Stacked("hands 123456789m1111p - - -").run_out().result().tenpai[0]);
  Stacked melded("hands - 123456789m111p7z - - draws 1p");
  EXPECT_TRUE(melded.play("0 -, 1 pon 1p 1p, 1 discard 7z").run_out().result().tenpai[1]);
}

TEST(Nagashi, IsPaidAsAManganInPlaceOfNotenAndLeavesTheSticks) {
  // Seat 1 draws, and so discards, only terminals and honours.
  const std::string theirs = "111122223333444455";
  std::string draws;
  for (std::size_t i = 0; i < theirs.size(); ++i) {
    const char rank = static_cast<char>('2' + (i % 7));
    draws += {rank, 'm', theirs[i], 'z'};
    if (i + 1 < theirs.size()) draws += {rank, 'p', rank, 's'};
  }
  const std::string position = "sticks 1 honba 1 hands - - 5z - draws " + draws;
  Stacked table(position);
  EXPECT_THAT(table.run_out().result().changes, ElementsAre(-4000, 8000, -2000, -2000));
  EXPECT_EQ(table.result().after.sticks, 1);
  EXPECT_EQ(table.result().after.honba, 2);
  EXPECT_EQ(Stacked(position, {{"nagashi", false}}).run_out().result().ending,
            mahjong::Ending::kExhaustive);

  Stacked called("hands - - - 55z draws " + draws);
  called.run_to(4).play("1 -, 3 pon 5z 5z, 3 -").run_out();
  EXPECT_EQ(called.result().ending, mahjong::Ending::kExhaustive);
}

TEST(GameEnd, AScoreBelowZeroEndsItAndZeroDoesNot) {
  EXPECT_EQ(exhausted("scores 900 33000 33100 33000", "1").result().game_ending, "bankruptcy");
  EXPECT_EQ(exhausted("scores 1000 33000 33000 33000", "1").result().game_ending, "");
  EXPECT_EQ(
      exhausted("scores 900 33000 33100 33000", "1", {{"bankruptcy", false}}).result().game_ending,
      "");
}

TEST(GameEnd, AHalfGameIsEightDealsAndAnEastGameFour) {
  const std::string scores = " scores 40000 20000 20000 20000";
  EXPECT_EQ(exhausted("round S3" + scores, "").result().game_ending, "");
  EXPECT_EQ(exhausted("round S4" + scores, "").result().game_ending, "last_round");
  EXPECT_EQ(exhausted("round E4" + scores, "").result().game_ending, "");
  EXPECT_EQ(exhausted("round E4" + scores, "", {{"length", "east"}}).result().game_ending,
            "last_round");
}

TEST(GameEnd, WithNobodyAtTheReturnPlayGoesOnForOneMoreWindAtMost) {
  EXPECT_EQ(exhausted("round S4", "").result().after.hand_name(), "W1-1");
  EXPECT_EQ(exhausted("round S4", "").result().game_ending, "");
  EXPECT_EQ(exhausted("round S4", "", {{"extension", false}}).result().game_ending, "last_round");
  EXPECT_EQ(exhausted("round W1 scores 23000 27000 25000 25000", "1").result().game_ending,
            "sudden_death");
  EXPECT_EQ(exhausted("round W4", "").result().game_ending, "last_round");
  EXPECT_EQ(exhausted("round W4", "3").result().game_ending, "") << "the dealer stays";
}

TEST(GameEnd, ALastDealerWhoStaysStopsOnlyInFirstPlaceWithTheReturn) {
  const std::string leading = "round S4 scores 23000 25000 25000 27000";
  EXPECT_EQ(exhausted(leading, "3").result().game_ending, "dealer_stop");
  EXPECT_EQ(exhausted(leading, "3", {{"dealer_stop", "win"}}).result().game_ending, "");
  EXPECT_EQ(exhausted(leading, "3", {{"dealer_stop", "never"}}).result().game_ending, "");
  EXPECT_EQ(exhausted("round S4 scores 31000 21000 21000 27000", "3").result().game_ending, "")
      << "tied, and behind";
}

TEST(GameEnd, AnAbortNeverEndsIt) {
  Stacked table("round S4 scores 10000 10000 10000 70000 draws 3333z");
  EXPECT_EQ(table.play("3 -, 0 -, 1 -, 2 -").pass().result().game_ending, "");
}

TEST(GameEnd, SticksLeftGoToFirstPlaceOrAreSharedOrLost) {
  const std::string scoreboard = "round S4 sticks 1 scores 17000 32000 18000 32000";
  EXPECT_THAT(exhausted(scoreboard, "").match.scores(), ElementsAre(17000, 33000, 18000, 32000));
  EXPECT_THAT(exhausted(scoreboard, "", {{"shared_places", true}}).match.scores(),
              ElementsAre(17000, 32500, 18000, 32500));
  EXPECT_THAT(exhausted(scoreboard, "", {{"sticks_to_first", false}}).match.scores(),
              ElementsAre(17000, 32000, 18000, 32000));
}

TEST(Places, TiesGoByTheSeatsOfTheFirstHandWhoeverDealsLast) {
  const Outcome outcome =
      exhausted("round S4 scores 18000 32000 18000 32000", "").match.outcome().value();
  EXPECT_THAT(outcome.results,
              ElementsAre(SeatResult{3, "lose", 18000, -22}, SeatResult{1, "win", 32000, 42},
                          SeatResult{4, "lose", 18000, -32}, SeatResult{2, "lose", 32000, 12}));
}

TEST(Places, SticksThatCannotBeSharedEvenlyPartNoTie) {
  const Stacked table =
      exhausted("round S4 sticks 1 scores 25000 25000 25000 24000", "", {{"preset", "m-league"}});
  EXPECT_THAT(table.match.scores(), ElementsAre(25400, 25300, 25300, 24000));
  for (const Seat seat : {0, 1, 2}) EXPECT_EQ(table.match.outcome()->results[seat].result, "draw");
}

TEST(Places, EachPresetHasItsOwnReturnAndUma) {
  EXPECT_THAT(points_of({42300, 27700, 20000, 10000}), ElementsAre(52.3, 7.7, -20, -40));
  EXPECT_THAT(points_of({42300, 27700, 20000, 10000}, {{"preset", "m-league"}}),
              ElementsAre(62.3, 7.7, -20, -50));
  EXPECT_THAT(points_of({40000, 40000, 30000, 10000}, {{"preset", "ema"}}),
              ElementsAre(20, 20, -5, -35));
  EXPECT_THAT(points_of({40400, 47000, 17600}, {}, 3), ElementsAre(0.4, 42, -42.4));
}

}  // namespace
}  // namespace parlor::test
