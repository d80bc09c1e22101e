// Compares the results that a reviewer expects with how the games ended.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <fstream>
#include <map>
#include <sstream>

#include "bench/harness.h"
#include "engine/bot.h"
#include "games/registry.h"
#include "learning/recorded_match.h"
#include "learning/verified_games.h"

namespace parlor {
namespace {

struct CalibrationSettings {
  std::string game;
  std::vector<std::string> files;
  int games = 0;
  std::string bot = "master";
  std::int64_t nodes = 2000;
  std::uint32_t stride = 25;
  std::string seed = "calibration";
};

/// The predictions in one range. Those of one game are not independent, so the margin of error is
/// taken over games.
struct Band {
  int count = 0;
  double expected = 0;
  double actual = 0;
  std::map<int, double> error_by_game;
};

template <class T>
T must(Result<T> result) {
  if (!result) throw std::invalid_argument(result.error().message.english());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

class Calibration {
 public:
  Calibration(const Bot& bot, std::uint32_t stride) : bot_(bot), stride_(stride) {}

  void add(const Rules& rules, const Setup& setup, std::span<const PlayedEntry> history,
           const Outcome& outcome) {
    ++games_;
    Match match = must(Match::start(rules, setup));
    for (const PlayedEntry& entry : history) {
      if (!entry.is_command && match.game().legal_actions(entry.seat).size() > 1 &&
          random_.below(stride_) == 0)
        add(match.game(), entry, outcome.results[entry.seat]);
      match.follow(entry);
    }
  }

  void print() const {
    fmt::print("{} games\n", games_);
    for (const auto& [number, band] : bands_) {
      double squares = 0;
      for (const auto& [game, error] : band.error_by_game) squares += error * error;
      fmt::print("{} decisions: expected {:.3f}, actual {:.3f} +- {:.3f}\n", band.count,
                 band.expected / band.count, band.actual / band.count,
                 1.96 * std::sqrt(squares) / band.count);
    }
  }

 private:
  void add(const Game& game, const PlayedEntry& entry, const SeatResult& result) {
    const Analysis analysis = analyze_decision(bot_, game, entry.seat, entry.text,
                                               Budget::of_nodes(bot_.review_nodes), random_);
    const double expected =
        std::ranges::find(analysis.candidates, entry.text, &Candidate::action)->result;
    const bool is_place = bot_.measure == Measure::kPlace;
    const double points =
        result.result == "win" ? 1 : 0.5 * static_cast<int>(result.result == "draw");
    const double actual = is_place ? result.place : points;
    Band& band =
        bands_[std::min(static_cast<int>(5 * (is_place ? (expected - 1) / 3 : expected)), 4)];
    ++band.count;
    band.expected += expected;
    band.actual += actual;
    band.error_by_game[games_] += actual - expected;
  }

  const Bot& bot_;
  std::uint32_t stride_;
  Random random_ = Deal("calibration").stream(Purpose::kBot, 0);
  int games_ = 0;
  std::map<int, Band> bands_;
};

void add_bot_game(const Rules& rules, const CalibrationSettings& settings, int number,
                  Calibration& calibration) {
  const Setup setup{.rules_version = rules.version,
                    .seats = rules.seats.default_count,
                    .secret = fmt::format("{} {}", settings.seed, number)};
  const std::optional<Level> level = must(find_level(rules, settings.bot));
  auto game = must(learning::RecordedMatch::start(rules, setup));
  while (const Viewer seat = first_of(game.match().to_act())) {
    Random random = Deal(setup.secret).stream(Purpose::kBot, game.match().moves());
    const Game& now = game.match().game();
    must(game.act(*seat, level ? choose(*rules.bot, now, *seat, *level,
                                        Budget::of_nodes(settings.nodes), random)
                               : random.pick(now.legal_actions(*seat))));
  }
  calibration.add(rules, game.match().setup(), game.history(), game.match().outcome().value());
}

void calibrate(const CalibrationSettings& settings) {
  const Rules& rules = *must(find_rules(all_games(), settings.game));
  Calibration calibration(*rules.bot, settings.stride);
  for (const std::string& name : settings.files) {
    std::ostringstream bytes;
    bytes << std::ifstream(name).rdbuf();
    const learning::VerifiedFile file = learning::read_verified(name, bytes.str(), all_games(), "");
    if (!file.errors.empty()) throw std::invalid_argument(file.errors[0].message.english());
    for (const learning::VerifiedGame& game : file.games) {
      if (game.rules == &rules && game.outcome)
        calibration.add(rules, game.setup, game.history(), *game.outcome);
    }
  }
  for (int number = 0; number < settings.games; ++number)
    add_bot_game(rules, settings, number, calibration);
  calibration.print();
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) try {
  parlor::CalibrationSettings settings;
  CLI::App app("Compares the results that a reviewer expects with how the games ended.");
  app.add_option("game", settings.game, "The kind of game")->required();
  app.add_option("files", settings.files, "Recorded games")->check(CLI::ExistingFile);
  app.add_option("--games", settings.games, "How many games a bot plays against itself");
  app.add_option("--bot", settings.bot, "That bot");
  app.add_option("--nodes", settings.nodes, "Its nodes for a decision")->check(CLI::PositiveNumber);
  app.add_option("--stride", settings.stride, "One in so many decisions is reviewed")
      ->check(CLI::PositiveNumber);
  app.add_option("--seed", settings.seed, "Decides the deals");
  CLI11_PARSE(app, argc, argv);
  parlor::calibrate(settings);
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
