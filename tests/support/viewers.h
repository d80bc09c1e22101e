#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/rules.h"
#include "support/checks.h"

namespace parlor::test {

inline std::vector<Seat> seats_in(SeatSet set) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    if (set[seat]) seats.push_back(seat);
  }
  return seats;
}

inline std::vector<Viewer> viewers_of(std::size_t seats) {
  std::vector<Viewer> viewers = {kSpectator};
  for (Seat seat = 0; seat < seats; ++seat) viewers.emplace_back(seat);
  return viewers;
}

/// Returns everything that a viewer can learn from the game's current state.
inline std::string bytes_for(const Game& game, Viewer viewer) {
  std::string bytes = snapshot_of(game, viewer, 0);
  if (!viewer || !game.to_act()[*viewer]) return bytes;
  return fmt::format("{}{} {} {}", bytes, fmt::join(game.legal_actions(*viewer), ","),
                     game.default_action(*viewer),
                     refusal_of(game.copy()->apply(*viewer, "?", {})));
}

}  // namespace parlor::test
