#pragma once

#include "games/mahjong/bot/seat_view.h"

/// Checks of a puzzle that use only the rules, and none of the tables and shortcuts that found it.
namespace parlor::mahjong {

struct Acceptance {
  int shanten;
  /// The unseen tiles that lower the shanten.
  int useful;
};

/// What a discard leaves, by trying every draw and every discard until the hand is complete. It
/// gives up beyond `most_shanten`.
std::optional<Acceptance> searched_acceptance(const bot::SeatView& view, Kind discard,
                                              int most_shanten);

/// Whether some closed hand of unseen tiles waits on the kind, and on none of the `furiten` kinds.
/// It builds such a hand.
bool finds_hand_waiting_on(const bot::SeatView& view, Kind kind, KindSet furiten);

}  // namespace parlor::mahjong
