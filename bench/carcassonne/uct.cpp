#include "uct.h"

#include <cmath>
#include <deque>
#include <vector>

#include "game_setup.h"
#include "games/carcassonne/bot/random_player.h"

namespace parlor::carcassonne {
namespace {

struct Node {
  /// What led here: an action of this seat, or the draw of this tile.
  Action action;
  Seat seat = 0;
  Tile tile;
  float visits = 0;
  float rewards = 0;
  std::vector<Node*> children = {};
};

class Tree {
 public:
  Tree(Reward reward, FastRandom& random) : reward_(reward), random_(random) {}

  void simulate(State state) {
    shuffle_unseen(state, random_);
    path_ = {&nodes_.front()};
    do {
      Node& node = *path_.back();
      path_.push_back(state.phase() == Phase::kDraw ? draw(node, state) : descend(node, state));
    } while (path_.back()->visits > 0 && state.phase() != Phase::kOver);
    play_out(state, random_);

    const ExpectedScores scores = scores_of(state);
    for (Node* node : path_) {
      node->visits += 1;
      node->rewards += value(lead_of(scores, state.players().size(), node->seat));
    }
  }

  [[nodiscard]] Move most_visited() const {
    const Node& place = *std::ranges::max(nodes_.front().children, {}, &Node::visits);
    if (place.children.empty()) return {place.action, {Action::Type::kEndTurn}};
    return {place.action, std::ranges::max(place.children, {}, &Node::visits)->action};
  }

 private:
  [[nodiscard]] float value(float lead) const {
    if (reward_ == Reward::kLead) return 0.5F + (lead / 60);
    if (lead == 0) return 0.5F;
    return lead > 0 ? 1 : 0;
  }

  Node* draw(Node& node, State& state) {
    state.play({Action::Type::kDraw});
    for (Node* child : node.children) {
      // After a discard the same tile meets the same map, so it has the same actions.
      if (plays_alike(child->tile, state.tile(), state.edition())) return child;
    }
    return node.children.emplace_back(&nodes_.emplace_back(Node{.tile = state.tile()}));
  }

  Node* descend(Node& node, State& state) {
    if (node.children.empty()) {
      auto actions =
          state.phase() == Phase::kPlace ? distinct_placings(state) : state.legal_actions();
      random_.shuffle(actions);
      for (const Action& action : actions)
        node.children.push_back(&nodes_.emplace_back(Node{action, state.to_move()}));
    }
    constexpr float kExploration = 0.5F;
    const float log_visits = std::log(node.visits + 1);
    Node* best = std::ranges::max(node.children, {}, [&](const Node* child) {
      if (child->visits == 0) return HUGE_VALF;
      return (child->rewards / child->visits) +
             (kExploration * std::sqrt(log_visits / child->visits));
    });
    state.play(best->action);
    return best;
  }

  Reward reward_;
  FastRandom& random_;
  std::deque<Node> nodes_{1};
  std::vector<Node*> path_;
};

}  // namespace

Move uct_move(const State& state, Reward reward, const BudgetUsed& budget_used,
              FastRandom& random) {
  constexpr int kPlayoutsPerCheck = 16;
  Tree tree(reward, random);
  std::int64_t playouts = 0;
  do {
    for (int i = 0; i < kPlayoutsPerCheck; ++i) tree.simulate(state);
    playouts += kPlayoutsPerCheck;
  } while (budget_used(playouts) < 1);
  return tree.most_visited();
}

}  // namespace parlor::carcassonne
