#include "server/imports/queries.h"

#include <map>

#include "base/crypto.h"
#include "db/in_list.h"
#include "db/insert_rows.h"
#include "records/record.h"
#include "server/imports/import_plan.h"
#include "server/imports/same_game.h"
#include "server/own_games/queries.h"
#include "server/tables/sql/games.h"
#include "server/tables/sql/listings.h"

namespace parlor {
namespace {

Result<GameId> add_new(Connection& db, const sql::CatalogueIds& ids, const ImportedGame& game) {
  auto id = insert_game(db, ids, game.header, game.whole);
  if (!id) return id;
  const Origin& origin = *game.header.origin;
  db.run(
      "INSERT INTO imported_game (game_id, format, content_hash, source, played_on, commitment, "
      "fingerprint) VALUES (?, ?, ?, ?, ?, ?, ?)",
      *id, origin.format, game.content_hash, game.source, sql::or_null(game.played_on),
      sql::or_null(origin.commitment), sql::or_null(game.fingerprint));
  std::vector<sql::Value> tags;
  for (int position = 0; const auto& [name, value] : origin.tags)
    sql::add_row(tags, *id, ++position, name, value);
  sql::insert_rows(db, "imported_tag (game_id, position, tag_name, value)", tags);
  for (Seat seat = 0; seat < game.ranks.size(); ++seat) {
    if (game.ranks[seat].empty()) continue;
    db.run("UPDATE seat SET rank = ? WHERE game_id = ? AND seat = ?", game.ranks[seat], *id, seat);
  }
  index_game(db, *id, game.whole.after, true);
  return id;
}

/// Whether the operator has the game, or any player but this one.
bool others_have(Connection& db, GameId game, PlayerId player) {
  return db.exists(
      "SELECT game_id FROM imported_game WHERE game_id = ?1 AND (is_kept OR EXISTS "
      "(SELECT 1 FROM collection WHERE game_id = ?1 AND player_id <> ?2))",
      game, player);
}

void delete_imported_game(Connection& db, GameId game) {
  // Each table comes before those that it refers to. The tables of a game's `DetailRows` are
  // cleared by triggers.
  for (const char* table :
       {"mistake_drill", "own_game", "unindexed_game", "seat_tally", "opening_move", "decision",
        "review", "chat", "nudge", "current_piece_position", "current_board_position", "scoring",
        "seat", "journal", "imported_tag", "imported_game"})
    db.run(db.keep(fmt::format("DELETE FROM {} WHERE game_id = ?", table)), game);
  db.run("DELETE FROM game WHERE id = ?", game);
}

/// Returns whether the game was on the list. The owner's name for the file is forgotten, even if
/// the game stays for others.
bool unlist_game(Connection& db, PlayerId owner, GameId game) {
  const auto file_name = sql::first_column(db.query(
      "DELETE FROM collection WHERE player_id = ? AND game_id = ? RETURNING source", owner, game));
  if (file_name.empty()) return false;
  forget_import(db, owner, game);
  const auto source =
      sql::first_column(db.query("SELECT source FROM imported_game WHERE game_id = ?", game));
  if (('/' + source.at(0)).ends_with('/' + file_name.front())) {
    db.run(
        "UPDATE imported_game SET source = coalesce((SELECT source FROM collection "
        "WHERE game_id = ?1 ORDER BY added_at, player_id LIMIT 1), '') WHERE game_id = ?1",
        game);
  }
  return true;
}

/// Gives a stored game these tags of `game`, and the points and the date that they state.
void complete_game(Connection& db, GameId id, const ImportedGame& game, const Tags& tags) {
  for (const auto& [name, value] : tags) {
    if (db.find("UPDATE imported_tag SET value = ? WHERE game_id = ? AND tag_name = ? RETURNING 1",
                value, id, name))
      continue;
    const auto last = db.find("SELECT max(position) FROM imported_tag WHERE game_id = ?", id);
    db.run("INSERT INTO imported_tag (game_id, position, tag_name, value) VALUES (?, ?, ?, ?)", id,
           last.value_or(0) + 1, name, value);
  }
  const Snapshot& after = game.whole.after;
  // Without that tag in the file, the stored points still agree with the stored tags.
  const bool states_points = !tag_value(tags, kPointsTag).empty();
  for (Seat seat = 0; states_points && seat < after.seats.size(); ++seat) {
    db.run("UPDATE seat SET points_won = ? WHERE game_id = ? AND seat = ?",
           after.seats[seat].result.points, id, seat);
  }
  if (game.played_on.empty() || tag_value(tags, "Date").empty()) return;
  const auto time = after.progress.start_time;
  db.run("UPDATE imported_game SET played_on = ? WHERE game_id = ?", game.played_on, id);
  db.run("UPDATE journal SET recorded_at = ? WHERE game_id = ?", time, id);
  db.run("UPDATE game SET start_time = ?1, end_time = ?1 WHERE id = ?2", time, id);
  db.run("UPDATE collection SET sorted_at = ?, search_text = search_text || ? WHERE game_id = ?",
         time, ' ' + game.played_on, id);
}

std::optional<GameId> game_with_hash(Connection& db, const ImportedGame& game,
                                     const std::string& hash) {
  return db.find("SELECT game_id FROM imported_game WHERE format = ? AND content_hash = ?",
                 game.header.origin->format, hash);
}

/// Finds the same game stored with fewer tags, and completes it. An `uploader` may not change a
/// game that others have, and gets a new copy in its place.
std::optional<GameId> completed_game(Connection& db, const ImportedGame& game,
                                     std::optional<PlayerId> uploader) {
  for (const std::string& hash : game.earlier_hashes) {
    const auto id = game_with_hash(db, game, hash);
    if (!id) continue;
    if (uploader && others_have(db, *id, *uploader)) {
      unlist_game(db, *uploader, *id);
      continue;
    }
    db.run("UPDATE imported_game SET content_hash = ? WHERE game_id = ?", game.content_hash, id);
    complete_game(db, *id, game, game.header.origin->tags);
    return id;
  }
  return std::nullopt;
}

/// Without an owner, the list is that of the operator's games.
bool is_listed(Connection& db, GameId game, std::optional<PlayerId> owner) {
  return owner ? db.exists("SELECT 1 FROM collection WHERE player_id = ? AND game_id = ?", owner,
                           game)
               : db.exists("SELECT 1 FROM imported_game WHERE game_id = ? AND is_kept", game);
}

/// A game of a list, as it came from another file.
struct ListedCopy {
  GameId id;
  Tags tags;
};

std::optional<ListedCopy> listed_copy(Connection& db, const ImportedGame& game,
                                      std::optional<PlayerId> owner) {
  if (game.fingerprint.empty()) return std::nullopt;
  // One play may be stored under any number of names, and each costs a query here.
  constexpr int kMostCompared = 20;
  std::vector<std::pair<GameId, std::string>> candidates;
  for (Rows rows =
           db.query("SELECT g.id, g.secret FROM imported_game i JOIN game g ON g.id = i.game_id "
                    "WHERE i.fingerprint = ?1 AND ((?2 = 1 AND i.is_kept) OR EXISTS (SELECT 1 FROM "
                    "collection c "
                    "WHERE c.player_id = ?3 AND c.game_id = i.game_id)) ORDER BY g.id LIMIT ?4",
                    game.fingerprint, owner ? 0 : 1, owner.value_or(0), kMostCompared);
       rows.next();)
    candidates.emplace_back(rows.integer(0), rows.text(1));
  for (const auto& [id, secret] : candidates) {
    ListedCopy copy{id, {}};
    Rows tags = db.query(
        "SELECT tag_name, value FROM imported_tag WHERE game_id = ? ORDER BY position", id);
    while (tags.next()) copy.tags.emplace_back(tags.text(0), tags.text(1));
    if (!is_another_game(game, copy.tags, secret)) return copy;
  }
  return std::nullopt;
}

/// Gives the copy what only `game` has, and returns whether there was anything.
bool complete_copy(Connection& db, const ListedCopy& copy, const ImportedGame& game) {
  const Tags added = tags_to_add(game, copy.tags);
  if (added.empty()) return false;
  complete_game(db, copy.id, game, added);
  for (Seat seat = 0; seat < game.ranks.size(); ++seat) {
    const std::string role(game.rules->seats.roles.at(seat));
    if (const auto& player = game.whole.after.seats.at(seat).player;
        player && !tag_value(added, role).empty())
      db.run("UPDATE seat SET name = ? WHERE game_id = ? AND seat = ?", player->name, copy.id,
             seat);
    if (!tag_value(added, role + "Rank").empty()) {
      db.run("UPDATE seat SET rank = ? WHERE game_id = ? AND seat = ?",
             sql::or_null(game.ranks[seat]), copy.id, seat);
    }
  }
  db.run("UPDATE collection SET search_text = search_text || ? WHERE game_id = ?",
         searched_text(added), copy.id);
  // Somebody else who brings the first file must not be given what came from this one.
  db.run("UPDATE imported_game SET content_hash = ? WHERE game_id = ?",
         sha256_hex(game.header.public_id), copy.id);
  return true;
}

/// Returns the stored game that `game` is, if there is one, and whether it has been completed.
std::pair<std::optional<GameId>, bool> stored_game(Connection& db, const ImportedGame& game,
                                                   std::optional<PlayerId> owner, bool is_upload) {
  const auto uploader = is_upload ? owner : std::nullopt;
  const auto same = game_with_hash(db, game, game.content_hash);
  const auto id = same ? same : completed_game(db, game, uploader);
  const auto copy = id && is_listed(db, *id, owner) ? std::nullopt : listed_copy(db, game, owner);
  if (!copy) return {id, id && !same};
  const bool may_change = !uploader || !others_have(db, copy->id, *uploader);
  return {copy->id, may_change && complete_copy(db, *copy, game)};
}

/// Refuses an upload of this size if the list has no room for it.
Result<> check_quota(Connection& db, PlayerId owner, const ImportQuota& quota, std::size_t size) {
  Rows used = db.query(
      "SELECT count(*), CAST(sum(upload_size) AS BIGINT) FROM collection "
      "WHERE player_id = ? AND upload_size > 0",
      owner);
  used.next();
  if (used.integer(0) < quota.games &&
      std::cmp_less_equal(size, quota.record_bytes - used.integer(1)))
    return {};
  return refuse(Code::kTooLarge,
                tr("your list is full: it takes {games} uploaded games, or {size} MiB of records; "
                   "remove some, or have the host run `parlor import`",
                   quota.games, quota.record_bytes >> 20),
                "list_full");
}

Result<ImportResult> add_import(Connection& db, const sql::CatalogueIds& ids,
                                const ImportedGame& game, std::optional<PlayerId> owner,
                                std::optional<ImportQuota> quota) {
  if (owner && !is_active(db, *owner))
    return refuse(Code::kUnauthorized, tr("the owner is banned or deleted"));
  auto [id, was_completed] = stored_game(db, game, owner, quota.has_value());
  ImportResult stored_as{.is_new = !id, .was_completed = was_completed};
  stored_as.is_new_to_owner = owner && !(id && is_listed(db, *id, owner));
  if (quota && stored_as.is_new_to_owner) {
    if (const auto room = check_quota(db, *owner, *quota, game.record_size); !room)
      return propagate(room);
  }
  if (!id) {
    const auto added = add_new(db, ids, game);
    if (!added) return propagate(added);
    id = *added;
  }
  if (!owner)
    db.run("UPDATE imported_game SET is_kept = TRUE WHERE game_id = ? AND NOT is_kept", id);
  if (stored_as.is_new_to_owner) {
    db.run(
        "INSERT INTO collection (player_id, game_id, kind, source, added_at, sorted_at, "
        "search_text, upload_size) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        owner, id, game.header.kind, game.file_name, game.header.created_at,
        game.whole.after.progress.start_time, game.search_text, quota ? game.record_size : 0);
  }
  if (owner && (stored_as.is_new_to_owner || was_completed)) note_import(db, *owner, *id);
  Rows row = db.query("SELECT public_id FROM game WHERE id = ?", id);
  if (row.next()) stored_as.public_id = row.text(0);
  return stored_as;
}

std::string pattern_for(std::string_view word) {
  std::string pattern = "%";
  for (const char c : word) {
    if (c == '%' || c == '_' || c == '!') pattern += '!';
    pattern += c;
  }
  return pattern + '%';
}

}  // namespace

Async<std::vector<ImportResult>> store_imports(Database& database, std::vector<ImportedGame> games,
                                               std::optional<PlayerId> owner,
                                               std::optional<ImportQuota> quota) {
  const auto add = [&](Connection& db) -> Result<std::vector<ImportResult>> {
    std::vector<ImportResult> results;
    for (const ImportedGame& game : games) {
      auto result = add_import(db, database.catalogues().at(game.header.kind), game, owner, quota);
      if (!result) return propagate(result);
      results.push_back(*std::move(result));
    }
    return results;
  };
  // It is slow and touches no other game, so it need not hold up other servers.
  auto stored = co_await database.write_game(Database::kNewGame, add).settled();
  // A conflict means that somebody has imported the same game meanwhile.
  if (stored || stored.error().code != Code::kConflict) co_return stored;
  co_return co_await database.write(add);
}

std::vector<std::string> games_to_fingerprint(Connection& db, const ImportedGame* game,
                                              std::optional<PlayerId> owner) {
  if (game->fingerprint.empty()) return {};
  // As in the migration that made `score_key`.
  std::int64_t key = 0;
  for (std::int64_t number = 1; const SeatRow& seat : game->whole.after.seats) {
    key += static_cast<std::int64_t>(seat.result.score) * number * number;
    ++number;
  }
  return sql::first_column(
      db.query("SELECT g.public_id FROM imported_game i CROSS JOIN game g "
               "WHERE i.score_key = ?1 AND g.id = i.game_id AND g.kind = ?2 "
               "AND ((?3 = 1 AND i.is_kept) OR EXISTS "
               "(SELECT 1 FROM collection c WHERE c.player_id = ?4 AND c.game_id = i.game_id))",
               key, game->header.kind, owner ? 0 : 1, owner.value_or(0)));
}

void set_fingerprint(Connection& db, const std::string& public_id, const std::string& fingerprint) {
  db.run(
      "UPDATE imported_game SET fingerprint = ?, score_key = NULL "
      "WHERE game_id = (SELECT id FROM game WHERE public_id = ?)",
      sql::or_null(fingerprint), public_id);
}

std::vector<ImportListing> search_imports(Connection& db, PlayerId owner,
                                          const ImportSearch& search) {
  std::array<std::string, kMostSearchWords> like;
  for (std::size_t i = 0; i < like.size(); ++i)
    like.at(i) = pattern_for(i < search.words.size() ? search.words[i] : "");
  Rows rows = db.query(
      "SELECT c.game_id, i.format, c.source, i.played_on, c.added_at "
      "FROM collection c JOIN imported_game i ON i.game_id = c.game_id "
      "WHERE c.player_id = ?1 AND (c.kind = ?2 OR ?2 = '') "
      "AND search_text LIKE ?3 ESCAPE '!' AND search_text LIKE ?4 ESCAPE '!' "
      "AND search_text LIKE ?5 ESCAPE '!' AND search_text LIKE ?6 ESCAPE '!' "
      "AND search_text LIKE ?7 ESCAPE '!' AND search_text LIKE ?8 ESCAPE '!' "
      "ORDER BY c.sorted_at DESC, c.game_id DESC LIMIT ?9 OFFSET ?10",
      owner, search.kind, like[0], like[1], like[2], like[3], like[4], like[5], search.limit,
      search.offset);
  std::vector<ImportListing> found;
  std::vector<GameId> games;
  while (rows.next()) {
    games.push_back(rows.integer(0));
    found.push_back({{}, rows.text(1), rows.text(2), rows.text(3), {}, rows.integer(4)});
  }
  std::map<GameId, std::vector<std::string>> ranks;
  Rows seats = sql::query_in(
      db, "SELECT game_id, rank FROM seat WHERE game_id IN ({}) ORDER BY game_id, seat", games);
  while (seats.next()) ranks[seats.integer(0)].push_back(seats.text(1));
  std::vector<GameListing> listings = listings_of(db, games);
  for (std::size_t i = 0; i < games.size(); ++i) {
    found[i].game = std::move(listings[i]);
    found[i].ranks = std::move(ranks[games[i]]);
  }
  return found;
}

bool remove_import(Connection& db, PlayerId owner, const std::string& public_id) {
  const auto game = db.find("SELECT id FROM game WHERE public_id = ?", public_id);
  if (!game || !unlist_game(db, owner, *game) || others_have(db, *game, owner)) return false;
  delete_imported_game(db, *game);
  return true;
}

std::optional<std::string> remove_next_import(Connection& db, PlayerId owner) {
  const auto games = sql::first_column(
      db.query("SELECT g.public_id FROM collection c JOIN game g ON g.id = c.game_id "
               "WHERE c.player_id = ? LIMIT 2",
               owner));
  if (games.empty()) return std::nullopt;
  remove_import(db, owner, games.front());
  if (games.size() == 1) db.purge_after_commit();
  return games.front();
}

}  // namespace parlor
