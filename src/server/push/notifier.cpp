#include "server/push/notifier.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/json_writer.h"
#include "server/notices/language.h"

namespace parlor::push {
namespace {

constexpr std::int64_t kMostAttempts = 12;
constexpr Millis kLongestLifetime = 7 * kDay;
constexpr std::size_t kLongestTopic = 32;

/// What the service worker gets.
struct NoticeJson {
  std::string title, body, url, table, language;
};
BOOST_DESCRIBE_STRUCT(NoticeJson, (), (title, body, url, table, language))

std::string payload_of(const Notice& notice, Registry registry, Millis now) {
  const auto& [to, turn] = std::tie(notice.to, notice.turn);
  const Message headline = headline_of(turn, registry);
  // A live clock's time would be out of date by the time that it is read.
  const bool tells_time = turn.deadline && turn.clock.is_slow();
  return json::to_string(
      NoticeJson{translate(turn.reminded ? as_urgent(headline) : headline, to.language),
                 tells_time ? translate(time_left(*turn.deadline - now), to.language) : "",
                 fmt::format("{}/t/{}", to.site, turn.public_id), turn.public_id, to.language});
}

Request request_for(const Notice& notice, std::string_view payload, const KeyPair& keys,
                    std::string_view origin, Millis now) {
  const Subscription& to = notice.to;
  // Apple's service takes no other scheme.
  const std::string contact = "https" + to.site.substr(to.site.find(':'));
  const Millis left = notice.turn.deadline.value_or(now + kLongestLifetime) - now;
  // A table's id is its invitation, so the service gets only a hash.
  return {.endpoint = to.endpoint,
          .authorization = vapid_authorization(keys, origin, contact, now),
          .topic = sha256_hex(to.endpoint + notice.turn.public_id).substr(0, kLongestTopic),
          .lifetime = std::clamp(left, kMinute, kLongestLifetime),
          .body = encrypt(payload, to.keys)};
}

bool is_gone(const Answer& answer) { return answer.status == 404 || answer.status == 410; }
bool is_accepted(const Answer& answer) { return answer.status / 100 == 2; }

/// Gives nothing if the notice is not to be tried again.
std::optional<Millis> pause_after(const Answer& answer, const Notice& notice) {
  const bool may_pass =
      answer.status < 200 || answer.status == 408 || answer.status == 429 || answer.status >= 500;
  if (!may_pass || notice.attempts >= kMostAttempts) return std::nullopt;
  return std::max(answer.retry_after, back_off(notice.attempts));
}

void store_answer(Connection& db, const Notice& notice, const Answer& answer, Millis now) {
  if (is_gone(answer)) return end_subscription(db, notice.to.id);
  const auto pause = pause_after(answer, notice);
  schedule_notice(db, notice, pause ? std::optional(now + *pause) : std::nullopt);
  if (pause && (answer.status == 429 || answer.retry_after > 0))
    pause_subscription(db, notice.to.id, now + *pause);
}

/// An endpoint lets whoever knows it reach the browser, so only its origin is logged.
void log_failure(const Notice& notice, const Answer& answer, std::string_view origin) {
  if (is_accepted(answer) || is_gone(answer)) return;
  const auto pause = pause_after(answer, notice);
  spdlog::warn("a push notice is not sent: {}: {}; {}", origin,
               answer.status == 0 ? answer.failure : fmt::format("status {}", answer.status),
               pause ? fmt::format("next try in {} s", *pause / kSecond) : "it is given up");
}

}  // namespace

void Notifier::start(AcceptedServices accepted) {
  accepted_ = std::move(accepted);
  poll();
}

Async<KeyPair> Notifier::keys() {
  if (keys_) co_return *keys_;
  KeyPair stored = co_await services_.db->write(server_keys);
  keys_ = stored;
  co_return stored;
}

void Notifier::poll() {
  timer_ = services_.loop->after(kSecond, [this] {
    poll();
    start_round();
  });
}

void Notifier::start_round() {
  if (*stopping_ || std::exchange(in_round_, true)) return;
  // If it fails, the next round finds the same notices.
  send_due_notices().then([this](const Result<>& /*done*/) { in_round_ = false; });
}

Async<> Notifier::send_due_notices() {
  std::vector<Notice> notices = co_await services_.db->read(find_notices, services_.loop->now());
  std::vector<Notice> seen;
  std::vector<Notice> due;
  for (Notice& notice : notices) {
    if (tables_->is_looked_at(notice.turn.public_id, notice.to.player)) {
      seen.push_back(std::move(notice));
    } else if (notice.is_due) {
      due.push_back(std::move(notice));
    }
  }
  const std::size_t idle_threads = kPushThreads - posts_in_progress_;
  has_backlog_ = due.size() > idle_threads;
  if (has_backlog_) due.resize(idle_threads);
  if (seen.empty() && due.empty()) co_return {};

  const Millis now = services_.loop->now();
  std::vector<Notice> claimed =
      co_await services_.db->write(claim_notices, seen, due, now, now + (3 * kLongestPost));
  for (Notice& notice : claimed) {
    ++posts_in_progress_;
    deliver(std::move(notice)).then([this](const Result<>& /*done*/) {
      --posts_in_progress_;
      if (has_backlog_) start_round();
    });
  }
  co_return {};
}

Async<> Notifier::deliver(Notice notice) {
  // The operator may have taken away a `--push-origin`.
  const auto origin = accepted_.origin_of(notice.to.endpoint);
  if (!origin) {
    co_await services_.db->write(end_subscription, notice.to.id);
    co_return {};
  }
  const KeyPair server = co_await keys();
  const auto send = [notice, server, origin = *origin, stopping = stopping_,
                     payload = payload_of(notice, services_.registry, services_.loop->now()),
                     now = services_.loop->system_time()] {
    return post(request_for(notice, payload, server, origin, now), *stopping);
  };
  const Answer answer = co_await services_.loop->run_in(Lane::kPush, send);
  log_failure(notice, answer, *origin);
  co_await services_.db->write(store_answer, notice, answer, services_.loop->now());
  co_return {};
}

}  // namespace parlor::push
