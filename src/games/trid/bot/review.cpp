#include "games/trid/bot/review.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "games/trid/bot/lines.h"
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

Candidate candidate_of(const Line& line) {
  Candidate candidate{long_form(line.moves.front()), in_pawns(line.score), win_chance(line.score)};
  if (is_mate(line.score)) {
    const int moves = (kMate - std::abs(line.score) + 1) / 2;
    candidate.notes.emplace_back(line.score > 0 ? "mate in" : "mated in", moves);
  }
  for (const Move move : std::span(line.moves).subspan(1))
    candidate.continuation.push_back(long_form(move));
  return candidate;
}

Analysis review(const PositionHistory& positions, Move played, const Budget& budget) {
  const std::vector<Line> lines = search_lines(positions, {&played, 1}, 1, budget).lines;
  const Line& own = lines.front().moves.front() == played ? lines.front() : lines.back();
  const Score for_white = forward(positions.position().to_move()) * own.score;
  Analysis analysis{.outlook = {in_pawns(for_white), in_pawns(-for_white)},
                    .results = {win_chance(for_white), win_chance(-for_white)}};
  if (lines.front().score > own.score) {
    const Reason reason = reason_for(positions, lines.front(), own);
    analysis.reasons = {reason.sentence};
    analysis.leak = reason.leak;
  }
  std::ranges::transform(lines, std::back_inserter(analysis.candidates), candidate_of);
  return analysis;
}

}  // namespace parlor::trid
