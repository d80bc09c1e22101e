#include "server/reviews/reviews.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/replays/replays.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestQueue = 200;

}  // namespace

void Reviews::state_of(const std::string& game, const std::optional<std::string>& requester,
                       Reply<ReviewState> reply) {
  const auto answer = [this, game, requester](const ReviewSubject& subject,
                                              const Reply<ReviewState>& done) {
    if (!subject.is_open_to_study)
      return done(refuse(Code::kForbidden, "only a finished game is reviewed"));
    const auto rules = find_rules(services_.registry, subject.kind);
    const Bot* const mind = rules ? (*rules)->bot : nullptr;
    if (mind == nullptr) return done(refuse(Code::kNotFound, "this kind of game has no reviewer"));
    if (subject.unreviewed.any()) {
      Job wanted{subject.id, game, requester.value_or(""), {}, {.seats = subject.unreviewed}};
      return done(state_in_queue(std::move(wanted), mind, requester.has_value()));
    }
    services_.store->load_review(
        subject.id, or_refuse(done, [mind](StoredReview stored, const Reply<ReviewState>& told) {
          told(ReviewState{ReviewState::Status::kDone, 1, mind, std::move(stored.decisions)});
        }));
  };
  services_.store->review_subject(game, or_refuse(std::move(reply), answer));
}

Result<ReviewState> Reviews::state_in_queue(Job wanted, const Bot* mind, bool request) {
  if (failed_.contains(wanted.game))
    return refuse(Code::kNotNow, "the server could not review this game; its log says why",
                  "review_failed");
  const auto job = std::ranges::find(queue_, wanted.game, &Job::game);
  if (job != queue_.end()) return ReviewState{ReviewState::Status::kQueued, (*job)->progress, mind};
  if (!request) return ReviewState{.mind = mind};
  const auto own = std::ranges::count(queue_, wanted.requester, &Job::requester);
  if (queue_.size() >= kLongestQueue || std::cmp_greater_equal(own, most_for_one_))
    return refuse(Code::kRateLimited, "too many reviews are waiting: ask again later");
  queue_.push_back(std::make_shared<Job>(std::move(wanted)));
  if (own == 0) begin(queue_.back());
  return ReviewState{.status = ReviewState::Status::kQueued, .mind = mind};
}

void Reviews::begin(const std::shared_ptr<Job>& job) {
  steps_.add(job->requester, [this, job](const FairQueue::Slot& slot) {
    const Reply<> begun = [this, job, slot](const Result<>& outcome) {
      outcome ? advance(job) : finish(*job, outcome);
    };
    const auto replay = [this, job](StoredGame game, const Reply<>& done) {
      services_.offload<void>(
          [registry = services_.registry, job, game = std::move(game)] {
            return review_of(registry, game, {.seats = job->outcome.seats})
                .map([&job](Review review) { job->review = std::move(review); });
          },
          [this, job, done](const Result<>& outcome) {
            if (!outcome) failed_.insert(job->game);
            done(outcome);
          },
          Lane::kReviews);
    };
    services_.store->load_game(job->public_id, or_refuse(begun, replay));
  });
}

void Reviews::advance(const std::shared_ptr<Job>& job) {
  // A decision at a time, so that the server can stop between two. Gives whether more are to come.
  const auto step = [job]() -> Result<bool> {
    auto decision = job->review->next();
    if (!decision) return false;
    job->outcome.decisions.push_back(*std::move(decision));
    return true;
  };
  steps_.add(job->requester, [this, job, step](const FairQueue::Slot& slot) {
    services_.offload<bool>(
        step,
        [this, job, slot](const Result<bool>& more) {
          if (!more) {
            failed_.insert(job->game);
            return finish(*job, propagate(more));
          }
          job->progress = job->review->progress();
          if (*more) return advance(job);
          services_.store->add_review(
              job->game, std::move(job->outcome),
              [this, job](const Result<>& stored) { finish(*job, stored); });
        },
        Lane::kReviews);
  });
}

void Reviews::finish(const Job& job, const Result<>& outcome) {
  if (!outcome) spdlog::error("game {}: not reviewed: {}", job.public_id, outcome.error().message);
  queue_.erase(std::ranges::find(queue_, job.game, &Job::game));
  const auto next = std::ranges::find(queue_, job.requester, &Job::requester);
  if (next != queue_.end()) begin(*next);
}

}  // namespace parlor
