#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"

namespace parlor {

namespace nn {
class Dataset;
class Weights;
}  // namespace nn

/// What the programs in training/ need of a game's bots. Each game's `training.h` lists the tables
/// that these functions add to a dataset.
struct Training {
  /// Identifies the inputs of the bot's networks.
  std::string (*features_hash)();
  /// Plays a copy of a new game to its end, with `nodes` for each decision, and tries other actions
  /// than the best now and then.
  void (*self_play)(const Game& start, const nn::Weights& weights, std::int64_t nodes,
                    Random& random, nn::Dataset& dataset);
  /// Adds what is to be learnt from a person's action. It is null if the bot imitates nobody.
  void (*imitate)(const Game& game, Seat seat, std::string_view played, const nn::Weights& weights,
                  nn::Dataset& dataset) = nullptr;
};

}  // namespace parlor
