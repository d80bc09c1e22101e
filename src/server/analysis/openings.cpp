#include "server/analysis/openings.h"

namespace parlor {

OpeningsJson read_openings(Connection& db, const OpeningSearch& search) {
  constexpr std::string_view kGames =
      "FROM opening_move m CROSS JOIN game g CROSS JOIN seat s CROSS JOIN result r "
      "WHERE m.position_key = ?1 AND g.id = m.game_id AND s.game_id = m.game_id AND s.seat = ?2 "
      "AND r.id = s.result_id AND (g.listed AND ?3 = 1 "
      "OR EXISTS (SELECT 1 FROM seat own WHERE own.game_id = g.id AND own.player_id = ?4) "
      "OR EXISTS (SELECT 1 FROM own_game o WHERE o.game_id = g.id AND o.player_id = ?4))";
  const auto query = [&](std::string_view pattern) {
    return db.query(db.keep(fmt::format(fmt::runtime(pattern), kGames)), search.position_key,
                    search.to_act, search.listed ? 1 : 0, search.player);
  };
  OpeningsJson found;
  for (Rows rows =
           query("SELECT m.notation, count(*), count(CASE WHEN r.result_name = 'win' THEN 1 END), "
                 "count(CASE WHEN r.result_name = 'draw' THEN 1 END) {} GROUP BY m.notation ORDER "
                 "BY 2 DESC, 1");
       rows.next();) {
    found.moves.push_back({rows.text(0),
                           {},
                           rows.integer(1),
                           rows.integer(2),
                           rows.integer(3),
                           rows.integer(1) - rows.integer(2) - rows.integer(3)});
  }
  Rows rows = query(
      "SELECT latest.public_id, notation, result_name, end_time, p.name FROM (SELECT g.id, "
      "g.public_id, "
      "m.notation, r.result_name, g.end_time {} ORDER BY m.game_id DESC LIMIT 5) AS latest "
      "JOIN seat p ON p.game_id = latest.id ORDER BY latest.id DESC, p.seat");
  while (rows.next()) {
    if (found.games.empty() || found.games.back().id != rows.text(0))
      found.games.push_back({rows.text(0), rows.text(1), {}, rows.text(2), rows.integer(3)});
    found.games.back().players.push_back(rows.is_null(4) ? std::nullopt
                                                         : std::optional(rows.text(4)));
  }
  return found;
}

}  // namespace parlor
