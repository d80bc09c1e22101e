// Where the presets' rule books differ, and that version 1 of the rules stays as it was.
#include "engine/bot.h"
#include "mahjong/records.h"
#include "mahjong/stacked.h"
#include "records/replay.h"
#include "records/writer.h"

namespace parlor::test {
namespace {

constexpr std::array kRuleBooks = {"m-league", "wrc", "ema", "ema-2016"};
constexpr int kFirstVersion = 1;
constexpr int kSecondVersion = 2;

Stacked under(const char* preset, const std::string& position, int version = kSecondVersion) {
  return Stacked(position, {{"preset", preset}}, 4, version);
}

const std::string kFarHands = " 147m147p147s1234z 258m258p258s1234z 369m369p369s1234z";
/// The last dealer, seat 3, leads by far and is alone in tenpai.
const std::string kLeadingDealer =
    "round S4 scores 20000 20000 20000 60000 hands" + kFarHands + " 123456789m1122s";

TEST(Presets, WrcLosesTheSticksThatAreLeft) {
  const std::string position =
      "round S4 sticks 2 scores 40000 30000 28000 20000 hands" + kFarHands + " 147m258p258s1567z";
  for (const std::string preset : kRuleBooks)
    EXPECT_EQ(under(preset.c_str(), position).run_out().match.scores()[0],
              preset == "wrc" ? 40000 : 42000)
        << preset;
  EXPECT_EQ(under("wrc", position, kFirstVersion).run_out().match.scores()[0], 42000);
}

TEST(Presets, EmaSplitsThemEquallyInASharedFirstPlace) {
  const std::string position =
      "round S4 sticks 1 scores 31000 31000 31000 26000 hands" + kFarHands + " 147m258p258s1567z";
  EXPECT_THAT(under("ema", position).run_out().match.scores(),
              ElementsAre(31333, 31333, 31333, 26000));
  EXPECT_THAT(under("ema", position, kFirstVersion).run_out().match.scores(),
              ElementsAre(31400, 31300, 31300, 26000));
}

TEST(Presets, YakumanAddUpButUnderEma) {
  const auto points = [](const char* preset, int version = kSecondVersion) {
    // Big three dragons, all honours and four concealed triplets.
    return under(preset, "hands - 111555666777z2z - - draws 2z", version)
        .play("0 -, 1 ron")
        .pass()
        .result()
        .winners.at(0)
        .points;
  };
  EXPECT_THAT((std::array{points("wrc"), points("m-league"), points("ema"), points("ema-2016"),
                          points("wrc", kFirstVersion)}),
              ElementsAre(96000, 96000, 32000, 32000, 32000));
}

TEST(Presets, ThirteenHanAreAYakumanOnlyUnderWrc) {
  const auto points = [](const char* preset, int version = kSecondVersion) {
    // Chinitsu, ryanpeikou, pinfu, tanyao and two dora.
    return under(preset, "hands - 2233445566788p - - dora 7p draws 7p", version)
        .play("0 -, 1 ron")
        .pass()
        .result()
        .winners.at(0)
        .points;
  };
  EXPECT_THAT(
      (std::array{points("wrc"), points("m-league"), points("ema"), points("wrc", kFirstVersion)}),
      ElementsAre(32000, 24000, 24000, 24000));
}

TEST(Presets, AWaitOnAFifthCopyIsNoTenpai) {
  const auto is_tenpai = [](const char* preset, int version = kSecondVersion) {
    return under(preset, "hands - 123456789m111p7z - - draws 1p", version)
        .play("0 -, 1 pon 1p 1p, 1 discard 7z")
        .run_out()
        .result()
        .tenpai.test(1);
  };
  for (const char* preset : kRuleBooks) {
    EXPECT_FALSE(is_tenpai(preset)) << preset;
    EXPECT_TRUE(is_tenpai(preset, kFirstVersion)) << preset;
  }
  EXPECT_TRUE(is_tenpai("tenhou"));
}

TEST(Presets, NorDoesItAllowRiichiOrShowAsAWait) {
  for (const std::string preset : {"tenhou", "ema"}) {
    Stacked table = under(preset.c_str(), "hands 2222m13m456789p1z - - - draws 1z replacements 7z");
    table.play("0 ankan 2m").pass();
    EXPECT_EQ(table.why_not(0, "riichi 7z drawn"), preset == "ema" ? "not_tenpai" : "accepted");
    EXPECT_EQ(std::ranges::any_of(
                  table.view(0), [](const std::string& fact) { return fact.starts_with("Wait@"); }),
              preset == "tenhou");
  }
}

/// Seat 1 waits for thirteen orphans on 1m, and seat 2 for a run.
const std::string kOrphansOnKan =
    "hands 111m258p258s2345m 9m19p19s12345677z 23m234567p23488s - draws 1m";

TEST(Presets, OnlyUnderEmaThirteenOrphansRobAConcealedKan) {
  for (const char* preset : {"ema", "ema-2016"}) {
    Stacked table = under(preset, kOrphansOnKan);
    table.play("0 ankan 1m");
    EXPECT_THAT(table.actions(1), ElementsAre("pass", "ron"));
    EXPECT_EQ(table.why_not(2, "ron"), "only_orphans");
    EXPECT_THAT(table.play("1 ron").pass().result().changes, ElementsAre(-32000, 32000, 0, 0));
    EXPECT_EQ(table.round().indicators(), 1);
    EXPECT_THAT(under(preset, kOrphansOnKan, kFirstVersion).play("0 ankan 1m").actions(1),
                IsEmpty());
  }
  for (const char* preset : {"wrc", "m-league", "tenhou"})
    EXPECT_THAT(under(preset, kOrphansOnKan).play("0 ankan 1m").actions(1), IsEmpty()) << preset;
}

TEST(Presets, AConcealedKanThatIsNotRobbedTurnsItsIndicatorAndMakesNobodyFuriten) {
  Stacked table = under("ema", kOrphansOnKan + " replacements 4m");
  EXPECT_EQ(table.play("0 ankan 1m").pass().round().indicators(), 2);
  EXPECT_THAT(table.play("0 -").actions(2), Contains("ron"));
}

/// Seat 3 feeds the third dragons to seat 1, who then waits on 1z with all honours too.
Stacked fed_dragons(const char* preset, const std::string& draws, int version) {
  Stacked table =
      under(preset, "honba 2 hands - 556677z1222z123m - - draws 5z6z9s7z" + draws, version);
  table.play(
      "0 -, 1 pon 5z 5z, 1 discard 1m, 2 -, 1 pon 6z 6z, 1 discard 2m, 2 -, 3 -, 1 pon 7z 7z, 1 "
      "discard 3m");
  return table;
}

TEST(Presets, LiabilityOnARon) {
  const auto changes = [](const char* preset, int version = kSecondVersion) {
    return fed_dragons(preset, "1z", version).play("2 -, 1 ron").pass().result().changes;
  };
  EXPECT_THAT(changes("tenhou"), ElementsAre(0, 64600, -32000, -32600));
  EXPECT_THAT(changes("m-league"), ElementsAre(0, 64600, -48000, -16600));
  EXPECT_THAT(changes("wrc"), ElementsAre(0, 64600, -48600, -16000));
  EXPECT_THAT(changes("ema"), ElementsAre(0, 32600, -16600, -16000));
  EXPECT_THAT(changes("ema-2016"), ElementsAre(0, 32600, -16600, -16000));
  EXPECT_THAT(changes("ema", kFirstVersion), ElementsAre(0, 32600, -16000, -16600));
  EXPECT_THAT(changes("m-league", kFirstVersion), ElementsAre(0, 64600, -32000, -32600));
}

TEST(Presets, LiabilityOnATsumo) {
  const auto changes = [](const char* preset, int version = kSecondVersion) {
    return fed_dragons(preset, "999s1z", version).play("2 -, 3 -, 0 -, 1 tsumo").result().changes;
  };
  EXPECT_THAT(changes("m-league"), ElementsAre(-16000, 64600, -8000, -40600));
  EXPECT_THAT(changes("ema"), ElementsAre(0, 32600, 0, -32600));
  EXPECT_THAT(changes("m-league", kFirstVersion), ElementsAre(0, 64600, 0, -64600));
}

TEST(Presets, TwoSeatsMayEachBeLiableForAYakuman) {
  for (const char* preset : {"m-league", "wrc"}) {
    Stacked table =
        under(preset, "hands 555666777z444p9s - - - replacements 6z2m3m9s draws 5z7z8s4p");
    table.play("0 ankan 5z, 0 ankan 6z, 0 -, 1 -, 0 kan 7z, 0 -, 1 -, 2 -, 0 kan 4p, 0 tsumo");
    EXPECT_THAT(table.result().changes, ElementsAre(96000, -48000, -48000, 0)) << preset;
  }
}

TEST(Declarations, NotenLetsALeadingLastDealerEndTheGame) {
  for (const char* preset : kRuleBooks) {
    Stacked hidden = under(preset, kLeadingDealer);
    hidden.run_to_last_discard().play("3 noten").run_out();
    EXPECT_EQ(hidden.result().game_ending, "last_round") << preset;
    EXPECT_THAT(hidden.result().changes, ElementsAre(0, 0, 0, 0));
    EXPECT_EQ(under(preset, kLeadingDealer).run_out().result().after.hand_name(), "S4-1");
    EXPECT_EQ(under(preset, kLeadingDealer, kFirstVersion)
                  .run_to_last_discard()
                  .result()
                  .after.hand_name(),
              "S4-1");
  }
}

TEST(Declarations, EverybodyIsAskedButASeatInRiichi) {
  Stacked table = under(
      "ema", "hands 123456789p6677s 258m258p258s1234z 369m369p369s1234z 123456789m1122s draws 7z");
  EXPECT_EQ(table.why_not(0, "noten"), "no_declaration");
  table.play("0 riichi 7z drawn").run_to_last_discard();
  EXPECT_EQ(table.why_not(0, "noten"), "out_of_turn");
  EXPECT_THAT(table.actions(1), ElementsAre("noten"));
  EXPECT_EQ(table.why_not(1, "tenpai"), "not_waiting");
  EXPECT_THAT(table.actions(3), ElementsAre("noten", "tenpai"));
  EXPECT_EQ(table.why_not(3, "pass"), "declarations_open");
  EXPECT_THAT(table.run_out().result().changes, ElementsAre(1500, -1500, -1500, 1500));
}

TEST(Declarations, AHiddenTenpaiLooksToTheOthersLikeAHandThatIsNoten) {
  const auto seen = [](const std::string& own) {
    // The two hands differ by a tile that changes places with one in the dead wall.
    Stacked table = under("ema", "hands" + kFarHands + " " + own);
    std::vector<Folded> views;
    table.run_to_last_discard();
    for (const Seat seat : {3, 0, 1, 2}) {
      views.push_back(table.view(0));
      table.play(std::to_string(seat) + " noten");
    }
    views.push_back(table.run_out().view(0));
    return views;
  };
  EXPECT_EQ(seen("123456789m1122s replacements 7z"), seen("123456789m112s7z replacements 2s"));
}

TEST(Declarations, ABotHidesItsTenpaiOnlyToWinTheGameForCertain) {
  const auto choice = [](const std::string& scoreboard) {
    Stacked table = under("m-league", scoreboard + " hands" + kFarHands + " 123456789m1122s");
    const Game& game = table.run_to_last_discard().game();
    const Bot& mind = *mahjong::rules().bot;
    const Random random = Deal("bots").stream(Purpose::kBot, 0);
    const std::string chosen =
        choose(mind, game, 3, mind.ladder.master(), Budget::of_nodes(1), random);
    EXPECT_EQ(analyze_decision(mind, game, 3, "noten", Budget::of_nodes(1), random)
                  .candidates.at(0)
                  .action,
              chosen);
    return chosen;
  };
  EXPECT_EQ(choice("round S4 scores 30000 20000 15900 34100"), "noten");
  EXPECT_EQ(choice("round S4 scores 30000 20000 16000 34000"), "tenpai") << "4000 may change hands";
  EXPECT_EQ(choice("round S3 scores 20000 20000 20000 40000"), "tenpai");
}

/// The record of a game in which everybody plays the default action, but for those `preferred`.
Record default_game(const char* preset, const std::string& position, int version,
                    const std::vector<std::string>& preferred) {
  Record record{.rules = &mahjong::rules(),
                .setup = {.rules_version = version,
                          .seats = 4,
                          .options = {{"preset", preset}},
                          .position = position,
                          .secret = "s"}};
  Match match = must(Match::start(mahjong::rules(), record.setup));
  while (!match.outcome()) {
    const Seat seat = std::countr_zero(match.to_act().to_ulong());
    const auto legal = match.game().legal_actions(seat);
    const auto found = std::ranges::find_first_of(legal, preferred);
    record.entries.push_back(
        {seat, found == legal.end() ? match.game().default_action(seat) : *found});
    must(match.act(seat, record.entries.back().text));
  }
  return record;
}

TEST(Presets, EachFormatKeepsAGameUnderEitherVersion) {
  const std::string sticks =
      "sticks 1 round S4 scores 20000 20000 20000 59000 hands" + kFarHands + " 123456789m1122s";
  const std::string robbed =
      "round S4 hands 9m19p19s12345677z 23m234567p23488s - 111m258p258s2345m draws 1m";
  const std::string idle =
      "sticks 1 round S4 scores 20000 20000 20000 59000 hands" + kFarHands + " 147m258p258s1567z";
  for (const Record& record : {default_game("wrc", sticks, kSecondVersion, {"noten"}),
                               default_game("ema", sticks, kSecondVersion, {}),
                               default_game("ema", robbed, kSecondVersion, {"ankan 1m", "ron"}),
                               default_game("wrc", idle, kFirstVersion, {})}) {
    for (const char* format : {"parlor", "mjai", "tenhou6"}) {
      const ReplayedRecord again = play(only_record_in(must(write_record(record, format))));
      ASSERT_TRUE(again.status) << format << ": " << again.status.error().message.english();
      EXPECT_EQ(again.match->outcome(), play(record).match->outcome()) << format;
      EXPECT_EQ(again.match->setup().options, play(record).match->setup().options) << format;
    }
  }
}

TEST(Declarations, CountAmongAHandsMoves) {
  const ReplayedRecord played =
      play(default_game("wrc", kLeadingDealer, kSecondVersion, {"noten"}));
  const DetailRows hands = played.match->game().part<SqlProjection>()->details().at(0);
  EXPECT_EQ(hands.values.back(), DetailRows::Value(std::int64_t{played.match->moves()}))
      << "last_move";
}

}  // namespace
}  // namespace parlor::test
