#include "games/registry.h"

#include <array>

#include "games/carcassonne/definition.h"
#include "games/mahjong/definition.h"
#include "games/trid/definition.h"

namespace parlor {

Registry all_games() {
  static const std::array games = {&trid::rules(), &mahjong::rules(), &carcassonne::rules()};
  return games;
}

}  // namespace parlor
