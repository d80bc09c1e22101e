#include "games/carcassonne/bot/review.h"

#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/reasons.h"
#include "games/carcassonne/bot/search.h"
#include "games/carcassonne/bot/win_chances.h"

namespace parlor::carcassonne {

Analysis review(const State& state, const Action& played, const Budget& budget,
                FastRandom& random) {
  const std::size_t seats = state.players().size();
  const Seat seat = state.to_move();
  Analysis analysis;
  const auto add = [&](const Action& action, const ExpectedScores& expected) {
    const ExpectedScores chances = win_chances(expected, seats, state.tiles_left());
    // The search ranks by the lead, which with more than two seats need not rank the chances.
    const double most = analysis.candidates.empty() ? 1 : analysis.candidates.back().result;
    analysis.candidates.push_back({write_action(action), lead_of(expected, seats, seat),
                                   std::min<double>(chances[seat], most)});
    if (action != played) return;
    analysis.outlook.assign(expected.begin(), expected.begin() + seats);
    analysis.results.assign(chances.begin(), chances.begin() + seats);
  };
  if (state.phase() == Phase::kDraw) {
    add(played, Evaluator().evaluate(state));
    return analysis;
  }

  // The search knows only the first of the rotations that look alike.
  Action distinct = played;
  distinct.rotation %= faces_of(state.tile())[0].distinct_rotations;
  const std::vector<Move> moves =
      search(state, [&budget](std::int64_t nodes) { return budget.used(nodes); }, random, distinct);
  for (const Move& move : moves) {
    const Action& action = next_step(state, move) == distinct ? played : next_step(state, move);
    if (std::ranges::count(analysis.candidates, write_action(action), &Candidate::action) > 0)
      continue;
    add(action, move.expected);
    if (action != played || move.lead >= moves[0].lead) continue;
    Explanation explanation = reasons_for(state, moves[0], move);
    analysis.reasons = std::move(explanation.sentences);
    analysis.leak = explanation.leak;
  }
  return analysis;
}

BestLines best_moves(const State& state, const Budget& budget, FastRandom& random) {
  constexpr std::size_t kMovesShown = 5;
  BestLines best;
  if (state.phase() == Phase::kDraw) return best;
  const BudgetUsed used = [&budget](std::int64_t nodes) { return budget.used(nodes); };
  for (const Move& move : search_all(state, used, random)) {
    Candidate line{
        write_action(next_step(state, move)), move.lead,
        win_chances(move.expected, state.players().size(), state.tiles_left())[state.to_move()]};
    if (best.lines.size() == kMovesShown ||
        std::ranges::count(best.lines, line.action, &Candidate::action) > 0)
      continue;
    if (state.phase() == Phase::kPlace) line.continuation = {write_action(move.figure_action)};
    if (!best.lines.empty()) {
      line.value = std::min(line.value, best.lines.back().value);
      line.result = std::min(line.result, best.lines.back().result);
    }
    best.lines.push_back(std::move(line));
  }
  return best;
}

}  // namespace parlor::carcassonne
