#include "club/players.h"

#include <algorithm>

#include "core/crypto.h"
#include "core/text.h"

namespace parlor {
namespace {

constexpr std::size_t kLongestName = 40;
constexpr std::size_t kShortestPassword = 8;
constexpr std::size_t kLongestPassword = 256;
constexpr std::size_t kTokenLength = 43;
constexpr Millis kForgetLoginsEvery = 60'000;

Refused wrong_credentials() { return refuse(Code::kUnauthorized, "wrong name or password"); }

/// Turns "there is none" into a refusal of the caller, and leaves other failures as they are.
template <class T>
Checked<T> unless_missing(Checked<T> found, const Refused& instead) {
  if (!found && found.error().code == Code::kNotFound) return instead;
  return found;
}

Reply<Player> welcome_with(std::string token, Reply<Welcome> reply) {
  return or_refuse(std::move(reply), [token = std::move(token)](Player player, const auto& done) {
    done(Welcome{std::move(player), token});
  });
}

}  // namespace

Checked<std::string> clean_name(std::string_view name) {
  std::string clean = composed(trimmed(name));
  const auto characters = code_points(clean);
  if (!characters || std::ranges::any_of(*characters, is_control)) {
    return refuse(Code::kBadName, "a name is one line of text, without control characters");
  }
  if (trimmed(folded(clean)).empty() || characters->size() > kLongestName) {
    return refuse(Code::kBadName, "a name has 1 to 40 characters");
  }
  return clean;
}

Players::Players(Services services, std::function<void(const Player&)> on_renamed)
    : services_(services), on_renamed_(std::move(on_renamed)) {
  sweep();
}

Players::Fresh Players::fresh_token(Millis lifetime) const {
  const std::string secret = unguessable(kTokenLength);
  const Millis now = services_.loop->now();
  // A token is long and random, so a fast hash protects it as well as a slow one would.
  return {secret, {sha256_hex(secret), now, now + lifetime}};
}

void Players::add_guest(std::string_view name, Reply<Welcome> reply) {
  const auto clean = clean_name(name);
  if (!clean) {
    reply(pass_on(clean));
    return;
  }
  const Fresh login = fresh_token(kLoginLifetime);
  services_.store->add_guest(*clean, login.token, welcome_with(login.secret, std::move(reply)));
}

void Players::add_account(std::string_view name, std::string password, const Caller& caller,
                          Reply<Welcome> reply) {
  auto clean = clean_name(name);
  password = composed(password);
  const std::size_t length = code_points(password).value_or(U"").size();
  if (clean && (length < kShortestPassword || length > kLongestPassword)) {
    clean = refuse(Code::kBadPassword, "a password has 8 to 256 characters");
  }
  if (!clean) {
    reply(pass_on(clean));
    return;
  }
  std::optional<PlayerId> guest;
  if (caller && !caller->player.has_account) guest = caller->player.id;

  const auto store = [this, name = *clean, guest](const std::string& hash,
                                                  const Reply<Welcome>& done) {
    const Fresh login = fresh_token(kLoginLifetime);
    services_.store->add_account(
        {name, std::string(trimmed(folded(name))), hash}, guest, login.token,
        [this, guest, welcome = welcome_with(login.secret, done)](const Checked<Player>& player) {
          if (player && guest) {
            for (const auto& [key, known] : logins_) {
              if (known->player.id == player->id) known->player = *player;
            }
            on_renamed_(*player);
          }
          welcome(player);
        });
  };
  services_.offload<std::string>([password] { return hash_password(password); },
                                 or_refuse(std::move(reply), store));
}

void Players::log_in(std::string_view name, std::string password, Reply<Welcome> reply) {
  const auto admit = [this](const Player& player, const Reply<Welcome>& done) {
    const Fresh login = fresh_token(kLoginLifetime);
    services_.store->add_login(player.id, login.token,
                               or_refuse(done, [welcome = Welcome{player, login.secret}](
                                                   const auto& last) { last(welcome); }));
  };
  check_password(name, std::move(password), or_refuse(std::move(reply), admit));
}

void Players::identify(const std::string& name, const std::string& secret, Reply<Caller> reply) {
  authenticate(secret, [this, name, secret,
                        reply = std::move(reply)](const Checked<Caller>& by_token) {
    if (by_token && folded((*by_token)->player.name) == folded(name)) return reply(by_token);
    check_password(
        name, secret, or_refuse(reply, [this](const Player& player, const Reply<Caller>& done) {
          done(std::make_shared<Login>(Login{player, "", services_.loop->now() + kLoginLifetime}));
        }));
  });
}

void Players::check_password(std::string_view name, std::string password, Reply<Player> reply) {
  services_.store->find_account(
      std::string(trimmed(folded(name))),
      [this, password = std::move(password),
       reply = std::move(reply)](const Checked<Store::Credentials>& found) {
        services_.offload<Player>(
            [account = unless_missing(found, wrong_credentials()), password]() -> Checked<Player> {
              if (!account) return pass_on(account);
              if (!password_matches(account->password_hash, composed(password)))
                return wrong_credentials();
              return account->player;
            },
            reply);
      });
}

void Players::log_out(const Login& login, Reply<> reply) {
  services_.store->remove_login(
      login.hash, or_refuse(std::move(reply), [this, hash = login.hash](const Reply<>& done) {
        // The entry stays until the sweep, so that a lookup still under way cannot revive it.
        std::shared_ptr<Login>& known = logins_[hash];
        if (!known) known = std::make_shared<Login>();
        known->expires_at = 0;
        done({});
      }));
}

void Players::make_link(PlayerId player, Reply<std::string> reply) {
  const Fresh link = fresh_token(kLinkLifetime);
  services_.store->add_link(
      player, link.token,
      or_refuse(std::move(reply), [code = link.secret](const auto& done) { done(code); }));
}

void Players::redeem_link(std::string_view code, Reply<Welcome> reply) {
  const Fresh login = fresh_token(kLoginLifetime);
  services_.store->redeem_link(
      sha256_hex(code), login.token,
      [welcome = welcome_with(login.secret, std::move(reply))](const Checked<Player>& player) {
        welcome(unless_missing(player, refuse(Code::kUnauthorized,
                                              "this link has been used already, or has expired")));
      });
}

void Players::authenticate(std::string_view token, Reply<Caller> reply) {
  static const Refused unknown =
      refuse(Code::kUnauthorized, "this token is unknown, or has expired");
  const auto if_valid = [this](const Caller& login) {
    return login->valid_at(services_.loop->now()) ? Checked<Caller>(login) : unknown;
  };
  const std::string hash = sha256_hex(token);
  if (const auto known = logins_.find(hash); known != logins_.end()) {
    reply(if_valid(known->second));
    return;
  }
  services_.store->find_login(
      hash, services_.loop->now(),
      [this, hash, if_valid, reply = std::move(reply)](const Checked<Store::Login>& found) {
        reply(unless_missing(found, unknown).and_then([&](const Store::Login& stored) {
          const auto login = std::make_shared<Login>(Login{stored.player, hash, stored.expires_at});
          return if_valid(logins_.try_emplace(hash, login).first->second);
        }));
      });
}

void Players::sweep() {
  std::erase_if(logins_, [](const auto& entry) { return entry.second.use_count() == 1; });
  sweep_timer_ = services_.loop->after(kForgetLoginsEvery, [this] { sweep(); });
}

}  // namespace parlor
