#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/embedded.h"
#include "nn/weights.h"

namespace parlor {
/// The build makes it of the folder `weights`.
std::span<const EmbeddedFile> mahjong_weights();
}  // namespace parlor

namespace parlor::mahjong::bot {

/// The inputs of a network, in the order in which they are added.
class Features {
 public:
  static constexpr std::size_t kMaxInputs = 192;

  /// The value should be of the order of 1.
  void add(double value) { inputs_.add(size_++, static_cast<float>(std::clamp(value, -8.0, 8.0))); }
  void flag(bool holds) { inputs_.add(size_++, holds ? 1 : 0); }
  /// `count` flags, of which the one nearest to `index` is set.
  void one_of(int index, int count) {
    inputs_.add(size_ + std::clamp(index, 0, count - 1), 1);
    size_ += count;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const nn::Input> inputs() const { return inputs_.all(); }
  /// A network without inputs stands for one that is not trained yet. Any other must have as many
  /// inputs as these.
  void feed(const nn::Network& network, std::span<float> outputs) const;
  /// The network's first output.
  [[nodiscard]] double feed(const nn::Network& network) const;

 private:
  nn::SparseInputs<kMaxInputs> inputs_;
  std::size_t size_ = 0;
};

struct Model {
  /// These predict whether an opponent is tenpai, and if so whether a tile would deal in, and for
  /// how much.
  const nn::Network& tenpai;
  const nn::Network& wait;
  /// These give the log odds that a strong player would choose a discard, declare riichi with it,
  /// and make a call, a kan or a kita.
  const nn::Network& discard;
  const nn::Network& riichi;
  const nn::Network& meld;
  /// This predicts how the hand will end after an action.
  const nn::Network& outcome;
  /// This predicts which of two seats will end the game ahead.
  const nn::Network& ahead;
};

/// It refers to `weights`.
Model model_in(const nn::Weights& weights);
/// It is loaded on first use.
const Model& built_in_model();

}  // namespace parlor::mahjong::bot
