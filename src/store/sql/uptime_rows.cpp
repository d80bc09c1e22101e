#include "store/sql/uptime_rows.h"

namespace parlor::sql {

std::vector<Outage> beat(Connection& connection, const Beat& sign, bool is_only_server,
                         Millis known) {
  const Millis silence = sign.starting && is_only_server ? 0 : sign.longest_silence;
  connection.run(
      "INSERT INTO outage (ended_at, began_at) SELECT ?1, last_at FROM heartbeat "
      "WHERE next_by < ?1 OR last_at < ?2 ON CONFLICT DO NOTHING",
      sign.now, sign.now - silence);
  // One server that leaves does not speak for those that stay.
  if (sign.within > 0 || is_only_server) {
    connection.run(
        "INSERT INTO heartbeat (id, last_at, next_by) VALUES (1, ?1, ?2) "
        "ON CONFLICT (id) DO UPDATE SET last_at = ?1, next_by = ?2",
        sign.now, sign.now + sign.within);
  }
  Rows rows = connection.query(
      "SELECT began_at, ended_at FROM outage WHERE ended_at > ? ORDER BY ended_at", known);
  std::vector<Outage> outages;
  while (rows.next()) outages.push_back({rows.integer(0), rows.integer(1)});
  return outages;
}

}  // namespace parlor::sql
