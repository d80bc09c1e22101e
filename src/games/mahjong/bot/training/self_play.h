#pragma once

#include <bit>

#include "games/mahjong/game.h"
#include "nn/dataset.h"
#include "nn/weights.h"

namespace parlor::mahjong::bot {

/// `action` must be legal.
inline void play(MahjongGame& game, Seat seat, const Action& action) {
  game.play(seat, {0, std::bit_cast<std::uint32_t>(action)});
}

inline bool ends_hand(const Action& action) {
  using enum Action::Type;
  return action.type == kRon || action.type == kTsumo || action.type == kAbort;
}

/// As `Training::self_play`.
void self_play(const Game& start, const nn::Weights& weights, std::int64_t nodes, Random& random,
               nn::Dataset& dataset);

}  // namespace parlor::mahjong::bot
