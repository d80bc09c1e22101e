#include "server/tables/audience.h"

#include "server/tables/state/commands.h"

namespace parlor {
namespace {

std::int64_t prompt_for(const TableState& table, Viewer viewer) {
  return table.prompt_id(table.acting_seat(viewer));
}

}  // namespace

ViewDiffer Audience::differ_for(const TableState& table) {
  ViewDiffer differ(table.seats.size());
  differ.restore(TableView{table});
  differ.release();
  return differ;
}

bool Audience::has_differ() {
  remove_expired_watchers();
  return differ_.has_value();
}

void Audience::add_watcher(const TableState& table, const std::shared_ptr<Watcher>& watcher,
                           const State& state, std::optional<ViewDiffer> differ) {
  if (differ) differ_ = std::move(differ);
  watchers_.push_back({watcher, table.seats.seat_of(watcher->player()),
                       watcher->wants_commands() ? state.update.commands : std::nullopt});
  watcher->on_snapshot(state);
}

SeatSet Audience::present(const TableState& table) const {
  SeatSet seats;
  for (const Seated& seated : watchers_) {
    if (seated.seat && !seated.watcher.expired()) seats.set(*seated.seat);
  }
  for (const Waiter& waiter : waiters_) {
    if (const Viewer seat = table.seats.seat_of(waiter.player)) seats.set(*seat);
  }
  return seats;
}

void Audience::await_prompt(const TableState& table, PlayerId player, Millis timeout,
                            Reply<Update> reply) {
  const Viewer seat = table.seats.seat_of(player);
  if (timeout == 0 || table.over() || prompt_for(table, seat) != 0) {
    reply(update_for(table, seat));
    return;
  }
  const auto waiter = waiters_.insert(waiters_.end(), {player, std::move(reply), nullptr});
  waiter->timeout = loop_->after(timeout, [this, waiter] {
    const Waiter leaving = std::move(*waiter);
    waiters_.erase(waiter);
    leaving.reply(Update{.status = sent_.status});
  });
}

void Audience::release_waiters() {
  for (const Waiter& waiter : std::exchange(waiters_, {}))
    waiter.reply(Update{.status = sent_.status});
}

void Audience::begin_change(const TableState& table) {
  if (has_differ()) differ_->restore(TableView{table});
}

void Audience::end_change() {
  if (differ_) differ_->release();
}

void Audience::observe(const TableState& table, Millis now) {
  if (!differ_) return;
  differ_->observe(TableView{table}, now, events_);
  if (table.match.waiting_in() != WaitPhase::kSecretAnswers) return;
  EarlierUpdate& earlier = earlier_events_.emplace_back(EarlierUpdate{std::exchange(events_, {})});
  for (const Seated& seated : watchers_) {
    if (const auto watcher = seated.watcher.lock(); watcher && seated.seat && seated.commands)
      earlier.commands.at(*seated.seat) = commands_for(table, watcher->player());
  }
}

Audience::Outdated Audience::broadcast(const TableState& table) {
  Outdated outdated;
  for (Seated& seated : watchers_) {
    const auto watcher = seated.watcher.lock();
    if (!watcher) continue;
    const Viewer seat = table.seats.seat_of(watcher->player());
    if (std::exchange(seated.seat, seat) != seat && !watcher->follows_its_seat()) {
      outdated.push_back(std::exchange(seated.watcher, {}));
    } else {
      send_updates(table, *watcher, seated);
    }
  }
  note_sent(table);
  wake_waiters(table);
  return outdated;
}

void Audience::send_updates(const TableState& table, Watcher& watcher, Seated& seated) const {
  const Viewer seat = seated.seat;
  // Commands only go with an update that is sent anyway, so they cannot cause one.
  const auto if_changed = [&seated](CommandSet commands) {
    return std::exchange(seated.commands, commands) == commands ? std::nullopt : seated.commands;
  };
  // An empty update would reveal that another seat has answered in secret.
  std::int64_t prompt = seat ? sent_.prompts.at(*seat) : 0;
  for (const EarlierUpdate& earlier : earlier_events_) {
    if (std::exchange(prompt, 0) == 0 && earlier.events.for_viewer(seat).empty()) continue;
    watcher.on_update({.status = sent_.status,
                       .seat = seat,
                       .events = earlier.events.for_viewer(seat),
                       .commands = seat && seated.commands ? if_changed(earlier.commands.at(*seat))
                                                           : std::nullopt});
  }
  const bool reseated =
      table.seats.players != sent_.seating || table.seats.invited != sent_.invited;
  const bool for_all = reseated || table.status() != sent_.status;
  if (!for_all && prompt_for(table, seat) == prompt && events_.for_viewer(seat).empty()) return;
  Update update = update_for(table, seat);
  if (seated.commands) update.commands = if_changed(commands_for(table, watcher.player()));
  update.events = events_.for_viewer(seat);
  if (reseated) {
    update.seating = table.seats.players;
    update.invited = table.seats.invited;
    update.local_seats = table.seats.local_seats();
  }
  watcher.on_update(update);
}

Audience::Outdated Audience::resume(const TableState& table, std::optional<ViewDiffer> differ) {
  differ_ = std::move(differ);
  Outdated outdated;
  // A restored database may hold fewer entries than were sent.
  if (table.journal_length != sent_.journal_length) {
    for (const Seated& seated : std::exchange(watchers_, {})) outdated.push_back(seated.watcher);
  }
  remove_expired_watchers();
  note_sent(table);
  wake_waiters(table);
  return outdated;
}

std::size_t Audience::entries_sent() {
  remove_expired_watchers();
  return watchers_.empty() ? 0 : sent_.journal_length;
}

bool Audience::includes(PlayerId player) const {
  const auto looks = [player](const Seated& seated) {
    const auto watcher = seated.watcher.lock();
    return watcher && watcher->player() == player && !watcher->is_away();
  };
  return std::ranges::any_of(watchers_, looks) ||
         std::ranges::count(waiters_, player, &Waiter::player) > 0;
}

bool Audience::empty() {
  remove_expired_watchers();
  return watchers_.empty() && waiters_.empty();
}

void Audience::note_sent(const TableState& table) {
  earlier_events_.clear();
  // Assigning would keep its memory.
  std::exchange(events_, {});
  sent_.journal_length = table.journal_length;
  sent_.status = table.status();
  sent_.seating = table.seats.players;
  sent_.invited = table.seats.invited;
  for (Seat seat = 0; seat < sent_.seating.size(); ++seat) {
    sent_.prompts.at(seat) = prompt_for(table, seat);
  }
}

void Audience::wake_waiters(const TableState& table) {
  waiters_.remove_if([&table](const Waiter& waiter) {
    const Viewer seat = table.seats.seat_of(waiter.player);
    if (!table.over() && prompt_for(table, seat) == 0) return false;
    waiter.reply(update_for(table, seat));
    return true;
  });
}

void Audience::remove_expired_watchers() {
  std::erase_if(watchers_, [](const Seated& seated) { return seated.watcher.expired(); });
  if (watchers_.empty()) differ_.reset();
}

}  // namespace parlor
