#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/trid/rules/attacks.h"
#include "games/trid/rules/geometry.h"
#include "games/trid/rules/zobrist.h"
#include "games/trid/rules/piece.h"
#include "games/trid/rules/move.h"

namespace parlor::trid {

/// The options that change the rules.
struct Variant {
  bool queen_pawns = false;
  bool rotation = false;
  bool operator==(const Variant&) const = default;
};

struct AttackBoard {
  Pin pin = Level::kQL1;
  Colour owner = Colour::kWhite;
};

/// A far corner of a colour's last main board, and the pin whose board overhangs it.
struct Overhang {
  Square corner;
  Pin pin;
};

inline constexpr std::array<std::array<Overhang, 2>, 2> kOverhangs = {{
    {{{"a8B"_sq, Level::kQL6}, {"d8B"_sq, Level::kKL6}}},
    {{{"a1W"_sq, Level::kQL1}, {"d1W"_sq, Level::kKL1}}},
}};

constexpr int edge_rank(Colour colour) { return colour == Colour::kWhite ? kRanks - 1 : 0; }

/// What a move does to the men.
struct Effect {
  struct Shift {
    Square from;
    Square to;
  };
  std::optional<Square> captured;
  /// The man that moves or is carried.
  std::optional<Shift> mover;
  std::optional<Shift> castling_rook;
  /// Where a pawn stands on its last rank afterwards, and is promoted by this move.
  std::optional<Square> promoted;
};

/// Everything that the legal moves depend on. Copies without allocating.
class Position {
 public:
  /// The highest halfmove clock and move number that the position string can hold.
  static constexpr int kMaxCount = 9999;

  // Men and boards

  [[nodiscard]] Man at(Square square) const { return men_[square.index()]; }
  [[nodiscard]] Square king(Colour colour) const { return kings_[index_of(colour)]; }
  /// The cells with a man on any level.
  [[nodiscard]] Cells blocked() const { return blocked_; }
  [[nodiscard]] const Squares& men(Colour colour) const { return layers_[index_of(colour)]; }
  [[nodiscard]] Cells men(Colour colour, int layer) const { return men(colour)[layer]; }
  [[nodiscard]] Cells men(int layer) const { return layers_[0][layer] | layers_[1][layer]; }
  [[nodiscard]] Cells cells_with(Colour colour, Kind kind) const {
    return kinds_[index_of(colour)][index_of(kind)];
  }
  /// The cells that hold a square of this layer now.
  [[nodiscard]] Cells squares(int layer) const { return squares_[layer]; }
  [[nodiscard]] bool exists(Square square) const {
    return has(squares(square.layer()), square.cell());
  }
  [[nodiscard]] int count(Colour colour) const { return count_in(men(colour), kGrid); }
  [[nodiscard]] bool alone_in_cell(Square square) const;

  /// Each board keeps its place in this list as it moves.
  [[nodiscard]] const std::array<AttackBoard, 4>& boards() const { return boards_; }
  /// The pins that boards stand on.
  [[nodiscard]] Pins pins() const { return pins_; }
  [[nodiscard]] bool has_board(Pin pin) const { return (pins_ & bit(pin)) != 0; }
  /// An index into `boards`. A board stands on `pin`.
  [[nodiscard]] int board_on(Pin pin) const;
  [[nodiscard]] Cells men_on(Level level) const {
    return men(extent_of(level).layer) & extent_of(level).cells;
  }
  /// The man on a board that holds exactly one.
  [[nodiscard]] std::optional<Square> passenger(Pin pin) const;

  // The turn

  [[nodiscard]] Variant variant() const { return variant_; }
  [[nodiscard]] Colour to_move() const { return to_move_; }
  /// `castling` is an index into `kCastlings`.
  [[nodiscard]] bool has_right(int castling) const { return (rights_ >> castling & 1) != 0; }
  /// The pawn that has just double-stepped, whether or not it can be captured.
  [[nodiscard]] std::optional<Square> double_stepper() const { return double_stepper_; }
  [[nodiscard]] int halfmove_clock() const { return halfmove_clock_; }
  [[nodiscard]] int move_number() const { return move_number_; }
  /// A hash of all that counts in a repetition, but for en passant, which `key_of` adds.
  [[nodiscard]] Key key() const;

  // Pawns

  [[nodiscard]] const Squares& pawns(Colour colour) const { return pawns_[index_of(colour)]; }
  /// Those of both colours.
  [[nodiscard]] Cells fresh_pawns(int layer) const { return fresh_[layer]; }
  /// On files a and d, an attack board that overhangs the far corner adds a rank.
  [[nodiscard]] int last_rank(Colour colour, int file) const;
  /// A pawn of the player to move that the opponent's board has uncovered: a choice is due.
  [[nodiscard]] std::optional<Square> uncovered_pawn() const;
  /// The cells of the pawns that move as queens, under the option `queen_pawns`.
  [[nodiscard]] Cells queen_pawns(Colour colour) const {
    return variant_.queen_pawns ? pawns(colour)[kLayerOfN] : 0;
  }

  // Check

  /// The cells from which men of `colour` would attack `square` along a line, if nothing blocked.
  [[nodiscard]] Cells aimed_at(Square square, Colour colour) const;
  /// The cells from which men of `colour` attack `square` when the cells `blocked` block.
  [[nodiscard]] Cells attackers(Square square, Colour colour, Cells blocked) const;
  [[nodiscard]] Cells checkers(Colour checked) const {
    return attackers(king(checked), opponent(checked), blocked_);
  }
  [[nodiscard]] bool in_check() const { return checkers(to_move_) != 0; }
  /// Whether the player who has just moved left the king in check, or within reach of a piece that
  /// an uncovered pawn may become.
  [[nodiscard]] bool waiting_king_exposed() const;

  // Moving. A move must follow the rules, except that it may expose the king.

  [[nodiscard]] Effect effect_of(Move move) const;
  void play(Move move);
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }
  /// With the other player to move. No rule allows it; a search asks what it would lose by it.
  [[nodiscard]] Position after_passing() const;

 private:
  friend class PositionReader;
  Position() = default;

  [[nodiscard]] Effect effect_of_board(Pin from, Pin to) const;
  [[nodiscard]] bool resets_clock(Move move, const Effect& effect) const;
  void put(Square square, Man man);
  Man lift(Square square);
  /// Adds a level's squares, or takes them away.
  void toggle(Level level);
  /// Adds a board to the key, or takes it out.
  void toggle_key(AttackBoard board) {
    key_ ^= kKeys.boards[index_of(board.owner)][index_of(board.pin)];
  }

  std::array<Man, Square::kCount> men_{};
  std::array<Squares, 2> layers_{};
  std::array<Squares, 2> pawns_{};
  Squares fresh_{};
  std::array<std::array<Cells, kKinds>, 2> kinds_{};
  Squares squares_{};
  Cells blocked_ = 0;
  /// Of the men and the boards.
  Key key_ = 0;
  Pins pins_ = 0;
  std::array<AttackBoard, 4> boards_{};
  std::array<Square, 2> kings_{};
  std::optional<Square> double_stepper_;
  Variant variant_;
  Colour to_move_ = Colour::kWhite;
  std::uint8_t rights_ = 0;
  int halfmove_clock_ = 0;
  int move_number_ = 1;
};

// The move generator and the evaluation spend their time in these.

inline bool Position::alone_in_cell(Square square) const {
  int men = 0;
  for (int layer = 0; layer < kLayers; ++layer) men += at({square.cell(), layer}) ? 1 : 0;
  return men == 1;
}

inline std::optional<Square> Position::passenger(Pin pin) const {
  const Cells aboard = men_on(pin);
  if (aboard == 0 || several(aboard)) return std::nullopt;
  return Square(lowest(aboard), pin);
}

inline int Position::last_rank(Colour colour, int file) const {
  bool to_the_edge = file == 0 || file == kFiles - 1;
  for (const auto& [corner, pin] : kOverhangs[index_of(colour)]) {
    to_the_edge = to_the_edge || (file == corner.file() && has_board(pin));
  }
  return edge_rank(colour) - (to_the_edge ? 0 : forward(colour));
}

inline std::optional<Square> Position::uncovered_pawn() const {
  for (const auto& [corner, pin] : kOverhangs[index_of(to_move_)]) {
    if (at(corner).is(to_move_, Kind::kPawn) && !has_board(pin)) return corner;
  }
  return std::nullopt;
}

inline Cells Position::aimed_at(Square square, Colour colour) const {
  Cells queens = cells_with(colour, Kind::kQueen);
  if (square.layer() == kLayerOfN) queens |= queen_pawns(colour);
  return (rook_lines(square.cell()) & (queens | cells_with(colour, Kind::kRook))) |
         (bishop_lines(square.cell()) & (queens | cells_with(colour, Kind::kBishop)));
}

inline Cells Position::attackers(Square square, Colour colour, Cells blocked) const {
  const Cell cell = square.cell();
  Cells found = (kPawnAttacks[index_of(opponent(colour))][cell] & cells_with(colour, Kind::kPawn)) |
                (kKnightAttacks[cell] & cells_with(colour, Kind::kKnight)) |
                (kKingAttacks[cell] & cells_with(colour, Kind::kKing));
  for (Cells aiming = aimed_at(square, colour); aiming != 0;) {
    const Cell from = take_lowest(aiming);
    found |= (between(cell, from) & blocked) == 0 ? bit(from) : 0;
  }
  return found;
}

}  // namespace parlor::trid
