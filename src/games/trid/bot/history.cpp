#include "games/trid/bot/history.h"

#include <algorithm>
#include <cstdlib>

namespace parlor::trid {
namespace {

/// The old score decays in step with the change, which keeps it within `limit`.
void add_with_decay(std::int16_t& score, int change, int limit) {
  score = static_cast<std::int16_t>(score + change - (score * std::abs(change) / limit));
}

constexpr int kMaxCorrection = 1024;

}  // namespace

History::Continuation* History::continuation_of(const Position& position, Move move, int plies) {
  const int kind = (2 * plies) + index_of(position.to_move());
  auto& made = continuations_[(((kind * (kKinds + 1)) + mover_index(position, move)) * kCells) +
                              move.to.cell()];
  if (!made) made = std::make_unique<Continuation>();
  return made.get();
}

void History::adjust(const Position& position, Move move, const Context& context, int change) {
  const int colour = index_of(position.to_move());
  const int mover = mover_index(position, move);
  if (is_tactical(position, move)) {
    return add_with_decay(captures_[mover][move.to.cell()][victim_index(position, move)], change,
                          kMaxScore);
  }
  add_with_decay(by_mover_[colour][mover][move.to.index()], change, kMaxScore);
  add_with_decay(by_cells_[colour][move.from.cell()][move.to.cell()], change, kMaxScore);
  for (Continuation* continuation : context) {
    if (continuation != &none_)
      add_with_decay((*continuation)[mover][move.to.cell()], change, kMaxScore);
  }
}

std::array<std::size_t, 3> Corrections::slots_of(const Position& position) {
  const auto slot = [&position](Bitboard cells, std::uint64_t salt) {
    return static_cast<std::size_t>(((cells + salt) * 0x9E3779B97F4A7C15) >> (64 - kBits)) ^
           static_cast<std::size_t>(index_of(position.to_move()));
  };
  const Bitboard white = position.cells_with(Colour::kWhite, Kind::kPawn);
  const Bitboard black = position.cells_with(Colour::kBlack, Kind::kPawn);
  return {slot(white * 0xD6E8FEB86659FD93, black),
          slot(cells_of(position.pieces(Colour::kWhite)) & ~white, Bitboard{1} << 61),
          slot(cells_of(position.pieces(Colour::kBlack)) & ~black, Bitboard{1} << 62)};
}

Score Corrections::of(const Position& position) const {
  int sum = 0;
  for (const std::size_t slot : slots_of(position)) sum += errors_[slot];
  return sum / 24;
}

void Corrections::update(const Position& position, Score error, int depth) {
  const int change = std::clamp(error * depth / 4, -kMaxCorrection / 4, kMaxCorrection / 4);
  for (const std::size_t slot : slots_of(position))
    add_with_decay(errors_[slot], change, kMaxCorrection);
}

}  // namespace parlor::trid
