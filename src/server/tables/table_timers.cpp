#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/tables/state/timing/timeouts.h"
#include "server/tables/table.h"

namespace parlor {
namespace {

constexpr Millis kRetryPause = 1000;

}  // namespace

bool Table::has_chosen(const TableState& table, AutomaticEntry& automatic) {
  using enum BotAnswer::Source;
  const Seat seat = automatic.entry.seat.value();
  const std::int64_t prompt = automatic.entry.action()->prompt;
  if (!bot_answer_ || bot_answer_->seat != seat || bot_answer_->prompt != prompt) {
    bot_answer_ = std::make_shared<BotAnswer>(BotAnswer{seat, prompt, {}});
    const OutsideBot* const bot = automatic.program_time ? programs_->bot_at(table, seat) : nullptr;
    bot != nullptr ? ask_program(table, *bot, *automatic.program_time)
                   : start_search(table, automatic);
  } else if (bot_answer_->source == kProgramFailed) {
    // The program may have used all the time that the clock allows for a move.
    automatic.thinking_time = std::max<Millis>(automatic.thinking_time / 4, 1);
    start_search(table, automatic);
  }
  if (!bot_answer_->action) return false;
  automatic.action() = *bot_answer_->action;
  if (bot_answer_->source == kProgram) automatic.entry.agent = Agent::kPlayer;
  return true;
}

void Table::start_search(const TableState& table, AutomaticEntry& automatic) {
  bot_answer_->source = BotAnswer::Source::kBuiltIn;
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
  copy_for_bot([game](const TableState& same) { *game = same.match.game().copy(); },
               [this, decision = std::move(decision), chosen] { bots_->think(decision, chosen); });
}

void Table::ask_program(const TableState& table, const OutsideBot& bot, Millis time) {
  bot_answer_->source = BotAnswer::Source::kProgram;
  const auto decision = std::make_shared<ProgramPool::Decision>(
      ProgramPool::Decision{&bot, nullptr, table.people().any(), time, bot_answer_});
  const auto chosen = [self = shared_from_this(),
                       wanted = std::weak_ptr(bot_answer_)](std::optional<std::string> action) {
    const auto answer = wanted.lock();
    if (!answer) return;
    if (!action) answer->source = BotAnswer::Source::kProgramFailed;
    answer->action = std::move(action);
    self->reschedule();
  };
  copy_for_bot(
      [decision, seat = bot_answer_->seat, now = services_.loop->now()](const TableState& same) {
        decision->question = ProgramPool::question_for(*decision->bot, same, seat, now);
      },
      [this, decision, chosen] { programs_->ask(*decision, chosen); });
}

void Table::copy_for_bot(std::function<void(const TableState&)> copy, Task start) {
  // The table goes on meanwhile, so the bot gets a copy of the game. The caller of `schedule_next`
  // runs the queued requests next.
  const auto give_up = [this](const Refusal&) { bot_answer_.reset(); };
  const Request think{[start = std::move(start)](TableState&) { start(); }, give_up};
  requests_.push_front({[this, copy = std::move(copy), think,
                         wanted = std::weak_ptr(bot_answer_)](const TableState& same) {
                          const auto answer = wanted.lock();
                          if (!answer) return;
                          if (same.asked(answer->seat) != answer->prompt)
                            return bot_answer_.reset();
                          off_loop_if_long([&same, copy] { copy(same); }, think);
                        },
                        give_up});
}

void Table::dismiss_programs() {
  for (const auto& program : programs_->leave(public_id_)) {
    requests_.push_back(
        {[this, seat = program.first, bot = program.second](const TableState& table) {
          const auto last = std::make_shared<std::shared_ptr<const BotQuestion>>();
          off_loop_if_long(
              [&table, last, bot, seat, now = services_.loop->now()] {
                *last = ProgramPool::question_for(*bot, table, seat, now);
              },
              {[this, last, bot](TableState&) { programs_->finish(*bot, *last); }});
        }});
  }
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
  if (table.over()) {
    bot_answer_.reset();
    dismiss_programs();
  }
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
