#include "server/monitoring/monitoring.h"

namespace parlor::net {

void add_metrics(Metrics& metrics, const Server& server, const Limits& limits, Club& club,
                 std::string_view version) {
  metrics.gauge("parlor_build_info", "The release that is running", [] { return 1; },
                {"version", version});
  metrics.gauge("parlor_tables_in_memory", "Tables that are in memory",
                [&club] { return club.tables().in_memory(); });
  const Store* const store = club.services().store;
  metrics.counter("parlor_store_writes_total", "Actions and other changes sent to the database",
                  [store] { return store->activity().writes; });
  metrics.counter("parlor_store_commits_total", "Transactions, each of one write or more",
                  [store] { return store->activity().commits; }, {"outcome", "stored"});
  metrics.counter("parlor_store_commits_total", "",
                  [store] { return store->activity().failed_commits; }, {"outcome", "failed"});
  metrics.counter("parlor_store_busy_seconds_total", "Time spent in those transactions", [store] {
    return static_cast<double>(store->activity().microseconds_writing) / 1e6;
  });
  metrics.gauge("parlor_connections_max", "How many connections of players there is room for",
                [&server] { return server.most_connections(); });
  for (std::size_t kind = 0; kind < kChannelNames.size(); ++kind) {
    metrics.gauge("parlor_connections", "Open connections",
                  [&server, kind] { return server.connections(static_cast<Channel>(kind)); },
                  {"kind", kChannelNames.at(kind)});
  }
  for (std::size_t limit = 0; limit < kLimitNames.size(); ++limit) {
    metrics.counter("parlor_refusals_total", "Requests refused and connections dropped at a limit",
                    [&limits, limit] { return limits.refusals(static_cast<Limit>(limit)); },
                    {"limit", kLimitNames.at(limit)});
  }
}

Handler monitoring(const Metrics& metrics, Health& health) {
  return [&metrics, &health](const Request& request, Respond respond) {
    if (request.method != "GET") return respond(wrong_method("port", "GET"));
    if (request.path == kHealthPath) return health.check(std::move(respond));
    if (request.path != "/metrics")
      return respond(error_response({Code::kNotFound, "this port has /metrics and /healthz"}));
    respond({.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics.text()});
  };
}

}  // namespace parlor::net
