#include "games/trid/bot/levels.h"

#include <algorithm>

#include "games/trid/bot/evaluation.h"

namespace parlor::trid {
namespace {

/// How one level falls short of the best play.
struct Handicap {
  int depth = Search::kMaxDepth;
  /// In so many of a hundred moves it searches one ply less. At depth 0 it evaluates each of its
  /// moves, but overlooks every reply.
  unsigned hasty_percent = 0;
  /// The most by which it misjudges a move.
  Score max_noise = 0;
  /// The share of the budget that it takes, and how far it goes towards that from `kFewestNodes`.
  double share = 1;
  int eighths = 8;
};

constexpr std::int64_t kFewestNodes = 200;
constexpr double kStrongShare = 0.25;

constexpr std::array<Handicap, kRatings.size()> kHandicaps = {{
    {.depth = 1, .hasty_percent = 65, .max_noise = 190},
    {.depth = 1, .hasty_percent = 42, .max_noise = 150},
    {.depth = 1, .hasty_percent = 27, .max_noise = 125},
    {.depth = 1, .hasty_percent = 16, .max_noise = 100},
    {.depth = 1, .hasty_percent = 7, .max_noise = 100},
    {.depth = 2, .hasty_percent = 70, .max_noise = 110},
    {.depth = 2, .max_noise = 70},
    {.share = kStrongShare, .eighths = 2},
    {.share = kStrongShare, .eighths = 3},
    {.share = kStrongShare, .eighths = 4},
    {.share = kStrongShare, .eighths = 5},
    {.share = kStrongShare, .eighths = 6},
    {.share = kStrongShare, .eighths = 7},
    {.share = kStrongShare},
    {.share = 0.5},
    {},
}};

/// The level's handicap for one move.
Handicap handicap_for(parlor::Level level, const Position& position, Random& random) {
  Handicap handicap = kHandicaps.at(level - 1);
  if (!has_pieces(position, opponent(position.to_move())) &&
      has_pieces(position, position.to_move())) {
    // Against a king without pieces the weak levels search deeper, so that a won game ends. When
    // the attempt stalls, noise makes the bot try other moves, even slightly worse ones.
    const Score stall_noise = std::clamp(position.halfmove_clock() - 16, 0, 40);
    if (level < kLadder.normal) return {.depth = 3, .max_noise = 10 + stall_noise};
    return {.max_noise = stall_noise, .eighths = level < kLadder.strong ? 6 : 8};
  }
  if (random.below(100) < handicap.hasty_percent) --handicap.depth;
  if (position.move_number() <= 6 && phase_of(position) == kFullPhase)
    handicap.max_noise = std::max(handicap.max_noise, 15);
  return handicap;
}

}  // namespace

Decision decide(const PositionHistory& positions, parlor::Level level, const Budget& budget,
                Random& random, const nn::Network& network) {
  const Handicap limits = handicap_for(level, positions.position(), random);
  const Budget share = budget.share(limits.share);
  const Budget scaled = share.scaled_from(kFewestNodes, limits.eighths);
  Search search(positions, scaled, network);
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
  while (depth < max_depth && search.search_to_depth(root_moves, depth + 1)) {
    if (mate_is_proven(root_moves.front().score, ++depth)) break;
  }
  return {root_moves.front().move, root_moves.front().score, depth, search.nodes()};
}

}  // namespace parlor::trid
