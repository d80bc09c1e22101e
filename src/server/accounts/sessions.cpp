#include "server/accounts/sessions.h"

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/tables/bots/bots.h"
#include "store/account_store.h"

namespace parlor {
namespace {

constexpr Millis kForgetLoginsEvery = kMinute;
/// A token's last use is kept only this exactly, since each note is a write.
constexpr Millis kNoteUseEvery = kHour;

Refused wrong_credentials() {
  return refuse(Code::kUnauthorized, "wrong name or password", "wrong_credentials");
}

Refused banned_for(const std::string& reason) {
  return refuse(Code::kForbidden,
                "the operator has banned this account" + (reason.empty() ? "" : ": " + reason),
                "banned");
}

Reply<Player> welcome_with(std::string token, Reply<Welcome> reply) {
  return or_refuse(std::move(reply), [token = std::move(token)](Player player, const auto& done) {
    done(Welcome{std::move(player), token});
  });
}

bool is_servers_own(std::string_view name, Registry registry) {
  const std::string key = account_key(name);
  for (const Rules* rules : registry) {
    for (const std::string_view bot : bots_of(*rules)) {
      if (key == account_key(find_bot(*rules, bot).value().name)) return true;
    }
  }
  return key == account_key(kFormerPlayer);
}

}  // namespace

Result<std::string> clean_player_name(std::string_view name, Registry registry) {
  auto clean = clean_name(name);
  if (clean && is_servers_own(*clean, registry))
    return refuse(Code::kNameTaken, "the server itself uses the name " + in_quotes(*clean));
  return clean;
}

void hash_new_password(const Services& services, std::string_view password,
                       Reply<std::string> reply) {
  services.offload<std::string>(
      [clean = clean_password(password)] { return clean.map(hash_password); }, std::move(reply));
}

Players::Players(Services services, std::function<void(const Player&)> on_renamed)
    : services_(services), on_renamed_(std::move(on_renamed)) {
  sweep();
}

void Players::add_guest(std::string_view name, Reply<Welcome> reply, std::string device) const {
  if (!admission_.guests) {
    return reply(refuse(Code::kForbidden, "this server takes no guests: log in with an account",
                        "no_guests"));
  }
  const auto clean = clean_player_name(name, services_.registry);
  if (!clean) return reply(propagate(clean));
  const FreshToken login(services_.loop->now(), kLoginLifetime, std::move(device));
  services_.store->add_guest(*clean, login.token, welcome_with(login.secret, std::move(reply)));
}

void Players::add_account(std::string_view name, std::string_view password, const Caller& caller,
                          Reply<Welcome> reply, std::string device) {
  if (!admission_.registration) {
    return reply(refuse(Code::kForbidden,
                        "registration is closed on this server: ask its operator for an account",
                        "no_registration"));
  }
  const auto clean = clean_player_name(name, services_.registry);
  if (!clean) return reply(propagate(clean));
  std::optional<PlayerId> guest;
  if (caller && !caller->player.has_account) guest = caller->player.id;

  const auto store = [this, name = *clean, guest, device = std::move(device)](
                         const std::string& hash, const Reply<Welcome>& done) {
    const FreshToken login(services_.loop->now(), kLoginLifetime, device);
    services_.store->add_account(
        {name, account_key(name), hash}, guest, login.token,
        [this, guest, welcome = welcome_with(login.secret, done)](const Result<Player>& player) {
          if (player && guest) rename(*player);
          welcome(player);
        });
  };
  hash_new_password(services_, password, or_refuse(std::move(reply), store));
}

void Players::log_in(std::string_view name, std::string password, Reply<Welcome> reply,
                     std::string device) {
  const auto admit = [this, device = std::move(device)](const Caller& checked,
                                                        const Reply<Welcome>& done) {
    const FreshToken login(services_.loop->now(), kLoginLifetime, device);
    const Welcome welcome{checked->player, login.secret};
    services_.store->add_login({checked->player, checked->hash}, login.token,
                               or_refuse(if_missing(wrong_credentials(), done),
                                         [welcome](const auto& last) { last(welcome); }));
  };
  check_password(name, std::move(password), or_refuse(std::move(reply), admit));
}

void Players::identify(const std::string& name, const std::string& secret, Reply<Caller> reply) {
  authenticate(secret,
               [this, name, secret, reply = std::move(reply)](const Result<Caller>& by_token) {
                 if (by_token && fold_case((*by_token)->player.name) == fold_case(name))
                   return reply(by_token);
                 check_password(name, secret, reply);
               });
}

void Players::ask_password(const Player& player, std::string password, Reply<> reply) {
  if (!player.has_account) return reply({});
  check_password(player.name, std::move(password),
                 [reply = std::move(reply)](const Result<Caller>& checked) {
                   // Not `kUnauthorized`, which would tell a client that its token is at fault.
                   if (!checked && checked.error().code == Code::kUnauthorized)
                     return reply(refuse(Code::kForbidden, "wrong password", "wrong_password"));
                   reply(checked.map([](const Caller&) {}));
                 });
}

void Players::check_password(std::string_view name, std::string password, Reply<Caller> reply) {
  const auto compare = [this, password = std::move(password)](const Store::Credentials& account,
                                                              const Reply<Caller>& done) {
    // Remembered first, so that a reset or a ban during the slow comparison ends it.
    const Caller login = account.ban ? nullptr
                                     : remember({account.player, account.password_hash,
                                                 services_.loop->now() + kLoginLifetime});
    const auto judge = [this, login, ban = account.ban](bool right, const Reply<Caller>& last) {
      if (right && ban) return last(banned_for(*ban));
      if (!right || !login->valid_at(services_.loop->now())) return last(wrong_credentials());
      last(login);
    };
    services_.offload<bool>([hash = account.password_hash,
                             password] { return password_matches(hash, to_nfc(password)); },
                            or_refuse(done, judge));
  };
  services_.store->find_account(
      account_key(name), or_refuse(if_missing(wrong_credentials(), std::move(reply)), compare));
}

void Players::make_link(PlayerId player, Reply<std::string> reply) const {
  const FreshToken link(services_.loop->now(), kLinkLifetime);
  services_.store->add_link(
      player, link.token,
      or_refuse(std::move(reply), [code = link.secret](const auto& done) { done(code); }));
}

void Players::redeem_link(std::string_view code, Reply<Welcome> reply, std::string device) const {
  const FreshToken login(services_.loop->now(), kLoginLifetime, std::move(device));
  services_.store->redeem_link(
      sha256_hex(code), login.token,
      if_missing(spent_link(), welcome_with(login.secret, std::move(reply))));
}

void Players::authenticate(std::string_view token, Reply<Caller> reply) {
  static const Refused unknown =
      refuse(Code::kUnauthorized, "this token is unknown, or has expired");
  const std::string hash = sha256_hex(token);
  const Millis now = services_.loop->now();
  if (const auto known = logins_.find(hash); known != logins_.end()) {
    if (!known->second->valid_at(now)) return reply(unknown);
    note_use(known->second);
    return reply(known->second);
  }

  const auto admit = [this, hash](const Store::Login& stored, const Reply<Caller>& done) {
    const auto login =
        remember({stored.player, hash, stored.expires_at, stored.is_api_token, stored.used_at});
    note_use(login);
    done(login);
  };
  services_.store->find_login(hash, now, or_refuse(if_missing(unknown, std::move(reply)), admit));
}

void Players::note_use(const std::shared_ptr<Login>& login) const {
  const Millis now = services_.loop->now();
  if (!login->valid_at(now) || now - login->used_at < kNoteUseEvery) return;
  const Millis before = std::exchange(login->used_at, now);
  services_.store->accounts().note_use(
      login->hash, now, [weak = std::weak_ptr(login), now, before](const Result<>& noted) {
        const auto held = weak.lock();
        if (!held || !held->valid_at(now)) return;
        if (noted) {
          held->expires_at = std::max(held->expires_at, now + kLoginLifetime);
        } else {
          held->used_at = before;
        }
      });
}

std::shared_ptr<Login> Players::remember(Login login) {
  std::shared_ptr<Login>& known = logins_[login.hash];
  if (!known || !known->valid_at(services_.loop->now()))
    known = std::make_shared<Login>(std::move(login));
  return known;
}

void Players::rename(const Player& player) {
  for (const auto& [hash, login] : logins_) {
    if (login->player.id == player.id) login->player = player;
  }
  on_renamed_(player);
}

void Players::follow_step(Millis step) {
  const Millis now = services_.loop->now();
  for (const auto& [hash, login] : logins_) {
    if (step > 0 && login->valid_at(now - step)) login->expires_at += step;
    login->used_at = std::min(login->used_at, now);
  }
}

void Players::end_logins(PlayerId player, const std::vector<std::string>& kept) {
  std::vector<std::shared_ptr<Login>> ended;
  for (const auto& [hash, login] : logins_) {
    if (login->player.id == player && std::ranges::count(kept, hash) == 0) ended.push_back(login);
  }
  for (const auto& login : ended) login->end();
}

void Players::sweep() {
  std::erase_if(logins_, [](const auto& entry) { return entry.second.use_count() == 1; });
  // The others are in use by a stream or a connection, which never authenticates again.
  for (const auto& [hash, login] : logins_) note_use(login);
  sweep_timer_ = services_.loop->after(kForgetLoginsEvery, [this] { sweep(); });
}

}  // namespace parlor
