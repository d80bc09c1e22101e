#pragma once

#include <memory>
#include <string>
#include <vector>

#include "net/http.h"
#include "net/limits.h"
#include "server/app.h"

namespace parlor::line {

class LineSession;

/// What the connections of the line protocol share. docs/line-protocol.md describes it.
struct Lobby {
  App* app;
  net::Limits* limits;
  /// How long a connection may be idle.
  Millis timeout;
  /// The page's address, without a slash at the end.
  std::string page_url;
  std::vector<std::weak_ptr<LineSession>> sessions = {};
};

std::shared_ptr<net::SocketHandler> enter_lobby(Lobby& lobby, const std::string& address);

}  // namespace parlor::line
