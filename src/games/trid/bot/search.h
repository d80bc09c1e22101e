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
#include "games/trid/rules/position_history.h"

namespace parlor::trid {

/// A move from the position that is searched.
struct Option {
  Move move;
  /// Only the first option's is up to date. It is without the liking.
  Score score = 0;
  /// Added to the score where options are compared, unless it is a mate.
  Score liking = 0;
};

/// An alpha-beta search of one position. It depends on nothing but what it is given.
class Search {
 public:
  static constexpr int kMostDepth = 60;

  /// The game is not over. `budget` and `weights` outlive the search.
  Search(const Course& course, const Budget& budget, const Weights& weights = kWeights);

  /// The legal moves, the best first by the evaluation of where they lead.
  [[nodiscard]] std::vector<Option> options() const;

  /// Brings the best of `options` at `depth` to the front. If the budget ends first, it gives
  /// false, and the front is the best so far.
  bool deepen(std::span<Option> options, int depth);

  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  static constexpr int kMostPlies = 100;

  /// A position in the tree, and what is asked about it.
  struct Node {
    const Position& position;
    int depth;
    int ply;
    Score alpha;
    Score beta;
    bool in_check = false;
    /// Its exact score is wanted, and not only which side of the window it is on.
    bool principal = false;
    /// The evaluation is higher than on the mover's turn before.
    bool improving = false;
    Score standing = 0;
  };

  /// What the search remembers of each ply of its present line.
  struct Frame {
    std::array<Move, 2> killers{};
    Score standing = 0;
    /// How many plies lie between here and the last pass, beyond which nothing repeats.
    int since_pass = 0;
  };

  /// Where a move stands among those of its node.
  struct Turn {
    /// How many came before it.
    int tried;
    /// It may be passed over.
    bool selective;
    /// It captures or promotes at a loss.
    bool loses;
  };

  Score search_options(std::span<Option> options, int depth, Score alpha, Score beta);
  Score search(const Position& position, int depth, int ply, Score alpha, Score beta);
  Score search_moves(Node node, Move known);
  /// Nothing for a move that is passed over.
  std::optional<Score> search_move(const Node& node, Move move, Turn turn);
  Score quiesce(const Position& position, int ply, Score alpha, Score beta);
  Score quiesce_moves(Node node, Move known);

  /// The score of `next` for the mover of `node`, within that node's window.
  Score descend(const Node& node, const Position& next, int depth, Score alpha, Score beta);
  /// The same for a move after the first, which is expected to be no better.
  Score challenge(const Node& node, const Position& next, int depth, int reduction);

  /// A score for a node that stands so well that its moves need no search.
  std::optional<Score> cut_short(const Node& node);
  [[nodiscard]] static bool hopeless(const Node& node, Move move, bool quiet, int tried);
  [[nodiscard]] int reduction(const Node& node, Move move, int tried) const;
  void note_refutation(const Node& node, Move move, std::span<const Move> failed);
  void keep(const Node& node, Move move, Score score, Score first_alpha);

  /// Counts the node and notes its key. Gives its score if the line ends here.
  std::optional<Score> arrive(const Position& position, int ply);
  [[nodiscard]] bool repeats(const Position& position, int ply) const;
  [[nodiscard]] Key key_at(int ply) const { return keys_[root_index_ + ply]; }

  Position root_;
  const Budget& budget_;
  const Weights& weights_;
  /// Those of the game up to `root_index_`, and then those of the present line.
  std::vector<Key> keys_;
  int root_index_;
  std::array<Frame, kMostPlies + 1> frames_{};
  Transpositions transpositions_;
  Experience experience_;
  int root_depth_ = 0;
  std::int64_t nodes_ = 0;
  /// The budget has ended, and scores mean nothing any more.
  bool stopped_ = false;
};

}  // namespace parlor::trid
