#include "club/reviews.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "club/archive.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestQueue = 200;

}  // namespace

void Reviews::state_of(const std::string& game, bool request, Reply<ReviewState> reply) {
  const Reply<ReviewState> guarded = for_players(game, std::move(reply));
  services_.store->load_game(
      game, or_refuse(guarded, [this, request](StoredGame loaded, const Reply<ReviewState>& done) {
        if (!loaded.is_open_to_study())
          return done(refuse(Code::kForbidden, "only a finished game is reviewed"));
        const auto shared = std::make_shared<const StoredGame>(std::move(loaded));
        services_.store->load_review(
            shared->header.id,
            or_refuse(done,
                      [this, shared, request](StoredReview stored, const Reply<ReviewState>& told) {
                        told(state_of(shared, std::move(stored), request));
                      }));
      }));
}

Checked<ReviewState> Reviews::state_of(const std::shared_ptr<const StoredGame>& game,
                                       StoredReview stored, bool request) {
  const Mind* const mind = find_rules(services_.registry, game->header.kind).value()->mind;
  if (mind == nullptr) return refuse(Code::kNotFound, "this kind of game has no reviewer");
  const SeatSet missing = SeatSet((1U << game->header.setup.seats) - 1) & ~stored.seats;
  if (missing.none())
    return ReviewState{ReviewState::Status::kDone, 1, mind, std::move(stored.decisions)};

  if (failed_.contains(game->header.id))
    return refuse(Code::kNotNow, "the server could not review this game; its log says why",
                  "review_failed");
  const auto job = std::ranges::find(queue_, game->header.id, &Job::game);
  if (job != queue_.end()) return ReviewState{ReviewState::Status::kQueued, (*job)->progress, mind};
  if (!request) return ReviewState{.mind = mind};
  if (queue_.size() >= kLongestQueue)
    return refuse(Code::kRateLimited, "too many reviews are waiting: ask again later");
  queue_.push_back(std::make_shared<Job>(Job{game->header.id, game, {}, {.seats = missing}}));
  if (queue_.size() == 1) work();
  return ReviewState{.status = ReviewState::Status::kQueued, .mind = mind};
}

void Reviews::work() {
  const std::shared_ptr<Job> job = queue_.front();
  // A decision at a time, so that the server can stop between two. Gives whether more are to come.
  const auto step = [job, registry = services_.registry]() -> Checked<bool> {
    if (!job->review) {
      auto begun = review_of(registry, *job->stored, {.seats = job->outcome.seats});
      if (!begun) return pass_on(begun);
      job->review = *std::move(begun);
    }
    auto decision = job->review->next();
    if (!decision) return false;
    job->outcome.decisions.push_back(*std::move(decision));
    return true;
  };
  services_.offload<bool>(
      step,
      [this, job](const Checked<bool>& more) {
        if (!more) {
          failed_.insert(job->game);
          return finish(pass_on(more));
        }
        job->progress = job->review->progress();
        if (*more) return work();
        services_.store->add_review(job->game, std::move(job->outcome),
                                    [this](const Checked<>& stored) { finish(stored); });
      },
      Lane::kReviews);
}

void Reviews::finish(const Checked<>& outcome) {
  if (!outcome)
    spdlog::error("game {}: not reviewed: {}", queue_.front()->stored->header.public_id,
                  outcome.error().message);
  queue_.pop_front();
  if (!queue_.empty()) work();
}

}  // namespace parlor
