#include "games/trid/bot/levels.h"

#include <algorithm>
#include <limits>

#include "games/trid/bot/evaluation.h"

namespace parlor::trid {
namespace {

/// How a bot goes about one move.
struct Manner {
  /// At 0 it sees what its move wins, but no reply.
  int depth = Search::kMostDepth;
  /// It begins no deeper search after so many.
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  /// The most by which it may like a move for no reason.
  Score whim = 0;
};

Manner manner_of(parlor::Level level, const Position& position, Random& random) {
  const bool opening = position.move_number() <= 6 && phase_of(position) == kFullPhase;
  // Even a beginner has learnt to mate a lone king, and nobody enjoys waiting for one who has not.
  const bool hunting = !has_pieces(position, opponent(position.to_move())) &&
                       has_pieces(position, position.to_move());
  // A hunt that makes no headway must try something else, even what looks a little worse.
  const Score impatience = hunting ? std::clamp(position.halfmove_clock() - 16, 0, 40) : 0;
  switch (level) {
    case parlor::Level::kEasy:
      if (hunting) return {.depth = 3, .whim = 10 + impatience};
      return {.depth = random.below(6) == 0 ? 0 : 1, .whim = 70};
    case parlor::Level::kNormal:
      if (hunting) return {.nodes = 15000, .whim = impatience};
      return {.depth = 3, .whim = 25};
    case parlor::Level::kStrong: break;
  }
  return {.whim = opening ? 15 : impatience};
}

}  // namespace

Decision decide(const Course& course, parlor::Level level, const Budget& budget, Random& random,
                const Weights& weights) {
  const Manner manner = manner_of(level, course.position(), random);
  Search search(course, budget, weights);
  std::vector<Option> options = search.options();
  if (manner.whim > 0) {
    for (Option& option : options) option.liking = static_cast<Score>(random.below(manner.whim));
    std::ranges::stable_sort(options, std::greater(),
                             [](const Option& option) { return option.score + option.liking; });
  }

  int depth = 0;
  const int most_depth = options.size() == 1 ? std::min(manner.depth, 1) : manner.depth;
  while (depth < most_depth && search.nodes() < manner.nodes && search.deepen(options, depth + 1)) {
    if (sees_the_end(options.front().score, ++depth)) break;
  }
  return {options.front().move, options.front().score, depth, search.nodes()};
}

}  // namespace parlor::trid
