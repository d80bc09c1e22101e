#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

/// Client IP addresses and trusted proxies.
namespace parlor::net {

/// Normalises an IP address: IPv4 is unmapped from IPv6, and brackets, port and zone are removed.
/// Returns an empty text for anything else.
std::string normalize_address(std::string_view text);

/// The key under which limits count a normalised address. A subscriber gets a whole /64 of IPv6, so
/// that counts as one address.
std::string subscriber_of(const std::string& address);

/// The trusted proxies, whose `X-Forwarded-For` is believed.
class Proxies {
 public:
  /// Each entry is a comma-separated list of addresses and of networks such as `10.0.0.0/8`.
  static Result<Proxies> from(std::span<const std::string> entries);

  [[nodiscard]] bool include(std::string_view address) const;
  /// Returns the last hop of `X-Forwarded-For` that is not a trusted proxy. The client may have
  /// forged the hops before it.
  [[nodiscard]] std::string client_behind(std::string peer, std::string_view forwarded_for) const;

 private:
  struct Network {
    std::array<std::uint8_t, 16> first;
    unsigned bits;
  };

  std::vector<Network> networks_;
};

}  // namespace parlor::net
