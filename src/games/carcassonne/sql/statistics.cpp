#include "games/carcassonne/sql/statistics.h"

#include <map>

#include "games/carcassonne/game.h"

namespace parlor::carcassonne {

SeatTally CarcassonneGame::tally(Seat seat) const {
  std::map<std::string, double> counts;
  if (state_.edition().has(Set::kTraders)) counts["games with goods"] = 1;
  for (const PastPayment& paid : payments_) {
    const Payment& payment = paid.payment;
    if (!payment.seats[seat]) continue;
    const Terrain terrain =
        payment.value.terrain == Terrain::kGarden ? Terrain::kCloister : payment.value.terrain;
    counts[std::string(payment.goods ? "goods" : name_of(terrain)) + " points"] += payment.points();
  }
  return {counts.begin(), counts.end()};
}

std::vector<Statistic> statistics() {
  return {{"mean_score", "Mean score", "score", "games"},
          {"city_points", "From cities", "city points", "games"},
          {"road_points", "From roads", "road points", "games"},
          {"cloister_points", "From cloisters", "cloister points", "games"},
          {"field_points", "From fields", "field points", "games"},
          {"goods_points", "From goods", "goods points", "games with goods"}};
}

}  // namespace parlor::carcassonne
