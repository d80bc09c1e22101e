#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "server/fair_queue.h"
#include "server/services.h"
#include "records/review.h"

namespace parlor {

struct ReviewState {
  enum class Status : std::uint8_t { kNone, kQueued, kDone };
  Status status = Status::kNone;
  double progress = 0;
  const Bot* mind = nullptr;
  /// Once it is done.
  std::vector<Decision> decisions;
};

/// Reviews finished games behind live play, and stores the outcome. Those who have asked take
/// turns, a decision at a time. A restart empties the queue, and whoever still waits asks again.
class Reviews {
 public:
  explicit Reviews(Services services) : services_(services), steps_(*services.loop, 1) {}

  /// With a `requester`, such as an address, a game that has no review joins the queue.
  void state_of(const std::string& game, const std::optional<std::string>& requester,
                Reply<ReviewState> reply);
  /// Lets one requester fill the whole queue.
  void lift_quota() { most_for_one_ = SIZE_MAX; }

 private:
  struct Job {
    GameId game;
    std::string public_id;
    std::string requester;
    /// The reviewing thread's alone while it works, as is `outcome`.
    std::optional<Review> review;
    StoredReview outcome;
    double progress = 0;
  };

  Result<ReviewState> state_in_queue(Job wanted, const Bot* mind, bool request);
  void begin(const std::shared_ptr<Job>& job);
  void advance(const std::shared_ptr<Job>& job);
  void finish(const Job& job, const Result<>& outcome);

  Services services_;
  FairQueue steps_;
  /// The first of each requester's is being worked on.
  std::list<std::shared_ptr<Job>> queue_;
  std::size_t most_for_one_ = 100;
  /// Those that the reviewer gave up on, and would give up on again.
  std::set<GameId> failed_;
};

}  // namespace parlor
