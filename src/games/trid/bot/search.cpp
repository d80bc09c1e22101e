#include "games/trid/bot/search.h"

#include <algorithm>
#include <bit>
#include <boost/container/static_vector.hpp>
#include <functional>

#include "games/trid/bot/static_exchange.h"

namespace parlor::trid {
namespace {

/// In nodes. The budget is checked seldom, since that may read a clock.
constexpr std::int64_t kBudgetCheckInterval = 64;

/// How many moves get a history penalty for having been tried before a cutoff.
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

Search::Search(const PositionHistory& positions, const Budget& budget, const nn::Network& network)
    : root_(positions.position()),
      budget_(budget),
      network_(network),
      keys_(positions.keys().begin(), positions.keys().end()),
      root_index_(static_cast<int>(keys_.size()) - 1) {
  keys_.resize(keys_.size() + kMaxPly);
  stack_[0].plies_since_null = root_index_;
  stack_[0].static_eval = evaluate(root_, network_);
  stack_[0].context.fill(history_.no_continuation());
  stack_[0].follow_up = history_.no_continuation();
}

std::vector<RootMove> Search::root_moves() const {
  std::vector<RootMove> root_moves;
  for (const Move move : legal_moves(root_)) {
    const Position next = root_.after(move);
    const Status status = status_of(next);
    Score score = status == Status::kCheckmate ? kMate - 1 : 0;
    if (status == Status::kOngoing || status == Status::kChoose) {
      score = evaluate(next, network_) * (next.to_move() == root_.to_move() ? 1 : -1);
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
    push_move(node, root_move.move);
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

std::vector<Move> Search::line_from(Move first, int max_plies) const {
  std::vector<Move> line = {first};
  for (Position position = root_.after(first); std::ssize(line) < max_plies;) {
    const Move move = table_.probe(key_of(position)).move;
    if (std::ranges::count(legal_moves(position), move) == 0) break;
    line.push_back(move);
    position.play(move);
  }
  return line;
}

void Search::push_move(const Node& node, Move move) {
  const StackEntry& current = stack_[node.ply];
  StackEntry& next = stack_[node.ply + 1];
  next.context = {history_.continuation_of(node.position, move, 0), current.follow_up};
  next.follow_up = history_.continuation_of(node.position, move, 1);
  next.expects_cutoff = !node.is_pv && !current.expects_cutoff;
}

void Search::evaluate_node(Node& node, const TTEntry& entry) const {
  node.raw_eval =
      entry.static_eval != -kInfinite ? entry.static_eval : evaluate(node.position, network_);
  node.static_eval = plus_unless_mate(node.raw_eval, corrections_.of(node.position));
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
  bool& expects_cutoff = stack_[node.ply + 1].expects_cutoff;
  expects_cutoff = reduction > 0 || !stack_[node.ply].expects_cutoff;
  Score score = search_child(node, next, depth - reduction, node.alpha, node.alpha + 1);
  if (score > node.alpha && reduction > 0) {
    expects_cutoff = !stack_[node.ply].expects_cutoff;
    score = search_child(node, next, depth, node.alpha, node.alpha + 1);
  }
  if (score > node.alpha && score < node.beta) {
    expects_cutoff = false;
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
  if (ply == kMaxPly) return evaluate(position, network_);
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

  if (!node.in_check) evaluate_node(node, entry);
  node.improving = !node.in_check && (ply < 2 || node.static_eval > stack_[ply - 2].static_eval);
  stack_[ply].static_eval = node.static_eval;
  stack_[ply + 1].killers = {};
  // A stored score is a better estimate than the evaluation, where its bound allows it.
  const bool prefers_entry = !node.in_check && !is_mate(entry.score(ply)) &&
                             entry.gives_cutoff(node.static_eval, node.static_eval, ply);
  if (const auto score = null_move_prune(node, prefers_entry ? entry.score(ply) : node.static_eval))
    return *score;

  // Internal iterative reduction: a position that the last iteration did not reach seldom matters.
  if (depth >= 4 && entry.move == Move()) --node.depth;
  // Singular extension: if all other moves are clearly worse, the table's is searched deeper. If
  // another is good enough for a cutoff too, the node needs no search.
  const Score singular_beta = entry.score(node.ply) - (2 * node.depth);
  const auto others = search_without(node, entry, singular_beta);
  if (others && *others >= singular_beta && singular_beta >= node.beta) return singular_beta;
  return search_moves(node, entry.move, others && *others < singular_beta ? 1 : 0);
}

std::optional<Score> Search::null_move_prune(const Node& node, Score estimate) {
  const Position& position = node.position;
  if (node.is_pv || estimate < node.beta || is_mate(node.beta) || position.uncovered_pawn() ||
      !has_pieces(position, position.to_move())) {
    return std::nullopt;
  }
  const Score margin = estimate - node.beta;
  if (node.depth <= 7 && margin >= (80 * node.depth) - (node.improving ? 60 : 0))
    return node.beta + (margin / 2);
  if (node.depth < 2 || stack_[node.ply].plies_since_null == 0) return std::nullopt;

  // If even passing is good enough, some move will be.
  const int depth = node.depth - 4 - (node.depth / 3) - std::min(margin / 200, 3);
  StackEntry& next = stack_[node.ply + 1];
  next.plies_since_null = 0;
  next.context = {history_.no_continuation(), stack_[node.ply].follow_up};
  next.follow_up = history_.no_continuation();
  next.expects_cutoff = !stack_[node.ply].expects_cutoff;
  const Score score =
      -search(position.after_null_move(), depth, node.ply + 1, -node.beta, 1 - node.beta);
  if (score < node.beta) return std::nullopt;
  return is_mate(score) ? node.beta : score;
}

std::optional<Score> Search::search_without(const Node& node, const TTEntry& entry, Score beta) {
  if (node.depth < 6 || entry.move == Move() || entry.depth + 3 < node.depth ||
      entry.bound == TTEntry::Bound::kUpper || is_mate(entry.score(node.ply)) ||
      node.ply >= 2 * root_depth_ || node.position.uncovered_pawn()) {
    return std::nullopt;
  }
  Node others = node;
  others.depth = (node.depth - 1) / 2;
  others.alpha = beta - 1;
  others.beta = beta;
  others.is_pv = false;
  others.excluded = entry.move;
  return search_moves(others, entry.move, 0);
}

bool Search::forbids_pruning(const Node& node) const {
  // A reply that draws by repetition may look poor, but must not be pruned.
  return node.in_check ||
         (node.ply == 1 && node.alpha < 0 && repeatable_plies(node.position, root_index_ + 1) >= 7);
}

Score Search::search_moves(Node node, Move tt_move, int extension) {
  const Position& position = node.position;
  const StackEntry& stack = stack_[node.ply];
  MovePicker picker(position, MovePicker::Scope::kAll, {tt_move, stack.killers, stack.context},
                    history_);
  if (picker.empty()) return node.in_check ? node.ply - kMate : 0;

  const Score original_alpha = node.alpha;
  const bool no_pruning = forbids_pruning(node);
  const int late_move_count = (4 + (node.depth * node.depth)) * (node.improving ? 3 : 2) / 2;
  boost::container::static_vector<Move, kMaxPenalized> failed;
  Score best = -kInfinite;
  Move best_move = tt_move;
  int tried = 0;
  while (const auto move = picker.next()) {
    if (*move == node.excluded) continue;
    // Nothing is pruned while the search looks for an escape from mate, or for a shorter mate.
    const bool prunable = !no_pruning && !is_mate(best) && !is_mate(node.alpha);
    if (prunable && tried >= late_move_count) picker.drop_quiet_moves();
    const auto score = search_move(
        node, *move, {tried++, prunable, picker.loses(), *move == tt_move ? extension : 0});
    if (stopped_) return 0;
    if (!score) continue;
    best = std::max(best, *score);
    if (best > node.alpha) {
      node.alpha = best;
      best_move = *move;
    }
    if (best >= node.beta) break;
    if (failed.size() < kMaxPenalized) failed.push_back(*move);
  }
  if (best >= node.beta) update_history(node, best_move, {failed.data(), failed.size()});
  if (node.excluded != Move()) return best;
  store(node, best_move, best, original_alpha);
  update_corrections(node, best_move, best, original_alpha);
  return best;
}

void Search::update_corrections(const Node& node, Move move, Score score, Score original_alpha) {
  // A bound counts only if it shows the evaluation to be wrong.
  const bool is_telling = score > node.static_eval
                              ? score > original_alpha && !is_tactical(node.position, move)
                              : score < node.beta;
  if (!node.in_check && !is_mate(score) && is_telling)
    corrections_.update(node.position, score - node.static_eval, node.depth);
}

std::optional<Score> Search::search_move(const Node& node, Move move, MoveInfo info) {
  const bool quiet = !is_tactical(node.position, move);
  const Position next = node.position.after(move);
  const bool checks = next.in_check();
  if (info.prunable && !checks && is_futile(node, move, quiet, info.tried)) return std::nullopt;

  const bool forcing = checks && node.ply < 2 * root_depth_ && !loses_exchange(node.position, move);
  const int depth = node.depth - 1 + std::max(info.extension, forcing ? 1 : 0);
  push_move(node, move);
  if (info.tried == 0) return search_child(node, next, depth, node.alpha, node.beta);
  const bool reducible = !forcing && (quiet || info.loses);
  return pvs(node, next, depth, reducible ? reduction(node, move, info.tried) : 0);
}

bool Search::is_futile(const Node& node, Move move, bool quiet, int tried) const {
  if (node.depth > 7) return false;
  if (!quiet) return loses_exchange(node.position, move, 100 * node.depth);
  const int history = history_.quiet_score(node.position, move, stack_[node.ply].context);
  const int depth = std::max(node.depth - (tried / 6), 1);
  return history < -2500 * node.depth ||
         node.static_eval + 50 + (80 * depth) + (history / 256) <= node.alpha ||
         loses_exchange(node.position, move, 50 * depth);
}

int Search::reduction(const Node& node, Move move, int tried) const {
  if (node.depth < 3 || tried < 2 || move.type == Move::Type::kChoice) return 0;
  const StackEntry& stack = stack_[node.ply];
  int plies = (56 + (quarter_log(node.depth) * quarter_log(tried))) / 72;
  if (!is_tactical(node.position, move))
    plies -=
        history_.quiet_score(node.position, move, stack.context) / (History::kMaxScore * 3 / 4);
  if (node.is_pv) --plies;
  if (stack.expects_cutoff) ++plies;
  if (!node.improving && !node.in_check) ++plies;
  if (move == stack.killers[0] || move == stack.killers[1]) --plies;
  return std::clamp(plies, 0, node.depth - 2);
}

void Search::update_history(const Node& node, Move move, std::span<const Move> failed) {
  StackEntry& stack = stack_[node.ply];
  const bool quiet = !is_tactical(node.position, move);
  if (quiet && stack.killers[0] != move) stack.killers = {move, stack.killers[0]};
  const int change = std::min(150 * node.depth, 1400);
  history_.adjust(node.position, move, stack.context, change);
  for (const Move other : failed) {
    if (quiet || is_tactical(node.position, other))
      history_.adjust(node.position, other, stack.context, -change);
  }
}

void Search::store(const Node& node, Move move, Score score, Score original_alpha) {
  auto bound = TTEntry::Bound::kExact;
  if (score <= original_alpha) bound = TTEntry::Bound::kUpper;
  if (score >= node.beta) bound = TTEntry::Bound::kLower;
  // The evaluation fades with the clock, which is not in the key.
  const Score raw_eval = node.position.halfmove_clock() <= 20 ? node.raw_eval : -kInfinite;
  table_.store({key_at(node.ply) & TTEntry::kKeyMask, static_cast<std::int16_t>(raw_eval), move,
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
            .in_check = position.in_check()};
  const TTEntry entry = table_.probe(key_at(ply));
  if (beta - alpha == 1 && entry.gives_cutoff(alpha, beta, ply)) return entry.score(ply);

  // The player may stand pat, except in check or when an uncovered pawn must promote.
  if (!node.in_check && !position.uncovered_pawn()) {
    if (!has_pieces(position, position.to_move()) && count_legal_moves(position) == 0) return 0;
    evaluate_node(node, entry);
    if (node.static_eval >= beta) {
      if (entry.bound == TTEntry::Bound::kNone) store(node, {}, node.static_eval, alpha);
      return node.static_eval;
    }
  }
  return quiesce_moves(node, entry.move);
}

Score Search::quiesce_moves(Node node, Move tt_move) {
  const Position& position = node.position;
  MovePicker picker(
      position, node.in_check ? MovePicker::Scope::kAll : MovePicker::Scope::kTactical,
      {tt_move, {}, {history_.no_continuation(), history_.no_continuation()}}, history_);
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
