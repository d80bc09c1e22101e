#include "games/mahjong/bot/model.h"

#include <stdexcept>

#include "games/mahjong/bot/outcomes.h"
#include "games/mahjong/bot/training/training.h"

namespace parlor::mahjong::bot {

void Features::feed(const nn::Network& network, std::span<float> outputs) const {
  if (network.inputs() == 0) return network.run(std::span<const nn::Input>(), outputs);
  if (size_ != network.inputs())
    throw std::logic_error(fmt::format("a network has {} inputs, not {}", network.inputs(), size_));
  network.run(inputs(), outputs);
}

double Features::feed(const nn::Network& network) const {
  float output = 0;
  feed(network, {&output, 1});
  return output;
}

Model model_in(const nn::Weights& weights) {
  return {weights.network("tenpai", 1),  weights.network("wait", 1 + kRoughValues.size()),
          weights.network("discard", 1), weights.network("riichi", 1),
          weights.network("meld", 1),    weights.network("outcome", kOutcomes + 1),
          weights.network("ahead", 1)};
}

const Model& built_in_model() {
  static const nn::Weights weights =
      nn::Weights::read(mahjong_weights().front().content, features_hash()).value();
  static const Model model = model_in(weights);
  return model;
}

}  // namespace parlor::mahjong::bot
