// Fits the networks to games that they play against themselves, by TD(lambda), and prints
// src/games/carcassonne/bot/weights.cpp.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <vector>

#include "bench/harness.h"
#include "game_setup.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/fast_random.h"

namespace parlor::carcassonne {
namespace {

struct Sample {
  std::size_t seats;
  ExpectedScores projected;
  std::vector<NetworkInputs::Entry> entries;
  ExpectedScores target{};
};

/// Half are two-player games of the base set, and the rest have any seats and options.
Setup random_setup(FastRandom& random) {
  const std::string seed = std::to_string(random.below(1U << 31U));
  if (random.below(2) == 0) return setup_of(2, "", seed);
  const std::size_t seats = random.below(2) == 0 ? 2 : 3 + random.below(4);
  std::string options = seats == kMaxSeats ? "inns " : "";
  for (const char* option : {"river ", "abbot ", "inns ", "traders "})
    options += random.below(5) < 2 ? option : "";
  for (const char* option : {"farmers=false ", "tiny_city=2 ", "max_tiles=30 "})
    options += random.below(6) == 0 ? option : "";
  return setup_of(seats, options, seed);
}

std::vector<Sample> self_play(const Networks& networks, float lambda, FastRandom& random) {
  struct Choice {
    ExpectedScores best;
    /// What follows an exploratory move says nothing about the position before it.
    bool exploratory;
  };
  State state = start_of(random_setup(random));
  Evaluator evaluator(networks);
  MapAnalysis analysis;
  NetworkInputs inputs;
  std::vector<Sample> samples;
  std::vector<Choice> choices;
  while (state.phase() != Phase::kOver) {
    analysis.analyse(state);
    encode_position(state, analysis, inputs);
    const auto entries = inputs.entries.all();
    samples.push_back({state.players().size(), inputs.projected, {entries.begin(), entries.end()}});
    state.play({Action::Type::kDraw});
    if (state.phase() == Phase::kOver) {
      choices.push_back({scores_of(state), false});
      break;
    }
    const std::vector<Move> moves = evaluator.ranked_moves(state);
    const std::size_t among = random.below(4) == 0 ? moves.size() : 8;
    const std::size_t rank =
        random.below(10) == 0 ? random.below(std::min(among, moves.size())) : 0;
    choices.push_back({moves[0].expected, rank > 0});
    make_move(state, moves[rank]);
  }

  ExpectedScores later = scores_of(state);
  for (std::size_t turn = samples.size(); turn-- > 0;) {
    const float weight = choices[turn].exploratory ? 0 : lambda;
    add_scaled(samples[turn].target, choices[turn].best, 1 - weight);
    add_scaled(samples[turn].target, later, weight);
    later = samples[turn].target;
  }
  return samples;
}

template <class Visit>
void for_each_weight(Visit visit) {
  for (std::size_t kind = 0; kind < kNetworkKinds; ++kind) {
    for (std::size_t row = 0; row < kInputCount + 2; ++row) {
      for (std::size_t unit = 0; unit < Network::kUnits; ++unit)
        visit([=](Networks& networks) -> float& { return networks[kind].rows[row][unit]; }, row);
    }
  }
}

/// Adam, on squared errors.
class Trainer {
 public:
  explicit Trainer(const Networks& start) : networks_(start) {}

  [[nodiscard]] const Networks& networks() const { return networks_; }

  /// Gives the squared error in the first seat's lead over the mean.
  float accumulate_gradients(const Sample& sample) {
    ExpectedScores error = sample.projected;
    add_scaled(error, sample.target, -1);
    active_.clear();
    for (const NetworkInputs::Entry& entry : sample.entries) {
      const Network& network = networks_[static_cast<std::size_t>(entry.kind)];
      active_.push_back(network.units(entry.values));
      add_expected_points(error, sample.seats, entry.seat, network.expected_points(active_.back()));
    }
    const auto seats = static_cast<float>(sample.seats);
    float mean = 0;
    for (const float part : error) mean += part / seats;
    // An error that all seats share changes no choice, and so counts for little.
    constexpr float kShared = 0.1F;
    for (std::size_t i = 0; i < active_.size(); ++i) {
      const float own = error[sample.entries[i].seat] - ((1 - kShared) * mean);
      backpropagate(sample.entries[i], active_[i],
                    {own, ((kShared * mean * seats) - own) / (seats - 1)});
    }
    return (error[0] - mean) * (error[0] - mean);
  }

  void step(float rate) {
    for_each_weight([&](auto in, std::size_t /*row*/) {
      // The constant keeps the averages of an unused weight from becoming slow, tiny numbers.
      const float gradient = std::exchange(in(gradients_), 0.F) + 1e-12F;
      in(momentum_) += 0.1F * (gradient - in(momentum_));
      in(variance_) += 0.002F * ((gradient * gradient) - in(variance_));
      in(networks_) -= rate * in(momentum_) / (std::sqrt(in(variance_)) + 0.1F);
    });
  }

 private:
  void backpropagate(const NetworkInputs::Entry& entry, const Network::Layer& active,
                     ExpectedPoints error) {
    const auto& rows = networks_[static_cast<std::size_t>(entry.kind)].rows;
    auto& gradients = gradients_[static_cast<std::size_t>(entry.kind)].rows;
    Network::Layer back{};
    for (std::size_t unit = 0; unit < Network::kUnits; ++unit) {
      gradients[kInputCount][unit] += error.own * active[unit];
      gradients[kInputCount + 1][unit] += error.others * active[unit];
      const float sum =
          (error.own * rows[kInputCount][unit]) + (error.others * rows[kInputCount + 1][unit]);
      back[unit] = active[unit] > 0 ? sum : 0;
    }
    for (std::size_t input_index = 0; input_index < kInputCount; ++input_index) {
      const float input = entry.values[input_index];
      for (std::size_t unit = 0; unit < Network::kUnits; ++unit)
        gradients[input_index][unit] += input * back[unit];
    }
  }

  Networks networks_;
  Networks gradients_{};
  Networks momentum_{};
  Networks variance_{};
  std::vector<Network::Layer> active_;
};

Networks untrained(FastRandom& random) {
  Networks networks{};
  for_each_weight([&](auto in, std::size_t row) {
    in(networks) = random.uniform_signed() * (row < kInputCount ? 0.25F : 0.02F);
  });
  return networks;
}

void print(Networks networks) {
  std::vector<long> weights;
  for_each_weight(
      [&](auto in, std::size_t /*row*/) { weights.push_back(std::lround(1000 * in(networks))); });
  fmt::print(R"(// Written by bench/carcassonne/fit.cpp.
#include "games/carcassonne/bot/network.h"

namespace parlor::carcassonne {{

const Networks& fitted_networks() {{
  static constexpr std::array<std::int16_t, {}> kThousandths = {{{}}};
  static const Networks networks = [] {{
    Networks read{{}};
    std::size_t next = 0;
    for (Network& network : read) {{
      for (Network::Layer& row : network.rows) {{
        for (float& weight : row) weight = static_cast<float>(kThousandths.at(next++)) / 1000;
      }}
    }}
    return read;
  }}();
  return networks;
}}

}}  // namespace parlor::carcassonne
)",
             weights.size(), fmt::join(weights, ", "));
}

struct TrainingSettings {
  int games = 10'000;
  float rate = 0.002F;
  float lambda = 0.6F;
  std::uint64_t seed = 1;
  bool resume = false;
};

Networks fit(const TrainingSettings& settings) {
  constexpr std::size_t kReplayBufferSize = 100'000;
  constexpr int kStepsPerGame = 3;
  constexpr int kBatch = 128;
  constexpr int kGamesPerReport = 1000;
  FastRandom random(settings.seed);
  Trainer trainer(settings.resume ? fitted_networks() : untrained(random));
  std::vector<Sample> replay_buffer;
  std::size_t seen = 0;
  double squares = 0;
  for (int game = 1; game <= settings.games; ++game) {
    for (Sample& sample : self_play(trainer.networks(), settings.lambda, random)) {
      // The replay buffer grows slowly, so that the first, poor targets are soon overwritten.
      const std::size_t room =
          settings.resume ? kReplayBufferSize : std::min(kReplayBufferSize, 2000 + (seen++ / 8));
      (replay_buffer.size() < room ? replay_buffer.emplace_back()
                                   : replay_buffer[random.below(replay_buffer.size())]) =
          std::move(sample);
    }
    const float to_go = 1 - (static_cast<float>(game) / static_cast<float>(settings.games));
    const float warmed_up =
        std::min(1.F, static_cast<float>(game) / (settings.resume ? 500.F : 50.F));
    for (int step = 0; step < kStepsPerGame; ++step) {
      for (int i = 0; i < kBatch; ++i)
        squares += trainer.accumulate_gradients(replay_buffer[random.below(replay_buffer.size())]);
      trainer.step(settings.rate * warmed_up * (to_go + 0.02F));
    }
    if (game % kGamesPerReport == 0) {
      fmt::print(stderr, "{} games, {:.0f} s, error {:.3f}\n", game, bench::cpu_seconds(),
                 std::sqrt(std::exchange(squares, 0) / (kGamesPerReport * kStepsPerGame * kBatch)));
    }
  }
  return trainer.networks();
}

}  // namespace
}  // namespace parlor::carcassonne

int main(int argc, char** argv) try {
  parlor::carcassonne::TrainingSettings settings;
  CLI::App app("Fits the weights of the Carcassonne bots, and prints them as weights.cpp.");
  app.add_option("--games", settings.games, "Games of self-play");
  app.add_option("--rate", settings.rate, "The rate of learning at the start");
  app.add_option("--lambda", settings.lambda, "How much a target relies on later turns");
  app.add_option("--seed", settings.seed, "Decides the deals and the first weights");
  app.add_flag("--resume", settings.resume, "Starts from the weights that are built in");
  CLI11_PARSE(app, argc, argv);
  parlor::carcassonne::print(fit(settings));
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
