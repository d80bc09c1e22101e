#pragma once

#include <optional>
#include <string>
#include <vector>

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

/// Without a game, in the lobby, whose oldest message may then go. Gives it back with its id.
Result<ChatMessage> add_message(Connection& db, std::optional<GameId> game, ChatMessage message);

/// The latest, oldest first, but for those of banned players. `seated` is a reader from whom the
/// messages of other spectators are kept.
std::vector<ChatMessage> latest_messages(Connection& db, std::optional<GameId> game,
                                         std::optional<PlayerId> seated, std::size_t limit);

/// In all rooms, oldest first. Without an id, only the latest.
std::vector<RoomMessage> messages_after(Connection& db, std::optional<std::int64_t> id);

}  // namespace parlor
