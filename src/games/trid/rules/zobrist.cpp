#include "games/trid/rules/zobrist.h"

namespace parlor::trid {

constexpr ZobristKeys kZobrist = [] {
  // Only the high half of a linear congruential generator's state is random enough.
  Key state = 1;
  const auto half = [&state] {
    state = (state * 6364136223846793005) + 1;
    return state >> 32;
  };
  const auto next = [&half] {
    const Key high = half();
    return (high << 32) | half();
  };
  const auto fill = [&next](auto& row) {
    for (Key& key : row) key = next();
  };

  ZobristKeys keys{};
  for (auto& row : keys.pieces) fill(row);
  for (auto& row : keys.boards) fill(row);
  fill(keys.rights);
  fill(keys.en_passant);
  keys.black_to_move = next();
  keys.first_move = next();
  return keys;
}();

}  // namespace parlor::trid
