#include "server/api/route.h"
#include "server/notices/language.h"
#include "server/push/queries.h"

namespace parlor {
namespace {

/// With these, a notice always fits in the 4 KiB that push services take.
constexpr std::size_t kLongestEndpoint = 2048;
constexpr std::size_t kLongestSite = 300;

struct PushKeyJson {
  std::string key;
};
BOOST_DESCRIBE_STRUCT(PushKeyJson, (), (key))

struct BrowserKeysJson : IgnoresUnknownFields {
  std::string p256dh, auth;
};
BOOST_DESCRIBE_STRUCT(BrowserKeysJson, (), (p256dh, auth))

struct PushSubscriptionJson : IgnoresUnknownFields {
  static constexpr std::string_view kDescription = "What `PushSubscription.toJSON` gives.";
  std::string endpoint;
  BrowserKeysJson keys;
};
BOOST_DESCRIBE_STRUCT(PushSubscriptionJson, (), (endpoint, keys))

Async<PushKeyJson> show_push_key(Call& call) {
  const push::KeyPair keys = co_await call.app.notifier.keys();
  co_return PushKeyJson{push::to_base64url(keys.public_key)};
}

Async<OkJson> add_subscription(Call& call, PushSubscriptionJson body) {
  if (body.endpoint.size() > kLongestEndpoint ||
      !call.app.notifier.accepted().origin_of(body.endpoint)) {
    co_return refuse(Code::kBadOption,
                     tr("this browser's push service is not one that the server posts to; its "
                        "operator can add it with --push-origin"),
                     "unknown_push_service");
  }
  const push::Subscription subscription{
      .player = call.player().id,
      .endpoint = body.endpoint,
      .keys = {push::from_base64url(body.keys.p256dh).value_or(""),
               push::from_base64url(body.keys.auth).value_or("")},
      .language = language_for(call.request.accept_language),
      .site = call.base_url};
  if (!push::are_valid(subscription.keys)) {
    co_return refuse(Code::kBadOption,
                     plain(R"("p256dh" takes an uncompressed point of the curve P-256, and "auth" )"
                           "takes 16 bytes, both in base64url"),
                     "bad_push_keys");
  }
  if (subscription.site.size() > kLongestSite)
    co_return refuse(Code::kMalformed, plain("the Host header is too long"));
  co_await call.db().write(push::subscribe, call.caller->hash, subscription, call.now());
  co_return OkJson();
}

Async<OkJson> remove_subscriptions(Call& call) {
  co_await call.db().write(push::unsubscribe, call.caller->hash);
  co_return OkJson();
}

void add_push_routes(Routes& routes) {
  routes.add("GET /push/key", "The server's public key for Web Push", show_push_key);
  routes
      .add("POST /me/push", "Get push notices in a browser, until this login ends",
           add_subscription)
      .for_players()
      .limited(RateLimit::kLookup)
      .answers(201)
      .may_fail({422});
  routes.add("DELETE /me/push", "End this login's push notices", remove_subscriptions)
      .for_players()
      .limited(RateLimit::kLookup);
}

}  // namespace

// A deleted player's subscriptions go with their tokens.
Feature push_feature() { return {.add_routes = add_push_routes}; }

}  // namespace parlor
