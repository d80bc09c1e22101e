#include "games/trid/legal_moves.h"

#include "games/trid/attacks.h"

namespace parlor::trid {
namespace {

/// Lists the legal moves of a position in which no choice is due. Most moves cannot expose the
/// king, and are listed at once; the few that might are tried out.
class Generator {
 public:
  Generator(const Position& position, MoveList& moves)
      : position_(position), moves_(moves), us_(position.to_move()), king_(position.king(us_)) {
    const Cells checkers = position.checkers(us_);
    in_check_ = checkers != 0;
    if (in_check_) helpful_ = checkers | between(king_.cell(), lowest(checkers));
    doubtful_ = in_check_ ? ~Cells{0} : shields();
  }

  void add_all() {
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = position_.men(us_, layer); cells != 0;) {
        const Square from(take_lowest(cells), layer);
        const Man man = position_.at(from);
        if (man.kind() == Kind::kPawn) {
          add_pawn_moves(from);
        } else if (man.kind() == Kind::kKing) {
          add_king_moves();
        } else {
          add_piece_moves(from, attacks_of(man, from.cell(), position_.blocked()));
        }
      }
    }
    add_castlings();
    for (const AttackBoard board : position_.boards()) add_board_moves(board);
  }

 private:
  /// The cells that alone stand between the king and an enemy line.
  [[nodiscard]] Cells shields() const {
    const Colour them = opponent(us_);
    const Cell king = king_.cell();
    const Cells queens = position_.cells_with(them, Kind::kQueen) | position_.queen_pawns(them);
    Cells aiming = (rook_attacks(king, 0) & (queens | position_.cells_with(them, Kind::kRook))) |
                   (bishop_attacks(king, 0) & (queens | position_.cells_with(them, Kind::kBishop)));
    Cells shields = 0;
    while (aiming != 0) {
      const Cells in_the_way = between(king, take_lowest(aiming)) & position_.blocked();
      if ((in_the_way & (in_the_way - 1)) == 0) shields |= in_the_way;
    }
    return shields;
  }

  [[nodiscard]] bool safe(Move move) const { return !position_.after(move).waiting_king_exposed(); }

  /// The squares of a layer that are empty or hold an enemy.
  [[nodiscard]] Cells open(int layer) const {
    return position_.squares(layer) & ~position_.men(us_, layer);
  }

  [[nodiscard]] Cells empty(int layer) const {
    return position_.squares(layer) & ~position_.men(layer);
  }

  void add_promotions(Move move) {
    for (const Kind kind : kPromotions) {
      move.promotion = kind;
      moves_.push_back(move);
    }
  }

  void add_piece_moves(Square from, Cells targets) {
    const bool certain = !has(doubtful_, from.cell());
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = targets & helpful_ & open(layer); cells != 0;) {
        const Move move{from, {take_lowest(cells), layer}};
        if (certain || safe(move)) moves_.push_back(move);
      }
    }
  }

  void add_king_moves() {
    const Cells vacated = position_.alone_in_cell(king_) ? bit(king_.cell()) : 0;
    const Cells blocked = position_.blocked() & ~vacated;
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = kKingAttacks[king_.cell()] & open(layer); cells != 0;) {
        const Square to(take_lowest(cells), layer);
        if (position_.attackers(to, opponent(us_), blocked) == 0) moves_.push_back({king_, to});
      }
    }
  }

  void add_pawn_moves(Square from) {
    const int stride = forward(us_) * kFiles;
    const Cell ahead = from.cell() + stride;
    const Cells diagonals = kPawnAttacks[index_of(us_)][from.cell()];
    const bool may_double = position_.at(from).fresh() && !has(position_.blocked(), ahead);
    const bool as_queen = position_.variant().queen_pawns && from.layer() == kLayerOfN;

    for (int layer = 0; layer < kLayers; ++layer) {
      Cells targets =
          (bit(ahead) & empty(layer)) | (diagonals & position_.men(opponent(us_), layer));
      if (as_queen && layer == kLayerOfN) {
        targets |= queen_attacks(from.cell(), position_.blocked()) & open(layer);
      }
      // Where en passant is possible, a move to that square is that capture.
      targets &= ~add_en_passant(from, diagonals, layer);
      while (targets != 0) add_pawn_move({from, {take_lowest(targets), layer}});
      if (may_double && has(empty(layer), ahead + stride)) {
        add_pawn_move({from, {ahead + stride, layer}, Move::Type::kDoubleStep});
      }
    }
  }

  void add_pawn_move(Move move) {
    if (!has(helpful_, move.to.cell())) return;
    if (has(doubtful_, move.from.cell()) && !safe(move)) return;
    if (move.to.rank() == position_.last_rank(us_, move.to.file())) {
      add_promotions(move);
    } else {
      moves_.push_back(move);
    }
  }

  /// Gives the cell that the pawn captures into, if it does.
  Cells add_en_passant(Square from, Cells diagonals, int layer) {
    const auto victim = position_.double_stepper();
    if (!victim) return 0;
    const Cell passed = victim->cell() + (forward(us_) * kFiles);
    const Move move{from, {passed, layer}, Move::Type::kEnPassant};
    if (!has(diagonals & empty(layer), passed) || !safe(move)) return 0;
    moves_.push_back(move);
    return bit(passed);
  }

  void add_castlings() {
    if (in_check_ || position_.move_number() < 2) return;
    for (const bool kings_side : {true, false}) {
      const int index = castling_of(us_, kings_side);
      const Move move = kCastlings[index].move();
      if (position_.has_right(index) && (kings_side || !position_.at(move.to)) && safe(move)) {
        moves_.push_back(move);
      }
    }
  }

  void add_board_moves(AttackBoard board) {
    const auto passenger = position_.passenger(board.pin);
    if (!passenger && position_.men_on(board.pin) != 0) return;
    if ((passenger ? position_.at(*passenger).colour() : board.owner) != us_) return;

    if (passenger && position_.variant().rotation)
      add_board_move(Move::of_board(board.pin, board.pin));
    for (const Pin pin : kPins) {
      if (!adjacent(board.pin, pin) || position_.has_board(pin)) continue;
      const Move move = Move::of_board(board.pin, pin);
      const bool backwards = (move.to.rank() - move.from.rank()) * forward(us_) < 0;
      if (!passenger || !backwards) add_board_move(move);
    }
  }

  void add_board_move(Move move) {
    if (!safe(move)) return;
    if (position_.effect_of(move).promoted) {
      add_promotions(move);
    } else {
      moves_.push_back(move);
    }
  }

  const Position& position_;
  MoveList& moves_;
  Colour us_;
  Square king_;
  bool in_check_ = false;
  /// The only cells where a man other than the king could answer a check; all cells without one.
  Cells helpful_ = ~Cells{0};
  /// The cells whose men might expose the king by moving.
  Cells doubtful_ = 0;
};

}  // namespace

MoveList legal_moves(const Position& position) {
  MoveList moves;
  if (const auto pawn = position.uncovered_pawn()) {
    for (const Kind kind : kPromotions) moves.push_back({*pawn, *pawn, Move::Type::kChoice, kind});
  } else {
    Generator(position, moves).add_all();
  }
  return moves;
}

Status status_of(const Position& position, int occurrences) {
  if (position.uncovered_pawn()) return Status::kChoose;
  if (legal_moves(position).empty()) {
    return position.in_check() ? Status::kCheckmate : Status::kStalemate;
  }
  // Unlike in flat chess a lone bishop or knight can mate, once the kings share a cell.
  if (position.count(Colour::kWhite) + position.count(Colour::kBlack) == 2) return Status::kDead;
  if (occurrences >= 3) return Status::kRepetition;
  return position.halfmove_clock() >= 100 ? Status::kFifty : Status::kOngoing;
}

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 7> kNames = {
      "choose", "checkmate", "stalemate", "dead", "repetition", "fifty", "ongoing"};
  return kNames[static_cast<std::size_t>(status)];
}

std::uint64_t perft(const Position& position, int depth) {
  if (depth == 0) return 1;
  const MoveList moves = legal_moves(position);
  if (depth == 1) return moves.size();
  std::uint64_t count = 0;
  for (const Move move : moves) count += perft(position.after(move), depth - 1);
  return count;
}

}  // namespace parlor::trid
