#include "games/mahjong/bot/seat_view.h"

#include "games/mahjong/rules/waits.h"

namespace parlor::mahjong::bot {

SeatView::SeatView(const MahjongGame& game, Seat seat)
    : game_(&game), seat_(seat), unseen_(unseen_by(game.round(), seat)) {
  for (const Kind kind : kEveryKind) {
    if (unseen_[kind] > 0) live_.add(kind);
  }
  for (int i = 0; i < round().indicators(); ++i) {
    const Kind kind = dora_after(round().indicator(i).kind(), rules().three_players());
    ++dora_[kind];
    dora_kinds_.add(kind);
  }
}

int SeatView::honour_han(Kind kind, Seat seat) const {
  if (kDragons.has(kind)) return 1;
  return (kind == round().wind_of(seat) ? 1 : 0) +
         (kind == kEast + round().scoreboard().wind ? 1 : 0);
}

double SeatView::draws_left() const {
  return round().tiles_left() / static_cast<double>(rules().seats);
}

HandResult SeatView::result_by(const Action& win) const {
  Round after = round();
  after.play(seat_, win);
  if (win.type == Action::Type::kRon) after.resolve();
  return result_of(after);
}

}  // namespace parlor::mahjong::bot
