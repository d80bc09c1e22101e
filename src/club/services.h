#pragma once

#include <exception>
#include <functional>
#include <utility>

#include "core/game.h"
#include "core/loop.h"
#include "store/store.h"

namespace parlor {

/// What the parts of the club work with. All of it outlives them.
struct Services {
  Loop* loop;
  Store* store;
  Registry registry;

  /// Runs `work` off the loop, and replies with its result on the loop.
  template <class T>
  void offload(std::function<Checked<T>()> work, Reply<T> reply) const {
    loop->offload([home = loop, work = std::move(work), reply = std::move(reply)]() mutable {
      Checked<T> result;
      try {
        result = work();
      } catch (const std::exception& error) {
        result = refuse(Code::kUnavailable, std::string("the server failed: ") + error.what());
      }
      home->post([reply = std::move(reply), result = std::move(result)] { reply(result); });
    });
  }
};

/// The reply to one step of several: a refusal goes straight to `reply`, and a value to `next`.
template <class T, class Next>
auto or_refuse(Reply<T> reply, Next next) {
  return [reply = std::move(reply), next = std::move(next)](auto result) mutable {
    if (!result) {
      reply(pass_on(result));
    } else if constexpr (std::is_void_v<typename decltype(result)::value_type>) {
      next(reply);
    } else {
      next(*std::move(result), reply);
    }
  };
}

}  // namespace parlor
