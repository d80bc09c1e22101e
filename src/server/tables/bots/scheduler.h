#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "engine/bot.h"
#include "server/accounts/player.h"
#include "server/fair_queue.h"
#include "server/services.h"

namespace parlor {

/// Shares the server among the bots of all tables: those that play with people first, and within
/// each kind equally among the tables' hosts.
class BotScheduler {
 public:
  struct Decision {
    PlayerId host;
    bool has_people;
    /// Counted from now, including the wait for a thread, so that under load bots get weaker and
    /// not slower.
    Millis time;
    std::function<std::string(const Budget&)> think;
    /// The decision is dropped if this expires before it starts.
    std::weak_ptr<void> wanted;
  };

  explicit BotScheduler(Services services);

  void think(Decision decision, Reply<std::string> reply);
  /// Runs a move at a table without people. Only a few of those are being written at once, so that
  /// a person's move never waits behind many.
  void move_without_people(PlayerId host, FairQueue::Job job);
  /// Sets the burst size for those moves. Further ones are rate-limited, since a single request can
  /// start a whole game, and could otherwise fill the disk.
  void set_moves_at_full_speed(std::int64_t moves) { moves_at_full_speed_ = moves; }

 private:
  /// The counters that the bot threads read to decide when to cut a search short.
  struct Demand {
    /// How many hosts have a bot that thinks or waits: at tables without people, and with.
    std::array<std::atomic<std::size_t>, 2> hosts{};
    std::atomic<std::size_t> waiting_with_people = 0;
  };

  void count(PlayerId host, bool has_people, int change);

  Services services_;
  FairQueue thinking_;
  FairQueue moving_;
  std::int64_t moves_at_full_speed_ = 500'000;
  /// When the whole burst is available again, on the monotonic clock.
  Millis refilled_at_ = 0;
  std::list<Timer> delayed_moves_;
  std::array<std::map<PlayerId, int>, 2> decisions_of_host_;
  std::shared_ptr<Demand> demand_ = std::make_shared<Demand>();
};

}  // namespace parlor
