#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "db/insert_rows.h"
#include "engine/options.h"
#include "server/accounts/player.h"
#include "server/feature.h"
#include "server/tables/sql/entries.h"
#include "server/tables/sql/games.h"
#include "server/tables/sql/placement_change.h"

namespace parlor {
namespace {

/// The columns of a seat that change from turn to turn.
struct SeatTurn {
  Seat seat;
  bool to_move;
  bool resigned;
  std::optional<Millis> asked_at;
  std::optional<Millis> deadline;
};

/// The rows in which two snapshots differ.
struct RowChange {
  /// `before` is empty for a new game, whose placement this leaves out.
  RowChange(const Snapshot& before, const Snapshot& after) {
    Progress moved_on = before.progress;
    moved_on.moves = after.progress.moves;
    if (moved_on != after.progress) {
      progress = after.progress;
    } else if (before.progress.moves != after.progress.moves) {
      moves = after.progress.moves;
    }
    for (Seat seat = 0; seat < after.seats.size(); ++seat) {
      const SeatRow& row = after.seats[seat];
      const SeatRow* const old = seat < before.seats.size() ? &before.seats[seat] : nullptr;
      if (old != nullptr && *old == row) continue;
      if (old != nullptr && old->player == row.player && old->result == row.result &&
          old->invited == row.invited) {
        turns.push_back({seat, row.to_move, row.resigned, row.asked_at, row.deadline});
      } else {
        whole_seats.emplace_back(seat, row);
      }
    }
    if (!before.seats.empty()) placement = {before.placement, after.placement};
  }

  /// Set if it is all that changes in the game's row. The other columns have indexes, which would
  /// be written even for the same value.
  std::optional<int> moves;
  std::optional<Progress> progress;
  std::vector<SeatTurn> turns;
  std::vector<std::pair<Seat, SeatRow>> whole_seats;
  PlacementChange placement;
};

void write_turn(Connection& db, GameId game, const SeatTurn& turn) {
  db.run(
      "UPDATE seat SET to_move = ?, asked_at = ?, deadline = ?, resigned = ? "
      "WHERE game_id = ? AND seat = ?",
      turn.to_move, turn.asked_at, turn.deadline, turn.resigned, game, turn.seat);
}

void write_seat(Connection& db, GameId game, Seat seat, const SeatRow& row) {
  const auto id_of = [](const std::optional<Player>& player) {
    return player ? sql::or_null(player->id) : std::nullopt;
  };
  const auto once_placed = [&row](auto value) {
    return row.result.place > 0 ? std::optional(value) : std::nullopt;
  };
  db.run(
      "INSERT INTO seat (game_id, seat, player_id, name, place, result_id, score, points_won, "
      "to_move, asked_at, deadline, invited_id, resigned) "
      "VALUES (?1, ?2, ?3, coalesce((SELECT name FROM player WHERE id = ?3), ?13), ?4, "
      "(SELECT id FROM result WHERE result_name = ?5), ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
      "ON CONFLICT (game_id, seat) DO UPDATE SET player_id = ?3, name = excluded.name, "
      "place = ?4, result_id = excluded.result_id, score = ?6, points_won = ?7, to_move = ?8, "
      "asked_at = ?9, deadline = ?10, invited_id = ?11, resigned = ?12",
      game, seat, id_of(row.player), once_placed(row.result.place), row.result.result,
      once_placed(row.result.score), once_placed(row.result.points), row.to_move, row.asked_at,
      row.deadline, id_of(row.invited), row.resigned,
      row.player ? sql::or_null(row.player->name) : std::nullopt);
}

void write_progress(Connection& db, GameId game, const Progress& progress) {
  db.run(
      "UPDATE game SET status = ?, ending = ?, number_of_moves = ?, start_time = ?, "
      "end_time = ?, awaits_server = ? WHERE id = ?",
      name_of(progress.status), sql::or_null(progress.ending), progress.moves, progress.start_time,
      progress.end_time, progress.awaits_server, game);
}

void write_details(Connection& db, GameId game, const DetailRows& details) {
  const std::size_t width = details.columns.size();
  std::vector<sql::Value> rows;
  rows.reserve(details.values.size() / width * (width + 1));
  for (std::size_t index = 0; const DetailRows::Value& value : details.values) {
    if (index++ % width == 0) rows.emplace_back(game);
    rows.push_back(std::visit([](const auto& held) { return sql::Value(held); }, value));
  }
  sql::insert_rows(
      db, fmt::format("{} (game_id, {})", details.table, fmt::join(details.columns, ", ")), rows);
}

void announce_end(Connection& db, GameId game, const Snapshot& finished) {
  const FinishedGame ended = finished_game(db, game, finished);
  for (const Feature& feature : features()) {
    if (feature.on_game_finished != nullptr) feature.on_game_finished(db, ended);
  }
}

void write_rows(Connection& db, const sql::CatalogueIds& ids, GameId game, const RowChange& rows) {
  if (rows.moves) db.run("UPDATE game SET number_of_moves = ? WHERE id = ?", rows.moves, game);
  if (rows.progress) write_progress(db, game, *rows.progress);
  for (const SeatTurn& turn : rows.turns) write_turn(db, game, turn);
  for (const auto& [seat, row] : rows.whole_seats) write_seat(db, game, seat, row);
  rows.placement.write(db, ids, game);
}

/// Writes what is stored only once, with the entry that ends a game.
void write_end(Connection& db, GameId game, const Snapshot& ended, const Entry& last) {
  for (const DetailRows& details : ended.details) write_details(db, game, details);
  if (ended.progress.status == GameStatus::kFinished && last.agent != Agent::kImport)
    announce_end(db, game, ended);
}

Result<> check_open_tables(Connection& db, PlayerId host, std::int64_t most) {
  if (most == INT64_MAX ||
      db.find("SELECT count(*) FROM game WHERE host_id = ? AND end_time IS NULL", host) < most)
    return {};
  return refuse(Code::kRateLimited,
                tr("you have made {count} tables that are not over: end one first", most),
                "too_many_tables");
}

GameId insert_header(Connection& db, const GameHeader& header) {
  const Setup& setup = header.setup;
  return db.insert(
      "INSERT INTO game (public_id, name, kind, rules_version, number_of_seats, options, "
      "start_position, secret, known_deal, rated, listed, shuffle_seats, pace, host_id, "
      "created_at, expires_at, clock_bank, clock_increment, clock_per_move, clock_refill) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      header.public_id, sql::or_null(header.name), header.kind, setup.rules_version, setup.seats,
      to_json(setup.options), sql::or_null(setup.position), setup.secret, header.known_deal,
      header.rated, header.listed, header.shuffle_seats, header.pace, sql::or_null(header.host),
      header.created_at, header.expires_at, header.clock.bank, header.clock.increment,
      header.clock.per_move, header.clock.refill);
}

}  // namespace

FinishedGame finished_game(Connection& db, GameId game, const Snapshot& rows) {
  Rows row = db.query(
      "SELECT kind, rated, known_deal OR start_position IS NOT NULL OR "
      "EXISTS (SELECT 1 FROM journal WHERE game_id = ?1 AND agent = 'copy') "
      "FROM game WHERE id = ?1",
      game);
  row.next();
  const bool is_local =
      std::ranges::any_of(rows.seats, [](const SeatRow& seat) { return seat.local_to != 0; });
  return {game, row.text(0), row.flag(1), row.flag(2) || is_local, rows};
}

Result<GameId> insert_game(Connection& db, const sql::CatalogueIds& ids, const GameHeader& header,
                           const GameChange& first) {
  if (db.find("SELECT id FROM game WHERE name = ? AND end_time IS NULL", header.name)) {
    return refuse(
        Code::kNameTaken,
        tr("a game that is not over has the name {name}: choose another", in_quotes(header.name)));
  }
  const GameId game = insert_header(db, header);
  for (const SeatRow& row : first.after.seats) {
    if (row.invited && !is_active(db, row.invited->id)) {
      return refuse(Code::kBadOption,
                    tr("{name} no longer plays here", in_quotes(row.invited->name)), "no_player");
    }
  }
  insert_placement(db, ids, game, first.after.placement);
  insert_entries(db, ids, game, 0, first.entries);
  write_rows(db, ids, game, {{}, first.after});
  if (first.after.progress.end_time) write_end(db, game, first.after, first.entries.back());
  return game;
}

GameId insert_real_game(Connection& db, const RealGame& played) {
  const auto is_known = [](const Player& player) { return player.id != 0; };
  const GameId game =
      insert_header(db, {.public_id = random_token(kPublicIdLength),
                         .kind = played.kind,
                         .setup = played.setup,
                         .rated = played.rated && std::ranges::all_of(played.players, is_known),
                         .created_at = played.at});
  db.run("UPDATE game SET real_table = TRUE WHERE id = ?", game);
  Snapshot rows{
      .progress = {GameStatus::kFinished, std::string(kRealTable), 0, played.at, played.at}};
  write_progress(db, game, rows.progress);
  for (Seat seat = 0; seat < played.players.size(); ++seat) {
    SeatRow& row = rows.seats.emplace_back(
        SeatRow{.player = played.players[seat], .result = played.results.at(seat)});
    write_seat(db, game, seat, row);
    if (!is_known(*row.player)) row.player.reset();
  }
  announce_end(db, game, rows);
  return game;
}

Async<GameId> add_game(Database& database, GameHeader header, GameChange first,
                       std::int64_t most_open) {
  return database.write(
      [&database, header = std::move(header), first = std::move(first), most_open](Connection& db) {
        auto game = check_open_tables(db, header.host, most_open).and_then([&] {
          return insert_game(db, database.catalogues().at(header.kind), header, first);
        });
        if (game) database.cluster().note_change(db, *game, first.after.progress.awaits_server);
        return game;
      });
}

Async<> append_entries(Database& database, const GameHeader& header, GameChange change) {
  // The end of a game changes its players' rows too.
  const GameId only_game = change.after.progress.end_time ? 0 : header.id;
  const bool awaits_server = change.after.progress.awaits_server;
  // The snapshots are compared and freed on this thread, where they are in the processor's cache.
  RowChange rows(change.before, change.after);
  const bool ends = change.after.progress.end_time && !change.before.progress.end_time;
  auto ended = ends ? std::make_shared<const Snapshot>(std::move(change.after)) : nullptr;
  return database.write_game(
      only_game, [&database, ids = &database.catalogues().at(header.kind), game = header.id,
                  known = change.journal_length, entries = std::move(change.entries),
                  rows = std::move(rows), ended = std::move(ended), awaits_server](Connection& db) {
        insert_entries(db, *ids, game, known, entries);
        write_rows(db, *ids, game, rows);
        if (ended) write_end(db, game, *ended, entries.back());
        database.cluster().note_change(db, game, awaits_server);
      });
}

}  // namespace parlor
