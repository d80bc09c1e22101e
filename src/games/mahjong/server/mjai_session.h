#pragma once

#include <memory>
#include <string>

#include "net/http.h"
#include "net/limits.h"
#include "server/app.h"

namespace parlor::mahjong::mjai {

/// One client of mjai's TCP protocol, from `hello` to `end_game`. `page_url` is for the log.
std::shared_ptr<net::SocketHandler> make_session(App& app, net::Limits& limits, std::string address,
                                                 std::string page_url);

}  // namespace parlor::mahjong::mjai
