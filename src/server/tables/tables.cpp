#include "server/tables/tables.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/bots/bots.h"
#include "server/accounts/names.h"

namespace parlor {
namespace {

constexpr Millis kSweepEvery = 10 * kSecond;
constexpr Millis kIdleFor = 5 * kMinute;

using GameIds = std::vector<std::string>;

/// A table with its first entries played.
struct OpenedTable {
  Sitting sitting;
  GameChange first;
};

Result<std::shared_ptr<OpenedTable>> open_table(Registry registry, TablePlan plan) {
  auto sitting = Sitting::open(registry, std::move(plan.header));
  if (!sitting) return propagate(sitting);
  for (Entry& entry : plan.entries) {
    entry.at = sitting->header().created_at;
    if (const auto applied = sitting->apply(entry); !applied) return propagate(applied);
    if (sitting->over()) return refuse(Code::kBadOption, "the game is over after that move");
  }
  GameChange first{.entries = std::move(plan.entries), .after = sitting->snapshot()};
  return std::make_shared<OpenedTable>(OpenedTable{*std::move(sitting), std::move(first)});
}

}  // namespace

Tables::Tables(Services services, std::function<void(Millis)> on_step)
    : services_(services),
      on_step_(std::move(on_step)),
      uptime_(services, {[this] { excuse_outage(); }, [this](Millis step) { follow_step(step); }}) {
  // In a shared store those that no other server tends come as hints.
  if (!services.store->is_shared()) wake_tables();
  sweep();
}

void Tables::create(const Player& host, const TableOrder& order, Reply<State> reply) {
  auto planned = or_refuse(std::move(reply), [this](TablePlan plan, const Reply<State>& done) {
    identify(std::make_shared<TablePlan>(std::move(plan)), done);
  });
  const Millis now = services_.loop->now();
  if (!order.from) return planned(plan_table(services_.registry, host, order, nullptr, now));
  const auto continued = [this, host, order, now](StoredGame source, const Reply<TablePlan>& done) {
    services_.offload<TablePlan>(
        [registry = services_.registry, host, order, source = std::move(source), now] {
          return plan_table(registry, host, order, &source, now);
        },
        done);
  };
  continuations_.add(std::to_string(host.id), [this, source = order.from->game, planned,
                                               continued](const FairQueue::Slot& slot) {
    const Reply<TablePlan> holding =
        [slot, then = Reply<TablePlan>(planned)](Result<TablePlan> plan) { then(std::move(plan)); };
    services_.store->load_game(source, or_refuse(for_players(source, holding), continued));
  });
}

void Tables::identify(const std::shared_ptr<TablePlan>& plan, const Reply<State>& reply) {
  const auto entry = std::ranges::find_if(plan->entries, [](const Entry& first) {
    return first.agent != Agent::kCopy && first.player.id == 0;
  });
  if (entry == plan->entries.end()) return store(std::move(*plan), reply);
  const auto go_on = [this, plan, entry](const Player& player, const Reply<State>& done) {
    entry->player = player;
    identify(plan, done);
  };
  if (!entry->player.bot.empty()) {
    return services_.store->enrol_bots(
        {entry->player}, plan->header.created_at,
        or_refuse(reply, [go_on](const std::vector<Player>& bots, const Reply<State>& done) {
          go_on(bots.front(), done);
        }));
  }
  const Refused unknown = refuse(
      Code::kBadOption, "no account has the name " + in_quotes(entry->player.name), "no_player");
  services_.store->find_account(
      account_key(entry->player.name),
      or_refuse(if_missing(unknown, reply),
                [go_on](const Store::Credentials& found, const Reply<State>& done) {
                  go_on(found.player, done);
                }));
}

void Tables::store(TablePlan plan, const Reply<State>& reply) {
  auto add = or_refuse(
      reply, [this](const std::shared_ptr<OpenedTable>& opened, const Reply<State>& added) {
        services_.store->add_table(
            opened->sitting.header(), std::move(opened->first), most_open_tables_,
            or_refuse(added, [this, opened](GameId id, const Reply<State>& done) {
              opened->sitting.set_id(id);
              const PlayerId host = opened->sitting.header().host;
              const auto table = find(opened->sitting.header().public_id);
              table->begin_with(std::move(opened->sitting));
              table->state_for(host, done);
            }));
      });
  if (plan.entries.size() < kShortJournal)
    return add(open_table(services_.registry, std::move(plan)));
  services_.offload<std::shared_ptr<OpenedTable>>(
      [registry = services_.registry, plan = std::move(plan)] {
        return open_table(registry, plan);
      },
      add);
}

void Tables::rematch(const std::string& public_id, const Player& player, Reply<State> reply) {
  // The old journal settles the new table's id first, so two who ask at once get the same table.
  const auto make = [this, player](const Sitting* finished, const Reply<State>& done) {
    store(plan_rematch(*finished, player, services_.loop->now()),
          [this, id = player.id, next = finished->rematch(), done](const Result<State>& made) {
            if (made || made.error().code != Code::kConflict) return done(made);
            find(next)->state_for(id, done);
          });
  };
  const auto table = find(public_id);
  table->submit({.type = std::string(Entry::kRematch),
                 .player = player,
                 .detail = random_token(kPublicIdLength)},
                or_refuse(std::move(reply), [table, make](const Reply<State>& done) {
                  table->inspect(or_refuse(done, make));
                }));
}

void Tables::fill_with_bots(const std::string& public_id, PlayerId player, std::string bot,
                            Reply<> reply) {
  const auto table = find(public_id);
  const auto seat_bots = [table](const std::vector<Player>& bots, const Reply<>& done) {
    // Somebody may sit down meanwhile, so it is the table that says when it is full.
    for (const Player& one : bots) {
      table->submit({std::string(Entry::kJoin), one}, [done, last = &one == &bots.back()](
                                                          const Result<>& seated) {
        if (last) done(seated || seated.error().code == Code::kTableFull ? Result<>() : seated);
      });
    }
  };
  const auto send_for_bots = [this, player, bot = std::move(bot), seat_bots](const Sitting* sitting,
                                                                             const Reply<>& done) {
    if (!sitting->seat_of(player) && sitting->header().host != player)
      return done(refuse(Code::kForbidden, "you have no seat at this table"));
    const Rules& rules = sitting->match().rules();
    const auto wanted = find_bot(rules, bot.empty() ? usual_bot(rules) : bot);
    if (!wanted) return done(propagate(wanted));
    const auto open = std::ranges::count_if(sitting->seating(), std::logical_not());
    if (open == 0) return done({});
    services_.store->enrol_bots(std::vector(open, *wanted), services_.loop->now(),
                                or_refuse(done, seat_bots));
  };
  table->inspect(or_refuse(std::move(reply), send_for_bots));
}

void Tables::submit_until_stored(const std::string& public_id, const Entry& entry,
                                 const Reply<>& reply) {
  find(public_id)->submit(entry, [this, public_id, entry, reply](const Result<>& stored) {
    if (stored || stored.error().code != Code::kUnavailable) return reply(stored);
    const auto timer = resend_timers_.emplace(resend_timers_.end());
    *timer = services_.loop->after(kSecond, [this, public_id, entry, reply, timer] {
      submit_until_stored(public_id, entry, reply);
      resend_timers_.erase(timer);
    });
  });
}

std::shared_ptr<Table> Tables::find(const std::string& public_id) {
  std::shared_ptr<Table>& table = tables_[public_id];
  if (!table)
    table =
        std::make_shared<Table>(services_, Table::Shared{&uptime_, &bots_, &slow_work_}, public_id);
  return table;
}

void Tables::catch_up(const std::string& public_id) {
  const auto if_in_use = [](Table& table) {
    if (table.loaded() || !table.idle()) table.catch_up();
  };
  if (public_id.empty()) {
    for (const auto& [id, table] : tables_) if_in_use(*table);
  } else if (const auto found = tables_.find(public_id); found != tables_.end()) {
    if_in_use(*found->second);
  }
}

void Tables::rename(const Player& player) {
  for (const auto& [id, table] : tables_) table->rename(player);
}

void Tables::wake_tables() {
  services_.store->games_awaiting_server([this](const Result<GameIds>& games) {
    if (!games) {
      wake_timer_ = services_.loop->after(kSweepEvery, [this] { wake_tables(); });
      return;
    }
    for (const std::string& id : *games) find(id)->load();
  });
}

void Tables::excuse_outage() {
  // A game that this misses gets its time back before its next entry.
  services_.store->games_on_the_clock([this](const Result<GameIds>& games) {
    const auto rest = std::make_shared<GameIds>();
    for (const std::string& id : games.value_or(GameIds())) {
      const auto table = tables_.find(id);
      if (table == tables_.end()) {
        rest->push_back(id);
      } else {
        table->second->submit({std::string(Entry::kDowntime)}, [](const Result<>&) {});
      }
    }
    submit_to_each(rest, Entry::kDowntime);
  });
}

void Tables::follow_step(Millis step) {
  on_step_(step);
  // A table's work may bring others into memory.
  for (const auto& [id, table] : std::unordered_map(tables_)) table->follow_step(step);
}

void Tables::submit_to_each(const std::shared_ptr<GameIds>& games, std::string_view type) {
  if (games->empty()) return;
  const auto table = find(games->back());
  games->pop_back();
  table->submit({std::string(type)}, [this, games, type](const Result<>&) {
    services_.loop->post([this, games, type] { submit_to_each(games, type); });
  });
}

void Tables::sweep() {
  services_.store->expired_tables(services_.loop->now(), [this](const Result<GameIds>& games) {
    submit_to_each(std::make_shared<GameIds>(games.value_or(GameIds())), Entry::kExpire);
  });
  std::erase_if(tables_, [now = services_.loop->monotonic()](const auto& entry) {
    const std::shared_ptr<Table>& table = entry.second;
    // A table that somebody still holds would be a second owner of its game.
    return table.use_count() == 1 && table->idle() &&
           (!table->loaded() || now - table->last_used() >= kIdleFor);
  });
  sweep_timer_ = services_.loop->after(kSweepEvery, [this] { sweep(); });
}

}  // namespace parlor
