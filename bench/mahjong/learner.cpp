#include "learner.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>

#include "base/random.h"

namespace parlor::mahjong::bot {
namespace {

constexpr int kBlock = Network::kBlock;
constexpr std::size_t kBatch = 128;
constexpr float kFirstRate = 0.004F;
using Layout = Network::Layout;

/// The compiler's own vectors, since it does not keep an array of sums in registers.
using Block = float __attribute__((vector_size(kBlock * sizeof(float)), aligned(sizeof(float))));

Block& block_at(std::vector<float>& numbers, int index) {
  return *reinterpret_cast<Block*>(&numbers[index]);
}

float sum_of(Block block) {
  float sum = 0;
  for (int i = 0; i < kBlock; ++i) sum += block[i];
  return sum;
}

struct Tally {
  double loss = 0;
  double hits = 0;
};

/// A `Network` in floating point, with its gradient.
template <int kBlocks>
class Learner {
 public:
  Learner(int inputs, Random& random)
      : weights_(layout_.size(inputs)),
        gradient_(weights_.size()),
        mean_(weights_.size()),
        square_(weights_.size()) {
    for (int i = 0; i < layout_.size(inputs); ++i) {
      const float range = i < layout_.first() ? 0.3F : 0.12F;
      weights_[i] = range * ((static_cast<float>(random.below(2001)) / 1000) - 1);
    }
  }

  /// With `learns`, adds to the gradient.
  void see(const Examples& examples, const Examples::Choice& choice, bool learns, Tally& tally) {
    passes_.resize(choice.rows);
    float top = examples.may_decline() ? 0 : -1e9F;
    std::optional<std::size_t> favourite;
    for (std::size_t i = 0; i < choice.rows; ++i) {
      forward(examples.row(choice.first_row + i), passes_[i]);
      if (passes_[i].output <= top) continue;
      top = passes_[i].output;
      favourite = i;
    }
    float sum = examples.may_decline() ? std::exp(-top) : 0;
    for (const Pass& pass : passes_) sum += std::exp(pass.output - top);
    tally.loss += std::log(sum) + top - (choice.chosen ? passes_[*choice.chosen].output : 0);
    tally.hits += favourite == choice.chosen ? 1 : 0;
    if (!learns) return;
    // Rows that are hardly in the running are skipped. Their share goes to the favourite, or all
    // outputs would drift upwards together.
    const auto chance = [&](std::size_t i) { return std::exp(passes_[i].output - top) / sum; };
    const auto is_skipped = [&](std::size_t i) {
      return !examples.may_decline() && choice.chosen != i && chance(i) < 1e-3F;
    };
    float skipped = 0;
    for (std::size_t i = 0; i < choice.rows; ++i) skipped += is_skipped(i) ? chance(i) : 0;
    for (std::size_t i = 0; i < choice.rows; ++i) {
      if (is_skipped(i)) continue;
      const float error =
          chance(i) + (favourite == i ? skipped : 0) - (choice.chosen == i ? 1.F : 0.F);
      backward(examples.row(choice.first_row + i), passes_[i], error);
    }
  }

  void step(float rate, float decay) {
    constexpr float kLimit = static_cast<float>(Network::kLargest) / Network::kUnit;
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      const float slope = std::exchange(gradient_[i], 0);
      mean_[i] += 0.1F * (slope - mean_[i]);
      square_[i] += 0.005F * ((slope * slope) - square_[i]);
      const float change = (mean_[i] / (std::sqrt(square_[i]) + 1e-3F)) + (decay * weights_[i]);
      weights_[i] = std::min(kLimit, std::max(-kLimit, weights_[i] - (rate * change)));
    }
  }

  [[nodiscard]] Network rounded() const {
    std::vector<std::int16_t> fixed;
    fixed.reserve(weights_.size());
    for (const float weight : weights_)
      fixed.push_back(static_cast<std::int16_t>(std::lround(weight * Network::kUnit)));
    return {layout_.width, std::move(fixed)};
  }

 private:
  using Wide = std::array<float, std::size_t{kBlocks} * kBlock>;
  struct Pass {
    Wide first;
    Block second;
    float output;
  };

  static Block& part(Wide& wide, int block) {
    return *reinterpret_cast<Block*>(&wide[std::size_t{kBlock} * block]);
  }
  static int second_row(int unit) { return Layout::kSecond + ((1 + unit) * kBlock); }

  void forward(std::span<const Features::Entry> row, Pass& pass) {
    Wide sums{};
    for (const auto [input, value] : row) {
#pragma GCC unroll 4
      for (int b = 0; b < kBlocks; ++b)
        part(sums, b) +=
            block_at(weights_, layout_.size(input) + (b * kBlock)) * static_cast<float>(value);
    }
    for (int b = 0; b < kBlocks; ++b) {
      const Block sum =
          (part(sums, b) / Features::kOne) + block_at(weights_, layout_.first() + (b * kBlock));
      part(pass.first, b) = sum > 0 ? sum : 0;
    }
    Block second = block_at(weights_, Layout::kSecond);
    for (int i = 0; i < layout_.width; ++i)
      second += block_at(weights_, second_row(i)) * pass.first[i];
    pass.second = second > 0 ? second : 0;
    pass.output =
        weights_[Layout::kOutput] + sum_of(pass.second * block_at(weights_, Layout::kOutput + 1));
  }

  void backward(std::span<const Features::Entry> row, const Pass& pass, float error) {
    gradient_[Layout::kOutput] += error;
    block_at(gradient_, Layout::kOutput + 1) += pass.second * error;
    const Block second = pass.second > 0 ? block_at(weights_, Layout::kOutput + 1) * error : 0;
    block_at(gradient_, Layout::kSecond) += second;
    Wide first{};
    for (int i = 0; i < layout_.width; ++i) {
      block_at(gradient_, second_row(i)) += second * pass.first[i];
      const float slope = sum_of(block_at(weights_, second_row(i)) * second);
      first[i] = pass.first[i] > 0 ? slope : 0;
    }
    for (int b = 0; b < kBlocks; ++b) {
      block_at(gradient_, layout_.first() + (b * kBlock)) += part(first, b);
      const Block scaled = part(first, b) / Features::kOne;
      for (const auto [input, value] : row)
        block_at(gradient_, layout_.size(input) + (b * kBlock)) +=
            scaled * static_cast<float>(value);
    }
  }

  static constexpr Layout layout_{kBlocks * kBlock};
  std::vector<float> weights_;
  std::vector<float> gradient_;
  std::vector<float> mean_;
  std::vector<float> square_;
  std::vector<Pass> passes_;
};

template <int kBlocks>
Network learn_with(const Examples& fitted, const Examples& held_out, const Schedule& schedule) {
  Random random = Deal("learner").stream(Purpose::kBot, 0);
  Learner<kBlocks> learner(fitted.inputs(), random);
  std::vector<Examples::Choice> order = fitted.choices();
  const auto all = static_cast<float>(order.size() * schedule.epochs);
  std::size_t seen = 0;
  for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
    random.shuffle(order);
    Tally own;
    for (const Examples::Choice& choice : order) {
      learner.see(fitted, choice, true, own);
      if (++seen % kBatch == 0)
        learner.step(kFirstRate * (1 - (static_cast<float>(seen) / all)), schedule.decay);
    }
    if (epoch % 4 != 0 && epoch != schedule.epochs) continue;
    Tally other;
    for (const Examples::Choice& choice : held_out.choices())
      learner.see(held_out, choice, false, other);
    const auto size = static_cast<double>(order.size());
    const auto other_size = static_cast<double>(held_out.choices().size());
    fmt::print("  epoch {}: loss {:.4f}, right {:.4f}; held out {:.4f}, {:.4f}\n", epoch,
               own.loss / size, own.hits / size, other.loss / other_size, other.hits / other_size);
    std::fflush(stdout);
  }
  return learner.rounded();
}

}  // namespace

void Examples::add(std::span<const Features> rows, std::optional<std::size_t> chosen) {
  choices_.push_back({starts_.size() - 1, rows.size(), chosen});
  for (const Features& features : rows) {
    inputs_ = features.size();
    entries_.insert(entries_.end(), features.entries().begin(), features.entries().end());
    starts_.push_back(entries_.size());
  }
}

Network learn(const Examples& fitted, const Examples& held_out, const Schedule& schedule) {
  constexpr std::array kByWidth = {learn_with<1>, learn_with<2>, learn_with<3>, learn_with<4>};
  return kByWidth.at((schedule.width / kBlock) - 1)(fitted, held_out, schedule);
}

}  // namespace parlor::mahjong::bot
