#include "core/mind.h"

#include <algorithm>
#include <chrono>

namespace parlor {

Budget Budget::of_nodes(std::int64_t nodes) {
  return Budget([all = static_cast<double>(std::max<std::int64_t>(nodes, 1))](
                    std::int64_t searched) { return static_cast<double>(searched) / all; });
}

Budget Budget::of_time(Millis time) {
  using Clock = std::chrono::steady_clock;
  const std::chrono::duration<double, std::milli> all(std::max<Millis>(time, 1));
  return Budget(
      [all, start = Clock::now()](std::int64_t /*nodes*/) { return (Clock::now() - start) / all; });
}

std::string choose(const Mind& mind, const Game& game, Seat seat, Level level, const Budget& budget,
                   Random random) {
  return mind.choose(*game.redealt(seat, random), seat, level, budget, random);
}

Verdict judge(const Mind& mind, const Game& game, Seat seat, std::string_view played,
              const Budget& budget, Random random) {
  return mind.judge(*game.redealt(seat, random), seat, played, budget, random);
}

}  // namespace parlor
