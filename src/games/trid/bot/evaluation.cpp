#include "games/trid/bot/evaluation.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/trid/bot/terms.h"
#include "games/trid/rules/cpu_dispatch.h"

namespace parlor::trid {
namespace {

/// Counts one for a knight or bishop, two for a rook and four for a queen.
int piece_units(const Position& position, Colour colour) {
  const auto count = [&](Kind kind) { return std::popcount(position.cells_with(colour, kind)); };
  return count(Kind::kKnight) + count(Kind::kBishop) + (2 * count(Kind::kRook)) +
         (4 * count(Kind::kQueen));
}

/// The number of pins that the king's attack board could carry it to.
int rides_of(const Position& position, Colour colour) {
  const Pin pin = position.king(colour).level();
  if (!position.passenger(pin)) return 0;
  return std::popcount(kBoardTargets[index_of(pin)].loaded[index_of(colour)] & ~position.pins());
}

/// A bonus that guides the search towards a mate that is too far off to see. It is never negative.
Score mop_up(const Position& position, Colour strong_side) {
  const Square king = position.king(strong_side);
  const Square weak_king = position.king(opponent(strong_side));
  const int from_side = std::min(weak_king.file(), kFiles - 1 - weak_king.file());
  const int from_end = std::min(weak_king.rank(), kRanks - 1 - weak_king.rank());
  const int apart =
      std::abs(king.file() - weak_king.file()) + std::abs(king.rank() - weak_king.rank());
  // An attack board confines a king, unless it can carry the king away.
  const Score aboard =
      is_pin(weak_king.level()) ? 40 - (40 * rides_of(position, opponent(strong_side))) : 0;
  return 400 - (12 * from_side) - (25 * from_end) - (5 * distance(king.cell(), weak_king.cell())) -
         (3 * apart) + aboard;
}

/// A lead fades as the fifty moves run out, so that the leader makes progress in time.
Score scale_by_clock(const Position& position, Score lead) {
  return lead * (200 - std::clamp(position.halfmove_clock() - 20, 0, 80)) / 200;
}

/// Scales a drawish `lead` down, or adds `mop_up` to a winning one. `material` is part of it.
Score adjust_for_endgame(const Position& position, Colour ahead, Score lead, Score material) {
  const int ours = piece_units(position, ahead);
  const int theirs = piece_units(position, opponent(ahead));
  if (position.cells_with(ahead, Kind::kPawn) == 0 && ours - theirs <= 1 && ours <= 3) {
    return lead / (ours <= 1 ? 16 : 4);
  }
  if (theirs > 2 || ours < (2 * theirs) + 2) return scale_by_clock(position, lead);
  // Without pawns, the clock and weights that were fitted to open games only hinder a mate.
  const bool pawns = (position.cells_with(Colour::kWhite, Kind::kPawn) |
                      position.cells_with(Colour::kBlack, Kind::kPawn)) != 0;
  return (pawns ? scale_by_clock(position, lead) : material + 200) + mop_up(position, ahead);
}

Score evaluate_for_white(const Position& position, const Weights& weights) {
  Weight sum;
  Score material = 0;
  auto tally = [&](int index, int count) {
    sum.middle += weights[index].middle * count;
    sum.end += weights[index].end * count;
    if (index < kTermStarts[1]) material += weights[index].end * count;
  };
  TermCounter(position, tally).run();
  const int phase = phase_of(position);
  const Score score = ((sum.middle * phase) + (sum.end * (kFullPhase - phase))) / kFullPhase;
  const Colour ahead = score > 0 ? Colour::kWhite : Colour::kBlack;
  const int sign = forward(ahead);
  return sign * adjust_for_endgame(position, ahead, sign * score, sign * material);
}

}  // namespace

int phase_of(const Position& position) {
  return std::min(piece_units(position, Colour::kWhite) + piece_units(position, Colour::kBlack),
                  kFullPhase);
}

Score evaluate(const Position& position, const Weights& weights) {
  const Score score = with_cpu_dispatch([&] { return evaluate_for_white(position, weights); });
  return std::clamp(forward(position.to_move()) * score, 1 - kMateThreshold, kMateThreshold - 1);
}

}  // namespace parlor::trid
