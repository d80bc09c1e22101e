#pragma once

#include <memory>
#include <string>

#include "server/app.h"
#include "net/http.h"
#include "net/limits.h"

namespace parlor::net::mjai {

/// One client of mjai's TCP protocol, from `hello` to `end_game`. `page_url` is for the log.
std::shared_ptr<Conversation> make_session(Club& club, Limits& limits, std::string address,
                                           std::string page_url);

}  // namespace parlor::net::mjai
