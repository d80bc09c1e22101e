#include "server/tables/fair_play.h"

#include "engine/parts/analysable.h"
#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"

namespace parlor {
namespace {

/// In open play, many games begin with the same few actions without being copies.
constexpr int kCommonOpeningActions = 4;

struct RunningSeat {
  std::string public_id;
  Seat seat;
  Millis start_time;
  int moves;
};

/// The players who share the host's device are no opponents to be protected from the host.
std::vector<RunningSeat> seats_against_people(Connection& db, PlayerId player,
                                              const std::string& kind) {
  Rows rows = db.query(
      "SELECT g.public_id, s.seat, g.start_time, g.number_of_moves FROM seat s CROSS JOIN game g "
      "WHERE s.player_id = ?1 AND s.result_id = 1 AND g.id = s.game_id AND g.kind = ?2 "
      "AND g.status = 'playing' AND EXISTS (SELECT 1 FROM seat other "
      "JOIN player p ON p.id = other.player_id WHERE other.game_id = g.id AND p.id <> ?1 "
      "AND p.bot IS NULL AND coalesce(p.host_id, 0) <> ?1)",
      player, kind);
  std::vector<RunningSeat> seats;
  while (rows.next()) {
    seats.push_back({rows.text(0), static_cast<Seat>(rows.integer(1)), rows.integer(2),
                     static_cast<int>(rows.integer(3))});
  }
  return seats;
}

std::vector<RunningSeat> seats_in_games_like(Connection& db, PlayerId player,
                                             const std::string& public_id) {
  std::string kind;
  if (Rows row = db.query("SELECT kind FROM game WHERE public_id = ?", public_id); row.next())
    kind = row.text(0);
  return seats_against_people(db, player, kind);
}

/// It looks only at what `seat` has seen, so that a refusal gives nothing away.
bool is_analysed(const TableState& running, Seat seat, const AnalysedPositions& analysed) {
  Match match = Match::start(running.match.rules(), running.match.setup()).value();
  const auto key_of = [seat](const Match& position) {
    return position.game().part<Analysable>()->position_key(seat);
  };
  for (const PlayedEntry& step : running.prompts.steps) {
    if (analysed.last.contains(key_of(match))) return true;
    match.follow(step);
  }
  if (analysed.on_the_way.contains(key_of(match))) return true;
  const auto mover = first_of(match.to_act());
  if (!mover || !running.traits().open_play) return false;
  return std::ranges::any_of(match.game().legal_actions(*mover), [&](const std::string& action) {
    Match next = match.copy();
    next.follow({*mover, action});
    return analysed.on_the_way.contains(key_of(next));
  });
}

Async<> refuse_if_analysed(Services services, const std::vector<RunningSeat>& seats,
                           const AnalysedPositions& analysed) {
  for (const RunningSeat& running : seats) {
    // Without keys, any position may be that of the running game.
    bool is_own = analysed.on_the_way.empty();
    if (!is_own) {
      is_own = co_await with_stored_game(services, running.public_id, [&](const StoredGame& game) {
        return replay_journal(services.registry, game).map([&](const TableState& table) {
          return is_analysed(table, running.seat, analysed);
        });
      });
    }
    if (is_own) {
      co_return refuse(Code::kForbidden,
                       tr("the engine is off here, since this position belongs to a game that you "
                          "are still playing"),
                       "own_game");
    }
  }
  co_return {};
}

/// `last` stays empty, since the engine says nothing about where a game has stopped.
AnalysedPositions positions_in(const TableState& table) {
  AnalysedPositions positions;
  Match match = Match::start(table.match.rules(), table.match.setup()).value();
  positions.visit(match);
  for (const PlayedEntry& step : table.prompts.steps) {
    match.follow(step);
    positions.visit(match);
  }
  positions.last.clear();
  return positions;
}

void drop_common_openings(std::vector<RunningSeat>& seats, const Rules& rules) {
  if (!rules.traits.open_play) return;
  std::erase_if(seats, [](const RunningSeat& seat) { return seat.moves < kCommonOpeningActions; });
}

/// Whether one person could have chosen all of the game's moves, or its start.
bool could_be_copy(const StoredGame& game) {
  const GameHeader& header = game.header;
  return header.origin || !header.setup.position.empty() ||
         std::ranges::count(game.journal, Agent::kCopy, &Entry::agent) > 0 ||
         std::ranges::any_of(game.snapshot.seats, &SeatRow::local_to);
}

}  // namespace

void AnalysedPositions::visit(const Match& match) {
  const auto* const analysable = match.game().part<Analysable>();
  if (analysable == nullptr) return;
  last.clear();
  for (Seat seat = 0; seat < (match.rules().traits.open_play ? 1 : match.setup().seats); ++seat)
    last.insert(analysable->position_key(seat));
  on_the_way.insert(last.begin(), last.end());
}

Async<> check_fair_play(Services services, PlayerId player, const Rules& rules,
                        const AnalysedPositions& analysed) {
  const std::string kind(rules.name);
  const auto seats = co_await services.db->read(seats_against_people, player, kind);
  co_await refuse_if_analysed(services, seats, analysed);
  co_return {};
}

Async<> check_fair_review(Services services, PlayerId player, std::string public_id) {
  auto seats = co_await services.db->read(seats_in_games_like, player, public_id);
  if (seats.empty()) co_return {};
  const AnalysedPositions reviewed = co_await with_stored_game(
      services, public_id, [&](const StoredGame& game) -> Result<AnalysedPositions> {
        const Millis stored_at = game.header.origin ? game.header.created_at
                                                    : game.snapshot.progress.end_time.value_or(0);
        std::erase_if(seats, [&](const RunningSeat& seat) {
          return seat.start_time > stored_at || !could_be_copy(game);
        });
        if (seats.empty()) return AnalysedPositions();
        return replay_journal(services.registry, game).map([&seats](const TableState& table) {
          drop_common_openings(seats, table.match.rules());
          return positions_in(table);
        });
      });
  co_await refuse_if_analysed(services, seats, reviewed);
  co_return {};
}

Async<> check_fair_table(Services services, const TableState& table) {
  // A bot can be put on an open seat later.
  const bool may_have_bot = std::ranges::any_of(
      table.seats.players, [](const auto& player) { return !player || !player->bot.empty(); });
  if (!may_have_bot || (table.header.setup.position.empty() && table.match.moves() == 0))
    co_return {};
  auto seats =
      co_await services.db->read(seats_against_people, table.header.host, table.header.kind);
  drop_common_openings(seats, table.match.rules());
  if (seats.empty()) co_return {};
  const AnalysedPositions positions =
      co_await services.loop->run_in(Lane::kRequests, [&] { return positions_in(table); });
  co_await refuse_if_analysed(services, seats, positions);
  co_return {};
}

}  // namespace parlor
