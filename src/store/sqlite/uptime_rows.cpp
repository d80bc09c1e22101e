#include "store/sqlite/uptime_rows.h"

namespace parlor::sqlite {

std::vector<Outage> beat(Connection& connection, Millis now, Millis within, bool starting,
                         Millis known) {
  connection.run(
      "INSERT OR IGNORE INTO outage (ended_at, began_at) "
      "SELECT ?1, last_at FROM heartbeat WHERE last_at < ?1 AND (?2 OR next_by < ?1)",
      now, starting);
  connection.run("REPLACE INTO heartbeat (id, last_at, next_by) VALUES (1, ?, ?)", now,
                 now + within);
  Rows rows = connection.query(
      "SELECT began_at, ended_at FROM outage WHERE ended_at > ? ORDER BY ended_at", known);
  std::vector<Outage> outages;
  while (rows.next()) outages.push_back({rows.integer(0), rows.integer(1)});
  return outages;
}

}  // namespace parlor::sqlite
