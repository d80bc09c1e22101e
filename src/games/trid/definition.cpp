#include "games/trid/definition.h"

#include "games/trid/bot/bot.h"
#include "games/trid/formats/move_parser.h"
#include "games/trid/game.h"
#include "games/trid/sql/catalogue.h"
#include "games/trid/view/position_tool.h"
#include "games/trid/view/statistics.h"

namespace parlor::trid {

const Rules& rules() {
  static const Rules made{
      .name = "trid",
      .title = tr("Tri-D chess"),
      .version = 2,
      .seats = {.roles = {"White", "Black"}},
      .options = {{{"queen_pawns", "Queen pawns",
                    "A pawn on the middle board may also move like a queen within that board.",
                    false},
                   {"rotation", "Rotating boards",
                    "An attack board with one passenger may be turned round in place of a move.",
                    false}}},
      .traits = {.draws_by_agreement = true, .takebacks = true},
      .create = create_game,
      .sql = {catalogue()},
      .notation = {.normalize = normalize_move},
      .statistics = statistics(),
      .tools = {&position_tool()},
      .bot = &bot(),
      .random_player = random_player,
  };
  return made;
}

}  // namespace parlor::trid
