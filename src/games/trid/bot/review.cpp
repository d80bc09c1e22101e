#include "games/trid/bot/review.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "games/trid/bot/levels.h"
#include "games/trid/bot/reasons.h"
#include "games/trid/bot/search.h"
#include "games/trid/formats/notation.h"
#include "nn/functions.h"

namespace parlor::trid {

double in_pawns(Score score) {
  const int size = std::abs(score);
  double pawns = size / 100.0;
  if (is_mate(score)) {
    pawns = kMateInPawns - (std::min(kMate - size - 1, 40) / 100.0);
  } else if (pawns > 5) {
    pawns = 5 + (4.5 * (pawns - 5) / (pawns - 0.5));
  }
  return std::round(score < 0 ? -100 * pawns : 100 * pawns) / 100;
}

double win_chance(Score score) {
  // The lead at which the odds are e to one. docs/performance.md has its calibration.
  constexpr double kScale = 220;
  if (is_mate(score)) return score > 0 ? 1 : 0;
  return nn::sigmoid(score / kScale);
}

Analysis review(const PositionHistory& positions, Move played, const Budget& budget) {
  Search search(positions, budget);
  std::vector<RootMove> root_moves = search.root_moves();
  std::ranges::stable_partition(
      root_moves, [played](const RootMove& root_move) { return root_move.move == played; });
  const auto own = std::span(root_moves).first(1);
  const auto others = std::span(root_moves).subspan(1);

  // The scores of a depth count only once both are known.
  std::vector<RootMove> compared(root_moves.begin(), root_moves.begin() + (others.empty() ? 1 : 2));
  constexpr int kLongestLine = 12;
  std::array<Line, 2> lines;
  const auto note_lines = [&] {
    for (std::size_t i = 0; i < compared.size(); ++i)
      lines.at(i) = {search.line_from(compared[i].move, kLongestLine), compared[i].score};
  };
  note_lines();
  for (int depth = 1; depth <= Search::kMaxDepth; ++depth) {
    if (!search.search_to_depth(own, depth) ||
        (!others.empty() && !search.search_to_depth(others, depth)))
      break;
    std::copy_n(root_moves.begin(), compared.size(), compared.begin());
    note_lines();
    const auto settled = [depth](const RootMove& root_move) {
      return mate_is_proven(root_move.score, depth);
    };
    if (std::ranges::all_of(compared, settled)) break;
  }

  const Score for_white = forward(positions.position().to_move()) * compared.front().score;
  Analysis analysis{.outlook = {in_pawns(for_white), in_pawns(-for_white)},
                    .results = {win_chance(for_white), win_chance(-for_white)}};
  if (!others.empty() && lines[1].score > lines[0].score)
    analysis.reasons = {reason_for(positions, lines[1], lines[0])};
  std::ranges::stable_sort(compared, std::greater(), &RootMove::score);
  for (const RootMove& root_move : compared) {
    Candidate candidate{long_form(root_move.move), in_pawns(root_move.score),
                        win_chance(root_move.score)};
    if (is_mate(root_move.score)) {
      const int moves = (kMate - std::abs(root_move.score) + 1) / 2;
      candidate.notes.emplace_back(root_move.score > 0 ? "mate in" : "mated in", moves);
    }
    analysis.candidates.push_back(std::move(candidate));
  }
  return analysis;
}

}  // namespace parlor::trid
