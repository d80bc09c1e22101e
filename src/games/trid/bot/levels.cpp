#include "games/trid/bot/levels.h"

#include <algorithm>
#include <limits>

#include "games/trid/bot/evaluation.h"

namespace parlor::trid {
namespace {

struct SearchLimits {
  /// At depth 0 the bot evaluates each of its moves, but considers no reply.
  int depth = Search::kMaxDepth;
  /// No new iteration begins after this many nodes.
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  /// The limit of the random bonus that each root move gets.
  Score max_noise = 0;
};

SearchLimits limits_for(parlor::Level level, const Position& position, Random& random) {
  const bool opening = position.move_number() <= 6 && phase_of(position) == kFullPhase;
  // The weak levels search deeper against a king without pieces, so that a won game ends.
  const bool mating = !has_pieces(position, opponent(position.to_move())) &&
                      has_pieces(position, position.to_move());
  // When a mating attempt stalls, noise makes the bot try other moves, even slightly worse ones.
  const Score stall_noise = mating ? std::clamp(position.halfmove_clock() - 16, 0, 40) : 0;
  switch (level) {
    case parlor::Level::kEasy:
      if (mating) return {.depth = 3, .max_noise = 10 + stall_noise};
      return {.depth = random.below(6) == 0 ? 0 : 1, .max_noise = 70};
    case parlor::Level::kNormal:
      if (mating) return {.nodes = 15000, .max_noise = stall_noise};
      return {.depth = 3, .max_noise = 25};
    case parlor::Level::kStrong: break;
  }
  return {.max_noise = opening ? 15 : stall_noise};
}

}  // namespace

Decision decide(const PositionHistory& positions, parlor::Level level, const Budget& budget,
                Random& random, const Weights& weights) {
  const SearchLimits limits = limits_for(level, positions.position(), random);
  Search search(positions, budget, weights);
  std::vector<RootMove> root_moves = search.root_moves();
  if (limits.max_noise > 0) {
    for (RootMove& root_move : root_moves)
      root_move.noise = static_cast<Score>(random.below(limits.max_noise));
    std::ranges::stable_sort(root_moves, std::greater(), [](const RootMove& root_move) {
      return root_move.score + root_move.noise;
    });
  }

  int depth = 0;
  const int max_depth = root_moves.size() == 1 ? std::min(limits.depth, 1) : limits.depth;
  while (depth < max_depth && search.nodes() < limits.nodes &&
         search.search_to_depth(root_moves, depth + 1)) {
    if (mate_is_proven(root_moves.front().score, ++depth)) break;
  }
  return {root_moves.front().move, root_moves.front().score, depth, search.nodes()};
}

}  // namespace parlor::trid
