#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/rules.h"

namespace parlor {

enum class Level : std::uint8_t { kEasy, kNormal, kStrong };

/// How long one decision may take. With nodes alone, thinking is repeatable.
class Budget {
 public:
  static Budget of_nodes(std::int64_t nodes);
  /// From now.
  static Budget of_time(Millis time);
  /// From now, counting only while this thread runs, so that a busy machine thinks no worse.
  static Budget of_processor_time(Millis time);

  explicit Budget(std::function<double(std::int64_t)> used) : used_(std::move(used)) {}

  /// The share that is used up, where 1 is all of it. What counts as a node is the game's affair.
  /// It may read a clock, so ask only every few microseconds.
  [[nodiscard]] double used(std::int64_t nodes) const { return used_(nodes); }

 private:
  std::function<double(std::int64_t)> used_;
};

/// What a bot thinks of one legal action.
struct Candidate {
  std::string action;
  /// For the seat that acts, in the game's own points. Only differences need mean anything.
  double value = 0;
  /// Figures for a person to see, such as a discard's danger.
  std::vector<std::pair<std::string, double>> notes = {};
};

struct Analysis {
  /// The best first. They include the action that was played, and need not include all others.
  std::vector<Candidate> candidates;
  /// By seat, how the game stands after the action that was played, for a graph.
  std::vector<double> outlook;
};

/// A game's bots and its reviewer. Both functions are called from several threads at once, and get
/// a game in which all that the seat cannot see has been dealt anew.
struct Bot {
  /// Gives a legal action. A level may use less than the budget.
  std::string (*choose)(const Game& game, Seat seat, Level level, const Budget& budget,
                        Random& random);
  /// As the strong level sees it. `played` is legal.
  Analysis (*judge)(const Game& game, Seat seat, std::string_view played, const Budget& budget,
                    Random& random);

  /// What values are counted in, such as `pawns`.
  std::string_view unit;
  /// A loss below this is a near-tie, and no mistake.
  double near_tie;
  /// A review's time for each decision, unless another is given.
  Millis review_time;
  /// A sentence that tells a player how far to trust the reviewer.
  std::string_view strength;
};

/// The only ways to a `Bot`: they deal the hidden pieces anew first, so that it cannot cheat.
std::string choose(const Bot& mind, const Game& game, Seat seat, Level level, const Budget& budget,
                   Random random);
Analysis judge(const Bot& mind, const Game& game, Seat seat, std::string_view played,
               const Budget& budget, Random random);

}  // namespace parlor
