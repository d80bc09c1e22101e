#include "games/trid/bot/bot.h"

#include "games/trid/bot/levels.h"
#include "games/trid/bot/lines.h"
#include "games/trid/bot/review.h"
#include "games/trid/bot/training.h"
#include "games/trid/formats/notation.h"
#include "games/trid/game.h"

namespace parlor::trid {
namespace {

std::string choose_move(const Game& game, Seat /*seat*/, parlor::Level level, const Budget& budget,
                        Random& random) {
  return long_form(decide(positions_of(game), level, budget, random).move);
}

Analysis analyse_move(const Game& game, Seat /*seat*/, std::string_view played,
                      const Budget& budget, Random& /*random*/) {
  const PositionHistory& positions = positions_of(game);
  return review(positions, read_move(positions.position(), played).value(), budget);
}

BestLines find_best_lines(const Game& game, Seat /*seat*/, const Budget& budget,
                          Random& /*random*/) {
  constexpr std::size_t kLinesShown = 3;
  const SearchedLines found = search_lines(positions_of(game), {}, kLinesShown, budget);
  BestLines best{.depth = found.depth};
  std::ranges::transform(found.lines, std::back_inserter(best.lines), candidate_of);
  return best;
}

}  // namespace

const Bot& bot() {
  static const Bot kBot{
      .choose = choose_move,
      .analyze_decision = analyse_move,
      .ladder = kLadder,
      .training = &training(),
      .unit = "pawns",
      .near_tie = 0.4,
      .result_near_tie = 0.05,
      .half_accuracy_loss = 0.12,
      .review_nodes = 120'000,
      .strength =
          "The reviewer is the master bot with less time. It looks about five moves ahead "
          "for each player, so trust it on tactics more than on long plans; it has not been "
          "rated against people.",
      .leaks = leaks(),
      .best_lines = find_best_lines,
  };
  return kBot;
}

}  // namespace parlor::trid
