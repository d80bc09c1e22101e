#pragma once

#include <cstdint>
#include <vector>

#include "games/trid/bot/score.h"
#include "games/trid/rules/move.h"
#include "games/trid/rules/zobrist.h"

namespace parlor::trid {

struct TTEntry {
  enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

  static constexpr int kKeyBits = 48;
  static constexpr Key kKeyMask = (Key{1} << kKeyBits) - 1;

  /// The low bits of the position's key.
  Key key : kKeyBits = 0;
  std::int16_t static_eval = -kInfinite;
  /// The best move, or one that caused a cutoff. It may be invalid, so it is only ever compared.
  Move move;
  std::int16_t stored_score = 0;
  std::int8_t depth = 0;
  Bound bound = Bound::kNone;

  /// A mate's distance is stored from the entry's position, but is used from the root.
  static constexpr Score shift_mate_score(Score score, int plies) {
    if (!is_mate(score)) return score;
    return score > 0 ? score - plies : score + plies;
  }
  [[nodiscard]] Score score(int ply) const { return shift_mate_score(stored_score, ply); }

  /// Whether the score is exact, or known to lie outside the window.
  [[nodiscard]] bool gives_cutoff(Score alpha, Score beta, int ply) const {
    return bound == Bound::kExact || (bound == Bound::kLower && score(ply) >= beta) ||
           (bound == Bound::kUpper && score(ply) <= alpha);
  }
};

/// A table for one search. It starts small and grows, since the search's length is not known.
class TranspositionTable {
 public:
  /// The entry's bound is `kNone` if the position is not in the table.
  [[nodiscard]] TTEntry probe(Key key) const {
    key &= TTEntry::kKeyMask;
    const std::size_t slot = slot_of(key);
    if (slots_[slot].key == key) return slots_[slot];
    return slots_[slot + 1].key == key ? slots_[slot + 1] : TTEntry();
  }

  /// Of each pair of slots, the first keeps the deepest entry and the second the latest.
  void store(const TTEntry& entry) {
    const std::size_t slot = slot_of(entry.key);
    TTEntry& deepest = slots_[slot];
    if (deepest.key == entry.key) {
      if (entry.depth + 3 >= deepest.depth) deepest = entry;
    } else if (entry.depth >= deepest.depth) {
      slots_[slot + 1] = deepest;
      deepest = entry;
    } else {
      slots_[slot + 1] = entry;
    }
  }

  void prefetch(Key key) const { __builtin_prefetch(&slots_[slot_of(key)]); }

  /// Makes room for a search that has visited so many nodes.
  void grow_for(std::int64_t nodes) {
    if (nodes < std::ssize(slots_) || slots_.size() >= kMaxSlots) return;
    std::vector<TTEntry> old(slots_.size() * 4);
    old.swap(slots_);
    for (const TTEntry& entry : old) {
      if (entry.bound != TTEntry::Bound::kNone) store(entry);
    }
  }

 private:
  static constexpr std::size_t kMinSlots = 1 << 12;
  /// This makes 4 MiB.
  static constexpr std::size_t kMaxSlots = 1 << 18;
  static_assert(sizeof(TTEntry) == 16);

  [[nodiscard]] std::size_t slot_of(Key key) const { return key & (slots_.size() - 2); }

  std::vector<TTEntry> slots_ = std::vector<TTEntry>(kMinSlots);
};

}  // namespace parlor::trid
