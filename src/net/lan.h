#pragma once

#include <optional>
#include <span>
#include <string>

namespace parlor::net {

/// An IPv4 address of this machine on a network that is up.
struct Interface {
  std::string name;
  std::string address;
};

/// The address that friends on the same wifi are most likely to reach: a private one, and not that
/// of a container's bridge or a VPN.
std::optional<std::string> best_lan_address(std::span<const Interface> interfaces);

/// Applies `best_lan_address` to this machine's interfaces. It sends no packet.
std::optional<std::string> lan_address();

}  // namespace parlor::net
