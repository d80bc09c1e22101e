#include "games/trid/bot/search.h"

#include <algorithm>
#include <bit>
#include <boost/container/static_vector.hpp>
#include <functional>

#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/static_exchange.h"

namespace parlor::trid {
namespace {

/// The budget is asked this seldom, since it may read a clock.
constexpr std::int64_t kNodesBetweenLooks = 256;

/// How many quiet moves lose merit for having come before a refutation.
constexpr std::size_t kMostBlamed = 32;

/// Four times the logarithm to base two, in whole numbers so that all platforms search alike.
constexpr int quarter_log(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return (4 * whole) + (((4 * number) >> whole) & 3);
}

constexpr Score plus_unless_mate(Score score, Score more) {
  return is_mate(score) ? score : std::clamp(score + more, 1 - kLeastMate, kLeastMate - 1);
}

bool only_kings(const Position& position) {
  return std::ranges::none_of(kColours, [&](Colour colour) {
    return position.cells_with(colour, Kind::kPawn) != 0 || has_pieces(position, colour);
  });
}

}  // namespace

Search::Search(const Course& course, const Budget& budget, const Weights& weights)
    : root_(course.position()),
      budget_(budget),
      weights_(weights),
      keys_(course.keys().begin(), course.keys().end()),
      root_index_(static_cast<int>(keys_.size()) - 1) {
  keys_.resize(keys_.size() + kMostPlies);
  frames_[0].since_pass = root_index_;
  frames_[0].standing = evaluate(root_, weights_);
}

std::vector<Option> Search::options() const {
  std::vector<Option> options;
  for (const Move move : legal_moves(root_)) {
    const Position next = root_.after(move);
    const Status status = status_of(next);
    Score score = status == Status::kCheckmate ? kMate - 1 : 0;
    if (status == Status::kOngoing || status == Status::kChoose) {
      score = evaluate(next, weights_) * (next.to_move() == root_.to_move() ? 1 : -1);
    }
    options.push_back({move, score});
  }
  std::ranges::stable_sort(options, std::greater(), &Option::score);
  return options;
}

bool Search::deepen(std::span<Option> options, int depth) {
  root_depth_ = depth;
  // The score is expected near the last one, and a narrow window is searched sooner.
  const Score expected = options.front().score + options.front().liking;
  Score width = depth < 4 || is_mate(expected) ? 2 * kBeyondAll : 25;
  Score alpha = std::max(expected - width, -kBeyondAll);
  Score beta = std::min(expected + width, kBeyondAll);
  for (;;) {
    const Score score = search_options(options, depth, alpha, beta);
    if (stopped_) return false;
    if (score > alpha && score < beta) return true;
    width = width > 400 || is_mate(score) ? 2 * kBeyondAll : 3 * width;
    if (score <= alpha) {
      alpha = std::max(score - width, -kBeyondAll);
    } else {
      beta = std::min(score + width, kBeyondAll);
    }
  }
}

Score Search::search_options(std::span<Option> options, int depth, Score alpha, Score beta) {
  const bool in_check = root_.in_check();
  Score best = -kBeyondAll;
  for (int i = 0; i < std::ssize(options) && alpha < beta; ++i) {
    Option& option = options[i];
    const Node node{.position = root_,
                    .depth = depth,
                    .ply = 0,
                    .alpha = plus_unless_mate(alpha, -option.liking),
                    .beta = plus_unless_mate(beta, -option.liking),
                    .in_check = in_check,
                    .principal = true,
                    .improving = true};
    const Position next = root_.after(option.move);
    const bool calm = !gains(root_, option.move) && !next.in_check();
    const Score score =
        i == 0 ? descend(node, next, depth - 1, node.alpha, node.beta)
               : challenge(node, next, depth - 1, calm ? reduction(node, option.move, i) : 0);
    if (stopped_) break;
    const Score liked = plus_unless_mate(score, option.liking);
    best = std::max(best, liked);
    if (liked <= alpha) continue;
    alpha = liked;
    option.score = score;
    std::rotate(options.begin(), options.begin() + i, options.begin() + i + 1);
  }
  return best;
}

Score Search::descend(const Node& node, const Position& next, int depth, Score alpha, Score beta) {
  frames_[node.ply + 1].since_pass = frames_[node.ply].since_pass + 1;
  // After a choice the same player moves.
  if (next.to_move() == node.position.to_move()) {
    return search(next, std::max(node.depth, depth), node.ply + 1, alpha, beta);
  }
  return -search(next, depth, node.ply + 1, -beta, -alpha);
}

Score Search::challenge(const Node& node, const Position& next, int depth, int reduction) {
  Score score = descend(node, next, depth - reduction, node.alpha, node.alpha + 1);
  if (score > node.alpha && reduction > 0) {
    score = descend(node, next, depth, node.alpha, node.alpha + 1);
  }
  if (score > node.alpha && score < node.beta) {
    score = descend(node, next, depth, node.alpha, node.beta);
  }
  return score;
}

std::optional<Score> Search::arrive(const Position& position, int ply) {
  if (++nodes_ % kNodesBetweenLooks == 0) {
    stopped_ = stopped_ || budget_.used(nodes_) >= 1;
    transpositions_.grow_for(nodes_);
  }
  if (stopped_) return 0;
  keys_[root_index_ + ply] = key_of(position);
  transpositions_.prefetch(key_at(ply));
  if (only_kings(position)) return 0;
  if (!position.uncovered_pawn() && (position.halfmove_clock() >= 100 || repeats(position, ply))) {
    return status_of(position) == Status::kCheckmate ? ply - kMate : 0;
  }
  if (ply == kMostPlies) return evaluate(position, weights_);
  return std::nullopt;
}

bool Search::repeats(const Position& position, int ply) const {
  const int reach = repeatable_plies(position, frames_[ply].since_pass);
  bool stood_before = false;
  for (int back = 4; back <= reach; back += 2) {
    if (key_at(ply - back) != key_at(ply)) continue;
    // What the search could repeat once it can repeat again. The game's own past must count to
    // three.
    if (back < ply || stood_before) return true;
    stood_before = true;
  }
  return false;
}

Score Search::search(const Position& position, int depth, int ply, Score alpha, Score beta) {
  if (depth <= 0) return quiesce(position, ply, alpha, beta);
  if (const auto score = arrive(position, ply)) return *score;
  Node node{.position = position,
            .depth = depth,
            .ply = ply,
            // No mate from here can beat a shorter one that is known.
            .alpha = std::max(alpha, ply - kMate),
            .beta = std::min(beta, kMate - ply - 1),
            .in_check = position.in_check(),
            .principal = beta - alpha > 1};
  if (node.alpha >= node.beta) return node.alpha;

  const Finding known = transpositions_.find(key_at(ply));
  // Near the end of the fifty moves a score depends on the clock, which is not in the key.
  if (!node.principal && known.depth >= depth && known.settles(node.alpha, node.beta, ply) &&
      position.halfmove_clock() < 90) {
    return known.score(ply);
  }

  node.standing = node.in_check ? -kBeyondAll : evaluate(position, weights_);
  node.improving = ply < 2 || node.standing > frames_[ply - 2].standing;
  frames_[ply].standing = node.standing;
  frames_[ply + 1].killers = {};
  if (const auto score = cut_short(node)) return *score;

  // A position that the last iteration did not reach is seldom important.
  if (depth >= 4 && known.bound == Finding::Bound::kNone) --node.depth;
  return search_moves(node, known.move);
}

std::optional<Score> Search::cut_short(const Node& node) {
  const Position& position = node.position;
  if (node.principal || node.standing < node.beta || is_mate(node.beta) ||
      position.uncovered_pawn() || !has_pieces(position, position.to_move())) {
    return std::nullopt;
  }
  const Score spare = node.standing - node.beta;
  if (node.depth <= 6 && spare >= (90 * node.depth) - (node.improving ? 50 : 0)) {
    return node.standing;
  }
  if (node.depth < 2 || frames_[node.ply].since_pass == 0) return std::nullopt;

  // If even passing is good enough, some move will be.
  const int depth = node.depth - 4 - (node.depth / 4) - std::min(spare / 200, 2);
  frames_[node.ply + 1].since_pass = 0;
  const Score score =
      -search(position.after_passing(), depth, node.ply + 1, -node.beta, 1 - node.beta);
  if (score < node.beta) return std::nullopt;
  return is_mate(score) ? node.beta : score;
}

Score Search::search_moves(Node node, Move known) {
  const Position& position = node.position;
  MoveOrder order(position, MoveOrder::Scope::kAll, {known, frames_[node.ply].killers},
                  experience_);
  if (order.empty()) return node.in_check ? node.ply - kMate : 0;

  const Score first_alpha = node.alpha;
  // However dull the reply that repeats a position for the third time, it must not be overlooked.
  const bool thorough = node.in_check || (node.ply == 1 && node.alpha < 0 &&
                                          repeatable_plies(position, root_index_ + 1) >= 7);
  const int enough_moves = (5 + (node.depth * node.depth)) * (node.improving ? 2 : 1);
  boost::container::static_vector<Move, kMostBlamed> failed;
  Score best = -kBeyondAll;
  Move best_move = known;
  int tried = 0;
  while (const auto move = order.next()) {
    // Nothing is passed over while a mate is to be escaped or bettered.
    const bool selective = !thorough && !is_mate(best) && !is_mate(node.alpha);
    if (selective && tried >= enough_moves) order.drop_quiet_moves();
    const auto score = search_move(node, *move, {tried++, selective, order.loses()});
    if (stopped_) return 0;
    if (!score) continue;
    best = std::max(best, *score);
    if (best > node.alpha) {
      node.alpha = best;
      best_move = *move;
    }
    if (best >= node.beta) break;
    if (!gains(position, *move) && failed.size() < kMostBlamed) failed.push_back(*move);
  }
  if (best >= node.beta) note_refutation(node, best_move, {failed.data(), failed.size()});
  keep(node, best_move, best, first_alpha);
  return best;
}

std::optional<Score> Search::search_move(const Node& node, Move move, Turn turn) {
  const bool quiet = !gains(node.position, move);
  const Position next = node.position.after(move);
  const bool checks = next.in_check();
  if (turn.selective && !checks && hopeless(node, move, quiet, turn.tried)) return std::nullopt;

  const bool forcing = checks && node.ply < 2 * root_depth_ && !loses_exchange(node.position, move);
  const int depth = node.depth - (forcing ? 0 : 1);
  if (turn.tried == 0) return descend(node, next, depth, node.alpha, node.beta);
  const bool reducible = !forcing && (quiet || turn.loses);
  return challenge(node, next, depth, reducible ? reduction(node, move, turn.tried) : 0);
}

bool Search::hopeless(const Node& node, Move move, bool quiet, int tried) {
  if (node.depth > 6) return false;
  if (!quiet) return loses_exchange(node.position, move, 100 * node.depth);
  const int depth = std::max(node.depth - (tried / 8), 1);
  return node.standing + 60 + (90 * depth) <= node.alpha ||
         loses_exchange(node.position, move, 50 * depth);
}

int Search::reduction(const Node& node, Move move, int tried) const {
  if (node.depth < 3 || tried < 2 || move.type == Move::Type::kChoice) return 0;
  int plies = (56 + (quarter_log(node.depth) * quarter_log(tried))) / 80;
  plies -= experience_.merit(node.position, move) / (Experience::kMostMerit * 2 / 3);
  if (node.principal) --plies;
  if (!node.improving && !node.in_check) ++plies;
  if (move == frames_[node.ply].killers[0] || move == frames_[node.ply].killers[1]) --plies;
  return std::clamp(plies, 0, node.depth - 2);
}

void Search::note_refutation(const Node& node, Move move, std::span<const Move> failed) {
  if (gains(node.position, move)) return;
  auto& killers = frames_[node.ply].killers;
  if (killers[0] != move) killers = {move, killers[0]};
  experience_.learn(node.position, move, failed, node.depth);
}

void Search::keep(const Node& node, Move move, Score score, Score first_alpha) {
  auto bound = Finding::Bound::kExact;
  if (score <= first_alpha) bound = Finding::Bound::kAtMost;
  if (score >= node.beta) bound = Finding::Bound::kAtLeast;
  transpositions_.keep({key_at(node.ply), move,
                        static_cast<std::int16_t>(Finding::moved_by(score, -node.ply)),
                        static_cast<std::int8_t>(node.depth), bound});
}

Score Search::quiesce(const Position& position, int ply, Score alpha, Score beta) {
  if (const auto score = arrive(position, ply)) return *score;
  Node node{.position = position,
            .depth = 0,
            .ply = ply,
            .alpha = alpha,
            .beta = beta,
            .in_check = position.in_check(),
            .standing = -kBeyondAll};
  const Finding known = transpositions_.find(key_at(ply));
  if (beta - alpha == 1 && known.settles(alpha, beta, ply)) return known.score(ply);

  // The mover may decline every capture, but no check and no choice.
  if (!node.in_check && !position.uncovered_pawn()) {
    if (!has_pieces(position, position.to_move()) && count_legal_moves(position) == 0) return 0;
    node.standing = evaluate(position, weights_);
    if (node.standing >= beta) return node.standing;
  }
  return quiesce_moves(node, known.move);
}

Score Search::quiesce_moves(Node node, Move known) {
  const Position& position = node.position;
  MoveOrder order(position, node.in_check ? MoveOrder::Scope::kAll : MoveOrder::Scope::kGaining,
                  {known}, experience_);
  const Score first_alpha = node.alpha;
  Score best = std::max(node.standing, node.ply - kMate);
  Move best_move = known;
  node.alpha = std::max(node.alpha, best);
  while (const auto move = order.next()) {
    if (best > -kLeastMate) {
      if (order.loses() || (node.in_check && !gains(position, *move))) break;
      const Score at_most = node.standing + gain_of(position, *move) + 200;
      if (!is_mate(node.standing) && at_most <= node.alpha) {
        best = std::max(best, at_most);
        continue;
      }
    }
    const Score score = descend(node, position.after(*move), 0, node.alpha, node.beta);
    if (stopped_) return 0;
    best = std::max(best, score);
    if (score <= node.alpha) continue;
    node.alpha = score;
    best_move = *move;
    if (score >= node.beta) break;
  }
  keep(node, best_move, best, first_alpha);
  return best;
}

}  // namespace parlor::trid
