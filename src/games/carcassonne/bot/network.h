#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace parlor::carcassonne {

/// There is a network for a seat's figures on each kind of feature, and one for the rest of its
/// position.
enum class NetworkKind : std::uint8_t { kField, kRoad, kCity, kCloister, kSupply };
inline constexpr std::size_t kNetworkKinds = 5;

inline constexpr std::size_t kInputCount = 32;
using InputVector = std::array<float, kInputCount>;

/// The points that a feature or a supply is expected to add before the game ends.
struct ExpectedPoints {
  float own = 0;
  /// The sum for all other seats.
  float others = 0;
};

/// A network with one hidden layer of ReLU units.
struct Network {
  static constexpr std::size_t kUnits = 24;
  /// Inputs and outputs count points in tens.
  static constexpr float kPoints = 10;
  using Layer = std::array<float, kUnits>;

  /// The weights from each input, and then those to `own` and to `others`.
  std::array<Layer, kInputCount + 2> rows;

  [[nodiscard]] Layer units(const InputVector& values) const {
    std::array<Quad, kQuads> sums{};
    for (std::size_t input_index = 0; input_index < kInputCount; ++input_index) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kQuads; ++i)
        sums[i] += values[input_index] * quad(rows[input_index], i);
    }
#pragma GCC unroll 8
    for (Quad& sum : sums) sum = sum > 0 ? sum : Quad{};
    return std::bit_cast<Layer>(sums);
  }

  [[nodiscard]] ExpectedPoints expected_points(const Layer& active) const {
    const auto output = [&active](const Layer& row) {
      Quad sum{};
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kQuads; ++i) sum += quad(active, i) * quad(row, i);
      return kPoints * (sum[0] + sum[1] + sum[2] + sum[3]);
    };
    return {output(rows[kInputCount]), output(rows[kInputCount + 1])};
  }

 private:
  /// A SIMD vector of four floats. Every x86-64 and Arm processor has them, but the compiler does
  /// not vectorise these loops by itself.
  using Quad [[gnu::vector_size(16)]] = float;
  static constexpr std::size_t kQuads = kUnits / 4;

  static Quad quad(const Layer& layer, std::size_t index) {
    Quad four;
    std::memcpy(&four, &layer[4 * index], sizeof four);
    return four;
  }
};

/// Indexed by `NetworkKind`.
using Networks = std::array<Network, kNetworkKinds>;

/// It is defined in weights.cpp, which bench/carcassonne/fit.cpp writes.
const Networks& fitted_networks();

}  // namespace parlor::carcassonne
