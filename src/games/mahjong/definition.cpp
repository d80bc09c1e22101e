#include "games/mahjong/definition.h"

#include "games/mahjong/bot/mind.h"
#include "games/mahjong/catalogue.h"
#include "games/mahjong/logs/formats.h"
#include "games/mahjong/logs/tags.h"
#include "games/mahjong/orders.h"
#include "games/mahjong/play.h"
#include "games/mahjong/random_player.h"
#include "games/mahjong/statistics.h"
#include "games/mahjong/tools.h"

namespace parlor::mahjong {

const Rules& rules() {
  static const Rules made{
      .name = "mahjong",
      .title = "Riichi mahjong",
      .version = 2,
      .min_seats = 3,
      .max_seats = kMostSeats,
      .usual_seats = kMostSeats,
      .roles = {"East", "South", "West", "North"},
      .options = options(),
      .has_secrets = true,
      .has_secret_answers = true,
      .catalogue = make_catalogue(),
      .create = Play::create,
      .formats = {{"mjlog", logs::is_mjlog, logs::read_mjlog, nullptr, logs::add_log_id},
                  {"mjai", logs::is_mjai, logs::read_mjai, logs::write_mjai, logs::add_log_id},
                  {"tenhou6", logs::is_tenhou6, logs::read_tenhou6, logs::write_tenhou6,
                   logs::add_log_id}},
      .standing_orders = {{"always_win", "Always win", "Say ron or tsumo whenever it is possible."},
                          {"never_call", "Never call",
                           "Pass every chi, pon and kan until the hand ends.", true},
                          {"auto_discard", "Discard in riichi",
                           "In riichi, discard the draw when there is no other choice."},
                          {"call_by_orders", "Call by orders",
                           "Never wait for me: say ron and show tenpai, make the calls that I have "
                           "chosen beforehand, and pass the rest."}},
      .is_particular_order = is_particular_order,
      .statistics = statistics(),
      .tools = {{"mahjong_score", examine_hand}},
      .mind = &bot::mind(),
      .random_player = random_player,
  };
  return made;
}

}  // namespace parlor::mahjong
