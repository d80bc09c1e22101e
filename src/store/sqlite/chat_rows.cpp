#include <algorithm>

#include "store/sqlite/company_rows.h"
#include "store/sqlite/player_rows.h"

namespace parlor::sqlite {
namespace {

/// More than are read, so that banning somebody who floods the lobby does not leave it empty.
constexpr int kMessagesKeptInLobby = 1000;

}  // namespace

ChatMessage add_message(Connection& connection, std::optional<GameId> game, ChatMessage message) {
  message.id = connection.insert(
      "INSERT INTO chat (game_id, player_id, by_spectator, sent_at, message) "
      "VALUES (?, ?, ?, ?, ?)",
      game, message.author.id, message.by_spectator, message.at, message.text);
  if (!game) {
    connection.run(
        "DELETE FROM chat WHERE game_id IS NULL AND id <= "
        "(SELECT id FROM chat WHERE game_id IS NULL ORDER BY id DESC LIMIT 1 OFFSET ?)",
        kMessagesKeptInLobby);
  }
  return message;
}

std::vector<ChatMessage> messages(Connection& connection, std::optional<GameId> game,
                                  std::optional<PlayerId> seated, std::size_t limit) {
  Rows rows = connection.query(
      "SELECT c.id, p.id, p.name, p.account_name IS NOT NULL, p.bot, c.message, c.sent_at, "
      "c.by_spectator FROM chat c JOIN player p ON p.id = c.player_id "
      "WHERE c.game_id IS ?1 AND p.banned_at IS NULL AND p.deleted_at IS NULL "
      "AND (?2 IS NULL OR NOT c.by_spectator OR c.player_id = ?2) ORDER BY c.id DESC LIMIT ?3",
      game, seated, limit);
  std::vector<ChatMessage> found;
  while (rows.next()) {
    found.push_back(
        {rows.integer(0), player_in(rows, 1), rows.text(5), rows.integer(6), rows.flag(7)});
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace parlor::sqlite
