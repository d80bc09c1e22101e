#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace parlor::carcassonne {

/// What a network puts a value on: a seat's figures on a feature, or the rest of its position.
enum class Asset : std::uint8_t { kField, kRoad, kCity, kCloister, kSupply };
inline constexpr std::size_t kAssetKinds = 5;

inline constexpr std::size_t kTraitCount = 32;
using Traits = std::array<float, kTraitCount>;

/// Points that an asset has still to bring.
struct Yield {
  float own = 0;
  /// For all the other seats together.
  float others = 0;
};

/// One hidden layer of rectified units.
struct Network {
  static constexpr std::size_t kUnits = 24;
  /// Traits and outputs count points in tens.
  static constexpr float kPoints = 10;
  using Layer = std::array<float, kUnits>;

  /// The weights from each trait, and then those to `own` and to `others`.
  std::array<Layer, kTraitCount + 2> rows;

  [[nodiscard]] Layer units(const Traits& traits) const {
    std::array<Quad, kQuads> sums{};
    for (std::size_t trait = 0; trait < kTraitCount; ++trait) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kQuads; ++i) sums[i] += traits[trait] * quad(rows[trait], i);
    }
#pragma GCC unroll 8
    for (Quad& sum : sums) sum = sum > 0 ? sum : Quad{};
    return std::bit_cast<Layer>(sums);
  }

  [[nodiscard]] Yield yield(const Layer& active) const {
    const auto output = [&active](const Layer& row) {
      Quad sum{};
#pragma GCC unroll 8
      for (std::size_t i = 0; i < kQuads; ++i) sum += quad(active, i) * quad(row, i);
      return kPoints * (sum[0] + sum[1] + sum[2] + sum[3]);
    };
    return {output(rows[kTraitCount]), output(rows[kTraitCount + 1])};
  }

 private:
  /// Every x86-64 and Arm processor has these, but the compiler does not find them by itself.
  using Quad [[gnu::vector_size(16)]] = float;
  static constexpr std::size_t kQuads = kUnits / 4;

  static Quad quad(const Layer& layer, std::size_t index) {
    Quad four;
    std::memcpy(&four, &layer[4 * index], sizeof four);
    return four;
  }
};

/// By kind of asset.
using Networks = std::array<Network, kAssetKinds>;

/// In weights.cpp, which bench/carcassonne/fit.cpp writes.
const Networks& fitted_networks();

}  // namespace parlor::carcassonne
