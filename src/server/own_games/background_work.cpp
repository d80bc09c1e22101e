#include "server/own_games/background_work.h"

#include <spdlog/spdlog.h>

#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"

namespace parlor {
namespace {

/// Where servers share a database, another takes a review over after this long.
constexpr Millis kReviewLease = 2 * kMinute;

struct ReplayedGame {
  GameId id;
  bool is_imported = false;
  /// It is absent for a game that is damaged.
  std::optional<Snapshot> rows = {};
};

void index_replayed(Connection& db, const std::vector<ReplayedGame>& games) {
  for (const ReplayedGame& game : games) {
    if (db.exists("DELETE FROM unindexed_game WHERE game_id = ? RETURNING 1", game.id) && game.rows)
      index_game(db, game.id, *game.rows,
                 game.is_imported || !finished_game(db, game.id, *game.rows).arranged);
  }
}

/// Only a failure of the database is a refusal.
Async<ReplayedGame> replay_for_index(Services services, GameIds game) {
  ReplayedGame replayed{game.id};
  const auto stored = co_await load_game(*services.db, game.public_id).settled();
  if (!stored && stored.error().code == Code::kUnavailable) co_return propagate(stored);
  if (!stored) co_return replayed;
  auto rows = co_await services.loop
                  ->run_in(Lane::kImports,
                           [&] { return replay_journal(services.registry, *stored).map(all_rows); })
                  .settled();
  replayed.is_imported = stored->header.origin != nullptr;
  if (rows) replayed.rows = *std::move(rows);
  co_return replayed;
}

void store_own_review(Connection& db, const DueReview& due,
                      const std::optional<StoredReview>& review) {
  // An imported game may have been deleted meanwhile.
  if (review && db.exists("SELECT 1 FROM game WHERE id = ?", due.game.id))
    add_review(db, due.game.id, *review);
  finish_review(db, due);
}

}  // namespace

Async<> OwnGamesWorker::enrol(PlayerId player) {
  const bool is_enrolled = co_await services_.db->read(is_student, player);
  if (!is_enrolled) co_await services_.db->write(enrol_student, player);
  for (bool more = true; more;) more = co_await index_some(player);
  co_return {};
}

void OwnGamesWorker::work_after(Millis delay) {
  if (stopped_) return;
  timer_ = services_.loop->after(delay, [this] {
    work_once().then(
        [this](const Result<bool>& worked) { work_after(worked.value_or(false) ? 0 : kSecond); });
  });
}

Async<bool> OwnGamesWorker::work_once() {
  const bool has_indexed = co_await index_some(std::nullopt);
  const bool has_reviewed = co_await review_next();
  co_return has_indexed || has_reviewed;
}

Async<bool> OwnGamesWorker::index_some(std::optional<PlayerId> player) {
  const std::vector<GameIds> games = co_await services_.db->read(unindexed_games, player);
  if (games.empty()) co_return false;
  std::vector<ReplayedGame> replayed;
  for (const GameIds& game : games) {
    ReplayedGame one = co_await replay_for_index(services_, game);
    if (!one.rows)
      spdlog::error("game {}: it does not replay, and counts in no insights", game.public_id);
    replayed.push_back(std::move(one));
  }
  co_await services_.db->write(index_replayed, std::move(replayed));
  co_return true;
}

Async<bool> OwnGamesWorker::review_next() {
  const Millis now = services_.loop->now();
  const auto due = co_await services_.db->read(next_due_review, last_student_, now);
  if (!due) co_return false;
  last_student_ = due->player;
  if (services_.db->is_shared()) {
    const bool is_claimed =
        co_await services_.db->write(claim_review, *due, now, now + kReviewLease);
    if (!is_claimed) co_return true;
  }
  std::optional<StoredReview> review;
  if (!due->exists) {
    auto made =
        co_await reviews_->review_in_background(due->game.id, due->game.public_id, due->seat)
            .settled();
    if (made) {
      review = *std::move(made);
    } else if (made.error().code == Code::kUnavailable && !reviews_->has_failed(due->game.id)) {
      co_return propagate(made);
    } else if (made.error().code != Code::kNotFound) {
      spdlog::error("game {}: not reviewed: {}", due->game.public_id, made.error().message);
    }
  }
  co_await services_.db->write(store_own_review, *due, std::move(review));
  co_return true;
}

}  // namespace parlor
