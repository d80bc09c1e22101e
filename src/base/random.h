#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace parlor {

using DealKey = std::array<unsigned char, 32>;

/// What a stream of numbers is for. Stored games depend on these values.
enum class Purpose : std::uint8_t { kShuffle = 0, kSeating = 1, kBot = 2, kPause = 3 };

/// Numbers that are the same on every platform and in every release: docs/architecture.md writes
/// the method down. The standard library's shuffles and distributions promise no such thing.
class Random {
 public:
  Random(const DealKey& key, Purpose purpose, std::uint64_t number);

  /// Uniform in [0, bound). `bound` is at least 1.
  std::uint32_t below(std::uint32_t bound) {
    const std::uint32_t word = next_word();
    return word <= UINT32_MAX - bound ? word % bound : below_from_top(word, bound);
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
  std::uint32_t below_from_top(std::uint32_t word, std::uint32_t bound);

  DealKey key_;
  std::array<unsigned char, 12> nonce_{};
  /// Eight blocks, which the processor makes side by side.
  std::array<std::uint32_t, 128> words_{};
  std::uint32_t blocks_made_ = 0;
  std::size_t used_ = words_.size();
};

/// All the chance in one game. A small value, so that a game's state can hold it.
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
