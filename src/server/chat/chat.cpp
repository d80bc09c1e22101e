#include "server/chat/chat.h"

#include <algorithm>

#include "base/one_line.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestChatMessage = 500;
constexpr std::size_t kMessagesRead = 100;
constexpr Millis kForgetListenersEvery = kMinute;
/// More are kept than are read, so that banning somebody who floods the lobby does not leave it
/// empty.
constexpr int kMessagesKeptInLobby = 1000;
/// The limit is for each author, so that nobody can use up another's share.
constexpr int kMostMessagesAtTable = 2000;

/// The columns are `c.id`, those of the player, `c.message, c.sent_at, c.by_spectator`.
ChatMessage message_in(const Rows& rows) {
  return {rows.integer(0), player_in(rows, 1), rows.text(5), rows.integer(6), rows.flag(7)};
}

struct RoomMessage {
  /// A public id, or empty for the lobby.
  std::string room;
  ChatMessage message;
};

/// Returns the message with its id. Without a game it goes to the lobby, whose oldest message may
/// then be deleted.
Result<ChatMessage> add_message(Connection& db, std::optional<GameId> game, ChatMessage message) {
  if (game && db.find("SELECT count(*) FROM chat WHERE game_id = ? AND player_id = ?", game,
                      message.author.id) >= kMostMessagesAtTable) {
    return refuse(Code::kRateLimited,
                  tr("you have written {count} messages at this table, which is all it keeps of "
                     "one player",
                     kMostMessagesAtTable),
                  "too_many_messages");
  }
  message.id = db.insert(
      "INSERT INTO chat (game_id, player_id, by_spectator, sent_at, message) "
      "VALUES (?, ?, ?, ?, ?) RETURNING id",
      game, message.author.id, message.by_spectator, message.at, message.text);
  if (!game) {
    db.run(
        "DELETE FROM chat WHERE game_id IS NULL AND id <= "
        "(SELECT id FROM chat WHERE game_id IS NULL ORDER BY game_id DESC, id DESC LIMIT 1 OFFSET "
        "?)",
        kMessagesKeptInLobby);
  }
  return message;
}

/// Returns the latest messages before an id, oldest first, without those of banned players.
/// `seated` is a reader from whom spectators' messages are hidden, except their own.
std::vector<ChatMessage> latest_messages(Connection& db, std::optional<GameId> game,
                                         std::optional<PlayerId> seated, std::int64_t before) {
  // There are two forms of the room's condition, so that both can use the index. Without `game_id`
  // in the order, PostgreSQL would look for the lobby's messages among those of all tables.
  const char* const query = db.keep(
      std::string(
          "SELECT c.id, p.id, p.name, p.account_name IS NOT NULL, p.bot, c.message, "
          "c.sent_at, c.by_spectator FROM chat c JOIN player p ON p.id = c.player_id WHERE ") +
      (game ? "c.game_id = ?1" : "c.game_id IS NULL AND ?1 = 0") +
      " AND c.id < ?4 AND p.banned_at IS NULL AND p.deleted_at IS NULL "
      "AND (c.player_id = ?2 OR ?2 IS NULL OR NOT c.by_spectator) "
      "ORDER BY c.game_id DESC, c.id DESC LIMIT ?3");
  std::vector<ChatMessage> found;
  for (Rows rows = db.query(query, game.value_or(0), seated, kMessagesRead, before); rows.next();)
    found.push_back(message_in(rows));
  std::ranges::reverse(found);
  return found;
}

/// Returns the messages of all rooms, oldest first. Without an id, it returns only the latest.
std::vector<RoomMessage> messages_after(Connection& db, std::optional<std::int64_t> id) {
  Rows rows = db.query(
      "SELECT c.id, p.id, p.name, p.account_name IS NOT NULL, p.bot, c.message, c.sent_at, "
      "c.by_spectator, g.public_id FROM chat c JOIN player p ON p.id = c.player_id "
      "LEFT JOIN game g ON g.id = c.game_id "
      "WHERE c.id > coalesce(?, (SELECT max(id) - 1 FROM chat)) ORDER BY c.id",
      id);
  std::vector<RoomMessage> found;
  while (rows.next()) found.push_back({rows.text(8), message_in(rows)});
  return found;
}

std::optional<GameId> game_at(const TableState* table) {
  return table == nullptr ? std::nullopt : std::optional(table->header.id);
}

bool is_playing_at(const TableState* table, std::optional<PlayerId> reader) {
  return table != nullptr && !table->over() && table->seats.seat_of(reader);
}

/// Before the start nobody is a spectator: there is no advice to give, and a visitor may be about
/// to join.
bool is_spectator_at(const TableState* table, PlayerId author) {
  return table != nullptr && table->status() != GameStatus::kWaiting &&
         !table->seats.seat_of(author) && !table->seats.seat_kept_for(author);
}

}  // namespace

Result<std::string> clean_message(std::string_view text) {
  text = trimmed(text);
  const auto length = length_as_line(text);
  if (!length)
    return refuse(Code::kBadText, tr("a message is one line of text, without control characters"));
  if (*length == 0 || *length > kLongestChatMessage) {
    return refuse(Code::kBadText, tr("a message has 1 to {most} characters, and this has {count}",
                                     kLongestChatMessage, *length));
  }
  return std::string(text);
}

Chat::Chat(Services services, Tables& tables) : services_(services), tables_(&tables) {
  sweep();
  if (services.db->is_shared()) catch_up().detach();
}

void Chat::listen(const Room& room, std::weak_ptr<ChatListener> listener) {
  listeners_[room].push_back(std::move(listener));
}

Async<ChatMessage> Chat::post(const Room& room, const Player& author, const std::string& text) {
  return Async<ChatMessage>([=, this](Reply<ChatMessage> reply) {
    store(room, author, text)
        .then([this, room, reply = std::move(reply)](const Result<ChatMessage>& said) {
          reply(said);
          if (!said || said->id <= announced_) return;
          if (services_.db->is_shared()) announced_early_.insert(said->id);
          announce(room, *said).detach();
        });
  });
}

Async<std::vector<ChatMessage>> Chat::read(Room room, std::optional<PlayerId> reader,
                                           std::int64_t before) {
  const TableState* const table = co_await table_of(room);
  if (!is_playing_at(table, reader)) reader.reset();
  co_return co_await services_.db->read(latest_messages, game_at(table), reader, before);
}

void Chat::remove_author(PlayerId author) {
  tell_everybody([author](ChatListener& listener) { listener.on_chat_removed(author); });
}

void Chat::remove_message(std::int64_t id) {
  tell_everybody([id](ChatListener& listener) { listener.on_message_removed(id); });
}

void Chat::tell_everybody(const std::function<void(ChatListener&)>& tell) {
  for (const auto& [room, present] : listeners_) {
    for (const auto& known : present) {
      if (const auto listener = known.lock()) tell(*listener);
    }
  }
}

Async<> Chat::catch_up() {
  const auto messages = co_await services_.db->read(messages_after, announced_);
  // The first read only establishes the latest id.
  const bool are_new = std::exchange(announced_, announced_.value_or(0)).has_value();
  for (const auto& [room, message] : messages) {
    if (message.id <= announced_) continue;
    announced_ = message.id;
    if (announced_early_.erase(message.id) == 0 && are_new && listeners_.contains(room))
      announce(room, message).detach();
  }
  co_return {};
}

Async<const TableState*> Chat::table_of(Room room) {
  if (room == kLobbyRoom) co_return nullptr;
  co_return co_await tables_->find(room)->inspect();
}

Async<ChatMessage> Chat::store(Room room, Player author, std::string text) {
  text = co_await clean_message(text);
  const TableState* const table = co_await table_of(room);
  const ChatMessage message{.author = author,
                            .text = text,
                            .at = services_.loop->now(),
                            .by_spectator = is_spectator_at(table, author.id)};
  co_return co_await services_.db->write(add_message, game_at(table), message);
}

Async<> Chat::announce(Room room, ChatMessage message) {
  // The table is read again, since somebody may have joined while the message was written.
  const TableState* const table = co_await table_of(room);
  const auto found = listeners_.find(room);
  if (found == listeners_.end()) co_return {};
  for (const auto& known : found->second) {
    const auto listener = known.lock();
    if (!listener) continue;
    const auto reader = listener->reader();
    if (!message.by_spectator || reader == message.author.id || !is_playing_at(table, reader))
      listener->on_chat(message);
  }
  co_return {};
}

void Chat::sweep() {
  for (auto& [room, present] : listeners_)
    std::erase_if(present, [](const auto& listener) { return listener.expired(); });
  std::erase_if(listeners_, [](const auto& entry) { return entry.second.empty(); });
  sweep_timer_ = services_.loop->after(kForgetListenersEvery, [this] { sweep(); });
}

}  // namespace parlor
