#include "games/carcassonne/definition.h"

#include "games/carcassonne/bot/bot.h"
#include "games/carcassonne/bot/random_player.h"
#include "games/carcassonne/encoding/encoding.h"
#include "games/carcassonne/formats/jcloisterzone.h"
#include "games/carcassonne/formats/json_games.h"
#include "games/carcassonne/formats/turn_list.h"
#include "games/carcassonne/game.h"
#include "games/carcassonne/puzzles/puzzles.h"
#include "games/carcassonne/rules/options.h"
#include "games/carcassonne/sql/catalogue.h"
#include "games/carcassonne/view/map_tool.h"
#include "games/carcassonne/view/tile_list.h"

namespace parlor::carcassonne {

const Rules& rules() {
  static const Rules made{
      .name = "carcassonne",
      .title = tr("Carcassonne"),
      .seats = {.max = kMaxSeats,
                .roles = {kSeatColours.begin(), kSeatColours.end()},
                .solitaire_records = true},
      .options = {option_specs()},
      .traits = {.has_secrets = true, .open_play = true, .takebacks = true, .main_step = "place "},
      .create = CarcassonneGame::create,
      .sql = {make_catalogue()},
      .notation = {.formats = {{"turns", is_turn_list, read_json_games, write_turn_list},
                               {"jcz", is_save, read_saves}}},
      .line_protocol = {.commands = {{"DRAW_CARD", "draw"},
                                     {"PLAY_CARD", "place {x} {y} {rotation}"},
                                     {"PLACE_MEEPLE", "meeple {position} {figure?}"},
                                     {"END_TURN", "end_turn"}},
                        .tiles_as_json = tile_list_json},
      // Each is a ratio of the counts from `CarcassonneGame::tally` and from `tally_of`.
      .statistics = {{"mean_score", "Mean score", "score", "games"},
                     {"city_points", "From cities", "city points", "games"},
                     {"road_points", "From roads", "road points", "games"},
                     {"cloister_points", "From cloisters", "cloister points", "games"},
                     {"field_points", "From fields", "field points", "games"},
                     {"goods_points", "From goods", "goods points", "games with goods"}},
      .tournament = {.tiebreaks = {Tiebreak::kWins, Tiebreak::kBuchholzCut1,
                                   Tiebreak::kScoreDifference}},
      .tools = {&map_tool()},
      .bot = &bot(),
      .random_player = random_player,
      .encoding = &encoding(),
      .from_view = CarcassonneGame::from_view,
      .puzzles = &puzzle_rules(),
  };
  return made;
}

}  // namespace parlor::carcassonne
