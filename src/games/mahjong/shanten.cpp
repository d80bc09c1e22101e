#include "games/mahjong/shanten.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

// Shanten follows from the most tiles that a hand shares with any complete one. Suits are
// independent, so a table gives that overlap for each pattern of a suit and each share of the sets
// and the pair, and a hand takes the best way to share them out.
namespace parlor::mahjong {
namespace {

constexpr int kMostTiles = 14;
constexpr int kMostSets = 4;

/// Indexed by `lane`. Sixteen bytes, so that the compiler takes them all at once.
using Overlap = std::array<std::uint8_t, 16>;
constexpr int lane(int sets, int pairs) { return sets + (pairs * (kMostSets + 1)); }

void take_greater(Overlap& into, Overlap other) {
  for (std::size_t i = 0; i < into.size(); ++i) into[i] = std::max(into[i], other[i]);
}

/// A suit's counts are the digits of two numbers in base five: four low ranks, and the others.
struct Pattern {
  static constexpr int kLowRanks = 4;
  static constexpr int kLows = 625;
  static constexpr std::array<int, kRanks> kWeights = {1, 5, 25, 125, 1, 5, 25, 125, 625};
  int low = 0;
  int high = 0;

  [[nodiscard]] int count(int rank) const {
    return (rank < kLowRanks ? low : high) / kWeights[rank] % 5;
  }
  [[nodiscard]] Pattern plus(int rank, int tiles) const {
    const int step = tiles * kWeights[rank];
    return rank < kLowRanks ? Pattern{low + step, high} : Pattern{low, high + step};
  }
};

int digit_sum(int number) { return number == 0 ? 0 : (number % 5) + digit_sum(number / 5); }

class SuitTable {
 public:
  explicit SuitTable(bool honours) : ranks_(honours ? kKinds - kEast : kRanks), runs_(!honours) {
    const std::vector<Pattern> patterns = number_patterns();
    std::vector<Overlap> overlaps(patterns.size());
    for (int pair = -1; pair < ranks_; ++pair)
      mark_targets(overlaps, pair < 0 ? Pattern() : Pattern().plus(pair, 2), 0, pair < 0 ? 0 : 1,
                   0);

    // A pattern shares at least as much as one with a tile less, and those come before it.
    std::map<Overlap, std::uint8_t> numbers;
    for (const Pattern& pattern : patterns) {
      Overlap& overlap = overlaps[index_of(pattern)];
      for (int rank = 0; rank < kRanks; ++rank) {
        if (pattern.count(rank) > 0)
          take_greater(overlap, overlaps[index_of(pattern.plus(rank, -1))]);
      }
      const auto [known, is_new] = numbers.try_emplace(overlap, distinct_.size());
      if (is_new) distinct_.push_back(overlap);
      entries_.push_back(known->second);
    }
  }

  [[nodiscard]] const Overlap& of(const Counts& tiles, Kind first) const {
    Pattern pattern;
    for (int rank = 0; rank < ranks_; ++rank) pattern = pattern.plus(rank, tiles[first + rank]);
    return distinct_[entries_[index_of(pattern)]];
  }

 private:
  [[nodiscard]] int index_of(Pattern pattern) const {
    return first_with_high_[pattern.high] + order_of_low_[pattern.low];
  }

  /// Lows are ordered by their number of tiles, so those that fit beside a high have no gaps.
  std::vector<Pattern> number_patterns() {
    std::vector<int> lows;
    for (int size = 0; size <= kMostTiles; ++size) {
      for (int low = 0; low < Pattern::kLows; ++low) {
        if (digit_sum(low) != size) continue;
        order_of_low_[low] = static_cast<std::uint16_t>(lows.size());
        lows.push_back(low);
      }
    }
    std::vector<Pattern> patterns;
    for (int high = 0; high < Pattern::kWeights[ranks_ - 1] * 5; ++high) {
      first_with_high_.push_back(static_cast<int>(patterns.size()));
      const auto end = std::ranges::upper_bound(lows, kMostTiles - digit_sum(high), {}, digit_sum);
      for (auto low = lows.begin(); low != end; ++low) patterns.push_back({*low, high});
    }
    return patterns;
  }

  /// Sets are added in order: first triplets by rank, then runs.
  void mark_targets(std::vector<Overlap>& overlaps, Pattern target, int sets, int pairs, int next) {
    mark_parts(overlaps, target, lane(sets, pairs), (3 * sets) + (2 * pairs));
    for (int set = next; sets < kMostSets && set < ranks_ + (runs_ ? kRanks - 2 : 0); ++set) {
      const int low = set % ranks_;
      const std::array ranks =
          set < ranks_ ? std::array{low, low, low} : std::array{low, low + 1, low + 2};
      Pattern more = target;
      const bool fits = std::ranges::all_of(ranks, [&more](int rank) {
        return std::exchange(more, more.plus(rank, 1)).count(rank) < kCopies;
      });
      if (fits) mark_targets(overlaps, more, sets + 1, pairs, set);
    }
  }

  /// Any part of a target shares all its tiles with it.
  void mark_parts(std::vector<Overlap>& overlaps, Pattern part, int in_lane, int size) {
    const auto shared = static_cast<std::uint8_t>(size);
    if (std::exchange(overlaps[index_of(part)][in_lane], shared) == shared) return;
    for (int rank = 0; rank < ranks_; ++rank) {
      if (part.count(rank) > 0) mark_parts(overlaps, part.plus(rank, -1), in_lane, size - 1);
    }
  }

  int ranks_;
  bool runs_;
  std::array<std::uint16_t, Pattern::kLows> order_of_low_{};
  std::vector<int> first_with_high_;
  /// There are fewer than 256 different overlaps, so a pattern takes one byte.
  std::vector<std::uint8_t> entries_;
  std::vector<Overlap> distinct_;
};

int best_share(const Overlap& a, const Overlap& b, int sets, int pairs) {
  int best = 0;
  for (int pair = 0; pair <= pairs; ++pair) {
    for (int in_a = 0; in_a <= sets; ++in_a)
      best = std::max(best, a[lane(in_a, pair)] + b[lane(sets - in_a, pairs - pair)]);
  }
  return best;
}

Overlap joined(const Overlap& a, const Overlap& b) {
  Overlap both{};
  for (int sets = 0; sets <= kMostSets; ++sets) {
    for (const int pairs : {0, 1})
      both[lane(sets, pairs)] = static_cast<std::uint8_t>(best_share(a, b, sets, pairs));
  }
  return both;
}

}  // namespace

int regular_shanten(const Counts& tiles) {
  static const SuitTable suits(false);
  static const SuitTable honours(true);
  const int sets = tiles.size() / 3;
  const int shared =
      best_share(joined(suits.of(tiles, 0), suits.of(tiles, kRanks)),
                 joined(suits.of(tiles, 2 * kRanks), honours.of(tiles, kEast)), sets, 1);
  return (3 * sets) + 1 - shared;
}

int seven_pairs_shanten(const Counts& tiles) {
  return 6 - tiles.at_least(2).size() + std::max(0, 7 - tiles.kinds().size());
}

int thirteen_orphans_shanten(const Counts& tiles) {
  return 13 - (tiles.kinds() & kOrphans).size() - (tiles.at_least(2).meets(kOrphans) ? 1 : 0);
}

int shanten(const Counts& tiles) {
  const int regular = regular_shanten(tiles);
  if (tiles.size() < 13) return regular;
  return std::min({regular, seven_pairs_shanten(tiles), thirteen_orphans_shanten(tiles)});
}

}  // namespace parlor::mahjong
