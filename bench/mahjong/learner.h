#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/mahjong/bot/network.h"

namespace parlor::mahjong::bot {

/// Choices among rows of features, whose chances are the softmax of a network's outputs.
class Examples {
 public:
  struct Choice {
    std::size_t first_row;
    std::size_t rows;
    /// From `first_row`.
    std::optional<std::size_t> chosen;
  };

  /// With `may_decline`, taking none of the rows is a choice too, and has log odds of zero.
  explicit Examples(bool may_decline) : may_decline_(may_decline) {}

  void add(std::span<const Features> rows, std::optional<std::size_t> chosen);
  void add(const Features& row, bool holds) {
    add({&row, 1}, holds ? std::optional<std::size_t>(0) : std::nullopt);
  }

  [[nodiscard]] bool may_decline() const { return may_decline_; }
  [[nodiscard]] int inputs() const { return inputs_; }
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  [[nodiscard]] std::span<const Features::Entry> row(std::size_t number) const {
    return std::span(entries_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }

 private:
  bool may_decline_;
  int inputs_ = 0;
  std::vector<Choice> choices_;
  std::vector<std::size_t> starts_ = {0};
  std::vector<Features::Entry> entries_;
};

struct Schedule {
  int width;
  int epochs;
  /// How strongly weights are drawn to zero.
  float decay;
};

/// By AdamW, from a fixed start. Prints its progress, for which alone it reads `held_out`.
Network learn(const Examples& fitted, const Examples& held_out, const Schedule& schedule);

}  // namespace parlor::mahjong::bot
