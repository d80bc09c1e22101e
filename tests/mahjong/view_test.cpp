#include <fmt/format.h>

#include <map>

#include "base/text.h"
#include "games/mahjong/definition.h"
#include "mahjong/stacked.h"
#include "records/file.h"
#include "records/record.h"
#include "records/writer.h"
#include "support/viewers.h"

namespace parlor::test {
namespace {

using ::testing::MatchesRegex;

TEST(MahjongView, ASeatSeesItsOwnTilesAndTheIndicatorAndCountsTheRest) {
  const Stacked table("");
  const auto kinds = MatchesRegex("Tile@[0-9]+ kind ..");
  EXPECT_THAT(table.view(0), Contains(kinds).Times(15));
  EXPECT_THAT(table.view(1), Contains(kinds).Times(14));
  EXPECT_THAT(table.view(kSpectator), Contains(kinds).Times(1));
  EXPECT_THAT(table.view(kSpectator),
              IsSupersetOf({"Player@0 concealed 14", "Player@1 concealed 13"}));
}

TEST(MahjongView, ADiscardsIdTellsNeitherItsCopyNorWhenItWasDrawn) {
  const auto seen = [](const std::string& position) {
    return Stacked(position + " dora 7z draws 9s").play("0 discard 1m").view(kSpectator);
  };
  EXPECT_EQ(seen("hands 1m258p258s123456z - - -"),
            seen("replacements 111m hands 258p258s123456z1m - - -"));
}

TEST(MahjongView, AfterACalledRiichiTileTheNextDiscardLiesSideways) {
  Stacked table("hands 123456789m11p23s 77z147m258p258s12z - - draws 7z6z6z6z");
  table.play("0 riichi 7z drawn, 1 pon 7z 7z, 1 discard 1z, 2 -, 3 -");
  const auto sideways = MatchesRegex("Tile@[0-9]+ sideways true");
  EXPECT_THAT(table.view(kSpectator), Contains(sideways).Times(1));
  EXPECT_THAT(table.play("0 -").view(kSpectator), Contains(sideways).Times(2));
}

TEST(MahjongView, ThePlacesFollowTheTablesRuleForTies) {
  const std::string position = "scores 20000 30000 30000 20000";
  EXPECT_THAT(Stacked(position).view(kSpectator),
              IsSupersetOf({"Player@0 place 3", "Player@1 place 1", "Player@2 place 2",
                            "Player@3 place 4"}));
  EXPECT_THAT(Stacked(position, {{"shared_places", true}}).view(kSpectator),
              IsSupersetOf({"Player@0 place 3", "Player@1 place 1", "Player@2 place 1",
                            "Player@3 place 3"}));
}

TEST(MahjongView, ADealHasTheWindsAClaimItsTileAndAWinItsDoraButNoHiddenUra) {
  EXPECT_THAT(Stacked("round E2").view(kSpectator), Contains("Move@0 winds N E S W"));
  Stacked table("hands - 46m234567p23488s - - dora 7s ura 1m draws 0m");
  const Folded view = table.play("0 -, 1 ron").pass().view(kSpectator);
  EXPECT_THAT(view, IsSupersetOf({"Move@2 tile 0m", "Win@0 dora 8s"}));
  EXPECT_THAT(view, Not(Contains("Win@0 dora 2m")));
}

TEST(MahjongView, AResultHasTheHandItsYakuItsFuAndThePaymentsButUraOnlyForRiichi) {
  Stacked table("hands - 46m234567p23488s - - dora 7s ura 1m draws 0m");
  const Folded view = table.play("0 -, 1 ron").pass().view(kSpectator);
  EXPECT_THAT(
      view,
      IsSupersetOf(
          {"HandResult@0 ending ron", "HandResult@0 indicators 7s", "Win@0 tile 0m", "Win@0 han 4",
           "Win@0 fu 40", "Win@0 limit mangan", "Yaku@0 name tanyao", "Yaku@1 han 2",
           "Fu@2 name closed wait", "Settlement@0 change -8000", "Settlement@1 score 33000",
           "Settlement@1 tiles 4m 6m 2p 3p 4p 5p 6p 7p 2s 3s 4s 8s 8s", "Move@2 action ron"}));
  EXPECT_THAT(view, Not(Contains(HasSubstr("ura"))));
  EXPECT_THAT(view, Not(Contains(HasSubstr("Settlement@0 tiles"))));
}

/// `after kind unseen yaku`, and `furiten` where it is.
std::set<std::string> waits_in(const Folded& view) {
  std::map<std::string, std::map<std::string, std::string>> waits;
  for (const std::string& fact : view) {
    const auto words = split(fact, ' ');
    if (fact.starts_with("Wait@")) waits[std::string(words[0])][std::string(words[1])] = words[2];
  }
  std::set<std::string> texts;
  for (auto& [id, wait] : waits) {
    texts.insert(fmt::format("{} {} {} {}{}", wait["after"], wait["kind"], wait["unseen"],
                             wait["yaku"], wait.contains("furiten") ? " furiten" : ""));
  }
  return texts;
}

TEST(MahjongAids, GiveEachDiscardsWaitsWithUnseenCopiesFuritenAndYaku) {
  const std::string position = "hands 235m234567p222s8s 44m - - dora 1m draws 8s";
  Stacked table(position);
  EXPECT_THAT(waits_in(table.view(0)), ElementsAre("2m 4m 4 any", "5m 1m 3 tsumo", "5m 4m 4 any"));
  EXPECT_THAT(waits_in(table.play("0 discard 5m").view(0)),
              ElementsAre(" 1m 3 tsumo", " 4m 4 any"));
  EXPECT_THAT(waits_in(table.view(kSpectator)), IsEmpty());
  EXPECT_THAT(waits_in(Stacked(position, {{"aids", false}}).view(0)), IsEmpty());
  EXPECT_THAT(waits_in(Stacked("hands 234m234567p222s8s - - - dora 7z draws 8s").view(0)),
              Contains("4m 1m 4 tsumo furiten"));
  Stacked open("hands - 123m456p11789s33z - - dora 7z draws 3z");
  EXPECT_THAT(waits_in(open.play("0 -, 1 pon 3z 3z, 1 discard 1m").view(1)),
              ElementsAre(" 1m 3 none furiten", " 4m 4 none furiten"));
}

/// Whole games with riichi, kans and wins, which the conformance suite's random play seldom meets.
class EagerPlay : public ::testing::TestWithParam<std::pair<std::size_t, const char*>> {};

TEST_P(EagerPlay, LeaksNothingFoldsToTheViewAndPaysWhatItsScoringsSay) {
  const auto [seats, preset] = GetParam();
  const parlor::Setup setup{
      .seats = seats, .options = {{"preset", preset}, {"length", "east"}}, .secret = preset};
  Match match = must(Match::start(mahjong::rules(), setup));
  const auto& game = dynamic_cast<const mahjong::MahjongGame&>(match.game());
  Random random = Deal(preset).stream(Purpose::kBot, seats);
  ViewDiffer narrator(seats);
  std::vector<Folded> views(seats + 1);
  const auto viewers = viewers_of(seats);
  const Step look = [&] {
    ViewerEvents news;
    narrator.observe(match, 0, news);
    for (std::size_t i = 0; i < viewers.size(); ++i) fold(views[i], news.for_viewer(viewers[i]));
    if (game.round().phase() != mahjong::Phase::kEnded && random.below(6) != 0) return;
    const std::size_t i = random.below(static_cast<std::uint32_t>(viewers.size()));
    ASSERT_EQ(views[i], folded_from(snapshot_of(match, viewers[i], 0)));
    ASSERT_EQ(bytes_for(*redealt_copy(game, viewers[i], random), viewers[i]),
              bytes_for(game, viewers[i]));
  };

  Record record{.rules = &mahjong::rules(), .setup = setup};
  std::vector<double> scores = match.scores();
  std::set<std::string> reasons;
  for (look(); !match.outcome() && !HasFatalFailure(); look()) {
    const Seat seat = random.pick(seats_in(match.to_act()));
    record.entries.push_back({seat, eager_action(game.round(), seat, random)});
    for (const Scoring& scoring :
         must(match.act(seat, record.entries.back().text, look)).scorings) {
      scores.at(scoring.seat) += scoring.points;
      reasons.insert(scoring.reason);
    }
  }
  EXPECT_EQ(match.scores(), scores);
  EXPECT_THAT(reasons, IsSupersetOf({"riichi", "payment"}));
  const Rules* const only = &mahjong::rules();
  must(read_records(must(write_record(record)), {&only, 1}, [&match](const Record& read) {
    EXPECT_EQ(play(read).match->outcome(), match.outcome());
  }));
}

INSTANTIATE_TEST_SUITE_P(Mahjong, EagerPlay,
                         ::testing::Values(std::pair(4, "tenhou"), std::pair(3, "tenhou"),
                                           std::pair(4, "ema")));

}  // namespace
}  // namespace parlor::test
