#include "server/chat/queries.h"

#include <algorithm>

namespace parlor {
namespace {

/// More are kept than are read, so that banning somebody who floods the lobby does not leave it
/// empty.
constexpr int kMessagesKeptInLobby = 1000;
/// The limit is for each author, so that nobody can use up another's share.
constexpr int kMostMessagesAtTable = 2000;

/// The columns are `c.id`, those of the player, `c.message, c.sent_at, c.by_spectator`.
ChatMessage message_in(const Rows& rows) {
  return {rows.integer(0), player_in(rows, 1), rows.text(5), rows.integer(6), rows.flag(7)};
}

}  // namespace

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
        "(SELECT id FROM chat WHERE game_id IS NULL ORDER BY id DESC LIMIT 1 OFFSET ?)",
        kMessagesKeptInLobby);
  }
  return message;
}

std::vector<ChatMessage> latest_messages(Connection& db, std::optional<GameId> game,
                                         std::optional<PlayerId> seated, std::size_t limit) {
  // There are two forms of the room's condition, so that both can use the index.
  const char* const query = db.keep(
      std::string(
          "SELECT c.id, p.id, p.name, p.account_name IS NOT NULL, p.bot, c.message, "
          "c.sent_at, c.by_spectator FROM chat c JOIN player p ON p.id = c.player_id WHERE ") +
      (game ? "c.game_id = ?1" : "c.game_id IS NULL AND ?1 = 0") +
      " AND p.banned_at IS NULL AND p.deleted_at IS NULL "
      "AND (c.player_id = ?2 OR ?2 IS NULL OR NOT c.by_spectator) ORDER BY c.id DESC LIMIT ?3");
  std::vector<ChatMessage> found;
  for (Rows rows = db.query(query, game.value_or(0), seated, limit); rows.next();)
    found.push_back(message_in(rows));
  std::ranges::reverse(found);
  return found;
}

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

}  // namespace parlor
