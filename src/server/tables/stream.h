#pragma once

#include <memory>
#include <string>

#include "server/app.h"
#include "net/http.h"

namespace parlor::net {

/// Follows one game for one caller: a snapshot, then updates, with actions and commands coming
/// back.
std::shared_ptr<Conversation> make_stream(Club& club, std::string game, Caller caller,
                                          std::string invite);

/// Sends the lobby's chat.
std::shared_ptr<Conversation> make_lobby_stream(Club& club, Caller caller);

}  // namespace parlor::net
