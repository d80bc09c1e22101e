#include "games/mahjong/bot/seat_view.h"

#include "games/mahjong/rules/waits.h"

namespace parlor::mahjong::bot {

Sight::Sight(const Play& play, Seat seat)
    : play_(&play), seat_(seat), unseen_(unseen_by(play.round(), seat)) {
  for (const Kind kind : kEveryKind) {
    if (unseen_[kind] > 0) live_.add(kind);
  }
  for (int i = 0; i < round().indicators(); ++i) {
    const Kind kind = dora_after(round().indicator(i).kind(), rules().three_players());
    ++dora_[kind];
    dora_kinds_.add(kind);
  }
}

int Sight::honour_han(Kind kind, Seat seat) const {
  if (kDragons.has(kind)) return 1;
  return (kind == round().wind_of(seat) ? 1 : 0) +
         (kind == kEast + round().standing().wind ? 1 : 0);
}

double Sight::draws_left() const {
  return round().tiles_left() / static_cast<double>(rules().seats);
}

HandResult Sight::result_by(const Action& win) const {
  Round after = round();
  after.play(seat_, win);
  if (win.type == Action::Type::kRon) after.resolve();
  return result_of(after);
}

}  // namespace parlor::mahjong::bot
