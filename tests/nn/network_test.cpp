#include "nn/network.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "base/random.h"
#include "nn/dataset.h"
#include "nn/functions.h"
#include "nn/weights.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

std::vector<float> random_floats(std::size_t count, Random& random) {
  std::vector<float> values(count);
  for (float& value : values) value = (static_cast<float>(random.below(20001)) - 10000) / 9973;
  return values;
}

/// A file with the network `net`, which gives 2x + 3y + 1.
std::string file_of(std::string_view features, std::string_view offsets = "[4,12]",
                    float bias = 1) {
  const std::string header = fmt::format(
      R"({{"__metadata__":{{"features":"{}"}},"net.0.bias":{{"dtype":"F32","data_offsets":[0,4]}},)"
      R"("net.0.weight":{{"dtype":"F32","data_offsets":{}}}}})",
      features, offsets);
  std::string file;
  const auto append = [&file](std::uint64_t number, int bytes) {
    for (int i = 0; i < bytes; ++i) file += static_cast<char>(number >> (8 * i));
  };
  append(header.size(), 8);
  file += header;
  for (const float value : {bias, 2.F, 3.F}) append(std::bit_cast<std::uint32_t>(value), 4);
  return file;
}

TEST(Network, EveryInstructionSetGivesTheSameBitsWhichAreThoseOfThePlainSums) {
  Random random = Deal("nn").stream(Purpose::kBot, 0);
  for (int trial = 0; trial < 40; ++trial) {
    const std::vector<float> inputs = random_floats(1 + random.below(70), random);
    std::vector<double> plain(inputs.begin(), inputs.end());
    std::vector<nn::Layer> layers;
    for (auto left = 1 + random.below(3); left > 0; --left) {
      const auto bias = random_floats(1 + random.below(130), random);
      const auto weights = random_floats(plain.size() * bias.size(), random);
      layers.emplace_back(weights, bias);
      std::vector<double> sums(bias.begin(), bias.end());
      for (std::size_t i = 0; i < weights.size(); ++i)
        sums[i % sums.size()] += weights[i] * plain[i / sums.size()];
      for (double& sum : sums) sum = left > 1 ? std::max(sum, 0.0) : sum;
      plain = sums;
    }
    std::vector<nn::Input> sparse(inputs.size());
    for (std::uint32_t i = 0; i < inputs.size(); ++i) sparse[i] = {i, inputs[i]};

    std::vector<float> first(plain.size());
    nn::Network(layers, nn::InstructionSet::kBaseline).run(inputs, first);
    ASSERT_THAT(first, ::testing::Pointwise(::testing::FloatNear(1e-3F), plain));
    for (const nn::InstructionSet instructions : nn::supported_instruction_sets()) {
      std::vector<float> outputs(plain.size());
      nn::Network(layers, instructions).run(inputs, outputs);
      ASSERT_EQ(outputs, first);
      nn::Network(layers, instructions).run(sparse, outputs);
      ASSERT_EQ(outputs, first);
    }
  }
}

TEST(Network, TheExponentialIsNearTheLibrarys) {
  for (int tenths = -790; tenths <= 790; ++tenths)
    ASSERT_NEAR(nn::exponential(tenths / 10.0) / std::exp(tenths / 10.0), 1, 1e-8) << tenths;
  EXPECT_EQ(nn::sigmoid(0), 0.5);
  EXPECT_EQ(nn::sigmoid(1e9), 1);
}

TEST(Weights, AreReadByNameAndShape) {
  const nn::Weights weights = must(nn::Weights::read(file_of("abc"), "abc"));
  EXPECT_EQ(weights.network("net", 2, 1)(std::array{10.F, 100.F}), 321);
  EXPECT_THROW(static_cast<void>(weights.network("net", 3, 1)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(weights.network("other", 1)), std::invalid_argument);
}

TEST(Weights, ThoseForOtherFeaturesAndDamagedOnesAreRefused) {
  const auto error_of = [](const std::string& file) {
    const auto read = nn::Weights::read(file, "abc");
    return read ? "" : read.error().message.english();
  };
  EXPECT_THAT(error_of(file_of("abd")), ::testing::HasSubstr("other features"));
  EXPECT_THAT(error_of(file_of("abc", "[4,16]")), ::testing::HasSubstr("net.0.weight"));
  EXPECT_THAT(error_of(file_of("abc", "[4,12]", NAN)), ::testing::HasSubstr("not finite"));
  const std::string whole = file_of("abc");
  for (std::size_t size = 0; size < whole.size(); ++size)
    ASSERT_THAT(error_of(whole.substr(0, size)), ::testing::HasSubstr("not a file of weights"));
}

TEST(Dataset, ItsHashChangesWithAValueAnOrderAndALength) {
  const auto hash_of = [](std::initializer_list<double> row) {
    nn::Dataset dataset;
    dataset.add("features", row);
    return dataset.hash();
  };
  EXPECT_EQ(hash_of({1, 0.5}), hash_of({1, 0.5}));
  EXPECT_NE(hash_of({1, 0.5}), hash_of({1, 0.51}));
  EXPECT_NE(hash_of({1, 0.5}), hash_of({0.5, 1}));
  EXPECT_NE(hash_of({1, 0.5}), hash_of({1, 0.5, 0}));
}

}  // namespace
}  // namespace parlor::test
