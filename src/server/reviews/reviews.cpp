#include "server/reviews/reviews.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/replays/replays.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestReviewQueue = 200;

}  // namespace

Result<std::optional<double>> Reviews::progress_of(GameId game) const {
  if (failed_.contains(game))
    return refuse(Code::kNotNow, tr("the server could not review this game; its log says why"),
                  "review_failed");
  const auto job = std::ranges::find(queue_, game, &Job::game);
  return job == queue_.end() ? std::nullopt : std::optional(job->progress);
}

Result<> Reviews::enqueue(const ReviewSubject& subject, std::string public_id,
                          std::string requester) {
  const auto own = std::ranges::count(queue_, requester, &Job::requester);
  if (queue_.size() >= kLongestReviewQueue || std::cmp_greater_equal(own, most_for_one_))
    return refuse(Code::kRateLimited, tr("too many reviews are waiting: ask again later"));
  queue_.push_back({subject.id, std::move(public_id), std::move(requester), subject.unreviewed});
  if (own == 0) start(std::prev(queue_.end()));
  return {};
}

void Reviews::start(std::list<Job>::iterator job) {
  run(*job).then([this, job](const Result<>& stored) {
    if (!stored) spdlog::error("game {}: not reviewed: {}", job->public_id, stored.error().message);
    const std::string requester = job->requester;
    queue_.erase(job);
    const auto next = std::ranges::find(queue_, requester, &Job::requester);
    if (next != queue_.end()) start(next);
  });
}

template <class Work, class T>
Async<T> Reviews::step(const Job& job, Work work) {
  const auto slot = co_await steps_.acquire(job.requester);
  auto done = co_await services_.loop->run_in(Lane::kReviews, work).settled();
  if (!done) failed_.insert(job.game);
  co_return done;
}

Async<> Reviews::run(Job& job) {
  auto slot = co_await steps_.acquire(job.requester);
  auto game = std::make_unique<StoredGame>(co_await load_game(*services_.db, job.public_id));
  slot.reset();
  std::optional<Review> review;
  StoredReview outcome{.seats = job.seats};
  const Registry registry = services_.registry;
  co_await step(job, [&] {
    return review_of(registry, *std::exchange(game, nullptr), {.seats = outcome.seats})
        .map([&](Review begun) { review = std::move(begun); });
  });
  // It takes one decision at a time, so that the server can stop between two.
  for (bool more = true; more; job.progress = review->progress()) {
    more = co_await step(job, [&] {
      auto decision = review->next();
      if (!decision) return false;
      outcome.decisions.push_back(*std::move(decision));
      return true;
    });
  }
  co_await services_.db->write(add_review, job.game, std::move(outcome));
  co_return {};
}

}  // namespace parlor
