#include "club/accounts.h"

namespace parlor {
namespace {

constexpr int kMostApiTokens = 20;
constexpr Millis kUntilRevoked = 100 * kLoginLifetime;

}  // namespace

std::string token_id(const std::string& hash) { return hash.substr(0, kTokenIdLength); }

Result<> require_account(const Player& player) {
  if (player.has_account) return {};
  return refuse(Code::kForbidden, "a guest cannot do this: make an account first", "guest");
}

void Accounts::change_password(const Login& login, std::string password, std::string new_password,
                               Reply<> reply) {
  if (const auto allowed = require_account(login.player); !allowed) return reply(allowed);
  const auto save = [this, player = login.player.id, by = login.hash](const std::string& hash,
                                                                      const Reply<>& done) {
    store().change_password(player, hash, by, nudges_->once_heeded(done));
  };
  players_->ask_password(
      login.player, std::move(password),
      or_refuse(std::move(reply), [this, save, chosen = std::move(new_password)](const auto& done) {
        hash_new_password(services_, chosen, or_refuse(done, save));
      }));
}

void Accounts::erase(const Player& player, std::string password, Reply<> reply) {
  players_->ask_password(player, std::move(password),
                         or_refuse(std::move(reply), [this, id = player.id](const Reply<>& done) {
                           store().erase(id, services_.loop->now(), nudges_->once_heeded(done));
                         }));
}

void Accounts::list(PlayerId player, TokenKind kind, Reply<std::vector<TokenListing>> reply) const {
  store().tokens_of(player, kind, services_.loop->now(), std::move(reply));
}

void Accounts::make_api_token(PlayerId player, std::string_view name, Reply<ApiToken> reply) const {
  const auto label = clean_name(name);
  if (!label) return reply(propagate(label));
  const FreshToken fresh(services_.loop->now(), kUntilRevoked, *label);
  const ApiToken made{{token_id(fresh.token.hash), *label, fresh.token.issued_at}, fresh.secret};
  store().add_api_token(player, fresh.token, kMostApiTokens,
                        or_refuse(std::move(reply), [made](const auto& done) { done(made); }));
}

void Accounts::end_token(PlayerId player, TokenKind kind, std::string id, Reply<> reply) {
  // A token's secret may be sent here by mistake, so it is not quoted.
  if (id.size() != kTokenIdLength)
    return reply(refuse(Code::kMalformed, "this is not an id from the list, of 12 characters"));
  store().end_token(player, kind, std::move(id), nudges_->once_heeded(std::move(reply)));
}

void Accounts::log_out(const Login& login, Reply<> reply) {
  end_token(login.player.id, login.is_api_token ? TokenKind::kApi : TokenKind::kLogin,
            token_id(login.hash), std::move(reply));
}

void Accounts::end_other_logins(const Login& login, Reply<> reply) {
  store().end_other_logins(login.player.id, login.hash, nudges_->once_heeded(std::move(reply)));
}

}  // namespace parlor
