#include "server/replays/replays.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "server/tables/state/table_state.h"
#include "records/record.h"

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

std::string describe(const Catalogue& catalogue, const PiecePlace& place) {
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

Record played_in(const Sitting& sitting) {
  Record record{.rules = &sitting.match().rules(), .setup = sitting.match().setup()};
  record.entries.reserve(sitting.line().size());
  for (const Played& played : sitting.line()) record.entries.push_back({played.seat, played.text});
  return record;
}

}  // namespace

Result<std::string> record_of(Registry registry, const StoredGame& game, std::string_view format,
                              bool for_operator) {
  const auto sitting = Sitting::replay(registry, game);
  if (!sitting) return propagate(sitting);
  const Rules& rules = sitting->match().rules();
  if (rules.traits.has_secrets && !sitting->over() && !for_operator) {
    return refuse(Code::kForbidden,
                  "the record would show hidden pieces: it is kept until the game ends");
  }

  Record record = played_in(*sitting);
  if (const auto& origin = game.header.origin) {
    record.tags = origin->tags;
    record.commitment = origin->commitment;
    return write_record(record, format);
  }
  if (const auto deal = sitting->deal_sources(); deal && game.snapshot.progress.start_time)
    record.commitment = deal->commitment;
  const Millis began = game.snapshot.progress.start_time.value_or(game.header.created_at);
  record.tags.emplace_back("Id", game.header.public_id);
  record.tags.emplace_back("Date", fmt::format("{:%Y.%m.%d}", fmt::gmtime(began / kSecond)));
  for (Seat seat = 0; seat < sitting->seating().size(); ++seat) {
    const auto& player = sitting->seating()[seat];
    if (player) record.tags.emplace_back(rules.seats.roles.at(seat), player->name);
  }
  return write_record(record, format);
}

Result<Result<>> verdict_on(Registry registry, const StoredGame& game) {
  return record_of(registry, game, kOwnFormat, false).map([registry](const std::string& text) {
    Result<> verdict;
    const auto read = read_records(
        text, registry, [&verdict](const Record& record) { verdict = play(record).verdict; });
    return read ? verdict : read;
  });
}

Result<Review> review_of(Registry registry, const StoredGame& game, const Review::Scope& scope) {
  return Sitting::replay(registry, game).and_then([&](const Sitting& sitting) {
    return Review::begin(played_in(sitting), scope);
  });
}

Result<History> history_of(Registry registry, const StoredGame& game,
                           std::optional<PlayerId> player, Viewer seat) {
  const auto at_present = Sitting::replay(registry, game);
  if (!at_present) return propagate(at_present);
  const bool finished = game.is_open_to_study();
  if (seat && !finished)
    return refuse(Code::kForbidden, "a seat's view is its own until the game is finished");
  if (seat >= game.header.setup.seats) return refuse(Code::kNotFound, "the game has no such seat");
  const Viewer viewer = seat ? seat : at_present->seat_of(player);

  History history;
  ViewDiffer narrator(game.header.setup.seats);
  const auto observe = [&](const Sitting& sitting, Millis now) {
    ViewerEvents news;
    narrator.observe(sitting, now, news);
    if (news.for_viewer(viewer).empty()) return;
    history.frames.push_back(news.for_viewer(viewer));
    if (finished) history.moves.push_back(sitting.match().moves());
  };
  return Sitting::replay(registry, game, observe).map([&history](const Sitting&) {
    return std::move(history);
  });
}

std::vector<std::string> audit(Registry registry, const StoredGame& game) {
  const auto sitting = Sitting::replay(registry, game);
  if (!sitting) return {sitting.error().message.english()};
  const Catalogue& catalogue = sitting->match().rules().sql.catalogue;
  const Snapshot& stored = game.snapshot;
  const Snapshot replayed = sitting->snapshot();

  Faults faults;
  const auto plainly = [](const auto& row) { return describe(row); };
  faults.compare("the game", stored.progress, replayed.progress, plainly);
  faults.compare_all(
      "seat", stored.seats, replayed.seats, [](Seat seat) { return fmt::format("seat {}", seat); },
      plainly);
  faults.compare_all(
      "current_board_position", stored.placement.boards, replayed.placement.boards,
      [&](std::size_t i) { return "the board " + catalogue.boards[i].name; },
      [](const std::string& position) { return fmt::format("on \"{}\"", position); });
  faults.compare_all(
      "current_piece_position", stored.placement.pieces, replayed.placement.pieces,
      [&](std::size_t i) { return "the piece " + catalogue.pieces[i].name; },
      [&](const PiecePlace& place) { return describe(catalogue, place); });
  return faults.found;
}

}  // namespace parlor
