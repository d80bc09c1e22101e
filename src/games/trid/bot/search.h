#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/bot.h"
#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/move_picker.h"
#include "games/trid/bot/score.h"
#include "games/trid/bot/transposition_table.h"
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

  /// The game must not be over. `budget` and `network` must outlive the search.
  Search(const PositionHistory& positions, const Budget& budget,
         const nn::Network& network = built_in_network());

  /// The legal moves, sorted by the static evaluation after them, the best first.
  [[nodiscard]] std::vector<RootMove> root_moves() const;

  /// One iteration of iterative deepening, which moves the best of `root_moves` to the front. If
  /// the budget runs out it returns false, and the front is the best move so far.
  bool search_to_depth(std::span<RootMove> root_moves, int depth);

  /// The moves that the search expects, from `first` on, as far as the table remembers them.
  [[nodiscard]] std::vector<Move> line_from(Move first, int max_plies) const;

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
    /// The evaluation as the network gives it, and with the search's corrections.
    Score raw_eval = -kInfinite;
    Score static_eval = -kInfinite;
    /// The move that a search for a singular move leaves out.
    Move excluded = {};
  };

  struct StackEntry {
    History::Context context{};
    /// For the position two plies on.
    History::Continuation* follow_up = nullptr;
    /// A null-window search here is expected to fail high.
    bool expects_cutoff = false;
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
    int extension;
  };

  Score search_root(std::span<RootMove> root_moves, int depth, Score alpha, Score beta);
  Score search(const Position& position, int depth, int ply, Score alpha, Score beta);
  /// The table's move is searched `extension` plies deeper.
  Score search_moves(Node node, Move tt_move, int extension);
  [[nodiscard]] bool forbids_pruning(const Node& node) const;
  /// The best score of the other moves than the table's, if that move may be the only good one.
  std::optional<Score> search_without(const Node& node, const TTEntry& entry, Score beta);
  /// Returns nothing for a move that is pruned.
  std::optional<Score> search_move(const Node& node, Move move, MoveInfo info);
  Score quiesce(const Position& position, int ply, Score alpha, Score beta);
  Score quiesce_moves(Node node, Move tt_move);

  /// Notes `move` as the one that leads from `node` to the next ply.
  void push_move(const Node& node, Move move);
  void evaluate_node(Node& node, const TTEntry& entry) const;
  /// The score of `next` for the mover of `node`, within that node's window.
  Score search_child(const Node& node, const Position& next, int depth, Score alpha, Score beta);
  /// Principal variation search: a reduced null-window search, repeated in full if it beats alpha.
  Score pvs(const Node& node, const Position& next, int depth, int reduction);

  /// Reverse futility pruning and null-move pruning. Returns a score if the node is pruned.
  std::optional<Score> null_move_prune(const Node& node, Score estimate);
  [[nodiscard]] bool is_futile(const Node& node, Move move, bool quiet, int tried) const;
  [[nodiscard]] int reduction(const Node& node, Move move, int tried) const;
  void update_history(const Node& node, Move move, std::span<const Move> failed);
  void update_corrections(const Node& node, Move move, Score score, Score original_alpha);
  void store(const Node& node, Move move, Score score, Score original_alpha);

  /// Counts the node and notes its key. Returns a score if the search or the line ends here.
  std::optional<Score> enter_node(const Position& position, int ply);
  [[nodiscard]] bool repeats(const Position& position, int ply) const;
  [[nodiscard]] Key key_at(int ply) const { return keys_[root_index_ + ply]; }

  Position root_;
  const Budget& budget_;
  const nn::Network& network_;
  /// The game's keys up to `root_index_`, and then those of the line that is being searched.
  std::vector<Key> keys_;
  int root_index_;
  std::array<StackEntry, kMaxPly + 2> stack_{};
  TranspositionTable table_;
  History history_;
  Corrections corrections_;
  int root_depth_ = 0;
  std::int64_t nodes_ = 0;
  /// The budget has run out, and any score that is returned from now on is meaningless.
  bool stopped_ = false;
};

}  // namespace parlor::trid
