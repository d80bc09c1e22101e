#include "server/uptime/uptime.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace parlor {
namespace {

constexpr Millis kFastInterval = kSecond;
/// An idle server should let its disk rest.
constexpr Millis kSlowInterval = 5 * kMinute;
/// A busy server's heartbeat may be this late.
constexpr Millis kSlack = 1500;
/// A smaller difference between the server's time and the system's is never corrected.
constexpr Millis kLeastStep = 2 * kSecond;

}  // namespace

Uptime::Uptime(Services services, Listeners listeners)
    : services_(services), listeners_(std::move(listeners)) {
  start_heartbeat();
  follow_system_clock();
}

Uptime::~Uptime() { store(make_heartbeat(0)).detach(); }

Async<> Uptime::catch_up() {
  return Async<>([this](Reply<> reply) {
    waiting_.push_back(std::move(reply));
    start_heartbeat();
  });
}

Millis Uptime::lost_since(Millis time) const {
  Millis lost = 0;
  for (const Outage& outage : outages_ | std::views::reverse) {
    if (outage.until <= time) break;
    lost += outage.until - std::max(outage.from, time);
  }
  return lost;
}

std::shared_ptr<void> Uptime::hold_fast_heartbeat() {
  auto held = fast_heartbeat_;
  if (interval_ == kFastInterval) return held;
  // An outage goes unnoticed between slow heartbeats, and a clock on another server may have run
  // during it.
  current_until_.reset();
  start_heartbeat();
  return held;
}

Heartbeat Uptime::make_heartbeat(Millis within) const {
  return {.now = services_.loop->now(),
          .within = within,
          .starting = starting_,
          .known = outages_.empty() ? 0 : outages_.back().until};
}

Async<HeartbeatAnswer> Uptime::store(const Heartbeat& heartbeat) {
  const Cluster& cluster = services_.db->cluster();
  const HeartbeatWrite request{
      heartbeat, std::max(std::exchange(promised_, heartbeat.within), heartbeat.within),
      cluster.is_shared()};
  return services_.db->write([&cluster, request](Connection& db) {
    return store_heartbeat(db, request, cluster.is_only_server(db));
  });
}

void Uptime::start_heartbeat() {
  if (!std::exchange(in_flight_, true)) send_heartbeat(services_.loop->now());
}

void Uptime::send_heartbeat(Millis now) {
  heartbeat_timer_.reset();
  interval_ = fast_heartbeat_.use_count() > 1 ? kFastInterval : kSlowInterval;
  sent_at_ = services_.loop->monotonic();
  Heartbeat next = make_heartbeat(interval_ + kSlack);
  next.now = now;
  store(next).then([this](const auto& answer) { on_heartbeat(answer); });
}

void Uptime::on_heartbeat(const Result<HeartbeatAnswer>& answer) {
  if (answer && answer->step_to_others != 0) return step(answer->step_to_others);
  const Millis taken = services_.loop->monotonic() - sent_at_;
  if (answer) {
    starting_ = false;
    is_only_server_ = answer->is_only_server;
    std::ranges::copy(answer->outages, std::back_inserter(outages_));
    outage_found_ = outage_found_ || answer->went_back || !answer->outages.empty();
  }
  // A delayed heartbeat has broken its own promise, and only the next can detect that outage. It is
  // repeated only once, so that a database that is always this slow does not keep everybody
  // waiting.
  const bool is_late = answer && taken > interval_ + kSlack;
  if (!std::exchange(is_repeating_, is_late && !is_repeating_) && is_late)
    return send_heartbeat(services_.loop->now());

  in_flight_ = false;
  const Millis pause = !answer || fast_heartbeat_.use_count() > 1 ? kFastInterval : interval_;
  const Millis gone = answer && !is_late ? taken : 0;
  heartbeat_timer_ =
      services_.loop->after(std::max<Millis>(pause - gone, 0), [this] { start_heartbeat(); });
  if (answer) current_until_ = services_.loop->monotonic() - gone + interval_ + kSlack;
  const Result<> outcome = answer.map([](const auto&) {});
  for (const Reply<>& reply : std::exchange(waiting_, {})) reply(outcome);
  if (std::exchange(outage_found_, false)) listeners_.on_outage();
}

void Uptime::follow_system_clock() {
  Loop& loop = *services_.loop;
  clock_check_timer_ = loop.after(kSecond, [this] { follow_system_clock(); });
  const Millis by = loop.system_time() - loop.now();
  if (std::abs(by) < kLeastStep || !is_only_server_) return;
  // A heartbeat may be in flight at every check, since both come once a second.
  if (std::exchange(in_flight_, true)) {
    clock_check_timer_ = loop.after(kSecond / 10, [this] { follow_system_clock(); });
    return;
  }
  sent_at_ = loop.monotonic();
  Heartbeat last = make_heartbeat(0);
  last.step_ahead = std::max<Millis>(by, 0);
  store(last).then([this, by](const Result<HeartbeatAnswer>& answer) {
    if (!answer || !answer->is_only_server) return on_heartbeat(answer);
    std::ranges::copy(answer->outages, std::back_inserter(outages_));
    step(by);
  });
}

void Uptime::step(Millis by) {
  spdlog::warn("the server's time steps by {} seconds, to be that of {}", by / kSecond,
               starting_ ? "the other servers" : "the system's clock");
  services_.loop->step_time(by);
  current_until_.reset();
  // The outage that the step causes ends at this time, and so not after the entries that the tables
  // now write.
  const Millis now = services_.loop->now();
  if (!starting_) listeners_.on_step(by);
  outages_.clear();
  send_heartbeat(now);
}

}  // namespace parlor
