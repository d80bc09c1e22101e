#include "games/trid/puzzles/puzzles.h"

#include "base/text.h"
#include "games/trid/bot/review.h"
#include "games/trid/formats/notation.h"
#include "games/trid/game.h"
#include "games/trid/puzzles/forced_mate.h"
#include "games/trid/puzzles/mining.h"

namespace parlor::trid {
namespace {

constexpr std::int64_t kProvingNodes = 12 * kMiningNodes;

/// In how many moves the puzzle mates, if it does.
std::optional<int> mate_length(const Puzzle& puzzle) {
  std::string_view theme = puzzle.themes.front();
  return consume_prefix(theme, "mate_in_") ? parse_number<int>(theme) : std::nullopt;
}

/// No other move may mate as quickly, except at the last of several moves, where `judge_solution`
/// accepts any mate.
bool proves_mate(const Position& position, Move move, int moves, bool is_first) {
  if (moves < 1 || moves > kLongestPuzzleMate || !forces_mate(position, move, moves)) return false;
  if (moves > 1 && forces_mate(position, move, moves - 1)) return false;
  const auto also_mates = [&](Move other) {
    return other != move && forces_mate(position, other, moves);
  };
  return (moves == 1 && !is_first) || std::ranges::none_of(legal_moves(position), also_mates);
}

bool proves_tactic(const PositionHistory& positions, Move move) {
  const SearchedLines found = search_lines(positions, {}, 2, Budget::of_nodes(kProvingNodes));
  return stands_out(found) && found.lines[0].moves.front() == move &&
         !is_mate(found.lines[0].score);
}

bool proves_solution(const Game& game, const Puzzle& puzzle) {
  PositionHistory positions = positions_of(game);
  const std::optional<int> length = mate_length(puzzle);
  for (int ply = 0; const std::string& text : puzzle.solution) {
    const auto move = read_move(positions.position(), text);
    if (!move || positions.status() != Status::kOngoing) return false;
    if (ply % 2 == 0 &&
        !(length ? proves_mate(positions.position(), *move, *length - (ply / 2), ply == 0)
                 : proves_tactic(positions, *move)))
      return false;
    positions.play(*move);
    ++ply;
  }
  return !length || positions.status() == Status::kCheckmate;
}

Message task_of(const Puzzle& puzzle) {
  const std::optional<int> length = mate_length(puzzle);
  return length ? tr("Mate in {count}.", *length) : tr("Find the move that wins material.");
}

PuzzleVerdict judge_solution(const Game& game, const Puzzle& puzzle, std::string_view best,
                             std::string_view played) {
  const PositionHistory& positions = positions_of(game);
  const Position& position = positions.position();
  const std::array moves = {read_move(position, best).value(), read_move(position, played).value()};
  PuzzleVerdict verdict{.correct = best == played || forces_mate(position, moves[1], 1),
                        .unit = "pawns"};
  if (verdict.correct) return verdict;
  std::vector<Line> lines =
      search_lines(positions, moves, 0, Budget::of_nodes(kProvingNodes)).lines;
  if (lines[0].moves.front() != moves[0]) std::swap(lines[0], lines[1]);
  verdict.loss = std::max(in_pawns(lines[0].score) - in_pawns(lines[1].score), 0.01);
  verdict.reasons = {mate_length(puzzle) && lines[1].score >= kMateThreshold
                         ? tr("It also mates, but more slowly.")
                         : reason_for(positions, lines[0], lines[1]).sentence};
  return verdict;
}

}  // namespace

const PuzzleRules& puzzle_rules() {
  static const PuzzleRules made{.files = trid_puzzles,
                                .themes = {{"mate_in_1", tr("Mate in one")},
                                           {"mate_in_2", tr("Mate in two")},
                                           {"mate_in_3", tr("Mate in three")},
                                           {"loose_piece", tr("A loose piece")},
                                           {"tactic", tr("Winning material")},
                                           {"attack_board", tr("Attack boards")},
                                           {"fork", tr("Fork")},
                                           {"sacrifice", tr("Sacrifice")},
                                           {"quiet_move", tr("A quiet move")},
                                           {"promotion", tr("Promotion")}},
                                .mine = mine_puzzles,
                                .proves = proves_solution,
                                .task = task_of,
                                .judge = judge_solution};
  return made;
}

}  // namespace parlor::trid
