#pragma once

#include <memory>
#include <string>

#include "db/cluster.h"

namespace parlor::postgres {

/// The server that last appended to a game's journal holds its lease, and runs its bots and timers.
/// Servers store heartbeats, and take over the leases of one whose heartbeat has stopped. If two
/// act all the same, the journal's primary key lets only one through. A program that is not a
/// server notifies the servers of its changes, and takes no leases.
std::unique_ptr<Cluster> make_cluster(std::string address, bool is_server);

bool has_other_server(sql::Connection& connection, std::int64_t own_id);

}  // namespace parlor::postgres
