#include "engine/bot.h"
#include "net/address.h"
#include "server/api/route.h"
#include "server/api/wording.h"
#include "server/tables/fair_play.h"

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
  Measure measure;
  double result_near_tie;
  bool outdated = false;
  std::vector<std::optional<double>> accuracy;
  std::optional<std::size_t> decision_count;
  std::vector<DecisionJson> decisions;
  std::vector<DecisionJson> decisions_so_far;
};
BOOST_DESCRIBE_STRUCT(ReviewJson, (),
                      (status, progress, unit, near_tie, strength, measure, result_near_tie,
                       outdated, accuracy, decision_count, decisions, decisions_so_far))

Result<bool> wants_renewal(const Call& call) {
  const std::string_view renew = call.request.parameter("renew").value_or("false");
  if (renew != "true" && renew != "false")
    return refuse(Code::kMalformed, plain("renew is true or false"));
  return renew == "true";
}

/// It takes only a page of decisions, so that a poll costs little however long the game is.
void describe_unfinished(ReviewJson& review, const UnfinishedReview& unfinished, std::size_t offset,
                         const Wording& wording) {
  const std::vector<Decision>& ready = unfinished.decisions.ready();
  const std::size_t count = std::max<std::size_t>(unfinished.decision_count.value_or(0), 1);
  review.status = ReviewStatus::kQueued;
  review.progress = rounded(static_cast<double>(ready.size()) / static_cast<double>(count), 3);
  review.decision_count = unfinished.decision_count;
  for (std::size_t index = offset; index < std::min(offset + kRowsInAPage, ready.size()); ++index)
    review.decisions_so_far.push_back(decision_json(ready[index], wording));
}

Async<json::Raw<ReviewJson>> show_review(Call& call) {
  const std::size_t offset = co_await offset_of(call);
  const bool renew = co_await wants_renewal(call);
  const ReviewSubject subject = co_await call.db().read(review_subject, call.id);
  if (!subject.is_open_to_study)
    co_return refuse(Code::kForbidden, tr("only a finished game is reviewed"));
  const auto rules = find_rules(call.app.registry, subject.kind);
  const Bot* const bot = rules ? (*rules)->bot : nullptr;
  if (bot == nullptr) co_return refuse(Code::kNotFound, tr("this kind of game has no reviewer"));
  if (call.caller) co_await check_fair_review(call.app, call.player().id, call.id);
  ReviewJson review{ReviewStatus::kNone, 0, bot->unit, bot->near_tie, bot->strength, bot->measure,
                    bot->result_near_tie};

  if (subject.unreviewed.any() || (renew && subject.outdated.any())) {
    const UnfinishedReview* unfinished = co_await call.app.reviews.find(subject.id);
    if (unfinished != nullptr) {
      describe_unfinished(review, *unfinished, offset, wording_for(call));
    } else if (call.request.method == "POST") {
      co_await call.app.reviews.enqueue(subject, call.id, net::subscriber_of(call.request.address));
      review.status = ReviewStatus::kQueued;
    }
    co_return json::Raw<ReviewJson>{json::to_string(review)};
  }
  const StoredReview stored = co_await call.db().read(load_review, subject.id);
  review.status = ReviewStatus::kDone;
  review.progress = 1;
  review.outdated = subject.outdated.any();
  review.decision_count = stored.decisions.size();
  co_return co_await call.app.loop->run_in(Lane::kRequests, [&] {
    const Wording wording = wording_for(call);
    review.accuracy = accuracy_by_seat(*bot, subject.seats, stored.decisions);
    for (const Decision& decision : stored.decisions)
      review.decisions.push_back(decision_json(decision, wording));
    return json::Raw<ReviewJson>{json::to_string(review)};
  });
}

void add_review_routes(Routes& routes) {
  constexpr std::string_view kRenew = "Whether an outdated review counts as none";
  routes
      .add("GET /games/{id}/review", "A finished game's review, as far as there is one",
           show_review)
      .takes<int>("offset")
      .takes<bool>("renew", kRenew)
      .limited(RateLimit::kLookup)
      .may_fail({403, 409});
  routes
      .add("POST /games/{id}/review", "Queue a finished game's review, unless there is one",
           show_review)
      .takes<int>("offset")
      .takes<bool>("renew", kRenew)
      .limited(RateLimit::kCreation)
      .may_fail({403, 409});
}

}  // namespace

Feature reviews_feature() { return {.add_routes = add_review_routes}; }

}  // namespace parlor
