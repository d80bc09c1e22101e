#include <algorithm>

#include "base/text.h"
#include "server/tables/sql/games.h"
#include "server/imports/queries.h"
#include "server/accounts/player.h"

namespace parlor::sql {
namespace {

/// Stands for a position whose row is missing, so that it equals no real one.
constexpr std::string_view kNoRow = "(no row)";

/// A row that the catalogue does not know makes its list too long, so that it is noticed.
template <class Item>
Item& slot_in(std::vector<Item>& items, std::size_t index) {
  if (index >= items.size()) items.resize(index + 1);
  return items[index];
}

Placement read_placement(Connection& connection, const CatalogueIds& ids, GameId game) {
  Placement placement;
  placement.boards.assign(ids.boards.size(), std::string(kNoRow));
  Rows boards = connection.query(
      "SELECT board_id, position_notation FROM current_board_position WHERE game_id = ?", game);
  while (boards.next())
    slot_in(placement.boards, ids.boards.index(boards.integer(0))) = boards.text(1);

  placement.pieces.assign(ids.pieces.size(), {.position = std::string(kNoRow)});
  Rows pieces = connection.query(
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

std::multimap<std::int64_t, Scoring> read_scorings(Connection& connection, GameId game,
                                                   std::size_t known) {
  Rows rows = connection.query(
      "SELECT sequence, seat, points, reason, details FROM scoring "
      "WHERE game_id = ? AND sequence > ? ORDER BY id",
      game, known);
  std::multimap<std::int64_t, Scoring> scorings;
  while (rows.next()) {
    scorings.emplace(rows.integer(0), Scoring{static_cast<Seat>(rows.integer(1)), rows.real(2),
                                              rows.text(3), rows.text(4)});
  }
  return scorings;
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
  return {rows.integer(first), rows.integer(first + 1), rows.integer(first + 2)};
}

Player read_host(Connection& connection, GameId game) {
  Rows row = connection.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot "
      "FROM game g JOIN player p ON p.id = g.host_id WHERE g.id = ?",
      game);
  return row.next() ? player_in(row, 0) : Player();
}

std::vector<SeatRow> read_seats(Connection& connection, GameId game) {
  Rows rows = connection.query(
      "SELECT s.player_id, s.name, p.account_name IS NOT NULL, p.bot, s.to_move, s.place, "
      "r.result_name, s.score, s.points_won, s.invited_id, i.name, i.account_name IS NOT NULL, "
      "i.bot, s.asked_at, s.deadline, s.resigned "
      "FROM seat s LEFT JOIN player p ON p.id = s.player_id "
      "LEFT JOIN player i ON i.id = s.invited_id LEFT JOIN result r ON r.id = s.result_id "
      "WHERE s.game_id = ? ORDER BY s.seat",
      game);
  const auto player_if_any = [&rows](int first) {
    // The players of an imported game have a name and no id.
    Player player = player_in(rows, first);
    return player.name.empty() ? std::nullopt : std::optional(std::move(player));
  };
  std::vector<SeatRow> seats;
  while (rows.next()) {
    seats.push_back(
        {.player = player_if_any(0),
         .to_move = rows.flag(4),
         .result = {static_cast<int>(rows.integer(5)), rows.text(6), rows.real(7), rows.real(8)},
         .invited = player_if_any(9),
         .asked_at = rows.nullable(13),
         .deadline = rows.nullable(14),
         .resigned = rows.flag(15)});
  }
  return seats;
}

Result<std::vector<Entry>> entries_after(Connection& connection, const CatalogueIds& ids,
                                         GameId game, std::size_t known) {
  std::multimap<std::int64_t, Scoring> scorings;
  Rows rows = connection.query(
      "SELECT j.sequence, j.type, p.id, p.name, p.account_name IS NOT NULL, p.bot, j.seat, "
      "j.recorded_at, j.prompt, coalesce(j.as_sent, j.notation), j.move_in_the_game, j.notation, "
      "j.move_type_id, j.piece_id, j.agent, j.detail "
      "FROM journal j LEFT JOIN player p ON p.id = j.player_id  "
      "WHERE j.game_id = ? AND j.sequence > ? ORDER BY j.sequence",
      game, known);
  std::vector<Entry> journal;
  while (rows.next()) {
    if (journal.empty()) scorings = read_scorings(connection, game, known);
    if (const std::size_t due = known + journal.size() + 1;
        std::cmp_not_equal(rows.integer(0), due))
      return refuse(Code::kMismatch, "the journal lacks entry " + std::to_string(due));
    const auto* const agent = std::ranges::find(kAgentNames, rows.text(14));
    if (agent == kAgentNames.end())
      return refuse(Code::kMismatch, "the journal names the agent " + in_quotes(rows.text(14)));
    Entry entry{.type = rows.text(1),
                .player = player_in(rows, 2),
                .seat = rows.nullable(6),
                .at = rows.integer(7),
                .agent = static_cast<Agent>(agent - kAgentNames.begin()),
                .detail = rows.text(15),
                .prompt = rows.integer(8),
                .as_sent = rows.text(9),
                .move_number = static_cast<int>(rows.integer(10))};
    if (entry.type == Entry::kAction) {
      entry.move = {rows.text(11), ids.move_types.index(rows.integer(12)),
                    ids.pieces.index(rows.nullable(13))};
    }
    for (auto [paid, end] = scorings.equal_range(rows.integer(0)); paid != end; ++paid)
      (entry.move ? entry.move->scorings : entry.scorings).push_back(paid->second);
    journal.push_back(std::move(entry));
  }
  return journal;
}

Result<StoredGame> load_game(Connection& connection, const Catalogues& catalogues,
                             const std::string& public_id) {
  Rows row = connection.query(
      "SELECT id, kind, rules_version, number_of_seats, options, start_position, secret, "
      "known_deal, rated, listed, shuffle_seats, pace, host_id, created_at, "
      "status, ending, number_of_moves, start_time, end_time, awaits_server, name, "
      "expires_at, clock_bank, clock_increment, clock_per_move "
      "FROM game WHERE public_id = ?",
      public_id);
  if (!row.next()) return refuse(Code::kNotFound, "there is no game " + in_quotes(public_id));
  const GameId game = row.integer(0);
  const auto ids = catalogues.find(row.text(1));
  if (ids == catalogues.end()) {
    return refuse(Code::kMismatch, "this release does not play " + in_quotes(row.text(1)));
  }
  auto options = options_from_json(row.text(4));
  if (!options) return refuse(Code::kMismatch, options.error().message);
  auto journal = entries_after(connection, ids->second, game, 0);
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
                               .origin = row.nullable(12) ? nullptr : origin_of(connection, game),
                               .made_by = read_host(connection, game)},
                    .journal = *std::move(journal),
                    .snapshot = {progress_in(row, 14), read_seats(connection, game),
                                 read_placement(connection, ids->second, game)}};
}

}  // namespace parlor::sql
