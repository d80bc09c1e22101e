#include "server/tables/audience.h"

namespace parlor {

ViewDiffer Audience::narrator_for(const Sitting& sitting) {
  ViewDiffer narrator(sitting.seating().size());
  ViewerEvents known;
  narrator.observe(sitting, 0, known);
  return narrator;
}

bool Audience::has_narrator() {
  drop_leavers();
  return narrator_.has_value();
}

void Audience::admit(const Sitting& sitting, const std::shared_ptr<Watcher>& watcher,
                     const State& state, std::optional<ViewDiffer> narrator) {
  if (narrator) narrator_ = std::move(narrator);
  watchers_.push_back({watcher, sitting.seat_of(watcher->player())});
  watcher->on_snapshot(state);
}

SeatSet Audience::present(const Sitting& sitting) const {
  SeatSet seats;
  for (const Seated& seated : watchers_) {
    if (seated.seat && !seated.watcher.expired()) seats.set(*seated.seat);
  }
  for (const Waiter& waiter : waiters_) {
    if (const Viewer seat = sitting.seat_of(waiter.player)) seats.set(*seat);
  }
  return seats;
}

void Audience::await_prompt(const Sitting& sitting, PlayerId player, Millis patience,
                            Reply<Update> reply) {
  const Viewer seat = sitting.seat_of(player);
  if (patience == 0 || sitting.over() || sitting.prompt_id(seat) != 0) {
    reply(sitting.update_for(seat));
    return;
  }
  const auto waiter = waiters_.insert(waiters_.end(), {player, std::move(reply), nullptr});
  waiter->patience = loop_->after(patience, [this, waiter] {
    const Waiter leaving = std::move(*waiter);
    waiters_.erase(waiter);
    leaving.reply(Update{.status = told_.status});
  });
}

void Audience::observe(const Sitting& sitting, Millis now) {
  drop_leavers();
  if (!narrator_) return;
  narrator_->observe(sitting, now, news_);
  if (sitting.match().waiting_in() == WaitPhase::kSecretAnswers)
    earlier_news_.push_back(std::exchange(news_, {}));
}

Audience::Outdated Audience::tell(const Sitting& sitting) {
  Outdated outdated;
  for (Seated& seated : watchers_) {
    const auto watcher = seated.watcher.lock();
    if (!watcher) continue;
    const Viewer seat = sitting.seat_of(watcher->player());
    if (std::exchange(seated.seat, seat) != seat && !watcher->follows_its_seat()) {
      outdated.push_back(std::exchange(seated.watcher, {}));
    } else {
      send_updates(sitting, *watcher, seat);
    }
  }
  note_told(sitting);
  wake_waiters(sitting);
  return outdated;
}

void Audience::send_updates(const Sitting& sitting, Watcher& watcher, Viewer seat) const {
  // An empty update would tell that some other seat has answered in secret.
  std::int64_t prompt = seat ? told_.prompts.at(*seat) : 0;
  for (const ViewerEvents& news : earlier_news_) {
    if (std::exchange(prompt, 0) == 0 && news.for_viewer(seat).empty()) continue;
    watcher.on_update({.status = told_.status, .seat = seat, .events = news.for_viewer(seat)});
  }
  const bool reseated = sitting.seating() != told_.seating || sitting.invited() != told_.invited;
  const bool for_all = reseated || sitting.status() != told_.status;
  if (!for_all && sitting.prompt_id(seat) == prompt && news_.for_viewer(seat).empty()) return;
  Update update = sitting.update_for(seat);
  update.events = news_.for_viewer(seat);
  if (reseated) {
    update.seating = sitting.seating();
    update.invited = sitting.invited();
  }
  watcher.on_update(update);
}

Audience::Outdated Audience::resume(const Sitting& sitting, std::optional<ViewDiffer> narrator) {
  narrator_ = std::move(narrator);
  Outdated outdated;
  // A database that was restored may hold less than was told.
  if (sitting.journal_length() != told_.journal_length) {
    for (const Seated& seated : std::exchange(watchers_, {})) outdated.push_back(seated.watcher);
  }
  drop_leavers();
  note_told(sitting);
  wake_waiters(sitting);
  return outdated;
}

std::size_t Audience::entries_told() {
  drop_leavers();
  return watchers_.empty() ? 0 : told_.journal_length;
}

bool Audience::empty() {
  drop_leavers();
  return watchers_.empty() && waiters_.empty();
}

void Audience::note_told(const Sitting& sitting) {
  earlier_news_.clear();
  // Assigning would keep its memory.
  std::exchange(news_, {});
  told_.journal_length = sitting.journal_length();
  told_.status = sitting.status();
  told_.seating = sitting.seating();
  told_.invited = sitting.invited();
  for (Seat seat = 0; seat < told_.seating.size(); ++seat) {
    told_.prompts.at(seat) = sitting.prompt_id(seat);
  }
}

void Audience::wake_waiters(const Sitting& sitting) {
  waiters_.remove_if([&sitting](const Waiter& waiter) {
    const Viewer seat = sitting.seat_of(waiter.player);
    if (!sitting.over() && sitting.prompt_id(seat) == 0) return false;
    waiter.reply(sitting.update_for(seat));
    return true;
  });
}

void Audience::drop_leavers() {
  std::erase_if(watchers_, [](const Seated& seated) { return seated.watcher.expired(); });
  if (watchers_.empty()) narrator_.reset();
}

}  // namespace parlor
