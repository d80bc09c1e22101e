#include "base/crypto.h"
#include "base/one_line.h"
#include "server/accounts/accounts.h"
#include "server/administration/queries.h"
#include "server/tables/requests.h"
#include "server/tables/sql/games.h"
#include "server/tournaments/json.h"
#include "server/tournaments/online.h"
#include "server/tournaments/standings.h"

namespace parlor::tournaments {
namespace {

struct TournamentTableOrderJson {
  json::Omittable<int> seats;
  json::Omittable<GivenOptions> options;
  std::optional<ClockJson> clock;
  bool rated = false;
  json::Omittable<std::string> pace;
};
BOOST_DESCRIBE_STRUCT(TournamentTableOrderJson, (), (seats, options, clock, rated, pace))

/// What may also be changed later.
struct TournamentSettingsJson {
  json::Omittable<std::string> name;
  json::Omittable<bool> sign_up;
  json::Omittable<std::int64_t> rounds, round_seconds, no_show_seconds, min_games, best_of;
};
BOOST_DESCRIBE_STRUCT(TournamentSettingsJson, (),
                      (name, sign_up, rounds, round_seconds, no_show_seconds, min_games, best_of))

struct TournamentOrderJson : TournamentSettingsJson {
  std::string game;
  TournamentFormat format{};
  json::Omittable<TournamentTableOrderJson> table;
  json::Omittable<std::int64_t> games_per_match;
  json::Omittable<Millis> starts_at, ends_at;
};
BOOST_DESCRIBE_STRUCT(TournamentOrderJson, (TournamentSettingsJson),
                      (game, format, table, games_per_match, starts_at, ends_at))

struct TournamentListingJson {
  std::string id, name, game, format;
  bool organises;
  Millis created_at;
  std::optional<Millis> finished_at;
};
BOOST_DESCRIBE_STRUCT(TournamentListingJson, (),
                      (id, name, game, format, organises, created_at, finished_at))

struct TournamentListJson {
  std::vector<TournamentListingJson> tournaments;
  bool more;
};
BOOST_DESCRIBE_STRUCT(TournamentListJson, (), (tournaments, more))

struct RevisionJson {
  static constexpr std::string_view kDescription =
      "`revision` differs whenever the tournament has changed.";
  std::string revision;
  Millis now;
};
BOOST_DESCRIBE_STRUCT(RevisionJson, (), (revision, now))

struct TournamentActJson {
  Millis at;
  std::optional<PlayerJson> by;
  std::string act;
  std::optional<std::int64_t> round, table, entrant;
  std::string detail;
};
BOOST_DESCRIBE_STRUCT(TournamentActJson, (), (at, by, act, round, table, entrant, detail))

struct TournamentLogJson {
  std::vector<TournamentActJson> acts;
  bool more;
};
BOOST_DESCRIBE_STRUCT(TournamentLogJson, (), (acts, more))

struct NumberRule {
  std::string_view field;
  std::optional<std::int64_t> value;
  std::int64_t least, most;
  bool fits_format;
};

Result<> check_numbers(std::initializer_list<NumberRule> numbers) {
  for (const auto& [field, value, least, most, fits_format] : numbers) {
    if (!value) continue;
    if (!fits_format) return refuse(Code::kBadOption, tr("this format takes no {field}", field));
    if (*value < least || *value > most) {
      return refuse(Code::kBadOption,
                    tr("{field} is {least} to {most}, not {value}", field, least, most, *value));
    }
  }
  return {};
}

Result<Settings> with_changes(Settings settings, const TournamentSettingsJson& given) {
  constexpr std::int64_t kLongestName = 80;
  constexpr std::int64_t kMostSeconds = 60 * kDay / kSecond;
  constexpr std::int64_t kMostGames = 1000;
  const bool is_league = settings.format == TournamentFormat::kLeague;
  const bool is_knockout = settings.format == TournamentFormat::kKnockout;
  const auto in_range =
      check_numbers({{"rounds", given.rounds, 1, kMostRounds, !is_league && !is_knockout},
                     {"round_seconds", given.round_seconds, 1, kMostSeconds, !is_league},
                     {"no_show_seconds", given.no_show_seconds, 1, kMostSeconds, !is_league},
                     {"min_games", given.min_games, 0, kMostGames, is_league},
                     {"best_of", given.best_of, 1, kMostGames, is_league}});
  if (!in_range) return propagate(in_range);
  const auto name =
      clean_line(given.name.value_or(settings.name), tr("a tournament's name"), kLongestName);
  if (!name) return propagate(name);
  settings.name = *name;
  settings.sign_up = given.sign_up.value_or(settings.sign_up);
  if (given.rounds) settings.rounds = given.rounds;
  if (given.round_seconds) settings.round_time = *given.round_seconds * kSecond;
  if (given.no_show_seconds) settings.no_show_time = *given.no_show_seconds * kSecond;
  settings.min_games = given.min_games.value_or(settings.min_games);
  if (given.best_of) settings.best_of = given.best_of;
  return settings;
}

Result<Settings> settings_from(Registry registry, const Rules& rules,
                               const TournamentOrderJson& order, Millis now) {
  constexpr Millis kLatestDate = 32'503'680'000'000;  // the year 3000
  constexpr std::int64_t kLongestMatch = 12;
  const auto table = order.table.value_or(TournamentTableOrderJson());
  const bool is_league = order.format == TournamentFormat::kLeague;
  const Millis starts_at = order.starts_at.value_or(now);
  const auto in_range =
      check_numbers({{"seats", table.seats, static_cast<std::int64_t>(rules.seats.min),
                      static_cast<std::int64_t>(rules.seats.max), true},
                     {"games_per_match", order.games_per_match, 1, kLongestMatch,
                      order.format == TournamentFormat::kKnockout},
                     {"starts_at", order.starts_at, 0, kLatestDate, is_league},
                     {"ends_at", order.ends_at, 0, kLatestDate, is_league}});
  if (!in_range) return propagate(in_range);
  if (order.ends_at && *order.ends_at <= starts_at)
    return refuse(Code::kBadOption, tr("the league would end before it starts"));
  if (!order.name) return json::missing_field("name");
  const std::size_t seats = table.seats ? *table.seats : rules.seats.default_count;
  const auto plan = table_request_from({.game = order.game,
                                        .seats = std::vector<std::string>(seats, "open"),
                                        .options = table.options,
                                        .pace = table.pace,
                                        .clock = table.clock})
                        .and_then([&](const TableRequest& request) {
                          return plan_table(registry, {}, request, nullptr, now);
                        });
  if (!plan) return propagate(plan);
  const GameHeader& header = plan->header;
  return with_changes(
      {.format = order.format,
       .seats = seats,
       .options = rules.options.resolve(seats, header.setup.options).value(),
       .rated = table.rated,
       .pace = header.pace,
       .clock = header.clock,
       .games_per_match = order.games_per_match.value_or(1),
       .no_show_time = header.clock.in_days() ? header.clock.per_move : 10 * kMinute,
       .starts_at = starts_at,
       .ends_at = order.ends_at},
      order);
}

Result<std::string> insert_tournament(Connection& db, PlayerId organiser, const Rules* rules,
                                      const Settings& settings, Millis now) {
  constexpr std::int64_t kMostUnfinished = 100;
  if (db.find("SELECT count(*) FROM tournament WHERE organiser_id = ? AND finished_at IS NULL",
              organiser) >= kMostUnfinished) {
    return refuse(
        Code::kRateLimited,
        tr("you have {count} tournaments that are not finished: finish one first", kMostUnfinished),
        "too_many_tournaments");
  }
  std::string id = random_token(kPublicIdLength);
  const ClockSetting& clock = settings.clock;
  db.run(
      "INSERT INTO tournament (public_id, name, kind, format, organiser_id, number_of_seats, "
      "options, "
      "rated, pace, clock_bank, clock_increment, clock_per_move, clock_refill, sign_up, rounds, "
      "games_per_match, round_time, no_show_time, starts_at, ends_at, min_games, best_of, "
      "created_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      id, settings.name, rules->name,
      names_of(settings.format).at(static_cast<std::size_t>(settings.format)), organiser,
      settings.seats, to_json(settings.options), settings.rated, settings.pace, clock.bank,
      clock.increment, clock.per_move, clock.refill, settings.sign_up, settings.rounds,
      settings.games_per_match, settings.round_time, settings.no_show_time, settings.starts_at,
      settings.ends_at, settings.min_games, settings.best_of, now);
  return id;
}

Result<TournamentJson> whole_tournament(const TournamentRequest& request,
                                        const std::string& base_url) {
  return tournament_json(request, base_url);
}

Async<TournamentJson> show_tournament(Call& call) {
  return read_tournament(call, whole_tournament, call.base_url);
}

Async<TournamentJson> create_tournament(Call& call, TournamentOrderJson order) {
  co_await require_account(call.player());
  const Rules* const rules = co_await find_rules(call.app.registry, order.game);
  const Settings settings = co_await settings_from(call.app.registry, *rules, order, call.now());
  call.id =
      co_await call.db().write(insert_tournament, call.player().id, rules, settings, call.now());
  co_return co_await show_tournament(call);
}

Result<> store_settings(const TournamentRequest& request, const TournamentSettingsJson& given) {
  return with_changes(request.tournament.settings, given).map([&request](const Settings& settings) {
    request.db.run(
        "UPDATE tournament SET name = ?, sign_up = ?, rounds = ?, round_time = ?, no_show_time = "
        "?, "
        "min_games = ?, best_of = ? WHERE id = ?",
        settings.name, settings.sign_up, settings.rounds, settings.round_time,
        settings.no_show_time, settings.min_games, settings.best_of, request.tournament.id);
    request.log({"settings"});
  });
}

Async<TournamentJson> change_settings(Call& call, TournamentSettingsJson given) {
  co_await change_tournament(call, Allowed::kOrganiser, store_settings, given);
  co_return co_await show_tournament(call);
}

/// An organiser's word alone must not change anybody's rating or profile, so a player who has not
/// accepted is only a name in the stored game.
void store_real_game(const TournamentRequest& request, const TournamentTable& table,
                     bool is_trusted) {
  const Tournament& tournament = request.tournament;
  RealGame game{std::string(tournament.rules->name),
                tournament.setup(),
                tournament.settings.rated,
                {},
                {},
                table.result_at.value()};
  const bool is_shared = std::ranges::count(table.seats, 1, &TableSeat::place) > 1;
  const char* const at_top = is_shared ? "draw" : "win";
  for (const TableSeat& seat : table.seats) {
    if (seat.forfeited) return;
    const Entrant& entrant = tournament.entrants.at(seat.entrant);
    const bool counts = (entrant.accepted || is_trusted) && entrant.player.bot.empty() &&
                        is_active(request.db, entrant.player.id);
    // An account's name is not copied, since it must go when the account does.
    game.players.push_back(counts ? entrant.player
                                  : Player{.name = entrant.player.id == 0 ? entrant.name : "?"});
    game.results.push_back(
        {seat.place, seat.place == 1 ? at_top : "lose", seat.score, seat.points});
  }
  if (std::ranges::all_of(game.players, [](const Player& player) { return player.id == 0; }))
    return;
  request.db.run("UPDATE tournament_table SET game_id = ? WHERE id = ?",
                 insert_real_game(request.db, game), table.id);
}

Result<> store_finish(const TournamentRequest& request) {
  const Tournament& tournament = request.tournament;
  const auto missing = tournament.missing_results();
  if (missing > 0)
    return refuse(Code::kNotNow, tr("tables still lack results: {count}", missing),
                  "missing_result");
  request.db.run("UPDATE tournament SET finished_at = ? WHERE id = ?", request.now, tournament.id);
  request.log({"finish"});
  const bool is_trusted = administration::is_admin(request.db, tournament.organiser.id);
  for (const TournamentTable& table : tournament.tables) {
    if (!table.has_game) store_real_game(request, table, is_trusted);
  }
  return {};
}

Async<TournamentJson> finish_tournament(Call& call) {
  co_await change_tournament(call, Allowed::kOrganiser, store_finish);
  co_return co_await show_tournament(call);
}

TournamentListJson find_tournaments(Connection& db, PlayerId player, std::size_t offset) {
  Rows rows = db.query(
      "SELECT public_id, name, kind, format, organiser_id = ?1, created_at, finished_at FROM "
      "tournament "
      "WHERE id IN (SELECT id FROM tournament WHERE organiser_id = ?1 "
      "UNION SELECT tournament_id FROM entrant WHERE player_id = ?1 AND (accepted OR NOT "
      "withdrawn)) "
      "ORDER BY finished_at IS NOT NULL, id DESC LIMIT ?2 OFFSET ?3",
      player, kRowsInAPage + 1, offset);
  TournamentListJson list{};
  while (rows.next()) {
    list.tournaments.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3),
                                rows.flag(4), rows.integer(5), rows.nullable(6)});
  }
  list.more = cut_to_page(list.tournaments);
  return list;
}

Async<TournamentListJson> list_tournaments(Call& call) {
  const std::size_t offset = co_await offset_of(call);
  co_return co_await call.db().read(find_tournaments, call.player().id, offset);
}

/// A game starts without the tournament's knowledge, so the waiting ones are counted too.
Result<RevisionJson> find_revision(Connection& db, const std::string& public_id, Millis now) {
  Rows row = db.query(
      "SELECT revision, (SELECT count(*) FROM tournament_table t CROSS JOIN game g WHERE "
      "t.is_watched "
      "AND t.tournament_id = tournament.id AND g.id = t.game_id AND g.status = 'waiting') "
      "FROM tournament WHERE public_id = ?",
      public_id);
  if (!row.next()) return no_tournament(public_id);
  return RevisionJson{fmt::format("{}.{}", row.integer(0), row.integer(1)), now};
}

Async<RevisionJson> show_revision(Call& call) {
  return call.db().read(find_revision, call.id, call.now());
}

Result<std::string> standings_text(const TournamentRequest& request, bool as_csv,
                                   bool decimal_comma) {
  return as_csv ? standings_csv(request.tournament, decimal_comma)
                : json::to_string(standings_json(request.tournament));
}

Async<> show_standings(Call& call) {
  const std::string_view format = call.request.parameter("format").value_or("json");
  if (format != "json" && format != "csv")
    co_return refuse(Code::kMalformed, plain("format is json or csv"));
  const bool as_csv = format == "csv";
  const bool decimal_comma = call.request.parameter("decimal") == "comma";
  call.response.body = co_await read_tournament(call, standings_text, as_csv, decimal_comma);
  if (as_csv) {
    call.response.content_type = "text/csv; charset=utf-8";
    call.response.headers.emplace_back("Content-Disposition",
                                       "attachment; filename=\"standings.csv\"");
  }
  co_return {};
}

Result<TournamentLogJson> find_acts(Connection& db, const std::string& public_id,
                                    std::size_t offset) {
  const auto tournament = db.find("SELECT id FROM tournament WHERE public_id = ?", public_id);
  if (!tournament) return no_tournament(public_id);
  Rows rows = db.query(
      "SELECT done_at, p.id, p.name, p.account_name IS NOT NULL, p.bot, act, round, table_id, "
      "entrant_id, detail "
      "FROM tournament_log l LEFT JOIN player p ON p.id = l.player_id WHERE tournament_id = ? "
      "ORDER BY l.id DESC LIMIT ? OFFSET ?",
      *tournament, kRowsInAPage + 1, offset);
  TournamentLogJson log{};
  while (rows.next()) {
    log.acts.push_back({rows.integer(0), std::nullopt, rows.text(5), rows.nullable(6),
                        rows.nullable(7), rows.nullable(8), rows.text(9)});
    if (!rows.is_null(1)) log.acts.back().by = player_json(player_in(rows, 1));
  }
  log.more = cut_to_page(log.acts);
  return log;
}

Async<TournamentLogJson> show_log(Call& call) {
  const std::size_t offset = co_await offset_of(call);
  co_return co_await call.db().read(find_acts, call.id, offset);
}

}  // namespace

void add_tournament_routes(Routes& routes) {
  routes.add("POST /tournaments", "Make a tournament or a league", create_tournament)
      .for_players()
      .limited(RateLimit::kCreation)
      .answers(201)
      .may_fail({403, 422});
  routes
      .add("GET /tournaments", "The tournaments that the caller organises or has entered",
           list_tournaments)
      .for_players()
      .limited(RateLimit::kLookup)
      .takes<int>("offset");
  routes
      .add("GET /tournaments/{id}", "A tournament with its entrants, rounds and standings",
           show_tournament)
      .for_members()
      .limited(RateLimit::kLookup);
  routes.add("GET /tournaments/{id}/revision", "A value to poll for changes", show_revision)
      .for_members();
  routes
      .add("PUT /tournaments/{id}/settings", "Change the settings that are given", change_settings)
      .for_players()
      .limited(RateLimit::kLookup)
      .may_fail({403, 409, 422});
  routes.add("POST /tournaments/{id}/finish", "Make the results final", finish_tournament)
      .for_players()
      .limited(RateLimit::kLookup)
      .may_fail({403, 409});
  Route& standings =
      routes.add("GET /tournaments/{id}/standings", "The standings, the best first", show_standings)
          .for_members()
          .limited(RateLimit::kLookup)
          .takes("format", "json or csv")
          .takes("decimal", "With comma, the CSV has decimal commas and semicolons");
  standings.response_type = kJsonType;
  standings.response_schema = json::schema_of<StandingsJson>;
  standings.other_response_type = "text/csv";
  routes
      .add("GET /tournaments/{id}/log", "Who has done what, fifty at a time, the latest first",
           show_log)
      .for_members()
      .limited(RateLimit::kLookup)
      .takes<int>("offset");
}

}  // namespace parlor::tournaments
