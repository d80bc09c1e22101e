#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/app.h"
#include "net/http.h"
#include "net/limits.h"

namespace parlor::net {

class LineSession;

/// What the connections of the line protocol share. docs/line-protocol.md describes it.
struct Lobby {
  Club* club;
  Limits* limits;
  /// How long a connection may say nothing.
  Millis timeout;
  /// The page's address, without a slash at the end.
  std::string page_url;
  std::vector<std::weak_ptr<LineSession>> sessions = {};
};

std::shared_ptr<Conversation> enter_lobby(Lobby& lobby, const std::string& address);

}  // namespace parlor::net
