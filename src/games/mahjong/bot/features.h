#pragma once

#include <span>

#include "games/mahjong/bot/evaluation.h"
#include "games/mahjong/bot/opponent.h"

/// The inputs of the networks. After any change here, the networks must be fitted again.
namespace parlor::mahjong::bot {

/// For `Model::discard`, one for each of the discards from `own_hand`.
std::vector<Features> discard_features(const OwnHand& own_hand,
                                       std::span<const DiscardOption> discard_options,
                                       const SeatView& view, const Threats& threats);

/// For `Model::riichi`.
Features riichi_features(const DiscardOption& option, const SeatView& view, const Threats& threats);

/// A call, a kan or a kita.
struct MeldOption {
  Action action;
  /// The best discard after a chi or a pon.
  std::optional<Face> discard;
  Evaluation evaluation;
};

/// For `Model::meld`. `without` is what the seat has otherwise.
Features meld_features(const MeldOption& option, const Evaluation& without, const SeatView& view,
                       const Threats& threats);

}  // namespace parlor::mahjong::bot
