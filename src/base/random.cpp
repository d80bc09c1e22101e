#include "base/random.h"

#include <sodium.h>

#include <boost/endian/conversion.hpp>

#include "base/crypto.h"

namespace parlor {

Random::Random(const DealKey& key, Purpose purpose, std::uint64_t number) : key_(key) {
  boost::endian::store_little_u32(nonce_.data(), static_cast<std::uint32_t>(purpose));
  boost::endian::store_little_u64(&nonce_[4], number);
}

void Random::refill() {
  constexpr std::uint32_t kBlockSize = 64;
  // This selects the processor's fastest instructions. It does not affect the numbers.
  [[maybe_unused]] static const int started = sodium_init();
  words_.fill(0);
  auto* const bytes = reinterpret_cast<unsigned char*>(words_.data());
  crypto_stream_chacha20_ietf_xor_ic(bytes, bytes, sizeof words_, nonce_.data(), block_counter_,
                                     key_.data());
  for (std::uint32_t& word : words_) boost::endian::little_to_native_inplace(word);
  block_counter_ += sizeof words_ / kBlockSize;
  used_ = 0;
}

std::uint32_t Random::below_with_rejection(std::uint32_t word, std::uint32_t bound) {
  // Words in the last, incomplete run of `bound` values would favour small results.
  constexpr std::uint64_t kWords = 1ULL << 32U;
  while (word >= kWords - (kWords % bound)) word = next_word();
  return word % bound;
}

Deal::Deal(std::string_view secret, std::span<const std::string> contributions) {
  // Each part is prefixed with its length, so that no two lists of parts hash the same text.
  std::string parts;
  const auto append = [&parts](std::string_view part) {
    parts.append(std::to_string(part.size())).append(":").append(part).append(",");
  };
  append(secret);
  for (const std::string& contribution : contributions) append(contribution);
  key_ = sha256(parts);
}

}  // namespace parlor
