#include "games/mahjong/rules/shape.h"

namespace parlor::mahjong {
namespace {

/// Single tiles that are in no run. Counting them rules out most hands at once.
KindSet loose_kinds(const TileCounts& tiles) {
  const KindSet held = tiles.kinds();
  const KindSet runs = held & held >> 1 & held >> 2 & kRunStarts;
  return held - tiles.at_least(2) - (runs | runs << 1 | runs << 2);
}

/// False if the tiles cannot be tenpai, even after `discards` of them have gone.
bool may_be_tenpai(const TileCounts& tiles, int discards) {
  return loose_kinds(tiles).size() <= 2 + discards || (tiles.kinds() & kOrphans).size() >= 12;
}

using Suit = std::array<int, kRanks>;

/// Three equal runs are also three triplets, so what triplets leave of a rank must begin runs.
bool is_all_sets(Suit suit) {
  for (int i = 0; i < kRanks - 2; ++i) {
    const int runs = suit[i] % 3;
    suit[i + 1] -= runs;
    suit[i + 2] -= runs;
    if (suit[i + 1] < 0 || suit[i + 2] < 0) return false;
  }
  return suit[kRanks - 2] % 3 == 0 && suit[kRanks - 1] % 3 == 0;
}

bool is_sets_and_pair(const Suit& suit) {
  // The ranks of any set add up to a multiple of three, which leaves three places for the pair.
  int ranks = 0;
  for (int i = 0; i < kRanks; ++i) ranks += i * suit[i];
  for (int pair = ranks * 2 % 3; pair < kRanks; pair += 3) {
    Suit rest = suit;
    rest[pair] -= 2;
    if (rest[pair] >= 0 && is_all_sets(rest)) return true;
  }
  return false;
}

bool has_decomposition(const TileCounts& tiles) {
  if (!loose_kinds(tiles).empty() || tiles.at_least(4).intersects(kHonours)) return false;
  int pairs = ((tiles.at_least(2) - tiles.at_least(3)) & kHonours).size();
  for (int number = 0; number < kSuits; ++number) {
    Suit suit{};
    int size = 0;
    for (int i = 0; i < kRanks; ++i) size += suit[i] = tiles[kind_in(number, i + 1)];
    const bool has_pair = size % 3 == 2;
    if (!(has_pair ? is_sets_and_pair(suit) : is_all_sets(suit))) return false;
    pairs += has_pair ? 1 : 0;
  }
  return pairs == 1;
}

/// Always uses up the lowest kind first, with or without a triplet, so that no decomposition is
/// found twice.
void find_sets(const TileCounts& tiles, const Decomposition& so_far,
               StaticVector<Decomposition, 8>& found) {
  if (tiles.size() == 0) return found.push_back(so_far);
  const Kind low = *tiles.kinds();
  for (int runs = tiles[low] % 3; runs <= tiles[low]; runs += 3) {
    if (runs > 0 && (!kRunStarts.has(low) || tiles[low + 1] < runs || tiles[low + 2] < runs))
      return;
    TileCounts rest = tiles;
    Decomposition decomposition = so_far;
    if (runs < tiles[low]) decomposition.sets.push_back({Set::Shape::kTriplet, low});
    for (int i = 0; i < runs; ++i) {
      decomposition.sets.push_back({Set::Shape::kRun, low});
      rest.remove(low + 1);
      rest.remove(low + 2);
    }
    while (rest[low] > 0) rest.remove(low);
    find_sets(rest, decomposition, found);
  }
}

}  // namespace

bool is_seven_pairs(const TileCounts& tiles) {
  return tiles.kinds() == tiles.at_least(2) && tiles.kinds().size() == 7;
}

bool is_thirteen_orphans(const TileCounts& tiles) { return tiles.kinds() == kOrphans; }

bool is_complete(const TileCounts& tiles) {
  return has_decomposition(tiles) || is_seven_pairs(tiles) || is_thirteen_orphans(tiles);
}

StaticVector<Decomposition, 8> decompositions_of(const TileCounts& tiles) {
  StaticVector<Decomposition, 8> found;
  for (const Kind pair : tiles.at_least(2))
    find_sets(tiles.without(pair).without(pair), {pair, {}}, found);
  return found;
}

KindSet waits_of(const TileCounts& tiles) {
  if (!may_be_tenpai(tiles, 0)) return {};
  const KindSet held = tiles.kinds();
  const KindSet suited = held - kHonours;
  const KindSet near = held | kOrphans | suited << 1 | suited >> 1;
  // The winning tile must bring every loose one into a set or the pair.
  KindSet candidates = near - tiles.at_least(kCopies);
  for (const Kind loose : held.is_subset_of(kOrphans) ? KindSet() : loose_kinds(tiles))
    candidates = candidates & (KindSet(0b11111) << loose >> 2);
  KindSet waits;
  for (const Kind kind : candidates) {
    if (is_complete(tiles.with(kind))) waits.add(kind);
  }
  return waits;
}

KindSet tenpai_discards(const TileCounts& tiles) {
  if (!may_be_tenpai(tiles, 1)) return {};
  KindSet discards;
  for (const Kind kind : tiles.kinds()) {
    if (!waits_of(tiles.without(kind)).empty()) discards.add(kind);
  }
  return discards;
}

}  // namespace parlor::mahjong
