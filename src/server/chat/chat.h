#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/services.h"
#include "server/tables/tables.h"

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

/// A game's public id, or `kLobbyRoom`.
using Room = std::string;
inline const Room kLobbyRoom;

/// A subscriber to a room. It unsubscribes by being destroyed.
class ChatListener {
 public:
  virtual ~ChatListener() = default;
  /// The authenticated player, even if they have asked for a spectator's view.
  [[nodiscard]] virtual std::optional<PlayerId> reader() const = 0;
  virtual void on_chat(const ChatMessage& message) = 0;
  /// This player's messages must no longer be shown.
  virtual void on_chat_removed(PlayerId /*author*/) {}
  virtual void on_message_removed(std::int64_t /*id*/) {}
};

/// Trims a message. It must be one line of 1 to 500 characters.
Result<std::string> clean_message(std::string_view text);

/// The chat of the lobby and of each table. Until a game is over, its players get nothing that its
/// spectators write.
class Chat {
 public:
  Chat(Services services, Tables& tables);

  void listen(const Room& room, std::weak_ptr<ChatListener> listener);
  /// Completes once the message is on disk, and then broadcasts it to the room.
  Async<ChatMessage> post(const Room& room, const Player& author, const std::string& text);
  /// The latest messages with an id below `before` that the reader may see, oldest first.
  Async<std::vector<ChatMessage>> read(Room room, std::optional<PlayerId> reader,
                                       std::int64_t before = INT64_MAX);

  /// Broadcasts to every room that a player has been banned or deleted.
  void remove_author(PlayerId author);
  /// Broadcasts to every room that an administrator has removed a message.
  void remove_message(std::int64_t id);
  /// Where servers share the database, broadcasts the messages that were stored since the last
  /// call.
  Async<> catch_up();

 private:
  /// Like `Table::inspect`. Returns null for the lobby.
  Async<const TableState*> table_of(Room room);
  Async<ChatMessage> store(Room room, Player author, std::string text);
  Async<> announce(Room room, ChatMessage message);
  void tell_everybody(const std::function<void(ChatListener&)>& tell);
  void sweep();

  Services services_;
  Tables* tables_;
  std::unordered_map<Room, std::vector<std::weak_ptr<ChatListener>>> listeners_;
  /// The id of the latest message that `catch_up` has broadcast.
  std::optional<std::int64_t> announced_;
  /// The ids of later messages that were written on this server, and broadcast at once.
  std::set<std::int64_t> announced_early_;
  Timer sweep_timer_;
};

}  // namespace parlor
