#include <algorithm>
#include <bit>

#include "games/trid/formats/move_parser.h"
#include "games/trid/formats/notation.h"
#include "games/trid/rules/attacks.h"
#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {
namespace {

constexpr std::string_view kOutOfReach = "out_of_reach";

/// For where a translation needs the noun in its dictionary form. Elsewhere a message takes
/// `name_of(kind)`, on which a translation selects.
Message noun_for(Kind kind) {
  switch (kind) {
    case Kind::kPawn: return tr("pawn");
    case Kind::kKnight: return tr("knight");
    case Kind::kBishop: return tr("bishop");
    case Kind::kRook: return tr("rook");
    case Kind::kQueen: return tr("queen");
    case Kind::kKing: break;
  }
  return tr("king");
}

/// The English is the same for both colours, but the translations name the colour.
Message the_piece_on(const Position& position, Square square) {
  const Piece piece = position.at(square);
  return piece.colour() == Colour::kWhite
             ? tr("the {white_kind} on {square}", name_of(piece.kind()), name_of(square))
             : tr("the {black_kind} on {square}", name_of(piece.kind()), name_of(square));
}

/// Names the first piece in `cell` whose square passes `test`. There must be one.
template <class Test>
Message the_piece_in(const Position& position, Cell cell, Test test) {
  const auto found = std::ranges::find_if(kSquares, [&](Square square) {
    return square.cell() == cell && position.at(square) && test(square);
  });
  return the_piece_on(position, *found);
}

Message the_checker(const Position& position, Colour checked) {
  const Cell king = position.king(checked).cell();
  const Cell cell = lsb(position.checkers(checked));
  return the_piece_in(position, cell, [&](Square square) {
    const Piece piece = position.at(square);
    const bool as_queen =
        square.layer() == kLayerOfN && has(position.queen_pawns(piece.colour()), cell);
    return piece.colour() != checked && (as_queen || has(attacks_of(piece, cell, 0), king));
  });
}

/// Explains a move that breaks no other rule, and must therefore expose the king.
Refused exposes_king(const Position& position, Move move) {
  const Colour us = position.to_move();
  const Position next = position.after(move);
  if (next.checkers(us) == 0) {
    return illegal(
        "uncovers_pawn",
        tr("moving the board would uncover a pawn that could promote and attack your king"));
  }
  const Message checker = the_checker(next, us);
  return illegal("king_exposed", position.in_check() && next.king(us) == position.king(us)
                                     ? tr("your king would still be in check from {piece}", checker)
                                     : tr("your king would be in check from {piece}", checker));
}

/// `kind` is not a pawn.
Message cannot_reach(Kind kind, Square to) {
  const std::string square = name_of(to);
  switch (kind) {
    case Kind::kKnight:
      return tr(
          "seen from above, a knight moves two cells one way and one the other, so it cannot reach "
          "{square}",
          square);
    case Kind::kBishop:
      return tr("seen from above, a bishop moves along diagonals, so it cannot reach {square}",
                square);
    case Kind::kRook:
      return tr("seen from above, a rook moves along files and ranks, so it cannot reach {square}",
                square);
    case Kind::kQueen:
      return tr(
          "seen from above, a queen moves along files, ranks and diagonals, so it cannot reach "
          "{square}",
          square);
    default:
      return tr("seen from above, a king moves one cell at a time, so it cannot reach {square}",
                square);
  }
}

std::optional<Refused> explain_blocker(const Position& position, Square from, Cell to) {
  const Bitboard in_the_way = between(from.cell(), to) & position.occupied();
  if (in_the_way == 0) return std::nullopt;
  const Cell nearest = lsb(to > from.cell() ? in_the_way : std::bit_floor(in_the_way));
  const Message blocker = the_piece_in(position, nearest, [](Square) { return true; });
  return illegal("blocked",
                 tr("{piece} blocks the {mover}", blocker, noun_for(position.at(from).kind())));
}

/// Explains a pawn's move that is not a queen move under `queen_pawns`.
Refused explain_pawn(const Position& position, Move move) {
  const Piece pawn = position.at(move.from);
  const int stride = pawn_push(pawn.colour());
  const int distance = move.to.cell() - move.from.cell();
  if (has(attacks_of(pawn, move.from.cell(), 0), move.to.cell())) {
    if (position.at(move.to)) return exposes_king(position, move);
    const auto victim = position.double_step_pawn();
    if (victim && victim->cell() + stride == move.to.cell()) {
      return exposes_king(position, {move.from, move.to, Move::Type::kEnPassant});
    }
    return illegal(kOutOfReach, tr("a pawn moves diagonally only to capture, and {square} is empty",
                                   name_of(move.to)));
  }
  if (distance != stride && distance != 2 * stride) {
    return illegal(kOutOfReach,
                   tr("a pawn moves one cell forward, or captures one cell diagonally forward"));
  }
  if (distance == 2 * stride && !pawn.fresh()) {
    return illegal("not_fresh",
                   tr("only a pawn that has neither moved nor been carried may go two cells"));
  }
  if (auto blocked = explain_blocker(position, move.from, move.to.cell())) return *blocked;
  if (position.at(move.to)) {
    return illegal("occupied", tr("a pawn cannot capture straight ahead, where {piece} stands",
                                  the_piece_on(position, move.to)));
  }
  return exposes_king(position, move);
}

Refused explain_piece(const Position& position, Square from, Square to) {
  const Piece piece = position.at(from);
  if (from.cell() == to.cell()) {
    return illegal(kOutOfReach,
                   tr("a move must change the file or rank: no man goes straight up or down"));
  }
  const bool as_queen = position.variant().queen_pawns && piece.kind() == Kind::kPawn &&
                        from.layer() == kLayerOfN && to.layer() == kLayerOfN &&
                        has(queen_attacks(from.cell(), 0), to.cell());
  const bool as_pawn = piece.kind() == Kind::kPawn && !as_queen;
  if (!as_pawn && !as_queen && !has(attacks_of(piece, from.cell(), 0), to.cell())) {
    return illegal(kOutOfReach, cannot_reach(piece.kind(), to));
  }
  if (position.at(to) && position.at(to).colour() == piece.colour()) {
    return illegal(
        as_pawn ? kOutOfReach : "occupied",
        tr("your own {kind} stands on {square}", name_of(position.at(to).kind()), name_of(to)));
  }
  if (as_pawn) return explain_pawn(position, {from, to});
  if (auto blocked = explain_blocker(position, from, to.cell())) return *blocked;
  return exposes_king(position, {from, to});
}

std::optional<Refused> missing_square(const Position& position, Cell cell, Level level) {
  const std::string name = name_of(cell).append(name_of(level));
  if (!has(extent_of(level).cells, cell)) {
    return illegal("no_square", tr("there is no square {square}", name));
  }
  if (position.exists({cell, level})) return std::nullopt;
  return illegal("no_square", tr("there is no square {square} while no board stands on {pin}", name,
                                 name_of(level)));
}

Refused explain_from_square(const Position& position, const ParsedMove& parsed, Square from) {
  const Piece piece = position.at(from);
  if (!piece) return illegal("no_man", tr("there is no man on {square}", name_of(from)));
  if (piece.colour() != position.to_move()) {
    return illegal("not_yours", tr("{piece} is your opponent's", the_piece_on(position, from)));
  }
  if (parsed.kind && parsed.kind != piece.kind()) {
    return illegal("no_man", tr("{piece} is no {named}", the_piece_on(position, from),
                                noun_for(*parsed.kind)));
  }
  return explain_piece(position, from, {parsed.to_cell, parsed.to_level});
}

Refused explain_piece_move(const Position& position, const ParsedMove& parsed) {
  if (auto missing = missing_square(position, parsed.to_cell, parsed.to_level)) return *missing;
  if (parsed.from_file && parsed.from_rank && parsed.from_level) {
    const Cell cell = cell_at(*parsed.from_file, *parsed.from_rank);
    if (auto missing = missing_square(position, cell, *parsed.from_level)) return *missing;
    return explain_from_square(position, parsed, {cell, *parsed.from_level});
  }

  // The short form does not identify the piece, so prefer one that has the target within reach.
  const Square to(parsed.to_cell, parsed.to_level);
  const Kind kind = parsed.kind.value_or(Kind::kPawn);
  for (const Square from : kSquares) {
    if (!position.at(from).is(position.to_move(), kind) || !parsed.may_start_on(from)) continue;
    Refused refused = explain_piece(position, from, to);
    if (refused.value().reason != kOutOfReach) return refused;
  }
  const bool hinted = parsed.from_file || parsed.from_rank || parsed.from_level;
  const std::string_view colour = name_of(position.to_move());
  return illegal(
      kOutOfReach,
      hinted ? tr("no such {colour} {kind} can reach {square}", colour, name_of(kind), name_of(to))
             : tr("no {colour} {kind} can reach {square}", colour, name_of(kind), name_of(to)));
}

Refused explain_castling(const Position& position, bool kingside) {
  const int index = castling_of(position.to_move(), kingside);
  const Move move = kCastlings[index].move();
  if (!position.has_right(index)) {
    return illegal("no_castling_right", tr("you cannot castle once the king or that rook has "
                                           "moved, been carried or been captured"));
  }
  if (position.move_number() < 2)
    return illegal("first_move", tr("nobody may castle on the first move"));
  if (position.in_check()) return illegal("king_exposed", tr("you cannot castle out of check"));
  if (!kingside && position.at(move.to)) {
    return illegal("occupied",
                   tr("{piece} stands where the king would go", the_piece_on(position, move.to)));
  }
  return exposes_king(position, move);
}

/// The castling that a move of the king onto its rook, or to its square after castling, must mean.
const Castling* castling_meant(const Position& position, const ParsedMove& parsed) {
  const Colour us = position.to_move();
  const Square to(parsed.to_cell, parsed.to_level);
  const bool names_king =
      parsed.kind == Kind::kKing || (parsed.from_file && parsed.from_rank && parsed.from_level);
  for (const bool kingside : {true, false}) {
    const Castling& castling = kCastlings[castling_of(us, kingside)];
    const bool is_onto_rook = to == castling.rook_from;
    if (names_king && position.king(us) == castling.king_from &&
        parsed.may_start_on(castling.king_from) && parsed.to_level == castling.rook_from.level() &&
        position.at(castling.rook_from).is(us, Kind::kRook) &&
        (is_onto_rook || to == castling.king_to))
      return &castling;
  }
  return nullptr;
}

Refused explain_board(const Position& position, Pin from, Pin to) {
  if (!position.has_board(from))
    return illegal("no_board", tr("no board stands on {pin}", name_of(from)));
  const Colour us = position.to_move();
  const auto passenger = position.passenger(from);
  if (!passenger && position.pieces_on(from) != 0) {
    return illegal("crowded",
                   tr("the board on {pin} holds {count} men, and can move only with one or none",
                      name_of(from), std::popcount(position.pieces_on(from))));
  }
  if (!position.controls(us, position.boards()[position.board_on(from)])) {
    if (!passenger)
      return illegal("not_yours", tr("the empty board on {pin} is your opponent's", name_of(from)));
    return illegal("not_yours",
                   tr("the board on {pin} carries your opponent's {kind}, so only they can move it",
                      name_of(from), name_of(position.at(*passenger).kind())));
  }

  const Move move = Move::of_board(from, to);
  if (from == to) {
    if (!position.variant().rotation)
      return illegal("no_rotation", tr("boards do not turn in this game"));
    if (!passenger) return illegal("no_rotation", tr("an empty board cannot be turned"));
  } else if (!adjacent(from, to)) {
    return illegal(kOutOfReach, tr("{to} is not next to {from}", name_of(to), name_of(from)));
  } else if (position.has_board(to)) {
    return illegal("occupied", tr("a board already stands on {pin}", name_of(to)));
  } else if (passenger && (move.to.rank() - move.from.rank()) * forward(us) < 0) {
    return illegal("backwards", tr("a board with a passenger goes only forward or sideways"));
  }
  return exposes_king(position, move);
}

Refused explain_board_move(const Position& position, const ParsedMove& parsed) {
  const Pin to = parsed.to_level;
  if (parsed.from_level) return explain_board(position, *parsed.from_level, to);
  if (position.has_board(to))
    return illegal("occupied", tr("a board already stands on {pin}", name_of(to)));
  for (const AttackBoard board : position.boards()) {
    Refused refused = explain_board(position, board.pin, to);
    if (adjacent(board.pin, to) && refused.value().reason != "not_yours") return refused;
  }
  return illegal(kOutOfReach, tr("no board of yours stands next to {pin}", name_of(to)));
}

}  // namespace

Refused explain_illegal_move(const Position& position, const ParsedMove& parsed) {
  if (const auto pawn = position.uncovered_pawn()) {
    return illegal(
        "choice_due",
        tr("first choose what the uncovered pawn becomes, as in {square}=Q", name_of(*pawn)));
  }
  switch (parsed.type) {
    case ParsedMove::Type::kKingside: return explain_castling(position, true);
    case ParsedMove::Type::kQueenside: return explain_castling(position, false);
    case ParsedMove::Type::kBoard: return explain_board_move(position, parsed);
    case ParsedMove::Type::kPiece: break;
  }
  if (const Castling* const castling = castling_meant(position, parsed)) {
    const Move move = castling->move();
    const auto legal = legal_moves(position);
    if (std::ranges::find(legal, move) == legal.end())
      return explain_castling(position, move.is_kingside());
    return illegal(kOutOfReach, tr("castling is written {move}", long_form(move)));
  }
  return explain_piece_move(position, parsed);
}

}  // namespace parlor::trid
