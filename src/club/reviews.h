#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <set>
#include <string>

#include "club/services.h"
#include "core/review.h"

namespace parlor {

struct ReviewState {
  enum class Status : std::uint8_t { kNone, kQueued, kDone };
  Status status = Status::kNone;
  double progress = 0;
  const Mind* mind = nullptr;
  /// Once it is done.
  std::vector<Decision> decisions;
};

/// Reviews finished games one after another, behind live play, and stores the outcome. A restart
/// empties the queue, and whoever still waits asks again.
class Reviews {
 public:
  explicit Reviews(Services services) : services_(services) {}

  /// With `request`, a game that has no review joins the queue.
  void state_of(const std::string& game, bool request, Reply<ReviewState> reply);

 private:
  struct Job {
    GameId game;
    std::shared_ptr<const StoredGame> stored;
    /// The reviewing thread's alone while it works, as is `outcome`.
    std::optional<Review> review;
    StoredReview outcome;
    double progress = 0;
  };

  Checked<ReviewState> state_of(const std::shared_ptr<const StoredGame>& game, StoredReview stored,
                                bool request);
  void work();
  void finish(const Checked<>& outcome);

  Services services_;
  /// The first is being worked on.
  std::deque<std::shared_ptr<Job>> queue_;
  /// Those that the reviewer gave up on, and would give up on again.
  std::set<GameId> failed_;
};

}  // namespace parlor
