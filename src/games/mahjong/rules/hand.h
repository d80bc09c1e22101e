#pragma once

#include <vector>

#include "games/mahjong/rules/action.h"
#include "games/mahjong/rules/value.h"

namespace parlor::mahjong {

std::vector<Face> faces_of(const auto& tiles) {
  std::vector<Face> faces;
  faces.reserve(tiles.size());
  for (const Tile tile : tiles) faces.push_back(tile.face());
  return faces;
}

struct Meld {
  /// The action that made it what it is.
  Action::Type type;
  /// The owner's own seat for an ankan.
  Seat from;
  /// By face, but for the tile added by a kakan, which is last.
  StaticVector<Tile, 4> tiles;
  /// None in an ankan.
  Tile called;

  [[nodiscard]] Set set() const;
  /// After any with the same face, so that the order tells nothing of which copy a tile is.
  void add(Tile tile);
};

struct Discard {
  Tile tile;
  bool drawn = false;
  bool riichi = false;
  /// It lies in a meld now.
  bool called = false;
};

/// A seat's concealed tiles. Each keeps its slot while it is held.
class Concealed {
 public:
  /// With none in the empty ones.
  [[nodiscard]] const std::array<Tile, 14>& slots() const { return slots_; }
  [[nodiscard]] const TileCounts& counts() const { return counts_; }
  [[nodiscard]] int count(Face face) const {
    const int red = reds_.has(face.kind()) ? 1 : 0;
    return face.red() ? red : counts_[face.kind()] - red;
  }
  /// The kinds of which it holds the red five.
  [[nodiscard]] KindSet reds() const { return reds_; }
  /// Sorted by face, which tells nothing of when each came.
  [[nodiscard]] std::vector<Tile> sorted() const;

  /// A tile with this face other than `except`, or none.
  [[nodiscard]] Tile find(Face face, Tile except = {}) const;
  [[nodiscard]] Tile any_of(Kind kind) const;
  /// Into the first empty slot.
  void add(Tile tile);
  Tile take(Tile tile);

 private:
  std::array<Tile, 14> slots_;
  TileCounts counts_;
  KindSet reds_;
};

/// All that one seat has before it.
struct Hand {
  struct Liability {
    Seat seat;
    Yaku yaku;
  };

  Concealed concealed;
  StaticVector<Meld, 4> melds;
  /// Calls by the others can give a seat up to sixteen turns more than its share.
  StaticVector<Discard, 40> river;
  StaticVector<Tile, kCopies> kita;

  /// As the hand stood when it last gave up a tile.
  KindSet waits;
  KindSet discarded;
  /// From the moment of the declaration.
  Riichi riichi = Riichi::kNone;
  bool ippatsu = false;
  /// A winning tile has gone by since its last discard, or since its riichi.
  bool passed_win = false;
  /// Who fed it each set that made a yakuman certain, in that order.
  StaticVector<Liability, 2> liabilities;

  [[nodiscard]] bool in_riichi() const { return riichi != Riichi::kNone; }
  [[nodiscard]] bool furiten() const { return passed_win || waits.intersects(discarded); }
  [[nodiscard]] bool closed() const;
  [[nodiscard]] int kans() const;
  /// The kinds of its melded triplets and kans.
  [[nodiscard]] KindSet melded_triplets() const;
  /// What it would wait on with these concealed tiles.
  [[nodiscard]] KindSet waits_with(const TileCounts& tiles, const Ruleset& rules) const;
};

}  // namespace parlor::mahjong
