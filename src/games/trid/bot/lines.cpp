#include "games/trid/bot/lines.h"

#include <algorithm>

#include "games/trid/bot/levels.h"

namespace parlor::trid {

SearchedLines search_lines(const PositionHistory& positions, std::span<const Move> named,
                           std::size_t others, const Budget& budget) {
  constexpr int kLongestLine = 12;
  Search search(positions, budget);
  std::vector<RootMove> root_moves = search.root_moves();
  std::ranges::stable_partition(root_moves, [named](const RootMove& root_move) {
    return std::ranges::count(named, root_move.move) > 0;
  });
  const auto wanted =
      std::span(root_moves).first(std::min(named.size() + others, root_moves.size()));
  const auto search_all_to = [&](int depth) {
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const auto rest = std::span(root_moves).subspan(i);
      if (!search.search_to_depth(i < named.size() ? rest.first(1) : rest, depth)) return false;
    }
    return true;
  };

  // The scores of a depth count only once all are known.
  SearchedLines found;
  for (int depth = 0; depth <= Search::kMaxDepth && (depth == 0 || search_all_to(depth)); ++depth) {
    found = {{}, depth};
    for (const RootMove& root_move : wanted)
      found.lines.push_back({search.line_from(root_move.move, kLongestLine), root_move.score});
    const auto settled = [depth](const Line& line) { return mate_is_proven(line.score, depth); };
    if (depth > 0 && std::ranges::all_of(found.lines, settled)) break;
  }
  std::ranges::stable_sort(found.lines, std::greater(), &Line::score);
  return found;
}

}  // namespace parlor::trid
