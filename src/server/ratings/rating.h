#pragma once

#include <span>
#include <vector>

namespace parlor {

/// A belief about a player's skill: its mean and its standard deviation.
struct Rating {
  double mu = 25;
  double sigma = 25.0 / 3;

  /// These three are what people see. The scale starts at 1500 ± 250, and a gap between two settled
  /// ratings gives about the same odds as on Elo's.
  [[nodiscard]] long shown() const;
  [[nodiscard]] long uncertainty() const;
  /// Three deviations below the mean.
  [[nodiscard]] long conservative() const;
};

/// The ratings after one game, by Weng and Lin's Plackett-Luce update with OpenSkill's defaults.
/// A lower place is better, and equal places are a tie.
std::vector<Rating> rate(std::span<const Rating> before, std::span<const int> places);

}  // namespace parlor
