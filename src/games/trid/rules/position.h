#pragma once

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <optional>
#include <utility>

#include "games/trid/rules/attacks.h"
#include "games/trid/rules/geometry.h"
#include "games/trid/rules/move.h"
#include "games/trid/rules/piece.h"
#include "games/trid/rules/zobrist.h"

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
  bool operator==(const AttackBoard&) const = default;
};

/// A corner of the main board on which a colour's pawns promote, and the pin that overhangs it.
struct Overhang {
  Square corner;
  Pin pin;
};

inline constexpr std::array<std::array<Overhang, 2>, 2> kOverhangs = {{
    {{{"a8B"_sq, Level::kQL6}, {"d8B"_sq, Level::kKL6}}},
    {{{"a1W"_sq, Level::kQL1}, {"d1W"_sq, Level::kKL1}}},
}};

constexpr int edge_rank(Colour colour) { return colour == Colour::kWhite ? kRanks - 1 : 0; }

/// What a move does to the pieces.
struct Effect {
  struct Step {
    Square from;
    Square to;
  };
  std::optional<Square> captured;
  /// The piece that moves or is carried.
  std::optional<Step> mover;
  std::optional<Step> castling_rook;
  /// The square of the pawn that is promoted, after the move.
  std::optional<Square> promoted;
};

/// Everything that the legal moves depend on. A copy allocates nothing.
class Position {
 public:
  /// The highest halfmove clock and move number that the position string can hold.
  static constexpr int kMaxCount = 9999;

  // Pieces and boards

  [[nodiscard]] Piece at(Square square) const { return pieces_[square.index()]; }
  [[nodiscard]] Square king(Colour colour) const { return kings_[index_of(colour)]; }
  /// The cells with a piece on any level.
  [[nodiscard]] Bitboard occupied() const { return occupied_; }
  [[nodiscard]] const SquareSet& pieces(Colour colour) const { return layers_[index_of(colour)]; }
  [[nodiscard]] Bitboard pieces(Colour colour, int layer) const { return pieces(colour)[layer]; }
  [[nodiscard]] Bitboard pieces(int layer) const { return layers_[0][layer] | layers_[1][layer]; }
  [[nodiscard]] Bitboard cells_with(Colour colour, Kind kind) const {
    return kinds_[index_of(colour)][index_of(kind)];
  }
  /// The squares that exist on this layer, given where the attack boards stand.
  [[nodiscard]] Bitboard squares(int layer) const { return squares_[layer]; }
  [[nodiscard]] bool exists(Square square) const {
    return has(squares(square.layer()), square.cell());
  }
  [[nodiscard]] int count(Colour colour) const { return count_in(pieces(colour), kGrid); }
  [[nodiscard]] bool alone_in_cell(Square square) const;
  /// The cells that are occupied once the piece on `square` has left.
  [[nodiscard]] Bitboard occupied_without(Square square) const {
    return occupied_ & ~(alone_in_cell(square) ? bit(square.cell()) : 0);
  }

  /// Each board keeps its place in this list as it moves.
  [[nodiscard]] const std::array<AttackBoard, 4>& boards() const { return boards_; }
  /// The pins that boards stand on.
  [[nodiscard]] PinSet pins() const { return pins_; }
  [[nodiscard]] bool has_board(Pin pin) const { return (pins_ & bit(pin)) != 0; }
  /// The index in `boards` of the board on `pin`, which must have one.
  [[nodiscard]] int board_on(Pin pin) const {
    return static_cast<int>(std::ranges::find(boards_, pin, &AttackBoard::pin) - boards_.begin());
  }
  [[nodiscard]] Bitboard pieces_on(Level level) const {
    return pieces(extent_of(level).layer) & extent_of(level).cells;
  }
  /// The piece on a board that holds exactly one.
  [[nodiscard]] std::optional<Square> passenger(Pin pin) const;
  /// Whether `colour` is the player who may move the board: its owner if it is empty, the
  /// passenger's player if it holds one piece, and nobody if it holds more.
  [[nodiscard]] bool controls(Colour colour, AttackBoard board) const;

  // The turn

  [[nodiscard]] Variant variant() const { return variant_; }
  [[nodiscard]] Colour to_move() const { return to_move_; }
  /// `castling` is an index into `kCastlings`.
  [[nodiscard]] bool has_right(int castling) const { return (rights_ >> castling & 1) != 0; }
  /// The pawn that has just double-stepped, whether or not it can be captured.
  [[nodiscard]] std::optional<Square> double_step_pawn() const { return double_step_pawn_; }
  [[nodiscard]] int halfmove_clock() const { return halfmove_clock_; }
  [[nodiscard]] int move_number() const { return move_number_; }
  /// A hash of everything that counts in a repetition, except en passant, which `key_of` adds.
  [[nodiscard]] Key key() const;
  /// Whether everything that `key` hashes is equal.
  [[nodiscard]] bool same_as(const Position& other) const;

  // Pawns

  [[nodiscard]] const SquareSet& pawns(Colour colour) const { return pawns_[index_of(colour)]; }
  /// The fresh pawns of both colours.
  [[nodiscard]] Bitboard fresh_pawns(int layer) const { return fresh_[layer]; }
  /// On files a and d, an attack board that overhangs the far corner adds a rank.
  [[nodiscard]] int last_rank(Colour colour, int file) const;
  /// A pawn of the player to move that the opponent's board has uncovered. Its player
  /// must choose a piece for it before moving.
  [[nodiscard]] std::optional<Square> uncovered_pawn() const { return uncovered_pawn(to_move_); }
  /// The same, for a caller that knows at compile time who is to move.
  [[nodiscard]] std::optional<Square> uncovered_pawn(Colour colour) const;
  /// The cells of the pawns that move as queens, under the option `queen_pawns`.
  [[nodiscard]] Bitboard queen_pawns(Colour colour) const {
    return variant_.queen_pawns ? pawns(colour)[kLayerOfN] : 0;
  }

  // Check

  /// The cells from which pieces of `colour` would attack `square` along a line on an empty grid.
  [[nodiscard]] Bitboard sliders_aimed_at(Square square, Colour colour) const;
  /// The cells from which pieces of `colour` attack `square`, given the `occupied` cells.
  [[nodiscard]] Bitboard attackers(Square square, Colour colour, Bitboard occupied) const;
  [[nodiscard]] Bitboard checkers(Colour checked) const {
    return attackers(king(checked), opponent(checked), occupied_);
  }
  [[nodiscard]] bool in_check() const { return checkers(to_move_) != 0; }
  /// Whether the player who has just moved left the king in check, or within reach of a piece that
  /// an uncovered pawn may become.
  [[nodiscard]] bool can_capture_king() const;

  // Making moves. A move must be pseudo-legal: it follows the rules, but may expose the king.

  [[nodiscard]] Effect effect_of(Move move) const;
  void play(Move move);
  [[nodiscard]] Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }
  /// The same position with the other player to move, for the search's null-move pruning.
  [[nodiscard]] Position after_null_move() const;

 private:
  friend class PositionReader;
  Position() = default;

  /// The pieces on the other layers of the square's cell, with a byte for each layer.
  [[nodiscard]] std::uint32_t others_in_cell(Square square) const;
  [[nodiscard]] Effect effect_of_board(Pin from, Pin to) const;
  [[nodiscard]] Square castling_rook(Move move) const {
    return kCastlings[castling_of(to_move_, move.is_kingside())].rook_from;
  }
  /// These two return whether the move resets the halfmove clock.
  bool move_piece(Move move);
  bool move_board_or_choose(Move move);
  void put_piece(Square square, Piece piece);
  Piece remove_piece(Square square);
  /// Adds a level's squares, or removes them.
  void toggle(Level level);
  /// Adds a board to the key, or takes it out.
  void toggle_key(AttackBoard board) {
    key_ ^= kZobrist.boards[index_of(board.owner)][index_of(board.pin)];
  }

  /// Its copy constructor makes g++ copy a position member by member, in vector registers. A
  /// trivial copy of this size becomes `rep movsq`, which takes longer.
  struct Mailbox : std::array<Piece, Square::kCount> {
    Mailbox() = default;
    Mailbox(const Mailbox& other) : array(other) {}  // NOLINT(modernize-use-equals-default)
    Mailbox& operator=(const Mailbox&) = default;
  };

  Mailbox pieces_;
  std::array<SquareSet, 2> layers_{};
  std::array<SquareSet, 2> pawns_{};
  SquareSet fresh_{};
  std::array<std::array<Bitboard, kKinds>, 2> kinds_{};
  SquareSet squares_{};
  Bitboard occupied_ = 0;
  /// The part of `key` that hashes the pieces and the boards.
  Key key_ = 0;
  PinSet pins_ = 0;
  std::array<AttackBoard, 4> boards_{};
  std::array<Square, 2> kings_{};
  std::optional<Square> double_step_pawn_;
  Variant variant_;
  Colour to_move_ = Colour::kWhite;
  std::uint8_t rights_ = 0;
  int halfmove_clock_ = 0;
  int move_number_ = 1;
};

// Everything is defined in this header, since the speed of the move generator, the evaluation and
// the search depends on inlining it.

inline std::uint32_t Position::others_in_cell(Square square) const {
  return boost::endian::load_little_u32(
             reinterpret_cast<const unsigned char*>(&pieces_[Square(square.cell(), 0).index()])) &
         ~(0xffU << (8 * square.layer()));
}

inline bool Position::alone_in_cell(Square square) const { return others_in_cell(square) == 0; }

inline std::optional<Square> Position::passenger(Pin pin) const {
  const Bitboard aboard = pieces_on(pin);
  if (aboard == 0 || more_than_one(aboard)) return std::nullopt;
  return Square(lsb(aboard), pin);
}

inline bool Position::controls(Colour colour, AttackBoard board) const {
  const Bitboard aboard = pieces_on(board.pin);
  if (aboard == 0) return board.owner == colour;
  return !more_than_one(aboard) && (aboard & pieces(colour, extent_of(board.pin).layer)) != 0;
}

inline bool Position::same_as(const Position& other) const {
  const auto other_has = [&other](AttackBoard board) {
    return std::ranges::count(other.boards_, board) > 0;
  };
  return pieces_ == other.pieces_ && std::ranges::all_of(boards_, other_has) &&
         to_move_ == other.to_move_ && rights_ == other.rights_ &&
         (move_number_ == 1) == (other.move_number_ == 1);
}

inline int Position::last_rank(Colour colour, int file) const {
  bool to_the_edge = file == 0 || file == kFiles - 1;
  for (const auto& [corner, pin] : kOverhangs[index_of(colour)]) {
    to_the_edge = to_the_edge || (file == corner.file() && has_board(pin));
  }
  return edge_rank(colour) - (to_the_edge ? 0 : forward(colour));
}

inline std::optional<Square> Position::uncovered_pawn(Colour colour) const {
#pragma GCC unroll 2
  for (const auto& [corner, pin] : kOverhangs[index_of(colour)]) {
    if (at(corner).is(colour, Kind::kPawn) && !has_board(pin)) return corner;
  }
  return std::nullopt;
}

inline Bitboard Position::sliders_aimed_at(Square square, Colour colour) const {
  Bitboard queens = cells_with(colour, Kind::kQueen);
  if (square.layer() == kLayerOfN) queens |= queen_pawns(colour);
  return (rook_lines(square.cell()) & (queens | cells_with(colour, Kind::kRook))) |
         (bishop_lines(square.cell()) & (queens | cells_with(colour, Kind::kBishop)));
}

inline Bitboard Position::attackers(Square square, Colour colour, Bitboard occupied) const {
  const Cell cell = square.cell();
  Bitboard found =
      (kPawnAttacks[index_of(opponent(colour))][cell] & cells_with(colour, Kind::kPawn)) |
      (kKnightAttacks[cell] & cells_with(colour, Kind::kKnight)) |
      (kKingAttacks[cell] & cells_with(colour, Kind::kKing));
  for (Bitboard sliders = sliders_aimed_at(square, colour); sliders != 0;) {
    const Cell from = pop_lsb(sliders);
    found |= (between(cell, from) & occupied) == 0 ? bit(from) : 0;
  }
  return found;
}

inline Key Position::key() const {
  // Nobody may castle at move 1, so its positions differ from later ones.
  return key_ ^ kZobrist.rights[rights_] ^
         (to_move_ == Colour::kBlack ? kZobrist.black_to_move : 0) ^
         (move_number_ == 1 ? kZobrist.first_move : 0);
}

inline bool Position::can_capture_king() const {
  const Colour waiting = opponent(to_move_);
  if (checkers(waiting) != 0) return true;
  const auto pawn = uncovered_pawn();
  return pawn && has(queen_attacks(pawn->cell(), occupied_) | kKnightAttacks[pawn->cell()],
                     king(waiting).cell());
}

inline Effect Position::effect_of(Move move) const {
  if (move.type == Move::Type::kBoard) return effect_of_board(move.from.level(), move.to.level());
  Effect effect;
  if (move.type == Move::Type::kChoice) {
    effect.promoted = move.to;
    return effect;
  }
  effect.mover = {move.from, move.to};
  if (move.type == Move::Type::kCastling) {
    effect.castling_rook = {castling_rook(move), move.from};
  } else if (move.type == Move::Type::kEnPassant) {
    effect.captured = double_step_pawn_;
  } else if (at(move.to)) {
    effect.captured = move.to;
  }
  if (at(move.from).kind() == Kind::kPawn &&
      move.to.rank() == last_rank(to_move_, move.to.file())) {
    effect.promoted = move.to;
  }
  return effect;
}

inline Effect Position::effect_of_board(Pin from, Pin to) const {
  Effect effect;
  if (const auto square = passenger(from)) {
    const Square arrival = carried_to(*square, to);
    effect.mover = {*square, arrival};
    // A pawn's own board overhangs the corner beneath it, so only the edge is its last rank.
    if (at(*square).kind() == Kind::kPawn && arrival.rank() == edge_rank(to_move_)) {
      effect.promoted = arrival;
    }
  }
  for (const auto& [corner, pin] : kOverhangs[index_of(to_move_)]) {
    if (from == pin && to != pin && at(corner).is(to_move_, Kind::kPawn)) effect.promoted = corner;
  }
  return effect;
}

inline bool Position::move_piece(Move move) {
  const bool castles = move.type == Move::Type::kCastling;
  const Square target = move.type == Move::Type::kEnPassant ? *double_step_pawn_ : move.to;
  const bool captures = !castles && at(target);
  if (captures) remove_piece(target);
  const Kind kind = remove_piece(move.from).kind();
  if (castles) [[unlikely]]
    put_piece(move.from, remove_piece(castling_rook(move)));
  put_piece(move.to, {to_move_, move.promotes() ? move.promotion : kind});
  // A queen pawn's move within N is reversible.
  const bool as_queen =
      variant_.queen_pawns && move.from.layer() == kLayerOfN && move.to.layer() == kLayerOfN;
  return captures || (kind == Kind::kPawn && !as_queen);
}

[[gnu::flatten]] inline void Position::play(Move move) {
  const bool moves_piece = move.type != Move::Type::kBoard && move.type != Move::Type::kChoice;
  const bool resets_clock = moves_piece ? move_piece(move) : move_board_or_choose(move);
  halfmove_clock_ = resets_clock ? 0 : std::min(halfmove_clock_ + 1, kMaxCount);
  double_step_pawn_ = move.type == Move::Type::kDoubleStep ? std::optional(move.to) : std::nullopt;
  if (move.type == Move::Type::kChoice) return;
  if (to_move_ == Colour::kBlack) move_number_ = std::min(move_number_ + 1, kMaxCount);
  to_move_ = opponent(to_move_);
}

[[gnu::noinline]] inline bool Position::move_board_or_choose(Move move) {
  const Effect effect = effect_of(move);
  bool advances_pawn = false;
  if (effect.mover) {
    const Kind kind = remove_piece(effect.mover->from).kind();
    put_piece(effect.mover->to, {to_move_, kind});
    advances_pawn = kind == Kind::kPawn && move.from.rank() != move.to.rank();
  }
  if (effect.promoted) {
    remove_piece(*effect.promoted);
    put_piece(*effect.promoted, {to_move_, move.promotion});
  }
  if (move.type == Move::Type::kBoard) {
    AttackBoard& board = boards_[board_on(move.from.level())];
    toggle_key(board);
    board.pin = move.to.level();
    toggle_key(board);
    toggle(move.from.level());
    toggle(move.to.level());
  }
  return advances_pawn || effect.promoted;
}

inline Position Position::after_null_move() const {
  Position next = *this;
  next.double_step_pawn_.reset();
  next.to_move_ = opponent(to_move_);
  return next;
}

inline void Position::toggle(Level level) {
  squares_[extent_of(level).layer] ^= extent_of(level).cells;
  if (is_pin(level)) pins_ ^= bit(level);
}

inline void Position::put_piece(Square square, Piece piece) {
  const Bitboard cell = bit(square.cell());
  const int colour = index_of(piece.colour());
  pieces_[square.index()] = piece;
  layers_[colour][square.layer()] |= cell;
  kinds_[colour][index_of(piece.kind())] |= cell;
  pawns_[colour][square.layer()] |= piece.kind() == Kind::kPawn ? cell : 0;
  if (piece.fresh()) fresh_[square.layer()] |= cell;
  occupied_ |= cell;
  key_ ^= kZobrist.pieces[piece.index()][square.index()];
  if (piece.kind() == Kind::kKing) kings_[colour] = square;
}

inline Piece Position::remove_piece(Square square) {
  const std::uint32_t others = others_in_cell(square);
  const Piece piece = std::exchange(pieces_[square.index()], Piece());
  const Bitboard cell = bit(square.cell());
  const int colour = index_of(piece.colour());
  layers_[colour][square.layer()] &= ~cell;
  pawns_[colour][square.layer()] &= ~cell;
  fresh_[square.layer()] &= ~cell;
  rights_ &= static_cast<std::uint8_t>(~kCastlingRightsLost[square.index()]);
  key_ ^= kZobrist.pieces[piece.index()][square.index()];

  // Pieces on other levels may still occupy the cell.
  occupied_ &= ~(others == 0 ? cell : 0);
  kinds_[colour][index_of(piece.kind())] &= ~(piece.is_among(others) ? 0 : cell);
  return piece;
}

}  // namespace parlor::trid
