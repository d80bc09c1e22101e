#pragma once

#include <array>
#include <cstdint>

#include "base/embedded.h"
#include "nn/weights.h"

namespace parlor {
/// The build makes it of the folder `weights`.
std::span<const EmbeddedFile> carcassonne_weights();
}  // namespace parlor

namespace parlor::carcassonne {

/// There is a network for a seat's figures on each kind of feature.
enum class ClaimKind : std::uint8_t { kField, kRoad, kCity, kCloister };
inline constexpr std::size_t kClaimKinds = 4;

/// The networks' inputs and outputs count points in tens.
inline constexpr float kPointsInUnit = 10;

inline constexpr std::size_t kClaimInputs = 68;
inline constexpr std::size_t kSupplyInputs = 44;
/// A claim's first outputs are the points that it is expected to add for its seat, and for all the
/// others together. The rest are a summary, whose meaning is learnt.
inline constexpr std::size_t kClaimOutputs = 16;
/// The supply's network also gets the sum of the outputs of the seat's claims, and the mean of the
/// other seats' sums. It has only the first two outputs.
inline constexpr std::size_t kSeatInputs = kSupplyInputs + (2 * kClaimOutputs);

inline constexpr std::size_t kPlacingInputs = 64;

struct Model {
  explicit Model(const nn::Weights& weights);

  /// These estimate the points that are still to come. The first are indexed by `ClaimKind`.
  std::array<nn::Network, kClaimKinds> claims;
  nn::Network supply;
  /// This gives the log odds that a placement is the one that they would rate best.
  nn::Network placing;
};

/// It is loaded on first use.
const Model& built_in_model();

}  // namespace parlor::carcassonne
