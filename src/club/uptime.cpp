#include "club/uptime.h"

#include <algorithm>
#include <ranges>

namespace parlor {
namespace {

constexpr Millis kQuickBeat = kSecond;
/// An idle server should let its disk rest.
constexpr Millis kSlowBeat = 5 * kMinute;
/// A busy one may be this late.
constexpr Millis kSlack = 1500;

}  // namespace

Uptime::Uptime(Services services, Task on_outage)
    : services_(services), on_outage_(std::move(on_outage)) {
  beat();
}

Uptime::~Uptime() {
  const Millis now = services_.loop->now();
  services_.store->beat(now, 0, current_until_ == 0, now, [](const auto&) {});
}

void Uptime::catch_up(Reply<> reply) {
  waiting_.push_back(std::move(reply));
  beat();
}

Millis Uptime::lost_since(Millis time) const {
  Millis lost = 0;
  for (const Outage& outage : outages_ | std::views::reverse) {
    if (outage.until <= time) break;
    lost += outage.until - std::max(outage.from, time);
  }
  return lost;
}

std::shared_ptr<void> Uptime::quicken() {
  auto held = haste_;
  if (interval_ == kQuickBeat) return held;
  // Between slow beats an outage goes unnoticed, and another server's clock may have run into it.
  current_until_ = std::min(current_until_, services_.loop->now() - 1);
  beat();
  return held;
}

void Uptime::beat() {
  if (std::exchange(beating_, true)) return;
  next_beat_.reset();
  interval_ = haste_.use_count() > 1 ? kQuickBeat : kSlowBeat;
  const Millis now = services_.loop->now();
  services_.store->beat(now, interval_ + kSlack, current_until_ == 0,
                        outages_.empty() ? 0 : outages_.back().until,
                        [this](const auto& found) { on_beat(found); });
}

void Uptime::on_beat(const Checked<std::vector<Outage>>& found) {
  beating_ = false;
  const bool is_urgent = !found || haste_.use_count() > 1;
  next_beat_ = services_.loop->after(is_urgent ? kQuickBeat : interval_, [this] { beat(); });
  if (found) {
    current_until_ = services_.loop->now() + interval_ + kSlack;
    outages_.insert(outages_.end(), found->begin(), found->end());
  }
  const Checked<> outcome = found.map([](const auto&) {});
  for (const Reply<>& reply : std::exchange(waiting_, {})) reply(outcome);
  if (found && !found->empty()) on_outage_();
}

}  // namespace parlor
