#pragma once

#include <cmath>

#include "games/carcassonne/bot/moves.h"
#include "nn/functions.h"

namespace parlor::carcassonne {

/// The lead in expected points at which the odds of winning are e to one. docs/performance.md has
/// its calibration.
inline float decisive_lead(std::size_t seats, std::size_t tiles_left) {
  const auto tiles = static_cast<float>(tiles_left);
  const auto pairs = static_cast<float>(std::max<std::size_t>(seats, 2)) / 2;
  return 0.05F + (1.9F * std::sqrt(tiles / pairs) / (1 + (tiles / (160 * pairs))));
}

/// Each seat's chance to win, if these final scores are expected with so many tiles left.
inline ExpectedScores win_chances(const ExpectedScores& expected, std::size_t seats,
                                  std::size_t tiles_left) {
  ExpectedScores chances{};
  add_scaled(chances, expected, 1 / decisive_lead(seats, tiles_left));
  nn::softmax(std::span(chances).first(seats));
  return chances;
}

}  // namespace parlor::carcassonne
