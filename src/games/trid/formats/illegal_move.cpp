#include "games/trid/formats/illegal_move.h"

#include <fmt/format.h>

#include <bit>

#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

constexpr std::string_view kOutOfReach = "out_of_reach";

template <class... Args>
Refusal because(std::string_view reason, fmt::format_string<Args...> format, Args&&... args) {
  return {Code::kIllegalAction, fmt::format(format, std::forward<Args>(args)...), reason};
}

std::string the_man_on(const Position& position, Square square) {
  return fmt::format("the {} on {}", name_of(position.at(square).kind()), name_of(square));
}

/// Of the men in a cell, the first that passes `test`.
template <class Test>
std::string the_man_in(const Position& position, Cell cell, Test test) {
  for (int layer = 0; layer < kLayers; ++layer) {
    const Square square(cell, layer);
    if (position.at(square) && test(square)) return the_man_on(position, square);
  }
  return fmt::format("the man on {}", name_of(cell));
}

std::string the_checker(const Position& position, Colour checked) {
  const Cell king = position.king(checked).cell();
  const Cell cell = lowest(position.checkers(checked));
  return the_man_in(position, cell, [&](Square square) {
    const Man man = position.at(square);
    const bool as_queen =
        square.layer() == kLayerOfN && has(position.queen_pawns(man.colour()), cell);
    return man.colour() != checked && (as_queen || has(attacks_of(man, cell, 0), king));
  });
}

/// The last resort: `move` breaks no other rule.
Refusal exposes_king(const Position& position, Move move) {
  const Colour us = position.to_move();
  const Position next = position.after(move);
  if (next.checkers(us) == 0) {
    return because("uncovers_pawn",
                   "moving the board would uncover a pawn that could promote and attack your king");
  }
  const bool still = position.in_check() && next.king(us) == position.king(us);
  return because("king_exposed", "your king would {} in check from {}", still ? "still be" : "be",
                 the_checker(next, us));
}

std::optional<Refusal> blocked_way(const Position& position, Square from, Cell to) {
  const Cells in_the_way = between(from.cell(), to) & position.blocked();
  if (in_the_way == 0) return std::nullopt;
  const Cell nearest = lowest(to > from.cell() ? in_the_way : std::bit_floor(in_the_way));
  return because("blocked", "{} blocks the {}",
                 the_man_in(position, nearest, [](Square) { return true; }),
                 name_of(position.at(from).kind()));
}

/// Takes the pawn's ordinary moves alone.
Refusal explain_pawn(const Position& position, Move move) {
  const Man pawn = position.at(move.from);
  const int stride = forward(pawn.colour()) * kFiles;
  const int distance = move.to.cell() - move.from.cell();
  if (has(attacks_of(pawn, move.from.cell(), 0), move.to.cell())) {
    if (position.at(move.to)) return exposes_king(position, move);
    const auto victim = position.double_stepper();
    if (victim && victim->cell() + stride == move.to.cell()) {
      return exposes_king(position, {move.from, move.to, Move::Type::kEnPassant});
    }
    return because(kOutOfReach, "a pawn moves diagonally only to capture, and {} is empty",
                   name_of(move.to));
  }
  if (distance != stride && distance != 2 * stride) {
    return because(kOutOfReach,
                   "a pawn moves one cell forward, or captures one cell diagonally forward");
  }
  if (distance == 2 * stride && !pawn.fresh()) {
    return because("not_fresh",
                   "only a pawn that has neither moved nor been carried may go two cells");
  }
  if (auto blocked = blocked_way(position, move.from, move.to.cell())) return *blocked;
  if (position.at(move.to)) {
    return because("occupied", "a pawn cannot capture straight ahead, where {} stands",
                   the_man_on(position, move.to));
  }
  return exposes_king(position, move);
}

Refusal explain_man(const Position& position, Square from, Square to) {
  const Man man = position.at(from);
  if (from.cell() == to.cell()) {
    return because(kOutOfReach,
                   "a move must change the file or rank: no man goes straight up or down");
  }
  const bool as_queen = position.variant().queen_pawns && man.kind() == Kind::kPawn &&
                        from.layer() == kLayerOfN && to.layer() == kLayerOfN &&
                        has(queen_attacks(from.cell(), 0), to.cell());
  const bool as_pawn = man.kind() == Kind::kPawn && !as_queen;
  if (!as_pawn && !as_queen && !has(attacks_of(man, from.cell(), 0), to.cell())) {
    constexpr std::array<std::string_view, kKinds> kWays = {"",
                                                            "two cells one way and one the other",
                                                            "along diagonals",
                                                            "along files and ranks",
                                                            "along files, ranks and diagonals",
                                                            "one cell at a time"};
    return because(kOutOfReach, "seen from above, a {} moves {}, so it cannot reach {}",
                   name_of(man.kind()), kWays[index_of(man.kind())], name_of(to));
  }
  if (position.at(to) && position.at(to).colour() == man.colour()) {
    return because(as_pawn ? kOutOfReach : "occupied", "your own {} stands on {}",
                   name_of(position.at(to).kind()), name_of(to));
  }
  if (as_pawn) return explain_pawn(position, {from, to});
  if (auto blocked = blocked_way(position, from, to.cell())) return *blocked;
  return exposes_king(position, {from, to});
}

std::optional<Refusal> missing_square(const Position& position, Cell cell, Level level) {
  if (!has(extent_of(level).cells, cell)) {
    return because("no_square", "there is no square {}{}", name_of(cell), name_of(level));
  }
  if (position.exists({cell, level})) return std::nullopt;
  return because("no_square", "there is no square {}{} while no board stands on {}", name_of(cell),
                 name_of(level), name_of(level));
}

Refusal explain_from_square(const Position& position, const WrittenMove& written, Square from) {
  const Man man = position.at(from);
  if (!man) return because("no_man", "there is no man on {}", name_of(from));
  if (man.colour() != position.to_move()) {
    return because("not_yours", "{} is your opponent's", the_man_on(position, from));
  }
  if (written.kind && written.kind != man.kind()) {
    return because("no_man", "{} is no {}", the_man_on(position, from), name_of(*written.kind));
  }
  return explain_man(position, from, {written.to_cell, written.to_level});
}

Refusal explain_man_move(const Position& position, const WrittenMove& written) {
  if (auto missing = missing_square(position, written.to_cell, written.to_level)) return *missing;
  if (written.from_file && written.from_rank && written.from_level) {
    const Cell cell = cell_at(*written.from_file, *written.from_rank);
    if (auto missing = missing_square(position, cell, *written.from_level)) return *missing;
    return explain_from_square(position, written, {cell, *written.from_level});
  }

  // The short form: speak of a man that comes near to making the move, if there is one.
  const Square to(written.to_cell, written.to_level);
  const Kind kind = written.kind.value_or(Kind::kPawn);
  for (int i = 0; i < Square::kCount; ++i) {
    const Square from = Square::from_index(i);
    if (!position.at(from).is(position.to_move(), kind) || !written.may_start_on(from)) continue;
    Refusal refusal = explain_man(position, from, to);
    if (refusal.reason != kOutOfReach) return refusal;
  }
  const bool hinted = written.from_file || written.from_rank || written.from_level;
  return because(kOutOfReach, "no {}{} {} can reach {}", hinted ? "such " : "",
                 name_of(position.to_move()), name_of(kind), name_of(to));
}

Refusal explain_castling(const Position& position, bool kings_side) {
  const int index = castling_of(position.to_move(), kings_side);
  const Move move = kCastlings[index].move();
  if (!position.has_right(index)) {
    return because(
        "no_castling_right",
        "you cannot castle once the king or that rook has moved, been carried or been captured");
  }
  if (position.move_number() < 2)
    return because("first_move", "nobody may castle on the first move");
  if (position.in_check()) return because("king_exposed", "you cannot castle out of check");
  if (!kings_side && position.at(move.to)) {
    return because("occupied", "{} stands where the king would go", the_man_on(position, move.to));
  }
  return exposes_king(position, move);
}

Refusal explain_board(const Position& position, Pin from, Pin to) {
  if (!position.has_board(from)) return because("no_board", "no board stands on {}", name_of(from));
  const Colour us = position.to_move();
  const auto passenger = position.passenger(from);
  if (!passenger && position.men_on(from) != 0) {
    return because("crowded", "the board on {} holds {} men, and can move only with one or none",
                   name_of(from), std::popcount(position.men_on(from)));
  }
  if (passenger && position.at(*passenger).colour() != us) {
    return because("not_yours",
                   "the board on {} carries your opponent's {}, so only they can move it",
                   name_of(from), name_of(position.at(*passenger).kind()));
  }
  if (!passenger && position.boards()[position.board_on(from)].owner != us) {
    return because("not_yours", "the empty board on {} is your opponent's", name_of(from));
  }

  const Move move = Move::of_board(from, to);
  if (from == to) {
    if (!position.variant().rotation)
      return because("no_rotation", "boards do not turn in this game");
    if (!passenger) return because("no_rotation", "an empty board cannot be turned");
  } else if (!adjacent(from, to)) {
    return because(kOutOfReach, "{} is not next to {}", name_of(to), name_of(from));
  } else if (position.has_board(to)) {
    return because("occupied", "a board already stands on {}", name_of(to));
  } else if (passenger && (move.to.rank() - move.from.rank()) * forward(us) < 0) {
    return because("backwards", "a board with a passenger goes only forward or sideways");
  }
  return exposes_king(position, move);
}

Refusal explain_board_move(const Position& position, const WrittenMove& written) {
  const Pin to = written.to_level;
  if (written.from_level) return explain_board(position, *written.from_level, to);
  if (position.has_board(to))
    return because("occupied", "a board already stands on {}", name_of(to));
  for (const AttackBoard board : position.boards()) {
    Refusal refusal = explain_board(position, board.pin, to);
    if (adjacent(board.pin, to) && refusal.reason != "not_yours") return refusal;
  }
  return because(kOutOfReach, "no board of yours stands next to {}", name_of(to));
}

}  // namespace

Refusal explain(const Position& position, const WrittenMove& written) {
  if (const auto pawn = position.uncovered_pawn()) {
    return because("choice_due", "first choose what the uncovered pawn becomes, as in {}=Q",
                   name_of(*pawn));
  }
  switch (written.type) {
    case WrittenMove::Type::kKingsSide: return explain_castling(position, true);
    case WrittenMove::Type::kQueensSide: return explain_castling(position, false);
    case WrittenMove::Type::kBoard: return explain_board_move(position, written);
    case WrittenMove::Type::kMan: break;
  }
  return explain_man_move(position, written);
}

}  // namespace parlor::trid
