#include "engine/bot.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include "base/text.h"

namespace parlor {
namespace {

constexpr std::array<std::string_view, 16> kNumberedLevels = {
    "level1", "level2",  "level3",  "level4",  "level5",  "level6",  "level7",  "level8",
    "level9", "level10", "level11", "level12", "level13", "level14", "level15", "level16"};

Level levels_of(const Rules& rules) {
  return rules.bot != nullptr ? rules.bot->ladder.master() : 0;
}

}  // namespace

Budget Budget::of_nodes(std::int64_t nodes) {
  return Budget([limit = static_cast<double>(std::max<std::int64_t>(nodes, 1))](
                    std::int64_t searched) { return static_cast<double>(searched) / limit; });
}

Budget Budget::of_time(Millis time) {
  using Clock = std::chrono::steady_clock;
  const std::chrono::duration<double, std::milli> limit(std::max<Millis>(time, 1));
  return Budget([limit, start = Clock::now()](std::int64_t /*nodes*/) {
    return (Clock::now() - start) / limit;
  });
}

Budget Budget::of_processor_time(Millis time) {
  const auto thread_time = [] {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
  };
  // The thread's clock is slow to read and never runs ahead of the wall clock. So it is read only
  // after each 2% of the budget, to correct the wall clock.
  return Budget([thread_time, limit = static_cast<double>(std::max<Millis>(time, 1)),
                 start = thread_time(), wall = of_time(time), lag = 0.0,
                 checked = 0.0](std::int64_t nodes) mutable {
    const double elapsed = wall.used(nodes);
    if (elapsed - checked > 0.02) {
      checked = elapsed;
      lag = elapsed - ((thread_time() - start) / limit);
    }
    return elapsed - lag;
  });
}

Budget Budget::share(double fraction) const {
  return Budget([this, fraction](std::int64_t nodes) { return used(nodes) / fraction; });
}

Budget Budget::scaled_from(std::int64_t nodes, int eighths) const {
  return Budget([this, least = of_nodes(nodes), eighths](std::int64_t searched) {
    // Unlike `pow`, products and square roots are the same on every machine.
    const double whole = used(searched);
    double product = 1;
    for (int i = 0; i < 8; ++i) product *= i < eighths ? whole : least.used(searched);
    return std::max(whole, std::sqrt(std::sqrt(std::sqrt(std::abs(product)))));
  });
}

std::string_view numbered_name(Level level) { return kNumberedLevels.at(level - 1); }

std::string_view name_of(const Ladder& ladder, Level level) {
  if (level == ladder.easy) return "easy";
  if (level == ladder.normal) return "normal";
  if (level == ladder.strong) return "strong";
  return level == ladder.master() ? "master" : numbered_name(level);
}

std::vector<std::string_view> bots_of(const Rules& rules) {
  std::vector<std::string_view> names = {kRandomBot};
  for (Level level = 1; level <= levels_of(rules); ++level)
    names.push_back(name_of(rules.bot->ladder, level));
  return names;
}

std::string_view default_bot(const Rules& rules) {
  return rules.bot != nullptr ? name_of(rules.bot->ladder, rules.bot->ladder.normal) : kRandomBot;
}

Result<std::optional<Level>> find_level(const Rules& rules, std::string_view name) {
  if (name == kRandomBot) return std::nullopt;
  for (Level level = 1; level <= levels_of(rules); ++level) {
    if (name == name_of(rules.bot->ladder, level) || name == numbered_name(level)) return level;
  }
  return refuse(Code::kBadOption,
                tr("there is no bot {name}; the bots are: {bots}", in_quotes(name),
                   fmt::to_string(fmt::join(bots_of(rules), ", "))));
}

std::string choose(const Bot& bot, const Game& game, Seat seat, Level level, const Budget& budget,
                   Random random) {
  std::string action = bot.choose(*redealt_copy(game, seat, random), seat, level, budget, random);
  if (!std::ranges::binary_search(game.legal_actions(seat), action))
    throw std::logic_error("a bot chose an action that is not legal");
  return action;
}

Analysis analyze_decision(const Bot& bot, const Game& game, Seat seat, std::string_view played,
                          const Budget& budget, Random random) {
  return bot.analyze_decision(*redealt_copy(game, seat, random), seat, played, budget, random);
}

BestLines best_lines(const Bot& bot, const Game& game, Seat seat, const Budget& budget,
                     Random random) {
  if (bot.best_lines != nullptr)
    return bot.best_lines(*redealt_copy(game, seat, random), seat, budget, random);
  return {analyze_decision(bot, game, seat, game.default_action(seat), budget, random).candidates};
}

}  // namespace parlor
