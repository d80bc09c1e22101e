#pragma once

#include "server/tables/json.h"
#include "server/tournaments/request.h"

namespace parlor::tournaments {

struct EntrantJson {
  static constexpr std::string_view kDescription =
      "`player` is null for somebody who is only a name, and `replaces` is the entrant whose place "
      "a substitute took.";
  EntrantId id;
  std::string name;
  std::optional<PlayerJson> player;
  std::optional<std::string> bot;
  bool accepted, withdrawn;
  std::optional<EntrantId> replaces;
};
BOOST_DESCRIBE_STRUCT(EntrantJson, (), (id, name, player, bot, accepted, withdrawn, replaces))

struct TableResultJson {
  int place;
  double score, points;
  bool forfeited;
};
BOOST_DESCRIBE_STRUCT(TableResultJson, (), (place, score, points, forfeited))

struct ReportJson {
  EntrantId by;
  std::vector<double> scores;
  int sticks;
};
BOOST_DESCRIBE_STRUCT(ReportJson, (), (by, scores, sticks))

struct TournamentTableJson {
  static constexpr std::string_view kDescription =
      "`entrants` and `results` are by seat. `game` and `status` are null at a real table. "
      "`reported` "
      "awaits a second player's confirmation. Only the table's players and the organiser get its "
      "`pad`.";
  TableId id;
  std::vector<EntrantId> entrants;
  std::optional<std::string> game;
  std::optional<GameStatus> status;
  std::optional<std::vector<TableResultJson>> results;
  json::Omittable<ReportJson> reported;
  json::Omittable<bool> paused;
  json::Omittable<Millis> no_show_at;
  json::Omittable<std::string> pad;
  json::Omittable<std::size_t> advancing;
};
BOOST_DESCRIBE_STRUCT(TournamentTableJson, (),
                      (id, entrants, game, status, results, reported, paused, no_show_at, pad,
                       advancing))

struct TournamentRoundJson {
  int number;
  bool online;
  json::Omittable<int> stage;
  std::optional<Millis> started_at, ends_at;
  std::vector<EntrantId> byes;
  std::vector<TournamentTableJson> tables;
};
BOOST_DESCRIBE_STRUCT(TournamentRoundJson, (),
                      (number, online, stage, started_at, ends_at, byes, tables))

struct StandingJson {
  EntrantId entrant;
  std::string name;
  std::size_t rank;
  double points, penalties;
  std::int64_t games;
  bool qualified;
  std::map<std::string_view, double> tiebreaks;
};
BOOST_DESCRIBE_STRUCT(StandingJson, (),
                      (entrant, name, rank, points, penalties, games, qualified, tiebreaks))

struct StandingsJson {
  static constexpr std::string_view kDescription =
      "`tiebreaks` has them in the order in which they apply.";
  std::vector<StandingJson> standings;
  std::vector<Tiebreak> tiebreaks;
  double bye_points;
};
BOOST_DESCRIBE_STRUCT(StandingsJson, (), (standings, tiebreaks, bye_points))

struct PenaltyJson {
  std::int64_t id;
  EntrantId entrant;
  double points;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(PenaltyJson, (), (id, entrant, points, reason))

struct TournamentRulesJson {
  std::size_t seats;
  Options options;
  std::optional<ClockJson> clock;
  bool rated;
  std::string pace;
};
BOOST_DESCRIBE_STRUCT(TournamentRulesJson, (), (seats, options, clock, rated, pace))

struct TournamentJson : StandingsJson {
  static constexpr std::string_view kDescription =
      "`rounds` is how many are planned, and `schedule` has those that are paired. `tables` has a "
      "league's games.";
  std::string id, name, link;
  std::string_view game;
  TournamentFormat format;
  PlayerJson organiser;
  bool organises, sign_up, may_pair, has_scores, has_time_limit;
  TournamentRulesJson table;
  std::optional<std::int64_t> rounds, round_seconds, best_of;
  std::int64_t games_per_match, no_show_seconds, min_games;
  Millis starts_at;
  std::optional<Millis> ends_at, finished_at;
  std::vector<EntrantJson> entrants;
  std::vector<TournamentRoundJson> schedule;
  std::vector<TournamentTableJson> tables;
  std::vector<PenaltyJson> penalties;
};
BOOST_DESCRIBE_STRUCT(TournamentJson, (StandingsJson),
                      (id, name, link, game, format, organiser, organises, sign_up, may_pair,
                       has_scores, has_time_limit, table, rounds, round_seconds, best_of,
                       games_per_match, no_show_seconds, min_games, starts_at, ends_at, finished_at,
                       entrants, schedule, tables, penalties))

EntrantJson entrant_json(const Tournament& tournament, const Entrant& entrant);
TournamentTableJson table_json(const TournamentRequest& request, const TournamentTable& table);
TournamentRoundJson round_json(const TournamentRequest& request, const TournamentRound& round);
StandingsJson standings_json(const Tournament& tournament);
TournamentJson tournament_json(const TournamentRequest& request, const std::string& base_url);

}  // namespace parlor::tournaments
