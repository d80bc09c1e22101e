#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/tables/state/timeouts.h"
#include "server/tables/table.h"

namespace parlor {
namespace {

constexpr Millis kRetryPause = 1000;

}  // namespace

bool Table::has_chosen(const TableState& table, AutomaticEntry& automatic) {
  const Seat seat = automatic.entry.seat.value();
  const std::int64_t prompt = automatic.entry.action()->prompt;
  if (bot_answer_ && bot_answer_->seat == seat && bot_answer_->prompt == prompt) {
    if (bot_answer_->action) automatic.action() = *bot_answer_->action;
    return bot_answer_->action.has_value();
  }
  bot_answer_ = std::make_shared<BotAnswer>(BotAnswer{seat, prompt, {}});
  const auto game = std::make_shared<std::unique_ptr<Game>>();
  BotScheduler::Decision decision{table.header.host, table.people().any(), automatic.thinking_time,
                                  [think = std::move(automatic.think), game](const Budget& budget) {
                                    return think(**game, budget);
                                  },
                                  bot_answer_};
  const auto chosen = [self = shared_from_this(), wanted = std::weak_ptr(bot_answer_),
                       otherwise = automatic.action()](const Result<std::string>& action) {
    if (!action) spdlog::error("game {}: {}", self->public_id_, action.error().message);
    const auto answer = wanted.lock();
    if (!answer) return;
    answer->action = action.value_or(otherwise);
    self->reschedule();
  };
  // The table goes on meanwhile, so the bot gets a copy of the game. The caller of `schedule_next`
  // runs the queued requests next.
  const auto give_up = [this](const Refusal&) { bot_answer_.reset(); };
  const Request think{[this, decision = std::move(decision), chosen](TableState&) {
                        bots_->think(decision, chosen);
                      },
                      give_up};
  requests_.push_front({[this, game, think, seat, prompt,
                         wanted = std::weak_ptr(bot_answer_)](const TableState& same) {
                          if (wanted.expired()) return;
                          if (same.asked(seat) != prompt) return bot_answer_.reset();
                          off_loop_if_long([&same, game] { *game = same.match.game().copy(); },
                                           think);
                        },
                        give_up});
  return false;
}

void Table::set_clock_timer(const TableState& table) {
  clock_timer_.reset();
  const bool is_live = table.loses_by_outage() && !table.header.clock.in_days();
  fast_heartbeat_ = is_live ? uptime_->hold_fast_heartbeat() : nullptr;
  const auto due = next_timeout(table);
  if (!due || !has_lease_) return;
  const Millis delay = std::max<Millis>(due->at - services_.loop->now(), 0);
  clock_timer_ = services_.loop->after(delay, [this, what = due->what] {
    // If the timer fired too early, or the entry fails, nothing else would set it again.
    clock_timer_ = services_.loop->after(kRetryPause, [this] { reschedule(); });
    submit({what}).then([self = shared_from_this()](const Result<>& stored) {
      if (stored) self->reschedule();
    });
  });
}

void Table::reschedule() {
  enqueue({[this](const TableState& table) { schedule_next(table); }});
}

void Table::schedule_next(const TableState& table) {
  set_clock_timer(table);
  bot_timer_.reset();
  if (table.over()) bot_answer_.reset();
  auto automatic = has_lease_ ? next_automatic_entry(table) : std::nullopt;
  if (!automatic || (automatic->think && !has_chosen(table, *automatic))) return;
  const Millis waited =
      std::clamp<Millis>(services_.loop->now() - table.prompts.since, 0, automatic->delay);
  const auto perform = [this, entry = std::move(automatic->entry),
                        length = table.journal_length](const FairQueue::Slot& slot) {
    const Reply<> retry = [this, slot](const Result<>& stored) {
      if (!stored && !bot_timer_)
        bot_timer_ = services_.loop->after(kRetryPause, [this] { reschedule(); });
    };
    enqueue(request(retry, [this, entry, length](TableState& then, const Reply<>& done) {
      // An entry that came in between has set the timers already.
      if (then.journal_length == length) write(then, entry, done, 1);
    }));
  };
  const Millis delay = automatic->delay - waited;
  bot_timer_ = services_.loop->after(
      delay, [this, perform, host = table.header.host, has_people = table.people().any()] {
        bot_timer_.reset();
        if (has_people) return perform(nullptr);
        bots_->move_without_people(host, [self = shared_from_this(),
                                          perform](const FairQueue::Slot& slot) { perform(slot); });
      });
}

}  // namespace parlor
