#include <algorithm>
#include <set>

#include "server/api/route.h"
#include "server/ratings/queries.h"
#include "server/ratings/results.h"
#include "server/tables/json.h"
#include "server/tables/sql/listings.h"

namespace parlor {
namespace {

constexpr int kGamesInProgressShown = 10;

struct StatisticValueJson {
  std::string_view name, title;
  double value;
  bool share;
};
BOOST_DESCRIBE_STRUCT(StatisticValueJson, (), (name, title, value, share))

struct CareerJson : ResultsJson {
  std::string_view game;
  std::int64_t games;
  std::vector<StatisticValueJson> statistics;
  std::optional<RatedCareerJson> rated;
};
BOOST_DESCRIBE_STRUCT(CareerJson, (ResultsJson), (game, games, statistics, rated))

struct ProfileJson {
  PlayerJson player;
  std::optional<std::string> bot;
  Millis since;
  std::vector<CareerJson> careers;
  std::vector<ListingJson> playing;
};
BOOST_DESCRIBE_STRUCT(ProfileJson, (), (player, bot, since, careers, playing))

struct PastGameJson {
  static constexpr std::string_view kDescription =
      "`id` is null if the game is unlisted and not the caller's own, or was played at a real "
      "table.";
  std::string ending;
  std::vector<ResultJson> results;
  std::optional<std::string> id;
  std::string game;
  bool rated;
  std::optional<ClockJson> clock;
  std::vector<SeatJson> seats;
  Seat seat;
  bool resigned;
  Millis end_time;
  std::optional<long> change;
};
BOOST_DESCRIBE_STRUCT(PastGameJson, (),
                      (ending, results, id, game, rated, clock, seats, seat, resigned, end_time,
                       change))

struct PastGamesJson {
  std::vector<PastGameJson> games;
  bool more;
};
BOOST_DESCRIBE_STRUCT(PastGamesJson, (), (games, more))

void add_to_histories(Connection& db, GameId game, const Snapshot& finished) {
  std::set<PlayerId> players;
  for (const SeatRow& row : finished.seats) {
    if (row.player) players.insert(row.player->id);
    // Nobody else could find a local player's game again.
    if (row.local_to != 0) players.insert(row.local_to);
  }
  for (const PlayerId player : players) {
    db.run("INSERT INTO played (game_id, player_id, end_time) VALUES (?, ?, ?)", game, player,
           finished.progress.end_time);
  }
}

void add_to_totals(Connection& db, const std::string& kind, const Snapshot& finished) {
  for (Seat seat = 0; seat < finished.seats.size(); ++seat) {
    const auto& player = finished.seats[seat].player;
    if (!player) continue;
    const SeatResult result = counted_result(finished.seats, seat);
    // Nothing is known of the play at a real table, so it must not thin out the statistics.
    const std::vector<SeatTally> tallies =
        finished.progress.ending == kRealTable
            ? std::vector<SeatTally>{{{"real games", 1},
                                      {"real " + result.result, 1},
                                      {"real points", result.points}}}
            : std::vector{tally_of(result, seat, finished.seats.size()), finished.tallies.at(seat)};
    for (const SeatTally& tally : tallies) {
      for (const auto& [name, count] : tally) {
        db.run(
            "INSERT INTO tally (player_id, kind, tally_name, total) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (player_id, kind, tally_name) "
            "DO UPDATE SET total = tally.total + excluded.total",
            player->id, kind, name, count);
      }
    }
  }
}

void add_to_profiles(Connection& db, const FinishedGame& game) {
  add_to_histories(db, game.id, game.rows);
  if (!game.arranged) add_to_totals(db, game.kind, game.rows);
}

/// Returns nothing if the player has never finished a game of this kind.
std::optional<CareerJson> read_career(Connection& db, PlayerId player, const Rules& rules) {
  SeatTally totals;
  Rows rows = db.query("SELECT tally_name, total FROM tally WHERE player_id = ? AND kind = ?",
                       player, rules.name);
  while (rows.next()) totals.emplace_back(rows.text(0), rows.real(1));
  const auto sum = [&totals](const std::string& name) {
    return count_in(totals, name) + count_in(totals, "real " + name);
  };
  const auto count = [&sum](const std::string& name) {
    return static_cast<std::int64_t>(sum(name));
  };
  CareerJson career{{count("win"), count("draw"), count("lose"), rounded(sum("points"), 10)},
                    rules.name,
                    count("games")};
  career.rated = rated_career(db, player, std::string(rules.name));
  if (totals.empty() && !career.rated) return std::nullopt;
  for (const Statistic& statistic : rules.statistics) {
    if (const auto value = statistic_value(statistic, totals))
      career.statistics.push_back(
          {statistic.name, statistic.title, rounded(*value, 10), statistic.is_share});
  }
  return career;
}

Refused no_such_player(PlayerId player) {
  return refuse(Code::kNotFound, tr("there is no player {id}", player));
}

Result<ProfileJson> read_profile(Connection& db, PlayerId player, Registry registry) {
  Rows row = db.query(
      "SELECT id, name, account_name IS NOT NULL, bot, created_at FROM player "
      "WHERE id = ? AND deleted_at IS NULL AND banned_at IS NULL",
      player);
  if (!row.next()) return no_such_player(player);
  ProfileJson profile{player_json(player_in(row, 0)), or_null(row.text(3)), row.integer(4)};
  for (const Rules* rules : registry) {
    if (auto career = read_career(db, player, *rules))
      profile.careers.push_back(*std::move(career));
  }
  Rows playing = db.query(
      "SELECT DISTINCT s.game_id FROM seat s CROSS JOIN game g "
      "WHERE s.player_id = ? AND s.result_id = 1 AND g.id = s.game_id AND g.listed "
      "AND g.status = 'playing' ORDER BY s.game_id DESC LIMIT ?",
      player, kGamesInProgressShown);
  profile.playing = listings_json(listings_of(db, std::move(playing)), 0);
  return profile;
}

Result<PastGamesJson> read_past_games(Connection& db, PlayerId player,
                                      std::optional<PlayerId> reader, std::size_t offset) {
  if (!is_active(db, player)) return no_such_player(player);
  auto games = finished_games_of(db, player, offset, kRowsInAPage + 1);
  PastGamesJson page{.more = cut_to_page(games)};
  std::vector<std::string> ids(games.size());
  std::ranges::transform(games, ids.begin(), &GameListing::public_id);
  const auto ratings = ratings_in_games(db, ids, player);
  for (const GameListing& game : games) {
    const ListingJson own = listing_json(game, player);
    const bool may_open = game.progress.ending != kRealTable &&
                          (game.listed || listing_json(game, reader.value_or(0)).seat);
    const auto rating = ratings.find(game.public_id);
    page.games.push_back(
        {own.ending.value(), own.results.value(), may_open ? std::optional(own.id) : std::nullopt,
         own.game, own.rated, own.clock, own.seats, own.seat.value(), own.resigned,
         own.end_time.value(), rating == ratings.end() ? std::nullopt : rating->second.change()});
  }
  return page;
}

Result<PlayerId> player_in_path(const Call& call) {
  if (const auto player = parse_number<PlayerId>(call.id)) return *player;
  return refuse(Code::kMalformed, tr("a player's id is a number, not {given}", in_quotes(call.id)));
}

Async<ProfileJson> show_profile(Call& call) {
  const PlayerId player = co_await player_in_path(call);
  co_return co_await call.db().read(read_profile, player, call.app.registry);
}

Async<PastGamesJson> list_past_games(Call& call) {
  const PlayerId player = co_await player_in_path(call);
  const std::size_t offset = co_await offset_of(call);
  co_return co_await call.db().read(read_past_games, player, call.player_id(), offset);
}

void add_profile_routes(Routes& routes) {
  routes.pages.emplace_back("/p/*");
  routes
      .add("GET /players/{player}", "A player's ratings, statistics and listed games in progress",
           show_profile)
      .for_members()
      .limited(RateLimit::kLookup)
      .may_fail({400});
  routes
      .add("GET /players/{player}/games",
           "A player's finished games, fifty at a time, the latest first", list_past_games)
      .for_members()
      .limited(RateLimit::kLookup)
      .takes<int>("offset");
}

}  // namespace

Feature profiles_feature() {
  return {.add_routes = add_profile_routes, .on_game_finished = add_to_profiles};
}

}  // namespace parlor
