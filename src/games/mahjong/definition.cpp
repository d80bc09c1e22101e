#include "games/mahjong/definition.h"

#include "engine/tool.h"
#include "games/mahjong/bot/bot.h"
#include "games/mahjong/bot/random_player.h"
#include "games/mahjong/bot/review/discard_tool.h"
#include "games/mahjong/encoding/encoding.h"
#include "games/mahjong/formats/formats.h"
#include "games/mahjong/formats/links.h"
#include "games/mahjong/formats/tags.h"
#include "games/mahjong/game.h"
#include "games/mahjong/puzzles/puzzles.h"
#include "games/mahjong/real_table/final_scores.h"
#include "games/mahjong/real_table/score_pad.h"
#include "games/mahjong/rules/standing_orders.h"
#include "games/mahjong/sql/catalogue.h"
#include "games/mahjong/view/from_view.h"
#include "games/mahjong/view/score_tool.h"

namespace parlor::mahjong {

const Rules& rules() {
  static const Tool tool =
      make_tool("mahjong_score", "What a mahjong hand is worth, or how far it is from a win",
                answer_score_question);
  static const Rules made{
      .name = "mahjong",
      .title = tr("Riichi mahjong"),
      .version = 2,
      .seats = {.min = 3,
                .max = kMaxPlayers,
                .default_count = kMaxPlayers,
                .roles = {"East", "South", "West", "North"}},
      .options = options(),
      .traits = {.has_secrets = true, .has_secret_answers = true},
      .create = MahjongGame::create,
      .sql = {make_catalogue(), mahjong_migrations()},
      .notation = {.formats = {{"mjlog", formats::is_mjlog, formats::read_mjlog, nullptr,
                                formats::add_log_id},
                               {"mortal", formats::is_mortal_report, formats::read_mortal_report},
                               {"majiang", formats::is_majiang, formats::read_majiang},
                               {"mjx", formats::is_mjx, formats::read_mjx, nullptr,
                                formats::add_log_id},
                               {"mjai", formats::is_mjai, formats::read_mjai, formats::write_mjai,
                                formats::add_log_id},
                               {"tenhou6", formats::is_tenhou6, formats::read_tenhou6,
                                formats::write_tenhou6, formats::add_log_id},
                               {"majsoul", formats::is_majsoul, formats::read_majsoul},
                               {"link", formats::is_link, formats::read_link}}},
      .orders =
          {.standing = {{"always_win", "Always win", "Say ron or tsumo whenever it is possible."},
                        {"never_call", "Never call",
                         "Pass every chi, pon and kan until the hand ends.", true},
                        {"auto_discard", "Discard in riichi",
                         "In riichi, discard the draw when there is no other choice."},
                        {"call_by_orders", "Call by orders",
                         "Never wait for me: say ron and show tenpai, make the calls that I have "
                         "chosen beforehand, and pass the rest."}},
           .is_particular = is_particular_order},
      .statistics = statistics(),
      .tournament = {.tiebreaks = {Tiebreak::kScoreSum, Tiebreak::kWins},
                     .points_in_a_game = 0,
                     .has_time_limit = true,
                     .outcome_of_scores = outcome_of_scores,
                     .score_pad = {keep_score, score_pad_schema}},
      .tools = {&tool, &bot::discard_tool()},
      .bot = &bot::built_in_bot(),
      .random_player = random_player,
      .encoding = &encoding(),
      .from_view = game_from_view,
      .puzzles = &puzzle_rules(),
      .reference = top_room(),
  };
  return made;
}

}  // namespace parlor::mahjong
