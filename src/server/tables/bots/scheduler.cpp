#include "server/tables/bots/scheduler.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr Millis kLeastThinkingTime = 30;
constexpr std::size_t kMovesWithoutPeopleAtOnce = 16;
constexpr Millis kBetweenSpacedMoves = 50;

}  // namespace

BotScheduler::BotScheduler(Services services)
    : services_(services),
      thinking_(*services.loop, services.loop->bot_threads()),
      moving_(*services.loop, kMovesWithoutPeopleAtOnce) {}

void BotScheduler::think(Decision decision, Reply<std::string> reply) {
  const PlayerId host = decision.host;
  const bool has_people = decision.has_people;
  count(host, has_people, 1);
  if (has_people) ++demand_->waiting_with_people;

  auto work = [think = std::move(decision.think), time = decision.time, has_people,
               since_asked = Budget::of_time(decision.time), demand = demand_,
               threads = static_cast<double>(services_.loop->bot_threads())] {
    const Budget since_begun = Budget::of_time(time);
    const double least =
        std::min(1.0, static_cast<double>(kLeastThinkingTime) / static_cast<double>(time));
    const double left = 1 - since_asked.used(0);
    // The share is recomputed at every check, so that a long search yields to bots that arrive
    // later.
    return think(Budget([&](std::int64_t nodes) {
      const bool yields = !has_people && demand->waiting_with_people > 0;
      const auto hosts = static_cast<double>(demand->hosts.at(has_people ? 1 : 0));
      const double share = yields ? 0 : std::min(left, threads / hosts);
      return since_begun.used(nodes) / std::max(share, least);
    }));
  };
  auto start = [this, host, has_people, wanted = std::move(decision.wanted), work = std::move(work),
                reply = std::move(reply)](const FairQueue::Slot& slot) {
    if (has_people) --demand_->waiting_with_people;
    if (wanted.expired()) return count(host, has_people, -1);
    services_.loop->run_in(Lane::kBots, work)
        .then([this, host, has_people, reply, slot](Result<std::string> action) {
          count(host, has_people, -1);
          reply(std::move(action));
        });
  };
  thinking_.add(std::to_string(host), std::move(start),
                has_people ? FairQueue::Priority::kHigh : FairQueue::Priority::kLow);
}

void BotScheduler::move_without_people(PlayerId host, FairQueue::Job job) {
  moving_.add(std::to_string(host), [this, job = std::move(job)](const FairQueue::Slot& slot) {
    const Millis now = services_.loop->monotonic();
    refilled_at_ = std::max(refilled_at_, now) + kBetweenSpacedMoves;
    const Millis delay = refilled_at_ - now - (moves_at_full_speed_ * kBetweenSpacedMoves);
    if (delay <= 0) return job(slot);
    const auto timer = delayed_moves_.emplace(delayed_moves_.end());
    *timer = services_.loop->after(delay, [this, job, slot, timer] {
      job(slot);
      delayed_moves_.erase(timer);
    });
  });
}

void BotScheduler::count(PlayerId host, bool has_people, int change) {
  auto& decisions = decisions_of_host_.at(has_people ? 1 : 0);
  decisions[host] += change;
  if (decisions[host] == 0) decisions.erase(host);
  demand_->hosts.at(has_people ? 1 : 0) = decisions.size();
}

}  // namespace parlor
