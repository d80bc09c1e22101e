#include "base/crypto.h"
#include "server/accounts/cookies.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/mail/address.h"
#include "server/mail/queries.h"
#include "server/notices/language.h"

namespace parlor {
namespace {

struct NewAddressJson : IgnoresUnknownFields {
  std::string email, password;
};
BOOST_DESCRIBE_STRUCT(NewAddressJson, (), (email, password))

struct LinkCodeJson : IgnoresUnknownFields {
  std::string code;
};
BOOST_DESCRIBE_STRUCT(LinkCodeJson, (), (code))

struct NoticesSwitchJson : IgnoresUnknownFields {
  std::optional<bool> notices;
};
BOOST_DESCRIBE_STRUCT(NoticesSwitchJson, (), (notices))

struct ResetRequestJson : IgnoresUnknownFields {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(ResetRequestJson, (), (name))

struct ResetJson : IgnoresUnknownFields {
  std::string code, password;
};
BOOST_DESCRIBE_STRUCT(ResetJson, (), (code, password))

struct AddressJson {
  std::string email;
};
BOOST_DESCRIBE_STRUCT(AddressJson, (), (email))

std::string language_of(const Call& call) { return language_for(call.request.accept_language); }

/// Until the link is followed, the player's earlier address stays in use.
Async<OkJson> propose_address(Call& call, NewAddressJson body) {
  co_await call.app.mailer.require_started();
  co_await require_account(call.player());
  Recipient to{.player = call.player(), .language = language_of(call)};
  to.address = co_await clean_address(body.email);
  co_await call.app.sessions.confirm_password(to.player, body.password);
  co_await call.app.mailer.send_link(Email::kConfirm, to);
  co_return OkJson();
}

Async<AddressJson> follow_confirmation(Call& call, LinkCodeJson body) {
  std::string address = co_await call.db().write(confirm_address, sha256_hex(body.code),
                                                 language_of(call), call.now());
  co_return AddressJson{std::move(address)};
}

Async<OkJson> forget_address(Call& call) {
  co_await call.db().write(remove_address, call.player().id);
  co_return OkJson();
}

Async<OkJson> switch_notices(Call& call, NoticesSwitchJson body) {
  if (!body.notices) co_return refuse(Code::kMalformed, plain(R"("notices" is missing)"));
  const std::string language = call.request.accept_language.empty() ? "" : language_of(call);
  const bool has_address =
      co_await call.db().write(set_notices, call.player().id, *body.notices, language);
  if (!has_address)
    co_return refuse(Code::kNotNow, tr("confirm an e-mail address first"), "no_address");
  co_return OkJson();
}

/// A mail client that posts to `List-Unsubscribe` sends a body of its own, so the code is in the
/// query.
std::string stop_code_of(const Call& call) {
  std::string code(call.request.parameter("code").value_or(""));
  std::erase_if(code, [](char c) { return !is_lower(to_lower(c)) && !is_digit(c); });
  return code;
}

Async<OkJson> stop_notices(Call& call) {
  const std::string code = stop_code_of(call);
  co_return co_await call.db().write([&](Connection& db) -> Result<OkJson> {
    const auto player = db.find("SELECT player_id FROM mailbox WHERE stop_code = ?", code);
    if (player && set_notices(db, *player, false, "")) return {};
    return refuse(Code::kUnauthorized,
                  tr("this link is incomplete, or its address is no longer in use"), "spent_link");
  });
}

/// Scanners follow every link in an e-mail, so this only redirects to the page that asks.
Async<> offer_to_stop_notices(Call& call) {
  call.response.content_type = "text/plain";
  call.response.headers.emplace_back("Location", "/account/stop#" + stop_code_of(call));
  co_return {};
}

Async<> send_reset_links(App& app, std::string who) {
  const auto found =
      co_await app.db->read(find_recipients, name_key(who), clean_address(who).value_or(""));
  for (const Recipient& to : found) app.mailer.send_link(Email::kReset, to).detach();
  co_return {};
}

/// It answers before the lookup, so that neither the answer nor its timing reveals whether the
/// account exists.
Async<OkJson> offer_reset(Call& call, ResetRequestJson body) {
  co_await call.app.mailer.require_started();
  send_reset_links(call.app, body.name).detach();
  co_return OkJson();
}

/// Revokes every session and token of the account, and starts a new session.
Async<WelcomeJson> redeem_reset(Call& call, ResetJson body) {
  const NewToken login(call.now(), kLoginLifetime, device_name(call.request.user_agent));
  const std::string password_hash = co_await hash_new_password(*call.app.loop, body.password);
  Player player;
  co_await call.app.admin_events.after(call.db().write([&](Connection& db) -> Result<> {
    const auto link = find_token(db, Email::kReset, sha256_hex(body.code), login.issued_at);
    if (!link || !reset_password(db, link->player.id, password_hash)) return spent_link();
    player = link->player;
    add_token(db, kLoginPurpose, player.id, login);
    return {};
  }));
  co_return sign_in(call, {player, login.secret});
}

void add_mail_routes(Routes& routes) {
  using enum net::Limits::Category;
  routes.add("PUT /me/email", "Send a link that confirms a new address", propose_address)
      .for_account_owner()
      .limited(kPassword)
      .answers(202)
      .may_fail({409, 422});
  routes.add("DELETE /me/email", "Remove the address", forget_address).for_account_owner();
  routes
      .add("POST /email/confirm", "Confirm an address with the code of its link",
           follow_confirmation)
      .limited(kCreation)
      .may_fail({401});
  routes.add("PUT /me/notices", "Switch turn notices on or off", switch_notices)
      .for_account_owner()
      .may_fail({409});
  routes
      .add("GET /notices/stop", "Lead to the page that offers to stop turn notices",
           offer_to_stop_notices)
      .takes("code")
      .answers(303);
  Route& stop =
      routes
          .add("POST /notices/stop", "Stop turn notices with the code in one of them", stop_notices)
          .limited(kCreation)
          .takes("code")
          .may_fail({401});
  stop.request_type = "application/x-www-form-urlencoded";
  stop.request_is_optional = true;
  routes
      .add("POST /resets",
           "Send a link that resets the password, if this name or address has an account",
           offer_reset)
      .limited(kPassword)
      .answers(202)
      .may_fail({409});
  routes
      .add("POST /resets/redeem", "Set a password with the code of a link, and log in",
           redeem_reset)
      .limited(kPassword)
      .answers(201)
      .may_fail({401, 422});
}

}  // namespace

Feature mail_feature() {
  return {.add_routes = add_mail_routes, .on_player_deleted = erase_from_mail};
}

}  // namespace parlor
