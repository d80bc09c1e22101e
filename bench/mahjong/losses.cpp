// Measures what the actions that the reviewer rates lower really lose.
//
//   mahjong_losses held-out|all STRIDE FOLDER...
//
// At one in STRIDE of the logs' decisions, the wall is shuffled anew and the hand is played out
// twice: after the best action, and after one of the next five. The master bot takes that seat, and
// the strong one the others. The loss of place is that between the two ends of the hand.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/harness.h"
#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/review/review.h"
#include "games/mahjong/bot/stakes.h"
#include "logs.h"

namespace parlor::mahjong::bot {
namespace {

Worth worth_after(const SeatView& view, std::string_view action, Random& random) {
  MahjongGame game = view.game();
  game.apply(view.seat(), action, {}).value();
  while (game.round().phase() != Phase::kEnded) {
    const Viewer next = first_of(game.to_act());
    if (!next) {
      game.proceed();
      continue;
    }
    const Level level = next == view.seat() ? kLadder.master() : kLadder.strong;
    game.apply(*next, write_action(choose_action(SeatView(game, *next), level, random)), {})
        .value();
  }
  return worth_of(game.finished_hands().back()->result, view, built_in_model());
}

struct Mean {
  int size = 0;
  double estimated = 0;
  double lost = 0;
  double squares = 0;

  void add(double estimate, double loss) {
    ++size;
    estimated += estimate;
    lost += loss;
    squares += loss * loss;
  }
  [[nodiscard]] std::string text(int digits) const {
    const double mean = lost / size;
    return fmt::format("{1:.{0}f} estimated, {2:.{0}f} +- {3:.{0}f} lost", digits, estimated / size,
                       mean, 1.96 * std::sqrt(((squares / size) - (mean * mean)) / size));
  }
};

class Trials {
 public:
  explicit Trials(int stride) : stride_(stride) {}

  void see(const MahjongGame& logged, Seat seat, const Action& played) {
    if (++decisions_ % stride_ != 0) return;
    MahjongGame game = logged;
    game.reshuffle(Deal(fmt::format("losses {}", decisions_)));
    const SeatView view(game, seat);
    const std::vector<Candidate> rated = review(view, played).candidates;
    const auto others = static_cast<std::uint32_t>(std::min<std::size_t>(rated.size() - 1, 5));
    if (others == 0) return;
    const Candidate& chosen = rated[1 + random_.below(others)];
    const Worth best = worth_after(view, rated[0].action, random_);
    const Worth other = worth_after(view, chosen.action, random_);
    const double estimate = chosen.result - rated[0].result;
    const std::size_t band = std::ranges::upper_bound(kBands, estimate) - kBands.begin() - 1;
    places_[band].add(estimate, other.place - best.place);
    points_[band].add(rated[0].value - chosen.value, best.points - other.points);
  }

  void print() const {
    for (std::size_t band = 0; band < kBands.size(); ++band) {
      fmt::print("from {}: {} decisions; places {}; points {}\n", kBands[band], places_[band].size,
                 places_[band].text(3), points_[band].text(0));
    }
  }

 private:
  static constexpr std::array kBands = {0.0, 0.025, 0.05, 0.1};

  int stride_;
  int decisions_ = 0;
  Random random_ = Deal("losses").stream(Purpose::kBot, 0);
  std::array<Mean, kBands.size()> places_;
  std::array<Mean, kBands.size()> points_;
};

}  // namespace
}  // namespace parlor::mahjong::bot

int main(int argc, char** argv) try {
  using namespace parlor::mahjong::bot;
  const std::string_view which = argc < 4 ? "" : argv[1];
  if (which != "all" && which != "held-out")
    throw std::invalid_argument("usage: mahjong_losses held-out|all STRIDE FOLDER...");
  Logs logs = logs_in({argv + 3, argv + argc});
  if (which == "all")
    logs.held_out.insert(logs.held_out.end(), logs.fitted.begin(), logs.fitted.end());
  Trials trials(std::max(1, std::stoi(argv[2])));
  for (const auto& file : logs.held_out) replay_log(file, std::bind_front(&Trials::see, &trials));
  trials.print();
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
