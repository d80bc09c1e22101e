#include "server/tables/state/commands.h"

#include <boost/mp11/algorithm.hpp>
#include <limits>

#include "server/tables/state/refusals.h"
#include "server/tables/state/timing/timeouts.h"

namespace parlor {
namespace {

/// A command's sender at a table.
struct Attempt {
  const TableState& table;
  PlayerId player;
  /// Only for the commands of a seat in play.
  Seat seat;
  Millis now;
};

Refused already_started() {
  return refuse(Code::kNotNow, tr("the game has started: you can only resign it"), "started");
}

Result<> find_seat_in_play(const TableState& table, Entry& entry) {
  // Orders can be given before the start, so that they hold from the first discard on.
  const bool may_be_early = entry.is<entry::Order>();
  if (auto found = find_seat(table, entry); !found) return found;
  if (table.status() == GameStatus::kAborted) return table_cancelled();
  if (!table.progress.start_time && !may_be_early) return not_started(Code::kNotNow);
  return {};
}

Result<bool> would_apply(const Attempt& attempt, entry::Leave /*kind*/) {
  const TableState& table = attempt.table;
  if (!table.seats.names(attempt.player) || table.status() == GameStatus::kAborted) return false;
  if (table.status() != GameStatus::kWaiting) return already_started();
  if (!table.tournament.empty()) return left_to_organiser();
  return true;
}

Result<bool> would_apply(const Attempt& attempt, entry::Decline /*kind*/) {
  return would_apply(attempt, entry::Leave());
}

Result<bool> would_apply(const Attempt& attempt, entry::Cancel /*kind*/) {
  const TableState& table = attempt.table;
  if (attempt.player != table.header.host)
    return refuse(Code::kForbidden, tr("only the player who made this table can cancel it"));
  if (table.status() == GameStatus::kAborted) return false;
  if (table.over()) return game_over();
  if (table.status() == GameStatus::kWaiting) return true;
  // Nobody may get out of a loss by cancelling.
  const SeatSet persons = table.seats.persons();
  if (const Viewer seat = table.seats.seat_of(attempt.player)) {
    SeatSet playing = persons & ~table.absences.resigned();
    if (!table.seats.local_players.empty()) playing &= ~table.seats.sharing_device_with(*seat);
    if (table.header.rated || playing.any()) return already_started();
  } else if (table.header.rated && persons.any()) {
    return refuse(Code::kNotNow, tr("a rated game is its players' to end"), "started");
  }
  return true;
}

Result<bool> would_apply(const Attempt& attempt, entry::Resign /*kind*/) {
  const TableState& table = attempt.table;
  if (table.seats.size() <= 2) return table.match.check(attempt.seat, Command::kResign);
  if (table.absences.resigned()[attempt.seat]) return false;
  if (table.over()) return game_over();
  return true;
}

Result<bool> would_apply(const Attempt& attempt, entry::OfferDraw /*kind*/) {
  return attempt.table.match.check(attempt.seat, Command::kOfferDraw);
}

Result<bool> would_apply(const Attempt& attempt, entry::AcceptDraw /*kind*/) {
  return attempt.table.match.check(attempt.seat, Command::kAcceptDraw);
}

Result<bool> would_apply(const Attempt& attempt, entry::DeclineDraw /*kind*/) {
  return attempt.table.match.check(attempt.seat, Command::kDeclineDraw);
}

Result<bool> would_apply(const Attempt& attempt, entry::Ready /*kind*/) {
  const TableState& table = attempt.table;
  if (table.waits.phase != WaitPhase::kBetweenRounds || table.over() ||
      table.waits.ready[attempt.seat])
    return false;
  if (table.pause.began_at) return game_paused(Code::kNotNow);
  return true;
}

Result<bool> would_apply(const Attempt& attempt, entry::Return /*kind*/) {
  return !attempt.table.over() && attempt.table.absences.absent()[attempt.seat];
}

/// Whether anybody is in fact late is left to `handle`, because it may be secret who was asked.
Result<bool> would_apply(const Attempt& attempt, entry::ClaimTimeout /*kind*/) {
  const TableState& table = attempt.table;
  if (table.over()) return false;
  if (!table.header.clock.in_days())
    return illegal("no_command", tr("a time-out is claimed only at a table of days a move"));
  const bool is_own_turn = table.to_act()[attempt.seat] && !table.traits().has_secret_answers;
  if (!table.on_the_clock() || is_own_turn || attempt.now < claim_time(table))
    return refuse(Code::kNotNow, tr("no opponent has run out of time"), "in_time");
  return true;
}

Result<bool> would_apply(const Attempt& attempt, entry::OfferPause /*kind*/) {
  const TableState& table = attempt.table;
  if (!table.header.clock.is_set())
    return illegal("no_command", tr("this table has no clock to pause"));
  if (table.over()) return game_over();
  if (table.pause.began_at) return false;
  // A repeated vote begins the pause if bots have since taken over from those who did not vote.
  return !table.pause.votes[attempt.seat] || (table.people() & ~table.pause.votes).none();
}

Result<bool> would_apply(const Attempt& attempt, entry::AcceptPause /*kind*/) {
  auto applies = would_apply(attempt, entry::OfferPause());
  if (applies && *applies && attempt.table.pause.votes.none())
    return refuse(Code::kNotNow, tr("no pause is on offer"), "no_offer");
  return applies;
}

Result<bool> would_apply(const Attempt& attempt, entry::DeclinePause /*kind*/) {
  const TableState& table = attempt.table;
  return !table.over() && !table.pause.began_at && table.pause.votes.any();
}

Result<bool> would_apply(const Attempt& attempt, entry::Resume /*kind*/) {
  const TableState& table = attempt.table;
  if (table.pause.is_halt && !table.over()) return left_to_organiser();
  return !table.over() && table.pause.began_at && !table.pause.votes[attempt.seat];
}

Result<bool> would_apply(const Attempt& attempt, entry::OfferTakeback /*kind*/) {
  const TableState& table = attempt.table;
  if (!table.traits().takebacks) return illegal("no_command", tr("this game has no takebacks"));
  if (table.over()) return game_over();
  if (!table.tournament.empty())
    return refuse(Code::kNotNow, tr("a tournament has no takebacks"), "tournament");
  // The players have seen what was drawn since.
  if (table.header.rated && table.traits().has_secrets)
    return refuse(Code::kNotNow, tr("this game has takebacks only when it is not rated"), "rated");
  if (table.header.rated && table.people().count() < 2)
    return refuse(Code::kNotNow, tr("a bot takes no move back in a rated game"), "rated");
  const auto step = step_to_take_back(table, attempt.seat);
  if (step == table.prompts.steps.end())
    return refuse(Code::kNotNow, tr("you have made no move to take back"), "no_move");
  return table.takebacks.offer != step->seat;
}

Result<bool> would_apply(const Attempt& attempt, entry::AcceptTakeback /*kind*/) {
  const TableState& table = attempt.table;
  const Takebacks& takebacks = table.takebacks;
  // When nobody is left to ask, the server grants it in the name of any other seat.
  const bool is_asked = takebacks.offer && takebacks.offer != attempt.seat &&
                        (yet_to_grant_takeback(table).none() ||
                         !table.seats.sharing_device_with(*takebacks.offer)[attempt.seat]);
  if (!is_asked) {
    if (takebacks.latest && takebacks.latest->by[attempt.seat]) return false;
    return refuse(Code::kNotNow, tr("nobody has asked to take a move back"), "no_offer");
  }
  if (table.over()) return game_over();
  if (table.pause.began_at) return game_paused(Code::kNotNow);
  return !takebacks.consents[attempt.seat] || yet_to_grant_takeback(table).none();
}

Result<bool> would_apply(const Attempt& attempt, entry::DeclineTakeback /*kind*/) {
  return !attempt.table.over() && attempt.table.takebacks.offer.has_value();
}

template <class Kind>
using IsCommand = std::bool_constant<Kind::kSender != entry::Sender::kNobody>;

}  // namespace

Result<bool> check_command(const TableState& table, Entry& entry) {
  if (entry.is<entry::Order, entry::Conditional>() ||
      entry.sender() == entry::Sender::kSeatInPlay) {
    if (const auto seated = find_seat_in_play(table, entry); !seated) return propagate(seated);
  }
  const Attempt attempt{table, entry.player.id, entry.seat.value_or(0), entry.at};
  return std::visit(
      [&]<class Kind>(const Kind& kind) -> Result<bool> {
        if constexpr (IsCommand<Kind>::value) {
          return would_apply(attempt, kind);
        } else {
          return true;
        }
      },
      entry.what);
}

CommandSet commands_for(const TableState& table, std::optional<PlayerId> player) {
  CommandSet commands;
  if (!player || table.header.origin) return commands;
  Entry probe{entry::Ready(), {.id = *player}, table.acting_seat(table.seats.seat_of(player))};
  const bool in_play = find_seat_in_play(table, probe).has_value();
  const Attempt attempt{table, *player, probe.seat.value_or(0), std::numeric_limits<Millis>::max()};
  boost::mp11::mp_for_each<boost::mp11::mp_filter<IsCommand, entry::Any>>(
      [&]<class Kind>(Kind kind) {
        if (in_play || Kind::kSender == entry::Sender::kAnybody)
          commands[boost::mp11::mp_find<entry::Any, Kind>::value] =
              would_apply(attempt, kind).value_or(false);
      });
  return commands;
}

}  // namespace parlor
