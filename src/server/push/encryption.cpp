#include "server/push/encryption.h"

#include <fmt/format.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <openssl/rand.h>

#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>
#include <memory>
#include <stdexcept>

#include "base/crypto.h"

namespace parlor::push {
namespace {

using namespace std::string_literals;

constexpr const char* kCurve = "P-256";
constexpr std::size_t kNumberBytes = 32;
constexpr std::size_t kPointBytes = 65;
constexpr std::size_t kSecretBytes = 16;
constexpr std::size_t kNonceBytes = 12;
constexpr std::size_t kTagBytes = 16;
/// Push services refuse more than a day, and their clocks may differ from ours.
constexpr Millis kAuthorizationLifetime = 12 * kHour;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void require(int status) {
  if (status > 0) return;
  const char* const reason = ERR_reason_error_string(ERR_get_error());
  ERR_clear_error();
  throw std::runtime_error(fmt::format("OpenSSL: {}", reason != nullptr ? reason : "failure"));
}

template <class T>
Owned<T> own(T* made, void (*release)(T*)) {
  require(static_cast<int>(made != nullptr));
  return {made, release};
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* room_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
int length_of(std::string_view text) { return static_cast<int>(text.size()); }

std::string write_number(const BIGNUM* number) {
  std::string bytes(kNumberBytes, '\0');
  require(BN_bn2binpad(number, room_in(bytes), length_of(bytes)));
  return bytes;
}

/// The private key may be empty. Returns null if the public key is not a point of the curve.
Owned<EVP_PKEY> load_key(const KeyPair& pair) {
  const auto number =
      own(BN_bin2bn(bytes_of(pair.private_key), length_of(pair.private_key), nullptr), BN_free);
  const auto builder = own(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  require(OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, kCurve, 0));
  require(OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY,
                                           pair.public_key.data(), pair.public_key.size()));
  if (!pair.private_key.empty())
    require(OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, number.get()));
  const auto parameters = own(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);

  const auto context = own(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  require(EVP_PKEY_fromdata_init(context.get()));
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) <= 0)
    ERR_clear_error();
  return {key, EVP_PKEY_free};
}

/// Elliptic-curve Diffie-Hellman.
std::string shared_secret(const KeyPair& ours, const std::string& their_public_key) {
  const auto context = own(EVP_PKEY_CTX_new(load_key(ours).get(), nullptr), EVP_PKEY_CTX_free);
  require(EVP_PKEY_derive_init(context.get()));
  require(EVP_PKEY_derive_set_peer(context.get(), load_key({their_public_key, ""}).get()));
  std::string secret(kNumberBytes, '\0');
  std::size_t length = secret.size();
  require(EVP_PKEY_derive(context.get(), room_in(secret), &length));
  return secret;
}

/// HKDF with SHA-256 (RFC 5869).
std::string hkdf(std::string_view salt, std::string_view secret, std::string_view info,
                 std::size_t length) {
  const auto context = own(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  require(EVP_PKEY_derive_init(context.get()));
  require(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  require(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), bytes_of(salt), length_of(salt)));
  require(EVP_PKEY_CTX_set1_hkdf_key(context.get(), bytes_of(secret), length_of(secret)));
  require(EVP_PKEY_CTX_add1_hkdf_info(context.get(), bytes_of(info), length_of(info)));
  std::string key(length, '\0');
  require(EVP_PKEY_derive(context.get(), room_in(key), &length));
  return key;
}

/// Returns the ciphertext, followed by its tag.
std::string aes_128_gcm(std::string_view text, std::string_view key, std::string_view nonce) {
  const auto context = own(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string sealed(text.size() + kTagBytes, '\0');
  unsigned char* const tag = room_in(sealed) + text.size();
  int written = 0;
  require(EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), bytes_of(key), bytes_of(nonce)));
  require(
      EVP_EncryptUpdate(context.get(), room_in(sealed), &written, bytes_of(text), length_of(text)));
  require(EVP_EncryptFinal(context.get(), tag, &written));
  require(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, kTagBytes, tag));
  return sealed;
}

/// OpenSSL gives a signature in DER, and a JSON Web Token takes its two numbers side by side.
std::string sign_es256(std::string_view text, const KeyPair& pair) {
  const auto context = own(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, load_key(pair).get()));
  std::array<unsigned char, 3 * kNumberBytes> der{};
  std::size_t length = der.size();
  require(EVP_DigestSign(context.get(), der.data(), &length, bytes_of(text), text.size()));
  const unsigned char* next = der.data();
  const auto numbers =
      own(d2i_ECDSA_SIG(nullptr, &next, static_cast<long>(length)), ECDSA_SIG_free);
  return write_number(ECDSA_SIG_get0_r(numbers.get())) +
         write_number(ECDSA_SIG_get0_s(numbers.get()));
}

}  // namespace

KeyPair new_key_pair() {
  const auto key = own(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", kCurve), EVP_PKEY_free);
  std::string point(kPointBytes, '\0');
  require(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, room_in(point),
                                          point.size(), nullptr));
  BIGNUM* number = nullptr;
  require(EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &number));
  return {point, write_number(own(number, BN_clear_free).get())};
}

bool are_valid(const BrowserKeys& keys) {
  return keys.auth_secret.size() == kSecretBytes && keys.public_key.size() == kPointBytes &&
         keys.public_key.front() == POINT_CONVERSION_UNCOMPRESSED &&
         load_key({keys.public_key, ""}) != nullptr;
}

std::string encrypt(std::string_view text, const BrowserKeys& to) {
  std::string salt(kSecretBytes, '\0');
  require(RAND_bytes(room_in(salt), length_of(salt)));
  return encrypt(text, to, new_key_pair(), salt);
}

std::string encrypt(std::string_view text, const BrowserKeys& to, const KeyPair& from,
                    std::string_view salt) {
  const std::string material =
      hkdf(to.auth_secret, shared_secret(from, to.public_key),
           "WebPush: info\0"s + to.public_key + from.public_key, kNumberBytes);
  const std::string key = hkdf(salt, material, "Content-Encoding: aes128gcm\0"s, kSecretBytes);
  const std::string nonce = hkdf(salt, material, "Content-Encoding: nonce\0"s, kNonceBytes);
  // RFC 8188: the record size is 4096, and the byte 2 marks the last record.
  const std::string header =
      std::string(salt) + "\0\0\x10\0"s + static_cast<char>(kPointBytes) + from.public_key;
  return header + aes_128_gcm(std::string(text) + '\2', key, nonce);
}

std::string vapid_authorization(const KeyPair& server, std::string_view audience,
                                std::string_view contact, Millis now) {
  const boost::json::object claims = {
      {"aud", audience}, {"exp", (now + kAuthorizationLifetime) / kSecond}, {"sub", contact}};
  const std::string token = to_base64url(R"({"typ":"JWT","alg":"ES256"})") + '.' +
                            to_base64url(boost::json::serialize(claims));
  return fmt::format("vapid t={}.{}, k={}", token, to_base64url(sign_es256(token, server)),
                     to_base64url(server.public_key));
}

std::string to_base64url(std::string_view bytes) {
  std::string text(EVP_ENCODE_LENGTH(bytes.size()), '\0');
  text.resize(EVP_EncodeBlock(room_in(text), bytes_of(bytes), length_of(bytes)));
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  std::erase(text, '=');
  return text;
}

std::optional<std::string> from_base64url(std::string text) {
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  while (text.size() % 4 != 0) text += '=';
  return from_base64(text);
}

}  // namespace parlor::push
