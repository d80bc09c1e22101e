#pragma once

#include <string_view>

#include "net/limits.h"
#include "net/metrics.h"
#include "net/sockets/server.h"
#include "server/app.h"
#include "server/monitoring/health.h"

namespace parlor {

/// The figures of the club, the store, the connections and the limits. Requests and the process are
/// measured without this. `version` is a literal.
void add_metrics(net::Metrics& metrics, const net::Server& server, const net::Limits& limits,
                 App& app, std::string_view version);

/// What the metrics port serves.
net::Handler monitoring(const net::Metrics& metrics, Health& health);

}  // namespace parlor
