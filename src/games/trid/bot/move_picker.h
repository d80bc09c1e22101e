#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {

/// Which quiet moves have refuted others in one search.
class Experience {
 public:
  static constexpr int kMostMerit = 8192;

  /// Within twice `kMostMerit` of 0.
  [[nodiscard]] int merit(const Position& position, Move move) const;
  /// `refutation` was good enough after those in `failed` were not.
  void learn(const Position& position, Move refutation, std::span<const Move> failed, int depth);

 private:
  void adjust(const Position& position, Move move, int change);

  /// By colour, what moves (a kind of man, or a board) and target.
  std::array<std::array<std::array<std::int16_t, Square::kCount>, kKinds + 1>, 2> by_mover_{};
  /// By colour and both cells, since a move to one level is often as good as to another.
  std::array<std::array<std::array<std::int16_t, kCells>, kCells>, 2> by_cells_{};
};

/// Moves that did well in the same position, and at the same ply.
struct Hints {
  Move known;
  std::array<Move, 2> killers{};
};

/// Hands out moves, the most promising first: the known one, sound captures and promotions, the
/// killers, the quiet moves by their merit, and last the captures that lose material.
class MoveOrder {
 public:
  enum class Scope : std::uint8_t { kAll, kGaining };

  MoveOrder(const Position& position, Scope scope, const Hints& hints,
            const Experience& experience);

  [[nodiscard]] bool empty() const { return moves_.empty(); }
  std::optional<Move> next();
  /// Whether the move just handed out captures or promotes at a loss.
  [[nodiscard]] bool loses() const { return ranks_[given_ - 1] < -kTier / 2; }
  /// Hands out no more quiet moves.
  void drop_quiet_moves();

 private:
  static constexpr int kTier = 1 << 20;

  MoveList moves_;
  std::array<int, MoveList::static_capacity> ranks_;
  std::size_t given_ = 0;
};

}  // namespace parlor::trid
