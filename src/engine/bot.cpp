#include "engine/bot.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <stdexcept>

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

Budget Budget::of_processor_time(Millis time) {
  const auto spent = [] {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
  };
  // That clock is slow to read, and cannot run ahead of the quick one.
  return Budget([spent, all = static_cast<double>(std::max<Millis>(time, 1)), start = spent(),
                 wall = of_time(time), lag = 0.0, checked = 0.0](std::int64_t nodes) mutable {
    const double passed = wall.used(nodes);
    if (passed - checked > 0.02) {
      checked = passed;
      lag = passed - ((spent() - start) / all);
    }
    return passed - lag;
  });
}

std::string choose(const Bot& mind, const Game& game, Seat seat, Level level, const Budget& budget,
                   Random random) {
  std::string action = mind.choose(*redealt_copy(game, seat, random), seat, level, budget, random);
  if (!std::ranges::binary_search(game.legal_actions(seat), action))
    throw std::logic_error("a bot chose an action that is not legal");
  return action;
}

Analysis judge(const Bot& mind, const Game& game, Seat seat, std::string_view played,
               const Budget& budget, Random random) {
  return mind.judge(*redealt_copy(game, seat, random), seat, played, budget, random);
}

}  // namespace parlor
