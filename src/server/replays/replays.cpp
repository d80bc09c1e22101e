#include "server/replays/replays.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "records/file.h"
#include "records/record.h"
#include "records/replay.h"
#include "records/writer.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"

namespace parlor {
namespace {

Record played_in(const TableState& table) {
  Record record{.rules = &table.match.rules(), .setup = table.match.setup()};
  record.entries.reserve(table.prompts.steps.size());
  for (const PlayedEntry& played : table.prompts.steps)
    record.entries.push_back({played.seat, played.text});
  return record;
}

}  // namespace

Result<std::string> record_of(Registry registry, const StoredGame& game, std::string_view format,
                              bool for_operator) {
  const auto table = replay_journal(registry, game);
  if (!table) return propagate(table);
  const Rules& rules = table->match.rules();
  if (rules.traits.has_secrets && !table->over() && !for_operator) {
    return refuse(Code::kForbidden,
                  tr("the record would show hidden pieces: it is kept until the game ends"));
  }

  Record record = played_in(*table);
  if (const auto& origin = game.header.origin) {
    record.tags = origin->tags;
    record.commitment = origin->commitment;
    return write_record(record, format);
  }
  if (const auto deal = deal_sources(*table); deal && game.snapshot.progress.start_time)
    record.commitment = deal->commitment;
  const Millis began = game.snapshot.progress.start_time.value_or(game.header.created_at);
  record.tags.emplace_back("Id", game.header.public_id);
  record.tags.emplace_back("Date", fmt::format("{:%Y.%m.%d}", fmt::gmtime(began / kSecond)));
  for (Seat seat = 0; seat < table->seats.size(); ++seat) {
    const auto& player = table->seats.players[seat];
    if (player) record.tags.emplace_back(rules.seats.roles.at(seat), player->name);
  }
  return write_record(record, format);
}

Result<Result<>> verify_stored_game(Registry registry, const StoredGame& game) {
  return record_of(registry, game, kParlorFormat, false).map([registry](const std::string& text) {
    Result<> verdict;
    const auto read = read_records(
        text, registry, [&verdict](const Record& record) { verdict = play(record).status; });
    return read ? verdict : read;
  });
}

Result<Record> played_record(Registry registry, const StoredGame& game) {
  return replay_journal(registry, game).map(played_in);
}

Result<Match> match_after(Registry registry, const StoredGame& game, int moves) {
  return replay_journal(registry, game).map([moves](const TableState& table) {
    Match match = Match::start(table.match.rules(), table.match.setup()).value();
    for (const PlayedEntry& step : table.prompts.steps) {
      if (match.moves() == moves && !step.is_command) break;
      match.follow(step);
    }
    return match;
  });
}

Result<Review> review_of(Registry registry, const StoredGame& game, const Review::Scope& scope) {
  return played_record(registry, game).and_then([&](const Record& record) {
    return Review::begin(record, scope);
  });
}

Result<History> history_of(Registry registry, const StoredGame& game,
                           std::optional<PlayerId> player, Viewer seat) {
  const auto at_present = replay_journal(registry, game);
  if (!at_present) return propagate(at_present);
  const bool finished = game.is_open_to_study();
  if (seat && !finished)
    return refuse(Code::kForbidden, tr("a seat's view is its own until the game is finished"));
  if (seat >= game.header.setup.seats)
    return refuse(Code::kNotFound, tr("the game has no such seat"));
  const Viewer viewer = seat ? seat : at_present->seats.seat_of(player);

  History history;
  ViewDiffer differ(viewer ? *viewer + 1 : 0);
  const auto observe = [&](const TableState& table, Millis now) {
    ViewerEvents changes;
    differ.observe(TableView{table}, now, changes);
    if (changes.for_viewer(viewer).empty()) return;
    history.frames.push_back(std::move(changes).for_viewer(viewer));
    if (finished) history.moves.push_back(table.match.moves());
  };
  return replay_journal(registry, game, observe).map([&history](const TableState&) {
    return std::move(history);
  });
}

}  // namespace parlor
