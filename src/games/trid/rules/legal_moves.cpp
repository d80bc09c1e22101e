#include "games/trid/rules/legal_moves.h"

#include <algorithm>
#include <bit>

#include "games/trid/rules/cpu_dispatch.h"
#include "games/trid/rules/move_generator.h"

namespace parlor::trid {
namespace {

class Lister {
 public:
  explicit Lister(MoveList& moves) : moves_(moves) {}

  [[nodiscard]] static Cells wanted() { return kGrid; }
  void add(Move move) { moves_.push_back(move); }

  void add(Square from, Cells cells, const Squares& allowed) {
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells to = cells & allowed[layer]; to != 0;) add({from, {take_lowest(to), layer}});
    }
  }

  void add(PawnSteps steps, const Squares& allowed) {
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = steps.to & allowed[layer]; cells != 0;) {
        const Cell to = take_lowest(cells);
        add({{to - steps.stride, steps.layer}, {to, layer}, steps.type});
      }
    }
  }

  void add(Pin from, Pins to) {
    while (to != 0) add(Move::of_board(from, take_lowest_pin(to)));
  }

 private:
  MoveList& moves_;
};

class GainLister {
 public:
  GainLister(const Position& position, MoveList& moves)
      : position_(position), enemies_(position.men(opponent(position.to_move()))), all_(moves) {}

  [[nodiscard]] Cells wanted() const { return cells_of(enemies_); }

  void add(Move move) {
    if (gains(position_, move)) all_.add(move);
  }

  void add(Square from, Cells cells, const Squares& allowed) {
    all_.add(from, cells, enemies_among(allowed));
  }

  void add(PawnSteps steps, const Squares& allowed) { all_.add(steps, enemies_among(allowed)); }
  static void add(Pin /*from*/, Pins /*to*/) {}

 private:
  [[nodiscard]] Squares enemies_among(const Squares& squares) const {
    return {squares[0] & enemies_[0], squares[1] & enemies_[1], squares[2] & enemies_[2],
            squares[3] & enemies_[3]};
  }

  const Position& position_;
  const Squares& enemies_;
  Lister all_;
};

struct Counter {
  int count = 0;

  [[nodiscard]] static Cells wanted() { return kGrid; }
  void add(Move /*move*/) { ++count; }
  void add(Square /*from*/, Cells cells, const Squares& allowed) {
    count += count_in(allowed, cells);
  }
  void add(PawnSteps steps, const Squares& allowed) { count += count_in(allowed, steps.to); }
  void add(Pin /*from*/, Pins to) { count += std::popcount(to); }
};

}  // namespace

MoveList legal_moves(const Position& position) {
  MoveList moves;
  with_fast_bits([&] { Generator(position, Lister(moves)).run(); });
  return moves;
}

MoveList gaining_moves(const Position& position) {
  MoveList moves;
  with_fast_bits([&] { Generator(position, GainLister(position, moves)).run(); });
  return moves;
}

int count_legal_moves(const Position& position) {
  return with_fast_bits([&] { return Generator(position, Counter()).run().count; });
}

bool can_capture_en_passant(const Position& position) {
  const auto pawn = position.double_stepper();
  if (!pawn) return false;
  const Cells beside = kKingAttacks[pawn->cell()] & cells_of_rank(pawn->rank());
  return (beside & position.cells_with(position.to_move(), Kind::kPawn)) != 0 &&
         std::ranges::any_of(gaining_moves(position),
                             [](Move move) { return move.type == Move::Type::kEnPassant; });
}

Key key_of(const Position& position) {
  if (!can_capture_en_passant(position)) return position.key();
  return position.key() ^ kKeys.en_passant[position.double_stepper()->index()];
}

Status status_of(const Position& position, int occurrences) {
  if (position.uncovered_pawn()) return Status::kChoose;
  if (count_legal_moves(position) == 0) {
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
  if (depth == 1) return count_legal_moves(position);
  std::uint64_t count = 0;
  for (const Move move : legal_moves(position)) count += perft(position.after(move), depth - 1);
  return count;
}

}  // namespace parlor::trid
