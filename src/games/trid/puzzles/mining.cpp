#include "games/trid/puzzles/mining.h"

#include <algorithm>

#include "games/trid/bot/levels.h"
#include "games/trid/bot/review.h"
#include "games/trid/bot/static_exchange.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {
namespace {

constexpr Score kWinningLead = 180;
constexpr Score kLeastPuzzleGain = 150;
constexpr std::size_t kLongestTactic = 5;

int moves_to_mate(Score score) { return (kMate - score + 1) / 2; }

SearchedLines best_two(const PositionHistory& positions) {
  return search_lines(positions, {}, 2, Budget::of_nodes(kMiningNodes));
}

/// Whether the moved piece attacks two targets that are worth taking, of which one may be the king.
bool is_fork(const Position& position, Move move) {
  const Position next = position.after(move);
  const Position again = next.after_null_move();
  const auto takes = [&](Move capture) {
    return capture.from == move.to && again.at(capture.to) &&
           !again.at(capture.to).is(Kind::kPawn) &&
           (again.at(capture.to).is(Kind::kKing) ||
            !loses_exchange(again, capture, -kLeastPuzzleGain));
  };
  return move.type == Move::Type::kNormal &&
         std::ranges::count_if(tactical_moves(again), takes) >= 2;
}

/// The solver's moves, for as long as each is the only good one, with the replies between them. It
/// ends with the last that captures or promotes, and is empty if none does.
std::vector<Move> tactic_from(PositionHistory positions, Line line) {
  std::vector<Move> moves = {line.moves.front()};
  std::size_t length = is_tactical(positions.position(), moves.front()) ? 1 : 0;
  while (moves.size() < kLongestTactic && line.moves.size() > 2) {
    const Move reply = line.moves[1];
    positions.play(line.moves[0]);
    positions.play(reply);
    if (positions.status() != Status::kOngoing) break;
    const SearchedLines found = best_two(positions);
    if (!stands_out(found) || is_mate(found.lines[0].score)) break;
    line = found.lines[0];
    moves.insert(moves.end(), {reply, line.moves.front()});
    if (is_tactical(positions.position(), moves.back())) length = moves.size();
  }
  moves.resize(length);
  return moves;
}

/// The depth from which the search prefers this move.
int depth_to_find(const PositionHistory& positions, Move move) {
  constexpr int kDeepest = 7;
  const Budget budget = Budget::of_nodes(kMiningNodes);
  Search search(positions, budget);
  std::vector<RootMove> root_moves = search.root_moves();
  int depth = 1;
  while (depth < kDeepest && search.search_to_depth(root_moves, depth) &&
         root_moves.front().move != move)
    ++depth;
  return depth;
}

/// Fills in the solution, its further themes and its difficulty. Returns false if a pawn's choice
/// is part of it.
bool describe_solution(const PositionHistory& positions, std::span<const Move> moves,
                       Puzzle& puzzle) {
  const Position& start = positions.position();
  const Move first = moves.front();
  bool moves_board = false;
  bool promotes = false;
  for (Position position = start; const Move move : moves) {
    if (move.type == Move::Type::kChoice) return false;
    puzzle.solution.push_back(long_form(move));
    const bool solves = position.to_move() == start.to_move();
    moves_board = moves_board || (solves && move.type == Move::Type::kBoard);
    promotes = promotes || (solves && move.promotes());
    position.play(move);
  }
  puzzle.difficulty = 600 + (110 * static_cast<int>(moves.size() - 1)) +
                      (70 * (depth_to_find(positions, first) - 1)) + (4 * count_legal_moves(start));
  const auto note = [&puzzle](bool applies, const char* theme, int harder) {
    if (!applies) return;
    puzzle.themes.emplace_back(theme);
    puzzle.difficulty += harder;
  };
  note(moves_board, "attack_board", 250);
  note(promotes, "promotion", 0);
  note(puzzle.themes.front() == "tactic" && is_fork(start, first), "fork", 50);
  note(moves.size() > 1 && loses_exchange(start, first, kLeastPuzzleGain), "sacrifice", 300);
  note(!is_tactical(start, first) && !start.after(first).in_check(), "quiet_move", 250);
  return true;
}

/// `last` is the move that has led to the position.
std::optional<Puzzle> puzzle_at(const PositionHistory& positions, Move last) {
  const Position& position = positions.position();
  const SearchedLines found = best_two(positions);
  if (found.lines.size() < 2) return std::nullopt;
  const Line& best = found.lines[0];
  Puzzle puzzle;
  std::vector<Move> moves = best.moves;
  if (best.score >= kMateThreshold) {
    const int length = moves_to_mate(best.score);
    if (length > kLongestPuzzleMate || found.lines[1].score == best.score ||
        std::ssize(moves) < (2 * length) - 1)
      return std::nullopt;
    moves.resize((2 * length) - 1);
    puzzle.themes = {fmt::format("mate_in_{}", length)};
  } else {
    const bool recaptures = moves.front().to == last.to;
    if (!stands_out(found) || settled_gain(position, moves) < kLeastPuzzleGain) return std::nullopt;
    const bool is_free = material_gain(position, moves.front()) >= kLeastPuzzleGain &&
                         !loses_exchange(position, moves.front(), -kLeastPuzzleGain);
    moves = is_free ? std::vector{moves.front()} : tactic_from(positions, best);
    if (moves.empty() || (is_free && recaptures)) return std::nullopt;
    puzzle.themes = {is_free && position.at(moves.front().to) ? "loose_piece" : "tactic"};
  }
  return describe_solution(positions, moves, puzzle) ? std::optional(puzzle) : std::nullopt;
}

/// The easiest kinds are the commonest, so most of them are left out.
bool is_kept(const Puzzle& puzzle, Random& random) {
  const std::string& kind = puzzle.themes.front();
  if (std::ranges::count(puzzle.themes, "attack_board") > 0) return true;
  const auto roll = random.below(100);
  if (kind == "loose_piece") return roll < 10;
  if (kind == "mate_in_1") return roll < 20;
  return kind == "tactic" || roll < 60;
}

}  // namespace

bool stands_out(const SearchedLines& found) {
  return found.lines.size() >= 2 && found.lines[0].score >= kWinningLead &&
         win_chance(found.lines[0].score) - win_chance(found.lines[1].score) >= 0.2;
}

std::vector<Puzzle> mine_puzzles(const std::string& seed) {
  constexpr int kOpeningMoves = 4;
  constexpr int kLongestGame = 55;
  Random random = Deal(seed).stream(Purpose::kBot, 0);
  PositionHistory positions(read_position("start").value());
  Position before = positions.position();
  Move last{};
  std::vector<Puzzle> puzzles;
  /// By colour, the score at its last move.
  std::array<Score, 2> scores{};
  while (!is_over(positions.status()) && positions.position().move_number() < kLongestGame) {
    const Position position = positions.position();
    // Now and then a weak level moves, and its mistakes make the puzzles.
    const bool is_weak = position.move_number() <= kOpeningMoves || random.below(4) == 0;
    const Decision decision = decide(positions, is_weak ? kLadder.normal - 2 : kLadder.master(),
                                     Budget::of_nodes(random.below(2) == 0 ? 300 : 1500), random);
    const Score earlier = std::exchange(scores[index_of(position.to_move())], decision.score);
    const bool has_chance = is_mate(decision.score)
                                ? decision.score > 0 && earlier < 1200
                                : win_chance(decision.score) - win_chance(earlier) >= 0.17 &&
                                      decision.score >= kWinningLead;
    if (has_chance && position.move_number() > kOpeningMoves &&
        before.to_move() != position.to_move() && positions.status() == Status::kOngoing) {
      if (auto puzzle = puzzle_at(PositionHistory(position), last);
          puzzle && is_kept(*puzzle, random)) {
        const MoveList legal = legal_moves(before);
        const auto is_earlier = [played = long_form(last)](Move move) {
          return long_form(move) < played;
        };
        puzzle->position = write_position(before);
        if (legal.size() > 1)
          puzzle->choices = {static_cast<int>(std::ranges::count_if(legal, is_earlier))};
        puzzles.push_back(*std::move(puzzle));
      }
    }
    before = position;
    last = decision.move;
    positions.play(last);
  }
  return puzzles;
}

}  // namespace parlor::trid
