#include "server/monitoring/monitoring.h"

namespace parlor {
namespace {

constexpr Millis kOutcomeCachedFor = kSecond;
/// A write to a locked database takes longer to fail than a probe waits.
constexpr Millis kSlowestHealthyWrite = 2 * kSecond;

}  // namespace

void add_metrics(net::Metrics& metrics, const net::Server& server, const net::Limits& limits,
                 App& app, std::string_view version) {
  metrics.gauge("parlor_build_info", "The release that is running", [] { return 1; },
                {"version", version});
  metrics.gauge("parlor_tables_in_memory", "Tables that are in memory",
                [&app] { return app.tables.in_memory(); });
  const Database* const db = app.db;
  metrics.counter("parlor_store_writes_total", "Actions and other changes sent to the database",
                  [db] { return db->activity().writes; });
  metrics.counter("parlor_store_commits_total", "Transactions, each of one write or more",
                  [db] { return db->activity().commits; }, {"outcome", "stored"});
  metrics.counter("parlor_store_commits_total", "", [db] { return db->activity().failed_commits; },
                  {"outcome", "failed"});
  metrics.counter("parlor_store_busy_seconds_total", "Time spent in those transactions",
                  [db] { return static_cast<double>(db->activity().microseconds_writing) / 1e6; });
  metrics.gauge("parlor_connections_max", "How many connections of players there is room for",
                [&server] { return server.most_connections(); });
  for (std::size_t kind = 0; kind < net::kChannelNames.size(); ++kind) {
    metrics.gauge("parlor_connections", "Open connections",
                  [&server, kind] { return server.connections(static_cast<net::Channel>(kind)); },
                  {"kind", net::kChannelNames.at(kind)});
  }
  for (std::size_t limit = 0; limit < net::kLimitNames.size(); ++limit) {
    metrics.counter("parlor_refusals_total", "Requests refused and connections dropped at a limit",
                    [&limits, limit] { return limits.refusals(static_cast<net::Limit>(limit)); },
                    {"limit", net::kLimitNames.at(limit)});
  }
}

net::Handler monitoring(const net::Metrics& metrics, Health& health) {
  return [&metrics, &health](const net::Request& request, net::Respond respond) {
    if (request.method != "GET") return respond(net::wrong_method("port", "GET"));
    if (request.path == kHealthPath) return health.check(std::move(respond));
    if (request.path != "/metrics")
      return respond(
          net::error_response({Code::kNotFound, plain("this port has /metrics and /healthz")}));
    respond({.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics.text()});
  };
}

void Health::check(net::Respond respond) {
  if (stopping_ || writable_.has_value()) return respond(response());
  waiting_.push_back(std::move(respond));
  if (waiting_.size() > 1) return;
  Loop* const loop = app_->loop;
  timer_ = loop->after(kSlowestHealthyWrite, [this] { set_writable(false); });
  app_->tables.uptime().catch_up().then([this, loop](const Result<>& stored) {
    timer_ = loop->after(kOutcomeCachedFor, [this] { writable_.reset(); });
    set_writable(stored.has_value());
  });
}

void Health::set_writable(bool writable) {
  writable_ = writable;
  for (const net::Respond& respond : std::exchange(waiting_, {})) respond(response());
}

net::Response Health::response() const {
  if (stopping_) return net::error_response({Code::kUnavailable, plain("the server is stopping")});
  if (writable_.value_or(false)) return {.body = R"({"status":"ok"})"};
  return net::error_response({Code::kUnavailable, plain("the database cannot be written")});
}

}  // namespace parlor
