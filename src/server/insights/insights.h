#pragma once

#include "engine/bot.h"
#include "engine/options_json.h"
#include "records/reasons.h"
#include "server/api/json.h"
#include "server/insights/queries.h"

namespace parlor {

struct EstimateJson {
  static constexpr std::string_view kDescription =
      "`low` and `high` bound the 95% confidence interval, and are null where it takes more games.";
  double value;
  std::optional<double> low, high;
};
BOOST_DESCRIBE_STRUCT(EstimateJson, (), (value, low, high))

struct InsightJson : EstimateJson {
  static constexpr std::string_view kDescription =
      "`club` is the figure of all the people who play here, and `reference` that of strong "
      "players.";
  std::string_view name, title;
  bool share;
  std::optional<double> club, reference;
};
BOOST_DESCRIBE_STRUCT(InsightJson, (EstimateJson), (name, title, share, club, reference))

struct PlaceShareJson : EstimateJson {
  std::size_t seats;
  int place;
  std::int64_t games;
};
BOOST_DESCRIBE_STRUCT(PlaceShareJson, (EstimateJson), (seats, place, games))

struct TrendPointJson {
  static constexpr std::string_view kDescription =
      "Some successive games. `values` has the statistics by name, and `accuracy`.";
  Millis from, to;
  std::size_t games;
  std::map<std::string_view, EstimateJson> values;
};
BOOST_DESCRIBE_STRUCT(TrendPointJson, (), (from, to, games, values))

struct LeakJson {
  static constexpr std::string_view kDescription =
      "`loss` is the sum of the mistakes' `result_loss`.";
  std::string name, title;
  std::int64_t mistakes;
  double loss;
};
BOOST_DESCRIBE_STRUCT(LeakJson, (), (name, title, mistakes, loss))

struct VariantJson {
  static constexpr std::string_view kDescription = "`name` is a value for the parameter `rules`.";
  std::string name;
  std::size_t seats;
  Options options;
  std::int64_t games;
};
BOOST_DESCRIBE_STRUCT(VariantJson, (), (name, seats, options, games))

struct InsightsJson {
  static constexpr std::string_view kDescription =
      "`games` counts the games in the statistics. `reviewed` and `waiting` also count unfinished "
      "and arranged ones, whose mistakes are among the leaks.";
  std::string_view game;
  std::int64_t games = 0, reviewed = 0, waiting = 0;
  std::vector<InsightJson> statistics;
  std::optional<std::string> reference;
  std::optional<EstimateJson> accuracy;
  std::vector<PlaceShareJson> places;
  std::vector<TrendPointJson> trend;
  Measure measure = Measure::kWinChance;
  std::vector<LeakJson> leaks;
  std::vector<VariantJson> variants;
};
BOOST_DESCRIBE_STRUCT(InsightsJson, (),
                      (game, games, reviewed, waiting, statistics, reference, accuracy, places,
                       trend, measure, leaks, variants))

/// Counts the games of `variant`, or all if it is empty.
InsightsJson insights_from(const InsightRows& rows, const Rules& rules, std::string_view variant,
                           const Wording& wording);

}  // namespace parlor
