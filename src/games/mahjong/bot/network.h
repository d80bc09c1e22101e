#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/mahjong/rules/shape.h"

namespace parlor::mahjong::bot {

/// The inputs of a network, in the order in which they are added. Most are zero, and take no room.
class Features {
 public:
  static constexpr int kMaxInputs = 256;
  /// Values are in fixed point.
  static constexpr int kOne = 256;
  struct Entry {
    std::int16_t input;
    std::int16_t value;
  };

  /// The value should be of the order of 1.
  void add(double value) {
    const auto fixed = static_cast<std::int16_t>(std::clamp(value, -8.0, 8.0) * kOne);
    if (fixed != 0) entries_.push_back({size_, fixed});
    ++size_;
  }
  void flag(bool holds) { add(holds ? 1 : 0); }
  /// `count` flags, of which the one nearest to `index` is set.
  void one_of(int index, int count) {
    for (int i = 0; i < count; ++i) flag(i == std::clamp(index, 0, count - 1));
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::span<const Entry> entries() const {
    return {entries_.data(), entries_.size()};
  }

 private:
  StaticVector<Entry, kMaxInputs> entries_;
  std::int16_t size_ = 0;
};

/// A network with two hidden ReLU layers and one output. It computes in integers, so that every
/// machine gets the same result.
class Network {
 public:
  /// The second layer's width. The first's is a multiple of it.
  static constexpr int kBlock = 16;
  /// Weights are in fixed point, and have twelve bits.
  static constexpr int kUnit = 512;
  static constexpr int kLargest = 2047;

  /// The order of the weights: layer by layer from the output back, first the biases and then a row
  /// for each input.
  struct Layout {
    int width;
    static constexpr int kOutput = 0;
    static constexpr int kSecond = 1 + kBlock;
    [[nodiscard]] int first() const { return kSecond + ((1 + width) * kBlock); }
    [[nodiscard]] int size(int inputs) const { return first() + ((1 + inputs) * width); }
  };

  Network(int width, std::vector<std::int16_t> weights);
  /// Reads what `text` writes.
  Network(int width, std::string_view text);

  /// Returns log odds. An input that the network was not fitted with is ignored.
  [[nodiscard]] double operator()(const Features& features) const;
  /// Returns the same result as a probability.
  [[nodiscard]] double chance(const Features& features) const;

  [[nodiscard]] int width() const { return layout_.width; }
  /// Two digits of base 64 for each weight.
  [[nodiscard]] std::string text() const;

 private:
  Layout layout_;
  std::vector<std::int16_t> weights_;
};

/// The networks that are fitted to the logs.
struct Model {
  /// These predict whether an opponent is tenpai, and if so whether a tile would deal in.
  Network tenpai;
  Network wait;
  /// These choose the discard, and then whether to declare riichi with it.
  Network discard;
  Network riichi;
  /// This rates a call, a kan or a kita against not making it.
  Network meld;
};

/// Defined in weights.cpp, which `mahjong_fit` writes.
const Model& fitted_model();

}  // namespace parlor::mahjong::bot
