#include "server/tables/tables.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/tables/bots/bots.h"
#include "server/tables/fair_play.h"
#include "server/tables/sql/games.h"
#include "server/tables/sql/listings.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

constexpr Millis kSweepEvery = 10 * kSecond;
constexpr Millis kIdleFor = 5 * kMinute;

/// Refuses if the server no longer offers one of the table's bots.
Result<> check_bots(const TableState& table, OutsideBots outside) {
  for (const auto& player : table.seats.players) {
    if (!player || player->bot.empty()) continue;
    const auto bot = find_bot(table.match.rules(), player->bot, table.seats.size(), outside);
    if (!bot) return propagate(bot);
  }
  return {};
}

}  // namespace

Tables::Tables(Services services, std::function<void(Millis)> on_step)
    : services_(services),
      on_step_(std::move(on_step)),
      uptime_(services,
              {[this] { refund_outage().detach(); }, [this](Millis step) { follow_step(step); }}) {
  // In a shared database, a game comes with a `ChangeNotice` when this server gets its lease.
  if (!services.db->is_shared()) load_running_games().detach();
  sweep();
}

Async<State> Tables::create(Player host, TableRequest request) {
  TablePlan plan;
  if (request.from) {
    plan = co_await plan_continuation(host, request);
  } else {
    plan = co_await plan_table(services_.registry, host, request, nullptr, services_.loop->now(),
                               services_.outside_bots);
  }
  co_await identify_players(plan);
  co_return co_await store(std::move(plan));
}

Async<TablePlan> Tables::plan_continuation(Player host, TableRequest request) {
  const Millis now = services_.loop->now();
  const auto slot = co_await continuations_.acquire(std::to_string(host.id));
  co_return co_await with_stored_game(services_, request.from->game, [&](const StoredGame& source) {
    return plan_table(services_.registry, host, request, &source, now, services_.outside_bots);
  });
}

Async<> Tables::identify_players(TablePlan& plan) const {
  for (Entry& entry : plan.entries) {
    Player& player = entry.player;
    if (entry.agent == Agent::kCopy || player.id != 0) continue;
    if (!player.bot.empty()) {
      player = co_await services_.db->write(add_bot, player, plan.header.created_at);
      continue;
    }
    if (entry.is<entry::JoinLocal>()) {
      player = co_await services_.db->write(add_local_player, plan.header.host, player.name,
                                            plan.header.created_at);
      continue;
    }
    const auto account = co_await services_.db->read(find_account, name_key(player.name));
    if (!account)
      co_return refuse(Code::kBadOption,
                       tr("no account has the name {name}", in_quotes(player.name)), "no_player");
    player = account->player;
  }
  co_return {};
}

Async<State> Tables::store(TablePlan plan) {
  std::shared_ptr<NewTable> made;
  const auto apply = [&] { return apply_plan(services_.registry, std::move(plan)); };
  if (plan.entries.size() < kShortJournal) {
    made = co_await apply();
  } else {
    made = co_await services_.loop->run_in(Lane::kRequests, apply);
  }
  co_await check_fair_table(services_, made->table);
  GameHeader& header = made->table.header;
  header.id = co_await add_game(*services_.db, header, std::move(made->first), most_open_tables_);
  const PlayerId host = header.host;
  const auto table = find(header.public_id);
  table->begin_with(std::move(made->table));
  co_return co_await table->state_for(host);
}

Async<State> Tables::rematch(std::string public_id, Player player) {
  // The new table's id goes into the old journal first, so two who ask at once get the same table.
  const auto table = find(public_id);
  const TableState* finished = co_await table->inspect();
  if (finished->header.origin) co_return nobody_seated();
  const Viewer seat = finished->seats.seat_of(player.id);
  if (!seat) co_return no_seat();
  co_await check_rematch(*finished);
  const bool may_offer = may_offer_rematch(*finished, *seat);
  const Result<> bots_offered = check_bots(*finished, services_.outside_bots);
  bool is_new = finished->rematch.empty();
  const Entry announcement{entry::Rematch{.public_id = is_new ? random_token(kPublicIdLength)
                                                              : next_rematch_id(*finished)},
                           player};
  if (!is_new) {
    const auto earlier = co_await find(finished->rematch)->inspect().settled();
    is_new = earlier && (*earlier)->status() == GameStatus::kAborted;
  }
  if (is_new && !may_offer)
    co_return refuse(Code::kForbidden,
                     tr("only the host can offer a rematch with the players on their device"));
  if (is_new && !bots_offered) co_return propagate(bots_offered);
  if (is_new) co_await table->submit(announcement);
  finished = co_await table->inspect();
  const std::string next = finished->rematch;
  auto made = co_await store(plan_rematch(*finished, player, services_.loop->now())).settled();
  if (!made && made.error().code != Code::kConflict) co_return made;
  co_return co_await find(next)->state_for(player.id);
}

Async<> Tables::fill_with_bots(std::string public_id, PlayerId player, std::string bot) {
  const auto table = find(public_id);
  const TableState* const state = co_await table->inspect();
  if (!state->seats.seat_of(player) && state->header.host != player) co_return no_seat();
  if (!state->tournament.empty()) co_return left_to_organiser();
  const Rules& rules = state->match.rules();
  if (bot.empty()) bot = default_bot(rules);
  Entry join{entry::Join()};
  join.player = co_await find_bot(rules, bot, state->seats.size(), services_.outside_bots);
  auto open = std::ranges::count_if(state->seats.players, std::logical_not());
  if (open == 0) co_return {};
  join.player = co_await services_.db->write(add_bot, join.player, services_.loop->now());
  while (--open > 0) table->submit(join).detach();
  // Somebody may join meanwhile, so a full table is no error.
  const Result<> seated = co_await table->submit(join).settled();
  co_return seated || seated.error().code == Code::kTableFull ? Result<>() : seated;
}

Async<> Tables::submit_until_stored(std::string public_id, Entry entry) {
  while (true) {
    const Result<> stored = co_await find(public_id)->submit(entry).settled();
    if (stored || stored.error().code != Code::kUnavailable) co_return stored;
    co_await sleep(kSecond);
  }
}

void Tables::release_waiters() {
  stopping_ = true;
  for (const auto& [id, table] : std::unordered_map(tables_)) table->release_waiters();
}

std::shared_ptr<Table> Tables::find(const std::string& public_id) {
  std::shared_ptr<Table>& table = tables_[public_id];
  if (!table)
    table = std::make_shared<Table>(
        services_, Table::Shared{&uptime_, &bots_, &programs_, &slow_work_, &stopping_}, public_id);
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

void Tables::follow_step(Millis step) {
  on_step_(step);
  // The map is copied, since a table's work may load others.
  for (const auto& [id, table] : std::unordered_map(tables_)) table->follow_step(step);
}

Async<> Tables::sleep(Millis time) {
  return Async<>([this, time](const Reply<>& reply) {
    const auto timer = sleepers_.emplace(sleepers_.end());
    *timer = services_.loop->after(time, [this, timer, reply] {
      reply({});
      sleepers_.erase(timer);
    });
  });
}

Async<> Tables::load_running_games() {
  while (true) {
    const auto games = co_await services_.db->read(games_awaiting_server).settled();
    if (games) {
      for (const std::string& id : *games) find(id)->inspect().detach();
      co_return {};
    }
    co_await sleep(kSweepEvery);
  }
}

Async<> Tables::refund_outage() {
  // A game that this misses gets its time back before its next entry.
  const auto games = co_await services_.db->read(games_on_the_clock);
  const Entry downtime{entry::Downtime()};
  std::vector<std::string> rest;
  for (const std::string& id : games) {
    if (const auto table = tables_.find(id); table != tables_.end()) {
      table->second->submit(downtime).detach();
    } else {
      rest.push_back(id);
    }
  }
  co_await submit_to_each(std::move(rest), downtime);
  co_return {};
}

Async<> Tables::submit_to_each(std::vector<std::string> games, Entry entry) {
  for (; !games.empty(); games.pop_back()) {
    std::ignore = co_await find(games.back())->submit(entry).settled();
    co_await services_.loop->yield();
  }
  co_return {};
}

void Tables::sweep() {
  services_.db->read(expired_tables, services_.loop->now()).then([this](const auto& games) {
    if (games) submit_to_each(*games, {entry::Expire()}).detach();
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
