// Fits the evaluation's weights to games that the bot plays against itself.
//
//   trid_tune play GAMES NODES SEED >> FILE   appends the quiet positions of new games
//   trid_tune fit FILE > weights.cpp          fits weights to them, from the present ones
//   trid_tune match GAMES NODES weights.cpp   plays that file's weights against ours

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <fstream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "bench/harness.h"
#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/levels.h"
#include "games/trid/bot/terms.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {
namespace {

/// A game is given up when both players have seen such a lead for a few moves.
constexpr Score kDecisive = 900;
/// The lead at which the odds of winning are e to one.
constexpr double kScale = 220;

/// Most games are without options. The bits are `queen_pawns` and `rotation`.
int options_of_game(int game) { return std::max((game % 10) - 6, 0); }
Variant variant_from(int bits) { return {(bits & 1) != 0, (bits & 2) != 0}; }

/// After a few random moves that leave neither side far ahead.
PositionHistory random_opening(Variant variant, Random& random) {
  for (;;) {
    PositionHistory positions(read_position("start", variant).value());
    for (auto plies = 6 + random.below(6); plies > 0 && !is_over(positions.status()); --plies) {
      positions.play(random.pick(legal_moves(positions.position())));
    }
    if (is_over(positions.status())) continue;
    const Decision first =
        decide(positions, parlor::Level::kStrong, Budget::of_nodes(1000), random);
    if (std::abs(first.score) < 150) return positions;
  }
}

/// Gives White's points. `seen` gets each position with its decision.
template <class Seen>
double play_out(PositionHistory positions, std::array<const Weights*, 2> weights,
                std::int64_t nodes, Random& random, const Seen& seen) {
  int decisive_plies = 0;
  while (!is_over(positions.status())) {
    const Colour mover = positions.position().to_move();
    const Decision decision = decide(positions, parlor::Level::kStrong, Budget::of_nodes(nodes),
                                     random, *weights[index_of(mover)]);
    seen(positions.position(), decision);
    decisive_plies = std::abs(decision.score) >= kDecisive ? decisive_plies + 1 : 0;
    if (decisive_plies == 4) return forward(mover) * decision.score > 0 ? 1 : 0;
    if (positions.position().halfmove_clock() >= 40 && std::abs(decision.score) < 60) return 0.5;
    positions.play(decision.move);
  }
  if (positions.status() != Status::kCheckmate) return 0.5;
  return positions.position().to_move() == Colour::kBlack ? 1 : 0;
}

/// Prints lines of the options, White's points, the search's score for White, and the position.
void play(int games, std::int64_t nodes, const std::string& seed) {
  for (int game = 0; game < games; ++game) {
    Random random = Deal(seed).stream(Purpose::kBot, game);
    const int options = options_of_game(game);
    std::vector<std::string> lines;
    const auto seen = [&lines](const Position& position, const Decision& decision) {
      if (position.in_check() || is_tactical(position, decision.move) || is_mate(decision.score))
        return;
      lines.push_back(fmt::format("{}\t{}", forward(position.to_move()) * decision.score,
                                  write_position(position)));
    };
    const double points = play_out(random_opening(variant_from(options), random),
                                   {&kWeights, &kWeights}, nodes, random, seen);
    for (const std::string& line : lines) fmt::print("{}\t{}\t{}\n", options, points, line);
  }
}

double expected_points(double score) { return 1 / (1 + std::exp(-score / kScale)); }

struct Sample {
  /// The index of each weight that applies, and how often.
  std::vector<std::pair<std::int16_t, std::int16_t>> counts;
  /// The share of the middle game's weights.
  double middle;
  double target;
};

std::vector<Sample> read_samples(const std::string& file) {
  std::vector<Sample> samples;
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    const auto fields = split(line, '\t');
    const auto number = [&fields](int i) { return std::stod(std::string(fields.at(i))); };
    const Position position =
        read_position(fields.at(3), variant_from(static_cast<int>(number(0)))).value();
    std::array<int, kWeightCount> counts{};
    auto tally = [&counts](int index, int count) { counts[index] += count; };
    TermCounter(position, tally).run();

    // The search's score is less noisy than the result, and the result less biased.
    Sample sample{.middle = 1.0 * phase_of(position) / kFullPhase,
                  .target = (number(1) + expected_points(number(2))) / 2};
    double sum = 0;
    for (int i = 0; i < kWeightCount; ++i) {
      if (counts[i] != 0) sample.counts.emplace_back(i, counts[i]);
      sum += counts[i] * std::lerp(kWeights[i].end, kWeights[i].middle, sample.middle);
    }
    // Where the rules for endings or the clock take over, the weights are not to blame.
    if (std::abs(sum - (forward(position.to_move()) * evaluate(position))) < 10) {
      samples.push_back(std::move(sample));
    }
  }
  if (samples.empty()) throw std::runtime_error("no positions in " + file);
  return samples;
}

/// Each weight's two halves in turn.
using Vector = std::array<double, 2 * std::size_t{kWeightCount}>;
using Matrix = std::vector<Vector>;

/// Gaussian elimination, which needs no pivots as the matrix is positive definite.
Vector solve(Matrix matrix, Vector right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t i = 0; i < right.size(); ++i) matrix[row][i] -= factor * matrix[pivot][i];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t i = 0; i < right.size(); ++i) right[i] /= matrix[i][i];
  return right;
}

/// One of Newton's steps of a logistic regression, which is drawn towards `prior`.
void newton_step(Vector& weights, const Vector& prior, const std::vector<Sample>& samples) {
  constexpr double kRegularization = 0.006;
  Matrix hessian(weights.size());
  Vector gradient{};
  double error = 0;
  std::vector<std::pair<int, double>> inputs;
  for (const Sample& sample : samples) {
    inputs.clear();
    for (const auto& [index, count] : sample.counts) {
      inputs.emplace_back(2 * index, count * sample.middle / kScale);
      inputs.emplace_back((2 * index) + 1, count * (1 - sample.middle) / kScale);
    }
    double score = 0;
    for (const auto& [i, input] : inputs) score += weights[i] * input * kScale;
    const double expected = expected_points(score);
    error += std::pow(sample.target - expected, 2);
    for (const auto& [i, input] : inputs) {
      gradient[i] += (sample.target - expected) * input;
      const double factor = expected * (1 - expected) * input;
      for (const auto& [j, other] : inputs) hessian[i][j] += factor * other;
    }
  }
  for (std::size_t i = 0; i < weights.size(); ++i) {
    gradient[i] += kRegularization * (prior[i] - weights[i]);
    hessian[i][i] += kRegularization;
  }
  const Vector step = solve(hessian, gradient);
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += step[i];
  fmt::print(stderr, "{} positions, mean squared error {:.5f}\n", samples.size(),
             error / static_cast<double>(samples.size()));
}

void print_source(const Vector& weights) {
  fmt::print(
      "#include \"games/trid/bot/weights.h\"\n\nnamespace parlor::trid {{\n\n"
      "// clang-format off\nconstexpr Weights kWeights = {{{{\n");
  for (std::size_t term = 0; term < kTermRows.size(); ++term) {
    fmt::print("    // {}\n   ", kTermRows[term].meaning);
    for (std::size_t i = kTermStarts[term]; std::cmp_less(i, kTermStarts[term + 1]); ++i) {
      fmt::print(" {{{}, {}}},", std::lround(weights[2 * i]), std::lround(weights[(2 * i) + 1]));
    }
    fmt::print("\n");
  }
  fmt::print("}}}};\n// clang-format on\n\n}}  // namespace parlor::trid\n");
}

void fit(const std::string& file) {
  const std::vector<Sample> samples = read_samples(file);
  Vector prior{};
  for (std::size_t i = 0; i < kWeights.size(); ++i) {
    prior[2 * i] = kWeights[i].middle;
    prior[(2 * i) + 1] = kWeights[i].end;
  }
  Vector weights = prior;
  for (int step = 0; step < 4; ++step) newton_step(weights, prior, samples);
  print_source(weights);
}

/// Reads what `print_source` writes.
Weights read_source(const std::string& file) {
  std::vector<Weight> found;
  std::ifstream in(file);
  for (std::string piece; std::getline(in, piece, '{');) {
    Weight weight;
    char comma = 0;
    if (std::istringstream(piece) >> weight.middle >> comma >> weight.end) found.push_back(weight);
  }
  if (found.size() != kWeights.size()) throw std::runtime_error("no table of weights in " + file);
  Weights weights;
  std::ranges::copy(found, weights.begin());
  return weights;
}

/// Each opening is played from both sides.
void match(int games, std::int64_t nodes, const Weights& other) {
  const auto ignore = [](const Position& /*position*/, const Decision& /*decision*/) {};
  const int pairs = std::max(games / 2, 1);
  double sum = 0;
  double squares = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    Random random = Deal("match").stream(Purpose::kBot, pair);
    const PositionHistory opening = random_opening(variant_from(options_of_game(pair)), random);
    const double as_white = play_out(opening, {&other, &kWeights}, nodes, random, ignore);
    const double as_black = 1 - play_out(opening, {&kWeights, &other}, nodes, random, ignore);
    sum += (as_white + as_black) / 2;
    squares += std::pow((as_white + as_black) / 2, 2);
  }
  const double mean = sum / pairs;
  fmt::print("the file's weights score {:.1f}% +- {:.1f}% in {} games\n", 100 * mean,
             196 * std::sqrt(((squares / pairs) - (mean * mean)) / pairs), 2 * pairs);
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 4 && words[0] == "play") {
    play(std::stoi(words[1]), std::stoll(words[2]), words[3]);
  } else if (words.size() == 2 && words[0] == "fit") {
    fit(words[1]);
  } else if (words.size() == 4 && words[0] == "match") {
    match(std::stoi(words[1]), std::stoll(words[2]), read_source(words[3]));
  } else {
    fmt::print(stderr,
               "usage: trid_tune play GAMES NODES SEED | fit FILE | match GAMES NODES WEIGHTS\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace parlor::trid

int main(int argc, char** argv) try {
  return parlor::trid::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  return parlor::bench::failed(error);
}
