#pragma once

#include <list>
#include <set>
#include <string>

#include "server/fair_queue.h"
#include "server/reviews/queries.h"
#include "server/services.h"

namespace parlor {

/// Reviews finished games behind live play, and stores the outcome. Those who have asked take
/// turns, a decision at a time. A restart empties the queue, and whoever still waits asks again.
class Reviews {
 public:
  explicit Reviews(Services services) : services_(services), steps_(*services.loop, 1) {}

  /// From 0 to 1; nothing for a game that is not in the queue. Refuses a game that has failed.
  [[nodiscard]] Result<std::optional<double>> progress_of(GameId game) const;
  /// For a game that is not in the queue. A `requester` is such as an address.
  Result<> enqueue(const ReviewSubject& subject, std::string public_id, std::string requester);

  /// Lets one requester fill the whole queue.
  void lift_quota() { most_for_one_ = SIZE_MAX; }

 private:
  struct Job {
    GameId game;
    std::string public_id;
    std::string requester;
    SeatSet seats;
    double progress = 0;
  };

  void start(std::list<Job>::iterator job);
  Async<> run(Job& job);
  /// Takes the requester's turn at the reviewing thread.
  template <class Work, class T = ValueFrom<Work&>>
  Async<T> step(const Job& job, Work work);

  Services services_;
  FairQueue steps_;
  /// The first of each requester's is being worked on.
  std::list<Job> queue_;
  std::size_t most_for_one_ = 100;
  /// Those that the reviewer gave up on, and would give up on again.
  std::set<GameId> failed_;
};

}  // namespace parlor
