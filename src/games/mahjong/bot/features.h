#pragma once

#include <span>

#include "games/mahjong/bot/evaluation.h"
#include "games/mahjong/bot/opponent.h"

/// What the networks are told of a choice. After any change here, they must be fitted again.
namespace parlor::mahjong::bot {

/// For `Model::discard`, one for each of the discards from `holding`.
std::vector<Features> discard_features(const Holding& holding, std::span<const Parting> partings,
                                       const Sight& sight, const Threats& threats);

/// For `Model::riichi`.
Features riichi_features(const Parting& parting, const Sight& sight, const Threats& threats);

/// A call, a kan or a kita.
struct Melding {
  Action action;
  /// The best discard after a chi or a pon.
  std::optional<Face> discard;
  Prospect prospect;
};

/// For `Model::meld`. `without` is what the seat has otherwise.
Features meld_features(const Melding& melding, const Prospect& without, const Sight& sight,
                       const Threats& threats);

}  // namespace parlor::mahjong::bot
