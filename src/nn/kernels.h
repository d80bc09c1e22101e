#pragma once

#include <array>
#include <cstring>
#include <span>

#include "nn/network.h"

namespace parlor::nn {

inline constexpr std::size_t kBlockSize = sizeof(Block) / sizeof(float);

using Floats4 [[gnu::vector_size(16)]] = float;
using Floats8 [[gnu::vector_size(32)]] = float;
using Floats16 [[gnu::vector_size(64)]] = float;

/// The arithmetic of a network. The result does not depend on the width of `Vector`. It would
/// depend on fused multiply-add, which the build therefore turns off.
template <class Vector>
class Kernels {
 public:
  template <class Item>
  static void forward(std::span<const Layer> layers, std::span<const Item> inputs,
                      std::span<float> outputs) {
    alignas(Block) std::array<std::array<float, Layer::kMaxOutputs>, 2> buffers;
    float* written = buffers[0].data();
    apply(layers[0], inputs, layers.size() > 1, written);
    for (std::size_t i = 1; i < layers.size(); ++i) {
      const std::span<const float> hidden(written, layers[i - 1].outputs());
      written = buffers[i % 2].data();
      apply(layers[i], hidden, i + 1 < layers.size(), written);
    }
    for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i] = written[i];
  }

 private:
  static constexpr std::size_t kLanes = sizeof(Vector) / sizeof(float);

  /// Adds `factor` times the vector with this index in a row.
  static void add_scaled(Vector& sum, const Block* row, std::size_t index, float factor) {
    Vector part;
    std::memcpy(&part, &row[index * kLanes / kBlockSize][index * kLanes % kBlockSize], sizeof part);
    sum += part * factor;
  }

  static Input input_at(std::span<const Input> inputs, std::size_t i) { return inputs[i]; }
  static Input input_at(std::span<const float> inputs, std::size_t i) {
    return {static_cast<std::uint32_t>(i), inputs[i]};
  }

  template <class Item>
  static void apply(const Layer& layer, std::span<const Item> inputs, bool relu, float* outputs) {
    std::size_t block = 0;
    for (; block + 4 <= layer.blocks(); block += 4) add_up<4>(layer, block, inputs, relu, outputs);
    for (; block + 2 <= layer.blocks(); block += 2) add_up<2>(layer, block, inputs, relu, outputs);
    if (block < layer.blocks()) add_up<1>(layer, block, inputs, relu, outputs);
  }

  /// Computes `kBlocks` blocks of outputs. For fewer than four, the inputs are dealt out to several
  /// partial sums, so that the processor need not wait for one addition to start the next.
  template <std::size_t kBlocks, class Item>
  static void add_up(const Layer& layer, std::size_t first_block, std::span<const Item> inputs,
                     bool relu, float* outputs) {
    constexpr std::size_t kParts = 4 / kBlocks;
    constexpr std::size_t kVectors = kBlocks * kBlockSize / kLanes;
    std::array<std::array<Vector, kVectors>, kParts> sums{};
    const Block* const weights = layer.weights() + first_block;
    const std::size_t stride = layer.blocks();
    const auto add = [&](std::size_t part, Input input) {
      const Block* const row = weights + (input.index * stride);
#pragma GCC unroll 16
      for (std::size_t v = 0; v < kVectors; ++v) add_scaled(sums[part][v], row, v, input.value);
    };
    std::size_t i = 0;
    for (; i + kParts <= inputs.size(); i += kParts) {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < kParts; ++part) add(part, input_at(inputs, i + part));
    }
    for (; i < inputs.size(); ++i) add(0, input_at(inputs, i));

#pragma GCC unroll 16
    for (std::size_t v = 0; v < kVectors; ++v) {
      Vector sum = sums[0][v];
#pragma GCC unroll 4
      for (std::size_t part = 1; part < kParts; ++part) sum += sums[part][v];
      add_scaled(sum, layer.bias() + first_block, v, 1);
      if (relu) sum = sum > 0 ? sum : Vector{};
      std::memcpy(outputs + (first_block * kBlockSize) + (v * kLanes), &sum, sizeof sum);
    }
  }
};

}  // namespace parlor::nn
