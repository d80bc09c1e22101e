#include "server/insights/insights.h"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <map>
#include <numeric>

#include "base/text.h"
#include "server/insights/estimates.h"

namespace parlor {
namespace {

constexpr std::size_t kMostTrendPoints = 12;
constexpr std::size_t kFewestGamesInAPoint = 5;
constexpr Statistic kAccuracyStatistic{.name = "accuracy", .most = 100};

/// One figure's part of each game, in the order of play.
using RatioSeries = std::vector<RatioPart>;

struct CountedGames {
  std::vector<Millis> times;
  /// In the order of `Rules::statistics`.
  std::vector<RatioSeries> statistics;
  RatioSeries accuracy;
  /// By the number of seats, how many games have ended in each place.
  std::map<std::size_t, std::array<std::int64_t, kMaxSeats>> places;
};

std::size_t seats_in(std::string_view variant) {
  return parse_number<std::size_t>(variant.substr(0, variant.find(' '))).value();
}

void count_game(const OwnGameRow& row, const Rules& rules, CountedGames& counted) {
  std::array<unsigned char, 4096> buffer;
  boost::json::monotonic_resource memory(buffer.data(), buffer.size());
  const boost::json::value counts = boost::json::parse(row.counts, &memory);
  const auto count = [&counts](std::string_view name) {
    const boost::json::value* const found = counts.get_object().if_contains(name);
    return found != nullptr ? found->to_number<double>() : 0;
  };
  if (count("games") == 0) return;
  counted.times.push_back(row.played_at);
  for (std::size_t i = 0; i < rules.statistics.size(); ++i)
    counted.statistics[i].push_back(
        {count(rules.statistics[i].count), count(rules.statistics[i].per)});
  counted.accuracy.push_back({row.accuracy.value_or(0), row.accuracy ? 1.0 : 0.0});
  const std::size_t seats = seats_in(row.variant);
  ++counted.places[seats].at(static_cast<std::size_t>(count(fmt::format("places of {}", seats))) -
                             1);
}

std::optional<EstimateJson> estimate_json(std::span<const RatioPart> games,
                                          const Statistic& statistic) {
  const auto estimate = estimate_ratio(games, statistic.is_share);
  if (!estimate) return std::nullopt;
  const auto bound = [&statistic](std::optional<double> end) {
    return end ? std::optional(std::clamp(rounded(*end, 10), statistic.least, statistic.most))
               : end;
  };
  return EstimateJson{rounded(estimate->value, 10), bound(estimate->low), bound(estimate->high)};
}

std::int64_t games_in(const std::array<std::int64_t, kMaxSeats>& places) {
  return std::accumulate(places.begin(), places.end(), std::int64_t{0});
}

/// By the number of seats, the sums of some players' tallies.
using TotalsBySeats = std::map<std::size_t, SeatTally>;

TotalsBySeats club_totals(const std::vector<ClubSeatRow>& rows) {
  std::map<std::size_t, std::map<std::string, double, std::less<>>> sums;
  for (const ClubSeatRow& row : rows) {
    std::array<unsigned char, 4096> buffer;
    boost::json::monotonic_resource memory(buffer.data(), buffer.size());
    const boost::json::value counts = boost::json::parse(row.counts, &memory);
    auto& sum = sums[seats_in(row.variant)];
    for (const auto& [name, count] : counts.get_object())
      sum[std::string(name)] += count.to_number<double>();
  }
  TotalsBySeats totals;
  for (const auto& [seats, sum] : sums) totals[seats] = {sum.begin(), sum.end()};
  return totals;
}

/// What other players would count in as many games of each size.
SeatTally comparable_tally(const TotalsBySeats& others, const CountedGames& counted) {
  std::map<std::string, double> sums;
  for (const auto& [seats, places] : counted.places) {
    const auto totals = others.find(seats);
    if (totals == others.end()) continue;
    const double weight = static_cast<double>(games_in(places)) / count_in(totals->second, "games");
    for (const auto& [name, total] : totals->second) sums[name] += weight * total;
  }
  return {sums.begin(), sums.end()};
}

std::vector<InsightJson> statistics_json(const CountedGames& counted, const Rules& rules,
                                         const std::vector<ClubSeatRow>& club_seats) {
  const SeatTally club = comparable_tally(club_totals(club_seats), counted);
  const SeatTally reference = comparable_tally(rules.reference.totals, counted);
  std::vector<InsightJson> statistics;
  for (std::size_t i = 0; const Statistic& statistic : rules.statistics) {
    if (const auto own = estimate_json(counted.statistics[i++], statistic)) {
      statistics.push_back({*own, statistic.name, statistic.title, statistic.is_share,
                            statistic_value(statistic, club),
                            statistic_value(statistic, reference)});
    }
  }
  return statistics;
}

std::vector<PlaceShareJson> places_json(const CountedGames& counted) {
  std::vector<PlaceShareJson> shares;
  for (const auto& [seats, places] : counted.places) {
    for (std::size_t place = 0; place < seats; ++place) {
      const RatioPart all{static_cast<double>(places.at(place)),
                          static_cast<double>(games_in(places))};
      shares.push_back({estimate_json({&all, 1}, {.is_share = true}).value(), seats,
                        static_cast<int>(place) + 1, places.at(place)});
    }
  }
  return shares;
}

/// The points have equal numbers of games, and so equally wide intervals.
std::vector<TrendPointJson> trend_json(const CountedGames& counted, const Rules& rules) {
  const std::size_t games = counted.times.size();
  const std::size_t points = std::min(kMostTrendPoints, games / kFewestGamesInAPoint);
  std::vector<TrendPointJson> trend;
  for (std::size_t number = 0; points > 1 && number < points; ++number) {
    const std::size_t first = games * number / points;
    const std::size_t end = games * (number + 1) / points;
    TrendPointJson point{counted.times[first], counted.times[end - 1], end - first};
    const auto add = [&](const Statistic& statistic, const RatioSeries& series) {
      if (const auto estimate =
              estimate_json(std::span(series).subspan(first, end - first), statistic))
        point.values[statistic.name] = *estimate;
    };
    for (std::size_t i = 0; const Statistic& statistic : rules.statistics)
      add(statistic, counted.statistics[i++]);
    add(kAccuracyStatistic, counted.accuracy);
    trend.push_back(std::move(point));
  }
  return trend;
}

std::vector<VariantJson> variants_json(const std::vector<OwnGameRow>& games, const Rules& rules) {
  std::map<std::string_view, std::int64_t> counts;
  for (const OwnGameRow& game : games) ++counts[game.variant];
  std::vector<VariantJson> variants;
  for (const auto& [name, count] : counts) {
    Options given;
    const std::vector<std::string_view> words = split(name, ' ');
    for (const std::string_view assignment : std::span(words).subspan(1))
      set_option(given, assignment);
    Options options = rules.options.resolve(seats_in(name), given).value_or(given);
    std::erase_if(options, [&given](const auto& option) { return !given.contains(option.first); });
    variants.push_back({std::string(name), seats_in(name), std::move(options), count});
  }
  std::ranges::stable_sort(variants, std::greater(), &VariantJson::games);
  return variants;
}

}  // namespace

InsightsJson insights_from(const InsightRows& rows, const Rules& rules, std::string_view variant,
                           const Wording& wording) {
  InsightsJson insights{.game = rules.name};
  CountedGames counted{.statistics = std::vector<RatioSeries>(rules.statistics.size())};
  for (const OwnGameRow& game : rows.games) {
    if (!variant.empty() && game.variant != variant) continue;
    count_game(game, rules, counted);
    insights.reviewed += game.is_reviewed ? 1 : 0;
    insights.waiting += game.is_waiting && !game.is_reviewed ? 1 : 0;
  }
  insights.games = std::ssize(counted.times);
  insights.statistics = statistics_json(counted, rules, rows.club);
  if (!rules.reference.totals.empty()) insights.reference = wording(rules.reference.title);
  insights.accuracy = estimate_json(counted.accuracy, kAccuracyStatistic);
  insights.places = places_json(counted);
  insights.trend = trend_json(counted, rules);
  insights.variants = variants_json(rows.games, rules);
  if (rules.bot == nullptr) return insights;
  insights.measure = rules.bot->measure;
  for (const LeakTotal& total : rows.leaks) {
    const auto known = std::ranges::find(rules.bot->leaks, total.leak, &Theme::name);
    insights.leaks.push_back(
        {total.leak, wording(known != rules.bot->leaks.end() ? known->title : tr("Other mistakes")),
         total.mistakes, rounded(total.loss, 10)});
  }
  return insights;
}

}  // namespace parlor
