#include <gtest/gtest.h>

#include "server/push/encryption.h"
#include "server/push/service.h"

namespace parlor::test {
namespace {

std::string decoded(const char* base64url) { return push::from_base64url(base64url).value(); }

/// The values of RFC 8291, section 5.
push::BrowserKeys keys_of_the_rfc() {
  return {decoded("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkN"
                  "toIAiw4"),
          decoded("BTBZMqHH6r4Tts7J_aSIgg")};
}

TEST(Push, AMessageIsEncryptedAsInTheExampleOfRfc8291) {
  const push::KeyPair sender{
      decoded("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl"
              "7A8"),
      decoded("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")};
  const std::string body =
      push::encrypt("When I grow up, I want to be a watermelon", keys_of_the_rfc(), sender,
                    decoded("DGv6ra1nlYgDCS1FRnbzlw"));
  EXPECT_EQ(
      push::to_base64url(body),
      "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
      "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
      "gSxsj_Qulcy4a-fN");
}

TEST(Push, EachMessageHasItsOwnSaltAndKey) {
  const std::string first = push::encrypt("text", keys_of_the_rfc());
  const std::string second = push::encrypt("text", keys_of_the_rfc());
  EXPECT_NE(first.substr(0, 16), second.substr(0, 16));
  EXPECT_NE(first.substr(21, 65), second.substr(21, 65));
}

TEST(Push, ABrowsersKeyMustBeAPointOfTheCurve) {
  push::BrowserKeys keys = keys_of_the_rfc();
  EXPECT_TRUE(push::are_valid(keys));
  EXPECT_FALSE(push::are_valid({keys.public_key, "short"}));
  EXPECT_FALSE(push::are_valid({"", keys.auth_secret}));
  keys.public_key.back() ^= 1;
  EXPECT_FALSE(push::are_valid(keys));
}

// These tests only parse the addresses.

TEST(Push, TheBrowsersOwnServicesAreAccepted) {
  const push::AcceptedServices accepted;
  for (const std::string origin :
       {"https://fcm.googleapis.com", "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com", "https://wns2-par02p.notify.windows.com"})
    EXPECT_EQ(accepted.origin_of(origin + "/a/b:c?token=d%2b"), origin);
  EXPECT_EQ(accepted.origin_of("HTTPS://FCM.googleapis.com:443/a"), "https://fcm.googleapis.com");
}

TEST(Push, AnAddressThatOnlyLooksLikeAKnownServiceIsRefused) {
  const push::AcceptedServices accepted;
  for (const char* endpoint :
       {"", "fcm.googleapis.com/a", "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/", "https://fcm.googleapis.com.club.example/",
        "https://fcm.googleapis.com@club.example/", "https://otter@fcm.googleapis.com/",
        "https://club.example/fcm.googleapis.com", "https://club.example#.push.apple.com",
        "https://club.example\\.push.apple.com/", "https://notpush.apple.com/",
        "https://a.fcm.googleapis.com/", "file:///fcm.googleapis.com",
        "https://fcm.googleapis.com/a\r\nHost: club.example", "https://127.0.0.1/"})
    EXPECT_EQ(accepted.origin_of(endpoint), std::nullopt) << endpoint;
}

TEST(Push, TheOperatorsOriginMustMatchInSchemeHostAndPort) {
  const auto accepted = push::AcceptedServices::with({"http://Push.example:8000/"}).value();
  EXPECT_EQ(accepted.origin_of("http://push.example:8000/a"), "http://push.example:8000");
  for (const char* endpoint :
       {"http://push.example/a", "https://push.example:8000/a", "http://a.push.example:8000/a"})
    EXPECT_EQ(accepted.origin_of(endpoint), std::nullopt) << endpoint;
  for (const char* origin : {"push.example", "https://push.example/a", "ftp://push.example"})
    EXPECT_FALSE(push::AcceptedServices::with({origin})) << origin;
}

}  // namespace
}  // namespace parlor::test
