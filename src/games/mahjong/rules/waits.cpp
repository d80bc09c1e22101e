#include "games/mahjong/rules/waits.h"

#include <algorithm>

namespace parlor::mahjong {
namespace {

Wait::Chance chance_with(const Round& round, Seat seat, const TileCounts& waiting, Kind kind) {
  Win win = round.win_with(seat, waiting.with(kind), kind);
  if (value_of(win, round.rules())) return Wait::Chance::kAny;
  win.tsumo = true;
  return value_of(win, round.rules()) ? Wait::Chance::kTsumo : Wait::Chance::kNone;
}

}  // namespace

std::array<int, kKinds> unseen_by(const Round& round, Seat seat) {
  std::array<int, kKinds> unseen{};
  for (Kind kind = 0; kind < kKinds; ++kind)
    unseen[kind] =
        round.wall().uses(kind) ? kCopies - round.hand(seat).concealed.counts()[kind] : 0;
  const auto see = [&unseen](Tile tile) { --unseen[tile.kind()]; };
  for (int i = 0; i < round.indicators(); ++i) see(round.indicator(i));
  for (Seat other = 0; other < round.rules().seats; ++other) {
    const Hand& hand = round.hand(other);
    for (const Discard& discard : hand.river) {
      if (!discard.called) see(discard.tile);
    }
    for (const Meld& meld : hand.melds) std::ranges::for_each(meld.tiles, see);
    std::ranges::for_each(hand.kita, see);
  }
  return unseen;
}

std::vector<Wait> waits_for(const Round& round, Seat seat) {
  const Hand& hand = round.hand(seat);
  const TileCounts& tiles = hand.concealed.counts();
  std::vector<Wait> found;
  std::array<int, kKinds> unseen{};
  const auto add = [&](std::optional<Kind> after, const TileCounts& waiting, KindSet waits,
                       bool furiten) {
    if (waits.empty()) return;
    if (found.empty()) unseen = unseen_by(round, seat);
    for (const Kind kind : waits)
      found.push_back(
          {after, kind, unseen[kind], furiten, chance_with(round, seat, waiting, kind)});
  };
  if (round.phase() != Phase::kTurn || seat != round.turn()) {
    add(std::nullopt, tiles, hand.waits, hand.furiten());
    return found;
  }
  const KindSet discards = hand.in_riichi() ? KindSet::of(round.drawn().kind())
                                            : round.discards_to_tenpai() - round.kuikae();
  for (const Kind discard : discards) {
    const KindSet waits = hand.waits_with(tiles.without(discard), round.rules());
    const bool furiten = waits.intersects(hand.discarded | KindSet::of(discard)) ||
                         (hand.in_riichi() && hand.passed_win);
    add(discard, tiles.without(discard), waits, furiten);
  }
  return found;
}

}  // namespace parlor::mahjong
