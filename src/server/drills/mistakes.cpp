#include "server/analysis/engine_owner.h"
#include "server/api/wording.h"
#include "server/drills/drill.h"
#include "server/drills/schedule.h"
#include "server/replays/replays.h"
#include "server/tables/fair_play.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

struct MistakeSearch {
  PlayerId player;
  std::string kind;
  Millis now;
  /// Each of these narrows the search, unless it is empty or 0. With a move, the mistake is found
  /// whether or not it is due.
  std::string leak, public_id;
  int move;
};

struct MistakePlace {
  GameId game;
  std::string public_id;
  int move;
  Seat seat;
  bool is_repeat = false;
};

/// Fills in the counts of `next`. Those that have come back go first, and then the costliest.
std::optional<MistakePlace> find_next_mistake(Connection& db, const MistakeSearch& search,
                                              NextDrillJson* next) {
  constexpr std::string_view kMistakes =
      "FROM own_game o CROSS JOIN decision d LEFT JOIN mistake_drill m ON m.game_id = d.game_id "
      "AND m.move_in_the_game = d.move_in_the_game AND m.player_id = ?1 "
      "WHERE o.player_id = ?1 AND o.kind = ?2 AND d.game_id = o.game_id AND d.seat = o.seat "
      "AND d.leak IS NOT NULL AND (?4 = '' OR d.leak = ?4) "
      "AND (?5 = '' OR o.game_id = (SELECT id FROM game WHERE public_id = ?5)) "
      "AND (?6 = 0 OR d.move_in_the_game = ?6)";
  const auto query = [&](std::string_view pattern) {
    return db.query(db.keep(fmt::format(fmt::runtime(pattern), kMistakes)), search.player,
                    search.kind, search.now, search.leak, search.public_id, search.move);
  };
  Rows counts = query(
      "SELECT count(CASE WHEN m.due_at <= ?3 THEN 1 END), count(*) - count(m.streak), "
      "min(CASE WHEN m.due_at > ?3 THEN m.due_at END) {}");
  counts.next();
  next->due = counts.integer(0);
  next->fresh = counts.integer(1);
  next->next_due_at = counts.nullable(2);
  next->waiting = db.find(
      "SELECT count(*) FROM own_game WHERE player_id = ? AND kind = ? AND review_at IS NOT NULL",
      search.player, search.kind);
  Rows row = query(
      "SELECT o.game_id, (SELECT public_id FROM game WHERE id = o.game_id), d.move_in_the_game, "
      "o.seat, "
      "m.streak IS NOT NULL {} AND (m.streak IS NULL OR m.due_at <= ?3 OR ?6 <> 0) "
      "ORDER BY m.due_at IS NULL, m.due_at, d.result_loss DESC, o.game_id, d.move_in_the_game "
      "LIMIT 1");
  if (!row.next()) return std::nullopt;
  return MistakePlace{row.integer(0), row.text(1), static_cast<int>(row.integer(2)),
                      static_cast<Seat>(row.integer(3)), row.flag(4)};
}

struct OwnDecision {
  MistakePlace place;
  Decision decision;
};

Result<OwnDecision> load_own_mistake(Connection& db, PlayerId player, const std::string& id) {
  const std::vector<std::string_view> parts = split(id, '-');
  const GameId game = number_in(parts.front());
  const int move = parts.size() == 2 ? parse_number<int>(parts[1]).value_or(0) : 0;
  Rows row = db.query(
      "SELECT g.public_id, o.seat FROM own_game o JOIN game g ON g.id = o.game_id "
      "JOIN decision d ON d.game_id = o.game_id AND d.seat = o.seat "
      "WHERE o.game_id = ? AND o.player_id = ? AND d.move_in_the_game = ? AND d.leak IS NOT NULL",
      game, player, move);
  if (!row.next()) return no_such_drill();
  return OwnDecision{{game, row.text(0), move, static_cast<Seat>(row.integer(1))},
                     load_decision(db, game, move).value()};
}

Result<Repetition> note_mistake_answer(Connection& db, PlayerId player, const MistakePlace& place,
                                       bool correct, Millis now) {
  if (!db.exists("SELECT 1 FROM own_game WHERE game_id = ? AND player_id = ?", place.game, player))
    return no_such_drill();
  std::optional<Repetition> before;
  if (Rows row = db.query("SELECT streak, due_at FROM mistake_drill WHERE game_id = ? AND "
                          "move_in_the_game = ? AND player_id = ?",
                          place.game, place.move, player);
      row.next())
    before = {static_cast<int>(row.integer(0)), row.nullable(1)};
  const Repetition after = after_answer(before, correct, now);
  db.run(
      "INSERT INTO mistake_drill (game_id, move_in_the_game, player_id, streak, due_at) VALUES "
      "(?1, ?2, ?3, ?4, ?5) "
      "ON CONFLICT (game_id, move_in_the_game, player_id) DO UPDATE SET streak = ?4, due_at = ?5",
      place.game, place.move, player, after.streak, after.due_at);
  return after;
}

struct MistakePosition {
  std::shared_ptr<const Match> match;
  std::vector<std::string> names;
};

Async<MistakePosition> position_before(Services services, MistakePlace place) {
  co_return co_await with_stored_game(services, place.public_id, [&](const StoredGame& game) {
    return match_after(services.registry, game, place.move - 1).map([&game](Match match) {
      MistakePosition position{std::make_shared<const Match>(std::move(match))};
      for (const SeatRow& seat : game.snapshot.seats)
        position.names.push_back(seat.player ? seat.player->name : "");
      return position;
    });
  });
}

/// The stored review decides about its own two actions, so that a drill never contradicts it.
Decision judge_answer(const Match& match, const Decision& stored, const std::string& action) {
  if (action == stored.played) return stored;
  if (action == stored.best) return {.played = action, .best = action};
  return judge_decision(match, {stored.seat, action});
}

}  // namespace

Async<NextDrillJson> next_mistake(Call& call, const Rules& rules) {
  MistakeSearch search{call.player().id, std::string(rules.name), call.now()};
  search.leak = co_await call.request.text_parameter("leak");
  search.public_id = co_await call.request.text_parameter("from");
  const auto move = parse_number<int>(call.request.parameter("move").value_or("0"));
  if (!move) co_return refuse(Code::kMalformed, plain("move is a number"));
  search.move = *move;
  co_await call.app.own_games.enrol(search.player);
  NextDrillJson next;
  const auto place = co_await call.db().read(find_next_mistake, search, &next);
  if (!place) co_return next;
  const MistakePosition position = co_await position_before(call.app, *place);
  BoardJson board = co_await call.app.loop->run_in(
      Lane::kRequests, [&] { return board_json(*position.match, place->seat, position.names); });
  next.drill = DrillJson{std::move(board), fmt::format("{}-{}", place->game, place->move),
                         wording_for(call)(tr("You made a mistake here. Find something better.")),
                         place->is_repeat};
  co_return next;
}

Async<DrillVerdictJson> answer_mistake(Call& call, std::optional<std::string> action) {
  const OwnDecision own = co_await call.db().read(load_own_mistake, call.player().id, call.id);
  co_await check_fair_review(call.app, call.player().id, own.place.public_id);
  const Decision& stored = own.decision;
  const MistakePosition position = co_await position_before(call.app, own.place);
  const Match& match = *position.match;
  const Wording wording = wording_for(call);
  DrillVerdictJson verdict{
      .best = stored.best, .loss = stored.loss, .unit = match.rules().bot->unit};
  verdict.origin = DrillOriginJson{own.place.public_id, stored.move, stored.played,
                                   read_reasons(stored.reasons.value_or("[]"), wording)};
  if (action) {
    verdict.action = co_await canonical_action(match, stored.seat, *action);
    const Decision judged = co_await call.app.engine_time.run(
        engine_owner(call), kTimeForAnAnswer,
        [&] { return judge_answer(match, stored, *verdict.action); });
    verdict.correct = !judged.mistake;
    verdict.loss = judged.loss;
    verdict.reasons = read_reasons(judged.reasons.value_or("[]"), wording);
  }
  const Repetition repetition = co_await call.db().write(note_mistake_answer, call.player().id,
                                                         own.place, verdict.correct, call.now());
  verdict.due_at = repetition.due_at;
  co_return verdict;
}

}  // namespace parlor
