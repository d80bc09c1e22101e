#pragma once

#include <cstdint>
#include <utility>

#include "base/random.h"

namespace parlor::carcassonne {

/// SplitMix64, for choices that need be neither secret nor the same in later releases.
class FastRandom {
 public:
  explicit FastRandom(std::uint64_t seed) : state_(seed) {}
  explicit FastRandom(Random& source) : state_(source.below(1U << 31U)) {
    state_ = state_ << 31U | source.below(1U << 31U);
  }

  /// Gives a number in [0, bound), uniform to within `bound` parts in 2^32.
  std::uint32_t below(std::size_t bound) {
    return static_cast<std::uint32_t>((next() >> 32U) * bound >> 32U);
  }
  /// Gives a number in [-1, 1).
  float uniform_signed() { return (static_cast<float>(below(1U << 16U)) / (1U << 15U)) - 1; }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t count = items.size(); count > 1; --count)
      std::swap(items[count - 1], items[below(count)]);
  }

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31U;
  }

  std::uint64_t state_;
};

}  // namespace parlor::carcassonne
