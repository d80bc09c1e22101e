#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

/// Whom a connection or a request comes from.
namespace parlor::net {

/// An IP address in its usual spelling: IPv4 as such even if it came mapped into IPv6, and without
/// brackets, port or zone. Empty if the text is no address.
std::string plain_address(std::string_view text);

/// What limits count a plain address as. One line gets a whole /64 of IPv6, so that counts as one.
std::string subscriber_of(const std::string& address);

/// The proxies whose word on a client is believed.
class Proxies {
 public:
  /// Each entry is a list, with commas, of addresses and of networks such as `10.0.0.0/8`.
  static Result<Proxies> from(std::span<const std::string> entries);

  [[nodiscard]] bool include(std::string_view address) const;
  /// The last hop of `X-Forwarded-For` that is no proxy: whatever stands before it, the client may
  /// have written.
  [[nodiscard]] std::string client_behind(std::string peer, std::string_view forwarded_for) const;

 private:
  struct Network {
    std::array<std::uint8_t, 16> first;
    unsigned bits;
  };

  std::vector<Network> networks_;
};

}  // namespace parlor::net
