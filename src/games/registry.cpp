#include "games/registry.h"

#include <array>

#include "games/carcassonne/rules.h"
#include "games/mahjong/rules.h"
#include "games/trid/rules.h"

namespace parlor {

Registry all_games() {
  static const std::array games = {&trid::rules(), &mahjong::rules(), &carcassonne::rules()};
  return games;
}

}  // namespace parlor
