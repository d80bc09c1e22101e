#pragma once

#include "server/tournaments/model.h"

namespace parlor::tournaments {

struct Standing {
  const Entrant* entrant = nullptr;
  /// Counts from 1. Those who are level in everything share one.
  std::size_t rank = 0;
  /// After penalties.
  double points = 0;
  double penalties = 0;
  std::int64_t games = 0;
  /// False below a league's minimum of games, and in some games for those who have left early.
  bool qualified = true;
  /// In the order of the game's `tiebreaks`.
  std::vector<double> tiebreaks;
};

/// What each bye counts, as the tournament stands.
double points_for_a_bye(const Tournament& tournament);

/// The best first.
std::vector<Standing> standings_of(const Tournament& tournament);

/// With a byte-order mark and CRLF, as spreadsheets expect. Where the decimal sign is a comma, they
/// expect semicolons between the cells.
std::string standings_csv(const Tournament& tournament, bool decimal_comma);

}  // namespace parlor::tournaments
