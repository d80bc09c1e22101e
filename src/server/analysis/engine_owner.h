#pragma once

#include "net/address.h"
#include "server/api/route.h"

namespace parlor {

/// Whose `EngineTime` a request uses.
inline std::string engine_owner(const Call& call) {
  return call.caller ? fmt::format("player {}", call.player().id)
                     : net::subscriber_of(call.request.address);
}

}  // namespace parlor
