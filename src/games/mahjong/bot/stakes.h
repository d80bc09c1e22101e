#pragma once

#include "games/mahjong/bot/opponent.h"
#include "games/mahjong/bot/outcomes.h"

namespace parlor::mahjong::bot {

/// What something is worth to a seat.
struct Worth {
  /// The place that it can expect at the end of the game.
  double place = 0;
  /// What it gains in this hand from now on.
  double points = 0;

  void add(const Worth& other, double weight) {
    place += weight * other.place;
    points += weight * other.points;
  }
};

Worth worth_of(const HandResult& result, const SeatView& view, const Model& model);

/// What each class of outcome is worth with the present scores.
using Stakes = std::array<Worth, kOutcomes>;

/// With `pays_stick`, the seat first pays for a riichi.
Stakes stakes_of(const SeatView& view, const Threats& threats, const Model& model, bool pays_stick);

}  // namespace parlor::mahjong::bot
