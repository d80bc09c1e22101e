#include "nn/network.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "nn/kernels.h"

namespace parlor::nn {
namespace {

#ifdef __x86_64__
template <class Item>
[[gnu::target("avx512f"), gnu::flatten]] void forward_avx512(std::span<const Layer> layers,
                                                             std::span<const Item> inputs,
                                                             std::span<float> outputs) {
  Kernels<Floats16>::forward(layers, inputs, outputs);
}

template <class Item>
[[gnu::target("avx2"), gnu::flatten]] void forward_avx2(std::span<const Layer> layers,
                                                        std::span<const Item> inputs,
                                                        std::span<float> outputs) {
  Kernels<Floats8>::forward(layers, inputs, outputs);
}
#endif

template <class Item>
void forward_with([[maybe_unused]] InstructionSet instructions, std::span<const Layer> layers,
                  std::span<const Item> inputs, std::span<float> outputs) {
#ifdef __x86_64__
  if (instructions == InstructionSet::kAvx512) return forward_avx512(layers, inputs, outputs);
  if (instructions == InstructionSet::kAvx2) return forward_avx2(layers, inputs, outputs);
#endif
  Kernels<Floats4>::forward(layers, inputs, outputs);
}

}  // namespace

std::span<const InstructionSet> supported_instruction_sets() {
  static const auto supported = [] {
    std::vector sets = {InstructionSet::kBaseline};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) sets.push_back(InstructionSet::kAvx2);
    if (__builtin_cpu_supports("avx512f")) sets.push_back(InstructionSet::kAvx512);
#endif
    return sets;
  }();
  return supported;
}

Layer::Layer(std::span<const float> weights, std::span<const float> bias)
    : outputs_(bias.size()), blocks_((outputs_ + kBlockSize - 1) / kBlockSize) {
  if (outputs_ == 0 || outputs_ > kMaxOutputs || weights.size() % outputs_ != 0)
    throw std::invalid_argument("a layer needs 1 to 512 outputs, and a whole row for each input");
  rows_.resize((1 + (weights.size() / outputs_)) * blocks_);
  for (std::size_t row = 0; row < rows_.size() / blocks_; ++row) {
    const auto values = row == 0 ? bias : weights.subspan((row - 1) * outputs_, outputs_);
    for (std::size_t i = 0; i < outputs_; ++i)
      rows_[(row * blocks_) + (i / kBlockSize)][i % kBlockSize] = values[i];
  }
}

Network::Network(std::vector<Layer> layers, InstructionSet instructions)
    : layers_(std::move(layers)), instructions_(instructions) {
  const auto mismatch = [](const Layer& layer, const Layer& next) {
    return layer.outputs() != next.inputs();
  };
  if (layers_.empty() || std::ranges::adjacent_find(layers_, mismatch) != layers_.end())
    throw std::invalid_argument("a network needs layers that take each other's outputs");
}

void Network::run(std::span<const float> inputs, std::span<float> outputs) const {
  forward_with(instructions_, layers_, inputs, outputs);
}

void Network::run(std::span<const Input> inputs, std::span<float> outputs) const {
  forward_with(instructions_, layers_, inputs, outputs);
}

}  // namespace parlor::nn
