#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/time.h"

/// The cryptography of Web Push. Keys are raw bytes on the curve P-256: a public key is an
/// uncompressed point, and a private key is a big-endian number. OpenSSL's failures are thrown.
namespace parlor::push {

struct KeyPair {
  std::string public_key;
  std::string private_key;
};

/// What a browser gives out, so that only it can read its messages.
struct BrowserKeys {
  std::string public_key;
  std::string auth_secret;
};

KeyPair new_key_pair();
[[nodiscard]] bool are_valid(const BrowserKeys& keys);

/// Returns the body of a push message (RFC 8291).
std::string encrypt(std::string_view text, const BrowserKeys& to);
/// The same with given random values, which must never be used twice.
std::string encrypt(std::string_view text, const BrowserKeys& to, const KeyPair& from,
                    std::string_view salt);

/// Returns the `Authorization` header that identifies this server to a push service (RFC 8292).
/// `audience` is that service's origin, and `contact` is where it can reach the operator.
std::string vapid_authorization(const KeyPair& server, std::string_view audience,
                                std::string_view contact, Millis now);

/// It writes no padding.
std::string to_base64url(std::string_view bytes);
/// It also takes padding, and the alphabet of plain base64.
std::optional<std::string> from_base64url(std::string text);

}  // namespace parlor::push
