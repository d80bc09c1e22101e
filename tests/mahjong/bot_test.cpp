#include "engine/bot.h"

#include <algorithm>
#include <map>

#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/review/tile_words.h"
#include "games/mahjong/definition.h"
#include "games/mahjong/rules/shanten.h"
#include "mahjong/stacked.h"
#include "records/reasons.h"

namespace parlor::test {
namespace {

using ::testing::StartsWith;

constexpr Ladder kMahjongLadder = mahjong::bot::kLadder;
/// The levels that know what a yaku is, and leave nothing to chance that these tests look at.
constexpr std::array kMahjongLevels = {kMahjongLadder.easy, kMahjongLadder.normal,
                                       kMahjongLadder.strong, kMahjongLadder.master()};

Random mahjong_bot_stream(std::uint64_t number = 0) {
  return Deal("mahjong bots").stream(Purpose::kBot, number);
}

std::string choice_at(const Stacked& table, Seat seat, Level level = kMahjongLadder.master()) {
  return choose(*mahjong::rules().bot, table.game(), seat, level, Budget::of_nodes(1),
                mahjong_bot_stream());
}

Analysis verdict_at(const Game& game, Seat seat) {
  return analyze_decision(*mahjong::rules().bot, game, seat, game.default_action(seat),
                          Budget::of_nodes(1), mahjong_bot_stream());
}

std::string reasons_at(const Stacked& table, Seat seat, std::string_view played) {
  const Analysis analysis = analyze_decision(*mahjong::rules().bot, table.game(), seat, played,
                                             Budget::of_nodes(1), mahjong_bot_stream());
  std::string text;
  for (const Message& reason : analysis.reasons) text += reason.english() + ' ';
  return text;
}

const Candidate& candidate_in(const Analysis& analysis, std::string_view action) {
  const auto found = std::ranges::find(analysis.candidates, action, &Candidate::action);
  return analysis.candidates.at(found - analysis.candidates.begin());
}

double note_on(const Analysis& analysis, std::string_view action, const std::string& name) {
  const auto& notes = candidate_in(analysis, action).notes;
  return std::map(notes.begin(), notes.end()).at(name);
}

Seat first_asked(const Match& match) { return std::countr_zero(match.to_act().to_ulong()); }

/// Seat 0 is in riichi on 3p and 6p. Seat 1 is to play a hand that is far from tenpai.
Stacked facing_riichi() {
  Stacked table("hands 123456789m45p55s 258m1469p258s37z1z - - draws 2s7s dora 3z");
  table.play("0 riichi 2s drawn").pass();
  return table;
}

/// Few kinds give many pairs, and orphans the third form of a hand.
mahjong::TileCounts clustered_tiles(int size, bool orphans, Random& random) {
  std::vector<mahjong::Kind> pool;
  for (const mahjong::Kind kind : orphans ? mahjong::kOrphans : mahjong::kWinds)
    pool.push_back(kind);
  for (auto more = 1 + random.below(orphans ? 3 : 16); more > 0; --more)
    pool.push_back(static_cast<mahjong::Kind>(random.below(mahjong::kKinds)));
  mahjong::TileCounts tiles;
  while (tiles.size() < size) {
    const mahjong::Kind kind = random.pick(pool);
    if (tiles[kind] < mahjong::kCopies) tiles.add(kind);
  }
  return tiles;
}

TEST(MahjongStrongBot, LetsARonGoByThatWouldEndTheGameWithItLast) {
  const auto answer_at = [](const std::string& scoreboard) {
    Stacked table(scoreboard + " hands 24m234567p34566s - - - dora 9s draws 3m");
    return choice_at(table.play("3 discard 3m drawn"), 0);
  };
  EXPECT_EQ(answer_at("round S4 scores 10000 35000 25000 30000"), "pass");
  EXPECT_EQ(answer_at("round S4 scores 19500 35000 20000 25500"), "ron");
  EXPECT_EQ(answer_at("round E4 scores 10000 35000 25000 30000"), "ron");
}

TEST(MahjongUsefulKinds, AreThoseThatLowerTheShantenAndSpareOnesKeepIt) {
  using namespace mahjong;
  Random random = mahjong_bot_stream();
  for (int i = 0; i < 600; ++i) {
    const TileCounts tiles =
        clustered_tiles(i % 2 == 0 ? 13 : 1 + (3 * (i % 4)), i % 3 == 0, random);
    for (const Kind drawn : kEveryKind - tiles.at_least(kCopies)) {
      const TileCounts more = tiles.with(drawn);
      ASSERT_EQ(useful_kinds(tiles).has(drawn), shanten(more) < shanten(tiles));
      KindSet spare;
      for (const Kind kind : more.kinds()) {
        if (shanten(more.without(kind)) == shanten(more)) spare.add(kind);
      }
      ASSERT_TRUE(is_complete(more) || shanten_keeping_discards(more) == spare);
    }
  }
}

TEST(MahjongRandomPlayer, PlaysTheGameThatTheSameChoicesGiveAtATable) {
  for (const std::size_t seats : {3, 4}) {
    Stacked table("round S2 sticks 1 draws 1z", {}, seats);
    Random random = mahjong_bot_stream();
    const Playout playout = mahjong::rules().random_player(table.match.setup())(
        Deal(table.match.setup().secret), random);
    random = mahjong_bot_stream();
    while (!table.match.outcome()) {
      const Seat seat = first_asked(table.match);
      must(table.match.act(seat, write_action(random.pick(table.round().legal_actions(seat)))));
    }
    EXPECT_EQ(playout.outcome, table.match.outcome());
    EXPECT_EQ(playout.actions, table.match.moves());
    EXPECT_EQ(playout.rounds, table.game().finished_hands().size());
  }
}

TEST(MahjongBots, PlayWholeGamesLegallyAndWinMostHands) {
  const std::array<std::pair<std::size_t, Options>, 3> tables = {
      {{4, {{"length", "east"}}},
       {3, {{"length", "east"}}},
       {4, {{"length", "east"}, {"preset", "ema"}, {"open_tanyao", false}}}}};
  int hands = 0;
  int wins = 0;
  for (const auto& [seats, options] : tables) {
    Stacked table("", options, seats);
    while (!table.match.outcome()) {
      const Seat seat = first_asked(table.match);
      must(table.match.act(seat, choice_at(table, seat, kMahjongLevels[seat])));
    }
    for (const auto& finished_hands : table.game().finished_hands()) {
      ++hands;
      wins += finished_hands->result.winners.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(2 * wins, hands);
}

TEST(MahjongBots, TakeAWin) {
  const Stacked drawn("hands 123456789m45p55s - - - draws 6p");
  Stacked offered("hands 6p147m258s123456z 123456789m45p55s - -");
  offered.play("0 discard 6p");
  for (const Level level : kMahjongLevels) {
    EXPECT_EQ(choice_at(drawn, 0, level), "tsumo");
    EXPECT_EQ(choice_at(offered, 1, level), "ron");
  }
}

TEST(MahjongBots, DeclareRiichiOnAGoodWait) {
  const Stacked ready("hands 123567m234p45s99s - - - draws 3z dora 1z");
  for (const Level level : kMahjongLevels) EXPECT_EQ(choice_at(ready, 0, level), "riichi 3z drawn");
}

TEST(MahjongBots, CallAValueHonourButNotIntoAHandWithoutYaku) {
  Stacked dragon("hands 7z147m258s123456z 13m46p2379s99m77z1z - - dora 8m");
  dragon.play("0 discard 7z");
  Stacked guest("hands 147m258s1234567z 123m456p67s99m33z1p - - dora 1z");
  guest.play("0 discard 3z");
  for (const Level level : kMahjongLevels) {
    EXPECT_EQ(choice_at(dragon, 1, level), "pon 7z 7z");
    EXPECT_EQ(choice_at(guest, 1, level), "pass");
  }
}

TEST(MahjongBots, SetANorthAsideAndAbortWithNineTerminalsButNotWithTwelve) {
  const Stacked north("hands 1358p24679s1567z - - draws 4z", {}, 3);
  const Stacked nine("hands 159m159p159s1235z - - - draws 3m");
  const Stacked twelve("hands 159m19p19s123456z - - - draws 5p");
  for (const Level level : kMahjongLevels) {
    EXPECT_EQ(choice_at(north, 0, level), "kita");
    EXPECT_EQ(choice_at(nine, 0, level), "abort");
    EXPECT_THAT(choice_at(twelve, 0, level), StartsWith("discard 5"));
  }
}

TEST(MahjongBots, FoldAPoorHandAgainstRiichiUnlessEasy) {
  const Stacked table = facing_riichi();
  EXPECT_EQ(choice_at(table, 1, kMahjongLadder.master()), "discard 2s");
  EXPECT_EQ(choice_at(table, 1, kMahjongLadder.normal), "discard 2s");
  EXPECT_NE(choice_at(table, 1, kMahjongLadder.easy), "discard 2s");
}

TEST(MahjongBots, ReadNoHiddenTileEvenWhenShownThem) {
  const Bot& built_in_bot = *mahjong::rules().bot;
  const Stacked table = facing_riichi();
  Random random = mahjong_bot_stream();
  const Analysis shown =
      built_in_bot.analyze_decision(table.game(), 1, "discard 2s", Budget::of_nodes(1), random);
  for (const Candidate& candidate : verdict_at(table.game(), 1).candidates) {
    EXPECT_EQ(candidate.value, candidate_in(shown, candidate.action).value);
    EXPECT_EQ(candidate.notes, candidate_in(shown, candidate.action).notes);
  }
}

TEST(MahjongReview, RatesEveryLegalActionWithTheMastersFirst) {
  Random random = mahjong_bot_stream();
  for (const std::size_t seats : {3, 4}) {
    Stacked table("", {}, seats);
    while (table.match.moves() < 150 && !table.match.outcome()) {
      const Seat seat = first_asked(table.match);
      const Analysis analysis = verdict_at(table.game(), seat);
      std::vector<std::string> actions(analysis.candidates.size());
      std::ranges::transform(analysis.candidates, actions.begin(), &Candidate::action);
      ASSERT_THAT(actions, ::testing::UnorderedElementsAreArray(table.actions(seat)));
      ASSERT_TRUE(std::ranges::is_sorted(analysis.candidates, std::greater(), &Candidate::value));
      ASSERT_TRUE(std::ranges::is_sorted(analysis.candidates, {}, &Candidate::result));
      ASSERT_EQ(actions.front(), choice_at(table, seat));
      ASSERT_EQ(analysis.outlook, table.match.scores());
      must(table.match.act(seat, eager_action(table.round(), seat, random)));
    }
  }
}

TEST(MahjongReview, TellsTheShantenUsefulTilesAndDangerOfADiscard) {
  const Analysis ready =
      verdict_at(Stacked("hands 123567m234p45s99s - - - draws 3z dora 3s").game(), 0);
  EXPECT_EQ(note_on(ready, "riichi 3z drawn", "shanten"), 0);
  EXPECT_EQ(note_on(ready, "riichi 3z drawn", "useful"), 7);
  EXPECT_EQ(note_on(ready, "discard 2m", "shanten"), 1);
  EXPECT_GT(candidate_in(ready, "discard 2m").result,
            ready.candidates[0].result + mahjong::rules().bot->result_near_tie);

  const Analysis threatened = verdict_at(facing_riichi().game(), 1);
  EXPECT_LT(note_on(threatened, "discard 2s", "danger"), 0.002);
  EXPECT_GT(note_on(threatened, "discard 6p", "danger"), 0.04);
  EXPECT_LT(note_on(threatened, "discard 3z", "danger"),
            note_on(threatened, "discard 6p", "danger"));
}

TEST(MahjongReview, AWinThatIsLetGoLosesPoints) {
  Stacked table("hands 6p147m258s123456z 123456789m45p55s - - dora 1z");
  table.play("0 discard 6p");
  const double value = candidate_in(verdict_at(table.game(), 1), "pass").value;
  EXPECT_LT(value, -500);
  EXPECT_GE(value, -3900);
  EXPECT_EQ(reasons_at(table, 1, "pass"), "It passes up a win of 3900 points. ");
}

TEST(MahjongReview, APassThatKeepsABetterPlaceWithinReachIsNoMistake) {
  Stacked table(
      "round S4 scores 10000 35000 25000 30000 hands 24m234567p34566s - - - dora 9s draws 3m");
  const Analysis analysis = verdict_at(table.play("3 discard 3m drawn").game(), 0);
  EXPECT_EQ(analysis.candidates[0].action, "pass");
  EXPECT_LT(analysis.candidates[0].result, 4);
  EXPECT_EQ(candidate_in(analysis, "ron").result, 4);
}

TEST(MahjongReview, TheExpectedPlacesAddUpAndFollowTheScores) {
  const auto places =
      verdict_at(Stacked("round S3 scores 10000 45000 25000 20000").game(), 2).results;
  EXPECT_NEAR(places[0] + places[1] + places[2] + places[3], 10, 1e-6);
  EXPECT_LT(places[1], 1.3);
  EXPECT_LT(places[2], places[3]);
  EXPECT_GT(places[0], 3.3);
}

TEST(MahjongReview, AReasonThatNamesEveryTileIsStoredAndRead) {
  const std::array reasons = {
      tr("waiting on {tiles}", mahjong::bot::in_words(mahjong::kEveryKind))};
  const auto read =
      read_reasons(write_reasons(reasons), [](const Message& text) { return text.english(); });
  EXPECT_THAT(read.at(0), StartsWith("waiting on 1 characters, 2 characters, 3 characters, "));
  EXPECT_THAT(read.at(0), ::testing::EndsWith("white dragon, green dragon and red dragon"));
  EXPECT_EQ(std::ranges::count(read.at(0), ','), mahjong::kKinds - 2);
}

TEST(MahjongReview, AMistakeIsExplainedByItsDangerOrByTheTilesThatItGivesUp) {
  using ::testing::HasSubstr;
  EXPECT_THAT(reasons_at(facing_riichi(), 1, "discard 6p"),
              StartsWith("Discarding 6 circles deals in"));
  const Stacked ready("hands 123567m234p45s99s - - - draws 3z dora 3s");
  EXPECT_THAT(reasons_at(ready, 0, "discard 2m"),
              HasSubstr("tenpai, waiting on 3 bamboo and 6 bamboo."));
  const Stacked choice("hands 123567m234p45s99s - - - draws 7s dora 1z");
  EXPECT_THAT(reasons_at(choice, 0, "riichi 4s"),
              HasSubstr("gives up 3 bamboo, and leaves fewer useful tiles: 4 instead of 8."));
}

}  // namespace
}  // namespace parlor::test
