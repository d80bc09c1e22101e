#include "net/limits.h"

#include <gtest/gtest.h>

#include "net/address.h"
#include "server/accounts/names.h"

namespace parlor::test {
namespace {

using net::Limits;

TEST(Addresses, HaveOneSpelling) {
  EXPECT_EQ(net::normalize_address("::ffff:192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(net::normalize_address(" 192.0.2.1:4711"), "192.0.2.1");
  EXPECT_EQ(net::normalize_address("[2001:DB8:0::1]:443"), "2001:db8::1");
  EXPECT_EQ(net::normalize_address("fe80::1%wlan0"), "fe80::1");
  for (const char* junk : {"", "unknown", "192.0.2", "[", "\"}"})
    EXPECT_EQ(net::normalize_address(junk), "");
}

TEST(Proxies, AreBelievedAsFarAsTheyReach) {
  const auto proxies = net::Proxies::from(std::vector<std::string>{"10.0.0.9/9, fd00::/8"}).value();
  EXPECT_EQ(proxies.client_behind("10.127.0.1", "1.1.1.1, 192.0.2.1,fd12::1"), "192.0.2.1");
  EXPECT_EQ(proxies.client_behind("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(proxies.client_behind("10.0.0.1", "192.0.2.1, unknown, 10.0.0.2"), "10.0.0.2");
  EXPECT_EQ(proxies.client_behind("10.0.0.1", ""), "10.0.0.1");
  for (const char* junk : {"", "nginx", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.1,"})
    EXPECT_FALSE(net::Proxies::from(std::vector<std::string>{junk})) << junk;
}

TEST(Limits, AQueueHasRoomForEachAddressAndForAll) {
  for (const auto& [counts, each, all] : {std::tuple(Limits::Category::kPassword, 100U, 400U),
                                          std::tuple(Limits::Category::kUpload, 48U, 64U),
                                          std::tuple(Limits::Category::kReplay, 128U, 512U)}) {
    for (const bool enforced : {true, false}) {
      Limits limits(enforced);
      std::vector<std::shared_ptr<void>> places;
      const auto fill = [&limits, &places, kind = counts](int host) {
        while (const auto place = limits.enter(kind, "192.0.2." + std::to_string(host), 0))
          places.push_back(*place);
        return places.size();
      };
      EXPECT_EQ(fill(0), enforced ? each : all);
      for (int host = 1; host < 9; ++host) fill(host);
      EXPECT_EQ(places.size(), all);
      places.pop_back();
      EXPECT_EQ(fill(9), all);
    }
  }
}

TEST(Limits, AnAddressHasRoomForAClassWithManyTabs) {
  Limits limits(true);
  std::vector<net::Occupancy::Place> open;
  while (auto place = limits.connect("2001:db8::" + std::to_string(open.size())))
    open.push_back(*std::move(place));
  EXPECT_EQ(open.size(), 2000U);
  EXPECT_TRUE(limits.connect("2001:db8:0:1::1"));
}

TEST(Limits, OnlyWrongPasswordsCountAgainstAnAccount) {
  Limits limits(true);
  const auto wrong_tries = [&limits](const std::string& address, Millis now) {
    int count = 0;
    while (count < 1000 && limits.guess("otter", address, now)) ++count;
    return count;
  };
  for (int login = 0; login < 500; ++login)
    limits.refund(limits.guess("otter", "192.0.2.1", 0).value());
  EXPECT_EQ(wrong_tries("192.0.2.1", 0), 253);
  EXPECT_EQ(wrong_tries("192.0.2.2", 0), 3);
  EXPECT_TRUE(limits.guess("heron", "192.0.2.2", 0));
  EXPECT_EQ(wrong_tries("192.0.2.2", 10 * kMinute), 11);
  limits.trust_address(name_key("OTTER"), "192.0.2.2");
  EXPECT_EQ(wrong_tries("192.0.2.2", 10 * kMinute), 1000);
}

}  // namespace
}  // namespace parlor::test
