#pragma once

#include <string>
#include <vector>

#include "records/review.h"
#include "server/tables/model.h"

namespace parlor {

/// What a review needs to know of a game, without its journal.
struct ReviewSubject {
  GameId id = 0;
  std::string kind;
  bool is_open_to_study = false;
  /// The seats without a full review.
  SeatSet unreviewed;
  /// The seats whose review an older reviewer has made.
  SeatSet outdated;
  std::size_t seats = 0;
};

struct StoredReview {
  /// The seats whose decisions have been judged.
  SeatSet seats;
  std::vector<Decision> decisions;
  /// As in `Review::Scope`.
  bool brief = false;
  /// The reviewer, for `add_review`.
  const Bot* bot = nullptr;
};

struct SeatsOfGame {
  std::string public_id;
  SeatSet seats;
};

struct Mistake {
  std::string public_id;
  std::string kind;
  Decision decision;
};

/// A seat that has been reviewed already keeps that review, unless it is outdated, or is brief
/// while this is not.
void add_review(Connection& db, GameId game, const StoredReview& review);
Result<ReviewSubject> review_subject(Connection& db, const std::string& public_id);
/// Leaves out brief reviews.
StoredReview load_review(Connection& db, GameId game);
std::optional<Decision> load_decision(Connection& db, GameId game, int move);

/// Lists every finished or imported game of this player, and which of their seats lack a review.
/// The name is an account's if there is one, and otherwise matches everybody who played under it.
/// With `renew`, an outdated review counts as none.
std::vector<SeatsOfGame> unreviewed_games(Connection& db, const std::string& name, bool renew);
/// Returns up to `limit` for each kind of game, by their `result_loss`, and after them those
/// without one. Leaves out actions that the player did not choose.
std::vector<Mistake> worst_mistakes(Connection& db, const std::string& name, std::size_t limit);

}  // namespace parlor
