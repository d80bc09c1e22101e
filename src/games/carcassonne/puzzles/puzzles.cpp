#include "games/carcassonne/puzzles/puzzles.h"

#include <cmath>
#include <limits>

#include "games/carcassonne/bot/bot.h"
#include "games/carcassonne/bot/endgame.h"
#include "games/carcassonne/bot/reasons.h"
#include "games/carcassonne/definition.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

/// The solution's placement is at least so many points better than any other.
constexpr float kPuzzleMargin = 2;
constexpr float kSameLead = 0.01F;
/// By the number of tiles that follow the solver's.
constexpr std::array kEndgameThemes = {"last_tile", "two_tiles", "three_tiles"};

const State& puzzle_state(const Game& game) {
  return dynamic_cast<const CarcassonneGame&>(game).state();
}

/// The mover's expected lead at the end, after a move and with best play.
using Solver = std::function<float(const State& after_move, Seat mover)>;

Solver pruning_solver() {
  return [endgame = Endgame([](std::int64_t /*nodes*/) { return 0.0; }, 0)](const State& state,
                                                                            Seat mover) mutable {
    return lead_of(endgame.solve(state).value(), state.players().size(), mover);
  };
}

/// Expectimax over every legal action and every tile, with no pruning and no code of the bot's.
float exhaustive_lead(const State& state, Seat mover) {
  if (state.phase() == Phase::kOver)
    return static_cast<float>(state.players()[mover].score - state.players()[1 - mover].score);
  if (state.phase() == Phase::kDraw) {
    float sum = 0;
    for (const Tile tile : state.unseen()) {
      State next = state;
      next.draw_chosen(tile);
      sum += exhaustive_lead(next, mover);
    }
    return sum / static_cast<float>(state.unseen().size());
  }
  const float sign = state.to_move() == mover ? 1 : -1;
  float best = std::numeric_limits<float>::lowest();
  for (const Action& action :
       state.phase() == Phase::kPlace ? distinct_placings(state) : state.legal_actions())
    best = std::max(best, sign * exhaustive_lead(after(state, action), mover));
  return sign * best;
}

/// The best way to play the rest of the turn, if it begins with `action`.
Move best_after(const State& state, const Action& action, const Solver& solve) {
  const State next = after(state, action);
  if (state.phase() == Phase::kMeeple)
    return {.figure_action = action, .lead = solve(next, state.to_move())};
  Move best{.lead = std::numeric_limits<float>::lowest()};
  for (const Action& figure_action : next.legal_actions()) {
    const float lead = solve(after(next, figure_action), state.to_move());
    if (lead > best.lead) best = {.place = action, .figure_action = figure_action, .lead = lead};
  }
  return best;
}

/// The best move for each placement, the best first.
std::vector<Move> solved_placements(const State& state, const Solver& solve) {
  std::vector<Move> moves;
  for (const Action& place : distinct_placings(state))
    moves.push_back(best_after(state, place, solve));
  std::ranges::stable_sort(moves, std::greater(), &Move::lead);
  return moves;
}

bool has_clear_best(const std::vector<Move>& moves) {
  return moves.size() > 1 && moves[0].lead - moves[1].lead >= kPuzzleMargin - kSameLead;
}

float lead_if_ended(const State& state, Seat mover) {
  ExpectedScores scores = scores_of(state);
  for (const Payment& payment : state.phase() == Phase::kOver ? decltype(state.final_payments())()
                                                              : state.final_payments()) {
    for (Seat seat = 0; seat < state.players().size(); ++seat)
      scores[seat] += payment.seats[seat] ? static_cast<float>(payment.points()) : 0;
  }
  return lead_of(scores, state.players().size(), mover);
}

std::optional<Puzzle> endgame_at(const State& state, Random& random) {
  const std::vector<Move> moves = solved_placements(state, pruning_solver());
  if (!has_clear_best(moves)) return std::nullopt;
  const Move& best = moves[0];
  // Most of the puzzles should ask for more than taking the most points now.
  const bool looks_ahead = solved_placements(state, lead_if_ended)[0].place != best.place;
  if (!looks_ahead && random.below(6) != 0) return std::nullopt;
  const int tiles = static_cast<int>(state.tiles_left());
  Puzzle puzzle{.solution = {write_action(best.place), write_action(best.figure_action)},
                .themes = {kEndgameThemes.at(tiles)},
                .difficulty = 700 + (250 * tiles) + (looks_ahead ? 450 : 0) +
                              (6 * static_cast<int>(moves.size())) -
                              (20 * std::min(static_cast<int>(best.lead - moves[1].lead), 10))};
  if (looks_ahead) puzzle.themes.emplace_back("looking_ahead");
  if (reasons_for(state, best, moves[1]).leak == "farms") puzzle.themes.emplace_back("farms");
  return puzzle;
}

std::vector<Puzzle> mine_endgames(const std::string& seed) {
  Random random = Deal(seed).stream(Purpose::kBot, 0);
  FastRandom quick(random);
  Match match = Match::start(rules(), {.rules_version = rules().version, .secret = seed}).value();
  // The longest endgames take by far the most time to solve.
  const std::size_t longest = random.below(8) == 0 ? 2 : 1;
  std::vector<int> choices;
  while (!match.outcome()) {
    const State& state = puzzle_state(match.game());
    if (state.phase() == Phase::kPlace && state.tiles_left() <= longest) {
      if (auto puzzle = endgame_at(state, random)) {
        puzzle->secret = seed;
        puzzle->choices = choices;
        return {*puzzle};
      }
    }
    play_choice(match,
                write_action(choose_action(state, kLadder.normal, Budget::of_nodes(1), quick)),
                choices);
  }
  return {};
}

bool proves_endgame(const Game& game, const Puzzle& puzzle) {
  const State& state = puzzle_state(game);
  if (state.phase() != Phase::kPlace || state.tiles_left() >= kEndgameThemes.size() ||
      puzzle.solution.size() != 2)
    return false;
  const std::vector<Move> moves = solved_placements(state, exhaustive_lead);
  if (!has_clear_best(moves) || write_action(moves[0].place) != puzzle.solution[0]) return false;
  const State placed = after(state, moves[0].place);
  const auto figure_action = read_action(placed, puzzle.solution[1]);
  return figure_action &&
         best_after(placed, *figure_action, exhaustive_lead).lead >= moves[0].lead - kSameLead;
}

Message endgame_task(const Puzzle& /*puzzle*/) {
  return tr(
      "Play the turn that gives you the best final lead, against best play and on average over "
      "the tiles that remain.");
}

PuzzleVerdict judge_endgame(const Game& game, const Puzzle& /*puzzle*/, std::string_view best,
                            std::string_view played) {
  const State& state = puzzle_state(game);
  const Solver solve = pruning_solver();
  const Move better = best_after(state, parse_action(best).value(), solve);
  const Move chosen = best_after(state, parse_action(played).value(), solve);
  if (chosen.lead >= better.lead - kSameLead) return {.correct = true, .unit = "points"};
  return {false, better.lead - chosen.lead, "points", reasons_for(state, better, chosen).sentences};
}

}  // namespace

const PuzzleRules& puzzle_rules() {
  static const PuzzleRules made{.files = carcassonne_puzzles,
                                .themes = {{"last_tile", tr("The last tile")},
                                           {"two_tiles", tr("The last two tiles")},
                                           {"three_tiles", tr("The last three tiles")},
                                           {"looking_ahead", tr("Preparing for the next tiles")},
                                           {"farms", tr("Farms")}},
                                .mine = mine_endgames,
                                .proves = proves_endgame,
                                .task = endgame_task,
                                .judge = judge_endgame};
  return made;
}

}  // namespace parlor::carcassonne
