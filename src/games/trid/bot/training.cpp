#include "games/trid/bot/training.h"

#include <cstdlib>
#include <map>

#include "games/trid/bot/evaluation.h"
#include "games/trid/bot/levels.h"
#include "games/trid/bot/network_inputs.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/game.h"
#include "nn/dataset.h"

namespace parlor::trid {
namespace {

/// Few positions have more inputs than this, and those are left out.
constexpr std::size_t kMostInputs = 112;
/// A game is given up when both players have seen such a lead for two moves.
constexpr Score kDecisive = 900;

bool add_example(const Position& position, nn::Dataset& dataset) {
  NetworkInputs inputs;
  const Score material = InputEncoder(position, inputs).run();
  std::map<std::uint32_t, float> sums;
  for (const nn::Input input : inputs.all()) sums[input.index] += input.value;
  if (sums.size() > kMostInputs) return false;
  std::array<float, kMostInputs> indices{};
  std::array<float, kMostInputs> values{};
  for (std::size_t i = 0; const auto& [index, value] : sums) {
    indices[i] = static_cast<float>(index);
    values[i++] = value;
  }
  dataset.add("indices", indices);
  dataset.add("values", values);
  dataset.add("material", {1.0 * material});
  return true;
}

/// The position after a few random moves that leave neither side far ahead.
PositionHistory random_opening(const PositionHistory& start, const nn::Network& network,
                               Random& random) {
  for (int attempt = 0; attempt < 50; ++attempt) {
    PositionHistory positions = start;
    for (auto plies = 4 + random.below(8); plies > 0 && !is_over(positions.status()); --plies)
      positions.play(random.pick(legal_moves(positions.position())));
    if (is_over(positions.status())) continue;
    const Decision first =
        decide(positions, kLadder.master(), Budget::of_nodes(500), random, network);
    if (std::abs(first.score) < 250) return positions;
  }
  return start;
}

void self_play(const Game& start, const nn::Weights& weights, std::int64_t nodes, Random& random,
               nn::Dataset& dataset) {
  struct Ply {
    Score for_white;
    int direction;
    bool is_example;
  };
  const nn::Network& network = network_in(weights);
  PositionHistory positions = random_opening(positions_of(start), network, random);
  std::vector<Ply> plies;
  int decisive_plies = 0;
  while (!is_over(positions.status()) && decisive_plies < 4) {
    const Position& position = positions.position();
    const Colour mover = position.to_move();
    const auto [move, score, depth, searched] =
        decide(positions, kLadder.master(), Budget::of_nodes(nodes), random, network);
    const bool is_quiet = !position.in_check() && !is_tactical(position, move) && !is_mate(score) &&
                          is_left_to_network(position, score > 0 ? mover : opponent(mover));
    plies.push_back(
        {forward(mover) * score, forward(mover), is_quiet && add_example(position, dataset)});
    decisive_plies = std::abs(score) >= kDecisive ? decisive_plies + 1 : 0;
    if (position.halfmove_clock() >= 30 && std::abs(score) < 60) break;
    positions.play(move);
  }
  double points = 0.5;
  if (decisive_plies == 4 || positions.status() == Status::kCheckmate)
    points = plies.back().for_white > 0 ? 1 : 0;
  for (auto following = std::ssize(plies); const Ply& ply : plies) {
    dataset.add("plies", {static_cast<double>(--following), 1.0 * ply.for_white, points,
                          1.0 * ply.direction, ply.is_example ? 1.0 : 0.0});
  }
}

}  // namespace

std::string features_hash() {
  nn::Dataset dataset;
  Random random = Deal("features").stream(Purpose::kBot, 0);
  PositionHistory positions(
      read_position("start", {.queen_pawns = true, .rotation = true}).value());
  for (int ply = 0; ply < 200 && !is_over(positions.status()); ++ply) {
    if (ply % 3 == 0) add_example(positions.position(), dataset);
    positions.play(random.pick(legal_moves(positions.position())));
  }
  return dataset.hash();
}

const Training& training() {
  static constexpr Training kTraining{features_hash, self_play};
  return kTraining;
}

}  // namespace parlor::trid
