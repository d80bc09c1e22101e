#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

struct SeatResult {
  /// Counts from 1. Tied seats share a place.
  int place = 0;
  /// `win` for a sole first place, `draw` for a shared one, else `lose`.
  std::string result;
  /// The game's own score, or `points` in a game without scores.
  double score = 0;
  double points = 0;
  bool operator==(const SeatResult&) const = default;
};

struct Outcome {
  /// One word for how the game ended, such as `checkmate` or `resignation`.
  std::string ending;
  std::vector<SeatResult> results;
  bool operator==(const Outcome&) const = default;
};

/// Ranks the seats by `ranking`, highest first, with 1 point for a win and half for a draw.
/// `scores` is empty in a game without scores.
Outcome rank_seats(std::string_view ending, std::span<const double> ranking,
                   std::span<const double> scores);

}  // namespace parlor
