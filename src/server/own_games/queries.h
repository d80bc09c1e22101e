#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/connection.h"
#include "server/tables/model.h"

/// A student's own games: those that they played here, and the imported ones in which they have one
/// of their names.
namespace parlor {

/// Makes the player a student, whose games are then reviewed in the background.
void enrol_student(Connection& db, PlayerId player);
bool is_student(Connection& db, PlayerId player);

/// Replaces a player's names, and makes them a student. If a game has several of the names, the
/// first counts. A name that stands at two seats of a game counts at neither.
void set_own_names(Connection& db, PlayerId player, const std::vector<std::string>& names);

/// Writes the rows from which insights and openings are read. A game that does not count, such as
/// an arranged one, gets empty tallies.
void index_game(Connection& db, GameId game, const Snapshot& rows, bool counts);
void note_finished_game(Connection& db, const FinishedGame& game);
/// Call these when a game has joined a player's imports or gained names, and when it has left them.
void note_import(Connection& db, PlayerId owner, GameId game);
void forget_import(Connection& db, PlayerId owner, GameId game);
void forget_student(Connection& db, PlayerId player);

struct GameIds {
  GameId id;
  std::string public_id;
};

/// Some of the games that were stored before there was an index; with a player, only their own.
std::vector<GameIds> unindexed_games(Connection& db, std::optional<PlayerId> player);

struct DueReview {
  PlayerId player;
  GameIds game;
  Seat seat;
  /// Somebody has asked for the game's review meanwhile.
  bool exists;
};

/// The latest waiting game of the first student after `previous`, so that students take turns.
std::optional<DueReview> next_due_review(Connection& db, PlayerId previous, Millis now);
/// Keeps other servers from it until then. Returns false if one of them came first.
bool claim_review(Connection& db, const DueReview& due, Millis now, Millis until);
void finish_review(Connection& db, const DueReview& due);

}  // namespace parlor
