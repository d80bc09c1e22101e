#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/refusal.h"
#include "nn/network.h"

namespace parlor::nn {

/// A bot's networks, by name. docs/training.md describes their file.
class Weights {
 public:
  /// Refuses a file that was trained on other features than those with `features_hash`.
  static Result<Weights> read(std::string_view file, std::string_view features_hash);

  /// These throw unless the network is there and has this shape.
  [[nodiscard]] const Network& network(std::string_view name, std::size_t outputs) const;
  [[nodiscard]] const Network& network(std::string_view name, std::size_t inputs,
                                       std::size_t outputs) const;

 private:
  std::map<std::string, Network, std::less<>> networks_;
};

}  // namespace parlor::nn
