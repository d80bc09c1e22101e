#include "net/address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace parlor::net {
namespace {

/// An IPv6 address. IPv4 addresses are mapped into it.
using IpBytes = std::array<std::uint8_t, 16>;
constexpr IpBytes kMappedIpv4 = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr unsigned kMappedBits = 96;
constexpr unsigned kAllBits = 128;
constexpr unsigned kSubscriberBits = 64;

std::optional<IpBytes> ip_bytes(std::string_view text) {
  const std::string address(text);
  IpBytes bytes = kMappedIpv4;
  if (inet_pton(AF_INET, address.c_str(), &bytes[kMappedBits / 8]) == 1) return bytes;
  if (inet_pton(AF_INET6, address.c_str(), bytes.data()) == 1) return bytes;
  return std::nullopt;
}

IpBytes first_bits(IpBytes bytes, unsigned bits) {
  for (std::uint8_t& byte : bytes) {
    const unsigned kept = std::min(bits, 8U);
    byte &= static_cast<std::uint8_t>(0xFF00U >> kept);
    bits -= kept;
  }
  return bytes;
}

std::string ip_text(const IpBytes& bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  const bool ipv4 = first_bits(bytes, kMappedBits) == kMappedIpv4;
  inet_ntop(ipv4 ? AF_INET : AF_INET6, &bytes.at(ipv4 ? kMappedBits / 8 : 0), text.data(),
            text.size());
  return text.data();
}

}  // namespace

std::string normalize_address(std::string_view text) {
  text = trimmed(text);
  if (consume_prefix(text, "[")) {
    text = text.substr(0, text.find(']'));
  } else if (std::ranges::count(text, ':') == 1) {
    text = text.substr(0, text.find(':'));
  }
  const auto bytes = ip_bytes(text.substr(0, text.find('%')));
  return bytes ? ip_text(*bytes) : "";
}

std::string subscriber_of(const std::string& address) {
  const auto bytes = address.find(':') == std::string::npos ? std::nullopt : ip_bytes(address);
  return bytes ? ip_text(first_bits(*bytes, kSubscriberBits)) : address;
}

Result<Proxies> Proxies::from(std::span<const std::string> entries) {
  Proxies proxies;
  for (const std::string& entry : entries) {
    for (const std::string_view part : split(entry, ',')) {
      std::string_view rest = trimmed(part);
      const std::string_view address = rest.substr(0, rest.find('/'));
      rest.remove_prefix(address.size());
      const unsigned most =
          address.find(':') == std::string_view::npos ? kAllBits - kMappedBits : kAllBits;
      const auto bytes = ip_bytes(address);
      const auto length = consume_prefix(rest, "/") ? parse_number<unsigned>(rest) : most;
      if (!bytes || !length || *length > most) {
        return refuse(
            Code::kMalformed,
            plain("--trusted-proxy takes an IP address, or a network such as 10.0.0.0/8, not {}",
                  in_quotes(trimmed(part))));
      }
      const unsigned bits = kAllBits - most + *length;
      proxies.networks_.push_back({first_bits(*bytes, bits), bits});
    }
  }
  return proxies;
}

bool Proxies::include(std::string_view address) const {
  const auto bytes = networks_.empty() ? std::nullopt : ip_bytes(address);
  return bytes && std::ranges::any_of(networks_, [&bytes](const Network& network) {
           return first_bits(*bytes, network.bits) == network.first;
         });
}

std::string Proxies::client_behind(std::string peer, std::string_view forwarded_for) const {
  for (auto hops = split(forwarded_for, ','); !hops.empty() && include(peer); hops.pop_back()) {
    std::string hop = normalize_address(hops.back());
    if (hop.empty()) break;
    peer = std::move(hop);
  }
  return peer;
}

}  // namespace parlor::net
