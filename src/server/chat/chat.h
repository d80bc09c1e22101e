#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/chat/queries.h"
#include "server/services.h"
#include "server/tables/tables.h"

namespace parlor {

/// A game's public id, or `kLobbyRoom`.
using Room = std::string;
inline const Room kLobbyRoom;

/// Somebody in a room. A listener leaves by being destroyed.
class ChatListener {
 public:
  virtual ~ChatListener() = default;
  /// Who is really there, even if they have asked for a spectator's view.
  [[nodiscard]] virtual std::optional<PlayerId> reader() const = 0;
  virtual void on_chat(const ChatMessage& message) = 0;
  /// All that this player wrote is no longer to be shown.
  virtual void on_chat_removed(PlayerId /*author*/) {}
};

/// A message as it is kept: trimmed, and one line of 1 to 500 characters.
Result<std::string> clean_message(std::string_view text);

/// The chat of the lobby and of each table. Until a game is over, its players get nothing that its
/// spectators write.
class Chat {
 public:
  Chat(Services services, Tables& tables);

  void listen(const Room& room, std::weak_ptr<ChatListener> listener);
  /// Ends once the message is on disk, and then tells the room.
  Async<ChatMessage> say(Room room, Player author, std::string text);
  /// The latest messages that the reader may see, oldest first.
  Async<std::vector<ChatMessage>> read(Room room, std::optional<PlayerId> reader);

  /// Tells every room that a player has been banned or deleted.
  void remove_author(PlayerId author);
  /// Where servers share the store, tells each room what has been stored since the last time.
  Async<> catch_up();

 private:
  /// As `Table::inspect`. The lobby's is null.
  Async<const TableState*> table_of(Room room);
  Async<ChatMessage> store(Room room, Player author, std::string text);
  Async<> announce(Room room, ChatMessage message);
  void sweep();

  Services services_;
  Tables* tables_;
  std::unordered_map<Room, std::vector<std::weak_ptr<ChatListener>>> listeners_;
  /// The latest message that `catch_up` has told.
  std::optional<std::int64_t> announced_;
  /// Later ones that were written here, and told at once.
  std::set<std::int64_t> announced_early_;
  Timer sweep_timer_;
};

}  // namespace parlor
