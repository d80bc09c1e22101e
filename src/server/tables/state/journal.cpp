#include "server/tables/state/journal.h"

#include <fmt/ranges.h>

#include "base/text.h"
#include "server/tables/state/commands.h"
#include "server/tables/state/imported.h"
#include "server/tables/state/refusals.h"
#include "server/tables/state/timing/timeouts.h"

namespace parlor {
namespace {

/// Refuses the kinds that only an imported game has.
template <class Kind>
  requires(std::same_as<Kind, entry::Contribution> || std::same_as<Kind, entry::Start> ||
           std::same_as<Kind, entry::BreakOff>)
Result<bool> handle(Applying& /*applying*/, const Kind& /*kind*/) {
  return refuse(Code::kMismatch, plain("only an imported game has the entry {}", Kind::kName));
}

Result<bool> dispatch(Applying& applying) {
  const TableState& table = applying.table;
  Entry& entry = applying.entry;
  if (entry.agent == Agent::kImport) return handle_imported(applying);
  if (table.header.origin) return nobody_seated();

  if (entry.is<entry::Order>() && !table.orders.knows(entry.type())) {
    return refuse(
        Code::kMalformed,
        tr("there is no command {name}; the commands are: {commands}", in_quotes(entry.type()),
           fmt::to_string(fmt::join(command_names(table.match.rules()), ", "))));
  }
  if (auto applies = check_command(table, entry); !applies || !*applies) return applies;
  return std::visit([&applying](auto& kind) { return handle(applying, kind); }, entry.what);
}

/// Whether the game goes on without a request, by a bot, a standing order or a timer.
bool awaits_server(const TableState& table) {
  if (table.status() != GameStatus::kPlaying) return false;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) {
    if (table.ordered_action(seat)) return true;
  }
  const bool takeback_is_due = table.takebacks.offer && yet_to_grant_takeback(table).none();
  return table.waiting_in() != WaitPhase::kNone || (table.to_act() & ~table.people()).any() ||
         takeback_is_due || next_timeout(table);
}

Result<bool> apply_and_count(Applying applying) {
  auto applied = dispatch(applying);
  if (!applied || !*applied) return applied;

  TableState& table = applying.table;
  table.quotas.count(applying.entry);
  ++table.journal_length;
  table.last_entry_at = applying.now();
  table.progress.moves = table.match.moves();
  if (const auto& outcome = table.match.outcome(); outcome && !table.over())
    end_table(table, GameStatus::kFinished, outcome->ending, applying.now());
  for (Seat seat = 0; table.over() && seat < table.seats.size(); ++seat)
    table.clocks.stop(seat, table.pause.began_at.value_or(applying.now()), false);
  table.progress.awaits_server = awaits_server(table);
  return true;
}

bool have_same_effect(const Entry& one, const Entry& other) {
  return one.what.index() == other.what.index() && one.move_number == other.move_number &&
         one.scorings == other.scorings &&
         (one.action() == nullptr || one.action()->move == other.action()->move);
}

}  // namespace

Result<TableState> open_table(Registry registry, GameHeader header) {
  const auto rules = find_rules(registry, header.kind);
  if (!rules) return propagate(rules);
  if (header.setup.seats == 1 && (*rules)->seats.solitaire_records && !header.origin)
    return refuse(Code::kBadOption, tr("a table takes two seats at least"));
  auto match = Match::start(**rules, header.setup);
  if (!match) return propagate(match);
  if (const auto& outcome = match->outcome(); outcome && !header.origin) {
    return refuse(Code::kBadOption,
                  tr("bad position: the game is already over ({ending})", outcome->ending),
                  kIllegalPosition);
  }
  if (!header.origin && !match->knows_every_seat()) {
    return refuse(Code::kBadOption,
                  tr("this game cannot be played: only one seat's view of it is known"),
                  kIllegalPosition);
  }
  if (header.clock.refill && match->game().part<WaitPhases>() == nullptr)
    return refuse(Code::kBadOption, tr("this game has no rounds after which to refill a clock"));
  return TableState(std::move(header), *std::move(match));
}

Result<bool> apply_entry(TableState& table, Entry& entry, const Step& step) {
  return apply_and_count({table, entry, step});
}

Result<bool> accept_entry(TableState& table, Entry& entry, const Step& step) {
  // A player who is at the limit may still come back to a seat that they hold.
  const bool rejoins = entry.is<entry::Join>() && table.seats.seat_of(entry.player.id);
  if (const auto admitted = table.quotas.admit(entry); !admitted && !rejoins)
    return propagate(admitted);
  auto applied = apply_and_count({table, entry, step, needs_cover_pauses(table)});
  if (!applied || *applied) return applied;
  return table.quotas.admit_repeat(entry).map([] { return false; });
}

Result<> follow_entry(TableState& table, const Entry& stored, const Step& step) {
  const std::size_t number = table.journal_length + 1;
  const entry::Action* const action = stored.action();
  // The stored notation is replayed: a later release may read the other spellings differently.
  Entry entry = stored;
  if (action != nullptr)
    std::get<entry::Action>(entry.what).as_sent = action->move.value().notation;
  const auto applied = apply_entry(table, entry, step);
  if (action != nullptr && action->is_taken_back)
    std::get<entry::Action>(entry.what).move->scorings = action->move->scorings;
  if (!applied || !*applied || !have_same_effect(entry, stored)) {
    return refuse(
        Code::kMismatch,
        plain("entry {} of the journal ({}): {}", number,
              in_quotes(action != nullptr ? action->move->notation : stored.type()),
              applied ? "it does not play out as stored" : applied.error().message.english()));
  }
  if (action != nullptr && action->as_sent != action->move->notation)
    table.prompts.steps.back().as_sent = action->as_sent;
  if (step) step();
  return {};
}

Result<TableState> replay_journal(Registry registry, const StoredGame& game,
                                  const std::function<void(const TableState&, Millis)>& observe) {
  auto table = open_table(registry, game.header);
  if (!table) return refuse(Code::kMismatch, table.error().message);
  Millis now = game.header.created_at;
  const Step step = observe ? Step([&] { observe(*table, now); }) : Step();
  if (step) step();
  for (const Entry& stored : game.journal) {
    now = stored.at;
    if (const auto followed = follow_entry(*table, stored, step); !followed)
      return propagate(followed);
  }
  return table;
}

}  // namespace parlor
