#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/text.h"
#include "db/in_list.h"
#include "server/accounts/player.h"
#include "server/tables/sql/entries.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

/// Stands for a position whose row is missing, and equals no real one.
constexpr std::string_view kNoRow = "(no row)";

/// A row that the catalogue does not know makes its list too long, so that it is noticed.
template <class Item>
Item& slot_in(std::vector<Item>& items, std::size_t index) {
  if (index >= items.size()) items.resize(index + 1);
  return items[index];
}

PlacementRows read_placement(Connection& db, const sql::CatalogueIds& ids, GameId game) {
  PlacementRows placement;
  placement.boards.assign(ids.boards.size(), std::string(kNoRow));
  Rows boards = db.query(
      "SELECT board_id, position_notation FROM current_board_position WHERE game_id = ?", game);
  while (boards.next())
    slot_in(placement.boards, ids.boards.index(boards.integer(0))) = boards.text(1);

  placement.pieces.assign(ids.pieces.size(), {.position = std::string(kNoRow)});
  Rows pieces = db.query(
      "SELECT piece_id, piece_type_id, board_id, position_notation FROM current_piece_position "
      "WHERE game_id = ?",
      game);
  while (pieces.next()) {
    slot_in(placement.pieces, ids.pieces.index(pieces.integer(0))) = {
        ids.piece_types.index(pieces.integer(1)), ids.boards.index(pieces.nullable(2)),
        pieces.text(3)};
  }
  return placement;
}

/// Null for a game that was played here.
std::shared_ptr<const Origin> origin_of(Connection& db, GameId game) {
  Rows row = db.query("SELECT format, commitment FROM imported_game WHERE game_id = ?", game);
  if (!row.next()) return nullptr;
  auto origin = std::make_shared<Origin>(Origin{.format = row.text(0), .commitment = row.text(1)});
  Rows tags = db.query(
      "SELECT tag_name, value FROM imported_tag WHERE game_id = ? ORDER BY position", game);
  while (tags.next()) origin->tags.emplace_back(tags.text(0), tags.text(1));
  return origin;
}

/// The player's id is 0 for an imported game, and for a tournament's.
Player read_host(Connection& db, GameId game) {
  Rows row = db.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot "
      "FROM game g JOIN player p ON p.id = g.host_id WHERE g.id = ?",
      game);
  return row.next() ? player_in(row, 0) : Player();
}

Result<StoredGame> read_game(Connection& db, const sql::Catalogues& catalogues,
                             const std::string& public_id) {
  Rows row = db.query(
      "SELECT id, kind, rules_version, number_of_seats, options, start_position, secret, "
      "known_deal, rated, listed, shuffle_seats, pace, host_id, created_at, "
      "status, ending, number_of_moves, start_time, end_time, awaits_server, name, "
      "expires_at, clock_bank, clock_increment, clock_per_move, clock_refill "
      "FROM game WHERE public_id = ? AND NOT real_table",
      public_id);
  if (!row.next()) return no_game(public_id);
  const GameId game = row.integer(0);
  const auto ids = catalogues.find(row.text(1));
  if (ids == catalogues.end()) {
    return refuse(Code::kMismatch, plain("this release does not play {}", in_quotes(row.text(1))));
  }
  auto options = options_from_json(row.text(4));
  if (!options) return refuse(Code::kMismatch, options.error().message);
  auto journal = read_entries(db, ids->second, game, 0);
  if (!journal) return propagate(journal);

  return StoredGame{.header = {.id = game,
                               .public_id = public_id,
                               .name = row.text(20),
                               .kind = ids->first,
                               .setup = {.rules_version = static_cast<int>(row.integer(2)),
                                         .seats = static_cast<std::size_t>(row.integer(3)),
                                         .options = *std::move(options),
                                         .position = row.text(5),
                                         .secret = row.text(6)},
                               .known_deal = row.flag(7),
                               .rated = row.flag(8),
                               .listed = row.flag(9),
                               .shuffle_seats = row.flag(10),
                               .pace = row.text(11),
                               .clock = clock_in(row, 22),
                               .host = row.integer(12),
                               .created_at = row.integer(13),
                               .expires_at = row.integer(21),
                               .origin = row.nullable(12) ? nullptr : origin_of(db, game),
                               .made_by = read_host(db, game)},
                    .journal = *std::move(journal),
                    .snapshot = {progress_in(row, 14), read_seats(db, {game})[game]},
                    .placement = read_placement(db, ids->second, game)};
}

}  // namespace

Progress progress_in(const Rows& rows, int first) {
  const auto* const status = std::ranges::find(kGameStatusNames, rows.text(first));
  return {static_cast<GameStatus>(status - kGameStatusNames.begin()),
          rows.text(first + 1),
          static_cast<int>(rows.integer(first + 2)),
          rows.nullable(first + 3),
          rows.nullable(first + 4),
          rows.flag(first + 5)};
}

ClockSetting clock_in(const Rows& rows, int first) {
  return {rows.integer(first), rows.integer(first + 1), rows.integer(first + 2),
          rows.flag(first + 3)};
}

std::map<GameId, std::vector<SeatRow>> read_seats(Connection& db,
                                                  const std::vector<GameId>& games) {
  Rows rows = sql::query_in(
      db,
      "SELECT s.player_id, s.name, p.account_name IS NOT NULL, p.bot, s.to_move, s.place, "
      "r.result_name, s.score, s.points_won, s.invited_id, i.name, i.account_name IS NOT NULL, "
      "i.bot, s.asked_at, s.deadline, s.resigned, s.game_id, p.host_id "
      "FROM seat s LEFT JOIN player p ON p.id = s.player_id "
      "LEFT JOIN player i ON i.id = s.invited_id LEFT JOIN result r ON r.id = s.result_id "
      "WHERE s.game_id IN ({}) ORDER BY s.game_id, s.seat",
      games);
  const auto player_if_any = [&rows](int first) {
    // The players of an imported game have a name and no id.
    Player player = player_in(rows, first);
    return player.name.empty() ? std::nullopt : std::optional(std::move(player));
  };
  std::map<GameId, std::vector<SeatRow>> seats;
  while (rows.next()) {
    seats[rows.integer(16)].push_back(
        {.player = player_if_any(0),
         .to_move = rows.flag(4),
         .result = {static_cast<int>(rows.integer(5)), rows.text(6), rows.real(7), rows.real(8)},
         .invited = player_if_any(9),
         .asked_at = rows.nullable(13),
         .deadline = rows.nullable(14),
         .resigned = rows.flag(15),
         .local_to = rows.integer(17)});
  }
  return seats;
}

Async<StoredGame> load_game(Database& database, std::string public_id) {
  return database.read([&database, public_id = std::move(public_id)](Connection& db) {
    auto game = read_game(db, database.catalogues(), public_id);
    if (game) game->has_lease = database.cluster().has_lease(db, game->header.id);
    return game;
  });
}

Async<JournalTail> journal_tail(Database& database, const GameHeader& header, std::size_t known) {
  return database.read([&database, ids = &database.catalogues().at(header.kind), game = header.id,
                        known](Connection& db) {
    return read_entries(db, *ids, game, known).map([&](std::vector<Entry> entries) {
      return JournalTail{std::move(entries), database.cluster().has_lease(db, game)};
    });
  });
}

Refusal hide_damage(std::string_view public_id, const Refusal& refusal) {
  if (refusal.code != Code::kMismatch) return refusal;
  spdlog::error("game {}: {}", public_id, refusal.message);
  return {Code::kUnavailable, tr("this game is damaged; the server's log says how")};
}

}  // namespace parlor
