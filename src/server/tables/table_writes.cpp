#include <spdlog/spdlog.h>

#include "server/tables/table.h"

namespace parlor {
namespace {

/// Each of the other seats may come first, and a timer too.
constexpr int kAttemptsOnConflict = kMaxSeats + 2;
/// A page tries again every three seconds, and gives each try six.
constexpr Millis kTimeToReconnect = 10 * kSecond;
/// The times of servers that share a store may differ by less.
constexpr Millis kLeastStepBack = kSecond;

/// A write that takes so long is an outage for the player who waits to be shown it.
constexpr Millis kSlowWrite = 500;

Refused not_stored() {
  return refuse(Code::kUnavailable, "the server could not store this; send it again");
}

Entry entry_of_length(std::string_view type, Millis length, Viewer seat = kSpectator) {
  return {.type = std::string(type), .seat = seat, .detail = std::to_string(length)};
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

void Table::submit(Entry entry, Reply<> reply) {
  enqueue(write_request(std::move(entry), std::move(reply), kAttemptsOnConflict));
}

void Table::follow_step(Millis step) {
  // Another thread may have the sitting, and `write` mends what this leaves out.
  if (!sitting_ || lent_ || sitting_->over()) return;
  const Millis lost = sitting_->on_the_clock() ? uptime_->lost_since(sitting_->last_entry_at()) : 0;
  Entry entry = entry_of_length(Entry::kClockStep, step + lost);
  entry.at = services_.loop->now();
  requests_.push_front({[this, entry, step, length = sitting_->journal_length()](Sitting& sitting) {
    sitting.move_expiry(step, entry.at);
    if (sitting.journal_length() == length) commit(sitting, entry, [](const Result<>&) {}, 1);
  }});
  work();
}

void Table::end_grace(std::optional<PlayerId> player) {
  const auto seat_in_grace = [this, player](const Sitting& sitting) {
    const Viewer seat = sitting.seat_of(player);
    return seat && sitting.clocks().grace_left(*seat, services_.loop->now()) > 0 ? seat
                                                                                 : kSpectator;
  };
  if (!player || (sitting_ && !busy_ && !seat_in_grace(*sitting_))) return;
  requests_.push_back(
      {.run =
           [this, seat_in_grace](Sitting& sitting) {
             if (const Viewer seat = seat_in_grace(sitting))
               write(sitting, entry_of_length(Entry::kGrace, 0, seat), [](const Result<>&) {}, 1);
           },
       .needs_look = services_.store->is_shared()});
}

Table::Request Table::write_request(Entry entry, Reply<> reply, int attempts_left) {
  return request(std::move(reply), [this, entry = std::move(entry), attempts_left](
                                       Sitting& sitting, const Reply<>& done) {
    write(sitting, entry, done, attempts_left);
  });
}

void Table::write(Sitting& sitting, const Entry& sent, const Reply<>& reply, int attempts_left) {
  if (sitting.loses_by_outage() && !uptime_->current()) {
    busy_ = true;
    return uptime_->catch_up(
        [self = shared_from_this(), sent, reply, attempts_left](const Result<>& known) {
          if (known) {
            self->requests_.push_front(self->write_request(sent, reply, attempts_left));
          } else {
            reply(not_stored());
          }
          self->busy_ = false;
          self->work();
        });
  }

  // The clocks are put right before any entry reads them.
  const Millis passed = services_.loop->now() - sitting.last_entry_at();
  const Millis stalled = std::exchange(stalled_, 0);
  const Millis lost = sitting.loses_by_outage()
                          ? std::max(uptime_->lost_since(sitting.last_entry_at()), stalled)
                          : 0;
  const bool went_back = passed <= -kLeastStepBack && !sitting.over();
  if (!went_back && lost == 0) return commit(sitting, sent, reply, attempts_left);
  const auto then_commit = [this, sent, attempts_left](const Reply<>& done) {
    requests_.push_front(
        request(done, [this, sent, attempts_left](Sitting& next, const Reply<>& to) {
          // The server's time may have stepped meanwhile.
          if (next.loses_by_outage() && !uptime_->current())
            return write(next, sent, to, attempts_left);
          commit(next, sent, to, attempts_left);
        }));
  };
  commit(sitting,
         went_back ? entry_of_length(Entry::kClockStep, passed)
                   : entry_of_length(Entry::kDowntime, lost),
         or_refuse(reply, then_commit), 1);
}

void Table::commit(Sitting& sitting, const Entry& sent, const Reply<>& reply, int attempts_left) {
  const auto commit = std::make_shared<Commit>(
      Commit{sent,
             reply,
             attempts_left,
             {.journal_length = sitting.journal_length(), .before = sitting.current_rows()}});
  commit->began_in_secret = wait_phase_of(sitting.match().game()) == WaitPhase::kSecretAnswers;
  Entry& entry = commit->change.entries.emplace_back(sent);
  if (entry.at == 0) entry.at = services_.loop->now();
  if (Sitting::replays_line(entry)) {
    return off_loop_if_long(
        [&sitting, &entry, &applied = commit->applied] { applied = sitting.accept(entry, {}); },
        commit->next([this, commit](Sitting& same) { complete(same, commit); }));
  }
  commit->applied = sitting.accept(entry, [&] { audience_.observe(sitting, entry.at); });
  complete(sitting, commit);
}

void Table::complete(Sitting& sitting, const std::shared_ptr<Commit>& commit) {
  if (!commit->applied || !*commit->applied) return commit->reply(commit->applied.map([](bool) {}));
  snapshots_.clear();
  audience_.observe(sitting, commit->at());
  if (commit->sent.type == Entry::kDowntime && sitting.on_the_clock() &&
      !sitting.header().clock.in_days()) {
    const SeatSet away = sitting.people() & ~audience_.present(sitting);
    for (Seat seat = 0; seat < sitting.seating().size(); ++seat) {
      if (away[seat]) add(sitting, *commit, entry_of_length(Entry::kGrace, kTimeToReconnect, seat));
    }
  }
  add_follow_ups(sitting, commit);
}

void Table::add_follow_ups(Sitting& sitting, const std::shared_ptr<Commit>& commit) {
  while (auto next = follow_up(sitting, commit->at())) {
    if (!next->think) {
      add(sitting, *commit, std::move(next->entry));
      continue;
    }
    const auto duty = std::make_shared<Duty>(*std::move(next));
    return off_loop(
        [&sitting, duty] {
          duty->entry.as_sent =
              duty->think(sitting.match().game(), Budget::of_time(duty->thinking_time));
        },
        commit->next([this, commit, duty](Sitting& same) {
          add(same, *commit, duty->entry);
          add_follow_ups(same, commit);
        }));
  }
  if (!sitting.over() || commit->change.before.progress.end_time) {
    commit->change.after = sitting.current_rows();
    return store(sitting, commit);
  }
  off_loop_if_long([&sitting, &after = commit->change.after] { after = sitting.snapshot(); },
                   commit->next([this, commit](Sitting& same) { store(same, commit); }));
}

void Table::add(Sitting& sitting, Commit& commit, Entry entry) {
  entry.at = commit.at();
  const Step step = [&, now = entry.at] { audience_.observe(sitting, now); };
  if (!sitting.accept(entry, step).value()) return;
  commit.change.entries.push_back(std::move(entry));
  step();
}

void Table::excuse_slow_write(const Sitting& sitting, const Commit& commit, Millis time) {
  if (time < kSlowWrite || !sitting.on_the_clock() || sitting.header().clock.in_days()) return;
  // Only these start a clock. The notice must not tell that a seat has answered in secret.
  const std::string& type = commit.sent.type;
  const bool starts_clock = type == Entry::kAction || type == Entry::kProceed ||
                            type == Entry::kReady || type == Entry::kJoin;
  if (!starts_clock || (commit.began_in_secret &&
                        wait_phase_of(sitting.match().game()) == WaitPhase::kSecretAnswers))
    return;
  stalled_ = time;
  requests_.push_front(write_request({std::string(Entry::kDowntime)}, [](const Result<>&) {}, 1));
}

void Table::store(Sitting& sitting, const std::shared_ptr<Commit>& commit) {
  auto on_stored = [this, self = shared_from_this(), &sitting, commit,
                    began = services_.loop->monotonic()](const Result<>& stored) {
    if (stored) {
      tended_here_ = true;
      excuse_slow_write(sitting, *commit, services_.loop->monotonic() - began);
      commit->reply({});
      admit_again(audience_.tell(sitting));
      set_alarm(sitting);
    } else if (stored.error().code == Code::kConflict && commit->attempts_left > 1) {
      // Another writer came first. The entry gets its turn again, after theirs.
      forget();
      requests_.push_front(write_request(commit->sent, commit->reply, commit->attempts_left - 1));
    } else {
      if (stored.error().code != Code::kConflict)
        spdlog::warn("game {}: not stored: {}", public_id_, stored.error().message);
      forget();
      commit->reply(not_stored());
    }
    busy_ = false;
    work();
  };
  services_.store->append(sitting.header().id, sitting.header().kind, std::move(commit->change),
                          std::move(on_stored));
  busy_ = true;
}

}  // namespace parlor
