#include "server/mail/outbox.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>

namespace parlor {
namespace {

/// Once a server has died, another takes over its letter this much later.
constexpr Millis kMailLease = 2 * kMinute;
constexpr Millis kLongestBackOff = 30 * kMinute;

/// 2 seconds, 8, 32 and so on.
Millis back_off(int attempts) {
  return std::min(kSecond << (2 * std::clamp(attempts, 1, 10) - 1), kLongestBackOff);
}

Refused stopped_sending() { return refuse(Code::kUnavailable, "the server was stopped"); }

/// The posting as an attempt leaves it.
Posting settled(Posting posting, const Result<>& sent, Millis now) {
  const Millis pause = back_off(posting.attempts);
  posting.next_try_at = now + pause;
  posting.error = sent ? "" : sent.error().message.english();
  if (sent) {
    posting.status = MailStatus::kSent;
  } else if (sent.error().reason == kUnanswered) {
    // It has most likely arrived (RFC 1047).
    posting.status = MailStatus::kSent;
    posting.error = "the mail server took the letter, and did not confirm it: " + posting.error;
    spdlog::warn("mail {} is not sent again: {}", posting.id, posting.error);
  } else if (sent.error().code == Code::kBadEmail ||
             posting.next_try_at >= posting.letter.expires_at) {
    posting.status = MailStatus::kFailed;
    spdlog::error("mail {} is given up: {}; see `parlor mail`", posting.id, posting.error);
  } else {
    spdlog::warn("mail {} is not sent yet: {}; next try in {} s", posting.id, posting.error,
                 pause / kSecond);
  }
  return posting;
}

}  // namespace

class Outbox::Attempt final : public Delivery {
 public:
  Attempt(Services services, Posting claimed) : posting(std::move(claimed)), services_(services) {}

  [[nodiscard]] bool is_cancelled() const override { return cancelled; }

  Result<> hand_over() override {
    const auto noted = std::make_shared<std::promise<Result<>>>();
    auto answer = noted->get_future();
    services_.loop->post([services = services_, claimed = posting, noted] {
      services.store->mail().extend_claim(
          claimed, services.loop->now() + kMailLease, true,
          [noted](const Result<>& kept) { noted->set_value(kept); });
    });
    // A loop that has ended never replies.
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (cancelled) return stopped_sending();
    }
    return answer.get();
  }

  const Posting posting;
  std::atomic<bool> cancelled = false;
  /// Set by the courier's thread, and read once that is done.
  Result<> outcome = stopped_sending();
  /// What is being stored.
  std::optional<Posting> result;

 private:
  Services services_;
};

Outbox::Outbox(Services services, Courier courier)
    : services_(services), courier_(std::move(courier)) {
  rest();
}

Outbox::~Outbox() {
  if (!attempt_) return;
  services_.store->mail().settle(
      attempt_->result ? *attempt_->result
                       : settled(attempt_->posting, attempt_->outcome, services_.loop->now()),
      [](const Result<>&) {});
}

void Outbox::stop() {
  stopping_ = true;
  if (attempt_) attempt_->cancelled = true;
}

void Outbox::rest() {
  timer_ = services_.loop->after(kSecond, [this] { claim_next(); });
}

void Outbox::claim_next() {
  if (stopping_) return;
  const Millis now = services_.loop->now();
  services_.store->mail().claim(now, now + kMailLease,
                                [this](const Result<std::optional<Posting>>& claimed) {
                                  claimed && *claimed ? deliver(**claimed) : rest();
                                });
}

void Outbox::deliver(const Posting& posting) {
  attempt_ = std::make_shared<Attempt>(services_, posting);
  const auto finish = [this](const Result<>& sent) {
    timer_.reset();
    attempt_->result = settled(attempt_->posting, sent, services_.loop->now());
    note(*attempt_->result);
  };
  if (posting.was_handed_over)
    return finish(refuse(Code::kUnavailable, "the server that waited has ended", kUnanswered));
  if (services_.loop->now() >= posting.letter.expires_at) {
    return finish(refuse(Code::kUnavailable, posting.error.empty()
                                                 ? "it expired before it could be sent"
                                                 : posting.error));
  }
  if (stopping_) return finish(stopped_sending());
  keep_claim();
  services_.offload<void>(
      [courier = courier_, attempt = attempt_] {
        return attempt->outcome = courier(attempt->posting.letter, *attempt);
      },
      finish, Lane::kMail);
}

void Outbox::keep_claim() {
  timer_ = services_.loop->after(kMailLease / 4, [this] {
    // If the claim is lost, `hand_over` finds that out in time.
    services_.store->mail().extend_claim(attempt_->posting, services_.loop->now() + kMailLease,
                                         false, [](const Result<>&) {});
    keep_claim();
  });
}

void Outbox::note(const Posting& posting) {
  services_.store->mail().settle(posting, [this, posting](const Result<>& noted) {
    if (noted) {
      attempt_.reset();
      return claim_next();
    }
    timer_ = services_.loop->after(kSecond, [this, posting] { note(posting); });
  });
}

}  // namespace parlor
