#include <spdlog/spdlog.h>

#include "server/tables/table.h"

namespace parlor {
namespace {

constexpr Millis kReloadPause = 1000;

}  // namespace

Table::Table(Services services, Shared shared, std::string public_id)
    : services_(services),
      uptime_(shared.uptime),
      bots_(shared.bots),
      slow_work_(shared.slow_work),
      public_id_(std::move(public_id)),
      audience_(*services.loop),
      last_used_(services.loop->monotonic()) {}

void Table::begin_with(Sitting sitting) {
  // A rematch's id is known before its table is stored, so somebody may have asked for it already.
  if (busy_ || sitting_) return;
  admit_again(audience_.resume(sitting_.emplace(std::move(sitting)), std::nullopt));
  set_alarm(*sitting_);
  work();
}

void Table::state_for(std::optional<PlayerId> player, Reply<State> reply) {
  end_grace(player);
  enqueue(
      request(std::move(reply), [this, player](const Sitting& sitting, const Reply<State>& done) {
        show(
            sitting, player, false,
            [done](const Sitting&, State state, const std::optional<ViewDiffer>&) {
              done(std::move(state));
            },
            [done](const Refusal& refusal) { done(Refused(refusal)); });
      }));
}

void Table::watch(const std::weak_ptr<Watcher>& watcher, Reply<> reply) {
  if (const auto present = watcher.lock()) end_grace(present->player());
  enqueue(watch_request(watcher, std::move(reply)));
}

Table::Request Table::watch_request(const std::weak_ptr<Watcher>& watcher, Reply<> reply) {
  return request(std::move(reply), [this, watcher](const Sitting& sitting, const Reply<>& done) {
    const auto present = watcher.lock();
    if (!present) return done({});
    show(
        sitting, present->player(), true,
        [this, watcher, done](const Sitting& same, const State& state,
                              std::optional<ViewDiffer> narrator) {
          if (const auto still = watcher.lock())
            audience_.admit(same, still, state, std::move(narrator));
          done({});
        },
        [done](const Refusal& refusal) { done(Refused(refusal)); });
  });
}

void Table::admit_again(const Audience::Outdated& watchers) {
  for (const auto& watcher : watchers) {
    requests_.push_front(watch_request(watcher, [watcher](const Result<>& admitted) {
      const auto present = watcher.lock();
      if (present && !admitted) present->on_dropped(admitted.error());
    }));
  }
}

void Table::show(const Sitting& sitting, std::optional<PlayerId> player, bool watch, Show then,
                 std::function<void(const Refusal&)> fail) {
  const Viewer seat = sitting.seat_of(player);
  const bool needs_events = !snapshots_.contains(seat);
  const bool needs_narrator = watch && !audience_.has_narrator();
  if (!needs_events && !needs_narrator)
    return then(sitting, sitting.state_for(player, snapshots_.at(seat)), std::nullopt);

  struct Made {
    EventLines events;
    std::optional<ViewDiffer> narrator;
  };
  const auto made = std::make_shared<Made>();
  off_loop_if_long(
      [&sitting, made, seat, needs_narrator, now = services_.loop->now()] {
        made->events = snapshot_of(sitting, seat, now);
        if (needs_narrator) made->narrator = Audience::narrator_for(sitting);
      },
      {[this, made, seat, player, then = std::move(then)](const Sitting& same) {
         if (!requests_.empty()) snapshots_[seat] = made->events;
         then(same, same.state_for(player, std::move(made->events)), std::move(made->narrator));
       },
       std::move(fail)});
}

void Table::await_prompt(PlayerId player, Millis patience, Reply<Update> reply) {
  end_grace(player);
  enqueue(request(std::move(reply),
                  [this, player, patience](const Sitting& sitting, const Reply<Update>& done) {
                    audience_.await_prompt(sitting, player, patience, done);
                  }));
}

void Table::rename(const Player& player) {
  if (!busy_ &&
      (!sitting_ || (!sitting_->names(player.id) && sitting_->header().host != player.id)))
    return;
  enqueue({[this, player](Sitting& sitting) {
    if (!sitting.rename(player)) return;
    snapshots_.clear();
    audience_.observe(sitting, services_.loop->now());
    admit_again(audience_.tell(sitting));
  }});
}

void Table::inspect(Reply<const Sitting*> look) {
  enqueue(request(std::move(look), [](const Sitting& sitting, const Reply<const Sitting*>& done) {
    done(&sitting);
  }));
}

void Table::catch_up() {
  requests_.push_back({.run = [](Sitting&) {}, .needs_look = true});
  work();
}

void Table::load(Reply<> reply) {
  enqueue(request(std::move(reply), [](const Sitting&, const Reply<>& done) { done({}); }));
}

bool Table::idle() { return !busy_ && !alarm_ && !bell_ && requests_.empty() && audience_.empty(); }

void Table::enqueue(Request request) {
  request.needs_look = services_.store->is_shared();
  requests_.push_back(std::move(request));
  work();
}

void Table::work() {
  // A reply may bring the next request at once; the loop that is running will get to it.
  if (std::exchange(working_, true)) return;
  const auto self = shared_from_this();
  last_used_ = services_.loop->monotonic();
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
  if (requests_.empty()) snapshots_.clear();
  working_ = false;
}

void Table::off_loop(Task slow, Request next) {
  busy_ = lent_ = true;
  const auto work = [slow = std::move(slow)] {
    slow();
    return Result<>();
  };
  const auto then = [self = shared_from_this(), next = std::move(next)](const Result<>& done) {
    if (!done) spdlog::error("game {}: {}", self->public_id_, done.error().message);
    self->lent_ = false;
    self->requests_.push_front(next);
    self->go_on(done ? done : refuse(Code::kUnavailable, "the server failed at this table"));
  };
  slow_work_->add(std::to_string(sitting_->header().host), [services = services_, work,
                                                            then](const FairQueue::Slot& slot) {
    services.offload<void>(work, [then, slot](const Result<>& done) { then(done); }, Lane::kTables);
  });
}

void Table::off_loop_if_long(Task slow, Request next) {
  Sitting& sitting = sitting_.value();
  if (sitting.journal_length() >= kShortJournal) return off_loop(std::move(slow), std::move(next));
  slow();
  next.run(sitting);
}

void Table::fetch() {
  busy_ = true;
  for (Request& request : requests_) request.needs_look = false;
  // The host is not known yet, so all loading counts as one owner's.
  slow_work_->add("", [self = shared_from_this()](const FairQueue::Slot& slot) {
    self->services_.store->load_game(self->public_id_, [self, slot](Result<StoredGame> game) {
      game ? self->on_loaded(*std::move(game), slot) : self->go_on(propagate(game));
    });
  });
}

void Table::on_loaded(StoredGame game, const FairQueue::Slot& slot) {
  struct Replayed {
    Sitting sitting;
    std::optional<ViewDiffer> narrator;
  };
  // The store may hold more than was told: a write that seemed to fail, or another writer's. A new
  // snapshot for that could give away that somebody has answered in secret.
  std::vector<Entry> untold;
  const std::size_t told = audience_.entries_told();
  if (told > 0 && told < game.journal.size()) {
    untold.assign(game.journal.begin() + static_cast<std::ptrdiff_t>(told), game.journal.end());
    game.journal.resize(told);
  }
  tended_here_ = game.tended_here;
  auto replay = [registry = services_.registry, game = std::move(game),
                 is_watched = audience_.has_narrator()] {
    return Sitting::replay(registry, game).map([is_watched](Sitting sitting) {
      auto narrator = is_watched ? std::optional(Audience::narrator_for(sitting)) : std::nullopt;
      return std::make_shared<Replayed>(Replayed{std::move(sitting), std::move(narrator)});
    });
  };
  services_.offload<std::shared_ptr<Replayed>>(
      std::move(replay),
      [this, self = shared_from_this(), slot,
       untold = std::move(untold)](const Result<std::shared_ptr<Replayed>>& replayed) {
        go_on(replayed.and_then([&](const std::shared_ptr<Replayed>& made) {
          Sitting& loaded = sitting_.emplace(std::move(made->sitting));
          admit_again(audience_.resume(loaded, std::move(made->narrator)));
          return take_in(loaded, untold);
        }));
      },
      Lane::kTables);
}

void Table::look() {
  busy_ = true;
  for (Request& request : requests_) request.needs_look = false;
  Sitting& sitting = sitting_.value();
  services_.store->entries_after(
      sitting.header().id, sitting.header().kind, sitting.journal_length(),
      [this, self = shared_from_this(), &sitting](const Result<Sequel>& sequel) {
        go_on(sequel.and_then([&](const Sequel& found) {
          const bool changes_hands =
              std::exchange(tended_here_, found.tended_here) != found.tended_here;
          return found.entries.empty() && !changes_hands ? Result<>()
                                                         : take_in(sitting, found.entries);
        }));
      });
}

Result<> Table::take_in(Sitting& sitting, std::span<const Entry> entries) {
  snapshots_.clear();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Millis then = entries[i].at;
    auto followed = sitting.follow(entries[i], [&] { audience_.observe(sitting, then); });
    if (!followed) return followed;
    // What followed in the same transaction is told with it.
    const bool goes_on =
        i + 1 < entries.size() && entries[i + 1].at == then &&
        (entries[i + 1].agent != Agent::kPlayer || !entries[i + 1].player.bot.empty());
    if (!goes_on) admit_again(audience_.tell(sitting));
  }
  set_alarm(sitting);
  return {};
}

void Table::go_on(const Result<>& outcome) {
  if (!outcome) {
    forget();
    if (outcome.error().code != Code::kUnavailable) alarm_.reset();
    const Refusal shown = for_players(public_id_, outcome.error());
    for (const Request& request : std::exchange(requests_, {})) request.fail(shown);
  }
  busy_ = false;
  work();
}

void Table::forget() {
  sitting_.reset();
  snapshots_.clear();
  bell_.reset();
  // Watchers and bots bring no request that would load the game again.
  alarm_ = services_.loop->after(kReloadPause, [this] {
    alarm_.reset();
    load();
  });
}

}  // namespace parlor
