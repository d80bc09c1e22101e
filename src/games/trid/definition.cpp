#include "games/trid/definition.h"

#include "games/trid/bot/bot.h"
#include "games/trid/encoding/encoding.h"
#include "games/trid/formats/typed_moves.h"
#include "games/trid/game.h"
#include "games/trid/puzzles/puzzles.h"
#include "games/trid/sql/catalogue.h"
#include "games/trid/view/from_view.h"
#include "games/trid/view/position_tool.h"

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
      .traits = {.open_play = true,
                 .draws_by_agreement = true,
                 .takebacks = true,
                 .has_openings = true},
      .create = create_game,
      .sql = {catalogue()},
      .notation = {.normalize = normalize_move, .translate = translate_moves},
      // Each is a ratio of the counts from the game's `tally` and from `tally_of`.
      .statistics = {{"score_as_white", "Score as White", "points in seat 0", "games in seat 0",
                      true},
                     {"score_as_black", "Score as Black", "points in seat 1", "games in seat 1",
                      true},
                     {"draw_rate", "Draws", "draw", "games", true},
                     {"mean_moves", "Moves a game", "moves", "games"},
                     {"mean_board_moves", "Board moves", "board moves", "games"}},
      .tools = {&position_tool()},
      .bot = &bot(),
      .random_player = random_player,
      .encoding = &encoding(),
      .from_view = game_from_view,
      .puzzles = &puzzle_rules(),
  };
  return made;
}

}  // namespace parlor::trid
