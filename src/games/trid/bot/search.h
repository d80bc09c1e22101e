#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/bot.h"
#include "games/trid/bot/move_picker.h"
#include "games/trid/bot/score.h"
#include "games/trid/bot/transposition_table.h"
#include "games/trid/bot/weights.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

struct RootMove {
  Move move;
  /// It excludes the noise, and is up to date only for the first root move.
  Score score = 0;
  /// A random bonus that is added when root moves are compared, unless the score is a mate.
  Score noise = 0;
};

/// An alpha-beta search of one position. It is deterministic, and shares no state with others.
class Search {
 public:
  static constexpr int kMaxDepth = 60;

  /// The game must not be over. `budget` and `weights` must outlive the search.
  Search(const PositionHistory& positions, const Budget& budget, const Weights& weights = kWeights);

  /// The legal moves, sorted by the static evaluation after them, the best first.
  [[nodiscard]] std::vector<RootMove> root_moves() const;

  /// One iteration of iterative deepening, which moves the best of `root_moves` to the front. If
  /// the budget runs out it returns false, and the front is the best move so far.
  bool search_to_depth(std::span<RootMove> root_moves, int depth);

  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  static constexpr int kMaxPly = 100;

  struct Node {
    const Position& position;
    int depth;
    int ply;
    Score alpha;
    Score beta;
    bool in_check = false;
    /// The node is searched with a full window, for its exact score.
    bool is_pv = false;
    /// The static evaluation is higher than it was two plies earlier.
    bool improving = false;
    Score static_eval = 0;
  };

  struct StackEntry {
    std::array<Move, 2> killers{};
    Score static_eval = 0;
    /// A repetition cannot span a null move.
    int plies_since_null = 0;
  };

  struct MoveInfo {
    /// How many moves of the node came before this one.
    int tried;
    bool prunable;
    /// It captures or promotes at a loss.
    bool loses;
  };

  Score search_root(std::span<RootMove> root_moves, int depth, Score alpha, Score beta);
  Score search(const Position& position, int depth, int ply, Score alpha, Score beta);
  Score search_moves(Node node, Move tt_move);
  /// Returns nothing for a move that is pruned.
  std::optional<Score> search_move(const Node& node, Move move, MoveInfo info);
  Score quiesce(const Position& position, int ply, Score alpha, Score beta);
  Score quiesce_moves(Node node, Move tt_move);

  /// The score of `next` for the mover of `node`, within that node's window.
  Score search_child(const Node& node, const Position& next, int depth, Score alpha, Score beta);
  /// Principal variation search: a reduced null-window search, repeated in full if it beats alpha.
  Score pvs(const Node& node, const Position& next, int depth, int reduction);

  /// Reverse futility pruning and null-move pruning. Returns a score if the node is pruned.
  std::optional<Score> null_move_prune(const Node& node);
  [[nodiscard]] static bool is_futile(const Node& node, Move move, bool quiet, int tried);
  [[nodiscard]] int reduction(const Node& node, Move move, int tried) const;
  void update_quiet_history(const Node& node, Move move, std::span<const Move> failed);
  void store(const Node& node, Move move, Score score, Score original_alpha);

  /// Counts the node and notes its key. Returns a score if the search or the line ends here.
  std::optional<Score> enter_node(const Position& position, int ply);
  [[nodiscard]] bool repeats(const Position& position, int ply) const;
  [[nodiscard]] Key key_at(int ply) const { return keys_[root_index_ + ply]; }

  Position root_;
  const Budget& budget_;
  const Weights& weights_;
  /// The game's keys up to `root_index_`, and then those of the line that is being searched.
  std::vector<Key> keys_;
  int root_index_;
  std::array<StackEntry, kMaxPly + 1> stack_{};
  TranspositionTable table_;
  History history_;
  int root_depth_ = 0;
  std::int64_t nodes_ = 0;
  /// The budget has run out, and any score that is returned from now on is meaningless.
  bool stopped_ = false;
};

}  // namespace parlor::trid
