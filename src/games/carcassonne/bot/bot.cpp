#include "games/carcassonne/bot/bot.h"

#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/levels.h"
#include "games/carcassonne/bot/search.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

const State& state_of(const Game& game) { return dynamic_cast<const Play&>(game).state(); }

Effort effort_within(const Budget& budget) {
  return [&budget](std::int64_t nodes) { return budget.used(nodes); };
}

std::string choose_text(const Game& game, Seat /*seat*/, Level level, const Budget& budget,
                        Random& random) {
  QuickRandom quick(random);
  return write_action(choose_action(state_of(game), level, effort_within(budget), quick));
}

Analysis judge_action(const Game& game, Seat seat, std::string_view played, const Budget& budget,
                      Random& random) {
  const State& state = state_of(game);
  const std::size_t seats = state.holdings().size();
  const Action action = parse_action(played).value();
  const auto by_seat = [seats](const Outlook& outlook) {
    return std::vector<double>(outlook.begin(), outlook.begin() + seats);
  };
  if (state.phase() == Phase::kDraw) {
    const Outlook outlook = Appraiser().appraise(state);
    return {{{write_action(action), lead_of(outlook, seats, seat)}}, by_seat(outlook)};
  }

  // The search knows only the first of the rotations that look alike.
  Action distinct = action;
  distinct.rotation %= faces_of(state.tile())[0].period;
  QuickRandom quick(random);
  Analysis verdict;
  for (const Move& move : search(state, effort_within(budget), quick, distinct)) {
    const bool was_played = next_step(state, move) == distinct;
    const std::string text = write_action(was_played ? action : next_step(state, move));
    if (std::ranges::count(verdict.candidates, text, &Candidate::action) > 0) continue;
    verdict.candidates.push_back({text, move.lead});
    if (was_played) verdict.outlook = by_seat(move.outlook);
  }
  return verdict;
}

}  // namespace

const Bot& mind() {
  static constexpr Bot kMind{
      .choose = choose_text,
      .judge = judge_action,
      .unit = "points",
      .near_tie = 1.5,
      .review_time = 80,
      .strength =
          "The reviewer is the strong bot with less time. It looks a few turns ahead over the "
          "tiles that remain, so it may undervalue a long plan for a field, and it has not been "
          "measured against people.",
  };
  return kMind;
}

}  // namespace parlor::carcassonne
