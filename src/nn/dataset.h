#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nn/inputs.h"

namespace parlor::nn {

/// Examples for training: named tables of numbers, which Python gets as arrays.
class Dataset {
 public:
  struct Table {
    std::size_t columns = 0;
    std::vector<float> values;
  };
  using Tables = std::map<std::string, Table, std::less<>>;

  /// All the rows of a table must be equally long.
  void add(std::string_view table, std::span<const float> row);
  void add(std::string_view table, std::initializer_list<double> row);
  /// Adds a row of `size` numbers, which are zero where `inputs` has none.
  void add(std::string_view table, std::span<const Input> inputs, std::size_t size);

  [[nodiscard]] std::size_t rows(std::string_view table) const;
  [[nodiscard]] const Tables& tables() const { return tables_; }
  /// A hash of all the tables. The features of a fixed game give the hash that a file of weights
  /// must name, so that no change to a feature can go unnoticed.
  [[nodiscard]] std::string hash() const;

 private:
  std::span<float> add_row(std::string_view name, std::size_t columns);

  Tables tables_;
};

}  // namespace parlor::nn
