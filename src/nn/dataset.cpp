#include "nn/dataset.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "base/crypto.h"

namespace parlor::nn {

std::span<float> Dataset::add_row(std::string_view name, std::size_t columns) {
  auto found = tables_.find(name);
  if (found == tables_.end()) found = tables_.emplace(name, Table{columns}).first;
  Table& table = found->second;
  if (table.columns != columns)
    throw std::logic_error(fmt::format("the rows of {} differ in length", name));
  table.values.resize(table.values.size() + columns);
  return std::span(table.values).last(columns);
}

void Dataset::add(std::string_view table, std::span<const float> row) {
  std::ranges::copy(row, add_row(table, row.size()).begin());
}

void Dataset::add(std::string_view table, std::initializer_list<double> row) {
  std::ranges::transform(row, add_row(table, row.size()).begin(),
                         [](double value) { return static_cast<float>(value); });
}

void Dataset::add(std::string_view table, std::span<const Input> inputs, std::size_t size) {
  const std::span<float> row = add_row(table, size);
  for (const Input input : inputs) row[input.index] += input.value;
}

std::size_t Dataset::rows(std::string_view table) const {
  const auto found = tables_.find(table);
  return found == tables_.end() ? 0 : found->second.values.size() / found->second.columns;
}

std::string Dataset::hash() const {
  std::string text;
  for (const auto& [name, table] : tables_) {
    text += fmt::format("{} {}\n", name, table.columns);
    for (const float value : table.values) {
      const auto fixed = static_cast<long>(value * 256);
      text += {static_cast<char>(fixed & 255), static_cast<char>(fixed >> 8 & 255)};
    }
  }
  return sha256_hex(text).substr(0, 16);
}

}  // namespace parlor::nn
