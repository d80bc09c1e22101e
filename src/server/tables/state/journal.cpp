#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {

std::span<const Sitting::Handler> Sitting::handlers() {
  using enum Handler::From;
  constexpr auto name = [](Command command) {
    return kCommandNames.at(static_cast<std::size_t>(command));
  };
  static constexpr std::array kHandlers = std::to_array<Handler>({
      {Entry::kAction, &Sitting::answer, kReserved},
      {Entry::kProceed, &Sitting::proceed, kReserved},
      {Entry::kJoin, &Sitting::join, kReserved},
      {Entry::kInvite, &Sitting::invite, kReserved},
      {Entry::kDeal, &Sitting::copy_deal, kReserved},
      {Entry::kExpire, &Sitting::expire, kReserved},
      {Entry::kAbort, &Sitting::abort, kReserved},
      {Entry::kRematch, &Sitting::announce_rematch, kReserved},
      {Entry::kDowntime, &Sitting::excuse_downtime, kReserved},
      {Entry::kClockStep, &Sitting::step_clock, kReserved},
      {Entry::kGrace, &Sitting::give_grace, kReserved},
      {entries::kUnpause, &Sitting::unpause, kReserved},
      {name(Command::kTimeOut), &Sitting::time_out, kReserved},
      {name(Command::kResign), &Sitting::command, kSeatInPlay},
      {name(Command::kOfferDraw), &Sitting::command, kSeatInPlay},
      {name(Command::kAcceptDraw), &Sitting::command, kSeatInPlay},
      {name(Command::kDeclineDraw), &Sitting::command, kSeatInPlay},
      {Entry::kLeave, &Sitting::leave, kAnybody},
      {entries::kDecline, &Sitting::leave, kAnybody},
      {Entry::kCancel, &Sitting::cancel, kAnybody},
      {Entry::kReady, &Sitting::say_ready, kSeatInPlay},
      {entries::kReturn, &Sitting::come_back, kSeatInPlay},
      {entries::kClaimTimeout, &Sitting::claim_timeout, kSeatInPlay},
      {entries::kOfferPause, &Sitting::offer_pause, kSeatInPlay},
      {entries::kAcceptPause, &Sitting::offer_pause, kSeatInPlay},
      {entries::kDeclinePause, &Sitting::decline_pause, kSeatInPlay},
      {entries::kResume, &Sitting::resume, kSeatInPlay},
      {entries::kOfferTakeback, &Sitting::offer_takeback, kSeatInPlay},
      {entries::kAcceptTakeback, &Sitting::accept_takeback, kSeatInPlay},
      {entries::kDeclineTakeback, &Sitting::decline_takeback, kSeatInPlay},
  });
  return kHandlers;
}

std::vector<std::string> Sitting::command_names(const Rules& rules) {
  std::vector<std::string> names;
  for (const Handler& handler : handlers()) {
    if (handler.from != Handler::From::kReserved) names.emplace_back(handler.type);
  }
  std::ranges::move(Orders(rules).command_names(), std::back_inserter(names));
  return names;
}

bool Sitting::is_reserved(std::string_view type) {
  const auto handler = std::ranges::find(handlers(), type, &Handler::type);
  return handler != handlers().end() && handler->from == Handler::From::kReserved;
}

bool Sitting::is_order(std::string_view type) {
  return std::ranges::find(handlers(), type, &Handler::type) == handlers().end();
}

Sitting::Sitting(GameHeader header, Match match)
    : header_(std::move(header)),
      match_(std::move(match)),
      seating_(header_.setup.seats),
      invited_(header_.setup.seats),
      contributions_(header_.setup.seats),
      orders_(match_.rules()),
      waits_(secret_waits_at(header_.pace)),
      clocks_(header_.clock, header_.setup.seats) {
  header_.setup = match_.setup();
}

Result<Sitting> Sitting::open(Registry registry, GameHeader header) {
  const auto rules = find_rules(registry, header.kind);
  if (!rules) return propagate(rules);
  if (header.setup.seats == 1 && (*rules)->seats.solitaire_records && !header.origin)
    return refuse(Code::kBadOption, "a table takes two seats at least");
  auto match = Match::start(**rules, header.setup);
  if (!match) return propagate(match);
  if (const auto& outcome = match->outcome(); outcome && !header.origin) {
    return refuse(Code::kBadOption,
                  fmt::format("bad position: the game is already over ({})", outcome->ending),
                  kIllegalPosition);
  }
  return Sitting(std::move(header), *std::move(match));
}

Result<Sitting> Sitting::replay(Registry registry, const StoredGame& game,
                                const Observer& observe) {
  auto sitting = open(registry, game.header);
  if (!sitting) return refuse(Code::kMismatch, sitting.error().message);
  Millis now = game.header.created_at;
  const Step step = observe ? Step([&] { observe(*sitting, now); }) : Step();
  if (step) step();

  for (const Entry& stored : game.journal) {
    now = stored.at;
    if (const auto followed = sitting->follow(stored, step); !followed) return propagate(followed);
  }
  return sitting;
}

Result<> Sitting::follow(const Entry& stored, const Step& step) {
  const std::size_t number = journal_length_ + 1;
  // The stored notation is replayed: a later release may read the other spellings differently.
  Entry entry = stored;
  if (stored.move) entry.as_sent = stored.move->notation;
  const auto applied = apply(entry, step);
  if (!applied || !*applied || entry.type != stored.type || entry.move != stored.move ||
      entry.move_number != stored.move_number || entry.scorings != stored.scorings) {
    return refuse(
        Code::kMismatch,
        fmt::format("entry {} of the journal ({}): {}", number,
                    in_quotes(stored.move ? stored.move->notation : stored.type),
                    applied ? "it does not play out as stored" : applied.error().message));
  }
  if (stored.as_sent != entry.as_sent) line_.back().as_sent = stored.as_sent;
  if (step) step();
  return {};
}

Result<bool> Sitting::accept(Entry& entry, const Step& step) {
  // A player who is at the limit may still come back to a seat that they hold.
  const bool rejoins = entry.type == Entry::kJoin && seat_of(entry.player.id);
  if (const auto admitted = quotas_.admit(entry); !admitted && !rejoins) return propagate(admitted);
  draws_cover_ = needs_cover();
  auto applied = apply(entry, step);
  draws_cover_ = false;
  if (!applied || *applied) return applied;
  return quotas_.admit_repeat(entry).map([] { return false; });
}

Result<bool> Sitting::apply(Entry& entry, const Step& step) {
  covers_begun_ = 0;
  auto applied = dispatch(entry, step);
  if (!applied || !*applied) return applied;
  quotas_.count(entry);
  ++journal_length_;
  last_entry_at_ = entry.at;
  progress_.moves = match_.moves();
  if (const auto& outcome = match_.outcome(); outcome && !over()) {
    progress_.status = GameStatus::kFinished;
    progress_.ending = outcome->ending;
    progress_.end_time = entry.at;
  }
  if (over()) {
    for (Seat seat = 0; seat < seating_.size(); ++seat)
      clocks_.stop(seat, paused_at_.value_or(entry.at), false);
  }
  progress_.awaits_server = awaits_server();
  return true;
}

Result<bool> Sitting::dispatch(Entry& entry, const Step& step) {
  if (entry.agent == Agent::kImport) return follow_import(entry, step);
  if (header_.origin)
    return refuse(Code::kForbidden, "this game was imported, and nobody has a seat in it");
  const auto handler = std::ranges::find(handlers(), entry.type, &Handler::type);
  if (handler != handlers().end() && handler->from != Handler::From::kSeatInPlay)
    return (this->*handler->handle)({&entry, 0, entry.at, &step});

  const bool gives_order = handler == handlers().end();
  if (gives_order && !orders_.knows(entry.type)) {
    return refuse(Code::kMalformed,
                  fmt::format("there is no command {}; the commands are: {}", in_quotes(entry.type),
                              fmt::join(command_names(match_.rules()), ", ")));
  }
  // Orders can be given before the start, so that they hold from the first discard on.
  const auto seat =
      gives_order && status() == GameStatus::kWaiting ? seat_for(entry) : seat_in_play(entry);
  if (!seat) return propagate(seat);
  entry.seat = *seat;
  if (gives_order) return over() ? false : orders_.obey(*seat, entry.type, dealt_game());
  return (this->*handler->handle)({&entry, *seat, entry.at, &step});
}

Result<Seat> Sitting::seat_for(const Entry& entry) const {
  const Viewer seat = entry.seat ? entry.seat : seat_of(entry.player.id);
  if (!seat) return refuse(Code::kForbidden, "you have no seat at this table");
  const auto& occupant = *seat < seating_.size() ? seating_[*seat] : std::nullopt;
  if (!occupant || occupant->id != entry.player.id) {
    return refuse(Code::kForbidden, fmt::format("seat {} is not yours", *seat));
  }
  const bool by_player = entry.agent == Agent::kPlayer && entry.type != name_of(Command::kResign);
  if (by_player && absences_.resigned()[*seat] && !over())
    return refuse(Code::kForbidden, "you have resigned, and a bot plays your seat", "resigned");
  return *seat;
}

Result<Seat> Sitting::seat_in_play(const Entry& entry) const {
  auto seat = seat_for(entry);
  if (seat && status() == GameStatus::kAborted) return called_off();
  if (seat && !progress_.start_time)
    return refuse(Code::kNotNow, "the game has not started", "not_started");
  return seat;
}

bool Sitting::awaits_server() const {
  if (status() != GameStatus::kPlaying) return false;
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    if (ordered_action(seat)) return true;
  }
  const bool offer_to_bot = takeback_offer_ && people().count() == 1;
  return waiting_in() != WaitPhase::kNone || (to_act() & ~people()).any() || offer_to_bot ||
         next_due();
}

}  // namespace parlor
