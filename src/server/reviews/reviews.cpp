#include "server/reviews/reviews.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/replays/replays.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestReviewQueue = 200;
/// People behind one address share its turns, but need not wait for each other's whole reviews.
constexpr int kMostReviewsAtOnceForOne = 3;

Refused review_failed() {
  return refuse(Code::kNotNow, tr("the server could not review this game; its log says why"),
                "review_failed");
}

/// Quick decisions are taken together, to spare the loop. The result is empty if none is left.
std::vector<Review::Judged> judge_some(Review& review) {
  constexpr Millis kSlice = 5;
  const Budget slice = Budget::of_time(kSlice);
  std::vector<Review::Judged> some;
  while (auto judged = review.judge_next()) {
    some.push_back(*std::move(judged));
    if (slice.used(0) >= 1) break;
  }
  return some;
}

}  // namespace

Result<const UnfinishedReview*> Reviews::find(GameId game) const {
  if (has_failed(game)) return review_failed();
  const auto job = std::ranges::find(queue_, game, &Job::game);
  return job == queue_.end() ? nullptr : &job->so_far;
}

Result<> Reviews::enqueue(const ReviewSubject& subject, std::string public_id,
                          std::string requester) {
  const auto own = std::ranges::count(queue_, requester, &Job::requester);
  if (queue_.size() >= kLongestReviewQueue || std::cmp_greater_equal(own, most_for_one_))
    return refuse(Code::kRateLimited, tr("too many reviews are waiting: ask again later"));
  // Outdated seats are judged too, so that one reviewer has made the whole review.
  queue_.push_back({subject.id, std::move(public_id), std::move(requester),
                    subject.unreviewed | subject.outdated});
  if (own < kMostReviewsAtOnceForOne) start(std::prev(queue_.end()));
  return {};
}

void Reviews::start(std::list<Job>::iterator job) {
  job->has_started = true;
  run(*job).then([this, job](const Result<>& stored) {
    if (!stored) spdlog::error("game {}: not reviewed: {}", job->public_id, stored.error().message);
    const std::string requester = job->requester;
    queue_.erase(job);
    const auto next = std::ranges::find_if(queue_, [&requester](const Job& other) {
      return !other.has_started && other.requester == requester;
    });
    if (next != queue_.end()) start(next);
  });
}

template <class Work, class T>
Async<T> Reviews::step(const Job& job, Work work) {
  auto done = co_await services_.loop->run_in(Lane::kReviews, work).settled();
  if (!done) failed_.insert(job.game);
  co_return done;
}

Async<> Reviews::run(Job& job) {
  StoredReview whole = co_await judge(job);
  co_await services_.db->write(add_review, job.game, std::move(whole));
  co_return {};
}

Async<StoredReview> Reviews::review_in_background(GameId game, std::string public_id, Seat seat) {
  Job job{game, std::move(public_id), "background", SeatSet().set(seat), true};
  co_return co_await judge(job);
}

Async<StoredReview> Reviews::judge(Job& job) {
  Review review = co_await begin(job);
  job.so_far.decision_count = review.decision_count();
  co_await judge_on_all_threads(job, review);
  // Another review of the same game may have failed, which stops this one too.
  if (has_failed(job.game)) co_return review_failed();
  co_return StoredReview{.seats = job.seats,
                         .decisions = job.so_far.decisions.ready(),
                         .brief = job.brief,
                         .bot = &review.bot()};
}

Async<Review> Reviews::begin(const Job& job) {
  const auto slot = co_await steps_.acquire(job.requester);
  auto game = std::make_unique<StoredGame>(co_await load_game(*services_.db, job.public_id));
  const Registry registry = services_.registry;
  const Review::Scope scope{.seats = job.seats, .brief = job.brief};
  // A thread's result must be copyable, and a review is not.
  std::optional<Review> review;
  co_await step(job, [&] {
    return review_of(registry, *std::exchange(game, nullptr), scope).map([&](Review begun) {
      review = std::move(begun);
    });
  });
  co_return std::move(review).value();
}

Async<> Reviews::judge_on_all_threads(Job& job, Review& review) {
  struct Workers {
    std::size_t running;
    Result<> outcome = {};
  };
  return Async<>([this, &job, &review](const Reply<>& reply) {
    const auto workers = std::make_shared<Workers>(Workers{threads_});
    for (std::size_t started = 0; started < threads_; ++started) {
      judge_until_none_is_left(job, review).then([workers, reply](const Result<>& ended) {
        if (!ended) workers->outcome = ended;
        if (--workers->running == 0) reply(workers->outcome);
      });
    }
  });
}

Async<> Reviews::judge_until_none_is_left(Job& job, Review& review) {
  while (!failed_.contains(job.game)) {
    const auto slot = co_await steps_.acquire(job.requester);
    auto some = co_await step(job, [&] { return judge_some(review); });
    if (some.empty()) break;
    for (Review::Judged& judged : some) job.so_far.decisions.add(std::move(judged));
  }
  co_return {};
}

}  // namespace parlor
