#include "server/mail/mailer.h"

#include <algorithm>

#include "base/crypto.h"
#include "server/mail/address.h"
#include "server/mail/queries.h"
#include "server/mail/texts.h"

namespace parlor {
namespace {

/// A player who is at the table has moved by then.
constexpr Millis kNoticeAfter = 10 * kMinute;
/// This is less than the shortest reminder period, so that a reminder always fits before the
/// deadline.
constexpr Millis kBetweenNotices = 4 * kHour;

/// Mail is too slow for a live clock, and bots without a clock can wait for ever.
bool is_worth_mail(const WaitingTurn& turn) {
  if (turn.clock.is_set()) return turn.clock.is_slow();
  return turn.is_challenge ||
         std::ranges::any_of(turn.others, [](const Player& other) { return other.bot.empty(); });
}

/// Each kind is counted separately, so that nobody can use up a stranger's resets with
/// confirmations.
std::vector<MailQuota> quotas_for(std::string_view kind, const Recipient& to) {
  const auto quota = [kind](const auto& whose, int most, Millis within) {
    return MailQuota{sha256_hex(fmt::format("{} {} {}", kind, within, whose)), most, within};
  };
  const std::string inbox = inbox_of(to.address);
  return {quota(inbox, 3, kHour), quota(inbox, 10, kDay), quota(to.player.id, 10, kDay)};
}

}  // namespace

void Mailer::start(MailTransport transport, std::string site) {
  site_ = std::move(site);
  outbox_.emplace(services_, std::move(transport));
  schedule_notices();
}

Result<> Mailer::require_started() const {
  if (is_started()) return {};
  return refuse(Code::kNotNow, tr("this server sends no mail; its operator can reset a password"),
                "no_mail");
}

Async<> Mailer::send_link(std::string_view kind, const Recipient& to) const {
  const Millis now = services_.loop->now();
  const bool resets = kind == Email::kReset;
  const NewToken link(now, resets ? kResetLifetime : kConfirmLifetime, to.address);
  return services_.db->write(queue_link,
                             (resets ? reset_email : confirm_email)(to, site_, link.secret, now),
                             link, quotas_for(kind, to));
}

void Mailer::schedule_notices() {
  // The first check comes soon, or a server that keeps being restarted would never make one.
  notice_timer_ = services_.loop->after(notice_timer_ ? kMinute : kSecond, [this] {
    schedule_notices();
    services_.db->read(find_pending_turns, services_.loop->now() - kBetweenNotices)
        .then([this](const Result<std::vector<PendingTurns>>& all) {
          for (const PendingTurns& pending : all.value_or(std::vector<PendingTurns>()))
            notify_if_due(pending);
        });
  });
}

void Mailer::notify_if_due(PendingTurns pending) const {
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
