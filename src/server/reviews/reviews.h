#pragma once

#include <list>
#include <set>
#include <string>

#include "server/fair_queue.h"
#include "server/reviews/queries.h"
#include "server/services.h"

namespace parlor {

/// Reviews finished games in the background, and stores the result. Requesters take turns, one
/// decision at a time. A restart empties the queue, and clients that still wait ask again.
class Reviews {
 public:
  explicit Reviews(Services services) : services_(services), steps_(*services.loop, 1) {}

  /// Returns a number from 0 to 1, or nothing if the game is not queued. Refuses a game whose
  /// review has failed.
  [[nodiscard]] Result<std::optional<double>> progress_of(GameId game) const;
  /// The game must not be queued already. `requester` is a key such as an IP address.
  Result<> enqueue(const ReviewSubject& subject, std::string public_id, std::string requester);

  /// Lets one requester fill the whole queue.
  void remove_quota() { most_for_one_ = SIZE_MAX; }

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
  /// Runs `work` on the review thread, once it is the requester's turn.
  template <class Work, class T = ValueFrom<Work&>>
  Async<T> step(const Job& job, Work work);

  Services services_;
  FairQueue steps_;
  /// Each requester's first job is in progress.
  std::list<Job> queue_;
  std::size_t most_for_one_ = 100;
  /// The games whose review failed, and would fail again.
  std::set<GameId> failed_;
};

}  // namespace parlor
