#pragma once

#include <array>

#include "games/carcassonne/bot/map_analysis.h"
#include "games/carcassonne/bot/model.h"

namespace parlor::carcassonne {

/// The expected final scores, by seat.
using ExpectedScores = std::array<float, kMaxSeats>;

/// A position between two turns, as the networks see it.
struct NetworkInputs {
  /// One seat's figures on one feature.
  struct Claim {
    ClaimKind kind;
    Seat seat;
    /// The slot of one of the figures.
    int slot;
    std::array<float, kClaimInputs> values;
  };

  /// The scores if the game ended now.
  ExpectedScores projected;
  InlineVector<Claim, kMaxSeats * kSlots> claims;
  /// By seat, the rest of its position.
  std::array<std::array<float, kSupplyInputs>, kMaxSeats> supplies;
};

/// `analysis` must be that of the state's map, and the game must not be over.
void encode_position(const State& state, MapAnalysis& analysis, NetworkInputs& inputs);

}  // namespace parlor::carcassonne
