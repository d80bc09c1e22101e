#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/mail/outbox.h"
#include "server/mail/turn_notices.h"
#include "server/accounts/admin_events.h"
#include "server/accounts/sessions.h"

namespace parlor {

/// Players' addresses, and all that goes by mail. Until it is opened it sends nothing, but links
/// that were sent earlier still work.
class PostOffice {
 public:
  PostOffice(Services services, Players& players, Nudges& nudges)
      : services_(services), players_(&players), nudges_(&nudges) {}

  /// Links lead to `site`, which has no slash at the end and never comes from a request.
  void open(Courier courier, std::string site);
  [[nodiscard]] bool is_open() const { return outbox_.has_value(); }
  /// The server is stopping, and must not wait for a slow mail server.
  void stop() {
    if (outbox_) outbox_->stop();
  }

  void mailbox_of(const Caller& caller, Reply<Mailbox> reply) const;
  /// Sends a link there. Until it is followed, the player's earlier address stays in use.
  void propose_address(const Player& player, std::string_view address, std::string password,
                       Reply<> reply);
  void confirm_address(std::string_view code, Reply<std::string> reply) const;
  void forget_address(PlayerId player, Reply<> reply) const;

  void want_notices(PlayerId player, bool wanted, Reply<> reply) const;
  void stop_notices(std::string code, Reply<> reply) const;

  /// `who` is an account's name or address. It returns before looking, so that neither the answer
  /// nor its time tells whether there is one.
  [[nodiscard]] Result<> offer_reset(std::string_view who) const;
  /// Ends every login and token of the account, and makes a new login.
  void redeem_reset(std::string_view code, std::string_view password, std::string device,
                    Reply<Welcome> reply);

 private:
  [[nodiscard]] MailStore& store() const { return services_.store->mail(); }
  [[nodiscard]] Result<> require_open() const;
  void send_link(std::string_view kind, const Addressee& to, Reply<> reply) const;

  Services services_;
  Players* players_;
  Nudges* nudges_;
  std::string site_;
  std::optional<Outbox> outbox_;
  std::optional<TurnNotices> notices_;
};

}  // namespace parlor
