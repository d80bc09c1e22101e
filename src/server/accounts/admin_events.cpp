#include "server/accounts/admin_events.h"

#include <spdlog/spdlog.h>

#include "server/accounts/sessions.h"
#include "server/chat/chat.h"
#include "server/imports/queries.h"
#include "server/tables/tables.h"

namespace parlor {

/// A row of the table `nudge`, with the player's current data.
struct AdminEvent {
  std::int64_t id = 0;
  /// A game's public id. If it is empty, the event is about the player.
  std::string game;
  Player player;
  /// The hashes of the player's tokens and password that are still valid.
  std::vector<std::string> secrets;
  bool deleted = false;
  bool banned = false;
  /// A chat message of the player's that has been removed.
  std::optional<std::int64_t> message;
  /// The tables that the player must leave: all for a deleted player, and for a banned one those
  /// that have not started. Both also give up the tables that they made for bots alone.
  std::vector<std::string> open_games;
};

namespace {

/// For a deleted player, this includes the running games.
std::vector<std::string> tables_to_give_up(Connection& db, PlayerId player) {
  return sql::first_column(db.query(
      "SELECT g.public_id FROM player p JOIN game g ON g.id IN "
      "(SELECT game_id FROM seat WHERE (player_id = ?1 OR invited_id = ?1) AND NOT resigned "
      "UNION SELECT id FROM game WHERE status = 'waiting' AND host_id = ?1) "
      "WHERE p.id = ?1 AND g.end_time IS NULL "
      "AND (p.deleted_at IS NOT NULL OR p.banned_at IS NOT NULL AND g.status = 'waiting') "
      "UNION SELECT g.public_id FROM game g WHERE g.host_id = ?1 AND g.end_time IS NULL "
      "AND NOT EXISTS (SELECT 1 FROM seat s JOIN player p ON p.id = s.player_id "
      "WHERE s.game_id = g.id AND p.bot IS NULL AND (g.rated OR NOT s.resigned))",
      player));
}

std::vector<std::string> secrets_of(Connection& db, PlayerId player) {
  return sql::first_column(
      db.query("SELECT hash FROM token WHERE player_id = ?1 UNION ALL "
               "SELECT password_hash FROM player "
               "WHERE id = ?1 AND password_hash IS NOT NULL AND banned_at IS NULL",
               player));
}

/// Returns the oldest first.
std::vector<AdminEvent> admin_events_after(Connection& db, std::int64_t id) {
  Rows rows = db.query(
      "SELECT n.id, g.public_id, p.id, p.name, p.account_name IS NOT NULL, p.bot, "
      "p.deleted_at IS NOT NULL, p.banned_at IS NOT NULL, n.message_id "
      "FROM nudge n LEFT JOIN game g ON g.id = n.game_id "
      "LEFT JOIN player p ON p.id = n.player_id WHERE n.id > ? ORDER BY n.id",
      id);
  std::vector<AdminEvent> events;
  while (rows.next()) {
    events.push_back({rows.integer(0), rows.text(1), player_in(rows, 2),
                      secrets_of(db, rows.integer(2)), rows.flag(6), rows.flag(7),
                      rows.nullable(8)});
    if (rows.flag(6) || rows.flag(7))
      events.back().open_games = tables_to_give_up(db, rows.integer(2));
  }
  return events;
}

/// Tries to cancel, to leave and to resign, until the table accepts one of these.
Async<> give_up_table(Tables& tables, std::string game, Player player, bool may_resign) {
  std::vector<Entry> ways = {{entry::Cancel(), player}, {entry::Leave(), player}};
  if (may_resign) ways.push_back({entry::Resign(), player});
  Result<> taken;
  for (const Entry& way : ways) {
    taken = co_await tables.submit_until_stored(game, way).settled();
    if (taken) co_return {};
  }
  spdlog::warn("player {} has gone, and keeps a seat: {}", player.id, taken.error().message);
  co_return taken;
}

/// Each game has its own transaction, so that a long list does not hold up the tables.
Async<> empty_import_list(Database& db, Tables& tables, PlayerId owner) {
  while (true) {
    const auto game = co_await db.write(remove_next_import, owner);
    if (!game) co_return {};
    tables.forget(*game);
  }
}

}  // namespace

void add_admin_event(Connection& db, std::optional<PlayerId> player,
                     std::optional<std::int64_t> game) {
  // Far more than can come between two polls of a server.
  constexpr std::int64_t kEventsKept = 1000;
  const auto id =
      db.insert("INSERT INTO nudge (player_id, game_id) VALUES (?, ?) RETURNING id", player, game);
  db.run("DELETE FROM nudge WHERE id <= ?", id - kEventsKept);
}

AdminEvents::AdminEvents(Services services, Sessions& sessions, Tables& tables, Chat& chat)
    : services_(services), sessions_(&sessions), tables_(&tables), chat_(&chat) {
  poll();
}

Async<> AdminEvents::catch_up() {
  // Reads complete in order, so this comes after every session lookup that saw older data.
  const auto events = co_await services_.db->read(admin_events_after, applied_);
  for (const AdminEvent& event : events) {
    if (event.id > applied_) apply(event);
  }
  co_return {};
}

Async<> AdminEvents::after(Async<> write) {
  co_await std::move(write);
  // The change is stored, and if this fails the next poll will find it.
  std::ignore = co_await catch_up().settled();
  co_return {};
}

void AdminEvents::poll() {
  catch_up().then(
      [this](const Result<>&) { timer_ = services_.loop->after(kSecond, [this] { poll(); }); });
}

void AdminEvents::apply(const AdminEvent& event) {
  applied_ = event.id;
  if (!event.game.empty()) return tables_->catch_up(event.game);
  if (event.message) return chat_->remove_message(*event.message);
  sessions_->end_all(event.player.id, event.secrets);
  sessions_->rename(event.player);
  tables_->rename(event.player);
  if (event.deleted || event.banned) chat_->remove_author(event.player.id);
  for (const std::string& game : event.open_games)
    give_up_table(*tables_, game, event.player, event.deleted).detach();
  if (event.deleted) empty_import_list(*services_.db, *tables_, event.player.id).detach();
}

}  // namespace parlor
