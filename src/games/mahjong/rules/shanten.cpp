#include "games/mahjong/rules/shanten.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <vector>

// Shanten follows from the most tiles that a hand shares with any complete one. Suits are
// independent, so a table gives that overlap for each pattern of a suit and each share of the sets
// and the pair. Fewer than 256 overlaps differ, even for several suits together, so each has a
// number, and a second table tells what any two come to.
namespace parlor::mahjong {
namespace {

constexpr int kMaxTiles = 14;
constexpr int kMaxSets = 4;
constexpr int kGroups = kSuits + 1;

/// For each number of sets and pairs (see `lane`), the most tiles that a group shares with a
/// complete shape. It has sixteen bytes, so that the compiler can vectorise it.
using Overlap = std::array<std::uint8_t, 16>;
constexpr int lane(int sets, int pairs) { return sets + (pairs * (kMaxSets + 1)); }

Overlap greater_of(Overlap a, Overlap b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = std::max(a[i], b[i]);
  return a;
}

/// The best way to share the sets and the pair out between two groups of tiles.
Overlap joined(const Overlap& a, const Overlap& b) {
  Overlap both{};
  for (int in_a = 0; in_a <= kMaxSets; ++in_a) {
    for (int in_b = 0; in_a + in_b <= kMaxSets; ++in_b) {
      const auto offer = [&](int pairs_a, int pairs_b) {
        std::uint8_t& best = both[lane(in_a + in_b, pairs_a + pairs_b)];
        best = std::max<std::uint8_t>(best, a[lane(in_a, pairs_a)] + b[lane(in_b, pairs_b)]);
      };
      offer(0, 0);
      offer(0, 1);
      offer(1, 0);
    }
  }
  return both;
}

/// Gives each distinct overlap a number.
class Overlaps {
 public:
  std::uint8_t number_of(const Overlap& overlap) {
    Key key;
    std::memcpy(key.data(), overlap.data(), sizeof key);
    if (key == last_->first) return last_->second;
    bool is_new = false;
    std::tie(last_, is_new) = numbers_.try_emplace(key, all_.size());
    if (is_new) all_.push_back(overlap);
    return last_->second;
  }
  [[nodiscard]] const std::vector<Overlap>& all() const { return all_; }

 private:
  using Key = std::array<std::uint64_t, 2>;
  std::vector<Overlap> all_ = {Overlap{}};
  std::map<Key, std::uint8_t> numbers_ = {{Key{}, 0}};
  std::map<Key, std::uint8_t>::iterator last_ = numbers_.begin();
};

/// A suit's counts are the digits of two numbers in base five: four low ranks in the low half, and
/// the others in the high half.
using Pattern = std::uint32_t;
constexpr Pattern kHigh = 1U << 16U;
constexpr int kLowRanks = 4;
constexpr int kLows = 625;
constexpr std::array<Pattern, kRanks> kSteps = {
    1, 5, 25, 125, kHigh, 5 * kHigh, 25 * kHigh, 125 * kHigh, 625 * kHigh};

/// The pattern that has one tile of each rank whose bit is set in the index.
constexpr auto kPatternOfRanks = [] {
  std::array<Pattern, 1U << kRanks> patterns{};
  for (unsigned ranks = 1; ranks < patterns.size(); ++ranks)
    patterns[ranks] = patterns[ranks & (ranks - 1)] + kSteps[std::countr_zero(ranks)];
  return patterns;
}();

constexpr KindSet ranks_in(KindSet kinds, int group) {
  return kinds >> (group * kRanks) & KindSet(kPatternOfRanks.size() - 1);
}

/// The digits of one half of a pattern.
struct Digits {
  int sum = 0;
  /// The ranks whose digits are not zero.
  KindSet held;
};

class SuitTable {
 public:
  SuitTable(bool honours, Overlaps& overlaps)
      : ranks_(honours ? kKinds - kEast : kRanks), runs_(!honours) {
    BuildState state{.digits = std::vector<Digits>(5UL * kLows)};
    for (std::size_t half = 1; half < state.digits.size(); ++half) {
      const Digits rest = state.digits[half / 5];
      state.digits[half] = {rest.sum + static_cast<int>(half % 5),
                            rest.held << 1 | KindSet(half % 5 == 0 ? 0 : 1)};
    }
    const std::vector<Pattern> patterns = number_patterns(state);
    state.lanes.resize(patterns.size());
    mark_targets(state, TileCounts(), 0, 0);
    for (int pair = 0; pair < ranks_; ++pair)
      mark_targets(state, TileCounts().with(pair).with(pair), kSteps[pair] * 2, 0);

    // A pattern shares at least as much as one with a tile less, and those come before it.
    entries_.reserve(patterns.size());
    for (const Pattern pattern : patterns) {
      Overlap overlap{};
      for (const int marked : KindSet(state.lanes[entries_.size()]))
        overlap[marked] = static_cast<std::uint8_t>(state.size_of(pattern));
      for (const int rank : state.ranks_of(pattern))
        overlap = greater_of(overlap, overlaps.all()[(*this)[pattern - kSteps[rank]]]);
      entries_.push_back(overlaps.number_of(overlap));
    }
  }

  /// Returns the number of the pattern's overlap.
  std::uint8_t operator[](Pattern pattern) const { return entries_[index_of(pattern)]; }

 private:
  /// What is needed only to make the table.
  struct BuildState {
    std::vector<Digits> digits;
    /// For each pattern, a bit for each lane with a target that it is part of.
    std::vector<std::uint16_t> lanes = {};

    [[nodiscard]] int size_of(Pattern pattern) const {
      return digits[pattern % kHigh].sum + digits[pattern / kHigh].sum;
    }
    [[nodiscard]] KindSet ranks_of(Pattern pattern) const {
      return digits[pattern % kHigh].held | digits[pattern / kHigh].held << kLowRanks;
    }
  };

  [[nodiscard]] int index_of(Pattern pattern) const {
    return first_with_high_[pattern / kHigh] + order_of_low_[pattern % kHigh];
  }

  /// The low halves are ordered by their number of tiles, so those that fit with a high half have
  /// consecutive numbers.
  std::vector<Pattern> number_patterns(const BuildState& state) {
    std::vector<Pattern> lows;
    for (int size = 0; size <= kMaxTiles; ++size) {
      for (Pattern low = 0; low < kLows; ++low) {
        if (state.size_of(low) != size) continue;
        order_of_low_[low] = static_cast<std::uint16_t>(lows.size());
        lows.push_back(low);
      }
    }
    std::vector<Pattern> patterns;
    for (Pattern high = 0; high < kSteps[ranks_ - 1] * 5; high += kHigh) {
      first_with_high_.push_back(static_cast<int>(patterns.size()));
      for (const Pattern low : lows) {
        if (state.size_of(high + low) > kMaxTiles) break;
        patterns.push_back(high + low);
      }
    }
    return patterns;
  }

  /// Sets are added in order: first triplets by rank, then runs.
  void mark_targets(BuildState& state, const TileCounts& target, Pattern pattern, int next) {
    const int sets = target.size() / 3;
    mark_parts(state, pattern, static_cast<std::uint16_t>(1U << lane(sets, target.size() % 3 / 2)));
    for (int set = next; sets < kMaxSets && set < ranks_ + (runs_ ? kRanks - 2 : 0); ++set) {
      TileCounts more = target;
      Pattern longer = pattern;
      for (int i = 0; i < 3; ++i) {
        const int rank = set < ranks_ ? set : set - ranks_ + i;
        if (more[rank] < kCopies) more.add(rank);
        longer += kSteps[rank];
      }
      if (more.size() == target.size() + 3) mark_targets(state, more, longer, set);
    }
  }

  /// Any part of a target shares all its tiles with it.
  void mark_parts(BuildState& state, Pattern part, std::uint16_t mark) {
    state.lanes[index_of(part)] |= mark;
    for (const int rank : state.ranks_of(part)) {
      const Pattern less = part - kSteps[rank];
      if ((state.lanes[index_of(less)] & mark) == 0) mark_parts(state, less, mark);
    }
  }

  int ranks_;
  bool runs_;
  std::array<std::uint16_t, kLows> order_of_low_{};
  std::vector<int> first_with_high_;
  std::vector<std::uint8_t> entries_;
};

class ShantenTables {
 public:
  static const ShantenTables& get() {
    static const ShantenTables tables;
    return tables;
  }

  [[nodiscard]] const SuitTable& of(int group) const { return group < kSuits ? suits_ : honours_; }
  [[nodiscard]] std::uint8_t join(std::uint8_t a, std::uint8_t b) const { return joins_[a][b]; }
  [[nodiscard]] int missing(std::uint8_t overlap, int sets) const {
    return (3 * sets) + 2 - overlaps_.all()[overlap][lane(sets, 1)];
  }

 private:
  ShantenTables() {
    const std::vector<Overlap>& all = overlaps_.all();
    for (std::size_t a = 0; a < all.size(); ++a) {
      for (std::size_t b = 0; b <= a; ++b)
        joins_.at(a)[b] = joins_[b][a] = overlaps_.number_of(joined(all[a], all[b]));
    }
  }

  Overlaps overlaps_;
  SuitTable suits_{false, overlaps_};
  SuitTable honours_{true, overlaps_};
  std::array<std::array<std::uint8_t, 256>, 256> joins_{};
};

/// A hand as a pattern and an overlap for each suit and for the honours.
class GroupedHand {
 public:
  explicit GroupedHand(const TileCounts& tiles, KindSet usable = kEveryKind) {
    const auto look_up = [&](int group) {
      const auto level = [&](int copies) {
        return kPatternOfRanks[ranks_in(tiles.at_least(copies) & usable, group).bits()];
      };
      patterns_[group] = level(1) + level(2) + level(3) + level(4);
      return tables_->of(group)[patterns_[group]];
    };
    overlaps_ = {look_up(0), look_up(1), look_up(2), look_up(3)};
  }

  [[nodiscard]] int missing(int sets) const {
    return tables_->missing(tables_->join(half(0), half(2)), sets);
  }

  /// The `kinds` of which adding or removing a tile (`change` is 1 or -1) leaves `goal` tiles
  /// missing.
  [[nodiscard]] KindSet reaching(int goal, int sets, KindSet kinds, int change) const {
    std::uint64_t found = 0;
    for (int group = 0; group < kGroups; ++group) {
      const SuitTable& table = tables_->of(group);
      const std::uint8_t rest = tables_->join(overlaps_[group ^ 1], half(group ^ 2));
      for (const int rank : ranks_in(kinds, group)) {
        const std::uint8_t changed = table[patterns_[group] + (change * kSteps[rank])];
        const bool reaches = tables_->missing(tables_->join(rest, changed), sets) == goal;
        found |= static_cast<std::uint64_t>(reaches) << ((group * kRanks) + rank);
      }
    }
    return KindSet(found);
  }

 private:
  [[nodiscard]] std::uint8_t half(int group) const {
    return tables_->join(overlaps_[group], overlaps_[group ^ 1]);
  }

  const ShantenTables* tables_ = &ShantenTables::get();
  std::array<Pattern, kGroups> patterns_{};
  std::array<std::uint8_t, kGroups> overlaps_{};
};

/// The shanten of each form. A hand with melds has only the first.
struct ShantenByForm {
  static constexpr int kNever = kMaxTiles;
  int regular;
  int pairs = kNever;
  int orphans = kNever;

  ShantenByForm(const TileCounts& tiles, const GroupedHand& grouped)
      : regular(grouped.missing(tiles.size() / 3) - 1) {
    if (tiles.size() < 13) return;
    pairs = seven_pairs_shanten(tiles);
    orphans = thirteen_orphans_shanten(tiles);
  }
  [[nodiscard]] int least() const {
    const int special = std::min(pairs, orphans);
    return std::min(regular, special);
  }
};

KindSet useful_for_sets(const TileCounts& tiles, const GroupedHand& grouped, int regular) {
  return grouped.reaching(regular, tiles.size() / 3, kEveryKind - tiles.at_least(kCopies), 1);
}

}  // namespace

int missing_tiles(const TileCounts& tiles, int sets, KindSet usable) {
  return GroupedHand(tiles, usable).missing(sets);
}

int regular_shanten(const TileCounts& tiles) {
  return GroupedHand(tiles).missing(tiles.size() / 3) - 1;
}

int seven_pairs_shanten(const TileCounts& tiles) {
  return 6 - tiles.at_least(2).size() + std::max(0, 7 - tiles.kinds().size());
}

int thirteen_orphans_shanten(const TileCounts& tiles) {
  return 13 - (tiles.kinds() & kOrphans).size() - (tiles.at_least(2).intersects(kOrphans) ? 1 : 0);
}

int shanten(const TileCounts& tiles) { return ShantenByForm(tiles, GroupedHand(tiles)).least(); }

KindSet regular_useful_kinds(const TileCounts& tiles) {
  const GroupedHand grouped(tiles);
  return useful_for_sets(tiles, grouped, grouped.missing(tiles.size() / 3) - 1);
}

KindSet useful_kinds(const TileCounts& tiles) {
  const GroupedHand grouped(tiles);
  const ShantenByForm forms(tiles, grouped);
  const KindSet held = tiles.kinds();
  KindSet useful;
  if (forms.regular == forms.least()) useful = useful_for_sets(tiles, grouped, forms.regular);
  if (forms.pairs == forms.least())
    useful = useful | ((held.size() < 7 ? kEveryKind : held) - tiles.at_least(2));
  if (forms.orphans == forms.least())
    useful = useful | (tiles.at_least(2).intersects(kOrphans) ? kOrphans - held : kOrphans);
  return useful;
}

KindSet shanten_keeping_discards(const TileCounts& tiles) {
  const GroupedHand grouped(tiles);
  const ShantenByForm forms(tiles, grouped);
  const KindSet held = tiles.kinds();
  KindSet spare;
  if (forms.regular == forms.least())
    spare = grouped.reaching(forms.regular + 1, tiles.size() / 3, held, -1);
  if (forms.pairs == forms.least())
    spare = spare | tiles.at_least(3) | (held.size() > 7 ? held - tiles.at_least(2) : KindSet());
  if (forms.orphans == forms.least()) {
    const KindSet pairs = tiles.at_least(2) & kOrphans;
    spare = spare | (held - kOrphans) | (pairs.size() > 1 ? pairs : tiles.at_least(3));
  }
  return spare;
}

}  // namespace parlor::mahjong
