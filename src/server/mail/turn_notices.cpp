#include "server/mail/turn_notices.h"

#include <algorithm>

#include "server/mail/queries.h"
#include "server/mail/texts.h"

namespace parlor {
namespace {

/// A player who is at the table has moved by then.
constexpr Millis kNoticeAfter = 10 * kMinute;
/// This is less than the shortest reminder period, so that a reminder always fits before the
/// deadline.
constexpr Millis kBetweenNotices = 4 * kHour;
constexpr Millis kFastestNoticedClock = 6 * kHour;

/// Mail is too slow for a live clock, and bots without a clock can wait for ever.
bool is_worth_mail(const WaitingTurn& turn) {
  if (turn.clock.is_set()) return turn.clock.bank + turn.clock.per_move >= kFastestNoticedClock;
  return turn.is_challenge ||
         std::ranges::any_of(turn.others, [](const Player& other) { return other.bot.empty(); });
}

/// True in the last quarter of a move's time, but at most in its last day.
bool deadline_is_near(const WaitingTurn& turn, Millis now) {
  return turn.clock.in_days() && turn.deadline && now < *turn.deadline &&
         *turn.deadline - now <= std::min(turn.clock.per_move / 4, kDay);
}

}  // namespace

TurnNotices::TurnNotices(Services services, std::string site)
    : services_(services), site_(std::move(site)) {
  schedule_check();
}

void TurnNotices::schedule_check() {
  // The first check comes soon, or a server that keeps being restarted would never make one.
  timer_ = services_.loop->after(timer_ ? kMinute : kSecond, [this] {
    schedule_check();
    services_.db->read(find_pending_turns, services_.loop->now() - kBetweenNotices)
        .then([this](const Result<std::vector<PendingTurns>>& all) {
          for (const PendingTurns& pending : all.value_or(std::vector<PendingTurns>()))
            notify_if_due(pending);
        });
  });
}

void TurnNotices::notify_if_due(PendingTurns pending) const {
  const Millis now = services_.loop->now();
  std::erase_if(pending.turns, std::not_fn(is_worth_mail));
  bool is_due = false;
  for (WaitingTurn& turn : pending.turns) {
    if (!turn.noticed && now - turn.asked_at >= kNoticeAfter) is_due = true;
    if (!turn.reminded && deadline_is_near(turn, now)) is_due = turn.reminded = true;
  }
  if (!is_due) return;
  Email email = notice_email(pending, services_.registry, site_, now);
  // If this fails, the next check finds the same turns again.
  services_.db->write(queue_notice, std::move(email), std::move(pending)).detach();
}

}  // namespace parlor
