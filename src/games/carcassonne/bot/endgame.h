#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "games/carcassonne/bot/budget_used.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Plays out every move with every tile to the end of the game.
class Endgame {
 public:
  /// It gives up when `effort` reaches 1. `prize` is added to a sole winner's score, so that a sure
  /// win can count for more than a larger lead.
  Endgame(Effort effort, float prize) : effort_(std::move(effort)), prize_(prize) {}

  /// Whether there are few enough ways to the end. A tile has been drawn.
  static bool is_near(const State& state);

  /// The expected final scores with best play from between two turns, unless it has given up.
  std::optional<Outlook> solve(const State& state);

  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  /// In these two, the seat to move need not look further once it has a lead of `enough`.
  Outlook before_draw(const State& state, float enough);
  Outlook after_draw(const State& state, float enough);
  [[nodiscard]] Outlook at_end(const State& state) const;

  Effort effort_;
  float prize_;
  std::int64_t nodes_ = 0;
  bool given_up_ = false;
  /// By tile, where it was last best placed. That is tried first.
  std::array<Action, Tile::kCount> favourites_{};
};

}  // namespace parlor::carcassonne
