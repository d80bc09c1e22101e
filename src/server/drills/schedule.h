#pragma once

#include <optional>

#include "base/time.h"

/// When a drill comes back, and how a puzzle changes a rating. Nothing here touches the database.
namespace parlor {

struct Repetition {
  /// The right answers since the last wrong one.
  int streak = 0;
  /// It is absent for a drill that does not come back.
  std::optional<Millis> due_at;
};

/// A missed drill comes back at growing intervals, until it has been right at each of them. A right
/// answer before it is due changes nothing. `before` is absent for the first answer.
Repetition after_answer(const std::optional<Repetition>& before, bool correct, Millis now);

struct PuzzleRating {
  double rating = 1000;
  int attempts = 0;

  /// By how much solving the next puzzle is better than missing it. It falls as attempts add up.
  [[nodiscard]] double stake() const;
  /// By Elo's formula, with the puzzle's difficulty as the opponent's rating.
  [[nodiscard]] PuzzleRating after(int difficulty, bool solved) const;
};

}  // namespace parlor
