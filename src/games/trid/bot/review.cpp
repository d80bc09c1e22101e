#include "games/trid/bot/review.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "games/trid/bot/levels.h"
#include "games/trid/bot/search.h"
#include "games/trid/formats/notation.h"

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

Analysis review(const Course& course, Move played, const Budget& budget) {
  Search search(course, budget);
  std::vector<Option> options = search.options();
  std::ranges::stable_partition(options,
                                [played](const Option& option) { return option.move == played; });
  const auto own = std::span(options).first(1);
  const auto others = std::span(options).subspan(1);

  // The scores of a depth count only once both are known.
  std::vector<Option> compared(options.begin(), options.begin() + (others.empty() ? 1 : 2));
  for (int depth = 1; depth <= Search::kMostDepth; ++depth) {
    if (!search.deepen(own, depth) || (!others.empty() && !search.deepen(others, depth))) break;
    std::copy_n(options.begin(), compared.size(), compared.begin());
    const auto settled = [depth](const Option& option) {
      return sees_the_end(option.score, depth);
    };
    if (std::ranges::all_of(compared, settled)) break;
  }

  const Score for_white = forward(course.position().to_move()) * compared.front().score;
  Analysis verdict{.outlook = {in_pawns(for_white), in_pawns(-for_white)}};
  std::ranges::stable_sort(compared, std::greater(), &Option::score);
  for (const Option& option : compared) {
    Candidate candidate{long_form(option.move), in_pawns(option.score)};
    if (is_mate(option.score)) {
      const int moves = (kMate - std::abs(option.score) + 1) / 2;
      candidate.notes.emplace_back(option.score > 0 ? "mate in" : "mated in", moves);
    }
    verdict.candidates.push_back(std::move(candidate));
  }
  return verdict;
}

}  // namespace parlor::trid
