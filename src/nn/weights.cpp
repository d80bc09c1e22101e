#include "nn/weights.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <cmath>
#include <stdexcept>

namespace parlor::nn {
namespace {

/// A file in the safetensors format. Every fault in it is thrown.
class TensorFile {
 public:
  explicit TensorFile(std::string_view file) {
    constexpr std::size_t kLengthSize = 8;
    const std::string_view rest = file.substr(kLengthSize);
    const std::uint64_t length = boost::endian::load_little_u64(bytes_of(file));
    data_ = rest.substr(length);
    header_ = boost::json::parse(rest.substr(0, length)).as_object();
  }

  [[nodiscard]] const boost::json::object& header() const { return header_; }

  [[nodiscard]] std::vector<float> tensor(const std::string& name) const {
    const boost::json::value& entry = header_.at(name);
    const auto begin = entry.at("data_offsets").at(0).to_number<std::size_t>();
    const auto end = entry.at("data_offsets").at(1).to_number<std::size_t>();
    if (entry.at("dtype") != "F32" || begin > end || end > data_.size())
      throw std::invalid_argument(name + " is not a whole tensor of 32-bit floats");
    std::vector<float> values((end - begin) / sizeof(float));
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = std::bit_cast<float>(
          boost::endian::load_little_u32(bytes_of(data_) + begin + (i * sizeof(float))));
    }
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
      throw std::invalid_argument(name + " has a number that is not finite");
    return values;
  }

  [[nodiscard]] Network network(std::string_view name) const {
    std::vector<Layer> layers;
    const auto key = [&](std::string_view part) {
      return fmt::format("{}.{}.{}", name, layers.size(), part);
    };
    while (header_.contains(key("bias")))
      layers.emplace_back(tensor(key("weight")), tensor(key("bias")));
    return Network(std::move(layers));
  }

 private:
  static const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
  }

  boost::json::object header_;
  std::string_view data_;
};

}  // namespace

Result<Weights> Weights::read(std::string_view file, std::string_view features_hash) try {
  const TensorFile tensors(file);
  const std::string_view trained_on =
      tensors.header().at("__metadata__").at("features").as_string();
  if (trained_on != features_hash) {
    return refuse(Code::kMalformed,
                  plain("the weights were trained on other features: train them again, as "
                        "docs/training.md describes"));
  }
  constexpr std::string_view kFirstBias = ".0.bias";
  Weights weights;
  for (const auto& entry : tensors.header()) {
    std::string_view name = entry.key();
    if (!name.ends_with(kFirstBias)) continue;
    name.remove_suffix(kFirstBias.size());
    weights.networks_.emplace(name, tensors.network(name));
  }
  return weights;
} catch (const std::exception& error) {
  return refuse(Code::kMalformed, plain("this is not a file of weights: {}", error.what()));
}

const Network& Weights::network(std::string_view name, std::size_t outputs) const {
  const auto found = networks_.find(name);
  if (found == networks_.end() || found->second.outputs() != outputs) {
    throw std::invalid_argument(
        fmt::format("the weights lack a network {} with {} outputs", name, outputs));
  }
  return found->second;
}

const Network& Weights::network(std::string_view name, std::size_t inputs,
                                std::size_t outputs) const {
  const Network& found = network(name, outputs);
  if (found.inputs() != inputs)
    throw std::invalid_argument(fmt::format("the network {} needs {} inputs", name, inputs));
  return found;
}

}  // namespace parlor::nn
