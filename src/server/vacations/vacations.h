#pragma once

#include "server/services.h"
#include "server/tables/tables.h"
#include "server/vacations/allowance.h"

namespace parlor {

/// Stores vacations, and tells the tables of them. The table `vacation` is the truth: once a
/// minute, each game of days whose journal says otherwise gets an entry. That reaches the games
/// that start during a vacation, and those that a crash left out.
class Vacations {
 public:
  Vacations(Services services, Tables& tables);

  [[nodiscard]] Async<Vacation> of(PlayerId player) const;
  /// Completes once the player's games have been told.
  Async<Vacation> set(PlayerId player, bool on);

 private:
  /// With 0, it updates everybody's.
  Async<> update_tables(PlayerId player);
  void sweep();

  Services services_;
  Tables* tables_;
  Timer timer_;
};

void erase_vacation(Connection& db, PlayerId player);

}  // namespace parlor
