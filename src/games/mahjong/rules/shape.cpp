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

/// The counts of a suit's ranks as hexadecimal digits, the lowest for 1.
using Suit = std::uint64_t;

constexpr Suit one_of_rank(int index) { return Suit{1} << (4 * index); }

Suit suit_in(const TileCounts& tiles, int number) {
  static constexpr auto kOneOfEach = [] {
    std::array<Suit, 1U << kRanks> suits{};
    for (unsigned ranks = 1; ranks < suits.size(); ++ranks)
      suits[ranks] = suits[ranks & (ranks - 1)] + one_of_rank(std::countr_zero(ranks));
    return suits;
  }();
  const auto level = [&](int copies) {
    return kOneOfEach[(tiles.at_least(copies).bits() >> (number * kRanks)) % kOneOfEach.size()];
  };
  return level(1) + level(2) + level(3) + level(4);
}

/// The number of tiles, modulo three. Sixteen leaves one, so a number leaves what its digits' sum
/// does.
int surplus_of(Suit suit) { return static_cast<int>(suit % 3); }

/// Three equal runs are also three triplets, so what triplets leave of a rank must begin runs.
bool is_all_sets(Suit suit) {
  // A digit that is too small borrows its guard.
  constexpr Suit kGuards = 0x88;
  while (suit != 0) {
    suit >>= std::countr_zero(suit) / 4 * 4;
    suit = (suit >> 4 | kGuards) - (suit % 16 % 3 * 0x11);
    if ((suit & kGuards) != kGuards) return false;
    suit -= kGuards;
  }
  return true;
}

bool is_sets_and_pair(Suit suit) {
  // The ranks of any set add up to a multiple of three, which leaves three places for the pair.
  constexpr Suit kEveryThird = 0xf00f00f;
  const int ranks = surplus_of((suit >> 4 & kEveryThird) + (2 * (suit >> 8 & kEveryThird)));
  for (int pair = ranks * 2 % 3; pair < kRanks; pair += 3) {
    if ((suit >> (4 * pair)) % 16 >= 2 && is_all_sets(suit - (2 * one_of_rank(pair)))) return true;
  }
  return false;
}

/// Whether a suit is sets, with or without a pair.
bool is_finished(Suit suit) {
  const int surplus = surplus_of(suit);
  return surplus == 0 ? is_all_sets(suit) : surplus == 2 && is_sets_and_pair(suit);
}

/// The kinds that complete 3n+1 tiles to sets and a pair, among the `candidates`.
KindSet regular_waits(const TileCounts& tiles, KindSet candidates) {
  if (tiles.at_least(kCopies).intersects(kHonours)) return {};
  // Each suit and each honour is a group of its own. Apart from whole sets, there must be one group
  // with a single tile over, or two groups with two.
  const KindSet singles = (tiles.kinds() - tiles.at_least(2)) & kHonours;
  const KindSet pairs = (tiles.at_least(2) - tiles.at_least(3)) & kHonours;
  const std::array suits = {suit_in(tiles, 0), suit_in(tiles, 1), suit_in(tiles, 2)};
  int lacking = (2 * singles.size()) + pairs.size();
  KindSet uneven = singles | pairs;
  for (int number = 0; number < kSuits; ++number) {
    const int surplus = surplus_of(suits[number]);
    lacking += (3 - surplus) % 3;
    uneven = uneven | (surplus == 0 ? KindSet() : kinds_of_suit(number));
  }
  candidates = candidates & uneven;
  if (lacking != 2) return {};

  // The winning tile must go to any suit that is not finished.
  for (int number = 0; number < kSuits && !candidates.empty(); ++number) {
    if (!is_finished(suits[number])) candidates = candidates & kinds_of_suit(number);
  }
  KindSet waits = candidates & kHonours;
  for (const Kind kind : candidates - kHonours) {
    if (is_finished(suits[suit_of(kind)] + one_of_rank(rank_of(kind) - 1))) waits.add(kind);
  }
  return waits;
}

bool has_decomposition(const TileCounts& tiles) {
  if (tiles.size() == 0 || !loose_kinds(tiles).empty()) return false;
  const Kind any = *tiles.kinds();
  return !regular_waits(tiles.without(any), KindSet::of(any)).empty();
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
  const KindSet spare = kEveryKind - tiles.at_least(kCopies);
  // The winning tile must bring every loose one into a set or the pair.
  KindSet candidates = (held | suited << 1 | suited >> 1) & spare;
  for (const Kind loose : loose_kinds(tiles))
    candidates = candidates & (KindSet(0b11111) << loose >> 2);
  KindSet waits = candidates.empty() ? KindSet() : regular_waits(tiles, candidates);

  const KindSet singles = held - tiles.at_least(2);
  if (singles.size() == 1 && is_seven_pairs(tiles.with(*singles))) waits.add(*singles);
  for (const Kind kind : held.is_subset_of(kOrphans) ? kOrphans& spare : KindSet()) {
    if (is_thirteen_orphans(tiles.with(kind))) waits.add(kind);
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
