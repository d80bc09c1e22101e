#include "server/drills/schedule.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor {

Repetition after_answer(const std::optional<Repetition>& before, bool correct, Millis now) {
  constexpr std::array kIntervals = {10 * kMinute, kDay, 3 * kDay, 7 * kDay, 21 * kDay, 60 * kDay};
  if (!correct) return {0, now + kIntervals.front()};
  if (!before) return {1, std::nullopt};
  if (!before->due_at || now < *before->due_at) return *before;
  const int streak = before->streak + 1;
  return {streak, streak < std::ssize(kIntervals) ? std::optional(now + kIntervals.at(streak))
                                                  : std::nullopt};
}

double PuzzleRating::stake() const { return std::max(20.0, 800.0 / (attempts + 5)); }

PuzzleRating PuzzleRating::after(int difficulty, bool solved) const {
  const double expected = 1 / (1 + std::pow(10, (difficulty - rating) / 400));
  return {rating + (stake() * ((solved ? 1 : 0) - expected)), attempts + 1};
}

}  // namespace parlor
