#include "records/puzzles.h"

#include <cmath>

#include "records/study.h"
#include "server/analysis/engine_owner.h"
#include "server/api/wording.h"
#include "server/drills/drill.h"
#include "server/drills/schedule.h"

namespace parlor {
namespace {

struct PuzzleHistory {
  PuzzleRating rating;
  /// By the puzzle's id, when it comes back.
  std::map<std::string, std::optional<Millis>> attempts = {};
};

PuzzleRating read_puzzle_rating(Connection& db, PlayerId player, std::string_view kind) {
  Rows row = db.query("SELECT rating, attempts FROM puzzle_rating WHERE player_id = ? AND kind = ?",
                      player, kind);
  return row.next() ? PuzzleRating{row.real(0), static_cast<int>(row.integer(1))} : PuzzleRating();
}

PuzzleHistory read_puzzle_history(Connection& db, PlayerId player, const Rules* rules) {
  PuzzleHistory history{read_puzzle_rating(db, player, rules->name)};
  Rows rows = db.query("SELECT puzzle, due_at FROM puzzle_attempt WHERE player_id = ? AND kind = ?",
                       player, rules->name);
  while (rows.next()) history.attempts[rows.text(0)] = rows.nullable(1);
  return history;
}

/// One of the solver's choices in a puzzle.
struct PuzzleStep {
  const Rules* rules;
  const ShippedPuzzle* puzzle;
  /// The index of the solution's action.
  std::size_t index = 0;
};

struct PuzzleAnswer {
  PuzzleStep step;
  bool correct;
  bool goes_on;
  Millis now;
};

struct PuzzleProgress {
  double rating;
  std::optional<Millis> due_at;
};

/// Only the first attempt at a puzzle is rated. It counts as solved from its first step on, until a
/// later step is wrong.
PuzzleProgress note_puzzle_answer(Connection& db, PlayerId player, const PuzzleAnswer& answer) {
  const std::string_view kind = answer.step.rules->name;
  const ShippedPuzzle& puzzle = *answer.step.puzzle;
  PuzzleRating rating = read_puzzle_rating(db, player, kind);
  std::optional<Repetition> before;
  double stake = 0;
  if (Rows row = db.query("SELECT streak, due_at, stake FROM puzzle_attempt WHERE player_id = ? "
                          "AND kind = ? AND puzzle = ?",
                          player, kind, puzzle.id);
      row.next()) {
    before = {static_cast<int>(row.integer(0)), row.nullable(1)};
    stake = row.real(2);
    if (!answer.correct) rating.rating -= stake;
  } else {
    stake = rating.stake();
    rating = rating.after(puzzle.difficulty, answer.correct);
  }
  const Repetition after =
      answer.goes_on && before ? *before : after_answer(before, answer.correct, answer.now);
  if (!is_active(db, player)) return {rating.rating, after.due_at};
  db.run(
      "INSERT INTO puzzle_attempt (player_id, kind, puzzle, streak, due_at, stake) VALUES (?1, ?2, "
      "?3, ?4, ?5, ?6) "
      "ON CONFLICT (player_id, kind, puzzle) DO UPDATE SET streak = ?4, due_at = ?5, stake = ?6",
      player, kind, puzzle.id, after.streak, after.due_at, answer.goes_on ? stake : 0.0);
  db.run(
      "INSERT INTO puzzle_rating (player_id, kind, rating, attempts) VALUES (?1, ?2, ?3, ?4) "
      "ON CONFLICT (player_id, kind) DO UPDATE SET rating = ?3, attempts = ?4",
      player, kind, rating.rating, rating.attempts);
  return {rating.rating, after.due_at};
}

/// The same for everybody, in an order that repeats only once all have had their day.
const ShippedPuzzle* puzzle_of_the_day(std::span<const ShippedPuzzle> puzzles, Millis now) {
  std::vector<const ShippedPuzzle*> fair;
  for (const ShippedPuzzle& puzzle : puzzles) {
    if (puzzle.difficulty >= 1000 && puzzle.difficulty <= 1700) fair.push_back(&puzzle);
  }
  return fair.empty() ? nullptr : fair[static_cast<std::size_t>(now / kDay) % fair.size()];
}

struct PuzzleSearch {
  std::string theme;
  /// The id of a drill to leave out. With `salt`, it decides among puzzles of a similar difficulty.
  std::string after;
  std::string salt;
  Millis now;
};

/// Fills in the counts of `next`. Those that have come back go first, and then one near the rating.
const ShippedPuzzle* choose_puzzle(std::span<const ShippedPuzzle> puzzles,
                                   const PuzzleHistory& history, const PuzzleSearch& search,
                                   NextDrillJson& next) {
  // Of many puzzles, one near the rating will have a small handicap.
  constexpr std::size_t kLargestHandicap = 3000;
  std::pair<Millis, double> least{INT64_MAX, HUGE_VAL};
  const ShippedPuzzle* chosen = nullptr;
  for (const ShippedPuzzle& puzzle : puzzles) {
    if (!search.theme.empty() && std::ranges::count(puzzle.themes, search.theme) == 0) continue;
    const auto attempt = history.attempts.find(puzzle.id);
    const bool is_fresh = attempt == history.attempts.end();
    const Millis due_at = is_fresh ? INT64_MAX : attempt->second.value_or(INT64_MAX);
    if (!is_fresh && due_at > search.now) {
      if (attempt->second) next.next_due_at = std::min(due_at, next.next_due_at.value_or(due_at));
      continue;
    }
    ++(is_fresh ? next.fresh : next.due);
    const std::size_t jitter =
        std::hash<std::string>()(puzzle.id + search.salt + search.after) % kLargestHandicap;
    const std::pair rank(
        due_at, std::abs(puzzle.difficulty - history.rating.rating) + static_cast<double>(jitter));
    if (rank >= least || search.after.find(puzzle.id) != std::string::npos) continue;
    least = rank;
    chosen = &puzzle;
  }
  return chosen;
}

std::vector<PuzzleThemeJson> themes_json(const Rules& rules, const Wording& wording) {
  std::vector<PuzzleThemeJson> themes;
  for (const Theme& theme : rules.puzzles->themes) {
    const auto has_it = [&theme](const Puzzle& puzzle) {
      return std::ranges::count(puzzle.themes, theme.name) > 0;
    };
    themes.push_back(
        {theme.name, wording(theme.title), std::ranges::count_if(shipped_puzzles(rules), has_it)});
  }
  return themes;
}

DrillJson puzzle_json(const PuzzleStep& step, const Match& match, const Wording& wording) {
  return {board_json(match), fmt::format("{}-{}-{}", step.rules->name, step.puzzle->id, step.index),
          wording(step.index == 0 ? step.rules->puzzles->task(*step.puzzle)
                                  : tr("That is right. Go on."))};
}

struct PuzzlePosition {
  PuzzleStep step;
  std::shared_ptr<const Match> match;
};

Result<PuzzlePosition> puzzle_position(Registry registry, const std::string& id) {
  const std::vector<std::string_view> parts = split(id, '-');
  const auto rules = find_rules(registry, parts.front());
  if (!rules || parts.size() != 3) return no_such_drill();
  const auto puzzles = shipped_puzzles(**rules);
  const auto puzzle = std::ranges::find(puzzles, parts[1], &ShippedPuzzle::id);
  if (puzzle == puzzles.end()) return no_such_drill();
  Match match = start_of(**rules, *puzzle).value();
  for (std::optional<std::size_t> index = 0; index;
       index = play_to_next_choice(match, *puzzle, *index)) {
    if (std::to_string(*index) == parts[2])
      return PuzzlePosition{{*rules, &*puzzle, *index},
                            std::make_shared<const Match>(std::move(match))};
  }
  return no_such_drill();
}

SolvedPuzzleJson solved_json(const PuzzleStep& step, Match match, const Wording& wording) {
  SolvedPuzzleJson solved{.difficulty = step.puzzle->difficulty};
  for (const std::string& action : std::span(step.puzzle->solution).subspan(step.index))
    solved.line.push_back(play_in_study(match, action).value().label);
  for (const Theme& theme : step.rules->puzzles->themes) {
    if (std::ranges::count(step.puzzle->themes, theme.name) > 0)
      solved.themes.push_back(wording(theme.title));
  }
  return solved;
}

/// Without an action, the verdict is that on the solution, but counts as wrong.
DrillVerdictJson judge_puzzle(const PuzzlePosition& position,
                              const std::optional<std::string>& action, const Wording& wording) {
  const PuzzleStep& step = position.step;
  const std::string& best = step.puzzle->solution.at(step.index);
  const PuzzleVerdict judged =
      step.rules->puzzles->judge(position.match->game(), *step.puzzle, best, action.value_or(best));
  DrillVerdictJson verdict{judged.correct && action, best, rounded(judged.loss, 5), judged.unit,
                           action};
  std::ranges::transform(judged.reasons, std::back_inserter(verdict.reasons), wording);
  Match ahead = position.match->copy();
  if (const auto next = play_to_next_choice(ahead, *step.puzzle, step.index);
      next && verdict.correct) {
    verdict.next = puzzle_json({step.rules, step.puzzle, *next}, ahead, wording);
  } else {
    verdict.puzzle = solved_json(step, position.match->copy(), wording);
  }
  return verdict;
}

}  // namespace

Async<NextDrillJson> next_puzzle(Call& call, const Rules& rules, bool of_the_day) {
  if (rules.puzzles == nullptr) co_return NextDrillJson();
  PuzzleSearch search{.salt = engine_owner(call), .now = call.now()};
  search.theme = co_await call.request.text_parameter("theme");
  search.after = co_await call.request.text_parameter("after");
  if (!search.theme.empty() &&
      std::ranges::count(rules.puzzles->themes, search.theme, &Theme::name) == 0)
    co_return refuse(Code::kBadOption, tr("there is no theme {name}", in_quotes(search.theme)));
  PuzzleHistory history;
  if (call.caller) history = co_await call.db().read(read_puzzle_history, call.player().id, &rules);
  co_return co_await call.app.loop->run_in(Lane::kRequests, [&] {
    const Wording wording = wording_for(call);
    NextDrillJson next{.themes = themes_json(rules, wording)};
    if (call.caller) next.rating = std::lround(history.rating.rating);
    const ShippedPuzzle* puzzle = choose_puzzle(shipped_puzzles(rules), history, search, next);
    if (of_the_day) puzzle = puzzle_of_the_day(shipped_puzzles(rules), search.now);
    if (puzzle == nullptr) return next;
    next.drill = puzzle_json({&rules, puzzle}, start_of(rules, *puzzle).value(), wording);
    next.drill->is_repeat = history.attempts.contains(puzzle->id);
    return next;
  });
}

Async<DrillVerdictJson> answer_puzzle(Call& call, std::optional<std::string> action) {
  const PuzzlePosition position = co_await call.app.loop->run_in(
      Lane::kRequests, [&] { return puzzle_position(call.app.registry, call.id); });
  if (action)
    action = co_await canonical_action(*position.match, first_of(position.match->to_act()).value(),
                                       *action);
  DrillVerdictJson verdict = co_await call.app.engine_time.run(
      engine_owner(call), kTimeForAnAnswer,
      [&] { return judge_puzzle(position, action, wording_for(call)); });
  if (!call.caller) co_return verdict;
  const PuzzleAnswer answer{position.step, verdict.correct, verdict.next.has_value(), call.now()};
  const PuzzleProgress progress =
      co_await call.db().write(note_puzzle_answer, call.player().id, answer);
  verdict.rating = std::lround(progress.rating);
  verdict.due_at = progress.due_at;
  co_return verdict;
}

}  // namespace parlor
