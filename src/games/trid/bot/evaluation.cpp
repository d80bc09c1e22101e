#include "games/trid/bot/evaluation.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/trid/bot/terms.h"
#include "games/trid/rules/cpu_dispatch.h"
#include "games/trid/rules/board_moves.h"

namespace parlor::trid {
namespace {

/// One for a knight or bishop, two for a rook and four for a queen.
int force_of(const Position& position, Colour colour) {
  const auto count = [&](Kind kind) { return std::popcount(position.cells_with(colour, kind)); };
  return count(Kind::kKnight) + count(Kind::kBishop) + (2 * count(Kind::kRook)) +
         (4 * count(Kind::kQueen));
}

/// To how many pins a king on an attack board could ride.
int rides_of(const Position& position, Colour colour) {
  const Pin pin = position.king(colour).level();
  if (!position.passenger(pin)) return 0;
  return std::popcount(kExits[index_of(pin)].loaded[index_of(colour)] & ~position.pins());
}

/// Leads towards a mate that is too far off for the search to see. Never negative.
Score hunt(const Position& position, Colour hunter) {
  const Square king = position.king(hunter);
  const Square prey = position.king(opponent(hunter));
  const int from_side = std::min(prey.file(), kFiles - 1 - prey.file());
  const int from_end = std::min(prey.rank(), kRanks - 1 - prey.rank());
  const int apart = std::abs(king.file() - prey.file()) + std::abs(king.rank() - prey.rank());
  // An attack board is a small room, but one that can carry the prey off.
  const Score aboard = is_pin(prey.level()) ? 40 - (40 * rides_of(position, opponent(hunter))) : 0;
  return 400 - (12 * from_side) - (25 * from_end) - (5 * distance(king.cell(), prey.cell())) -
         (3 * apart) + aboard;
}

/// A lead fades as the fifty moves run out, so that the leader makes progress in time.
Score faded(const Position& position, Score lead) {
  return lead * (200 - std::clamp(position.halfmove_clock() - 20, 0, 80)) / 200;
}

/// What becomes of the lead of `ahead` when few men are left. `material` is a part of it.
Score in_the_ending(const Position& position, Colour ahead, Score lead, Score material) {
  const int ours = force_of(position, ahead);
  const int theirs = force_of(position, opponent(ahead));
  if (position.cells_with(ahead, Kind::kPawn) == 0 && ours - theirs <= 1 && ours <= 3) {
    return lead / (ours <= 1 ? 16 : 4);
  }
  if (theirs > 2 || ours < (2 * theirs) + 2) return faded(position, lead);
  // Without pawns, the clock and weights that were fitted to open games only distract the hunter.
  const bool pawns = (position.cells_with(Colour::kWhite, Kind::kPawn) |
                      position.cells_with(Colour::kBlack, Kind::kPawn)) != 0;
  return (pawns ? faded(position, lead) : material + 200) + hunt(position, ahead);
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
  return sign * in_the_ending(position, ahead, sign * score, sign * material);
}

}  // namespace

int phase_of(const Position& position) {
  return std::min(force_of(position, Colour::kWhite) + force_of(position, Colour::kBlack),
                  kFullPhase);
}

Score evaluate(const Position& position, const Weights& weights) {
  const Score score = with_fast_bits([&] { return evaluate_for_white(position, weights); });
  return std::clamp(forward(position.to_move()) * score, 1 - kLeastMate, kLeastMate - 1);
}

}  // namespace parlor::trid
