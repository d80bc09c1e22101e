#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/api/json.h"
#include "server/ratings/rating.h"
#include "server/tables/model.h"

namespace parlor {

struct SeatRating {
  /// In a finished rated game, as it was before the game; otherwise as it is now.
  Rating rating;
  /// The number of rated games behind that rating.
  std::int64_t games = 0;
  std::optional<Rating> after;

  /// The difference of the rounded figures, so that what is shown adds up.
  [[nodiscard]] std::optional<long> change() const {
    return after ? std::optional(after->shown() - rating.shown()) : std::nullopt;
  }
};

/// A bot that fills several seats has a result for each.
struct ResultsJson {
  std::int64_t wins, draws, losses;
  double points;
};
BOOST_DESCRIBE_STRUCT(ResultsJson, (), (wins, draws, losses, points))

struct RatedJson : ResultsJson {
  static constexpr std::string_view kDescription =
      "The rated games of one kind. `rank` counts from 1 on the leaderboard, and equal ratings "
      "share one.";
  std::optional<std::int64_t> rank;
  long rating, uncertainty, conservative;
  std::int64_t games;
};
BOOST_DESCRIBE_STRUCT(RatedJson, (ResultsJson), (rank, rating, uncertainty, conservative, games))

struct LeaderJson : RatedJson {
  PlayerJson player;
};
BOOST_DESCRIBE_STRUCT(LeaderJson, (RatedJson), (player))

struct RatingPointJson {
  Millis at;
  long rating, uncertainty;
};
BOOST_DESCRIBE_STRUCT(RatingPointJson, (), (at, rating, uncertainty))

struct RatedCareerJson : RatedJson {
  std::vector<RatingPointJson> graph;
};
BOOST_DESCRIBE_STRUCT(RatedCareerJson, (RatedJson), (graph))

/// Changes the ratings of a rated game's players.
void rate_game(Connection& db, const FinishedGame& game);

/// Returns a newcomer's rating if the player has none.
SeatRating current_rating(Connection& db, PlayerId player, const std::string& kind);
/// Has an entry, by its public id, for each of these that is a finished rated game of this player.
std::map<std::string, SeatRating> ratings_in_games(Connection& db,
                                                   const std::vector<std::string>& public_ids,
                                                   PlayerId player);

/// Returns nothing if the player has no rated game of this kind.
std::optional<RatedCareerJson> rated_career(Connection& db, PlayerId player,
                                            const std::string& kind);
/// Lists the accounts that are neither banned nor deleted, by their conservative rating.
std::vector<LeaderJson> find_leaders(Connection& db, const std::string& kind, std::size_t offset,
                                     std::size_t limit);

}  // namespace parlor
