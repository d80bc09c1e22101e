#pragma once

#include <algorithm>
#include <array>

#include "games/carcassonne/bot/network.h"
#include "games/carcassonne/bot/map_analysis.h"

namespace parlor::carcassonne {

/// Final scores, by seat.
using Outlook = std::array<float, kMaxSeats>;

/// A position between two turns, as the networks see it.
struct Ledger {
  struct Entry {
    Asset asset;
    Seat seat;
    /// Of one of the figures, or `kSlots` for the supply.
    int slot;
    Traits traits;
  };

  /// If the game ended now.
  Outlook projected;
  ShortList<Entry, kMaxSeats*(kSlots + 1)> entries;
};

/// `survey` is of the state's map. The game is not over.
void draw_up(const State& state, const Survey& survey, Ledger& ledger);

inline void add_yield(Outlook& outlook, std::size_t seats, Seat seat, Yield yield) {
  const float each = yield.others / static_cast<float>(std::max<std::size_t>(seats - 1, 1));
  for (Seat other = 0; other < seats; ++other) outlook[other] += other == seat ? yield.own : each;
}

}  // namespace parlor::carcassonne
