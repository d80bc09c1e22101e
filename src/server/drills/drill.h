#pragma once

#include "engine/bot.h"
#include "server/analysis/board_view.h"
#include "server/api/route.h"

/// What the two kinds of drill share: a player's own mistakes, and the games' puzzles.
namespace parlor {

struct DrillJson : BoardJson {
  static constexpr std::string_view kDescription =
      "`is_repeat` is whether the caller has answered it before.";
  std::string id;
  std::string task;
  bool is_repeat = false;
};
BOOST_DESCRIBE_STRUCT(DrillJson, (BoardJson), (id, task, is_repeat))

struct PuzzleThemeJson {
  std::string_view name;
  std::string title;
  std::int64_t puzzles;
};
BOOST_DESCRIBE_STRUCT(PuzzleThemeJson, (), (name, title, puzzles))

struct NextDrillJson {
  static constexpr std::string_view kDescription =
      "`due` counts the missed drills that have come back, and `fresh` those never answered. "
      "`next_due_at` is when the next comes back. Mistakes also have how many games are `waiting` "
      "for their review, and puzzles the caller's `rating`, and the `themes`.";
  std::optional<DrillJson> drill;
  std::int64_t due = 0, fresh = 0;
  std::optional<Millis> next_due_at;
  json::Omittable<std::int64_t> waiting;
  json::Omittable<long> rating;
  json::Omittable<std::vector<PuzzleThemeJson>> themes;
};
BOOST_DESCRIBE_STRUCT(NextDrillJson, (), (drill, due, fresh, next_due_at, waiting, rating, themes))

struct DrillAnswerJson {
  static constexpr std::string_view kDescription =
      "Either an `action`, or `give_up`, which counts as a wrong one.";
  json::Omittable<std::string> action;
  bool give_up = false;
};
BOOST_DESCRIBE_STRUCT(DrillAnswerJson, (), (action, give_up))

struct DrillOriginJson {
  static constexpr std::string_view kDescription =
      "The game, and what was played in it, with why that was a mistake.";
  std::string id;
  int move;
  std::string played;
  std::vector<std::string> reasons;
};
BOOST_DESCRIBE_STRUCT(DrillOriginJson, (), (id, move, played, reasons))

struct SolvedPuzzleJson {
  static constexpr std::string_view kDescription =
      "`line` is the rest of the solution, as people write it.";
  std::vector<std::string> line, themes;
  int difficulty;
};
BOOST_DESCRIBE_STRUCT(SolvedPuzzleJson, (), (line, themes, difficulty))

struct DrillVerdictJson {
  static constexpr std::string_view kDescription =
      "`action` is the caller's, in its canonical form, and `loss` what it loses in `unit`. A "
      "puzzle "
      "that goes on has its `next` step, and one that has ended has `puzzle`. `due_at` is when the "
      "drill comes back.";
  bool correct = false;
  std::string best;
  double loss = 0;
  std::string_view unit;
  std::optional<std::string> action;
  std::vector<std::string> reasons;
  std::optional<Millis> due_at;
  json::Omittable<DrillOriginJson> origin;
  json::Omittable<DrillJson> next;
  json::Omittable<SolvedPuzzleJson> puzzle;
  json::Omittable<long> rating;
};
BOOST_DESCRIBE_STRUCT(DrillVerdictJson, (),
                      (correct, best, loss, unit, action, reasons, due_at, origin, next, puzzle,
                       rating))

/// What judging one answer is charged to the caller's `EngineTime`.
inline constexpr Millis kTimeForAnAnswer = 100;

inline Refused no_such_drill() { return refuse(Code::kNotFound, tr("there is no such drill")); }

/// The canonical form of a legal action.
inline Result<std::string> canonical_action(const Match& match, Seat seat,
                                            std::string_view action) {
  return match.copy().act(seat, action).map([](const PlayedMove& move) { return move.notation; });
}

// A mistake's id begins with a digit, and a puzzle's with its kind of game.

/// The caller is a player.
Async<NextDrillJson> next_mistake(Call& call, const Rules& rules);
Async<DrillVerdictJson> answer_mistake(Call& call, std::optional<std::string> action);

Async<NextDrillJson> next_puzzle(Call& call, const Rules& rules, bool of_the_day);
Async<DrillVerdictJson> answer_puzzle(Call& call, std::optional<std::string> action);

}  // namespace parlor
