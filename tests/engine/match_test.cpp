#include "engine/match.h"

#include "games/trid/definition.h"
#include "support/bids.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(Match, OptionsTakeTheirDefaultsAndMayBeSpeltAsText) {
  EXPECT_EQ(
      to_json(
          must(Match::start(trid::rules(), {.options = {{"rotation", "true"}}})).setup().options),
      R"({"queen_pawns":false,"rotation":true})");
  EXPECT_EQ(to_json(must(Match::start(bids(), {.options = {{"hands", "5"}}})).setup().options),
            R"({"hands":5})");
  EXPECT_EQ(refusal_of(Match::start(bids(), {.options = {{"hands", true}}})),
            "bad_option: the option hands takes a whole number, not \"true\"");
}

TEST(Match, RefusesSeatsAndRulesThatTheGameDoesNotHave) {
  EXPECT_EQ(refusal_of(Match::start(bids(), {.seats = 7})),
            "bad_option: Bids takes 2 to 6 seats, not 7");
  EXPECT_THAT(refusal_of(Match::start(bids(), {.rules_version = 2})), HasSubstr("not version 2"));
}

TEST(Options, ARefusalListsTheChoicesAsAMessageThatCanBeTranslated) {
  const OptionSet set{{{"size", "Size", "", "s", {"s", "m", "l"}}}};
  const Message message = set.resolve(2, {{"size", "xl"}}).error().message;
  EXPECT_EQ(message.english(), "the option size is s or m or l, not \"xl\"");
  EXPECT_EQ(std::get<Message>(message.values().at(1)).pattern(), "{choice} or {others}");
}

TEST(Match, TwoOffersThatCrossAreADraw) {
  Match match = must(Match::start(trid::rules(), {}));
  EXPECT_TRUE(must(match.command(0, Command::kOfferDraw)));
  EXPECT_FALSE(must(match.command(0, Command::kDeclineDraw)));
  EXPECT_TRUE(must(match.command(1, Command::kOfferDraw)));
  EXPECT_EQ(match.outcome()->ending, "agreement");
  EXPECT_TRUE(match.to_act().none());
  EXPECT_FALSE(must(match.command(0, Command::kOfferDraw)));
}

TEST(Match, WhoResignsLosesAndKeepsTheirScore) {
  Match match = must(Match::start(bids(), {}));
  while (match.scores() == std::vector<double>{0, 0}) {
    const Seat seat = match.to_act()[0] ? 0 : 1;
    must(match.act(seat, match.game().default_action(seat)));
  }
  const Seat leader = match.scores()[0] > 0 ? 0 : 1;
  EXPECT_THAT(refusal_of(match.command(leader, Command::kOfferDraw)), HasSubstr("no offer_draw"));
  must(match.command(leader, Command::kResign));
  EXPECT_EQ(match.outcome()->results[leader], (SeatResult{2, "lose", 1, 0}));
}

TEST(Results, ASharedFirstPlaceIsADrawAndTiesSkipAPlace) {
  const std::vector<double> scores = {30, 45, 45, 30, 10};
  EXPECT_THAT(rank_seats("end", scores, scores).results,
              ElementsAre(SeatResult{3, "lose", 30, 0}, SeatResult{1, "draw", 45, 0.5},
                          SeatResult{1, "draw", 45, 0.5}, SeatResult{3, "lose", 30, 0},
                          SeatResult{5, "lose", 10, 0}));
}

}  // namespace
}  // namespace parlor::test
