#include "games/carcassonne/bot/search.h"

#include <cmath>

#include "games/carcassonne/bot/endgame.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/win_chances.h"

namespace parlor::carcassonne {
namespace {

/// The shares of the budget after which the endgame gives up, and no more moves get replies.
constexpr double kEndgameShare = 0.8;
constexpr double kReplyShare = 0.33;
/// This many exactly solved moves are preferred to estimates for all moves.
constexpr std::size_t kEnoughSolved = 4;
/// In play, a sure win counts as so many more points.
constexpr float kWinBonus = 40;

/// At most this many moves get replies, and at most this many of those get rollouts.
constexpr std::size_t kMostReplied = 24;
constexpr std::size_t kMostRolledOut = 8;
/// A move is pruned if it is this many points behind after the first evaluation, or later.
constexpr float kFirstPruneMargin = 3.5F;
constexpr float kLaterPruneMargin = 1.75F;
/// How many turns a rollout lasts, unless one round of the table takes more.
constexpr std::size_t kRolloutTurns = 3;
/// The rollouts' mean is shrunk towards 0, as if this many more rollouts had changed nothing.
constexpr float kPriorRollouts = 9;

/// Within the same time, more lines and rollouts gain more than wider ones.
constexpr Breadth kReplyBreadth = {7, 3};
constexpr Breadth kRolloutBreadth = {4, 1.9F};

/// A move, and what is known to follow it.
struct Line {
  struct Reply {
    Tile tile;
    /// Nothing if the tile fits nowhere.
    std::optional<Move> move;
    ExpectedScores expected;
  };

  Move move;
  std::vector<Reply> replies = {};
  /// The mean over the replies.
  ExpectedScores replied{};
  /// The sum, over the rollouts, of how much the expected scores changed after the reply.
  ExpectedScores rollout_change{};
};

class Search {
 public:
  Search(const State& root, const BudgetUsed& budget_used, FastRandom& random,
         const std::optional<Action>& played, const Model& model)
      : root_(root),
        budget_used_(budget_used),
        random_(random),
        played_(played),
        evaluator_(model) {}

  /// The moves that got replies and were then pruned, the latest first.
  [[nodiscard]] const std::vector<Move>& pruned() const { return pruned_; }

  std::vector<Move> run() {
    std::vector<Move> moves = evaluator_.ranked_moves(root_);
    if (root_.tiles_left() == 0 || (!played_ && same_next_step(moves))) return moves;
    if (Endgame::is_near(root_)) {
      if (auto solved = solve(moves); !solved.empty()) return solved;
    }
    if (used() >= 1) return moves;
    const std::size_t seats = root_.players().size();
    const float chance = win_chances(moves[0].expected, seats, root_.tiles_left())[root_.to_move()];
    point_weight_ =
        1 /
        (1 + (2 * kWinBonus * chance * (1 - chance) / decisive_lead(seats, root_.tiles_left())));
    find_replies(moves);
    run_rollouts();
    return remaining_moves();
  }

 private:
  [[nodiscard]] double used() const { return budget_used_(evaluator_.nodes() + other_nodes_); }
  [[nodiscard]] bool was_played(const Move& move) const {
    return next_step(root_, move) == played_;
  }

  /// Whether all the moves begin alike.
  [[nodiscard]] bool same_next_step(const std::vector<Move>& moves) const {
    return std::ranges::all_of(moves, [&](const Move& move) {
      return next_step(root_, move) == next_step(root_, moves[0]);
    });
  }

  [[nodiscard]] std::vector<Move> remaining_moves() const {
    std::vector<Move> moves(lines_.size());
    std::ranges::transform(lines_, moves.begin(), &Line::move);
    return moves;
  }

  void expect(Move& move, const ExpectedScores& expected) const {
    move.expected = expected;
    move.lead = lead_of(expected, root_.players().size(), root_.to_move());
  }

  /// In play, a seat that leads avoids risks and one that trails seeks them. The result is scaled
  /// so that a small change still counts in points.
  [[nodiscard]] ExpectedScores utility_of(const ExpectedScores& expected,
                                          const State& state) const {
    if (played_) return expected;
    ExpectedScores utility{};
    add_scaled(utility, expected, point_weight_);
    add_scaled(utility, win_chances(expected, state.players().size(), state.tiles_left()),
               kWinBonus * point_weight_);
    return utility;
  }

  [[nodiscard]] State state_after(const Move& move) const {
    State state = root_;
    make_move(state, move);
    return state;
  }

  /// Gives no moves if too few could be solved.
  std::vector<Move> solve(std::vector<Move> moves) {
    const auto others =
        std::ranges::stable_partition(moves, [&](const Move& move) { return was_played(move); });
    const std::size_t needed =
        moves.size() - others.size() + std::min(others.size(), kEnoughSolved);
    Endgame endgame(
        [&](std::int64_t nodes) {
          return budget_used_(evaluator_.nodes() + nodes) / kEndgameShare;
        },
        played_ ? 0 : kWinBonus);
    std::size_t solved = 0;
    for (; solved < moves.size(); ++solved) {
      const auto expected = endgame.solve(state_after(moves[solved]));
      if (!expected) break;
      expect(moves[solved], *expected);
    }
    other_nodes_ = endgame.nodes();
    moves.resize(solved < needed ? 0 : solved);
    std::ranges::stable_sort(moves, std::greater(), &Move::lead);
    return moves;
  }

  /// Finds the best reply to a move with each tile that may come.
  [[nodiscard]] Line line_of(const Move& move) {
    Line line{move};
    const State state = state_after(move);
    for (const Draw& draw : possible_draws(state)) {
      State next = state;
      next.draw_chosen(draw.tile);
      Line::Reply reply{draw.tile};
      if (next.phase() == Phase::kPlace) reply.move = evaluator_.best_move(next, kReplyBreadth);
      reply.expected =
          utility_of(reply.move ? reply.move->expected : evaluator_.evaluate(next), next);
      add_scaled(line.replied, reply.expected, draw.chance);
      line.replies.push_back(reply);
    }
    expect(line.move, line.replied);
    return line;
  }

  void find_replies(const std::vector<Move>& moves) {
    // In a review, the two likeliest ends of the played turn get replies whatever it costs.
    int reserved = 2;
    for (const Move& move : moves) {
      const bool promising = lines_.size() < kMostReplied &&
                             move.lead > moves[0].lead - kFirstPruneMargin &&
                             used() < (lines_.size() < 2 ? 1 : kReplyShare);
      const bool is_reserved = was_played(move) && reserved-- > 0;
      if (lines_.empty() || promising || is_reserved) lines_.push_back(line_of(move));
    }
  }

  /// Sorts the lines and keeps at most `count` of them, and also the best that was played.
  void keep_best(std::size_t count) {
    std::ranges::stable_sort(lines_, std::greater(),
                             [](const Line& line) { return line.move.lead; });
    const float prune_below = lines_[0].move.lead - kLaterPruneMargin;
    std::vector<Line> kept;
    bool reserved = true;
    int dropped = 0;
    for (Line& line : lines_) {
      const bool is_reserved = was_played(line.move) && std::exchange(reserved, false);
      if (is_reserved || (kept.size() < count && line.move.lead > prune_below)) {
        kept.push_back(std::move(line));
      } else {
        pruned_.insert(pruned_.begin() + dropped++, line.move);
      }
    }
    lines_ = std::move(kept);
  }

  /// Plays on for some turns with the pile in one order. Each seat takes the move with the best
  /// evaluation.
  void run_rollout(Line& line, const Pile& order) {
    State state = state_after(line.move);
    state.reorder_unseen(order);
    const Tile next = state.unseen().front();
    const Line::Reply& reply = *std::ranges::find_if(line.replies, [&](const Line::Reply& known) {
      return plays_alike(known.tile, next, state.edition());
    });
    state.draw_chosen(next);
    if (reply.move) make_move(state, *reply.move);

    ExpectedScores expected = reply.expected;
    const std::size_t turns = std::max(kRolloutTurns, state.players().size());
    for (std::size_t turn = 1; turn < turns && state.phase() != Phase::kOver; ++turn) {
      state.play({Action::Type::kDraw});
      if (state.phase() == Phase::kOver) break;
      const Move move = evaluator_.best_move(state, kRolloutBreadth);
      make_move(state, move);
      expected = utility_of(move.expected, state);
    }
    add_scaled(line.rollout_change,
               state.phase() == Phase::kOver ? utility_of(scores_of(state), state) : expected, 1);
    add_scaled(line.rollout_change, reply.expected, -1);
  }

  /// All lines are played with the same orders of the pile, and over a full cycle of them each tile
  /// comes once in each turn, so that most of the luck cancels out. The number of lines falls to
  /// two as the budget runs out.
  void run_rollouts() {
    keep_best(kMostRolledOut);
    const double start = used();
    const auto first_count = static_cast<double>(lines_.size());
    Pile order(root_.unseen().begin(), root_.unseen().end());
    for (std::size_t rollout = 0; used() < 1 && !same_next_step(remaining_moves()); ++rollout) {
      if (rollout % order.size() == 0) random_.shuffle(order);
      std::ranges::rotate(order, order.begin() + 1);
      const std::int64_t nodes_before = evaluator_.nodes();
      for (Line& line : lines_) {
        run_rollout(line, order);
        ExpectedScores expected = line.replied;
        add_scaled(expected, line.rollout_change,
                   1 / (static_cast<float>(rollout + 1) + kPriorRollouts));
        expect(line.move, expected);
      }
      // Rollouts of the last turns evaluate nothing, and must still use up a budget of nodes.
      if (evaluator_.nodes() == nodes_before) other_nodes_ += std::ssize(lines_);
      const double progress = std::min(1.0, 1.3 * (used() - start) / (1 - start));
      keep_best(static_cast<std::size_t>(
          std::lround(first_count / (1 + (progress * ((first_count / 2) - 1))))));
    }
  }

  const State& root_;
  const BudgetUsed& budget_used_;
  FastRandom& random_;
  std::optional<Action> played_;
  Evaluator evaluator_;
  /// The nodes that the evaluator has not counted.
  std::int64_t other_nodes_ = 0;
  float point_weight_ = 1;
  std::vector<Line> lines_;
  std::vector<Move> pruned_;
};

}  // namespace

std::vector<Move> search(const State& state, const BudgetUsed& budget_used, FastRandom& random,
                         const std::optional<Action>& played, const Model& model) {
  return Search(state, budget_used, random, played, model).run();
}

std::vector<Move> search_all(const State& state, const BudgetUsed& budget_used,
                             FastRandom& random) {
  Search search(state, budget_used, random,
                next_step(state, Evaluator().ranked_moves(state).front()), built_in_model());
  std::vector<Move> moves = search.run();
  moves.insert(moves.end(), search.pruned().begin(), search.pruned().end());
  std::ranges::stable_sort(std::span(moves).subspan(1), std::greater(), &Move::lead);
  return moves;
}

}  // namespace parlor::carcassonne
