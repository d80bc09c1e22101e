#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/text.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/definition.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {

template <class T>
T or_throw(Result<T> checked) {
  if (!checked) throw std::invalid_argument(checked.error().message.english());
  return *std::move(checked);
}

/// `options` are `NAME` or `NAME=VALUE`, with spaces between them. Throws if they are wrong.
inline Setup setup_of(std::size_t seats, std::string_view options, const std::string& seed = "") {
  Options given;
  for (const std::string_view option : split(options, ' ')) {
    if (!option.empty()) set_option(given, option);
  }
  return {
      .seats = seats, .options = or_throw(rules().options.resolve(seats, given)), .secret = seed};
}

inline State start_of(const Setup& setup) {
  const auto game = or_throw(CarcassonneGame::create(setup));
  return dynamic_cast<const CarcassonneGame&>(*game).state();
}

/// Keeps a bot from knowing which tile comes next.
inline void shuffle_unseen(State& state, FastRandom& random) {
  Pile order(state.unseen().begin(), state.unseen().end());
  random.shuffle(order);
  state.reorder_unseen(order);
}

}  // namespace parlor::carcassonne
