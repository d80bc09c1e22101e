#include "games/mahjong/bot/seat_view.h"

#include "games/mahjong/rules/waits.h"

namespace parlor::mahjong::bot {

SeatView::SeatView(const MahjongGame& game, Seat seat)
    : SeatView(game, seat, unseen_by(game.round(), seat), {},
               game.round().tiles_left() / static_cast<double>(game.round().rules().seats)) {
  for (int i = 0; i < round().indicators(); ++i) add_indicator(round().indicator(i).kind());
}

SeatView::SeatView(const MahjongGame& game, Seat seat, const std::array<int, kKinds>& unseen,
                   std::span<const Kind> indicators, double draws_left)
    : game_(&game), seat_(seat), unseen_(unseen), draws_left_(draws_left) {
  for (const Kind kind : kEveryKind) {
    if (unseen_[kind] > 0) live_.add(kind);
  }
  for (const Kind indicator : indicators) add_indicator(indicator);
}

void SeatView::add_indicator(Kind indicator) {
  indicators_.push_back(indicator);
  const Kind kind = dora_after(indicator, rules().three_players());
  ++dora_[kind];
  dora_kinds_.add(kind);
}

int SeatView::honour_han(Kind kind, Seat seat) const {
  if (kDragons.has(kind)) return 1;
  return (kind == round().wind_of(seat) ? 1 : 0) +
         (kind == kEast + round().scoreboard().wind ? 1 : 0);
}

HandResult SeatView::result_by(const Action& win) const {
  Round after = round();
  after.play(seat_, win);
  if (win.type == Action::Type::kRon) after.resolve();
  return result_of(after);
}

}  // namespace parlor::mahjong::bot
