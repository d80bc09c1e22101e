#include "base/crypto.h"

#include <sodium.h>

#include <cstdint>
#include <new>
#include <stdexcept>

namespace parlor {
namespace {

void init_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

std::array<unsigned char, 32> sha256(std::string_view text) {
  init_sodium();
  std::array<unsigned char, 32> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size());
  return digest;
}

std::string sha256_hex(std::string_view text) {
  const auto digest = sha256(text);
  std::array<char, 65> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

std::array<unsigned char, 64> sha512(std::string_view text) {
  init_sodium();
  std::array<unsigned char, 64> digest{};
  crypto_hash_sha512(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size());
  return digest;
}

std::optional<std::string> from_base64(std::string_view text) {
  // libsodium's decoder takes constant time, for the sake of secrets, and ten times as long.
  static constexpr std::uint8_t kNoDigit = 64;
  static constexpr auto kValues = [] {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> values{};
    values.fill(kNoDigit);
    for (std::uint8_t i = 0; const unsigned char digit : kDigits) values[digit] = i++;
    return values;
  }();
  std::string bytes(text.size(), '\0');
  char* end = bytes.data();
  unsigned bits = 0;
  unsigned count = 0;
  unsigned padding = 0;
  for (const unsigned char c : text) {
    if (kValues[c] != kNoDigit && padding == 0) {
      bits = bits << 6U | kValues[c];
      count += 6;
      if (count >= 8) *end++ = static_cast<char>(bits >> (count -= 8));
    } else if (c == '=') {
      ++padding;
    } else if (c != ' ' && c != '\n' && c != '\t') {
      return std::nullopt;
    }
  }
  // Each padding character stands for two unused bits, which must be zero.
  if (count > 4 || count != 2 * padding || bits % (1U << count) != 0) return std::nullopt;
  bytes.resize(end - bytes.data());
  return bytes;
}

std::string random_token(std::size_t length) {
  // A leading dash would read as a command's flag, and a final dash or underscore can be cut off a
  // link in a chat.
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  init_sodium();
  std::string text(length, ' ');
  for (char& letter : text) letter = kAlphabet[randombytes_uniform(kAlphabet.size())];
  return text;
}

std::string hash_password(std::string_view password) {
  init_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                            crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  init_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace parlor
