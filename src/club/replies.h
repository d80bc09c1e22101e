#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/loop.h"

/// Replies made out of other replies.
namespace parlor {

/// The reply to one step of several: a refusal goes straight to `reply`, and otherwise `next` gets
/// the value, if there is one, and `reply`.
template <class T, class Next>
struct OrRefuse {
  Reply<T> reply;
  Next next;

  template <class Value>
  void operator()(Result<Value> result) {
    if (!result) {
      reply(propagate(result));
    } else if constexpr (std::is_void_v<Value>) {
      next(reply);
    } else {
      next(*std::move(result), reply);
    }
  }
};

template <class T, class Next>
OrRefuse<T, Next> or_refuse(Reply<T> reply, Next next) {
  return {std::move(reply), std::move(next)};
}

/// Turns "there is none" into another refusal, and leaves other failures as they are.
template <class T>
Reply<T> if_missing(Refused instead, Reply<T> reply) {
  return [instead = std::move(instead), reply = std::move(reply)](Result<T> found) {
    reply(!found && found.error().code == Code::kNotFound ? instead : std::move(found));
  };
}

/// Why a game could not be loaded, as players may hear it. The cause of a mismatch quotes the
/// journal, which may be secret, so that goes to the log instead.
Refusal for_players(std::string_view public_id, const Refusal& refusal);

/// A reply whose refusals go through that.
template <class T>
Reply<T> for_players(const std::string& public_id, Reply<T> reply) {
  return [public_id, reply = std::move(reply)](Result<T> result) {
    reply(std::move(result).map_error(
        [&public_id](const Refusal& refusal) { return for_players(public_id, refusal); }));
  };
}

}  // namespace parlor
