#pragma once

#include "server/tables/model.h"
#include "db/connection.h"

/// The SQL behind the functions of the same names in `Store`.
namespace parlor::sql {

void add_review(Connection& connection, GameId game, const StoredReview& review);
Result<ReviewSubject> review_subject(Connection& connection, const std::string& public_id);
StoredReview load_review(Connection& connection, GameId game);
std::vector<SeatsOfGame> unreviewed_games(Connection& connection, const std::string& name);
std::vector<Mistake> worst_mistakes(Connection& connection, const std::string& name,
                                    std::size_t limit);

}  // namespace parlor::sql
