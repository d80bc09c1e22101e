#include "server/analysis/fair_play.h"

#include "engine/parts/analysable.h"
#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"

namespace parlor {
namespace {

struct RunningSeat {
  std::string public_id;
  Seat seat;
};

/// The players who share the host's device are no opponents to be protected from the host.
std::vector<RunningSeat> seats_against_people(Connection& db, PlayerId player,
                                              const std::string& kind) {
  Rows rows = db.query(
      "SELECT g.public_id, s.seat FROM seat s CROSS JOIN game g "
      "WHERE s.player_id = ?1 AND s.result_id = 1 AND g.id = s.game_id AND g.kind = ?2 "
      "AND g.status = 'playing' AND EXISTS (SELECT 1 FROM seat other JOIN player p ON p.id = "
      "other.player_id "
      "WHERE other.game_id = g.id AND p.id <> ?1 AND p.bot IS NULL AND coalesce(p.host_id, 0) <> "
      "?1)",
      player, kind);
  std::vector<RunningSeat> seats;
  while (rows.next()) seats.push_back({rows.text(0), static_cast<Seat>(rows.integer(1))});
  return seats;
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
  const std::vector<RunningSeat> seats =
      co_await services.db->read(seats_against_people, player, kind);
  for (const RunningSeat& running : seats) {
    // Without keys, any position may be that of the running game.
    bool is_own = analysed.last.empty();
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

}  // namespace parlor
