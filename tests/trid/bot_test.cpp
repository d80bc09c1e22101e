#include <ranges>
#include <set>

#include "base/text.h"
#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/levels.h"
#include "games/trid/bot/review.h"
#include "trid/diagram.h"

namespace parlor::test {
namespace {

constexpr auto kTridLevels = std::views::iota(1, trid::kLadder.master() + 1);
constexpr std::array<trid::Variant, 4> kTridVariants = {
    {{false, false}, {true, false}, {false, true}, {true, true}}};

Random trid_random(std::uint64_t number = 0) { return Deal("trid").stream(Purpose::kBot, number); }

trid::PositionHistory positions_after(const trid::Position& start, std::string_view moves = "") {
  trid::PositionHistory positions(start);
  if (moves.empty()) return positions;
  for (const std::string_view move : split(moves, ' ')) {
    positions.play(must(read_move(positions.position(), move)));
  }
  return positions;
}

trid::Decision decision_in(const trid::PositionHistory& positions,
                           Level level = trid::kLadder.master(), std::int64_t nodes = 5000,
                           std::uint64_t seed = 0) {
  Random random = trid_random(seed);
  return decide(positions, level, Budget::of_nodes(nodes), random);
}

std::string best_in(const trid::Position& position) {
  return long_form(decision_in(trid::PositionHistory(position)).move);
}

/// The winner, if the game ends in mate.
std::optional<trid::Colour> winner_from(const trid::Position& start, std::array<Level, 2> levels,
                                        std::int64_t nodes) {
  trid::PositionHistory positions(start);
  for (std::uint64_t ply = 0; !is_over(positions.status()); ++ply) {
    const Level level = levels[index_of(positions.position().to_move())];
    positions.play(decision_in(positions, level, nodes, ply).move);
  }
  if (positions.status() != trid::Status::kCheckmate) return std::nullopt;
  return opponent(positions.position().to_move());
}

Analysis analysis_of(const trid::PositionHistory& positions, std::string_view move) {
  return review(positions, must(read_move(positions.position(), move)), Budget::of_nodes(5000));
}

/// The rook mates on e1KL1.
constexpr Diagram kCorneredKing = {"Kc8B Rb1W ke9KL6"};
/// White may take the queen, and Black attacks White's.
constexpr Diagram kFacingQueens = {"Kd0KL1 Qb2W Dd1KL1 kd9KL6 qb7B dd8KL6"};

TEST(TridBot, EveryLevelMatesInOne) {
  const trid::PositionHistory positions(kCorneredKing);
  for (const Level level : kTridLevels) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const trid::Move move = decision_in(positions, level, 5000, seed).move;
      EXPECT_EQ(status_of(positions.position().after(move)), trid::Status::kCheckmate);
    }
  }
}

TEST(TridBot, MatesALoneKingFromEitherSeat) {
  EXPECT_EQ(
      winner_from(Diagram{"Kb1W Qc1W kb5N"}, {trid::kLadder.master(), trid::kLadder.easy}, 10000),
      trid::Colour::kWhite);
  EXPECT_EQ(winner_from(Diagram{"Kb4N kb8B rc8B rd8B"},
                        {trid::kLadder.master(), trid::kLadder.master()}, 4000),
            trid::Colour::kBlack);
}

TEST(TridBot, RidesAPawnToPromotion) {
  EXPECT_EQ(best_in(Diagram{"Kd0KL1 Pz7QL4 kd5N", "QL1b QL4w KL1w KL6b"}), "QL4-QL6=Q");
}

TEST(TridBot, ChoosesAPieceForAnUncoveredPawn) {
  EXPECT_EQ(best_in(Diagram{"Kd0KL1 Pa8B kb5N rd6N", "QL1w QL4b KL1w KL6b"}), "a8B=Q");
}

TEST(TridBot, UsesTheOptions) {
  EXPECT_EQ(best_in(Diagram{.pieces = "Kd0KL1 Pa3N kd9KL6 rd6N", .variant = {.queen_pawns = true}}),
            "a3N-d6N");
  EXPECT_EQ(best_in(Diagram{.pieces = "Kd0KL1 Pz8QL6 kd4N rz1QL1", .variant = {.rotation = true}}),
            "QL6-QL6=Q");
}

TEST(TridBot, RepeatsWhenItIsLostAndNotWhenItWins) {
  const Diagram start = {"Kb1W Qa1W kc7B"};
  const std::string_view there_and_back = "Qa2W Kc8B Qa1W Kc7B Qa2W Kc8B Qa1W";
  const trid::Decision lost = decision_in(positions_after(start, there_and_back));
  EXPECT_EQ(long_form(lost.move), "c8B-c7B");
  EXPECT_EQ(lost.score, 0);

  trid::PositionHistory won =
      positions_after(after(start, "Qa2W"), "Kc8B Qa1W Kc7B Qa2W Kc8B Qa1W Kc7B");
  EXPECT_EQ(analysis_of(won, "Qa2W").outlook[0], 0);
  won.play(decision_in(won).move);
  EXPECT_EQ(won.status(), trid::Status::kOngoing);
}

TEST(TridBot, ResetsTheClockBeforeTheFiftyMovesAreUp) {
  const trid::Position position = Diagram{.pieces = "Kb1W Qa1W Pd2W kc7B", .turn = "w - - 99 90"};
  EXPECT_THAT(best_in(position), ::testing::StartsWith("d2W-"));
}

TEST(TridBot, AMateOnTheLastOfTheFiftyMovesCounts) {
  Diagram diagram = kCorneredKing;
  diagram.turn = "w - - 99 90";
  EXPECT_EQ(decision_in(trid::PositionHistory(diagram)).score, trid::kMate - 1);
}

TEST(TridBot, GivesALegalMoveWithTheLeastBudgetUnderAllOptions) {
  for (const trid::Variant variant : kTridVariants) {
    trid::PositionHistory positions(start_position(variant));
    for (std::uint64_t ply = 0; ply < 90 && !is_over(positions.status()); ++ply) {
      const trid::Move move =
          decision_in(positions, kTridLevels[static_cast<int>(ply % kTridLevels.size())], 1, ply)
              .move;
      ASSERT_THAT(moves_from(positions.position()), ::testing::Contains(long_form(move)));
      positions.play(move);
    }
  }
}

TEST(TridBot, TheSameNodesAndSeedGiveTheSameSearchAndOtherSeedsOtherOpenings) {
  const trid::PositionHistory start(start_position());
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const trid::Decision first = decision_in(start, trid::kLadder.master(), 2000, seed);
    const trid::Decision again = decision_in(start, trid::kLadder.master(), 2000, seed);
    EXPECT_EQ(std::tie(first.move, first.score, first.depth, first.nodes),
              std::tie(again.move, again.score, again.depth, again.nodes));
    openings.insert(long_form(first.move));
  }
  EXPECT_GT(openings.size(), 1);
}

TEST(TridBot, NormalBeatsEasy) {
  EXPECT_EQ(winner_from(start_position(), {trid::kLadder.easy, trid::kLadder.normal}, 3000),
            trid::Colour::kBlack);
}

TEST(TridBot, TheEvaluationIsTheSameForBothColours) {
  const Diagram white = {"Kd0KL1 Qb2W Nc4N Pz3QL3 Pa7B Dd2W kc8B rc6N pb5B", "QL3w QL6b KL1w KL4b"};
  const Diagram black = {"kd9KL6 qb7B nc5N pz6QL4 pa2W dd7B Kc1W Rc3N Pb4W", "QL1w QL4b KL3w KL6b",
                         "b - - 0 20"};
  // The inputs are added up in another order, which may round differently.
  EXPECT_NEAR(trid::evaluate(white), trid::evaluate(black), 1);
}

TEST(TridReview, ABlunderLosesAndTheOutlookIsBySeat) {
  const Analysis analysis = analysis_of(trid::PositionHistory(kFacingQueens), "Qb6B");
  ASSERT_EQ(analysis.candidates.size(), 2);
  EXPECT_EQ(analysis.candidates[0].action, "b2W-b7B");
  EXPECT_GT(analysis.candidates[0].value, 5);
  EXPECT_EQ(analysis.candidates[1].action, "b2W-b6B");
  EXPECT_LT(analysis.candidates[1].value, -5);
  EXPECT_EQ(analysis.outlook,
            std::vector({analysis.candidates[1].value, -analysis.candidates[1].value}));
}

TEST(TridReview, TheBestMoveComesFirstAlsoForBlack) {
  Diagram diagram = kFacingQueens;
  diagram.turn = "b - - 0 20";
  const Analysis analysis = analysis_of(trid::PositionHistory(diagram), "Qxb2W");
  EXPECT_EQ(analysis.candidates[0].action, "b7B-b2W");
  EXPECT_EQ(analysis.outlook[1], analysis.candidates[0].value);
}

TEST(TridReview, AMistakeGetsTheLineThatShowsIt) {
  const auto reason_for = [](const trid::Position& position, std::string_view move) {
    const Analysis analysis = analysis_of(trid::PositionHistory(position), move);
    return analysis.reasons.empty() ? "" : analysis.reasons[0].english();
  };
  EXPECT_THAT(reason_for(kFacingQueens, "Qb6B"),
              ::testing::StartsWith("It loses the queen: Qb6B Qxb6B"));
  EXPECT_EQ(reason_for(kFacingQueens, "Qxb7B"), "");
  EXPECT_EQ(reason_for(kCorneredKing, "Rb2W"), "It misses mate in 1: Re1KL1#.");
  EXPECT_THAT(reason_for(Diagram{"Kd0KL1 Nb4N Dd1KL1 kd9KL6 rc6N dd8KL6"}, "d2W"),
              ::testing::StartsWith("It misses a chance to win a rook: Nxc6N"));
}

TEST(TridReview, TheChancesOfBothPlayersAddUpAndFallWithABlunder) {
  const Analysis analysis = analysis_of(trid::PositionHistory(kFacingQueens), "Qb6B");
  EXPECT_GT(analysis.candidates[0].result, 0.9);
  EXPECT_LT(analysis.candidates[1].result, 0.1);
  EXPECT_EQ(analysis.results[0], analysis.candidates[1].result);
  EXPECT_NEAR(analysis.results[0] + analysis.results[1], 1, 1e-6);
}

TEST(TridReview, ValuesAreBoundedAndKeepTheirOrder) {
  EXPECT_EQ(trid::in_pawns(150), 1.5);
  EXPECT_EQ(trid::in_pawns(trid::kMate - 1), trid::kMateInPawns);
  EXPECT_LT(trid::in_pawns(900), trid::in_pawns(1500));
  EXPECT_LT(trid::in_pawns(trid::kMateThreshold - 1), trid::in_pawns(trid::kMate - 99));
  EXPECT_EQ(trid::in_pawns(9 - trid::kMate), -trid::in_pawns(trid::kMate - 9));
}

}  // namespace
}  // namespace parlor::test
