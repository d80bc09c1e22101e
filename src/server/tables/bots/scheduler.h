#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "server/fair_queue.h"
#include "server/services.h"
#include "engine/bot.h"
#include "server/accounts/player.h"

namespace parlor {

/// Shares the server among the bots of all tables: those that play with people first, and within
/// each kind equally among the tables' hosts.
class BotScheduler {
 public:
  struct Decision {
    PlayerId host;
    bool has_people;
    /// It runs from now, also while the bot waits for a thread, so that a crowd of bots gets weaker
    /// and not slower.
    Millis time;
    std::function<std::string(const Budget&)> think;
    /// Once this has expired, nobody wants the answer.
    std::weak_ptr<void> wanted;
  };

  explicit BotScheduler(Services services);

  void think(Decision decision, Reply<std::string> reply);
  /// For a move at a table without people. Only a few of those are on their way to the disk at
  /// once, so that a person's move is never behind many.
  void move_without_people(PlayerId host, FairQueue::Job job);
  /// So many of those moves may come at full speed. Further ones are spaced out, since a single
  /// request can set off a whole game, and could otherwise fill the disk.
  void set_moves_at_full_speed(std::int64_t moves) { moves_at_full_speed_ = moves; }

 private:
  /// What the thinking threads read, to learn when to make way.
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
  /// On the monotonic clock: when all of them are available again.
  Millis rested_at_ = 0;
  std::list<Timer> delayed_moves_;
  std::array<std::map<PlayerId, int>, 2> decisions_of_host_;
  std::shared_ptr<Demand> demand_ = std::make_shared<Demand>();
};

}  // namespace parlor
