#pragma once

#include <array>
#include <optional>

#include "games/trid/rules/position.h"

namespace parlor::trid {

inline constexpr int kMen = 32;

/// Tells the 32 men and four attack boards of the set apart, which a position does not: each is
/// known by its place in the usual start.
class Roster {
 public:
  struct Entry {
    /// Nobody for a man that the game's first position left out.
    Man man;
    /// Absent once captured.
    std::optional<Square> square;
  };

  /// The men of the usual start: White's and then Black's, by rank and file.
  static const std::array<Entry, kMen>& of_the_set();

  /// In an unusual start, men away from home stand for absent ones of their kind, or else for any.
  explicit Roster(const Position& start);

  /// Call before `move` is played on `position`.
  void follow(const Position& position, Move move);

  [[nodiscard]] const std::array<Entry, kMen>& men() const { return men_; }
  /// An index into `men`. A man stands on `square`.
  [[nodiscard]] std::size_t man_on(Square square) const;

  /// Which board of the set, in the order of the usual start, is `Position::boards()[board]`.
  [[nodiscard]] int board_in_set(int board) const { return boards_[board]; }

 private:
  std::array<Entry, kMen> men_{};
  std::array<int, 4> boards_{};
};

}  // namespace parlor::trid
