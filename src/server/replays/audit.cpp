#include "server/replays/audit.h"

#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"

namespace parlor {
namespace {

std::string describe(const std::optional<Millis>& time) {
  return time ? std::to_string(*time) : "null";
}

std::string describe(const Progress& progress) {
  return fmt::format("{} after {} moves (ending \"{}\", start {}, end {}{})",
                     name_of(progress.status), progress.moves, progress.ending,
                     describe(progress.start_time), describe(progress.end_time),
                     progress.awaits_server ? ", awaiting the server" : "");
}

std::string describe(const SeatRow& row) {
  return fmt::format(
      "{} ({}to move, result \"{}\", place {}, score {}, points {})",
      row.player ? fmt::format("player {} {}", row.player->id, row.player->name) : "open",
      row.to_move ? "" : "not ", row.result.result, row.result.place, row.result.score,
      row.result.points);
}

std::string describe(const Catalogue& catalogue, const PieceRow& place) {
  const bool known_board = place.board && *place.board < catalogue.boards.size();
  return fmt::format(
      "a {} on \"{}\" ({})",
      place.type < catalogue.piece_types.size() ? catalogue.piece_types[place.type] : "stranger",
      place.position, known_board ? "board " + catalogue.boards[*place.board].name : "no board");
}

/// Gathers the differences between stored rows and replayed ones.
struct Faults {
  std::vector<std::string> found;

  template <class Row, class Describe>
  void compare(std::string_view what, const Row& stored, const Row& replayed, Describe text) {
    if (stored == replayed) return;
    found.push_back(fmt::format("{} is stored as {}, but the journal gives {}", what, text(stored),
                                text(replayed)));
  }

  template <class Row, class Name, class Describe>
  void compare_all(std::string_view table, const std::vector<Row>& stored,
                   const std::vector<Row>& replayed, Name name, Describe text) {
    if (stored.size() != replayed.size()) {
      found.push_back(fmt::format("{} has rows missing, or rows that belong to nothing", table));
      return;
    }
    for (std::size_t i = 0; i < stored.size(); ++i) compare(name(i), stored[i], replayed[i], text);
  }
};

}  // namespace

std::vector<std::string> audit(Registry registry, const StoredGame& game) {
  const auto table = replay_journal(registry, game);
  if (!table) return {table.error().message.english()};
  const Catalogue& catalogue = table->match.rules().sql.catalogue;
  const Snapshot& stored = game.snapshot;
  const Snapshot replayed = all_rows(*table);
  const PlacementRows placement = rows_of(replayed.placement);

  Faults faults;
  const auto plainly = [](const auto& row) { return describe(row); };
  faults.compare("the game", stored.progress, replayed.progress, plainly);
  faults.compare_all(
      "seat", stored.seats, replayed.seats, [](Seat seat) { return fmt::format("seat {}", seat); },
      plainly);
  faults.compare_all(
      "current_board_position", game.placement.boards, placement.boards,
      [&](std::size_t i) { return "the board " + catalogue.boards[i].name; },
      [](const std::string& position) { return fmt::format("on \"{}\"", position); });
  faults.compare_all(
      "current_piece_position", game.placement.pieces, placement.pieces,
      [&](std::size_t i) { return "the piece " + catalogue.pieces[i].name; },
      [&](const PieceRow& place) { return describe(catalogue, place); });
  return faults.found;
}

}  // namespace parlor
