#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

/// The C library's `exp` differs in its last bit between machines, and so would a bot's choices.
namespace parlor::nn {

/// The relative error is below 1e-8. Beyond an `x` of 80 or -80, the result stays as it is there.
inline double exponential(double x) {
  constexpr double kLn2 = std::numbers::ln2;
  x = std::clamp(x, -80.0, 80.0);
  const int twos = static_cast<int>((x / kLn2) + (x < 0 ? -0.5 : 0.5));
  const double rest = x - (twos * kLn2);
  double series = 1;
  for (const double factor : {1 / 7., 1 / 6., 1 / 5., 1 / 4., 1 / 3., 1 / 2., 1.})
    series = 1 + (series * rest * factor);
  return std::ldexp(series, twos);
}

inline double sigmoid(double log_odds) { return 1 / (1 + exponential(-log_odds)); }

/// Turns logits into probabilities, in place.
inline void softmax(std::span<float> values) {
  const float most = *std::ranges::max_element(values);
  float sum = 0;
  for (float& value : values) {
    value = static_cast<float>(exponential(std::max(value - most, -40.F)));
    sum += value;
  }
  for (float& value : values) value /= sum;
}

}  // namespace parlor::nn
