// Measures what the actions that the reviewer rates lower really lose, to calibrate it.
//
//   mahjong_losses tuning|held-out STRIDE FOLDER...
//
// At one in STRIDE of the logs' decisions, the hand is played out on the log's own tiles twice:
// after the best action, and after one of the next five. The strong bot takes that seat, and the
// normal one the others. The reviewer's scale is set by `tuning`. To check it, `held-out` takes the
// decisions half-way between those, and shuffles the wall anew for each.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "bench/harness.h"
#include "games/mahjong/bot/decision.h"
#include "games/mahjong/bot/heuristic.h"
#include "logs.h"

namespace parlor::mahjong::bot {
namespace {

Action action_of(const MahjongGame& game, Seat seat, bool strong) {
  const Actions legal = game.round().legal_actions(seat);
  if (legal.size() == 1) return legal.front();
  const SeatView view(game, seat);
  return strong ? Decision(view, fitted_model()).rated_actions().front().action
                : normal_action(view);
}

int score_after(MahjongGame game, Seat seat, const Action& action) {
  game.apply(seat, write_action(action), {}).value();
  while (game.round().phase() != Phase::kEnded) {
    if (game.to_act().none()) {
      game.proceed();
      continue;
    }
    const Seat next = std::countr_zero(game.to_act().to_ulong());
    game.apply(next, write_action(action_of(game, next, next == seat)), {}).value();
  }
  return game.scoreboard().scores[seat];
}

struct Sample {
  int size = 0;
  double odds_gap = 0;
  double estimated = 0;
  double lost = 0;
  double squares = 0;
};

class Trials {
 public:
  Trials(int stride, bool held_out) : stride_(stride), held_out_(held_out) {}

  void see(const MahjongGame& logged, Seat seat, const Action& /*played*/) {
    if (++decisions_ % stride_ != (held_out_ ? stride_ / 2 : 0)) return;
    MahjongGame game = logged;
    if (held_out_) game.reshuffle(Deal(fmt::format("held-out {}", decisions_)));
    const SeatView view(game, seat);
    const Decision decision(view, fitted_model());
    const auto rated = decision.rated_actions();
    const auto others = static_cast<std::uint32_t>(std::min<std::size_t>(rated.size() - 1, 5));
    if (others == 0) return;
    const auto& chosen = rated[1 + random_.below(others)];
    if (chosen.odds_gap == 0) return;
    const double lost =
        score_after(game, seat, rated.front().action) - score_after(game, seat, chosen.action);
    const double estimated = decision.loss_of(chosen, rated.front().action);
    const auto band = std::ranges::upper_bound(kBands, estimated) - kBands.begin();
    for (const std::string& name : {std::string("all"), fmt::format("band {}", band)}) {
      Sample& sample = samples_[name];
      ++sample.size;
      sample.odds_gap += chosen.odds_gap;
      sample.estimated += estimated;
      sample.lost += lost;
      sample.squares += lost * lost;
    }
  }

  void print() const {
    for (const auto& [name, sample] : samples_) {
      const double size = sample.size;
      const double mean = sample.lost / size;
      fmt::print("{}: {} decisions, doubt {:.2f}, estimated {:.0f} points, lost {:.0f} +- {:.0f}\n",
                 name, sample.size, sample.odds_gap / size, sample.estimated / size, mean,
                 1.96 * std::sqrt(((sample.squares / size) - (mean * mean)) / size));
    }
  }

 private:
  static constexpr std::array kBands = {50.0, 100.0, 200.0, 400.0, 800.0};

  int stride_;
  bool held_out_;
  int decisions_ = 0;
  Random random_ = Deal("losses").stream(Purpose::kBot, 0);
  std::map<std::string, Sample> samples_;
};

void measure(bool held_out, int stride, const Logs& logs) {
  Trials trials(std::max(2, stride), held_out);
  for (const auto& files : {logs.fitted, logs.held_out}) {
    for (const auto& file : files) replay_log(file, std::bind_front(&Trials::see, &trials));
  }
  trials.print();
}

}  // namespace
}  // namespace parlor::mahjong::bot

int main(int argc, char** argv) try {
  using namespace parlor::mahjong::bot;
  const std::string_view which = argc < 4 ? "" : argv[1];
  if (which != "tuning" && which != "held-out")
    throw std::invalid_argument("usage: mahjong_losses tuning|held-out STRIDE FOLDER...");
  measure(which == "held-out", std::stoi(argv[2]), logs_in({argv + 3, argv + argc}));
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
