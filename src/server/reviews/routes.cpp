#include "engine/bot.h"
#include "net/address.h"
#include "server/api/route.h"

namespace parlor {
namespace {

enum class ReviewStatus : std::uint8_t { kNone, kQueued, kDone };

constexpr std::array<std::string_view, 3> names_of(ReviewStatus /*any*/) {
  return {"none", "queued", "done"};
}

struct ReviewJson {
  ReviewStatus status;
  double progress;
  std::string_view unit;
  double near_tie;
  std::string_view strength;
  std::vector<DecisionJson> decisions;
};
BOOST_DESCRIBE_STRUCT(ReviewJson, (), (status, progress, unit, near_tie, strength, decisions))

Async<json::Raw<ReviewJson>> show_review(Call& call) {
  const ReviewSubject subject = co_await call.db().read(review_subject, call.id);
  if (!subject.is_open_to_study)
    co_return refuse(Code::kForbidden, tr("only a finished game is reviewed"));
  const auto rules = find_rules(call.app.registry, subject.kind);
  const Bot* const bot = rules ? (*rules)->bot : nullptr;
  if (bot == nullptr) co_return refuse(Code::kNotFound, tr("this kind of game has no reviewer"));
  ReviewJson review{ReviewStatus::kDone, 1, bot->unit, bot->near_tie, bot->strength};

  if (subject.unreviewed.any()) {
    auto progress = co_await call.app.reviews.progress_of(subject.id);
    if (!progress && call.request.method == "POST") {
      co_await call.app.reviews.enqueue(subject, call.id, net::subscriber_of(call.request.address));
      progress = 0;
    }
    review.status = progress ? ReviewStatus::kQueued : ReviewStatus::kNone;
    review.progress = rounded(progress.value_or(0), 3);
    co_return json::Raw<ReviewJson>{json::to_string(review)};
  }
  const StoredReview stored = co_await call.db().read(load_review, subject.id);
  co_return co_await call.app.loop->run_in(Lane::kRequests, [&] {
    std::ranges::transform(stored.decisions, std::back_inserter(review.decisions), decision_json);
    return json::Raw<ReviewJson>{json::to_string(review)};
  });
}

void add_review_routes(Routes& routes) {
  routes
      .add("GET /games/{id}/review", "A finished game's review, as far as there is one",
           show_review)
      .limited(RateLimit::kLookup)
      .may_fail({403, 409});
  routes
      .add("POST /games/{id}/review", "Queue a finished game's review, unless there is one",
           show_review)
      .limited(RateLimit::kCreation)
      .may_fail({403, 409});
}

}  // namespace

Feature reviews_feature() { return {.add_routes = add_review_routes}; }

}  // namespace parlor
