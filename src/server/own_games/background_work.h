#pragma once

#include "server/own_games/queries.h"
#include "server/reviews/reviews.h"

namespace parlor {

/// Reviews the students' games, and indexes the games of an earlier release. What is to be done
/// stands in the database, so a restart loses only the game in hand.
class OwnGamesWorker {
 public:
  OwnGamesWorker(Services services, Reviews& reviews) : services_(services), reviews_(&reviews) {}

  void start() { work_after(0); }
  void stop() {
    stopped_ = true;
    timer_.reset();
  }

  /// Makes the player a student. Once it has finished, all their own games are indexed.
  Async<> enrol(PlayerId player);

 private:
  void work_after(Millis delay);
  /// These return whether there was anything to do.
  Async<bool> work_once();
  Async<bool> index_some(std::optional<PlayerId> player);
  Async<bool> review_next();

  Services services_;
  Reviews* reviews_;
  PlayerId last_student_ = 0;
  bool stopped_ = false;
  Timer timer_;
};

}  // namespace parlor
