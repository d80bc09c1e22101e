#include "server/api/route.h"
#include "server/levels/suggestion.h"

namespace parlor {
namespace {

constexpr std::size_t kBotGamesCounted = 10;
/// Telling whether a game counts means reading its journal, so only so many are looked at.
constexpr std::size_t kBotGamesSearched = 50;

struct SuggestedLevelJson {
  static constexpr std::string_view kDescription =
      "`games` is how many games the suggestion rests on. Without any it is the default level.";
  Level number;
  std::string_view name;
  std::size_t games;
};
BOOST_DESCRIBE_STRUCT(SuggestedLevelJson, (), (number, name, games))

/// The latest first. Leaves out games that began from a chosen position or deal.
std::vector<GameId> finished_bot_games(Connection& db, PlayerId player, const Rules& rules) {
  Rows rows = db.query(
      "SELECT g.id FROM game g WHERE g.id IN (SELECT game_id FROM seat WHERE player_id = ?) "
      "AND g.kind = ? AND g.status = 'finished' AND NOT g.known_deal AND g.start_position IS NULL "
      "AND EXISTS (SELECT 1 FROM seat s JOIN player p ON p.id = s.player_id "
      "WHERE s.game_id = g.id AND p.bot IS NOT NULL) "
      "ORDER BY g.end_time DESC, g.id DESC LIMIT ?",
      player, rules.name, kBotGamesSearched);
  std::vector<GameId> games;
  while (rows.next()) games.push_back(rows.integer(0));
  return games;
}

bool has_takeback_or_copied_move(Connection& db, GameId game) {
  return db.exists(
      "SELECT 1 FROM journal WHERE game_id = ? AND (type = 'accept_takeback' OR agent = 'copy') "
      "LIMIT 1",
      game);
}

/// Returns nothing if no bot at the table has a level. A resignation loses to every bot, however
/// the stand-in has done.
std::optional<BotGameResult> result_against_bots(Connection& db, GameId game, PlayerId player,
                                                 const Rules& rules) {
  Rows rows = db.query(
      "SELECT p.bot, CASE WHEN own.resigned OR own.place > other.place THEN 0 "
      "WHEN own.place = other.place THEN 1 ELSE 2 END "
      "FROM seat own JOIN seat other ON other.game_id = own.game_id "
      "JOIN player p ON p.id = other.player_id "
      "WHERE own.game_id = ? AND own.player_id = ? AND p.bot IS NOT NULL",
      game, player);
  BotGameResult result;
  std::int64_t half_points = 0;
  while (rows.next()) {
    const auto level = find_level(rules, rows.text(0)).value_or(std::nullopt);
    if (!level) continue;
    result.levels.push_back(*level);
    half_points += rows.integer(1);
  }
  if (result.levels.empty()) return std::nullopt;
  result.score = static_cast<double>(half_points) / static_cast<double>(2 * result.levels.size());
  return result;
}

SuggestedLevelJson read_suggested_level(Connection& db, PlayerId player, const Rules* rules) {
  std::vector<BotGameResult> results;
  for (const GameId game : finished_bot_games(db, player, *rules)) {
    auto result = result_against_bots(db, game, player, *rules);
    if (result && !has_takeback_or_copied_move(db, game)) results.push_back(*std::move(result));
    if (results.size() == kBotGamesCounted) break;
  }
  const Level level = suggest_level(rules->bot->ladder, results);
  return {level, name_of(rules->bot->ladder, level), results.size()};
}

Async<SuggestedLevelJson> show_suggested_level(Call& call) {
  const auto rules = find_rules(call.app.registry, call.id);
  if (!rules) co_return refuse(Code::kNotFound, rules.error().message);
  if ((*rules)->bot == nullptr)
    co_return refuse(Code::kNotFound, plain("this kind of game has no levels"));
  co_return co_await call.db().read(read_suggested_level, call.player().id, *rules);
}

void add_level_routes(Routes& routes) {
  routes
      .add("GET /me/levels/{game}", "The level of bot that suits the caller's latest results",
           show_suggested_level)
      .for_players()
      .limited(RateLimit::kLookup);
}

}  // namespace

Feature levels_feature() { return {.add_routes = add_level_routes}; }

}  // namespace parlor
