#include "records/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <future>
#include <mutex>

#include "base/cores.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/replays/replays.h"
#include "server/reviews/queries.h"
#include "server/tables/sql/games.h"

namespace parlor::cli {
namespace {

constexpr std::size_t kWorstListed = 20;

struct ReviewFlags {
  std::vector<std::string> files;
  std::string database;
  std::string player;
  std::string encoding;
  std::optional<int> think_ms;
  bool renew = false;
  bool json = false;
};

using AccuracyBySeat = std::vector<std::optional<double>>;

std::string opinion_of(const Bot& bot, const DecisionJson& decision) {
  if (decision.played == decision.best) return "the best";
  if (!decision.mistake) return fmt::format("about as good as \"{}\"", decision.best);
  std::string opinion =
      fmt::format("a mistake: \"{}\" is better by {} {}", decision.best, decision.loss, bot.unit);
  if (!decision.result_loss || !decision.reasons) return opinion;
  opinion += bot.measure == Measure::kPlace
                 ? fmt::format(" and {:.2f} in expected place.", *decision.result_loss)
                 : fmt::format(" and {:.0f}% in the chance to win.", 100 * *decision.result_loss);
  for (const std::string& reason : *decision.reasons) opinion += " " + reason;
  return opinion;
}

/// In JSON the accuracy joins a game's last decision, since programs take each line for a decision.
void print_decision(const ReviewFlags& flags, std::string_view key, std::string_view source,
                    const Rules& rules, const Decision& decision, int game_in_file = 0,
                    const AccuracyBySeat& accuracy = {}) {
  const DecisionJson fields = decision_json(decision, &Message::english);
  if (flags.json) {
    std::string line = fmt::format(R"({{"{}":)", key);
    append_json_string(line, source);
    if (game_in_file != 0) line += fmt::format(R"(,"game_in_file":{})", game_in_file);
    if (!accuracy.empty()) line += R"(,"accuracy":)" + json::to_string(accuracy);
    print_out("{},\"game\":\"{}\",{}\n", line, rules.name, json::to_string(fields).substr(1));
    return;
  }
  print_out("{}: action {}, {}: \"{}\" is {}\n", escape_controls(source), decision.move,
            rules.seats.roles.at(decision.seat), decision.played, opinion_of(*rules.bot, fields));
  for (Seat seat = 0; seat < accuracy.size(); ++seat) {
    if (const std::optional<double> figure = accuracy[seat])
      print_out("{}: {} has an accuracy of {:.1f}\n", escape_controls(source),
                rules.seats.roles.at(seat), *figure);
  }
}

/// Runs `work` on that many threads at once, and passes on an exception from any of them.
void run_on_threads(std::size_t threads, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread)
    others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

/// Calls `found` with each decision, in the game's order and on one thread at a time.
void judge_all(Review& review, std::size_t threads,
               const std::function<void(const Decision&)>& found) {
  std::mutex mutex;
  DecisionsInOrder decisions;
  run_on_threads(threads, [&] {
    while (auto judged = review.judge_next()) {
      const std::lock_guard lock(mutex);
      std::size_t next = decisions.ready().size();
      decisions.add(*std::move(judged));
      for (; next < decisions.ready().size(); ++next) found(decisions.ready()[next]);
    }
  });
}

Exit review_files(const ReviewFlags& flags) {
  Exit worst = Exit::kDone;
  ProgressLine progress("files", flags.files.size());
  const auto review_file = [&](const InputFile& input) {
    const std::string& file = input.name;
    const auto fail = [&](const Refusal& refusal) {
      progress.clear();
      worst = std::max(worst, report(file, refusal));
    };
    int games = 0;
    const auto read = input.read([&](const Record& record, const Format*) {
      ++games;
      auto review = Review::begin(record, {.time = flags.think_ms});
      if (!review) return fail(review.error());
      std::vector<Decision> decisions;
      judge_all(*review, usable_cores(), [&](const Decision& decision) {
        decisions.push_back(decision);
        AccuracyBySeat accuracy;
        if (decisions.size() == review->decision_count())
          accuracy = accuracy_by_seat(*record.rules->bot, record.setup.seats, decisions);
        progress.clear();
        print_decision(flags, "file", file, *record.rules, decision, games, accuracy);
        // A pipe gets each line at once too.
        static_cast<void>(std::fflush(stdout));
      });
      if (!flags.json) print_out("{}\n", record.rules->bot->strength);
    });
    if (!read) fail(read.error());
  };
  for (const std::string& path : flags.files) {
    for_each_file(path, flags.encoding, review_file);
    progress.advance();
  }
  progress.clear();
  return worst;
}

Result<> review_and_store(Database& db, const SeatsOfGame& wanted, const ReviewFlags& flags,
                          std::size_t threads) {
  const auto game = wait_for(load_game(db, wanted.public_id));
  if (!game) return propagate(game);
  auto review = review_of(all_games(), *game, {wanted.seats, flags.think_ms, true});
  if (!review) return propagate(review);
  StoredReview outcome{.seats = wanted.seats, .brief = true, .bot = &review->bot()};
  judge_all(*review, threads,
            [&](const Decision& decision) { outcome.decisions.push_back(decision); });
  return wait_for(db.write(add_review, game->header.id, std::move(outcome)));
}

/// Reports the games that fail, and returns how many others there were. Threads take whole games as
/// far as there are enough, since one thread must load a game before several can judge it.
std::size_t review_and_store_all(Database& db, const std::vector<SeatsOfGame>& games,
                                 const ReviewFlags& flags) {
  const std::size_t cores = usable_cores();
  std::atomic<std::size_t> taken = 0;
  std::mutex mutex;
  std::size_t reviewed = 0;
  ProgressLine progress("games", games.size());
  run_on_threads(std::min(cores, games.size()), [&] {
    for (std::size_t index = taken++; index < games.size(); index = taken++) {
      const std::size_t threads = std::max<std::size_t>(cores / (games.size() - index), 1);
      const auto stored = review_and_store(db, games[index], flags, threads);
      const std::lock_guard lock(mutex);
      if (stored) {
        ++reviewed;
      } else {
        progress.clear();
        report(
            fmt::format("{}: game {}", printable_address(flags.database), games[index].public_id),
            stored.error());
      }
      progress.advance();
    }
  });
  progress.clear();
  return reviewed;
}

Exit review_player(const ReviewFlags& flags) {
  const std::string_view place = printable_address(flags.database);
  const auto opened = open_for_command(flags.database, Access::kWriter);
  if (!opened) return report(place, opened.error());
  Database& db = **opened;
  const std::string name = to_nfc(flags.player);
  auto games = wait_for(db.read(unreviewed_games, name, flags.renew));
  if (!games) return report(place, games.error());
  if (games->empty())
    return report(place,
                  {Code::kNotFound, plain("no finished game has a player {}", in_quotes(name))});
  const std::size_t earlier =
      std::erase_if(*games, [](const SeatsOfGame& game) { return game.seats.none(); });

  const std::size_t reviewed = review_and_store_all(db, *games, flags);

  const auto worst = wait_for(db.read(worst_mistakes, name, kWorstListed));
  if (!worst) return report(place, worst.error());
  if (!flags.json)
    print_out("Games reviewed: {} now, {} before. The costliest mistakes:\n", reviewed, earlier);
  for (const Mistake& mistake : *worst)
    print_decision(flags, "id", mistake.public_id, *find_rules(all_games(), mistake.kind).value(),
                   mistake.decision);
  return reviewed == games->size() ? Exit::kDone : Exit::kFailed;
}

Exit review_games(const ReviewFlags& flags) {
  if (flags.think_ms && *flags.think_ms < 1)
    return report("", {Code::kMalformed, plain("--think-ms is 1 or more")});
  if (flags.files.empty() == flags.player.empty())
    return report("", {Code::kMalformed,
                       plain("review takes either files, or --player NAME for stored games")});
  return flags.files.empty() ? review_player(flags) : review_files(flags);
}

}  // namespace

Command review_command() {
  const auto flags = std::make_shared<ReviewFlags>();
  return {"review",
          "Give the reviewer's opinion of each decision that had a choice",
          "parlor review --db club.db --player otter",
          {{"FILE", &flags->files, "Anything that verify reads; - for standard input"},
           database_parameter(flags->database),
           {"--player", &flags->player,
            "Review this player's stored games, store the outcome, and list the worst decisions",
            false, "NAME"},
           {"--renew", &flags->renew,
            "With --player, also replace reviews that an older reviewer made"},
           {"--think-ms", &flags->think_ms,
            "Processor time for each decision, in place of the game's fixed amount of search",
            false, "N"},
           encoding_parameter(flags->encoding),
           {"--json", &flags->json, "Print one JSON object for each decision"}},
          [flags] { return review_games(*flags); }};
}

}  // namespace parlor::cli
