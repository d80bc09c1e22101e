#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/tables/table.h"

namespace parlor {
namespace {

constexpr Millis kRetryPause = 1000;

}  // namespace

bool Table::has_chosen(const Sitting& sitting, Duty& duty) {
  Entry& entry = duty.entry;
  if (thought_ && thought_->seat == entry.seat && thought_->prompt == entry.prompt) {
    if (thought_->action) entry.as_sent = *thought_->action;
    return thought_->action.has_value();
  }
  thought_ = std::make_shared<Thought>(Thought{*entry.seat, entry.prompt, {}});
  const auto game = std::make_shared<std::unique_ptr<Game>>();
  BotScheduler::Decision decision{
      sitting.header().host, sitting.people().any(), duty.thinking_time,
      [think = std::move(duty.think), game](const Budget& budget) { return think(**game, budget); },
      thought_};
  const auto chosen = [self = shared_from_this(), wanted = std::weak_ptr(thought_),
                       otherwise = entry.as_sent](const Result<std::string>& action) {
    if (!action) spdlog::error("game {}: {}", self->public_id_, action.error().message);
    const auto thought = wanted.lock();
    if (!thought) return;
    thought->action = action.value_or(otherwise);
    self->wake();
  };
  // The table goes on meanwhile, so the bot gets a copy of the game. Whoever sets the alarm goes on
  // with the requests next.
  const auto give_up = [this](const Refusal&) { thought_.reset(); };
  const Request think{
      [this, decision = std::move(decision), chosen](Sitting&) { bots_->think(decision, chosen); },
      give_up};
  requests_.push_front({[this, game, think, seat = *entry.seat, prompt = entry.prompt,
                         wanted = std::weak_ptr(thought_)](const Sitting& same) {
                          if (wanted.expired()) return;
                          if (same.asked(seat) != prompt) return thought_.reset();
                          off_loop_if_long([&same, game] { *game = same.match().game().copy(); },
                                           think);
                        },
                        give_up});
  return false;
}

void Table::set_bell(const Sitting& sitting) {
  bell_.reset();
  const bool is_live = sitting.loses_by_outage() && !sitting.header().clock.in_days();
  haste_ = is_live ? uptime_->quicken() : nullptr;
  const auto due = sitting.next_due();
  if (!due || !tended_here_) return;
  const Millis delay = std::max<Millis>(due->at - services_.loop->now(), 0);
  bell_ = services_.loop->after(delay, [this, type = due->type] {
    // If it has rung too early, or the entry fails, nothing else would set it again.
    bell_ = services_.loop->after(kRetryPause, [this] { wake(); });
    submit({std::string(type)}, [self = shared_from_this()](const Result<>& stored) {
      if (stored) self->wake();
    });
  });
}

void Table::wake() {
  enqueue({[this](const Sitting& sitting) { set_alarm(sitting); }});
}

void Table::set_alarm(const Sitting& sitting) {
  set_bell(sitting);
  alarm_.reset();
  if (sitting.over()) thought_.reset();
  auto duty = tended_here_ ? next_duty(sitting) : std::nullopt;
  if (!duty || (duty->think && !has_chosen(sitting, *duty))) return;
  const Millis waited = std::clamp<Millis>(services_.loop->now() - sitting.since(), 0, duty->delay);
  const auto perform = [this, entry = std::move(duty->entry),
                        length = sitting.journal_length()](const FairQueue::Slot& slot) {
    const Reply<> retry = [this, slot](const Result<>& stored) {
      if (!stored && !alarm_) alarm_ = services_.loop->after(kRetryPause, [this] { wake(); });
    };
    enqueue(request(retry, [this, entry, length](Sitting& then, const Reply<>& done) {
      // Whatever has come between has set the next alarm.
      if (then.journal_length() == length) write(then, entry, done, 1);
    }));
  };
  const Millis delay = duty->delay - waited;
  alarm_ = services_.loop->after(
      delay, [this, perform, host = sitting.header().host, has_people = sitting.people().any()] {
        alarm_.reset();
        if (has_people) return perform(nullptr);
        bots_->move_without_people(host, [self = shared_from_this(),
                                          perform](const FairQueue::Slot& slot) { perform(slot); });
      });
}

}  // namespace parlor
