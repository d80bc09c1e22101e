#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

#include "arena/contest.h"
#include "arena/interrupt.h"
#include "base/crypto.h"
#include "base/json_writer.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/api/json.h"
#include "server/tables/sql/games.h"

namespace parlor::cli {
namespace {

constexpr int kUsualThinkTime = 100;
constexpr int kUsualAnswerTime = 5000;
constexpr int kMostJobs = 256;

struct ArenaFlags {
  std::string game;
  std::vector<std::string> bots;
  int games = 0;
  std::optional<int> seats;
  std::string seed;
  std::optional<int> think_ms;
  std::optional<int> nodes;
  std::optional<int> answer_ms;
  std::vector<std::string> options;
  std::string sprt;
  int jobs = 1;
  std::string database;
  bool json = false;
};

Result<> check_numbers(const ArenaFlags& flags) {
  if (flags.think_ms && flags.nodes)
    return refuse(Code::kMalformed, plain("give --think-ms or --nodes, not both"));
  for (const auto& [flag, number] :
       {std::pair("--games", std::optional(flags.games)), std::pair("--seats", flags.seats),
        std::pair("--think-ms", flags.think_ms), std::pair("--nodes", flags.nodes),
        std::pair("--answer-ms", flags.answer_ms)}) {
    if (number && *number < 1) return refuse(Code::kMalformed, plain("{} is 1 or more", flag));
  }
  if (flags.jobs < 1 || flags.jobs > kMostJobs)
    return refuse(Code::kMalformed, plain("--jobs is 1 to {}", kMostJobs));
  return {};
}

Result<Setup> setup_for(const ArenaFlags& flags, const Rules& rules) {
  const std::size_t bots = flags.bots.size();
  const std::size_t seats =
      flags.seats.value_or(bots > rules.seats.max ? rules.seats.default_count : bots);
  if (bots < std::max(seats, rules.seats.min) || seats < rules.seats.min)
    return refuse(Code::kMalformed, plain("{} needs a --bot for each of {} seats", rules.title,
                                          std::max(seats, rules.seats.min)));
  Setup setup{.rules_version = rules.version,
              .seats = seats,
              .secret = flags.seed.empty() ? random_token(12) : flags.seed};
  for (const std::string& option : flags.options) set_option(setup.options, option);
  auto match = Match::start(rules, setup);
  if (!match && !flags.seats && bots > rules.seats.default_count)
    return reword(match.error(),
                  plain("{}; with --seats, the bots play a round robin", match.error().message));
  return match.map(&Match::setup);
}

Result<std::vector<arena::Entrant>> entrants_for(const ArenaFlags& flags, const Rules& rules,
                                                 std::size_t seats) {
  const Millis think_time = flags.think_ms.value_or(kUsualThinkTime);
  const arena::DecisionLimits limits{
      flags.nodes, think_time,
      flags.answer_ms ? *flags.answer_ms : std::max<Millis>(kUsualAnswerTime, 2 * think_time)};
  std::vector<arena::Entrant> entrants;
  for (const std::string& name : flags.bots) {
    auto entrant = read_entrant(name, rules, seats, limits);
    if (!entrant) return propagate(entrant);
    entrants.push_back(*std::move(entrant));
  }
  return entrants;
}

Result<> enrol(Database& db, std::vector<arena::Entrant>& entrants) {
  return wait_for(db.write([&entrants](Connection& connection) {
    for (arena::Entrant& entrant : entrants)
      entrant.player = add_bot(connection, entrant.player, time_now());
  }));
}

struct BotStandingJson {
  std::string name;
  std::int64_t games, wins, draws, forfeits;
  double mean_score, mean_place;
  std::vector<double> place_interval;
  double share;
  std::vector<double> share_interval;
};
BOOST_DESCRIBE_STRUCT(BotStandingJson, (),
                      (name, games, wins, draws, forfeits, mean_score, mean_place, place_interval,
                       share, share_interval))

struct SprtJson {
  int low, high;
  double log_ratio;
  arena::Sprt::Verdict verdict;
};
BOOST_DESCRIBE_STRUCT(SprtJson, (), (low, high, log_ratio, verdict))

struct StandingsJson {
  std::string game, seed;
  std::int64_t games, actions;
  json::Omittable<std::int64_t> rounds;
  json::Omittable<std::vector<std::string>> ids;
  std::vector<BotStandingJson> bots;
  json::Omittable<SprtJson> sprt;
};
BOOST_DESCRIBE_STRUCT(StandingsJson, (), (game, seed, games, actions, rounds, ids, bots, sprt))

void print_standings_as_json(const ArenaFlags& flags, const Setup& setup,
                             const arena::Contest::Totals& totals,
                             const std::map<std::int64_t, std::string>& stored,
                             const std::optional<arena::Sprt>& sprt) {
  StandingsJson line{flags.game, setup.secret, totals.games, totals.actions};
  if (sprt)
    line.sprt = SprtJson{sprt->low, sprt->high, totals.log_ratio,
                         arena::Sprt::verdict_of(totals.log_ratio)};
  if (totals.rounds > 0) line.rounds = totals.rounds;
  if (!stored.empty()) line.ids.emplace();
  for (const auto& [number, id] : stored) line.ids->push_back(id);
  for (const arena::Tally& tally : totals.tallies) {
    const auto [low, high] = tally.place_interval();
    const auto [least, most] = tally.share_interval();
    line.bots.push_back({flags.bots[line.bots.size()],
                         tally.games,
                         tally.wins,
                         tally.draws,
                         tally.forfeits,
                         tally.mean_score(),
                         tally.mean_place(),
                         {low, high},
                         tally.share(),
                         {least, most}});
  }
  print_out("{}\n", json::to_string(line));
}

void print_standings(const ArenaFlags& flags, const Setup& setup,
                     const arena::Contest::Totals& totals) {
  std::vector<std::size_t> order(flags.bots.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&totals](std::size_t bot) { return totals.tallies[bot].mean_place(); });
  print_out("{} games, {} actions, seed {}\n", totals.games, totals.actions, setup.secret);
  print_out("place  95% interval   games    wins   draws  forfeits  mean score  bot\n");
  for (const std::size_t bot : order) {
    const arena::Tally& tally = totals.tallies[bot];
    const auto [low, high] = tally.place_interval();
    print_out("{:5.2f}  {:4.2f} to {:4.2f} {:7} {:7} {:7} {:9} {:11.2f}  {}\n", tally.mean_place(),
              low, high, tally.games, tally.wins, tally.draws, tally.forfeits, tally.mean_score(),
              flags.bots[bot]);
  }
}

void print_verdict(const ArenaFlags& flags, const arena::Sprt& sprt, double log_ratio) {
  const auto verdict = arena::Sprt::verdict_of(log_ratio);
  const bool is_high = verdict == arena::Sprt::Verdict::kHigh;
  const std::string finding =
      verdict == arena::Sprt::Verdict::kOpen
          ? fmt::format("the games do not tell whether {} leads by {} or by {} Elo", flags.bots[0],
                        sprt.low, sprt.high)
          : fmt::format("{} leads by {} Elo rather than {}", flags.bots[0],
                        is_high ? sprt.high : sprt.low, is_high ? sprt.low : sprt.high);
  print_out("SPRT: {} (log likelihood ratio {:.2f}, bound {:.2f})\n", finding, log_ratio,
            arena::Sprt::kBound);
}

Result<std::optional<arena::Sprt>> sprt_for(const ArenaFlags& flags, std::size_t seats) {
  if (flags.sprt.empty()) return std::nullopt;
  if (flags.bots.size() != seats)
    return refuse(Code::kMalformed,
                  plain("--sprt needs one --bot for each seat, and no round robin"));
  return arena::Sprt::read(flags.sprt);
}

/// `db` is null if the games are not kept.
void hold_contest(const ArenaFlags& flags, const Setup& setup, const arena::Contest& contest,
                  const std::optional<arena::Sprt>& sprt, Database* db) {
  std::map<std::int64_t, std::string> stored;
  ProgressLine progress("games", contest.games());
  const auto after_game = [&](std::int64_t number, const arena::Pairing& seating,
                              arena::ArenaGame& played) {
    if (db != nullptr || !played.forfeits.empty()) progress.clear();
    for (const auto& [seat, why] : played.forfeits)
      print_error("parlor: game {}: {} forfeits in seat {}: it {}\n", number,
                  flags.bots[seating[seat]], seat, why);
    if (db != nullptr) {
      const auto kept = wait_for(add_game(*db, played.header, std::move(played.change)));
      if (!kept)
        throw std::runtime_error(
            fmt::format("game {} was not stored: {}", number, kept.error().message));
      stored[number] = played.header.public_id;
      std::vector<std::string> seats;
      seats.reserve(seating.size());
      for (const SeatResult& result : played.outcome.results)
        seats.push_back(fmt::format("{} {}", flags.bots[seating[seats.size()]], result.score));
      if (!flags.json)
        print_out("game {}, /t/{}: {}\n", number, played.header.public_id, fmt::join(seats, ", "));
      static_cast<void>(std::fflush(stdout));
    }
    progress.advance();
  };
  const auto totals = contest.run(flags.jobs, db != nullptr, after_game, sprt);
  progress.clear();
  if (arena::interrupted())
    print_error("parlor: stopped after {} of {} games\n", totals.games, contest.games());
  if (std::ranges::count(totals.tallies, 0, &arena::Tally::games) > 0) return;
  if (flags.json) return print_standings_as_json(flags, setup, totals, stored, sprt);
  print_standings(flags, setup, totals);
  if (sprt) print_verdict(flags, *sprt, totals.log_ratio);
}

Exit run_arena(const ArenaFlags& flags) {
  const auto rules =
      check_numbers(flags).and_then([&flags] { return find_rules(all_games(), flags.game); });
  if (!rules) return report("", rules.error());
  const auto setup = setup_for(flags, **rules);
  if (!setup) return report("", setup.error());
  const auto sprt = sprt_for(flags, setup->seats);
  if (!sprt) return report("", sprt.error());
  arena::catch_interrupts();
  auto entrants = entrants_for(flags, **rules, setup->seats);
  if (!entrants) return report("", entrants.error());

  Result<std::unique_ptr<Database>> db;
  if (!flags.database.empty()) {
    db = open_for_command(flags.database, Access::kCreator);
    const auto enrolled = db ? enrol(**db, *entrants) : propagate(db);
    if (!enrolled) return report(printable_address(flags.database), enrolled.error());
  }
  hold_contest(flags, *setup, {**rules, *setup, *std::move(entrants), flags.games}, *sprt,
               db->get());
  db->reset();
  arena::raise_caught_signal();
  return Exit::kDone;
}

}  // namespace

Command arena_command() {
  const auto flags = std::make_shared<ArenaFlags>();
  static const std::string games =
      fmt::format("One of {}", fmt::join(all_games() | std::views::transform(&Rules::name), ", "));
  return {
      "arena",
      "Let bots and programs play many games, and print the standings",
      "parlor arena carcassonne --bot normal --bot 'cmd:python3 my_bot.py' --games 20",
      {{"GAME", &flags->game, games, true},
       {"--bot", &flags->bots,
        "A built-in bot such as random, level1 or master, which takes a budget as master@50ms or "
        "master@2000nodes; cmd:COMMAND; or mjai:COMMAND. One a seat, or more for a round robin",
        true, "BOT"},
       {"--games", &flags->games,
        "Rounded up so that each deal is played from every seat, by every pairing", true, "N"},
       {"--seats", &flags->seats, "At each table, where the game leaves a choice", false, "N"},
       {"--seed", &flags->seed, "Fixes the deals", false, "TEXT"},
       {"--think-ms", &flags->think_ms,
        "A built-in bot's processor time for a decision; 100 by default", false, "N"},
       {"--nodes", &flags->nodes, "Its nodes instead, which makes a run with a seed repeatable",
        false, "N"},
       {"--answer-ms", &flags->answer_ms, "A program forfeits after this long; 5000 by default",
        false, "N"},
       {"--option", &flags->options, "One of the game's options; may be repeated", false,
        "NAME=VALUE"},
       {"--sprt", &flags->sprt,
        "Stop once it is clear which of two leads, in Elo, the first bot has", false, "LOW,HIGH"},
       {"--jobs", &flags->jobs, "How many games are played at once", false, "N"},
       {"--db", &flags->database, "Keep the games in this database", false, "DB"},
       {"--json", &flags->json, "Print one JSON object"}},
      [flags] { return run_arena(*flags); }};
}

}  // namespace parlor::cli
