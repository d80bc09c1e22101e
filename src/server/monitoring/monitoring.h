#pragma once

#include <string_view>

#include "server/app.h"
#include "server/monitoring/health.h"
#include "net/limits.h"
#include "net/metrics.h"
#include "net/sockets/server.h"

namespace parlor::net {

/// The figures of the club, the store, the connections and the limits. Requests and the process are
/// measured without this. `version` is a literal.
void add_metrics(Metrics& metrics, const Server& server, const Limits& limits, Club& club,
                 std::string_view version);

/// What the metrics port serves.
Handler monitoring(const Metrics& metrics, Health& health);

}  // namespace parlor::net
