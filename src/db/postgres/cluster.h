#pragma once

#include <memory>
#include <string>

#include "db/cluster.h"

namespace parlor::postgres {

/// Whoever last added to a game's journal holds its *lease*, and runs its bots and timers. Servers
/// give signs of life, and take over the leases of one that has fallen silent. Should two act all
/// the same, the journal's key lets only one through.
///
/// A program that is no server tells the servers of its changes, and leaves the leases alone.
std::unique_ptr<Cluster> make_cluster(std::string address, bool is_server);

bool has_other_server(sql::Connection& connection, std::int64_t own_id);

}  // namespace parlor::postgres
