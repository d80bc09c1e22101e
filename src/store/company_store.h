#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/loop.h"
#include "server/ratings/rating.h"
#include "server/tables/model.h"

namespace parlor {

struct ChatMessage {
  /// Rises with each message, over all rooms.
  std::int64_t id = 0;
  Player author;
  std::string text;
  Millis at = 0;
  /// Written at a table by somebody without a seat there.
  bool by_spectator = false;
};

struct RoomMessage {
  /// A public id, or empty for the lobby.
  std::string room;
  ChatMessage message;
};

/// Listed games that are not over, newest first.
struct LobbyGames {
  /// With a seat that anybody may take.
  std::vector<GameListing> open;
  std::vector<GameListing> playing;
};

struct SeatRating {
  /// In a finished rated game, as it was before the game; otherwise as it is now.
  Rating rating;
  /// How many rated games that rests on.
  std::int64_t games = 0;
  std::optional<Rating> after;
};

/// A bot that fills several seats has a result for each.
struct Results {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  double points = 0;
};

/// A player's rated games of one kind.
struct RatedCareer {
  Rating rating;
  std::int64_t games = 0;
  Results results;
  /// From 1, for those on the leaderboard. Equal ratings share a rank.
  std::optional<std::int64_t> rank;
};

struct Leader {
  Player player;
  RatedCareer career;
};

struct RatingAt {
  Millis at = 0;
  Rating rating;
};

/// What a player has done at one kind of game.
struct Career {
  std::string kind;
  std::optional<RatedCareer> rated;
  /// After each of the latest rated games, oldest first.
  std::vector<RatingAt> graph;
  SeatTally totals;
};

struct Profile {
  Player player;
  Millis since = 0;
  std::vector<Career> careers;
  /// Listed games only.
  std::vector<GameListing> playing;
};

struct PastGame {
  GameListing game;
  /// The player's, in a rated game.
  std::optional<SeatRating> rating;
};

/// The part of a `Store` that keeps what players see of each other. Ratings and totals are written
/// by `Store::append`, with the entry that finishes a game.
class CompanyStore {
 public:
  virtual ~CompanyStore() = default;

  /// Without a game, in the lobby, whose oldest message may then go. Gives it back with its id.
  virtual void add_message(std::optional<GameId> game, ChatMessage message,
                           Reply<ChatMessage> reply) = 0;
  /// The latest, oldest first, but for those of banned players. `seated` is a reader from whom the
  /// messages of other spectators are kept.
  virtual void messages(std::optional<GameId> game, std::optional<PlayerId> seated,
                        std::size_t limit, Reply<std::vector<ChatMessage>> reply) = 0;

  /// In all rooms, oldest first. Without an id, only the latest.
  virtual void messages_after(std::optional<std::int64_t> id,
                              Reply<std::vector<RoomMessage>> reply) = 0;

  /// Up to `limit` of each sort.
  virtual void lobby(std::size_t limit, Reply<LobbyGames> reply) = 0;

  /// By seat; nothing for one without a player.
  virtual void seat_ratings(std::string public_id,
                            Reply<std::vector<std::optional<SeatRating>>> reply) = 0;
  /// Accounts that are neither banned nor deleted, by their conservative rating.
  virtual void leaders(std::string kind, std::size_t offset, std::size_t limit,
                       Reply<std::vector<Leader>> reply) = 0;

  /// These two are `kNotFound` for a deleted player.
  virtual void profile(PlayerId player, Reply<Profile> reply) = 0;
  /// Finished games, unlisted ones among them, the latest first.
  virtual void past_games(PlayerId player, std::size_t offset, std::size_t limit,
                          Reply<std::vector<PastGame>> reply) = 0;
};

}  // namespace parlor
