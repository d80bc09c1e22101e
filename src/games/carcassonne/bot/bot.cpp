#include "games/carcassonne/bot/bot.h"

#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/search.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

const State& state_of(const Game& game) {
  return dynamic_cast<const CarcassonneGame&>(game).state();
}

BudgetUsed budget_used_of(const Budget& budget) {
  return [&budget](std::int64_t nodes) { return budget.used(nodes); };
}

std::string choose_text(const Game& game, Seat /*seat*/, Level level, const Budget& budget,
                        Random& random) {
  FastRandom quick(random);
  return write_action(choose_action(state_of(game), level, budget_used_of(budget), quick));
}

Analysis judge_action(const Game& game, Seat seat, std::string_view played, const Budget& budget,
                      Random& random) {
  const State& state = state_of(game);
  const std::size_t seats = state.players().size();
  const Action action = parse_action(played).value();
  const auto by_seat = [seats](const ExpectedScores& expected) {
    return std::vector<double>(expected.begin(), expected.begin() + seats);
  };
  if (state.phase() == Phase::kDraw) {
    const ExpectedScores expected = Evaluator().evaluate(state);
    return {{{write_action(action), lead_of(expected, seats, seat)}}, by_seat(expected)};
  }

  // The search knows only the first of the rotations that look alike.
  Action distinct = action;
  distinct.rotation %= faces_of(state.tile())[0].distinct_rotations;
  FastRandom quick(random);
  Analysis review;
  for (const Move& move : search(state, budget_used_of(budget), quick, distinct)) {
    const bool was_played = next_step(state, move) == distinct;
    const std::string text = write_action(was_played ? action : next_step(state, move));
    if (std::ranges::count(review.candidates, text, &Candidate::action) > 0) continue;
    review.candidates.push_back({text, move.lead});
    if (was_played) review.outlook = by_seat(move.expected);
  }
  return review;
}

}  // namespace

const Bot& bot() {
  static constexpr Bot kBot{
      .choose = choose_text,
      .analyze_decision = judge_action,
      .unit = "points",
      .near_tie = 1.5,
      .review_nodes = 75'000,
      .strength =
          "The reviewer is the strong bot with less time. It looks a few turns ahead over the "
          "tiles that remain, so it may undervalue a long plan for a field, and it has not been "
          "measured against people.",
  };
  return kBot;
}

}  // namespace parlor::carcassonne
