#pragma once

#include <ctime>
#include <string>
#include <string_view>

#include "core/text.h"
#include "games/carcassonne/play.h"
#include "games/carcassonne/rules.h"

namespace parlor::carcassonne {

inline double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
}

/// `options` are `NAME` or `NAME=VALUE`, with spaces between them. Throws if they are wrong.
inline Setup setup_of(std::size_t seats, std::string_view options, const std::string& seed = "") {
  Options given;
  for (const std::string_view option : split(options, ' ')) {
    if (!option.empty()) set_option(given, option);
  }
  return {.seats = seats, .options = rules().options.resolve(seats, given).value(), .secret = seed};
}

inline State start_of(const Setup& setup) {
  const auto game = Play::create(setup).value();
  return dynamic_cast<const Play&>(*game).state();
}

}  // namespace parlor::carcassonne
