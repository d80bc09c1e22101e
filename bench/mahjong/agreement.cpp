// Compares the reviewer with the players of logs.
//
//   mahjong_agreement held-out|all FOLDER...
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "bench/harness.h"
#include "games/mahjong/bot/bot.h"
#include "logs.h"

namespace parlor::mahjong::bot {
namespace {

struct Rate {
  int all = 0;
  int hits = 0;
  double expected = 0;

  void count(bool hit, double chance = 0) {
    ++all;
    hits += hit ? 1 : 0;
    expected += chance;
  }
  [[nodiscard]] std::string text() const {
    const double share = 1.0 * hits / all;
    return fmt::format("{:.2f}% +- {:.2f} of {}", 100 * share,
                       196 * std::sqrt(share * (1 - share) / all), all);
  }
};

bool deals_in(const MahjongGame& game, Seat seat, const Action& discard) {
  Round round = game.round();
  round.play(seat, discard);
  for (Seat other = 0; other < round.rules().seats; ++other) {
    if (other != seat && round.obstacle_to_ron(other) == Obstacle::kNone) return true;
  }
  return false;
}

class Comparison {
 public:
  void see(const MahjongGame& game, Seat seat, const Action& played) {
    const Actions legal = game.round().legal_actions(seat);
    if (legal.size() == 1) return;
    const std::string text = write_action(played);
    const double start = bench::cpu_seconds();
    const Analysis analysis =
        analyze_decision(built_in_bot(), game, seat, text, Budget::of_nodes(1), random_);
    times_.push_back(bench::cpu_seconds() - start);

    const Action best = read_action(analysis.candidates.front().action).value();
    const Candidate& chosen = *std::ranges::find(analysis.candidates, text, &Candidate::action);
    const double loss = chosen.result - analysis.candidates.front().result;
    rates_["decisions that are called mistakes"].count(loss >= built_in_bot().result_near_tie);
    if (played.is_answer()) rates_["same answer to a claim"].count(best == played);
    if (!played.is_discard() || game.round().hand(seat).in_riichi()) return;

    rates_["same kind in a free discard"].count(best.is_discard() &&
                                                best.face.kind() == played.face.kind());
    if (best.type == Action::Type::kRiichi || played.type == Action::Type::kRiichi)
      rates_["riichi by both, where by either"].count(best.type == played.type);
    const double danger = chosen.notes.back().second;
    dangers_[std::ranges::upper_bound(kDangers, danger) - kDangers.begin()].count(
        deals_in(game, seat, played), danger);
  }

  void print() {
    for (const auto& [name, rate] : rates_) fmt::print("{}: {}\n", name, rate.text());
    for (const Rate& rate : dangers_)
      fmt::print("danger {:.2f}%: dealt in {}\n", 100 * rate.expected / rate.all, rate.text());
    std::ranges::sort(times_);
    double sum = 0;
    for (const double time : times_) sum += time;
    fmt::print("CPU ms a decision: mean {:.2f}, 99th percentile {:.2f}, most {:.2f}\n",
               1e3 * sum / static_cast<double>(times_.size()),
               1e3 * times_.at(times_.size() * 99 / 100), 1e3 * times_.back());
  }

 private:
  static constexpr std::array kDangers = {0.002, 0.01, 0.03, 0.06, 0.1};

  Random random_ = Deal("agreement").stream(Purpose::kBot, 0);
  std::map<std::string, Rate> rates_;
  std::array<Rate, kDangers.size() + 1> dangers_;
  std::vector<double> times_;
};

void compare(std::string_view part, Logs logs) {
  if (part == "all")
    logs.held_out.insert(logs.held_out.end(), logs.fitted.begin(), logs.fitted.end());
  Comparison comparison;
  for (const auto& file : logs.held_out)
    replay_log(file, std::bind_front(&Comparison::see, &comparison));
  fmt::print("{} logs\n", logs.held_out.size());
  comparison.print();
}

}  // namespace
}  // namespace parlor::mahjong::bot

int main(int argc, char** argv) try {
  using namespace parlor::mahjong::bot;
  if (argc < 3) throw std::invalid_argument("usage: mahjong_agreement held-out|all FOLDER...");
  compare(argv[1], logs_in({argv + 2, argv + argc}));
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
