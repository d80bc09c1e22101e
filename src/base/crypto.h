#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

std::array<unsigned char, 32> sha256(std::string_view text);
std::string sha256_hex(std::string_view text);
std::array<unsigned char, 64> sha512(std::string_view text);

/// Returns nothing if the text is not base64.
std::optional<std::string> from_base64(std::string_view text);

/// Returns letters and digits from the system's random source. Each carries nearly six bits.
std::string random_token(std::size_t length);

/// Argon2id with a new salt. Both functions take 64 MiB and tens of milliseconds, so they must not
/// run on the event loop.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace parlor
