#include "net/lan.h"
#include "net/rate_limit.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(Lan, TheWifiIsPreferredToBridgesTunnelsAndSelfAssignedAddresses) {
  const std::vector<net::Interface> laptop = {{"eth0", "169.254.3.4"},
                                              {"docker0", "172.17.0.1"},
                                              {"virbr0", "192.168.122.1"},
                                              {"wlan0", "10.0.0.23"},
                                              {"tun0", "10.8.0.2"}};
  EXPECT_EQ(net::best_lan_address(laptop), "10.0.0.23");
  EXPECT_EQ(net::best_lan_address({}), std::nullopt);
}

TEST(RateLimit, AllowsABurstAndThenASteadyRateToEachAddress) {
  net::RateLimit limit(3, 1000);
  const auto allowed = [&limit](const std::string& address, Millis now) {
    int count = 0;
    while (limit.allows(address, now)) ++count;
    return count;
  };
  EXPECT_EQ(allowed("a", 5000), 3);
  EXPECT_EQ(allowed("b", 5000), 3);
  EXPECT_EQ(allowed("a", 6000), 1);
  EXPECT_EQ(allowed("a", 60'000), 3);
}

}  // namespace
}  // namespace parlor::test
