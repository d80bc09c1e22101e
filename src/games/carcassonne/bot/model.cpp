#include "games/carcassonne/bot/model.h"

#include "games/carcassonne/bot/training.h"

namespace parlor::carcassonne {

Model::Model(const nn::Weights& weights)
    : claims{weights.network("field", kClaimInputs, kClaimOutputs),
             weights.network("road", kClaimInputs, kClaimOutputs),
             weights.network("city", kClaimInputs, kClaimOutputs),
             weights.network("cloister", kClaimInputs, kClaimOutputs)},
      supply(weights.network("supply", kSeatInputs, 2)),
      placing(weights.network("placing", kPlacingInputs, 1)) {}

const Model& built_in_model() {
  static const Model model(
      nn::Weights::read(carcassonne_weights().front().content, features_hash()).value());
  return model;
}

}  // namespace parlor::carcassonne
