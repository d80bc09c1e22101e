#include "games/mahjong/bot/network.h"

#include <array>
#include <cmath>
#include <utility>

namespace parlor::mahjong::bot {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::vector<std::int16_t> weights_in(std::string_view text) {
  std::vector<std::int16_t> weights;
  for (; text.size() >= 2; text.remove_prefix(2)) {
    const std::size_t number = (kDigits.find(text[0]) * kDigits.size()) + kDigits.find(text[1]);
    weights.push_back(static_cast<std::int16_t>(static_cast<int>(number) - Network::kLargest));
  }
  return weights;
}

using Sums = std::array<std::int32_t, Network::kBlock>;

void add_row(Sums& sums, const std::int16_t* row, std::int16_t input) {
  for (int i = 0; i < Network::kBlock; ++i) sums[i] += row[i] * input;
}

/// The upper limit keeps the next layer's sums within their type.
std::int16_t relu(std::int32_t sum) {
  return static_cast<std::int16_t>(std::clamp(sum / Network::kUnit, 0, 32 * Features::kOne));
}

}  // namespace

Network::Network(int width, std::vector<std::int16_t> weights)
    : layout_{width}, weights_(std::move(weights)) {
  weights_.resize(std::max<std::size_t>(weights_.size(), layout_.size(0)));
}

Network::Network(int width, std::string_view text) : Network(width, weights_in(text)) {}

double Network::operator()(const Features& features) const {
  const int inputs = (static_cast<int>(weights_.size()) - layout_.size(0)) / width();
  Sums second{};
  add_row(second, &weights_[Layout::kSecond], Features::kOne);
  for (int block = 0; block < width(); block += kBlock) {
    Sums first{};
    add_row(first, &weights_[layout_.first() + block], Features::kOne);
    for (const auto [input, value] : features.entries()) {
      if (input < inputs) add_row(first, &weights_[layout_.size(input) + block], value);
    }
    for (int i = 0; i < kBlock; ++i)
      add_row(second, &weights_[Layout::kSecond + ((1 + block + i) * kBlock)], relu(first[i]));
  }
  std::int32_t sum = weights_[Layout::kOutput] * Features::kOne;
  for (int i = 0; i < kBlock; ++i) sum += weights_[Layout::kOutput + 1 + i] * relu(second[i]);
  return static_cast<double>(sum) / (kUnit * Features::kOne);
}

double Network::chance(const Features& features) const {
  return 1 / (1 + std::exp(-(*this)(features)));
}

std::string Network::text() const {
  std::string text;
  for (const std::int16_t weight : weights_) {
    text += kDigits[(weight + kLargest) / kDigits.size()];
    text += kDigits[(weight + kLargest) % kDigits.size()];
  }
  return text;
}

}  // namespace parlor::mahjong::bot
