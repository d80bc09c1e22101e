#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace parlor::nn {

struct Input {
  std::uint32_t index;
  float value;
};

/// The inputs of a network that are not zero. The caller must not add more than `kCapacity`.
template <std::size_t kCapacity>
class SparseInputs {
 public:
  void add(std::size_t index, float value) {
    entries_[size_] = {static_cast<std::uint32_t>(index), value};
    size_ += value != 0 ? 1 : 0;
  }

  [[nodiscard]] std::span<const Input> all() const { return {entries_.data(), size_}; }

 private:
  /// The spare entry lets `add` do without a branch.
  std::array<Input, kCapacity + 1> entries_;
  std::size_t size_ = 0;
};

}  // namespace parlor::nn
