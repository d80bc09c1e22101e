#pragma once

#include <memory>

#include "store/company_store.h"
#include "db/connection.h"
#include "db/worker.h"

/// The SQL behind the functions of the same names in `CompanyStore`.
namespace parlor::sql {

/// The workers outlive it.
std::unique_ptr<CompanyStore> make_company_store(Worker& writer, Worker& reader);

// In chat_rows.cpp
Result<ChatMessage> add_message(Connection& connection, std::optional<GameId> game,
                                ChatMessage message);
std::vector<ChatMessage> messages(Connection& connection, std::optional<GameId> game,
                                  std::optional<PlayerId> seated, std::size_t limit);
std::vector<RoomMessage> messages_after(Connection& connection, std::optional<std::int64_t> id);

// In career_writer.cpp
/// Adds a game that has just finished to its players' histories, totals and ratings.
void add_to_careers(Connection& connection, GameId game, const Snapshot& finished);

// In career_reader.cpp
Result<std::vector<std::optional<SeatRating>>> seat_ratings(Connection& connection,
                                                            const std::string& public_id);
std::vector<Leader> leaders(Connection& connection, const std::string& kind, std::size_t offset,
                            std::size_t limit);
Result<Profile> profile(Connection& connection, PlayerId player);
Result<std::vector<PastGame>> past_games(Connection& connection, PlayerId player,
                                         std::size_t offset, std::size_t limit);
/// As it is now. That of a newcomer if the player has none.
SeatRating rating_of(Connection& connection, PlayerId player, const std::string& kind);

}  // namespace parlor::sql
