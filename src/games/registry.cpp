#include "games/registry.h"

#include <array>

#include "games/trid/rules.h"

namespace parlor {

Registry all_games() {
  static const std::array games = {&trid::rules()};
  return games;
}

}  // namespace parlor
