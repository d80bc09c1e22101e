#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/embedded.h"
#include "base/json_types.h"
#include "engine/match.h"
#include "engine/theme.h"

namespace parlor {

/// One line of a game's file of puzzles. The game has its default seats and options.
struct Puzzle {
  static constexpr bool kHasDefaults = true;

  /// As in `Setup`.
  std::string position;
  std::string secret;
  /// The play up to the puzzle. Wherever the first seat that is to act has several legal actions,
  /// the next number is the index of its choice among them.
  std::vector<int> choices;
  /// The solver's actions, with the replies between them.
  std::vector<std::string> solution;
  /// The first says what the solver is to do.
  std::vector<std::string> themes;
  /// An estimate, on the scale of a player's puzzle rating.
  int difficulty = 0;
};
BOOST_DESCRIBE_STRUCT(Puzzle, (), (position, secret, choices, solution, themes, difficulty))

struct PuzzleVerdict {
  bool correct = false;
  /// What the action loses against the solution, in `unit`.
  double loss = 0;
  std::string_view unit;
  std::vector<Message> reasons = {};
};

/// How a game finds, proves and judges its puzzles. All of it may run on several threads at once.
struct PuzzleRules {
  /// The build makes it of the folder `puzzles/data`.
  std::span<const EmbeddedFile> (*files)();
  std::vector<Theme> themes;
  /// Plays one game against itself, and returns the puzzles in it. They depend on `seed` alone.
  std::vector<Puzzle> (*mine)(const std::string& seed);
  /// Whether a deeper search than that of `mine` finds the solution to be right, and the only one.
  /// `game` is at the puzzle's start.
  bool (*proves)(const Game& game, const Puzzle& puzzle);
  /// What the solver is told. It gives no action away.
  Message (*task)(const Puzzle& puzzle);
  /// Compares a legal action with `best`, which the solution has in this position.
  PuzzleVerdict (*judge)(const Game& game, const Puzzle& puzzle, std::string_view best,
                         std::string_view played);
};

/// The position in which the solver, who is the first seat to act, makes the first choice.
Result<Match> start_of(const Rules& rules, const Puzzle& puzzle);

/// Plays the solution from `step`, which is an action of the solver, up to the solver's next
/// choice. Returns the index of that action, or nothing at the end of the solution.
std::optional<std::size_t> play_to_next_choice(Match& match, const Puzzle& puzzle,
                                               std::size_t step);

/// Plays a legal action of the first seat that is to act, and adds it to a puzzle's `choices`.
void play_choice(Match& match, std::string_view action, std::vector<int>& choices);

/// It depends on the position alone, and so stays when the file is made again.
std::string id_of(const Puzzle& puzzle);

/// Reads a JSON object from each line.
Result<std::vector<Puzzle>> read_puzzles(std::string_view text);

struct ShippedPuzzle : Puzzle {
  std::string id;
};

/// They are read on first use. A game without `Rules::puzzles` has none.
std::span<const ShippedPuzzle> shipped_puzzles(const Rules& rules);

}  // namespace parlor
