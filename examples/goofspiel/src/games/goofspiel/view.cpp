#include "games/goofspiel/game.h"

namespace parlor::goofspiel {
namespace {

constexpr Property kUnshown{"unshown"};
constexpr Property kScore{"score"};
constexpr Property kToAct{"toAct"};

constexpr ObjectClass kRoundClass{"Round"};
constexpr Property kPrize{"prize"};
constexpr std::array kBids = {Property{"bid0"}, Property{"bid1"}};
constexpr Property kWinner{"winner"};

}  // namespace

void Goofspiel::show(View& view) const {
  for (Seat seat = 0; seat < kSeats; ++seat) {
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    for (const int card : unrevealed(seat)) view.open.add(player, kUnshown, card);
    view.open.add(player, kScore, static_cast<int>(scores()[seat]));
    if (to_act()[seat]) view.open.add(player, kToAct, 1);
  }

  for (int number = static_cast<int>(view.history_seen); number < finished_rounds_; ++number) {
    const Round& round = rounds_[number];
    const Object finished{&kRoundClass, number};
    view.history.add(finished, kPrize, round.prize);
    for (Seat seat = 0; seat < kSeats; ++seat)
      view.history.add(finished, kBids[seat], round.bids[seat]);
    if (const auto winner = round.winner())
      view.history.add(finished, kWinner, static_cast<int>(*winner));
  }
  view.history_seen = finished_rounds_;
  if (is_over()) return;

  const Object current{&kRoundClass, finished_rounds_};
  view.open.add(current, kPrize, rounds_[finished_rounds_].prize);
  if (to_act()[1]) view.secret[0].add(current, kBids[0], rounds_[finished_rounds_].bids[0]);
}

}  // namespace parlor::goofspiel
