#pragma once

#include <string_view>

#include "net/limits.h"
#include "net/metrics.h"
#include "net/sockets/server.h"
#include "server/app.h"
#include "server/monitoring/health.h"

namespace parlor {

/// Registers the metrics of the tables, the database, the connections and the limits. Requests and
/// the process are measured elsewhere. `version` must be a literal.
void add_metrics(net::Metrics& metrics, const net::Server& server, const net::Limits& limits,
                 App& app, std::string_view version);

/// Returns the handler of the metrics port.
net::Handler monitoring(const net::Metrics& metrics, Health& health);

}  // namespace parlor
