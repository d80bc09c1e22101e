#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/options.h"
#include "engine/seat.h"

namespace parlor {

/// For a game that the analysis board offers.
class Analysable {
 public:
  virtual ~Analysable() = default;

  /// A text that is equal for positions which the seat would call the same, however they came
  /// about. It holds only what the seat sees. Stored openings depend on it.
  [[nodiscard]] virtual std::string position_key(Seat seat) const = 0;
  /// A legal action as people write it.
  [[nodiscard]] virtual std::string short_form(std::string_view action) const {
    return std::string(action);
  }
};

/// The action that draws a piece in a game with `ChosenDraws`.
inline constexpr std::string_view kDrawAction = "draw";

/// For a game in which pieces are drawn in the open, so that an analysis may choose them.
class ChosenDraws {
 public:
  struct Choice {
    /// One word.
    std::string name;
    int copies;
  };

  virtual ~ChosenDraws() = default;

  /// The first is the piece that `kDrawAction` would draw. It is empty unless that is legal.
  [[nodiscard]] virtual std::vector<Choice> draw_choices() const = 0;
  /// `name` is among the choices. The other pieces keep their order.
  virtual void put_on_top(std::string_view name) = 0;
  /// The options with which a new game draws what this one has drawn, whatever its secret.
  [[nodiscard]] virtual Options options_for_same_draws() const = 0;
};

}  // namespace parlor
