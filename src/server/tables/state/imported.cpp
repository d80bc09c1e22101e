#include "server/tables/state/imported.h"

#include "base/text.h"
#include "records/replay.h"
#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestImportedName = 64;

Result<bool> apply_imported(Applying& applying) {
  TableState& table = applying.table;
  Entry& entry = applying.entry;
  if (auto* const action = std::get_if<entry::Action>(&entry.what))
    return copy_action(applying, *action);
  if (const auto command = parse_command(entry.type())) return play_command(applying, *command);
  if (const auto* const given = std::get_if<entry::Contribution>(&entry.what)) {
    Setup setup = table.match.setup();
    setup.contributions.push_back(given->contribution);
    table.match = Match::start(table.match.rules(), std::move(setup)).value();
  } else if (const auto* const deal = std::get_if<entry::CopiedDeal>(&entry.what)) {
    add_reshuffle(table, deal->sources);
  } else if (entry.is<entry::Start>()) {
    for (Seat seat = 0; seat < table.seats.size(); ++seat) {
      table.seats.players[seat] =
          player_named_in_tags(table, seat)
              .value_or(Player{.name = std::string(table.match.rules().seats.roles.at(seat))});
    }
    table.progress.status = GameStatus::kPlaying;
    table.progress.start_time = entry.at;
  } else if (entry.is<entry::BreakOff>()) {
    end_table(table, GameStatus::kAborted, "unfinished", entry.at);
  } else {
    return refuse(Code::kMismatch,
                  plain("an imported game has no entry {}", in_quotes(entry.type())));
  }
  return true;
}

}  // namespace

std::vector<Entry> journal_of_import(const ReplayedRecord& played) {
  const Match& match = played.match.value();
  std::vector<Entry> journal;
  journal.reserve(played.entries.size() + kMaxSeats + 2);
  const auto add = [&journal](entry::Any what, Viewer seat = kSpectator) {
    journal.push_back({.what = std::move(what), .seat = seat, .agent = Agent::kImport});
  };
  for (const std::string& part : match.setup().contributions)
    add(entry::Contribution{.contribution = part});
  add(entry::Start());
  for (const PlayedEntry& step : played.entries) {
    if (!step.is_command) {
      add(entry::Action{.as_sent = step.text}, step.seat);
    } else if (step.text.starts_with(kReshuffle)) {
      add(entry::CopiedDeal{.sources = step.text});
    } else {
      add(entry::named(step.text), step.seat);
    }
  }
  if (!match.outcome()) add(entry::BreakOff());
  return journal;
}

Result<bool> handle_imported(Applying& applying) {
  TableState& table = applying.table;
  auto applied = apply_imported(applying);
  if (!applied || !*applied || !table.match.outcome()) return applied;
  return award_stated_points(table.header.origin->tags, table.match).map([] { return true; });
}

std::optional<Player> player_named_in_tags(const TableState& table, Seat seat) {
  const std::string_view role = table.match.rules().seats.roles.at(seat);
  std::string name = one_line(tag_value(table.header.origin->tags, role), kLongestImportedName);
  // PGN has the question mark for a name that is not known.
  if (name.empty() || name == "?") return std::nullopt;
  return Player{.name = std::move(name)};
}

}  // namespace parlor
