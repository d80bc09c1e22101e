#include "core/shuffle.h"

#include <sodium.h>

#include <boost/endian/conversion.hpp>

#include "core/crypto.h"

namespace parlor {

Random::Random(const DealKey& key, Purpose purpose, std::uint64_t number) : key_(key) {
  boost::endian::store_little_u32(nonce_.data(), static_cast<std::uint32_t>(purpose));
  boost::endian::store_little_u64(&nonce_[4], number);
}

std::uint32_t Random::next_word() {
  if (used_ == block_.size()) {
    block_.fill(0);
    crypto_stream_chacha20_ietf_xor_ic(block_.data(), block_.data(), block_.size(), nonce_.data(),
                                       blocks_made_++, key_.data());
    used_ = 0;
  }
  return boost::endian::load_little_u32(&block_[std::exchange(used_, used_ + 4)]);
}

std::uint32_t Random::below(std::uint32_t bound) {
  // Words in the last, incomplete run of `bound` values would favour small results.
  constexpr std::uint64_t kWords = 1ULL << 32U;
  const std::uint64_t limit = kWords - (kWords % bound);
  std::uint32_t word = next_word();
  while (word >= limit) word = next_word();
  return word % bound;
}

Deal::Deal(std::string_view secret, std::span<const std::string> contributions) {
  // Each part carries its length, so that no two lists of parts hash the same text.
  std::string parts;
  const auto append = [&parts](std::string_view part) {
    parts.append(std::to_string(part.size())).append(":").append(part).append(",");
  };
  append(secret);
  for (const std::string& contribution : contributions) append(contribution);
  key_ = sha256(parts);
}

}  // namespace parlor
