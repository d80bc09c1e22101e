#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace parlor::carcassonne {

/// A vector of fixed capacity for the bots' inner loops. Unlike a `static_vector`, it neither
/// checks its capacity nor clears an item that it adds.
template <class Item, std::size_t Capacity>
class InlineVector {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would let `{}` clear all the items.
  InlineVector() {}
  InlineVector(const InlineVector& other) : size_(other.size_) {
    std::ranges::copy(other.all(), items_.begin());
  }
  InlineVector& operator=(const InlineVector& other) {
    size_ = other.size_;
    if (this != &other) std::ranges::copy(other.all(), items_.begin());
    return *this;
  }
  ~InlineVector() = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Item> all() const { return {items_.data(), size_}; }
  [[nodiscard]] const Item& operator[](std::size_t index) const { return items_[index]; }
  Item& operator[](std::size_t index) { return items_[index]; }

  [[nodiscard]] bool full() const { return size_ == Capacity; }
  /// Adds an item, for the caller to fill in.
  Item& grow() { return items_[size_++]; }
  void resize(std::size_t size) { size_ = size; }
  void push_back(const Item& item) { items_[size_++] = item; }

 private:
  std::size_t size_ = 0;
  // The union keeps the items from being initialised.
  union {
    std::array<Item, Capacity> items_;
  };
};

}  // namespace parlor::carcassonne
