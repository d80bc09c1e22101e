#pragma once

#include <list>
#include <set>
#include <string>

#include "base/cores.h"
#include "server/fair_queue.h"
#include "server/reviews/queries.h"
#include "server/services.h"

namespace parlor {

/// What is known of a review that is waiting or being computed.
struct UnfinishedReview {
  /// It is unknown until the work begins.
  std::optional<std::size_t> decision_count;
  DecisionsInOrder decisions;
};

/// Reviews finished games in the background on every core, and stores each review once it is whole.
/// Requesters take turns, one decision at a time. A restart empties the queue, and clients that
/// still wait ask again.
class Reviews {
 public:
  explicit Reviews(Services services) : services_(services), steps_(*services.loop, threads_) {}

  /// Returns null if the game is not queued, and refuses a game whose review has failed. The
  /// pointer is valid until the loop goes on to other work.
  [[nodiscard]] Result<const UnfinishedReview*> find(GameId game) const;
  /// The game must not be queued already. `requester` is a key such as an IP address.
  Result<> enqueue(const ReviewSubject& subject, std::string public_id, std::string requester);

  /// Makes a brief review of one seat, in turn with those that people wait for. It stores nothing.
  Async<StoredReview> review_in_background(GameId game, std::string public_id, Seat seat);
  [[nodiscard]] bool has_failed(GameId game) const { return failed_.contains(game); }

  /// Lets one requester fill the whole queue.
  void remove_quota() { most_for_one_ = SIZE_MAX; }

 private:
  struct Job {
    GameId game;
    std::string public_id;
    std::string requester;
    SeatSet seats;
    bool brief = false;
    bool has_started = false;
    UnfinishedReview so_far = {};
  };

  void start(std::list<Job>::iterator job);
  Async<> run(Job& job);
  Async<StoredReview> judge(Job& job);
  Async<Review> begin(const Job& job);
  /// Ends once no thread uses `review` any more.
  Async<> judge_on_all_threads(Job& job, Review& review);
  Async<> judge_until_none_is_left(Job& job, Review& review);
  /// Runs `work` on a review thread. The caller must hold a slot of `steps_`.
  template <class Work, class T = ValueFrom<Work&>>
  Async<T> step(const Job& job, Work work);

  Services services_;
  std::size_t threads_ = usable_cores();
  FairQueue steps_;
  /// Each requester's first few jobs are in progress.
  std::list<Job> queue_;
  std::size_t most_for_one_ = 100;
  /// The games whose review failed, and would fail again.
  std::set<GameId> failed_;
};

}  // namespace parlor
