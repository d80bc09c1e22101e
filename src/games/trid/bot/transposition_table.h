#pragma once

#include <cstdint>
#include <vector>

#include "games/trid/bot/score.h"
#include "games/trid/rules/zobrist.h"
#include "games/trid/rules/move.h"

namespace parlor::trid {

/// What a search found out about a position.
struct Finding {
  enum class Bound : std::uint8_t { kNone, kAtMost, kAtLeast, kExact };

  Key key = 0;
  /// The best or a refuting one. It may be no move at all, so it serves only to compare with.
  Move move;
  std::int16_t stored_score = 0;
  std::int8_t depth = 0;
  Bound bound = Bound::kNone;

  /// A mate is stored as counted from its position, and used as counted from the root.
  static constexpr Score moved_by(Score score, int plies) {
    if (!is_mate(score)) return score;
    return score > 0 ? score - plies : score + plies;
  }
  [[nodiscard]] Score score(int ply) const { return moved_by(stored_score, ply); }

  /// Whether the score is exact, or known to lie outside the window.
  [[nodiscard]] bool settles(Score alpha, Score beta, int ply) const {
    return bound == Bound::kExact || (bound == Bound::kAtLeast && score(ply) >= beta) ||
           (bound == Bound::kAtMost && score(ply) <= alpha);
  }
};

/// The findings of one search. It starts small and grows with the search, whose length nobody
/// knows beforehand.
class Transpositions {
 public:
  /// Its bound is `kNone` if the position is not known.
  [[nodiscard]] Finding find(Key key) const {
    const std::size_t slot = slot_of(key);
    if (slots_[slot].key == key) return slots_[slot];
    return slots_[slot + 1].key == key ? slots_[slot + 1] : Finding();
  }

  /// Of each pair of slots, the first keeps the deepest finding and the second the latest.
  void keep(const Finding& finding) {
    const std::size_t slot = slot_of(finding.key);
    Finding& deepest = slots_[slot];
    if (deepest.key == finding.key) {
      if (finding.depth + 3 >= deepest.depth) deepest = finding;
    } else if (finding.depth >= deepest.depth) {
      slots_[slot + 1] = deepest;
      deepest = finding;
    } else {
      slots_[slot + 1] = finding;
    }
  }

  void prefetch(Key key) const { __builtin_prefetch(&slots_[slot_of(key)]); }

  /// Makes room for a search that has come to `nodes`.
  void grow_for(std::int64_t nodes) {
    if (nodes < std::ssize(slots_) || slots_.size() >= kMostSlots) return;
    std::vector<Finding> old(slots_.size() * 4);
    old.swap(slots_);
    for (const Finding& finding : old) {
      if (finding.bound != Finding::Bound::kNone) keep(finding);
    }
  }

 private:
  static constexpr std::size_t kFewestSlots = 1 << 12;
  /// Four megabytes.
  static constexpr std::size_t kMostSlots = 1 << 18;

  [[nodiscard]] std::size_t slot_of(Key key) const { return key & (slots_.size() - 2); }

  std::vector<Finding> slots_ = std::vector<Finding>(kFewestSlots);
};

}  // namespace parlor::trid
