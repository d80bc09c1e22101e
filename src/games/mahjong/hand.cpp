#include "games/mahjong/hand.h"

#include <algorithm>

namespace parlor::mahjong {

namespace {

bool by_face(Tile a, Tile b) { return a.face() < b.face(); }

}  // namespace

Set Meld::set() const {
  const bool open = type != Action::Type::kAnkan;
  if (type == Action::Type::kChi) return {Set::Shape::kRun, tiles.front().kind(), open};
  return {tiles.size() == 3 ? Set::Shape::kTriplet : Set::Shape::kKan, tiles.front().kind(), open};
}

void Meld::add(Tile tile) { tiles.insert(std::ranges::upper_bound(tiles, tile, by_face), tile); }

std::vector<Tile> Concealed::sorted() const {
  std::vector<Tile> tiles;
  std::ranges::remove_copy(slots_, std::back_inserter(tiles), Tile());
  std::ranges::stable_sort(tiles, by_face);
  return tiles;
}

Tile Concealed::find(Face face, Tile except) const {
  for (const Tile tile : slots_) {
    if (tile.face() == face && tile && tile != except) return tile;
  }
  return {};
}

Tile Concealed::any_of(Kind kind) const { return find(Face(kind, reds_.has(kind))); }

void Concealed::add(Tile tile) {
  *std::ranges::find(slots_, Tile()) = tile;
  counts_.add(tile.kind());
  if (tile.face().red()) reds_.add(tile.kind());
}

Tile Concealed::take(Tile tile) {
  *std::ranges::find(slots_, tile) = Tile();
  counts_.remove(tile.kind());
  if (tile.face().red()) reds_.remove(tile.kind());
  return tile;
}

bool Hand::closed() const {
  return std::ranges::all_of(melds, [](const Meld& meld) { return !meld.called; });
}

int Hand::kans() const {
  return static_cast<int>(
      std::ranges::count_if(melds, [](const Meld& meld) { return meld.tiles.size() == kCopies; }));
}

KindSet Hand::melded_triplets() const {
  KindSet kinds;
  for (const Meld& meld : melds) {
    if (meld.type != Action::Type::kChi) kinds.add(meld.tiles.front().kind());
  }
  return kinds;
}

}  // namespace parlor::mahjong
