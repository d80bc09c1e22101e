#include <spdlog/spdlog.h>

#include "server/tables/sql/games.h"
#include "server/tables/table.h"

namespace parlor {
namespace {

/// Each of the other seats may write first, and a timer too.
constexpr int kAttemptsOnConflict = kMaxSeats + 2;
/// The web app reconnects every three seconds, and gives each attempt six.
constexpr Millis kTimeToReconnect = 10 * kSecond;
/// The times of servers that share a database may differ by less than this.
constexpr Millis kLeastStepBack = kSecond;

/// A write that takes this long counts as an outage for the player who is waiting to see it.
constexpr Millis kSlowWrite = 500;

Refused not_stored() {
  return refuse(Code::kUnavailable, tr("the server could not store this; send it again"));
}

}  // namespace

struct Table::Commit {
  Entry sent;
  Reply<> reply;
  int attempts_left;
  GameChange change;
  bool began_in_secret = false;
  Result<bool> applied = false;

  [[nodiscard]] Millis at() const { return change.entries.front().at; }
  template <class Run>
  [[nodiscard]] Request next(Run run) const {
    return {std::move(run), [to = reply](const Refusal& refusal) { to(Refused(refusal)); }};
  }
};

Async<> Table::submit(Entry entry) {
  return Async<>([self = shared_from_this(), entry = std::move(entry)](Reply<> reply) mutable {
    self->enqueue(self->write_request(std::move(entry), std::move(reply), kAttemptsOnConflict));
  });
}

void Table::follow_step(Millis step) {
  // Another thread may be using the state. `write` corrects the clocks of the tables that this
  // skips.
  if (!state_ || off_loop_ || state_->over()) return;
  const Millis lost = state_->on_the_clock() ? uptime_->lost_since(state_->last_entry_at) : 0;
  Entry entry = Entry{entry::ClockStep{.length = step + lost}};
  entry.at = services_.loop->now();
  requests_.push_front({[this, entry, step, length = state_->journal_length](TableState& table) {
    // The database has moved the expiry in the same way.
    if (step > 0 || table.header.created_at > entry.at) table.header.expires_at += step;
    if (table.journal_length == length) commit(table, entry, [](const Result<>&) {}, 1);
  }});
  run_requests();
}

void Table::end_grace(std::optional<PlayerId> player) {
  const auto seat_in_grace = [this, player](const TableState& table) {
    const Viewer seat = table.seats.seat_of(player);
    return seat && table.clocks.grace_left(*seat, services_.loop->now()) > 0 ? seat : kSpectator;
  };
  if (!player || (state_ && !busy_ && !seat_in_grace(*state_))) return;
  requests_.push_back({.run =
                           [this, seat_in_grace](TableState& table) {
                             if (const Viewer seat = seat_in_grace(table))
                               write(
                                   table, {.what = entry::Grace{.length = 0}, .seat = seat},
                                   [](const Result<>&) {}, 1);
                           },
                       .needs_refresh = services_.db->is_shared()});
}

Table::Request Table::write_request(Entry entry, Reply<> reply, int attempts_left) {
  return request(std::move(reply), [this, entry = std::move(entry), attempts_left](
                                       TableState& table, const Reply<>& done) {
    write(table, entry, done, attempts_left);
  });
}

void Table::write(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left) {
  if (table.loses_by_outage() && !uptime_->current()) {
    busy_ = true;
    return uptime_->catch_up().then(
        [self = shared_from_this(), sent, reply, attempts_left](const Result<>& known) {
          if (known) {
            self->requests_.push_front(self->write_request(sent, reply, attempts_left));
          } else {
            reply(not_stored());
          }
          self->busy_ = false;
          self->run_requests();
        });
  }

  // The clocks are corrected before any entry reads them.
  const Millis passed = services_.loop->now() - table.last_entry_at;
  const Millis stalled = std::exchange(stalled_, 0);
  const Millis lost =
      table.loses_by_outage() ? std::max(uptime_->lost_since(table.last_entry_at), stalled) : 0;
  const bool went_back = passed <= -kLeastStepBack && !table.over();
  if (!went_back && lost == 0) return commit(table, sent, reply, attempts_left);
  const auto then_commit = [this, sent, attempts_left, reply](const Result<>& corrected) {
    if (!corrected) return reply(corrected);
    requests_.push_front(
        request(reply, [this, sent, attempts_left](TableState& next, const Reply<>& to) {
          // The server's time may have stepped meanwhile.
          if (next.loses_by_outage() && !uptime_->current())
            return write(next, sent, to, attempts_left);
          commit(next, sent, to, attempts_left);
        }));
  };
  commit(table,
         went_back ? Entry{entry::ClockStep{.length = passed}}
                   : Entry{entry::Downtime{.length = lost}},
         then_commit, 1);
}

void Table::commit(TableState& table, const Entry& sent, const Reply<>& reply, int attempts_left) {
  const auto commit = std::make_shared<Commit>(
      Commit{sent,
             reply,
             attempts_left,
             {.journal_length = table.journal_length, .before = current_rows(table)}});
  commit->began_in_secret = table.in_secret_answers();
  audience_.begin_change(table);
  Entry& entry = commit->change.entries.emplace_back(sent);
  if (entry.at == 0) entry.at = services_.loop->now();
  if (entry.is<entry::AcceptTakeback>()) {
    return off_loop_if_long(
        [&table, &entry, &applied = commit->applied] { applied = accept_entry(table, entry, {}); },
        commit->next([this, commit](TableState& same) { complete(same, commit); }));
  }
  commit->applied = accept_entry(table, entry, [&] { audience_.observe(table, entry.at); });
  complete(table, commit);
}

void Table::complete(TableState& table, const std::shared_ptr<Commit>& commit) {
  if (!commit->applied || !*commit->applied) {
    audience_.end_change();
    return commit->reply(commit->applied.map([](bool) {}));
  }
  snapshots_.clear();
  audience_.observe(table, commit->at());
  if (commit->sent.is<entry::Downtime>() && table.on_the_clock() && !table.header.clock.in_days()) {
    const SeatSet away = table.people() & ~audience_.present(table);
    for (Seat seat = 0; seat < table.seats.size(); ++seat) {
      if (away[seat])
        add(table, *commit, {.what = entry::Grace{.length = kTimeToReconnect}, .seat = seat});
    }
  }
  add_follow_ups(table, commit);
}

void Table::add_follow_ups(TableState& table, const std::shared_ptr<Commit>& commit) {
  while (auto next = follow_up(table, commit->at())) {
    if (!next->think) {
      add(table, *commit, std::move(next->entry));
      continue;
    }
    const auto automatic = std::make_shared<AutomaticEntry>(*std::move(next));
    return off_loop(
        [&table, automatic] {
          automatic->action() =
              automatic->think(table.match.game(), Budget::of_time(automatic->thinking_time));
        },
        commit->next([this, commit, automatic](TableState& same) {
          add(same, *commit, automatic->entry);
          add_follow_ups(same, commit);
        }));
  }
  if (!table.over() || commit->change.before.progress.end_time) {
    commit->change.after = current_rows(table);
    return store(table, commit);
  }
  off_loop_if_long([&table, &after = commit->change.after] { after = all_rows(table); },
                   commit->next([this, commit](TableState& same) { store(same, commit); }));
}

void Table::add(TableState& table, Commit& commit, Entry entry) {
  entry.at = commit.at();
  const Step step = [&, now = entry.at] { audience_.observe(table, now); };
  if (!accept_entry(table, entry, step).value()) return;
  commit.change.entries.push_back(std::move(entry));
  step();
}

void Table::refund_slow_write(const TableState& table, const Commit& commit, Millis time) {
  if (time < kSlowWrite || !table.on_the_clock() || table.header.clock.in_days()) return;
  // Only these start a clock. The notice must not reveal that a seat has answered in secret.
  const bool starts_clock =
      commit.sent.is<entry::Action, entry::Proceed, entry::Ready, entry::Join>();
  if (!starts_clock || (commit.began_in_secret && table.in_secret_answers())) return;
  stalled_ = time;
  requests_.push_front(write_request({entry::Downtime()}, [](const Result<>&) {}, 1));
}

void Table::store(TableState& table, const std::shared_ptr<Commit>& commit) {
  audience_.end_change();
  auto on_stored = [this, self = shared_from_this(), &table, commit,
                    began = services_.loop->monotonic()](const Result<>& stored) {
    if (stored) {
      has_lease_ = true;
      refund_slow_write(table, *commit, services_.loop->monotonic() - began);
      commit->reply({});
      resend_snapshots(audience_.broadcast(table));
      schedule_next(table);
    } else if (stored.error().code == Code::kConflict && commit->attempts_left > 1) {
      // Another writer came first, so the entry is tried again after theirs.
      unload();
      requests_.push_front(write_request(commit->sent, commit->reply, commit->attempts_left - 1));
    } else {
      if (stored.error().code != Code::kConflict)
        spdlog::warn("game {}: not stored: {}", public_id_, stored.error().message);
      unload();
      commit->reply(not_stored());
    }
    busy_ = false;
    run_requests();
  };
  append_entries(*services_.db, table.header, std::move(commit->change)).then(std::move(on_stored));
  busy_ = true;
}

}  // namespace parlor
