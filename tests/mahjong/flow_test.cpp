// Tests what is legal and what is not within a hand. Real logs show only legal actions.
#include "mahjong/stacked.h"

namespace parlor::test {
namespace {

using mahjong::Ending;
using ::testing::StartsWith;

std::vector<std::string> riichi_actions(const Stacked& table, Seat seat) {
  std::vector<std::string> actions = table.actions(seat);
  std::erase_if(actions, [](const std::string& action) { return !action.starts_with("riichi"); });
  return actions;
}

TEST(MahjongDeal, SeventyTilesAreLiveBeforeTheDealersFirstDrawAndFiftyFiveWithThree) {
  EXPECT_EQ(Stacked("").round().tiles_left(), 69);
  EXPECT_EQ(Stacked("", {}, 3).round().tiles_left(), 54);
}

TEST(MahjongDiscard, TheDrawnTileIsToldFromItsTwinInTheHand) {
  const Stacked twins("hands 5m147p147s123456z - - - draws 5m");
  EXPECT_THAT(twins.actions(0), IsSupersetOf({"discard 5m", "discard 5m drawn"}));
  const Stacked red("hands 5m147p147s123456z - - - draws 0m");
  EXPECT_EQ(red.why_not(0, "discard 0m"), "only_drawn");
  EXPECT_EQ(red.why_not(0, "discard 5m drawn"), "not_drawn");
  EXPECT_EQ(red.why_not(0, "discard 9m"), "not_held");
  EXPECT_EQ(red.match.game().default_action(0), "discard 0m drawn");
}

TEST(MahjongRiichi, OnlyADiscardThatLeavesTheHandTenpaiDeclaresIt) {
  const Stacked table("hands 35678899m23478p - - - draws 9p");
  EXPECT_THAT(riichi_actions(table, 0), ElementsAre("riichi 3m", "riichi 8m"));
  EXPECT_EQ(table.why_not(0, "riichi 9m"), "not_tenpai");
  EXPECT_THAT(riichi_actions(Stacked("hands 12345m0677889p6z - - - draws 6z"), 0),
              ElementsAre("riichi 0p", "riichi 8p"));
}

TEST(MahjongRiichi, AWaitOnAFifthCopyIsNoTenpai) {
  EXPECT_EQ(Stacked("hands 123456789m1111p - - - draws 7z").why_not(0, "riichi 7z drawn"),
            "not_tenpai");
}

TEST(MahjongRiichi, NeedsAThousandPointsWhereAScoreBelowZeroEndsTheGame) {
  const std::string hands = " 25000 25000 25000 hands 123456789m1122p - - - draws 7z";
  EXPECT_EQ(Stacked("scores 900" + hands).why_not(0, "riichi 7z drawn"), "no_stick");
  EXPECT_EQ(Stacked("scores 1000" + hands).why_not(0, "riichi 7z drawn"), "accepted");
  EXPECT_EQ(Stacked("scores 900" + hands, {{"bankruptcy", false}}).why_not(0, "riichi 7z drawn"),
            "accepted");
}

TEST(MahjongRiichi, NeedsADrawOfOnesOwnToComeUnlessItMayBeLate) {
  const std::string position = "hands - 123456789p1122s 123456789s1122p -";
  Stacked table(position);
  EXPECT_THAT(riichi_actions(table.run_to(4), 1), Not(IsEmpty()));
  EXPECT_THAT(riichi_actions(table.run_to(3), 2), IsEmpty());
  EXPECT_THAT(riichi_actions(Stacked(position, {{"late_riichi", true}}).run_to(3), 2),
              Not(IsEmpty()));
  EXPECT_THAT(riichi_actions(Stacked("hands 123456789p1122s - -", {}, 3).run_to(3), 0),
              Not(IsEmpty()));
  EXPECT_THAT(riichi_actions(Stacked("hands - 123456789p1122s -", {}, 3).run_to(2), 1), IsEmpty());
}

TEST(MahjongRiichi, NeedsAClosedHand) {
  Stacked table("hands - 123456789m1p556z - - draws 5z9s9s9s7z");
  table.play("0 -, 1 pon 5z 5z, 1 discard 6z, 2 -, 3 -, 0 -").pass();
  EXPECT_EQ(table.why_not(1, "riichi 7z drawn"), "open_hand");
}

TEST(MahjongRiichi, AfterItTheHandNeitherChangesNorCalls) {
  Stacked table("hands 123456789m11p23s - - - draws 7z1p6z6z5z");
  table.play("0 riichi 7z drawn, 1 -");
  EXPECT_EQ(table.why_not(0, "pon 1p 1p"), "in_riichi");
  EXPECT_THAT(table.play("2 -, 3 -").pass().actions(0), ElementsAre("discard 5z drawn"));
  EXPECT_EQ(table.why_not(0, "discard 1m"), "in_riichi");
}

TEST(MahjongRiichi, TheStickIsPaidOnceTheDiscardEscapesRonEvenIfItIsCalled) {
  const std::string position = "hands 123456789m11p23s 123456789p77z11s - - draws 7z";
  Stacked won(position);
  EXPECT_EQ(won.play("0 riichi 7z drawn").round().scoreboard().sticks, 0);
  EXPECT_EQ(won.play("1 ron").pass().result().before.scores[0], 25000);
  Stacked called(position);
  called.play("0 riichi 7z drawn, 1 pon 7z 7z").pass();
  EXPECT_EQ(called.round().scoreboard().scores[0], 24000);
  EXPECT_TRUE(called.round().hand(0).in_riichi());
}

TEST(MahjongRiichi, ACallEndsIppatsuAndTheFirstTurn) {
  const std::string position =
      "hands 123456789m11p23s - 77z19m28p369s1234z - dora 5z ura 5z draws 6z7z4s";
  EXPECT_EQ(Stacked(position).play("0 riichi 6z drawn, 1 -, 2 -, 0 ron").pass().yaku(),
            "double riichi 2, ippatsu 1, pinfu 1, ittsu 2");
  EXPECT_EQ(Stacked(position)
                .play("0 riichi 6z drawn, 1 -, 2 pon 7z 7z, 2 discard 1z, 3 -, 0 ron")
                .pass()
                .yaku(),
            "double riichi 2, pinfu 1, ittsu 2");
}

TEST(MahjongRiichi, AnAnkanMustUseTheDrawAndKeepTheWaits) {
  const auto at_draw = [](const std::string& hand, const std::string& tile,
                          const Options& options = {}) {
    Stacked table("hands " + hand + " - - - draws 7z6z6z6z" + tile, options);
    return std::move(table.play("0 riichi 7z drawn, 1 -, 2 -, 3 -").pass());
  };
  EXPECT_EQ(at_draw("111m456789p11s23s", "1m").why_not(0, "ankan 1m"), "accepted");
  EXPECT_EQ(at_draw("1112m456789p123s", "1m").why_not(0, "ankan 1m"), "changes_waits");
  EXPECT_EQ(at_draw("111123m789p11s23s", "4m").why_not(0, "ankan 1m"), "in_riichi");
  EXPECT_EQ(at_draw("111222333m11s23s", "1m").why_not(0, "ankan 1m"), "accepted");
  EXPECT_EQ(at_draw("111222333m11s23s", "1m", {{"preset", "wrc"}}).why_not(0, "ankan 1m"),
            "changes_shape");
}

TEST(MahjongFuriten, ADiscardedRedFiveBarsRonOnAPlainOneButNotTsumo) {
  Stacked table("hands 46m234567p23488s - - - draws 0m5m6z6z5m");
  EXPECT_EQ(table.play("0 -, 1 -").why_not(0, "ron"), "furiten");
  EXPECT_EQ(table.play("2 -, 3 -").pass().why_not(0, "tsumo"), "accepted");
}

TEST(MahjongFuriten, OneDiscardedWaitBarsAllEvenIfItWasCalledAway) {
  Stacked table("hands 34m234567p23488s 22m5m147p147s1234z - - draws 2m");
  EXPECT_EQ(table.play("0 -, 1 pon 2m 2m, 1 discard 5m").why_not(0, "ron"), "furiten");
}

TEST(MahjongFuriten, APassedTileBarsRonUntilOnesOwnDiscardWhateverOthersCall) {
  Stacked table("hands 34m234567p23488s - 22m5m147p147s1234z - draws 7z2m6z6z5m");
  table.play("0 -, 1 -, 0 pass, 2 pon 2m 2m, 2 discard 5m");
  EXPECT_EQ(table.why_not(0, "ron"), "furiten");
  EXPECT_THAT(table.view(0), Contains("Player@0 furiten true"));
  EXPECT_EQ(table.play("3 -, 0 -, 1 -").why_not(0, "ron"), "accepted");
}

TEST(MahjongFuriten, ATileThatGaveNoYakuCountsAsPassed) {
  Stacked table("hands 23m234567p22288s - - - draws 7z1m4m");
  EXPECT_EQ(table.play("0 -, 1 -").why_not(0, "ron"), "no_yaku");
  EXPECT_EQ(table.play("2 -").why_not(0, "ron"), "furiten");
}

TEST(MahjongFuriten, InRiichiAPassedTileBarsRonForTheRestOfTheHand) {
  Stacked table("hands 34m234567p23488s - - - draws 7z2m6z6z6z5m");
  EXPECT_EQ(table.play("0 riichi 7z drawn, 1 -, 0 pass, 2 -, 3 -, 0 -, 1 -").why_not(0, "ron"),
            "furiten");
}

TEST(MahjongKan, AKakanCanBeRobbedWithIppatsuAndTurnsNoIndicator) {
  Stacked robbed(
      "hands 4m7z234567p23488s 22m147p147s12345z - - dora 5z ura 5z draws 9s9s9s2m9p9p3m2m");
  robbed
      .play(
          "0 -, 1 -, 2 -, 3 -, 1 pon 2m 2m, 1 discard 1z, 2 -, 3 -, 0 riichi 7z, 1 kakan 2m, 0 ron")
      .pass();
  EXPECT_EQ(robbed.yaku(), "riichi 1, ippatsu 1, chankan 1, pinfu 1, tanyao 1, sanshoku doujun 2");
  EXPECT_EQ(robbed.round().indicators(), 1);
}

TEST(MahjongKan, DecliningToRobOneIsFuritenAndUnderRiichiForGood) {
  for (const bool riichi : {false, true}) {
    Stacked table(
        "hands 4m7z234567p23488s 22m147p147s12345z - - replacements 5m draws "
        "9s9s9s2m9p9p3m2m6z6z6z5m");
    table.play("0 -, 1 -, 2 -, 3 -, 1 pon 2m 2m, 1 discard 1z, 2 -, 3 -")
        .play(riichi ? "0 riichi 7z" : "0 discard 7z");
    EXPECT_EQ(table.play("1 kakan 2m, 0 pass, 1 -").why_not(0, "ron"), "furiten");
    EXPECT_EQ(table.play("2 -, 3 -, 0 -, 1 -").why_not(0, "ron"), riichi ? "furiten" : "accepted");
  }
}

TEST(MahjongKan, NotEvenThirteenOrphansRobsAnAnkan) {
  Stacked table("hands 111m258p258s2345p 99m19p19s1234567z - - draws 1m");
  EXPECT_EQ(table.play("0 ankan 1m").round().phase(), mahjong::Phase::kTurn);
}

TEST(MahjongKan, AnAnkansIndicatorTurnsAtOnceAndAnOpenKansWithTheDiscard) {
  EXPECT_EQ(Stacked("hands 111m - - - draws 1m").play("0 ankan 1m").round().indicators(), 2);
  const std::string position = "hands - - 111m222p147s1234z - draws 1m replacements 2p";
  Stacked late(position);
  EXPECT_EQ(late.play("0 -, 2 kan 1m").pass().round().indicators(), 1);
  EXPECT_EQ(late.play("2 -").round().indicators(), 2);
  EXPECT_EQ(Stacked(position).play("0 -, 2 kan 1m, 2 ankan 2p").round().indicators(), 3);
  EXPECT_EQ(
      Stacked(position, {{"preset", "m-league"}}).play("0 -, 2 kan 1m").pass().round().indicators(),
      2);
}

TEST(MahjongKan, FourByOnePlayerPlayOnButAllowNoFifth) {
  Stacked table("hands 111222333444m9p 777z147p147s1234z - - draws 1m replacements 234m7z");
  table.play("0 ankan 1m, 0 ankan 2m, 0 ankan 3m, 0 ankan 4m, 0 -");
  EXPECT_EQ(table.why_not(1, "kan 7z"), "four_kans");
  EXPECT_EQ(table.play("1 pon 7z 7z").pass().round().turn(), 1);
}

TEST(MahjongKan, FourBySeveralAbortAfterADiscardThatCanOnlyBeWonOn) {
  const std::string position =
      "hands 111222333m147p9s 444m258p258s1234z 77z369p369s12356z - draws 1m4m replacements "
      "23m5z7z";
  const std::string kans = "0 ankan 1m, 0 ankan 2m, 0 ankan 3m, 0 -, 1 ankan 4m, 1 -";
  Stacked table(position);
  EXPECT_EQ(table.play(kans).why_not(2, "pon 7z 7z"), "four_kans");
  EXPECT_EQ(table.pass().result().ending, Ending::kFourKans);
  EXPECT_EQ(Stacked(position, {{"aborts", false}}).play(kans).why_not(2, "pon 7z 7z"), "accepted");
}

TEST(MahjongCalls, OnlyTheNextPlayerMayChiAndEachUseOfARedFiveIsOffered) {
  Stacked table("hands - 23056m147p1s1234z 56m258p258s12345z - draws 4m");
  table.play("0 -");
  EXPECT_THAT(table.actions(1),
              ElementsAre("chi 0m 6m", "chi 2m 3m", "chi 3m 0m", "chi 3m 5m", "chi 5m 6m", "pass"));
  EXPECT_EQ(table.why_not(2, "chi 5m 6m"), "no_chi");
  EXPECT_EQ(table.why_not(1, "chi 2m 6m"), "no_meld");
  EXPECT_EQ(table.why_not(1, "pon 4m 4m"), "not_held");
  EXPECT_THAT(Stacked("hands - - 550m147p147s1234z - draws 5m").play("0 -").actions(2),
              ElementsAre("kan 5m", "pass", "pon 5m 0m", "pon 5m 5m"));
}

TEST(MahjongCalls, TheCalledKindAndTheOtherEndOfTheRunMayNotBeDiscarded) {
  Stacked table("hands - 23406m1111p1234z - - draws 2m");
  table.play("0 -, 1 chi 3m 4m").pass();
  EXPECT_EQ(table.why_not(1, "discard 2m"), "kuikae");
  EXPECT_EQ(table.why_not(1, "discard 0m"), "kuikae");
  EXPECT_EQ(table.why_not(1, "discard 6m"), "accepted");
  EXPECT_EQ(table.why_not(1, "ankan 1p"), "just_called");
  EXPECT_EQ(Stacked("hands - 89m1p147s1234567z - - draws 7m")
                .play("0 -, 1 chi 8m 9m")
                .pass()
                .why_not(1, "discard 1p"),
            "accepted");
}

TEST(MahjongCalls, OneThatWouldLeaveOnlyBarredTilesIsNotOffered) {
  Stacked left("hands - 3456m555666777z - - draws 9p5z9p9p3m replacements 67z9s");
  left.play("0 -, 1 ankan 5z, 1 ankan 6z, 1 ankan 7z, 1 -, 2 -, 3 -, 0 -");
  EXPECT_EQ(left.why_not(1, "chi 4m 5m"), "kuikae");
}

TEST(MahjongCalls, NoHandWinsStraightAfterOne) {
  Stacked table("hands - 123456789m11p55z - - draws 5z");
  EXPECT_EQ(table.play("0 -, 1 pon 5z 5z").pass().why_not(1, "tsumo"), "just_called");
}

TEST(MahjongCalls, TheLastTileIsNeitherCalledNorMelded) {
  Stacked table("hands - 1111m9m147p1s1234z 99m258p258s12345z -");
  table.run_to(0);
  EXPECT_EQ(table.why_not(1, "ankan 1m"), "too_late");
  EXPECT_EQ(table.play("1 discard 9m").why_not(2, "pon 9m 9m"), "too_late");
}

TEST(MahjongCalls, RonBeatsPonAndPonBeatsChiInEveryOrderOfAnswers) {
  const std::string position =
      "hands - 45m147p147s12345z 33m258p258s12345z 24m234567p34566s draws 3m";
  std::vector<std::string> answers = {"1 chi 4m 5m", "2 pon 3m 3m", "3 ron"};
  do {
    Stacked table(position);
    Stacked without_ron(position);
    table.play("0 -");
    without_ron.play("0 -");
    for (const std::string& answer : answers) {
      table.play(answer);
      without_ron.play(answer == "3 ron" ? "3 pass" : answer);
    }
    EXPECT_EQ(table.pass().result().winners.at(0).parties.winner, 3);
    EXPECT_EQ(without_ron.pass().round().turn(), 2);
  } while (std::ranges::next_permutation(answers).found);
}

TEST(MahjongAbort, NineTerminalsNeedsAnUninterruptedFirstDraw) {
  const std::string hands =
      "hands 19m19p19s12z23456m 19m19p19s123z2345p 77z258m258s23467p - draws ";
  EXPECT_EQ(Stacked(hands + "7m").why_not(0, "abort"), "no_abort");
  EXPECT_EQ(Stacked(hands + "3z").play("0 abort").result().ending, Ending::kNineTerminals);
  EXPECT_EQ(Stacked(hands + "3z", {{"aborts", false}}).why_not(0, "abort"), "no_abort");
  EXPECT_EQ(Stacked(hands + "7z").play("0 -").pass().why_not(1, "abort"), "accepted");
  EXPECT_EQ(Stacked(hands + "7z")
                .play("0 -, 2 pon 7z 7z, 2 discard 2m, 3 -, 0 -")
                .pass()
                .why_not(1, "abort"),
            "no_abort");
}

TEST(MahjongAbort, FourEqualFirstWindsOrFourRiichiEndTheHandButThreeDoNot) {
  EXPECT_EQ(Stacked("draws 3333z").play("0 -, 1 -, 2 -, 3 -").pass().result().ending,
            Ending::kFourWinds);
  EXPECT_THAT(Stacked("draws 5555z").play("0 -, 1 -, 2 -, 3 -").pass().game().finished_hands(),
              IsEmpty());
  EXPECT_THAT(Stacked("draws 333z", {}, 3).play("0 -, 1 -, 2 -").pass().game().finished_hands(),
              IsEmpty());
  Stacked table(
      "hands 123456789m1122s 123456789m3344s 123456789p6677s 123456789p8899s draws 1234z");
  table.play("0 riichi 1z drawn, 1 riichi 2z drawn, 2 riichi 3z drawn, 3 riichi 4z drawn").pass();
  EXPECT_EQ(table.result().ending, Ending::kFourRiichi);
  EXPECT_EQ(table.result().after, (mahjong::Scoreboard{0, 0, 1, 4, {24000, 24000, 24000, 24000}}));
}

TEST(MahjongFirstTurn, AWinOnItIsTenhouChiihouOrRenhou) {
  const std::string hand = "123m456p789s1122z";
  EXPECT_EQ(Stacked("hands " + hand + " - - - draws 2z").play("0 tsumo").yaku(), "tenhou");
  EXPECT_EQ(Stacked("hands - - " + hand + " - draws 77z2z").play("0 -, 1 -, 2 tsumo").yaku(),
            "chiihou");
  const std::string early = "hands - - " + hand + " - draws 2z";
  EXPECT_EQ(Stacked(early).play("0 -").why_not(2, "ron"), "no_yaku");
  EXPECT_EQ(Stacked(early, {{"preset", "wrc"}}).play("0 -, 2 ron").pass().yaku(), "renhou 5");
}

TEST(MahjongOfThree, HasNoChiAndANorthSetAsideCanBeWonOnButNotCalled) {
  EXPECT_EQ(Stacked("hands - 23p - draws 1p", {}, 3).play("0 -").why_not(1, "chi 2p 3p"), "no_chi");
  EXPECT_EQ(Stacked("draws 4z").why_not(0, "kita"), "no_kita");
  Stacked table("hands - 123456789p111s4z 44z19m147p258s123z dora 6z draws 4z", {}, 3);
  EXPECT_EQ(table.play("0 kita").why_not(2, "pon 4z 4z"), "only_ron");
  EXPECT_EQ(table.play("1 ron").pass().yaku(), "ittsu 2");
}

TEST(MahjongPosition, ThatCannotBeIsRefusedWithTheCause) {
  const auto refusal = [](const char* position, std::size_t seats = 4) {
    return refusal_of(mahjong::read_position(position, must(mahjong::ruleset_of(seats, {}))));
  };
  EXPECT_THAT(refusal("draws 11111m"), HasSubstr("no further 1m"));
  EXPECT_THAT(refusal("draws 5555m"), HasSubstr("no further 5m"));
  EXPECT_THAT(refusal("draws 2m", 3), HasSubstr("no further 2m"));
  EXPECT_THAT(refusal("round N1"), HasSubstr("no round \"N1\""));
  EXPECT_THAT(refusal("scores 1 2 3 4"), HasSubstr("multiple of 100"));
  EXPECT_THAT(refusal("hands 1m 2m"), HasSubstr("lacks its tiles"));
  EXPECT_THAT(refusal("dora 123456m"), HasSubstr("up to 5 tiles"));
  EXPECT_THAT(refusal("| honba 1"), StartsWith("bad_option: bad position: \"honba\""));
}

}  // namespace
}  // namespace parlor::test
