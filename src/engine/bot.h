#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/rules.h"
#include "engine/theme.h"

namespace parlor {

struct Training;

/// A rung of a game's ladder of bots, counted from 1 for the weakest.
using Level = int;

struct Ladder {
  /// Each level's Elo rating, as docs/performance.md has measured it.
  std::span<const int> ratings;
  Level easy;
  Level normal;
  Level strong;

  [[nodiscard]] constexpr Level master() const { return static_cast<Level>(ratings.size()); }
};

/// Limits the search for one decision. Only a limit in nodes makes the search repeatable.
class Budget {
 public:
  static Budget of_nodes(std::int64_t nodes);
  /// Counts wall-clock time from this call.
  static Budget of_time(Millis time);
  /// Counts only the time in which this thread runs, so that a bot plays no worse on a busy
  /// machine.
  static Budget of_processor_time(Millis time);

  explicit Budget(std::function<double(std::int64_t)> used) : used_(std::move(used)) {}

  /// Returns the fraction that is used, where 1 is all of it. Each game decides what a node is.
  /// This may read a clock, so call it only every few microseconds.
  [[nodiscard]] double used(std::int64_t nodes) const { return used_(nodes); }

  /// These two refer to this budget, and never give more than it.
  [[nodiscard]] Budget share(double fraction) const;
  /// A budget so many `eighths` of the way from `nodes` to this one, on a logarithmic scale. Levels
  /// that are made so stay evenly spaced, whatever time they get.
  [[nodiscard]] Budget scaled_from(std::int64_t nodes, int eighths) const;

 private:
  std::function<double(std::int64_t)> used_;
};

/// A bot's evaluation of one legal action.
struct Candidate {
  std::string action;
  /// The value for the acting seat, in `Bot::unit`. Only differences between values matter.
  double value = 0;
  /// The result that the acting seat can expect, by `Bot::measure`.
  double result = 0;
  /// Named figures that a review shows, such as a discard's danger.
  std::vector<std::pair<std::string, double>> notes = {};
  /// The actions that the search expects after this one.
  std::vector<std::string> continuation = {};
  /// The pieces whose draw would help after it.
  std::vector<std::string> useful = {};
};

struct Analysis {
  /// Sorted with the best first. The action that was played is among them; others may be missing.
  std::vector<Candidate> candidates;
  /// Each seat's standing after the action that was played, for the review's graph.
  std::vector<double> outlook;
  /// Each seat's expected result after the action that was played.
  std::vector<double> results = {};
  /// Sentences that say why the best action is better than the one that was played.
  std::vector<Message> reasons = {};
  /// The one of `Bot::leaks` that the played action belongs to, if it is a mistake.
  std::string_view leak = {};
};

/// The best actions of a position, with the best first.
struct BestLines {
  std::vector<Candidate> lines;
  /// In plies, for a bot that searches to a depth.
  std::optional<int> depth = {};
};

/// What an expected result is. A chance counts a draw as half a win, and a place counts from 1.
enum class Measure : std::uint8_t { kWinChance, kPlace };

constexpr std::array<std::string_view, 2> names_of(Measure /*any*/) {
  return {"win_chance", "place"};
}

/// A game's bots and its reviewer. Both functions are called from several threads at once, and get
/// a game in which all that the seat cannot see has been dealt anew.
struct Bot {
  /// Returns a legal action. A level may use less than the budget.
  std::string (*choose)(const Game& game, Seat seat, Level level, const Budget& budget,
                        Random& random);
  /// Evaluates the actions as the highest level does. `played` is legal.
  Analysis (*analyze_decision)(const Game& game, Seat seat, std::string_view played,
                               const Budget& budget, Random& random);

  Ladder ladder;
  const Training* training = nullptr;

  /// The unit of the values, such as `pawns`.
  std::string_view unit;
  Measure measure = Measure::kWinChance;
  /// A mistake loses at least so much of both the value and the expected result.
  double near_tie;
  double result_near_tie;
  /// A decision's accuracy halves with each such loss of expected result.
  double half_accuracy_loss;
  /// A review's budget for each decision. Nodes give the same review on any number of threads.
  std::int64_t review_nodes;
  /// A sentence that tells a player how far to trust the reviewer.
  std::string_view strength;
  /// The kinds of decision by which a player's mistakes are added up.
  std::vector<Theme> leaks = {};
  /// For the analysis board. Without it, the lines are the reviewer's candidates.
  BestLines (*best_lines)(const Game& game, Seat seat, const Budget& budget,
                          Random& random) = nullptr;
};

inline constexpr std::string_view kRandomBot = "random";

/// Returns `level3`, say.
std::string_view numbered_name(Level level);
/// Returns `easy`, `normal`, `strong` or `master` for those levels, and otherwise the numbered
/// name.
std::string_view name_of(const Ladder& ladder, Level level);

/// One name for each of a game's built-in bots, from the weakest to the strongest.
std::vector<std::string_view> bots_of(const Rules& rules);
/// The bot that fills a seat if none is named.
std::string_view default_bot(const Rules& rules);
/// Returns the level of a built-in bot by either of its names, which is nothing for `random`.
Result<std::optional<Level>> find_level(const Rules& rules, std::string_view name);

/// Call a `Bot` only through these. They redeal the hidden pieces first, so that it cannot cheat.
std::string choose(const Bot& bot, const Game& game, Seat seat, Level level, const Budget& budget,
                   Random random);
Analysis analyze_decision(const Bot& bot, const Game& game, Seat seat, std::string_view played,
                          const Budget& budget, Random random);
BestLines best_lines(const Bot& bot, const Game& game, Seat seat, const Budget& budget,
                     Random random);

}  // namespace parlor
