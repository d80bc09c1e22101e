#include "server/tournaments/json.h"

#include <ranges>

#include "server/tournaments/next_round.h"
#include "server/tournaments/standings.h"

namespace parlor::tournaments {

EntrantJson entrant_json(const Tournament& tournament, const Entrant& entrant) {
  EntrantJson json{entrant.id,       entrant.name,     std::nullopt, or_null(entrant.player.bot),
                   entrant.accepted, entrant.withdrawn};
  if (entrant.player.id != 0) json.player = player_json(entrant.player);
  for (const auto& [id, other] : tournament.entrants) {
    if (id >= entrant.id) break;
    if (other.slot == entrant.slot) json.replaces = id;
  }
  return json;
}

TournamentTableJson table_json(const TournamentRequest& request, const TournamentTable& table) {
  const bool sits_there = request.caller_at(table) != nullptr;
  TournamentTableJson json{table.id};
  if (table.result_at) json.results.emplace();
  for (const TableSeat& seat : table.seats) {
    json.entrants.push_back(seat.entrant);
    if (json.results)
      json.results->push_back({seat.place, seat.score, seat.points, seat.forfeited});
  }
  if (const auto& game = table.online) {
    json.status = game->status;
    if (game->is_public || sits_there) json.game = game->public_id;
    if (game->status == GameStatus::kWaiting) json.no_show_at = game->no_show_at;
    if (game->status == GameStatus::kPlaying && game->is_paused) json.paused = true;
  }
  if (const auto& report = table.report)
    json.reported = ReportJson{report->by, report->scores.scores, report->scores.sticks};
  if (sits_there || request.organises) json.pad = or_null(table.pad);
  if (table.advancing > 0) json.advancing = table.advancing;
  return json;
}

TournamentRoundJson round_json(const TournamentRequest& request, const TournamentRound& round) {
  TournamentRoundJson json{.number = round.number,
                           .online = round.online,
                           .started_at = round.started_at,
                           .byes = round.byes};
  if (round.stage > 0) json.stage = round.stage;
  if (const auto time = request.tournament.settings.round_time; time && round.started_at)
    json.ends_at = *round.started_at + *time;
  for (const TournamentTable* table : request.tournament.tables_in(round.number))
    json.tables.push_back(table_json(request, *table));
  return json;
}

StandingsJson standings_json(const Tournament& tournament) {
  StandingsJson json{.tiebreaks = tournament.rules->tournament.tiebreaks,
                     .bye_points = points_for_a_bye(tournament)};
  for (const Standing& one : standings_of(tournament)) {
    StandingJson row{one.entrant->id, one.entrant->name, one.rank,     one.points,
                     one.penalties,   one.games,         one.qualified};
    for (std::size_t index = 0; const Tiebreak tiebreak : json.tiebreaks)
      row.tiebreaks[names_of(tiebreak).at(static_cast<std::size_t>(tiebreak))] =
          one.tiebreaks.at(index++);
    json.standings.push_back(std::move(row));
  }
  return json;
}

TournamentJson tournament_json(const TournamentRequest& request, const std::string& base_url) {
  const Tournament& tournament = request.tournament;
  const Settings& settings = tournament.settings;
  TournamentJson json{standings_json(tournament),
                      tournament.public_id,
                      settings.name,
                      fmt::format("{}/tournaments/{}", base_url, tournament.public_id),
                      tournament.rules->name,
                      settings.format,
                      player_json(tournament.organiser)};
  json.organises = request.organises;
  json.sign_up = settings.sign_up;
  json.may_pair = !tournament.finished_at && check_next_round(tournament);
  const auto match = Match::start(*tournament.rules, tournament.setup());
  json.has_scores = match && !match->game().scores().empty();
  json.has_time_limit = tournament.rules->tournament.has_time_limit;
  json.table = {settings.seats, settings.options, clock_json(settings.clock), settings.rated,
                settings.pace};
  json.rounds = settings.rounds;
  if (settings.round_time) json.round_seconds = *settings.round_time / kSecond;
  json.best_of = settings.best_of;
  json.games_per_match = settings.games_per_match;
  json.no_show_seconds = settings.no_show_time / kSecond;
  json.min_games = settings.min_games;
  json.starts_at = settings.starts_at;
  json.ends_at = settings.ends_at;
  json.finished_at = tournament.finished_at;
  for (const Entrant& entrant : tournament.entrants | std::views::values)
    json.entrants.push_back(entrant_json(tournament, entrant));
  for (const TournamentRound& round : tournament.rounds)
    json.schedule.push_back(round_json(request, round));
  for (const TournamentTable* table : tournament.tables_in(0))
    json.tables.push_back(table_json(request, *table));
  for (const auto& [id, entrant, points, reason] : tournament.penalties)
    json.penalties.push_back({id, entrant, points, reason});
  return json;
}

}  // namespace parlor::tournaments
