#include "store/sql/import_rows.h"

#include <array>

#include "store/sql/game_rows.h"
#include "store/sql/listing_rows.h"
#include "store/sql/player_rows.h"

namespace parlor::sql {
namespace {

Checked<GameId> add_new(Connection& db, const CatalogueIds& ids, const ImportedGame& game) {
  auto id = add_game(db, ids, game.header, game.whole);
  if (!id) return id;
  const Origin& origin = *game.header.origin;
  db.run(
      "INSERT INTO imported_game (game_id, format, content_hash, source, played_on, commitment) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      *id, origin.format, game.content_hash, game.source, or_null(game.played_on),
      or_null(origin.commitment));
  int position = 0;
  for (const auto& [name, value] : origin.tags) {
    db.run("INSERT INTO imported_tag (game_id, position, tag_name, value) VALUES (?, ?, ?, ?)", *id,
           ++position, name, value);
  }
  for (Seat seat = 0; seat < game.ranks.size(); ++seat) {
    if (game.ranks[seat].empty()) continue;
    db.run("UPDATE seat SET rank = ? WHERE game_id = ? AND seat = ?", game.ranks[seat], *id, seat);
  }
  return id;
}

Checked<Filed> file_game(Connection& db, const CatalogueIds& ids, const ImportedGame& game,
                         std::optional<PlayerId> owner) {
  if (owner && !is_welcome(db, *owner))
    return refuse(Code::kUnauthorized, "the owner is banned or deleted");
  auto id = db.find("SELECT game_id FROM imported_game WHERE format = ? AND content_hash = ?",
                    game.header.origin->format, game.content_hash);
  Filed filed{.is_new = !id};
  if (!id) {
    const auto added = add_new(db, ids, game);
    if (!added) return pass_on(added);
    id = *added;
  }
  Rows row = db.query("SELECT public_id FROM game WHERE id = ?", id);
  if (row.next()) filed.public_id = row.text(0);
  filed.is_new_to_owner =
      owner && db.find(
                   "INSERT INTO collection (player_id, game_id, kind, source, added_at, sorted_at, "
                   "search_text) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1",
                   owner, id, game.header.kind, game.file_name, game.header.created_at,
                   game.whole.after.progress.start_time, game.search_text);
  return filed;
}

std::string pattern_for(std::string_view word) {
  std::string pattern = "%";
  for (const char c : word) {
    if (c == '%' || c == '_' || c == '!') pattern += '!';
    pattern += c;
  }
  return pattern + '%';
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
  while (rows.next()) {
    const GameId game = rows.integer(0);
    found.push_back(
        {listing_of(db, game), rows.text(1), rows.text(2), rows.text(3),
         first_column(db.query("SELECT rank FROM seat WHERE game_id = ? ORDER BY seat", game)),
         rows.integer(4)});
  }
  return found;
}

class ImportRows final : public ImportStore {
 public:
  ImportRows(Worker& writer, Worker& reader, const Catalogues& catalogues)
      : writer_(&writer), reader_(&reader), catalogues_(&catalogues) {}

  void add(ImportedGame game, std::optional<PlayerId> owner, Reply<Filed> reply) override {
    const CatalogueIds* const ids = &catalogues_->at(game.header.kind);
    const auto work = [ids, owner, game = std::make_shared<const ImportedGame>(std::move(game))](
                          Connection& db) { return file_game(db, *ids, *game, owner); };
    // It is slow and touches no other game, so it need not hold up other servers. A conflict means
    // that somebody has imported the same game meanwhile.
    const Reply<Filed> or_again = [writer = writer_, work,
                                   reply = std::move(reply)](const Checked<Filed>& filed) {
      if (filed || filed.error().code != Code::kConflict) return reply(filed);
      writer->submit(reply, work);
    };
    writer_->submit(or_again, work, Worker::kNewGame);
  }

  void list(PlayerId owner, ImportSearch search, Reply<std::vector<ImportListing>> reply) override {
    reader_->call(std::move(reply), search_imports, owner, search);
  }

  void unlist(PlayerId owner, std::string public_id, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run(
          "DELETE FROM collection WHERE player_id = ? "
          "AND game_id = (SELECT id FROM game WHERE public_id = ?)",
          owner, public_id);
    });
  }

 private:
  Worker* writer_;
  Worker* reader_;
  const Catalogues* catalogues_;
};

}  // namespace

std::unique_ptr<ImportStore> make_import_store(Worker& writer, Worker& reader,
                                               const Catalogues& catalogues) {
  return std::make_unique<ImportRows>(writer, reader, catalogues);
}

std::shared_ptr<const Origin> origin_of(Connection& connection, GameId game) {
  Rows row =
      connection.query("SELECT format, commitment FROM imported_game WHERE game_id = ?", game);
  if (!row.next()) return nullptr;
  auto origin = std::make_shared<Origin>(Origin{.format = row.text(0), .commitment = row.text(1)});
  Rows tags = connection.query(
      "SELECT tag_name, value FROM imported_tag WHERE game_id = ? ORDER BY position", game);
  while (tags.next()) origin->tags.emplace_back(tags.text(0), tags.text(1));
  return origin;
}

}  // namespace parlor::sql
