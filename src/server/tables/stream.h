#pragma once

#include <memory>
#include <string>

#include "server/api/route.h"

namespace parlor {

/// Makes the WebSocket handler for one game and one caller. It sends a snapshot and then updates,
/// and takes actions and commands.
std::shared_ptr<net::SocketHandler> make_table_stream(App& app, std::string game, Caller caller,
                                                      std::string invite, bool with_details);

/// Adds the messages that a stream carries, each way, to the API's description.
void describe_stream_messages(Routes& routes);

}  // namespace parlor
