#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/tables/model.h"

namespace parlor {

struct ChatMessage {
  /// Increases with each message, over all rooms.
  std::int64_t id = 0;
  Player author;
  std::string text;
  Millis at = 0;
  /// Whether the author had no seat at the table.
  bool by_spectator = false;
};

struct RoomMessage {
  /// A public id, or empty for the lobby.
  std::string room;
  ChatMessage message;
};

/// Returns the message with its id. Without a game it goes to the lobby, whose oldest message may
/// then be deleted.
Result<ChatMessage> add_message(Connection& db, std::optional<GameId> game, ChatMessage message);

/// Returns the latest messages, oldest first, without those of banned players. `seated` is a reader
/// from whom spectators' messages are hidden, except their own.
std::vector<ChatMessage> latest_messages(Connection& db, std::optional<GameId> game,
                                         std::optional<PlayerId> seated, std::size_t limit);

/// Returns the messages of all rooms, oldest first. Without an id, it returns only the latest.
std::vector<RoomMessage> messages_after(Connection& db, std::optional<std::int64_t> id);

}  // namespace parlor
