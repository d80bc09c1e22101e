#include "server/mail/outbox.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>

#include "server/mail/outbox_queries.h"

namespace parlor {
namespace {

/// If a server dies, another takes over its e-mail this much later.
constexpr Millis kMailLease = 2 * kMinute;

Refused stopped_sending() { return refuse(Code::kUnavailable, plain("the server was stopped")); }

/// Returns the item as it is to be stored after an attempt.
OutboxItem after_attempt(OutboxItem item, const Result<>& sent, Millis now) {
  const Millis pause = back_off(item.attempts);
  item.next_try_at = now + pause;
  item.error = sent ? "" : sent.error().message.english();
  if (sent) {
    item.status = MailStatus::kSent;
  } else if (sent.error().reason == kUnanswered) {
    // It has most likely arrived (RFC 1047).
    item.status = MailStatus::kSent;
    item.error = "the mail server took the letter, and did not confirm it: " + item.error;
    spdlog::warn("mail {} is not sent again: {}", item.id, item.error);
  } else if (sent.error().code == Code::kBadEmail || item.next_try_at >= item.email.expires_at) {
    item.status = MailStatus::kFailed;
    spdlog::error("mail {} is given up: {}; see `parlor mail`", item.id, item.error);
  } else {
    spdlog::warn("mail {} is not sent yet: {}; next try in {} s", item.id, item.error,
                 pause / kSecond);
  }
  return item;
}

}  // namespace

class Outbox::Attempt final : public Delivery {
 public:
  Attempt(Services services, OutboxItem claimed) : item(std::move(claimed)), services_(services) {}

  [[nodiscard]] bool is_cancelled() const override { return cancelled; }

  Result<> hand_over() override {
    const auto noted = std::make_shared<std::promise<Result<>>>();
    auto answer = noted->get_future();
    services_.loop->post([services = services_, claimed = item, noted] {
      services.db->write(extend_claim, claimed, services.loop->now() + kMailLease, true)
          .then([noted](const Result<>& kept) { noted->set_value(kept); });
    });
    // It polls, since a loop that has stopped never replies.
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (cancelled) return stopped_sending();
    }
    return answer.get();
  }

  const OutboxItem item;
  std::atomic<bool> cancelled = false;
  /// Set by the mail thread, and read once that is done.
  Result<> outcome = stopped_sending();
  /// The outcome that is being stored.
  std::optional<OutboxItem> result;

 private:
  Services services_;
};

Outbox::Outbox(Services services, MailTransport transport)
    : services_(services), transport_(std::move(transport)) {
  poll_later();
}

Outbox::~Outbox() {
  if (!attempt_) return;
  services_.db
      ->write(store_attempt, attempt_->result ? *attempt_->result
                                              : after_attempt(attempt_->item, attempt_->outcome,
                                                              services_.loop->now()))
      .detach();
}

void Outbox::stop() {
  stopping_ = true;
  if (attempt_) attempt_->cancelled = true;
}

void Outbox::poll_later() {
  timer_ = services_.loop->after(kSecond, [this] { claim_next(); });
}

Async<std::optional<OutboxItem>> Outbox::claim() const {
  const Millis now = services_.loop->now();
  // Usually nothing is due, and a read finds that out without delaying a move.
  const auto due = co_await services_.db->read(due_email, now);
  if (!due) co_return std::nullopt;
  co_return co_await services_.db->write(claim_email, now, now + kMailLease);
}

void Outbox::claim_next() {
  if (stopping_) return;
  claim().then([this](const Result<std::optional<OutboxItem>>& claimed) {
    claimed && *claimed ? deliver(**claimed) : poll_later();
  });
}

void Outbox::deliver(const OutboxItem& item) {
  attempt_ = std::make_shared<Attempt>(services_, item);
  const auto finish = [this](const Result<>& sent) {
    timer_.reset();
    attempt_->result = after_attempt(attempt_->item, sent, services_.loop->now());
    store_outcome(*attempt_->result);
  };
  if (item.was_handed_over)
    return finish(
        refuse(Code::kUnavailable, plain("the server that waited has ended"), kUnanswered));
  if (services_.loop->now() >= item.email.expires_at) {
    return finish(refuse(
        Code::kUnavailable,
        plain("{}", item.error.empty() ? "it expired before it could be sent" : item.error)));
  }
  if (stopping_) return finish(stopped_sending());
  keep_claim();
  services_.loop
      ->run_in(Lane::kMail,
               [transport = transport_, attempt = attempt_] {
                 return attempt->outcome = transport(attempt->item.email, *attempt);
               })
      .then(finish);
}

void Outbox::keep_claim() {
  timer_ = services_.loop->after(kMailLease / 4, [this] {
    // If the claim is lost, `hand_over` finds that out in time.
    services_.db->write(extend_claim, attempt_->item, services_.loop->now() + kMailLease, false)
        .detach();
    keep_claim();
  });
}

void Outbox::store_outcome(const OutboxItem& item) {
  services_.db->write(store_attempt, item).then([this, item](const Result<>& noted) {
    if (noted) {
      attempt_.reset();
      return claim_next();
    }
    timer_ = services_.loop->after(kSecond, [this, item] { store_outcome(item); });
  });
}

}  // namespace parlor
