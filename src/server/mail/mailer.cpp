#include "server/mail/mailer.h"

#include <fmt/format.h>

#include "base/crypto.h"
#include "club/accounts.h"
#include "server/mail/address.h"
#include "server/mail/texts.h"

namespace parlor {
namespace {

constexpr std::size_t kStopCodeLength = 32;

/// Each kind is counted apart, so that nobody can use up a stranger's resets with confirmations.
std::vector<Quota> quotas_for(std::string_view kind, const Addressee& to) {
  const auto quota = [kind](const auto& whose, int most, Millis within) {
    return Quota{sha256_hex(fmt::format("{} {} {}", kind, within, whose)), most, within};
  };
  const std::string inbox = inbox_of(to.address);
  return {quota(inbox, 3, kHour), quota(inbox, 10, kDay), quota(to.player.id, 10, kDay)};
}

}  // namespace

void PostOffice::open(Courier courier, std::string site) {
  site_ = std::move(site);
  outbox_.emplace(services_, std::move(courier));
  notices_.emplace(services_, site_);
}

Result<> PostOffice::require_open() const {
  if (is_open()) return {};
  return refuse(Code::kNotNow, "this server sends no mail; its operator can reset a password",
                "no_mail");
}

void PostOffice::mailbox_of(const Caller& caller, Reply<Mailbox> reply) const {
  if (!caller || !caller->player.has_account) return reply(Mailbox());
  store().mailbox_of(caller->player.id, services_.loop->now(), std::move(reply));
}

void PostOffice::send_link(std::string_view kind, const Addressee& to, Reply<> reply) const {
  const Millis now = services_.loop->now();
  const bool resets = kind == Letter::kReset;
  const FreshToken link(now, resets ? kResetLifetime : kConfirmLifetime);
  store().send_link((resets ? reset_letter : confirm_letter)(to, site_, link.secret, now),
                    link.token, quotas_for(kind, to), std::move(reply));
}

void PostOffice::propose_address(const Player& player, std::string_view address,
                                 std::string password, Reply<> reply) {
  const auto clean =
      require_open().and_then([&player] { return require_account(player); }).and_then([address] {
        return clean_address(address);
      });
  if (!clean) return reply(propagate(clean));
  players_->ask_password(
      player, std::move(password),
      or_refuse(std::move(reply), [this, to = Addressee{player, *clean}](const Reply<>& done) {
        send_link(Letter::kConfirm, to, done);
      }));
}

void PostOffice::confirm_address(std::string_view code, Reply<std::string> reply) const {
  store().confirm_address(sha256_hex(code), random_token(kStopCodeLength), services_.loop->now(),
                          if_missing(spent_link(), std::move(reply)));
}

void PostOffice::forget_address(PlayerId player, Reply<> reply) const {
  store().forget_address(player, std::move(reply));
}

void PostOffice::want_notices(PlayerId player, bool wanted, Reply<> reply) const {
  store().want_notices(
      player, wanted,
      if_missing(refuse(Code::kNotNow, "confirm an e-mail address first", "no_address"),
                 std::move(reply)));
}

void PostOffice::stop_notices(std::string code, Reply<> reply) const {
  const Refused unknown =
      refuse(Code::kUnauthorized, "this link is incomplete, or its address is no longer in use",
             "spent_link");
  store().stop_notices(std::move(code), if_missing(unknown, std::move(reply)));
}

Result<> PostOffice::offer_reset(std::string_view who) const {
  return require_open().map([this, who] {
    store().find_addressees(account_key(who), clean_address(who).value_or(""),
                            [this](const Result<std::vector<Addressee>>& found) {
                              for (const Addressee& to : found.value_or(std::vector<Addressee>()))
                                send_link(Letter::kReset, to, [](const Result<>&) {});
                            });
  });
}

void PostOffice::redeem_reset(std::string_view code, std::string_view password, std::string device,
                              Reply<Welcome> reply) {
  const FreshToken login(services_.loop->now(), kLoginLifetime, std::move(device));
  const auto greet = [this, token = login.secret](const Player& player,
                                                  const Reply<Welcome>& done) {
    nudges_->catch_up([done, welcome = Welcome{player, token}](const Result<>&) { done(welcome); });
  };
  const auto redeem = [this, hash = sha256_hex(code), token = login.token, greet](
                          const std::string& password_hash, const Reply<Welcome>& done) {
    store().redeem_reset(hash, password_hash, token,
                         or_refuse(if_missing(spent_link(), done), greet));
  };
  hash_new_password(services_, password, or_refuse(std::move(reply), redeem));
}

}  // namespace parlor
