#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nn/inputs.h"

/// The one inference engine of all the bots. Every machine gets the same bits from it: each sum is
/// added up in a fixed order, and wider vectors only compute more sums at once.
namespace parlor::nn {

enum class InstructionSet : std::uint8_t { kBaseline, kAvx2, kAvx512 };

/// Those that this processor has, with the fastest last.
std::span<const InstructionSet> supported_instruction_sets();

/// Sixteen floats, which fill a cache line and the widest vector register.
struct alignas(64) Block : std::array<float, 16> {};

/// A fully connected layer.
class Layer {
 public:
  static constexpr std::size_t kMaxOutputs = 512;

  /// `weights` has a row of `bias.size()` numbers for each input.
  Layer(std::span<const float> weights, std::span<const float> bias);

  [[nodiscard]] std::size_t inputs() const { return (rows_.size() / blocks_) - 1; }
  [[nodiscard]] std::size_t outputs() const { return outputs_; }
  /// The length of a row, which is padded with zeros.
  [[nodiscard]] std::size_t blocks() const { return blocks_; }
  [[nodiscard]] const Block* bias() const { return rows_.data(); }
  [[nodiscard]] const Block* weights() const { return rows_.data() + blocks_; }

 private:
  std::size_t outputs_;
  std::size_t blocks_;
  std::vector<Block> rows_;
};

/// A multilayer perceptron, with a ReLU after each layer but the last.
class Network {
 public:
  explicit Network(std::vector<Layer> layers,
                   InstructionSet instructions = supported_instruction_sets().back());

  [[nodiscard]] std::size_t inputs() const { return layers_.front().inputs(); }
  [[nodiscard]] std::size_t outputs() const { return layers_.back().outputs(); }

  /// These write the first `outputs.size()` outputs. The inputs must be among the network's.
  void run(std::span<const float> inputs, std::span<float> outputs) const;
  void run(std::span<const Input> inputs, std::span<float> outputs) const;

  /// The first output.
  template <class Inputs>
  [[nodiscard]] float operator()(const Inputs& inputs) const {
    float output = 0;
    run(inputs, {&output, 1});
    return output;
  }

 private:
  std::vector<Layer> layers_;
  InstructionSet instructions_;
};

}  // namespace parlor::nn
