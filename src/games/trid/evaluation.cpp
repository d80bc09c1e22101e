#include "games/trid/evaluation.h"

#include <algorithm>
#include <bit>

#include "games/trid/fast_bits.h"
#include "games/trid/terms.h"

namespace parlor::trid {
namespace {

/// One for a knight or bishop, two for a rook and four for a queen.
int force_of(const Position& position, Colour colour) {
  const auto count = [&](Kind kind) { return std::popcount(position.cells_with(colour, kind)); };
  return count(Kind::kKnight) + count(Kind::kBishop) + (2 * count(Kind::kRook)) +
         (4 * count(Kind::kQueen));
}

/// How many cells the king of `hunted` could walk to if the other side stood still.
int room_of(const Position& position, Colour hunted) {
  const Colour hunter = opponent(hunted);
  const Cell king = position.king(hunted).cell();
  Cells free = 0;
  for (int layer = 0; layer < kLayers; ++layer) free |= position.squares(layer);
  for (int layer = 0; layer < kLayers; ++layer) {
    for (Cells cells = position.men(hunter, layer); cells != 0;) {
      const Cell cell = take_lowest(cells);
      free &= ~attacks_of(position.at({cell, layer}), cell, position.blocked() & ~bit(king));
    }
  }
  Cells room = bit(king);
  for (Cells fresh = room; fresh != 0;) {
    const Cells more = kKingAttacks[take_lowest(fresh)] & free & ~room;
    room |= more;
    fresh |= more;
  }
  return std::popcount(room);
}

/// Leads towards a mate that is too far off for the search to see.
Score hunt(const Position& position, Colour hunter) {
  const Cell prey = position.king(opponent(hunter)).cell();
  return 400 - (5 * room_of(position, opponent(hunter))) - (12 * centrality(prey)) -
         (18 * distance(position.king(hunter).cell(), prey));
}

/// What becomes of the lead of `ahead` when few men are left.
Score in_the_ending(const Position& position, Colour ahead, Score lead) {
  const int ours = force_of(position, ahead);
  const int theirs = force_of(position, opponent(ahead));
  if (position.cells_with(ahead, Kind::kPawn) == 0 && ours - theirs <= 1 && ours <= 3) {
    return lead / (ours <= 1 ? 16 : 4);
  }
  if (theirs <= 2 && ours >= (2 * theirs) + 2) return lead + std::max(hunt(position, ahead), 0);
  return lead;
}

Score evaluate_for_white(const Position& position, const Weights& weights) {
  Weight sum;
  auto tally = [&](int index, int count) {
    sum.middle += weights[index].middle * count;
    sum.end += weights[index].end * count;
  };
  TermCounter(position, tally).run();
  const int phase = phase_of(position);
  const Score score = ((sum.middle * phase) + (sum.end * (kFullPhase - phase))) / kFullPhase;
  const Colour ahead = score > 0 ? Colour::kWhite : Colour::kBlack;
  return forward(ahead) * in_the_ending(position, ahead, forward(ahead) * score);
}

}  // namespace

int phase_of(const Position& position) {
  return std::min(force_of(position, Colour::kWhite) + force_of(position, Colour::kBlack),
                  kFullPhase);
}

Score evaluate(const Position& position, const Weights& weights) {
  const Score score = with_fast_bits([&] { return evaluate_for_white(position, weights); });
  // A lead fades as the fifty moves run out, so that the leader makes progress in time.
  const int faded = std::clamp(position.halfmove_clock() - 20, 0, 80);
  return std::clamp(forward(position.to_move()) * score * (200 - faded) / 200, 1 - kLeastMate,
                    kLeastMate - 1);
}

}  // namespace parlor::trid
