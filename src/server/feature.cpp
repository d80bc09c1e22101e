#include "server/feature.h"

#include <array>

namespace parlor {

std::span<const Feature> features() {
  static const std::array all = {
      tables_feature(),      replays_feature(),    reviews_feature(),
      rules_feature(),       levels_feature(),     lobby_feature(),
      chat_feature(),        ratings_feature(),    profiles_feature(),
      accounts_feature(),    mail_feature(),       push_feature(),
      imports_feature(),     vacations_feature(),  conditional_moves_feature(),
      tournaments_feature(), score_pads_feature(), administration_feature(),
      own_games_feature(),   insights_feature(),   drills_feature(),
      analysis_feature(),    studies_feature()};
  return all;
}

}  // namespace parlor
