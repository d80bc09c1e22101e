#include "base/crypto.h"
#include "server/accounts/cookies.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/administration/queries.h"
#include "server/mail/queries.h"

namespace parlor {
namespace {

constexpr Millis kLinkLifetime = 15 * kMinute;
constexpr int kMostApiTokens = 20;
constexpr Millis kUntilRevoked = 100 * kLoginLifetime;

struct NameJson : IgnoresUnknownFields {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NameJson, (), (name))

struct NewAccountJson : IgnoresUnknownFields {
  std::string name, password;
};
BOOST_DESCRIBE_STRUCT(NewAccountJson, (), (name, password))

struct LoginRequestJson : IgnoresUnknownFields {
  static constexpr std::string_view kDescription = "A name and a password, or else a link";
  json::Omittable<std::string> name, password, link;
};
BOOST_DESCRIBE_STRUCT(LoginRequestJson, (), (name, password, link))

struct PasswordChangeJson : IgnoresUnknownFields {
  std::string password, new_password;
};
BOOST_DESCRIBE_STRUCT(PasswordChangeJson, (), (password, new_password))

struct DeletionJson : IgnoresUnknownFields {
  json::Omittable<std::string> password;
};
BOOST_DESCRIBE_STRUCT(DeletionJson, (), (password))

struct LinkJson {
  std::string link, url;
  Millis expires_at;
};
BOOST_DESCRIBE_STRUCT(LinkJson, (), (link, url, expires_at))

struct MeJson {
  static constexpr std::string_view kDescription =
      "`mail` is whether the server can send mail, and `notices` whether the caller will get turn "
      "notices.";
  std::optional<PlayerJson> player;
  bool mail, notices;
  std::optional<std::string> email, unconfirmed_email, undeliverable_email;
  bool registration, guests, admin;
};
BOOST_DESCRIBE_STRUCT(MeJson, (),
                      (player, mail, notices, email, unconfirmed_email, undeliverable_email,
                       registration, guests, admin))

struct SessionJson {
  std::string id;
  std::optional<std::string> device;
  Millis created_at;
  std::optional<Millis> used_at;
  bool current;
};
BOOST_DESCRIBE_STRUCT(SessionJson, (), (id, device, created_at, used_at, current))

struct SessionsJson {
  std::vector<SessionJson> sessions;
};
BOOST_DESCRIBE_STRUCT(SessionsJson, (), (sessions))

struct ApiTokenJson {
  std::string id, name;
  Millis created_at;
  std::optional<Millis> used_at;
};
BOOST_DESCRIBE_STRUCT(ApiTokenJson, (), (id, name, created_at, used_at))

struct ApiTokensJson {
  std::vector<ApiTokenJson> tokens;
};
BOOST_DESCRIBE_STRUCT(ApiTokensJson, (), (tokens))

struct NewApiTokenJson : ApiTokenJson {
  std::string token;
};
BOOST_DESCRIBE_STRUCT(NewApiTokenJson, (ApiTokenJson), (token))

std::string device_of(const Call& call) { return device_name(call.request.user_agent); }

std::string token_id(const std::string& hash) { return hash.substr(0, kTokenIdLength); }

Result<std::string> required(const std::optional<std::string>& field, std::string_view name) {
  if (field) return *field;
  return json::missing_field(name);
}

Async<WelcomeJson> become_guest(Call& call, NameJson body) {
  const NewSession new_session = co_await add_guest(call.app, body.name, device_of(call));
  co_return sign_in(call, new_session);
}

Async<WelcomeJson> register_account(Call& call, NewAccountJson body) {
  const NewSession new_session =
      co_await add_account(call.app, body.name, body.password, call.caller, device_of(call));
  co_return sign_in(call, new_session);
}

Async<NewSession> redeem_link(Call& call, std::string code) {
  const std::string hash = sha256_hex(code);
  const NewToken login(call.now(), kLoginLifetime, device_of(call));
  co_return co_await call.db().write([&](Connection& db) -> Result<NewSession> {
    const auto link = find_token(db, kLinkPurpose, hash, login.issued_at);
    if (!link) return spent_link();
    db.run("DELETE FROM token WHERE hash = ?", hash);
    add_token(db, kLoginPurpose, link->player.id, login);
    return NewSession{link->player, login.secret};
  });
}

Async<WelcomeJson> start_session(Call& call, LoginRequestJson body) {
  if (body.link) co_return sign_in(call, co_await redeem_link(call, *body.link));
  const std::string name = co_await required(body.name, "name");
  const std::string password = co_await required(body.password, "password");
  const auto guess =
      co_await call.limits.guess(name_key(name), call.request.address, call.app.loop->monotonic());
  const auto new_session = co_await log_in(call.app, name, password, device_of(call)).settled();
  call.limits.settle(guess, new_session);
  if (!new_session) co_return propagate(new_session);
  co_return sign_in(call, *new_session);
}

Async<LinkJson> make_link(Call& call) {
  const NewToken link(call.now(), kLinkLifetime);
  co_await call.db().write(add_token, kLinkPurpose, call.player().id, link);
  // A code in the URL's fragment reaches no log and no link preview.
  co_return LinkJson{link.secret, call.base_url + "/link#" + link.secret, link.expires_at};
}

Async<MeJson> show_me(Call& call) {
  Mailbox mailbox;
  if (call.caller && call.player().has_account)
    mailbox = co_await call.db().read(find_mailbox, call.player().id, call.now());
  const bool sends_mail = call.app.mailer.is_started();
  MeJson me{std::nullopt,
            sends_mail,
            sends_mail && mailbox.wants_notices,
            or_null(mailbox.address),
            or_null(mailbox.unconfirmed),
            or_null(mailbox.undeliverable),
            call.app.admission.registration,
            call.app.admission.guests};
  if (call.caller) me.player = player_json(call.player());
  if (call.caller && call.player().has_account)
    me.admin = co_await call.db().read(administration::is_admin, call.player().id);
  co_return me;
}

Async<OkJson> set_password(Call& call, PasswordChangeJson body) {
  co_await require_account(call.player());
  co_await call.app.sessions.confirm_password(call.player(), body.password);
  const std::string hash = co_await hash_new_password(*call.app.loop, body.new_password);
  co_await call.app.admin_events.after(
      call.db().write(change_password, call.player().id, hash, call.caller->hash));
  co_return OkJson();
}

Async<OkJson> delete_me(Call& call, DeletionJson body) {
  if (call.player().has_account) {
    const std::string password = co_await required(body.password, "password");
    co_await call.app.sessions.confirm_password(call.player(), password);
  }
  co_await call.app.admin_events.after(
      call.db().write(delete_player, call.player().id, call.now()));
  co_return sign_out(call);
}

Async<SessionsJson> list_sessions(Call& call) {
  const auto logins =
      co_await call.db().read(list_tokens, call.player().id, kLoginPurpose, call.now());
  SessionsJson list;
  for (const auto& [id, label, issued_at, used_at] : logins)
    list.sessions.push_back(
        {id, or_null(label), issued_at, sql::or_null(used_at), id == token_id(call.caller->hash)});
  co_return list;
}

Async<OkJson> revoke(Call& call, std::string_view purpose, std::string id) {
  // A token's secret may be sent here by mistake, so it is not quoted.
  if (id.size() != kTokenIdLength)
    co_return refuse(Code::kMalformed, plain("this is not an id from the list, of 12 characters"));
  co_await call.app.admin_events.after(
      call.db().write(revoke_token, call.player().id, purpose, id));
  co_return OkJson();
}

Async<OkJson> end_session(Call& call) { return revoke(call, kLoginPurpose, call.id); }

Async<OkJson> revoke_api_token(Call& call) { return revoke(call, kApiPurpose, call.id); }

Async<OkJson> log_out(Call& call) {
  const std::string_view purpose = call.caller->is_api_token ? kApiPurpose : kLoginPurpose;
  co_await revoke(call, purpose, token_id(call.caller->hash));
  co_return sign_out(call);
}

Async<OkJson> end_other_sessions(Call& call) {
  co_await call.app.admin_events.after(
      call.db().write(revoke_other_logins, call.player().id, call.caller->hash));
  co_return OkJson();
}

Async<ApiTokensJson> list_api_tokens(Call& call) {
  const auto tokens =
      co_await call.db().read(list_tokens, call.player().id, kApiPurpose, call.now());
  ApiTokensJson list;
  for (const auto& [id, label, issued_at, used_at] : tokens)
    list.tokens.push_back({id, label, issued_at, sql::or_null(used_at)});
  co_return list;
}

Async<NewApiTokenJson> make_api_token(Call& call, NameJson body) {
  const std::string name = co_await clean_name(body.name);
  const NewToken token(call.now(), kUntilRevoked, name);
  const PlayerId player = call.player().id;
  co_await call.db().write([&](Connection& db) -> Result<> {
    if (db.find("SELECT count(*) FROM token WHERE player_id = ? AND purpose = ?", player,
                kApiPurpose) >= kMostApiTokens)
      return refuse(Code::kNotNow, tr("you have {count} tokens: revoke one first", kMostApiTokens));
    add_token(db, kApiPurpose, player, token);
    return {};
  });
  co_return NewApiTokenJson{{token_id(token.hash), name, token.issued_at}, token.secret};
}

void add_account_routes(Routes& routes) {
  using enum net::Limits::Category;
  routes.pages.insert(routes.pages.end(), {"/account", "/account/*", "/link"});
  routes.add("POST /guests", "Become a guest", become_guest)
      .limited(kCreation)
      .answers(201)
      .may_fail({403, 409, 422});
  routes
      .add("POST /accounts", "Make an account; a guest who calls this becomes it", register_account)
      .limited(kPassword)
      .answers(201)
      .may_fail({409, 422})
      .manages_account = true;
  routes.add("POST /sessions", "Log in, by password or by a one-time link", start_session)
      .limited(kPassword)
      .answers(201)
      .may_fail({401, 403});
  routes.add("GET /sessions", "The caller's logins", list_sessions).for_account_owner();
  routes.add("DELETE /sessions/current", "End this login", log_out).for_players();
  routes.add("DELETE /sessions/others", "End every other login", end_other_sessions)
      .for_account_owner();
  routes.add("DELETE /sessions/{id}", "End one login", end_session)
      .for_account_owner()
      .may_fail({400});
  routes.add("POST /links", "Make a one-time link that signs the caller in elsewhere", make_link)
      .for_account_owner()
      .limited(kCreation)
      .answers(201);
  routes.add("GET /me", "Who the caller is, and what this server offers", show_me);
  routes.add("PUT /me/password", "Change the password, and end the other logins", set_password)
      .for_account_owner()
      .limited(kPassword)
      .may_fail({422});
  routes.add("POST /me/delete", "Delete the caller; a guest needs no password", delete_me)
      .for_account_owner()
      .limited(kPassword);
  routes.add("GET /tokens", "The caller's API tokens", list_api_tokens).for_account_owner();
  routes.add("POST /tokens", "Make an API token, which is shown only this once", make_api_token)
      .for_account_owner()
      .limited(kCreation)
      .answers(201)
      .may_fail({409, 422});
  routes.add("DELETE /tokens/{id}", "Revoke an API token", revoke_api_token)
      .for_account_owner()
      .may_fail({400});
}

}  // namespace

Feature accounts_feature() { return {.add_routes = add_account_routes}; }

}  // namespace parlor
