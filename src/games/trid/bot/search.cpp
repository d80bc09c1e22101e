#include "games/trid/bot/search.h"

#include <algorithm>
#include <bit>
#include <boost/container/static_vector.hpp>
#include <functional>

#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/static_exchange.h"

namespace parlor::trid {
namespace {

/// In nodes. The budget is checked seldom, since that may read a clock.
constexpr std::int64_t kBudgetCheckInterval = 256;

/// How many quiet moves get a history penalty for having been tried before a cutoff.
constexpr std::size_t kMaxPenalized = 32;

/// Four times the logarithm to base two, in whole numbers so that all platforms search alike.
constexpr int quarter_log(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return (4 * whole) + (((4 * number) >> whole) & 3);
}

constexpr Score plus_unless_mate(Score score, Score more) {
  return is_mate(score) ? score : std::clamp(score + more, 1 - kMateThreshold, kMateThreshold - 1);
}

bool only_kings(const Position& position) {
  return std::ranges::none_of(kColours, [&](Colour colour) {
    return position.cells_with(colour, Kind::kPawn) != 0 || has_pieces(position, colour);
  });
}

}  // namespace

Search::Search(const PositionHistory& positions, const Budget& budget, const Weights& weights)
    : root_(positions.position()),
      budget_(budget),
      weights_(weights),
      keys_(positions.keys().begin(), positions.keys().end()),
      root_index_(static_cast<int>(keys_.size()) - 1) {
  keys_.resize(keys_.size() + kMaxPly);
  stack_[0].plies_since_null = root_index_;
  stack_[0].static_eval = evaluate(root_, weights_);
}

std::vector<RootMove> Search::root_moves() const {
  std::vector<RootMove> root_moves;
  for (const Move move : legal_moves(root_)) {
    const Position next = root_.after(move);
    const Status status = status_of(next);
    Score score = status == Status::kCheckmate ? kMate - 1 : 0;
    if (status == Status::kOngoing || status == Status::kChoose) {
      score = evaluate(next, weights_) * (next.to_move() == root_.to_move() ? 1 : -1);
    }
    root_moves.push_back({move, score});
  }
  std::ranges::stable_sort(root_moves, std::greater(), &RootMove::score);
  return root_moves;
}

bool Search::search_to_depth(std::span<RootMove> root_moves, int depth) {
  root_depth_ = depth;
  // Start with an aspiration window around the last iteration's score, and widen it on a miss.
  const Score expected = root_moves.front().score + root_moves.front().noise;
  Score width = depth < 4 || is_mate(expected) ? 2 * kInfinite : 25;
  Score alpha = std::max(expected - width, -kInfinite);
  Score beta = std::min(expected + width, kInfinite);
  for (;;) {
    const Score score = search_root(root_moves, depth, alpha, beta);
    if (stopped_) return false;
    if (score > alpha && score < beta) return true;
    width = width > 400 || is_mate(score) ? 2 * kInfinite : 3 * width;
    if (score <= alpha) {
      alpha = std::max(score - width, -kInfinite);
    } else {
      beta = std::min(score + width, kInfinite);
    }
  }
}

Score Search::search_root(std::span<RootMove> root_moves, int depth, Score alpha, Score beta) {
  const bool in_check = root_.in_check();
  Score best = -kInfinite;
  for (int i = 0; i < std::ssize(root_moves) && alpha < beta; ++i) {
    RootMove& root_move = root_moves[i];
    const Node node{.position = root_,
                    .depth = depth,
                    .ply = 0,
                    .alpha = plus_unless_mate(alpha, -root_move.noise),
                    .beta = plus_unless_mate(beta, -root_move.noise),
                    .in_check = in_check,
                    .is_pv = true,
                    .improving = true};
    const Position next = root_.after(root_move.move);
    const bool quiet = !is_tactical(root_, root_move.move) && !next.in_check();
    const Score score =
        i == 0 ? search_child(node, next, depth - 1, node.alpha, node.beta)
               : pvs(node, next, depth - 1, quiet ? reduction(node, root_move.move, i) : 0);
    if (stopped_) break;
    const Score noisy = plus_unless_mate(score, root_move.noise);
    best = std::max(best, noisy);
    if (noisy <= alpha) continue;
    alpha = noisy;
    root_move.score = score;
    std::rotate(root_moves.begin(), root_moves.begin() + i, root_moves.begin() + i + 1);
  }
  return best;
}

Score Search::search_child(const Node& node, const Position& next, int depth, Score alpha,
                           Score beta) {
  stack_[node.ply + 1].plies_since_null = stack_[node.ply].plies_since_null + 1;
  // After a choice the same player moves.
  if (next.to_move() == node.position.to_move()) {
    return search(next, std::max(node.depth, depth), node.ply + 1, alpha, beta);
  }
  return -search(next, depth, node.ply + 1, -beta, -alpha);
}

Score Search::pvs(const Node& node, const Position& next, int depth, int reduction) {
  Score score = search_child(node, next, depth - reduction, node.alpha, node.alpha + 1);
  if (score > node.alpha && reduction > 0) {
    score = search_child(node, next, depth, node.alpha, node.alpha + 1);
  }
  if (score > node.alpha && score < node.beta) {
    score = search_child(node, next, depth, node.alpha, node.beta);
  }
  return score;
}

std::optional<Score> Search::enter_node(const Position& position, int ply) {
  if (++nodes_ % kBudgetCheckInterval == 0) {
    stopped_ = stopped_ || budget_.used(nodes_) >= 1;
    table_.grow_for(nodes_);
  }
  if (stopped_) return 0;
  keys_[root_index_ + ply] = key_of(position);
  table_.prefetch(key_at(ply));
  if (only_kings(position)) return 0;
  if (!position.uncovered_pawn() && (position.halfmove_clock() >= 100 || repeats(position, ply))) {
    return status_of(position) == Status::kCheckmate ? ply - kMate : 0;
  }
  if (ply == kMaxPly) return evaluate(position, weights_);
  return std::nullopt;
}

bool Search::repeats(const Position& position, int ply) const {
  const int reach = repeatable_plies(position, stack_[ply].plies_since_null);
  bool seen_once = false;
  for (int back = 4; back <= reach; back += 2) {
    if (key_at(ply - back) != key_at(ply)) continue;
    // One repetition within the search counts as a draw, since it could be repeated again. A
    // position from before the root must really occur three times.
    if (back < ply || seen_once) return true;
    seen_once = true;
  }
  return false;
}

Score Search::search(const Position& position, int depth, int ply, Score alpha, Score beta) {
  if (depth <= 0) return quiesce(position, ply, alpha, beta);
  if (const auto score = enter_node(position, ply)) return *score;
  Node node{.position = position,
            .depth = depth,
            .ply = ply,
            // Mate distance pruning: no mate from here can beat a shorter one that is known.
            .alpha = std::max(alpha, ply - kMate),
            .beta = std::min(beta, kMate - ply - 1),
            .in_check = position.in_check(),
            .is_pv = beta - alpha > 1};
  if (node.alpha >= node.beta) return node.alpha;

  const TTEntry entry = table_.probe(key_at(ply));
  // Near the end of the fifty moves a score depends on the clock, which is not in the key.
  if (!node.is_pv && entry.depth >= depth && entry.gives_cutoff(node.alpha, node.beta, ply) &&
      position.halfmove_clock() < 90) {
    return entry.score(ply);
  }

  node.static_eval = node.in_check ? -kInfinite : evaluate(position, weights_);
  node.improving = ply < 2 || node.static_eval > stack_[ply - 2].static_eval;
  stack_[ply].static_eval = node.static_eval;
  stack_[ply + 1].killers = {};
  if (const auto score = null_move_prune(node)) return *score;

  // Internal iterative reduction: a position that the last iteration did not reach seldom matters.
  if (depth >= 4 && entry.bound == TTEntry::Bound::kNone) --node.depth;
  return search_moves(node, entry.move);
}

std::optional<Score> Search::null_move_prune(const Node& node) {
  const Position& position = node.position;
  if (node.is_pv || node.static_eval < node.beta || is_mate(node.beta) ||
      position.uncovered_pawn() || !has_pieces(position, position.to_move())) {
    return std::nullopt;
  }
  const Score margin = node.static_eval - node.beta;
  if (node.depth <= 6 && margin >= (90 * node.depth) - (node.improving ? 50 : 0)) {
    return node.static_eval;
  }
  if (node.depth < 2 || stack_[node.ply].plies_since_null == 0) return std::nullopt;

  // If even passing is good enough, some move will be.
  const int depth = node.depth - 4 - (node.depth / 4) - std::min(margin / 200, 2);
  stack_[node.ply + 1].plies_since_null = 0;
  const Score score =
      -search(position.after_null_move(), depth, node.ply + 1, -node.beta, 1 - node.beta);
  if (score < node.beta) return std::nullopt;
  return is_mate(score) ? node.beta : score;
}

Score Search::search_moves(Node node, Move tt_move) {
  const Position& position = node.position;
  MovePicker picker(position, MovePicker::Scope::kAll, {tt_move, stack_[node.ply].killers},
                    history_);
  if (picker.empty()) return node.in_check ? node.ply - kMate : 0;

  const Score original_alpha = node.alpha;
  // A reply that draws by repetition may look poor, but must not be pruned.
  const bool no_pruning = node.in_check || (node.ply == 1 && node.alpha < 0 &&
                                            repeatable_plies(position, root_index_ + 1) >= 7);
  const int late_move_count = (5 + (node.depth * node.depth)) * (node.improving ? 2 : 1);
  boost::container::static_vector<Move, kMaxPenalized> failed;
  Score best = -kInfinite;
  Move best_move = tt_move;
  int tried = 0;
  while (const auto move = picker.next()) {
    // Nothing is pruned while the search looks for an escape from mate, or for a shorter mate.
    const bool prunable = !no_pruning && !is_mate(best) && !is_mate(node.alpha);
    if (prunable && tried >= late_move_count) picker.drop_quiet_moves();
    const auto score = search_move(node, *move, {tried++, prunable, picker.loses()});
    if (stopped_) return 0;
    if (!score) continue;
    best = std::max(best, *score);
    if (best > node.alpha) {
      node.alpha = best;
      best_move = *move;
    }
    if (best >= node.beta) break;
    if (!is_tactical(position, *move) && failed.size() < kMaxPenalized) failed.push_back(*move);
  }
  if (best >= node.beta) update_quiet_history(node, best_move, {failed.data(), failed.size()});
  store(node, best_move, best, original_alpha);
  return best;
}

std::optional<Score> Search::search_move(const Node& node, Move move, MoveInfo info) {
  const bool quiet = !is_tactical(node.position, move);
  const Position next = node.position.after(move);
  const bool checks = next.in_check();
  if (info.prunable && !checks && is_futile(node, move, quiet, info.tried)) return std::nullopt;

  const bool forcing = checks && node.ply < 2 * root_depth_ && !loses_exchange(node.position, move);
  const int depth = node.depth - (forcing ? 0 : 1);
  if (info.tried == 0) return search_child(node, next, depth, node.alpha, node.beta);
  const bool reducible = !forcing && (quiet || info.loses);
  return pvs(node, next, depth, reducible ? reduction(node, move, info.tried) : 0);
}

bool Search::is_futile(const Node& node, Move move, bool quiet, int tried) {
  if (node.depth > 6) return false;
  if (!quiet) return loses_exchange(node.position, move, 100 * node.depth);
  const int depth = std::max(node.depth - (tried / 8), 1);
  return node.static_eval + 60 + (90 * depth) <= node.alpha ||
         loses_exchange(node.position, move, 50 * depth);
}

int Search::reduction(const Node& node, Move move, int tried) const {
  if (node.depth < 3 || tried < 2 || move.type == Move::Type::kChoice) return 0;
  int plies = (56 + (quarter_log(node.depth) * quarter_log(tried))) / 80;
  plies -= history_.score(node.position, move) / (History::kMaxScore * 2 / 3);
  if (node.is_pv) --plies;
  if (!node.improving && !node.in_check) ++plies;
  if (move == stack_[node.ply].killers[0] || move == stack_[node.ply].killers[1]) --plies;
  return std::clamp(plies, 0, node.depth - 2);
}

void Search::update_quiet_history(const Node& node, Move move, std::span<const Move> failed) {
  if (is_tactical(node.position, move)) return;
  auto& killers = stack_[node.ply].killers;
  if (killers[0] != move) killers = {move, killers[0]};
  history_.update(node.position, move, failed, node.depth);
}

void Search::store(const Node& node, Move move, Score score, Score original_alpha) {
  auto bound = TTEntry::Bound::kExact;
  if (score <= original_alpha) bound = TTEntry::Bound::kUpper;
  if (score >= node.beta) bound = TTEntry::Bound::kLower;
  table_.store({key_at(node.ply), move,
                static_cast<std::int16_t>(TTEntry::shift_mate_score(score, -node.ply)),
                static_cast<std::int8_t>(node.depth), bound});
}

Score Search::quiesce(const Position& position, int ply, Score alpha, Score beta) {
  if (const auto score = enter_node(position, ply)) return *score;
  Node node{.position = position,
            .depth = 0,
            .ply = ply,
            .alpha = alpha,
            .beta = beta,
            .in_check = position.in_check(),
            .static_eval = -kInfinite};
  const TTEntry entry = table_.probe(key_at(ply));
  if (beta - alpha == 1 && entry.gives_cutoff(alpha, beta, ply)) return entry.score(ply);

  // The player may stand pat, except in check or when an uncovered pawn must promote.
  if (!node.in_check && !position.uncovered_pawn()) {
    if (!has_pieces(position, position.to_move()) && count_legal_moves(position) == 0) return 0;
    node.static_eval = evaluate(position, weights_);
    if (node.static_eval >= beta) return node.static_eval;
  }
  return quiesce_moves(node, entry.move);
}

Score Search::quiesce_moves(Node node, Move tt_move) {
  const Position& position = node.position;
  MovePicker picker(position,
                    node.in_check ? MovePicker::Scope::kAll : MovePicker::Scope::kTactical,
                    {tt_move}, history_);
  const Score original_alpha = node.alpha;
  Score best = std::max(node.static_eval, node.ply - kMate);
  Move best_move = tt_move;
  node.alpha = std::max(node.alpha, best);
  while (const auto move = picker.next()) {
    if (best > -kMateThreshold) {
      if (picker.loses() || (node.in_check && !is_tactical(position, *move))) break;
      const Score at_most = node.static_eval + material_gain(position, *move) + 200;
      if (!is_mate(node.static_eval) && at_most <= node.alpha) {
        best = std::max(best, at_most);
        continue;
      }
    }
    const Score score = search_child(node, position.after(*move), 0, node.alpha, node.beta);
    if (stopped_) return 0;
    best = std::max(best, score);
    if (score <= node.alpha) continue;
    node.alpha = score;
    best_move = *move;
    if (score >= node.beta) break;
  }
  store(node, best_move, best, original_alpha);
  return best;
}

}  // namespace parlor::trid
