#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "engine/options.h"
#include "store/sql/company_rows.h"
#include "server/tables/sql/games.h"
#include "server/accounts/player.h"

namespace parlor::sql {
namespace {

void write_entry(Connection& connection, const CatalogueIds& ids, GameId game, std::size_t sequence,
                 const Entry& entry) {
  const auto agent = or_null(kAgentNames.at(static_cast<std::size_t>(entry.agent)));
  if (const auto& move = entry.move) {
    connection.run(
        "INSERT INTO journal (game_id, sequence, type, seat, player_id, recorded_at, prompt, "
        "notation, as_sent, move_in_the_game, move_type_id, piece_id, agent, detail) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
        game, sequence, entry.type, entry.seat, or_null(entry.player.id), entry.at, entry.prompt,
        move->notation,
        entry.as_sent == move->notation ? std::nullopt : std::optional(entry.as_sent),
        entry.move_number, ids.move_types.id(move->move_type), ids.pieces.id(move->piece), agent,
        or_null(entry.detail));
  } else {
    connection.run(
        "INSERT INTO journal (game_id, sequence, type, seat, player_id, recorded_at, "
        "move_in_the_game, agent, detail) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, sequence, entry.type, entry.seat, or_null(entry.player.id), entry.at,
        or_null(entry.move_number), agent, or_null(entry.detail));
  }
  for (const Scoring& scoring : entry.move ? entry.move->scorings : entry.scorings) {
    connection.run(
        "INSERT INTO scoring (game_id, sequence, move_in_the_game, seat, points, reason, details) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        game, sequence, entry.move_number, scoring.seat, scoring.points, scoring.reason,
        scoring.details);
  }
}

void write_seats(Connection& connection, GameId game, const std::vector<SeatRow>& before,
                 const std::vector<SeatRow>& after) {
  for (Seat seat = 0; seat < after.size(); ++seat) {
    const SeatRow& row = after[seat];
    if (seat < before.size() && before[seat] == row) continue;
    if (seat < before.size() && before[seat].player == row.player &&
        before[seat].result == row.result && before[seat].invited == row.invited) {
      connection.run(
          "UPDATE seat SET to_move = ?, asked_at = ?, deadline = ?, resigned = ? "
          "WHERE game_id = ? AND seat = ?",
          row.to_move, row.asked_at, row.deadline, row.resigned, game, seat);
      continue;
    }
    const auto id_of = [](const std::optional<Player>& player) {
      return player ? or_null(player->id) : std::nullopt;
    };
    const auto once_placed = [&row](auto value) {
      return row.result.place > 0 ? std::optional(value) : std::nullopt;
    };
    connection.run(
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
        row.player ? or_null(row.player->name) : std::nullopt);
  }
}

void write_progress(Connection& connection, GameId game, Progress before, const Progress& after) {
  if (before == after) return;
  // The other columns have indexes, which would be written even for the same value.
  before.moves = after.moves;
  if (before == after)
    return connection.run("UPDATE game SET number_of_moves = ? WHERE id = ?", after.moves, game);
  connection.run(
      "UPDATE game SET status = ?, ending = ?, number_of_moves = ?, start_time = ?, "
      "end_time = ?, awaits_server = ? WHERE id = ?",
      name_of(after.status), or_null(after.ending), after.moves, after.start_time, after.end_time,
      after.awaits_server, game);
}

void write_details(Connection& connection, GameId game, const DetailRows& details) {
  const std::size_t width = details.columns.size();
  const char* const insert = connection.keep(
      fmt::format("INSERT INTO {} (game_id, {}) VALUES (?, {})", details.table,
                  fmt::join(details.columns, ", "), fmt::join(std::vector(width, '?'), ", ")));
  std::vector<Value> row = {game};
  for (const DetailRows::Value& value : details.values) {
    row.push_back(std::visit([](const auto& held) { return Value(held); }, value));
    if (row.size() <= width) continue;
    connection.run_with(insert, row);
    row.resize(1);
  }
}

}  // namespace

Result<> check_open_tables(Connection& connection, PlayerId host, std::int64_t most) {
  if (most == INT64_MAX ||
      connection.find("SELECT count(*) FROM game WHERE host_id = ? AND end_time IS NULL", host) <
          most)
    return {};
  return refuse(Code::kRateLimited,
                fmt::format("you have made {} tables that are not over: end one first", most),
                "too_many_tables");
}

Result<GameId> add_game(Connection& connection, const CatalogueIds& ids, const GameHeader& header,
                        const GameChange& first) {
  if (connection.find("SELECT id FROM game WHERE name = ? AND end_time IS NULL", header.name)) {
    return refuse(Code::kNameTaken, "a game that is not over has the name " +
                                        in_quotes(header.name) + ": choose another");
  }
  const Setup& setup = header.setup;
  const GameId game = connection.insert(
      "INSERT INTO game (public_id, name, kind, rules_version, number_of_seats, options, "
      "start_position, secret, known_deal, rated, listed, shuffle_seats, pace, host_id, "
      "created_at, expires_at, clock_bank, clock_increment, clock_per_move) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      header.public_id, or_null(header.name), header.kind, setup.rules_version, setup.seats,
      to_json(setup.options), or_null(setup.position), setup.secret, header.known_deal,
      header.rated, header.listed, header.shuffle_seats, header.pace, or_null(header.host),
      header.created_at, header.expires_at, header.clock.bank, header.clock.increment,
      header.clock.per_move);
  for (const SeatRow& row : first.after.seats) {
    if (row.invited && !is_welcome(connection, row.invited->id)) {
      return refuse(Code::kBadOption, in_quotes(row.invited->name) + " no longer plays here",
                    "no_player");
    }
  }
  append(connection, ids, game, first, {{}, first.after.placement});
  return game;
}

void append(Connection& connection, const CatalogueIds& ids, GameId game, const GameChange& change,
            const PlacementChange& moved) {
  std::size_t sequence = change.journal_length;
  for (const Entry& entry : change.entries) write_entry(connection, ids, game, ++sequence, entry);

  const Snapshot& before = change.before;
  const Snapshot& after = change.after;
  write_progress(connection, game, before.progress, after.progress);
  write_seats(connection, game, before.seats, after.seats);
  moved.write(connection, ids, game);
  if (before.progress.end_time || !after.progress.end_time) return;
  for (const DetailRows& details : after.details) write_details(connection, game, details);
  if (after.progress.status == GameStatus::kFinished &&
      change.entries.back().agent != Agent::kImport)
    add_to_careers(connection, game, after);
}

}  // namespace parlor::sql
