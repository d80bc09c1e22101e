#include "games/mahjong/bot/hand/own_hand.h"

#include <algorithm>

namespace parlor::mahjong::bot {

OwnHand::OwnHand(const Hand& hand)
    : tiles(hand.concealed.counts()),
      reds(hand.concealed.reds()),
      kita(static_cast<int>(hand.kita.size())),
      discarded(hand.discarded) {
  for (const Meld& meld : hand.melds) {
    melds.push_back(meld.set());
    for (const Tile tile : meld.tiles) melded_reds += tile.face().red() ? 1 : 0;
  }
}

OwnHand OwnHand::after(const Action& action, Tile offered) const {
  using enum Action::Type;
  OwnHand next = *this;
  const Kind kind = action.face.kind();
  const auto take = [&next](Face face) {
    next.tiles.remove(face.kind());
    if (face.red() || next.tiles[face.kind()] < next.reds[face.kind()])
      next.reds.remove(face.kind());
  };
  if (action.is_discard()) {
    take(action.face);
    next.discarded.add(kind);
    return next;
  }
  if (action.type == kKita) {
    take(Face(kNorth));
    ++next.kita;
  } else if (action.is_kan()) {
    while (next.tiles[kind] > 0) take(action.face);
    const auto is_pon = [kind](const Set& set) { return !set.is_run() && set.kind == kind; };
    if (action.type == kKakan) next.melds.erase(std::ranges::find_if(next.melds, is_pon));
    next.melds.push_back({Set::Shape::kKan, kind, action.type != kAnkan});
  } else {
    take(action.face);
    take(action.other);
    next.melds.push_back({action.type == kChi ? Set::Shape::kRun : Set::Shape::kTriplet,
                          std::min(kind, offered.kind()), true});
  }
  next.melded_reds += reds.among() - next.reds.among() + (offered.face().red() ? 1 : 0);
  return next;
}

bool OwnHand::closed() const { return std::ranges::none_of(melds, &Set::open); }

KindSet OwnHand::melded_kinds() const {
  KindSet kinds;
  for (const Set& meld : melds) kinds = kinds | meld.kinds();
  return kinds;
}

int OwnHand::dora(const SeatView& view) const {
  int han = reds.among() + melded_reds + (kita * (1 + view.dora(kNorth)));
  for (const Kind kind : view.dora()) {
    int copies = tiles[kind];
    for (const Set& meld : melds) copies += meld.kinds().has(kind) ? meld.copies() : 0;
    han += copies * view.dora(kind);
  }
  return han;
}

StaticVector<Face, 14> OwnHand::faces(KindSet kinds) const {
  StaticVector<Face, 14> faces;
  for (const Kind kind : tiles.kinds() & kinds) {
    if (tiles[kind] > reds[kind]) faces.emplace_back(kind);
    if (reds[kind] > 0) faces.emplace_back(kind, true);
  }
  return faces;
}

}  // namespace parlor::mahjong::bot
