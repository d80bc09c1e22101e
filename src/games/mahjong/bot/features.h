#pragma once

#include <span>

#include "games/mahjong/bot/hand/evaluation.h"
#include "games/mahjong/bot/opponent.h"

/// The inputs of the networks. After any change here, the networks must be trained again.
namespace parlor::mahjong::bot {

/// For `Model::discard`, one for each of the discards from `own_hand`.
std::vector<Features> discard_features(const OwnHand& own_hand,
                                       std::span<const DiscardOption> discard_options,
                                       const SeatView& view, const Threats& threats);

/// For `Model::riichi`.
Features riichi_features(const DiscardOption& option, const SeatView& view, const Threats& threats);

/// An action, and the hand that it leaves.
struct Afterstate {
  Action action;
  /// The tile that it discards, which after a chi or a pon is the likeliest.
  std::optional<Face> discard;
  Evaluation evaluation;
};

/// For `Model::meld`. `without` is what the seat has otherwise.
Features meld_features(const Afterstate& option, const Evaluation& without, const SeatView& view,
                       const Threats& threats);

/// For `Model::outcome`, which assumes that nobody wins on the discard.
Features outcome_features(const Afterstate& option, const SeatView& view, const Threats& threats);

}  // namespace parlor::mahjong::bot
