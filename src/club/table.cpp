#include "club/table.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace parlor {
namespace {

constexpr Millis kRetryPause = 1000;
/// Each of the other seats may come first, and a timer too.
constexpr int kAttemptsOnConflict = kMaxSeats + 2;
constexpr Millis kLeastThinkingTime = 30;

Refused not_stored() {
  return refuse(Code::kUnavailable, "the server could not store this; send it again");
}

}  // namespace

Table::Table(Services services, Uptime& uptime, std::string public_id)
    : services_(services),
      uptime_(&uptime),
      public_id_(std::move(public_id)),
      audience_(*services.loop),
      last_used_(services.loop->now()) {}

template <class T, class Run>
void Table::enqueue(Reply<T> reply, Run run) {
  requests_.push_back({[reply, run = std::move(run)](Sitting& sitting) { run(sitting, reply); },
                       [reply](const Refusal& refusal) { reply(Refused(refusal)); },
                       services_.store->is_shared()});
  work();
}

void Table::begin_with(Sitting sitting) {
  // A rematch's id is known before its table is stored, so somebody may have asked for it already.
  if (busy_ || sitting_) return;
  audience_.resume(sitting_.emplace(std::move(sitting)));
  set_alarm(*sitting_);
  work();
}

void Table::submit(Entry entry, Reply<> reply) {
  requests_.push_back(write_request(std::move(entry), std::move(reply), kAttemptsOnConflict));
  requests_.back().needs_look = services_.store->is_shared();
  work();
}

void Table::state_for(std::optional<PlayerId> player, Reply<State> reply) {
  enqueue(std::move(reply), [this, player](const Sitting& sitting, const Reply<State>& done) {
    done(sitting.state_for(player, services_.loop->now()));
  });
}

void Table::watch(std::weak_ptr<Watcher> watcher, Reply<> reply) {
  enqueue(std::move(reply),
          [this, watcher = std::move(watcher)](const Sitting& sitting, const Reply<>& done) {
            if (const auto present = watcher.lock()) audience_.admit(sitting, present);
            done({});
          });
}

void Table::await_prompt(PlayerId player, Millis patience, Reply<Update> reply) {
  enqueue(std::move(reply),
          [this, player, patience](const Sitting& sitting, const Reply<Update>& done) {
            audience_.await_prompt(sitting, player, patience, done);
          });
}

void Table::rename(const Player& player) {
  if (!busy_ && (!sitting_ || !sitting_->names(player.id))) return;
  enqueue<void>([](const Checked<>&) {},
                [this, player](Sitting& sitting, const Reply<>&) {
                  if (!sitting.rename(player)) return;
                  audience_.observe(sitting, services_.loop->now());
                  audience_.tell(sitting);
                });
}

void Table::inspect(Reply<const Sitting*> look) {
  enqueue(std::move(look),
          [](const Sitting& sitting, const Reply<const Sitting*>& done) { done(&sitting); });
}

void Table::catch_up() {
  requests_.push_back({[](Sitting&) {}, [](const Refusal&) {}, true});
  work();
}

void Table::load(Reply<> reply) {
  enqueue(std::move(reply), [](const Sitting&, const Reply<>& done) { done({}); });
}

bool Table::idle() { return !busy_ && !alarm_ && !bell_ && requests_.empty() && audience_.empty(); }

void Table::work() {
  // A reply may bring the next request at once; the loop that is running will get to it.
  if (std::exchange(working_, true)) return;
  const auto self = shared_from_this();
  last_used_ = services_.loop->now();
  while (!busy_ && !requests_.empty()) {
    if (!sitting_) {
      fetch();
      break;
    }
    if (requests_.front().needs_look) {
      look();
      break;
    }
    const Request request = std::move(requests_.front());
    requests_.pop_front();
    try {
      request.run(*sitting_);
    } catch (const std::exception& error) {
      spdlog::error("game {}: {}", public_id_, error.what());
      forget();
      request.fail({Code::kUnavailable, "the server failed at this table"});
    }
  }
  working_ = false;
}

void Table::fetch() {
  busy_ = true;
  for (Request& request : requests_) request.needs_look = false;
  services_.store->load_game(public_id_, [self = shared_from_this()](Checked<StoredGame> game) {
    self->go_on(game ? self->on_loaded(*std::move(game)) : pass_on(game));
  });
}

Checked<> Table::on_loaded(StoredGame game) {
  // The store may hold more than was told: a write that seemed to fail, or another writer's. A new
  // snapshot for that could give away that somebody has answered in secret.
  std::vector<Entry> untold;
  if (const std::size_t told = audience_.entries_told(); told > 0 && told < game.journal.size()) {
    untold.assign(game.journal.begin() + static_cast<std::ptrdiff_t>(told), game.journal.end());
    game.journal.resize(told);
  }
  auto sitting = Sitting::replay(services_.registry, game);
  if (!sitting) return pass_on(sitting);
  tended_here_ = game.tended_here;
  Sitting& loaded = sitting_.emplace(*std::move(sitting));
  audience_.resume(loaded);
  return take_in(loaded, untold);
}

void Table::look() {
  busy_ = true;
  for (Request& request : requests_) request.needs_look = false;
  Sitting& sitting = sitting_.value();
  services_.store->entries_after(
      sitting.header().id, sitting.header().kind, sitting.journal_length(),
      [this, self = shared_from_this(), &sitting](const Checked<Sequel>& sequel) {
        go_on(sequel.and_then([&](const Sequel& found) {
          const bool changes_hands =
              std::exchange(tended_here_, found.tended_here) != found.tended_here;
          return found.entries.empty() && !changes_hands ? Checked<>()
                                                         : take_in(sitting, found.entries);
        }));
      });
}

Checked<> Table::take_in(Sitting& sitting, std::span<const Entry> entries) {
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Millis then = entries[i].at;
    auto followed = sitting.follow(entries[i], [&] { audience_.observe(sitting, then); });
    if (!followed) return followed;
    // What followed in the same transaction is told with it.
    const bool goes_on = i + 1 < entries.size() && entries[i + 1].at == then &&
                         entries[i + 1].agent != Agent::kPlayer;
    if (!goes_on) audience_.tell(sitting);
  }
  set_alarm(sitting);
  return {};
}

void Table::go_on(const Checked<>& outcome) {
  if (!outcome) {
    forget();
    if (outcome.error().code != Code::kUnavailable) alarm_.reset();
    const Refusal shown = for_players(public_id_, outcome.error());
    for (const Request& request : std::exchange(requests_, {})) request.fail(shown);
  }
  busy_ = false;
  work();
}

Table::Request Table::write_request(Entry entry, Reply<> reply, int attempts_left) {
  return {[this, entry = std::move(entry), reply, attempts_left](Sitting& sitting) {
            write(sitting, entry, reply, attempts_left);
          },
          [reply](const Refusal& refusal) { reply(Refused(refusal)); }};
}

void Table::write(Sitting& sitting, const Entry& sent, const Reply<>& reply, int attempts_left) {
  const bool is_current = uptime_->current();
  const Millis lost = uptime_->lost_since(sitting.last_entry_at());
  if (!sitting.on_the_clock() || (is_current && lost == 0))
    return commit(sitting, sent, reply, attempts_left);

  // The clocks get back what an outage took before any entry reads them.
  const auto then_write =
      or_refuse(reply, [self = shared_from_this(), sent, attempts_left](const Reply<>& done) {
        self->requests_.push_front(self->write_request(sent, done, attempts_left));
      });
  if (is_current) {
    return commit(sitting, {.type = std::string(Entry::kDowntime), .detail = std::to_string(lost)},
                  then_write, 1);
  }
  busy_ = true;
  uptime_->catch_up(
      [self = shared_from_this(), next = Reply<>(then_write)](const Checked<>& known) {
        next(known ? known : not_stored());
        self->busy_ = false;
        self->work();
      });
}

void Table::commit(Sitting& sitting, const Entry& sent, const Reply<>& reply, int attempts_left) {
  GameChange change{.journal_length = sitting.journal_length(), .before = sitting.snapshot()};
  const Millis now = change.entries.emplace_back(sent).at = services_.loop->now();
  const Step step = [&] { audience_.observe(sitting, now); };
  const auto applied = sitting.apply(change.entries.front(), step);
  if (!applied || !*applied) {
    reply(applied.map([](bool) {}));
    return;
  }
  step();
  while (auto next = follow_up(sitting, now)) {
    next->at = now;
    sitting.apply(change.entries.emplace_back(*std::move(next)), step).value();
    step();
  }
  change.after = sitting.snapshot();

  auto on_stored = [this, self = shared_from_this(), &sitting, sent, reply,
                    attempts_left](const Checked<>& stored) {
    if (stored) {
      tended_here_ = true;
      reply({});
      audience_.tell(sitting);
      set_alarm(sitting);
    } else if (stored.error().code == Code::kConflict && attempts_left > 1) {
      // Another writer came first. The entry gets its turn again, after theirs.
      forget();
      requests_.push_front(write_request(sent, reply, attempts_left - 1));
    } else {
      if (stored.error().code != Code::kConflict)
        spdlog::warn("game {}: not stored: {}", public_id_, stored.error().message);
      forget();
      reply(not_stored());
    }
    busy_ = false;
    work();
  };
  services_.store->append(sitting.header().id, sitting.header().kind, std::move(change),
                          std::move(on_stored));
  busy_ = true;
}

void Table::forget() {
  sitting_.reset();
  bell_.reset();
  // Watchers and bots bring no request that would load the game again.
  alarm_ = services_.loop->after(kRetryPause, [this] {
    alarm_.reset();
    load();
  });
}

bool Table::has_chosen(Duty& duty) {
  Entry& entry = duty.entry;
  if (thought_ && thought_->seat == entry.seat && thought_->prompt == entry.prompt) {
    if (thought_->action) entry.as_sent = *thought_->action;
    return thought_->action.has_value();
  }
  thought_ = std::make_shared<Thought>(Thought{*entry.seat, entry.prompt, {}});
  // A bot's time runs while it waits for a thread, so that a crowd of them gets weaker and not
  // slower.
  const Millis time = duty.thinking_time;
  const auto think = [think = std::move(duty.think), time, queued = Budget::of_time(time)] {
    const auto left = static_cast<Millis>((1 - queued.used(0)) * static_cast<double>(time));
    return think(Budget::of_time(std::max(left, std::min(time, kLeastThinkingTime))));
  };
  const auto chosen = [self = shared_from_this(), thought = thought_,
                       otherwise = entry.as_sent](const Checked<std::string>& action) {
    if (!action) spdlog::error("game {}: {}", self->public_id_, action.error().message);
    thought->action = action.value_or(otherwise);
    self->wake();
  };
  services_.offload<std::string>(think, chosen, Lane::kBots);
  return false;
}

void Table::set_bell(const Sitting& sitting) {
  bell_.reset();
  const bool is_live = sitting.on_the_clock() && !sitting.header().clock.in_days();
  haste_ = is_live ? uptime_->quicken() : nullptr;
  const auto due = sitting.next_due();
  if (!due || !tended_here_) return;
  const Millis delay = std::max<Millis>(due->at - services_.loop->now(), 0);
  bell_ = services_.loop->after(delay, [this, type = due->type] {
    // If it has rung too early, or the entry fails, nothing else would set it again.
    bell_ = services_.loop->after(kRetryPause, [this] { wake(); });
    submit({std::string(type)}, [self = shared_from_this()](const Checked<>& stored) {
      if (stored) self->wake();
    });
  });
}

void Table::wake() {
  enqueue<void>([](const Checked<>&) {},
                [this](const Sitting& sitting, const Reply<>&) { set_alarm(sitting); });
}

void Table::set_alarm(const Sitting& sitting) {
  set_bell(sitting);
  alarm_.reset();
  auto duty = tended_here_ ? next_duty(sitting) : std::nullopt;
  if (!duty || (duty->think && !has_chosen(*duty))) return;
  const Millis waited = std::clamp<Millis>(services_.loop->now() - sitting.since(), 0, duty->delay);
  const auto perform = [this, entry = std::move(duty->entry), length = sitting.journal_length()](
                           Sitting& then, const Reply<>& done) {
    // Whatever has come between has set the next alarm.
    if (then.journal_length() == length) write(then, entry, done, 1);
  };
  alarm_ = services_.loop->after(duty->delay - waited, [this, perform] {
    alarm_.reset();
    enqueue<void>(
        [this](const Checked<>& stored) {
          if (!stored && !alarm_) alarm_ = services_.loop->after(kRetryPause, [this] { wake(); });
        },
        perform);
  });
}

}  // namespace parlor
