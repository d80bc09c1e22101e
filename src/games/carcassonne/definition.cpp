#include "games/carcassonne/definition.h"

#include "games/carcassonne/bot/mind.h"
#include "games/carcassonne/catalogue.h"
#include "games/carcassonne/play.h"
#include "games/carcassonne/random_player.h"
#include "games/carcassonne/records/json_games.h"
#include "games/carcassonne/records/save.h"
#include "games/carcassonne/records/turn_list.h"
#include "games/carcassonne/statistics.h"

namespace parlor::carcassonne {

const Rules& rules() {
  static const Rules made{
      .name = "carcassonne",
      .title = "Carcassonne",
      .max_seats = kMaxSeats,
      .solitaire_records = true,
      .roles = {kSeatColours.begin(), kSeatColours.end()},
      .options = {option_specs()},
      .has_secrets = true,
      .catalogue = make_catalogue(),
      .create = Play::create,
      .formats = {{"turns", is_turn_list, read_json_games, write_turn_list},
                  {"jcz", is_save, read_saves}},
      .line_commands = {{"DRAW_CARD", "draw"},
                        {"PLAY_CARD", "place {x} {y} {rotation}"},
                        {"PLACE_MEEPLE", "meeple {position} {figure?}"},
                        {"END_TURN", "end_turn"}},
      .statistics = statistics(),
      .tiles_as_json = designs_as_json,
      .mind = &mind(),
      .random_player = random_player,
  };
  return made;
}

}  // namespace parlor::carcassonne
