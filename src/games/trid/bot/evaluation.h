#pragma once

#include "base/embedded.h"
#include "games/trid/bot/score.h"
#include "games/trid/rules/position.h"
#include "nn/weights.h"

namespace parlor {
/// The build makes it of the folder `weights`.
std::span<const EmbeddedFile> trid_weights();
}  // namespace parlor

namespace parlor::trid {

inline constexpr int kFullPhase = 24;

/// The game phase, from `kFullPhase` at the start to 0 with only kings and pawns.
int phase_of(const Position& position);

/// Whether a colour has more than its king and pawns.
inline bool has_pieces(const Position& position, Colour colour) {
  return (position.cells_with(colour, Kind::kKnight) | position.cells_with(colour, Kind::kBishop) |
          position.cells_with(colour, Kind::kRook) | position.cells_with(colour, Kind::kQueen)) !=
         0;
}

/// The network corrects the material by its output times this.
inline constexpr Score kNetworkUnit = 200;

const nn::Network& network_in(const nn::Weights& weights);
/// The network of the built-in bots. It is loaded on first use.
const nn::Network& built_in_network();

/// Whether `evaluate` gives the material and the network's correction as they are, which it does
/// unless the position is an ending that is known to be drawn or won.
bool is_left_to_network(const Position& position, Colour ahead);

/// The static evaluation, for the player to move.
Score evaluate(const Position& position, const nn::Network& network = built_in_network());

}  // namespace parlor::trid
