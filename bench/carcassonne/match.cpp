// A match of two players with the same CPU time for each turn. Each deal is played from both seats.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cmath>

#include "bench/harness.h"
#include "game_setup.h"
#include "games/carcassonne/bot/bot.h"
#include "games/carcassonne/bot/random_player.h"
#include "uct.h"

namespace parlor::carcassonne {
namespace {

struct MatchSettings {
  std::array<std::string, 2> players = {"master", "uct"};
  int deals = 30;
  double turn_ms = 100;
  std::string options;
  std::string seed = "match";
};

BudgetUsed cpu_budget(double milliseconds) {
  return [budget = Budget::of_processor_time(std::lround(milliseconds))](std::int64_t nodes) {
    return budget.used(nodes);
  };
}

/// Plays the two steps after the draw.
void take_turn(State& state, const std::string& player, double time, FastRandom& random) {
  if (player.starts_with("uct")) {
    const Reward reward = player == "uct" ? Reward::kWin : Reward::kLead;
    return make_move(state, uct_move(state, reward, cpu_budget(time), random));
  }
  for (int step = 0; step < 2; ++step) {
    State seen = state;
    shuffle_unseen(seen, random);
    const std::optional<Level> level = or_throw(find_level(rules(), player));
    const Budget budget = Budget::of_processor_time(std::lround(time / 2));
    state.play(level ? choose_action(seen, *level, budget, random) : random_action(seen, random));
  }
}

struct Tally {
  std::vector<double> leads;
  std::array<double, 2> points{};
  std::array<double, 2> seconds{};
  std::array<double, 2> turns{};
};

/// The player with the index `starter` has the first seat.
void play_game(const MatchSettings& settings, int deal, std::size_t starter, Tally& tally) {
  const std::string seed = fmt::format("{} {}", settings.seed, deal);
  State state = start_of(setup_of(2, settings.options, seed));
  Random source = Deal(seed).stream(Purpose::kBot, starter);
  FastRandom random(source);
  while (state.phase() != Phase::kOver) {
    state.play({Action::Type::kDraw});
    if (state.phase() == Phase::kOver) break;
    const std::size_t player = state.to_move() ^ starter;
    const double start = bench::cpu_seconds();
    take_turn(state, settings.players[player], settings.turn_ms, random);
    tally.seconds[player] += bench::cpu_seconds() - start;
    tally.turns[player] += 1;
  }
  const ExpectedScores scores = scores_of(state);
  for (std::size_t player = 0; player < 2; ++player)
    tally.points[player] += scores[player ^ starter];
  tally.leads.push_back(lead_of(scores, 2, starter));
}

void report(const MatchSettings& settings, const Tally& tally) {
  constexpr double kZ = 1.96;
  const auto games = static_cast<double>(tally.leads.size());
  const double mean = (tally.points[0] - tally.points[1]) / games;
  double share = 0;
  double variance = 0;
  for (const double lead : tally.leads) {
    share += ((lead > 0 ? 0.5 : 0) + (lead >= 0 ? 0.5 : 0)) / games;
    variance += (lead - mean) * (lead - mean) / (games - 1);
  }
  // Wilson's interval.
  const double pull = kZ * kZ / games;
  const double centre = (share + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
  fmt::print(
      "{} scores {:.1f}% in {} games (95%: {:.1f} to {:.1f}), and leads by {:.1f} +- {:.1f}\n",
      settings.players[0], 100 * share, games, 100 * (centre - reach), 100 * (centre + reach), mean,
      kZ * std::sqrt(variance / games));
  for (std::size_t player = 0; player < 2; ++player) {
    fmt::print("{}: {:.1f} points a game, {:.2f} CPU ms a turn\n", settings.players[player],
               tally.points[player] / games, 1000 * tally.seconds[player] / tally.turns[player]);
  }
}

void play_match(const MatchSettings& settings) {
  Tally tally;
  for (int deal = 0; deal < settings.deals; ++deal) {
    for (std::size_t starter = 0; starter < 2; ++starter) play_game(settings, deal, starter, tally);
    fmt::print(stderr, "deal {}: {}\n", deal, fmt::join(std::span(tally.leads).last(2), " "));
  }
  report(settings, tally);
}

}  // namespace
}  // namespace parlor::carcassonne

int main(int argc, char** argv) try {
  parlor::carcassonne::MatchSettings settings;
  CLI::App app("Plays a Carcassonne match by CPU time.");
  app.add_option("players", settings.players, "uct plays for the win, and uct-lead for points");
  app.add_option("--deals", settings.deals, "Each gives two games")->check(CLI::PositiveNumber);
  app.add_option("--turn-ms", settings.turn_ms, "CPU time for a turn")->check(CLI::PositiveNumber);
  app.add_option("--options", settings.options, "The game's, such as \"river farmers=false\"");
  app.add_option("--seed", settings.seed, "Decides the deals");
  CLI11_PARSE(app, argc, argv);
  parlor::carcassonne::play_match(settings);
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
