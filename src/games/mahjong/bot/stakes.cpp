#include "games/mahjong/bot/stakes.h"

#include "games/mahjong/bot/placement.h"

namespace parlor::mahjong::bot {
namespace {

/// Settles imagined endings of the hand by the game's own rules.
class Endings {
 public:
  Endings(const SeatView& view, const Model& model, bool pays_stick)
      : view_(view), model_(model), before_(view.round().scoreboard()) {
    if (!pays_stick) return;
    before_.scores[view.seat()] -= kRiichiStick;
    ++before_.sticks;
  }

  [[nodiscard]] Worth tsumo(Seat winner, int base) const { return win(winner, std::nullopt, base); }

  /// The mean over the seats that may deal in.
  [[nodiscard]] Worth ron(Seat winner, SeatSet discarders, int base) const {
    Worth mean;
    for (Seat seat = 0; seat < view_.rules().seats; ++seat) {
      if (discarders[seat])
        mean.add(win(winner, seat, base), 1 / static_cast<double>(discarders.count()));
    }
    return mean;
  }

  [[nodiscard]] Worth exhausted(bool tenpai, const Threats& threats) const {
    // The usual chance that a seat which is not tenpai now will be at the end.
    const double catches_up = std::min(0.35, 0.1 + (view_.draws_left() / 20));
    Worth mean;
    for (unsigned others = 0; others < 1U << threats.all().size(); ++others) {
      HandResult result{.ending = Ending::kExhaustive, .before = before_};
      result.tenpai[view_.seat()] = tenpai;
      double chance = 1;
      for (unsigned bit = 1; const Threats::Threat& threat : threats.all()) {
        const double ready = threat.tenpai + ((1 - threat.tenpai) * catches_up);
        result.tenpai[threat.seat] = (others & bit) != 0;
        chance *= result.tenpai[threat.seat] ? ready : 1 - ready;
        bit *= 2;
      }
      if (chance > 0) mean.add(settled(result), chance);
    }
    return mean;
  }

  [[nodiscard]] Worth aborted() const {
    HandResult result{.ending = Ending::kNineTerminals, .before = before_};
    return settled(result);
  }

 private:
  [[nodiscard]] Worth win(Seat winner, std::optional<Seat> discarder, int base) const {
    HandResult result{.ending = discarder ? Ending::kRon : Ending::kTsumo, .before = before_};
    Winner added{.parties = {winner, before_.dealer, discarder}};
    added.value.base = base;
    add_win(result, added, false, {}, view_.rules());
    return settled(result);
  }

  [[nodiscard]] Worth settled(HandResult& result) const {
    settle(result, view_.rules());
    return worth_of(result, view_, model_);
  }

  const SeatView& view_;
  const Model& model_;
  Scoreboard before_;
};

}  // namespace

Worth worth_of(const HandResult& result, const SeatView& view, const Model& model) {
  const Seat seat = view.seat();
  return {expected_place(seat, result, view.rules(), model),
          1.0 * (result.after.scores[seat] - view.round().scoreboard().scores[seat])};
}

Stakes stakes_of(const SeatView& view, const Threats& threats, const Model& model,
                 bool pays_stick) {
  const Endings endings(view, model, pays_stick);
  const Seat seat = view.seat();
  const SeatSet others = SeatSet((1U << view.rules().seats) - 1).reset(seat);
  Stakes stakes;
  // At a table of three, the outcomes with a fourth seat keep this.
  stakes.fill(endings.aborted());
  for (std::size_t value = 0; value < kFineValues.size(); ++value) {
    stakes[kOwnTsumo + value] = endings.tsumo(seat, kFineValues[value].usual);
    stakes[kOwnRon + value] = endings.ron(seat, others, kFineValues[value].usual);
  }
  for (std::size_t steps = 1; steps < view.rules().seats; ++steps) {
    const Seat winner = view.rules().next(seat, steps);
    for (std::size_t value = 0; value < kRoughValues.size(); ++value) {
      const int base = kRoughValues[value].usual;
      const std::size_t win = others_win(steps, value);
      stakes[kDealsIn + win] = endings.ron(winner, SeatSet().set(seat), base);
      stakes[kOthersTsumo + win] = endings.tsumo(winner, base);
      stakes[kOthersRon + win] = endings.ron(winner, SeatSet(others).reset(winner), base);
    }
  }
  stakes[kDrawInTenpai] = endings.exhausted(true, threats);
  stakes[kDrawInNoten] = endings.exhausted(false, threats);
  return stakes;
}

}  // namespace parlor::mahjong::bot
