#include "games/mahjong/puzzles/proofs.h"

#include "games/mahjong/rules/shape.h"

namespace parlor::mahjong {
namespace {

/// Whether 3n+1 tiles are tenpai after at most so many exchanges.
bool reaches_tenpai(const TileCounts& tiles, int exchanges) {
  if (!waits_of(tiles).empty()) return true;
  if (exchanges == 0) return false;
  for (const Kind drawn : kEveryKind - tiles.at_least(kCopies)) {
    const TileCounts more = tiles.with(drawn);
    for (const Kind spare : tiles.kinds()) {
      if (spare != drawn && reaches_tenpai(more.without(spare), exchanges - 1)) return true;
    }
  }
  return false;
}

bool lowers_shanten(const TileCounts& tiles, Kind drawn, int shanten) {
  if (shanten == 0) return waits_of(tiles).has(drawn);
  const TileCounts more = tiles.with(drawn);
  bool lowers = false;
  for (const Kind spare : tiles.kinds())
    lowers = lowers || reaches_tenpai(more.without(spare), shanten - 1);
  return lowers;
}

/// Adds tiles to a hand, unless that would take more than the seat has not seen.
bool add_unseen(TileCounts& hand, std::initializer_list<Kind> kinds, const bot::SeatView& view) {
  TileCounts more = hand;
  for (const Kind kind : kinds) {
    if (more[kind] >= view.unseen(kind)) return false;
    more.add(kind);
  }
  hand = more;
  return true;
}

}  // namespace

std::optional<Acceptance> searched_acceptance(const bot::SeatView& view, Kind discard,
                                              int most_shanten) {
  const TileCounts tiles = view.hand().concealed.counts().without(discard);
  Acceptance found{0, 0};
  while (!reaches_tenpai(tiles, found.shanten)) {
    if (++found.shanten > most_shanten) return std::nullopt;
  }
  for (const Kind drawn : view.live())
    found.useful += lowers_shanten(tiles, drawn, found.shanten) ? view.unseen(drawn) : 0;
  return found;
}

bool finds_hand_waiting_on(const bot::SeatView& view, Kind kind, KindSet furiten) {
  constexpr int kHandsTried = 20'000;
  constexpr int kWaitingTiles = 13;
  Random random = Deal("waits").stream(Purpose::kBot, 0);
  const auto any_kind = [&random] { return static_cast<Kind>(random.below(kKinds)); };
  for (int tried = 0; tried < kHandsTried; ++tried) {
    // The hand begins with a single tile, or with a pair and two tiles near the kind.
    TileCounts hand;
    const auto near = [&] {
      return std::clamp(kind - 2 + static_cast<Kind>(random.below(5)), 0, kKinds - 1);
    };
    const Kind pair = any_kind();
    if (!(tried % 2 == 0 ? add_unseen(hand, {kind}, view)
                         : add_unseen(hand, {near(), near(), pair, pair}, view)))
      continue;
    for (int sets = 0; sets < kKinds && hand.size() < kWaitingTiles; ++sets) {
      const Kind first = any_kind();
      const int step = kRunStarts.has(first) ? 1 : 0;
      add_unseen(hand, {first, first + step, first + (2 * step)}, view);
    }
    if (hand.size() == kWaitingTiles && waits_of(hand).has(kind) &&
        !waits_of(hand).intersects(furiten))
      return true;
  }
  return false;
}

}  // namespace parlor::mahjong
