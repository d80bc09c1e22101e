#pragma once

#include <algorithm>
#include <array>

#include "games/carcassonne/bot/map_analysis.h"
#include "games/carcassonne/bot/network.h"

namespace parlor::carcassonne {

/// The expected final scores, by seat.
using ExpectedScores = std::array<float, kMaxSeats>;

/// A position between two turns, as the networks see it.
struct NetworkInputs {
  struct Entry {
    NetworkKind kind;
    Seat seat;
    /// The slot of one of the figures, or `kSlots` for the supply.
    int slot;
    InputVector values;
  };

  /// The scores if the game ended now.
  ExpectedScores projected;
  InlineVector<Entry, kMaxSeats*(kSlots + 1)> entries;
};

/// `analysis` must be that of the state's map, and the game must not be over.
void encode_position(const State& state, const MapAnalysis& analysis, NetworkInputs& inputs);

inline void add_expected_points(ExpectedScores& expected, std::size_t seats, Seat seat,
                                ExpectedPoints expected_points) {
  const float each =
      expected_points.others / static_cast<float>(std::max<std::size_t>(seats - 1, 1));
  for (Seat other = 0; other < seats; ++other)
    expected[other] += other == seat ? expected_points.own : each;
}

}  // namespace parlor::carcassonne
