#include "games/carcassonne/bot/search.h"

#include <cmath>

#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/endgame.h"

namespace parlor::carcassonne {
namespace {

/// The shares of the budget after which the endgame gives up, and no more moves get replies.
constexpr double kEndgameShare = 0.8;
constexpr double kReplyShare = 0.4;
/// How many solved moves are better than any estimate of all.
constexpr std::size_t kEnoughSolved = 4;
constexpr float kPrizeForWinning = 20;

/// How many moves get replies at most, and how many go on to the trials.
constexpr std::size_t kMostReplied = 24;
constexpr std::size_t kMostTried = 8;
/// A move that is so many points behind at first sight, or later, is given up.
constexpr float kHopelessAtSight = 4;
constexpr float kHopelessLater = 2;
/// How many turns a trial lasts, unless it takes more to go round the table.
constexpr std::size_t kTrialTurns = 4;
/// The result of so many trials is believed by half.
constexpr float kDoubt = 20;

/// A move, and what is known to follow it.
struct Line {
  struct Reply {
    Tile tile;
    /// Nothing if the tile fits nowhere.
    std::optional<Move> move;
    Outlook outlook;
  };

  Move move;
  std::vector<Reply> replies = {};
  /// The mean over the replies.
  Outlook replied{};
  /// The sum over the trials of how far the outlook moved after the reply.
  Outlook drift{};
};

class Search {
 public:
  Search(const State& root, const Effort& effort, QuickRandom& random,
         const std::optional<Action>& played)
      : root_(root), effort_(effort), random_(random), played_(played) {}

  std::vector<Move> run() {
    std::vector<Move> moves = appraiser_.ranked_moves(root_);
    if (root_.tiles_left() == 0 || (!played_ && is_settled(moves))) return moves;
    if (Endgame::is_near(root_)) {
      if (auto solved = solve(moves); !solved.empty()) return solved;
    }
    if (used() >= 1) return moves;
    find_replies(moves);
    run_trials();
    return contenders();
  }

 private:
  [[nodiscard]] double used() const { return effort_(appraiser_.nodes() + endgame_nodes_); }
  [[nodiscard]] bool was_played(const Move& move) const {
    return next_step(root_, move) == played_;
  }

  /// Whether all the moves begin alike.
  [[nodiscard]] bool is_settled(const std::vector<Move>& moves) const {
    return std::ranges::all_of(moves, [&](const Move& move) {
      return next_step(root_, move) == next_step(root_, moves[0]);
    });
  }

  [[nodiscard]] std::vector<Move> contenders() const {
    std::vector<Move> moves(lines_.size());
    std::ranges::transform(lines_, moves.begin(), &Line::move);
    return moves;
  }

  void expect(Move& move, const Outlook& outlook) const {
    move.outlook = outlook;
    move.lead = lead_of(outlook, root_.holdings().size(), root_.to_move());
  }

  [[nodiscard]] State state_after(const Move& move) const {
    State state = root_;
    make_move(state, move);
    return state;
  }

  /// Nothing if too few moves could be solved.
  std::vector<Move> solve(std::vector<Move> moves) {
    const auto others =
        std::ranges::stable_partition(moves, [&](const Move& move) { return was_played(move); });
    const std::size_t needed =
        moves.size() - others.size() + std::min(others.size(), kEnoughSolved);
    Endgame endgame(
        [&](std::int64_t nodes) { return effort_(appraiser_.nodes() + nodes) / kEndgameShare; },
        played_ ? 0 : kPrizeForWinning);
    std::size_t solved = 0;
    for (; solved < moves.size(); ++solved) {
      const auto outlook = endgame.solve(state_after(moves[solved]));
      if (!outlook) break;
      expect(moves[solved], *outlook);
    }
    endgame_nodes_ = endgame.nodes();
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
      next.suppose_drawn(draw.tile);
      Line::Reply reply{draw.tile};
      if (next.phase() == Phase::kPlace) reply.move = appraiser_.best_move(next);
      reply.outlook = reply.move ? reply.move->outlook : appraiser_.appraise(next);
      add_scaled(line.replied, reply.outlook, draw.chance);
      line.replies.push_back(reply);
    }
    expect(line.move, line.replied);
    return line;
  }

  void find_replies(const std::vector<Move>& moves) {
    // In a review, the two likeliest ends of the played turn get replies whatever it costs.
    int owed = 2;
    for (const Move& move : moves) {
      const bool promising = lines_.size() < kMostReplied &&
                             move.lead > moves[0].lead - kHopelessAtSight &&
                             used() < (lines_.size() < 2 ? 1 : kReplyShare);
      const bool is_owed = was_played(move) && owed-- > 0;
      if (lines_.empty() || promising || is_owed) lines_.push_back(line_of(move));
    }
  }

  /// Sorts the lines, and keeps so many at most, and the best of those that were played.
  void keep_best(std::size_t count) {
    std::ranges::stable_sort(lines_, std::greater(),
                             [](const Line& line) { return line.move.lead; });
    const float hopeless = lines_[0].move.lead - kHopelessLater;
    std::vector<Line> kept;
    bool owed = true;
    for (Line& line : lines_) {
      const bool is_owed = was_played(line.move) && std::exchange(owed, false);
      if (is_owed || (kept.size() < count && line.move.lead > hopeless))
        kept.push_back(std::move(line));
    }
    lines_ = std::move(kept);
  }

  /// Plays on for some turns with the pile in one order, each seat taking its best move at sight.
  void run_trial(Line& line, const Pile& order) {
    State state = state_after(line.move);
    state.reorder_unseen(order);
    const Tile next = state.unseen().front();
    const Line::Reply& reply = *std::ranges::find_if(line.replies, [&](const Line::Reply& known) {
      return plays_alike(known.tile, next, state.edition());
    });
    state.suppose_drawn(next);
    if (reply.move) make_move(state, *reply.move);

    Outlook outlook = reply.outlook;
    const std::size_t turns = std::max(kTrialTurns, state.holdings().size());
    for (std::size_t turn = 1; turn < turns && state.phase() != Phase::kOver; ++turn) {
      state.play({Action::Type::kDraw});
      if (state.phase() == Phase::kOver) break;
      const Move move = appraiser_.best_move(state);
      make_move(state, move);
      outlook = move.outlook;
    }
    add_scaled(line.drift, state.phase() == Phase::kOver ? scores_of(state) : outlook, 1);
    add_scaled(line.drift, reply.outlook, -1);
  }

  /// All lines meet the same orders, and within a round of them each tile comes once in each turn,
  /// so that most of the luck cancels out. The field narrows to two as the budget runs out.
  void run_trials() {
    keep_best(kMostTried);
    const double start = used();
    const auto entrants = static_cast<double>(lines_.size());
    Pile order(root_.unseen().begin(), root_.unseen().end());
    for (std::size_t trial = 0; used() < 1 && !is_settled(contenders()); ++trial) {
      if (trial % order.size() == 0) random_.shuffle(order);
      std::ranges::rotate(order, order.begin() + 1);
      for (Line& line : lines_) {
        run_trial(line, order);
        Outlook outlook = line.replied;
        add_scaled(outlook, line.drift, 1 / (static_cast<float>(trial + 1) + kDoubt));
        expect(line.move, outlook);
      }
      const double progress = std::min(1.0, 1.3 * (used() - start) / (1 - start));
      keep_best(static_cast<std::size_t>(std::lround(entrants * std::pow(2 / entrants, progress))));
    }
  }

  const State& root_;
  const Effort& effort_;
  QuickRandom& random_;
  std::optional<Action> played_;
  Appraiser appraiser_;
  std::int64_t endgame_nodes_ = 0;
  std::vector<Line> lines_;
};

}  // namespace

std::vector<Move> search(const State& state, const Effort& effort, QuickRandom& random,
                         const std::optional<Action>& played) {
  return Search(state, effort, random, played).run();
}

}  // namespace parlor::carcassonne
