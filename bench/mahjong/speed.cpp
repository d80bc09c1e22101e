// Times shanten on a file of hands, and random rounds.
//
//   mahjong_speed HANDS
//
// A line of HANDS has fourteen kinds, and then the regular, thirteen-orphans and seven-pairs
// shanten.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <vector>

#include "bench/harness.h"
#include "games/mahjong/bot/random_player.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

bool time_shanten(const char* path) {
  std::ifstream file(path);
  std::vector<TileCounts> hands;
  std::int64_t stated = 0;
  for (std::array<int, 17> line{};;) {
    for (int& number : line) file >> number;
    if (!file) break;
    TileCounts& hand = hands.emplace_back();
    for (int i = 0; i < 14; ++i) hand.add(line[i]);
    stated += std::min({line[14], line[15], line[16]});
  }
  if (hands.empty()) return false;

  double start = bench::cpu_seconds();
  shanten(hands.front());
  fmt::print("tables: {:.1f} ms\n", (bench::cpu_seconds() - start) * 1e3);

  constexpr int kPasses = 2000;
  std::int64_t sum = 0;
  start = bench::cpu_seconds();
  for (int pass = 0; pass < kPasses; ++pass) {
    for (const TileCounts& hand : hands) sum += shanten(hand);
  }
  fmt::print("shanten: {:.1f} ns a hand\n",
             (bench::cpu_seconds() - start) * 1e9 / kPasses / static_cast<double>(hands.size()));
  return sum == stated * kPasses;
}

void time_rounds() {
  const RandomPlayer play = random_player({.seats = 4});
  Random random = Deal("speed").stream(Purpose::kBot, 0);
  std::int64_t rounds = 0;
  std::int64_t actions = 0;
  const double start = bench::cpu_seconds();
  for (int game = 0; game < 5000; ++game) {
    const Playout playout = play(Deal(std::to_string(game)), random);
    rounds += playout.rounds;
    actions += playout.actions;
  }
  fmt::print("random play: {:.0f} rounds a CPU second ({} rounds, {} actions)\n",
             static_cast<double>(rounds) / (bench::cpu_seconds() - start), rounds, actions);
}

}  // namespace
}  // namespace parlor::mahjong::bot

int main(int argc, char** argv) {
  if (argc != 2 || !parlor::mahjong::bot::time_shanten(argv[1])) {
    std::fputs("usage: mahjong_speed HANDS, a file of hands with their right shanten\n", stderr);
    return 1;
  }
  parlor::mahjong::bot::time_rounds();
}
