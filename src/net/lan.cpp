#include "net/lan.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <tuple>
#include <vector>

namespace parlor::net {
namespace {

auto preference_of(const Interface& interface) {
  constexpr std::array<std::string_view, 12> kVirtual = {"docker", "br-",   "veth",      "virbr",
                                                         "vbox",   "vmnet", "lxc",       "tun",
                                                         "utun",   "wg",    "tailscale", "zt"};
  const std::string& address = interface.address;
  const bool is_virtual = std::ranges::any_of(
      kVirtual, [&](std::string_view prefix) { return interface.name.starts_with(prefix); });
  return std::tuple(!address.starts_with("169.254."), !is_virtual, address.starts_with("192.168."),
                    address.starts_with("10.") || address.starts_with("172."));
}

}  // namespace

std::optional<std::string> best_lan_address(std::span<const Interface> interfaces) {
  if (interfaces.empty()) return std::nullopt;
  return std::ranges::max_element(interfaces, {}, preference_of)->address;
}

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable =
        (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
              text.data(), text.size());
    interfaces.push_back({entry->ifa_name, text.data()});
  }
  return best_lan_address(interfaces);
}

}  // namespace parlor::net
