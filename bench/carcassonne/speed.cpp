// Random two-player games of the base set, each from a deal of its own.
#include <fmt/format.h>

#include "bench/harness.h"
#include "game_setup.h"

int main() try {
  using namespace parlor;
  using namespace parlor::carcassonne;
  constexpr int kGames = 100'000;
  const RandomPlayer player = rules().random_player(setup_of(2, ""));
  double actions = 0;
  double points = 0;
  const double start = bench::cpu_seconds();
  for (int game = 0; game < kGames; ++game) {
    const Deal deal(std::to_string(game));
    Random random = deal.stream(Purpose::kBot, 0);
    const Playout playout = player(deal, random);
    actions += static_cast<double>(playout.actions);
    points += playout.outcome.results[0].score;
  }
  fmt::print(
      "{:.0f} games a CPU second; {:.2f} actions a game, and {:.2f} points for the starter\n",
      kGames / (bench::cpu_seconds() - start), actions / kGames, points / kGames);
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
