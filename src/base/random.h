#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace parlor {

using DealKey = std::array<unsigned char, 32>;

/// What a random stream is used for. Stored games depend on these values.
enum class Purpose : std::uint8_t { kShuffle = 0, kSeating = 1, kBot = 2, kPause = 3 };

/// A random stream that is the same on every platform and in every release, which the standard
/// library's shuffles and distributions are not. docs/architecture.md specifies the method.
class Random {
 public:
  Random(const DealKey& key, Purpose purpose, std::uint64_t number);

  /// Returns a uniform number in [0, bound). `bound` must be at least 1.
  std::uint32_t below(std::uint32_t bound) {
    const std::uint32_t word = next_word();
    return word <= UINT32_MAX - bound ? word % bound : below_with_rejection(word, bound);
  }

  template <class Items>
  void shuffle(Items& items) {
    for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(static_cast<std::uint32_t>(items.size()))];
  }

 private:
  std::uint32_t next_word() {
    if (used_ == words_.size()) refill();
    return words_[used_++];
  }
  void refill();
  std::uint32_t below_with_rejection(std::uint32_t word, std::uint32_t bound);

  DealKey key_;
  std::array<unsigned char, 12> nonce_{};
  /// Eight ChaCha20 blocks, which vector instructions compute in parallel.
  std::array<std::uint32_t, 128> words_{};
  std::uint32_t block_counter_ = 0;
  std::size_t used_ = words_.size();
};

/// The source of all randomness in one game. It is small, so that a game's state can hold it.
class Deal {
 public:
  /// Every contribution changes every shuffle, so nobody who adds one has to trust the others.
  explicit Deal(std::string_view secret, std::span<const std::string> contributions = {});

  /// For a shuffle, `number` counts the game's hands from 0.
  [[nodiscard]] Random stream(Purpose purpose, std::uint64_t number) const {
    return {key_, purpose, number};
  }

 private:
  DealKey key_{};
};

}  // namespace parlor
