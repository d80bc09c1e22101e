#include "server/api/route.h"
#include "server/ratings/queries.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

struct SeatRatingJson {
  Seat seat;
  std::optional<long> rating, uncertainty;
  std::optional<std::int64_t> games;
  std::optional<long> change;
};
BOOST_DESCRIBE_STRUCT(SeatRatingJson, (), (seat, rating, uncertainty, games, change))

struct SeatRatingsJson {
  std::vector<SeatRatingJson> ratings;
};
BOOST_DESCRIBE_STRUCT(SeatRatingsJson, (), (ratings))

struct LeaderboardJson {
  std::vector<LeaderJson> leaders;
  bool more;
};
BOOST_DESCRIBE_STRUCT(LeaderboardJson, (), (leaders, more))

Result<SeatRatingsJson> read_seat_ratings(Connection& db, const std::string& public_id) {
  Rows seats = db.query(
      "SELECT s.player_id, g.kind FROM game g JOIN seat s ON s.game_id = g.id "
      "WHERE g.public_id = ? ORDER BY s.seat",
      public_id);
  std::vector<SeatRatingJson> ratings;
  while (seats.next()) {
    SeatRatingJson& seat = ratings.emplace_back(SeatRatingJson{ratings.size()});
    const auto player = seats.nullable(0);
    if (!player) continue;
    const auto in_game = ratings_in_games(db, {public_id}, *player);
    const SeatRating rated =
        in_game.empty() ? current_rating(db, *player, seats.text(1)) : in_game.at(public_id);
    seat = {seat.seat, rated.rating.shown(), rated.rating.uncertainty(), rated.games,
            rated.change()};
  }
  if (ratings.empty()) return no_game(public_id);
  return SeatRatingsJson{std::move(ratings)};
}

Async<SeatRatingsJson> show_ratings(Call& call) {
  return call.db().read(read_seat_ratings, call.id);
}

Async<LeaderboardJson> show_leaderboard(Call& call) {
  if (const auto rules = find_rules(call.app.registry, call.id); !rules)
    co_return refuse(Code::kNotFound, rules.error().message);
  const std::size_t offset = co_await offset_of(call);
  auto leaders = co_await call.db().read(find_leaders, call.id, offset, kRowsInAPage + 1);
  const bool more = cut_to_page(leaders);
  co_return LeaderboardJson{std::move(leaders), more};
}

void add_rating_routes(Routes& routes) {
  routes.pages.emplace_back("/leaderboards*");
  routes.add("GET /games/{id}/ratings",
             "Each seat's rating, and once a rated game is finished its change", show_ratings);
  routes
      .add("GET /leaderboards/{game}", "Accounts by their conservative rating, fifty at a time",
           show_leaderboard)
      .for_members()
      .limited(RateLimit::kLookup)
      .takes<int>("offset");
}

}  // namespace

Feature ratings_feature() {
  return {.add_routes = add_rating_routes, .on_game_finished = rate_game};
}

}  // namespace parlor
