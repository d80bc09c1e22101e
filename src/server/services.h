#pragma once

#include <exception>
#include <functional>
#include <utility>

#include "base/loop.h"
#include "club/replies.h"
#include "engine/rules.h"
#include "db/database.h"

namespace parlor {

/// What the parts of the club work with. All of it outlives them.
struct Services {
  Loop* loop;
  Store* store;
  Registry registry;

  /// Runs `work` off the loop, and replies with its result on the loop.
  template <class T>
  void offload(std::function<Result<T>()> work, Reply<T> reply, Lane lane = Lane::kErrands) const {
    loop->offload(lane, [home = loop, work = std::move(work), reply = std::move(reply)]() mutable {
      Result<T> result;
      try {
        result = work();
      } catch (const std::exception& error) {
        result = refuse(Code::kUnavailable, std::string("the server failed: ") + error.what());
      }
      home->post([reply = std::move(reply), result = std::move(result)]() mutable {
        reply(std::move(result));
      });
    });
  }
};

}  // namespace parlor
