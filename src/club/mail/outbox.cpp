#include "club/mail/outbox.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace parlor {
namespace {

/// Longer than a courier ever takes.
constexpr Millis kMailLease = 2 * kMinute;
constexpr Millis kLongestBackOff = 30 * kMinute;

/// 2 seconds, 8, 32 and so on.
Millis back_off(int attempts) {
  return std::min(kSecond << (2 * std::clamp(attempts, 1, 10) - 1), kLongestBackOff);
}

}  // namespace

Outbox::Outbox(Services services, Courier courier)
    : services_(services), courier_(std::move(courier)) {
  rest();
}

void Outbox::rest() {
  timer_ = services_.loop->after(kSecond, [this] { claim_next(); });
}

void Outbox::claim_next() {
  const Millis now = services_.loop->now();
  services_.store->mail().claim(now, now + kMailLease,
                                [this](const Checked<std::optional<Posting>>& claimed) {
                                  claimed && *claimed ? deliver(**claimed) : rest();
                                });
}

void Outbox::deliver(const Posting& posting) {
  if (services_.loop->now() >= posting.letter.expires_at) {
    return settle(posting, refuse(Code::kUnavailable, posting.error.empty()
                                                          ? "it expired before it could be sent"
                                                          : posting.error));
  }
  services_.offload<void>([courier = courier_, letter = posting.letter] { return courier(letter); },
                          [this, posting](const Checked<>& sent) { settle(posting, sent); },
                          Lane::kMail);
}

void Outbox::settle(Posting posting, const Checked<>& sent) {
  const Millis pause = back_off(posting.attempts);
  posting.next_try_at = services_.loop->now() + pause;
  posting.error = sent ? "" : sent.error().message;
  if (sent) {
    posting.status = MailStatus::kSent;
  } else if (sent.error().code == Code::kBadEmail ||
             posting.next_try_at >= posting.letter.expires_at) {
    posting.status = MailStatus::kFailed;
    spdlog::error("mail {} is given up: {}; see `parlor mail`", posting.id, posting.error);
  } else {
    spdlog::warn("mail {} is not sent yet: {}; next try in {} s", posting.id, posting.error,
                 pause / kSecond);
  }
  note(posting);
}

void Outbox::note(const Posting& posting) {
  services_.store->mail().settle(posting, [this, posting](const Checked<>& noted) {
    if (noted) return claim_next();
    timer_ = services_.loop->after(kSecond, [this, posting] { note(posting); });
  });
}

}  // namespace parlor
