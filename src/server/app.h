#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club/accounts.h"
#include "server/chat/chat.h"
#include "server/imports/uploads.h"
#include "server/mail/mailer.h"
#include "server/accounts/sessions.h"
#include "server/reviews/reviews.h"
#include "server/services.h"
#include "server/tables/tables.h"

namespace parlor {

/// Everything that the server does, free of sockets. It lives on the loop.
class Club {
 public:
  explicit Club(Services services)
      : services_(services),
        tables_(services, [this](Millis step) { players_.follow_step(step); }),
        reviews_(services),
        players_(services, [this](const Player& player) { tables_.rename(player); }) {}

  [[nodiscard]] const Services& services() const { return services_; }
  Players& players() { return players_; }
  Nudges& nudges() { return nudges_; }
  Accounts& accounts() { return accounts_; }
  PostOffice& post_office() { return post_office_; }
  Tables& tables() { return tables_; }
  Chat& chat() { return chat_; }
  Imports& imports() { return imports_; }
  Reviews& reviews() { return reviews_; }

  /// These work from the store and off the loop, and leave the live table alone.
  void record(const std::string& game, std::string format, Reply<std::string> reply) const;
  void verify(const std::string& game, Reply<Result<>> reply) const;
  void history(const std::string& game, std::optional<PlayerId> player, Viewer seat,
               Reply<History> reply) const;

 private:
  void heed(const Hint& hint);

  Services services_;
  Tables tables_;
  Chat chat_{services_, tables_};
  Imports imports_{services_};
  Reviews reviews_;
  Players players_;
  Nudges nudges_{services_, players_, tables_, chat_};
  Accounts accounts_{services_, players_, nudges_};
  PostOffice post_office_{services_, players_, nudges_};
  std::shared_ptr<void> hints_ = services_.store->listen([this](const Hint& hint) { heed(hint); });
};

/// The entry for a command that a player may send by name.
Result<Entry> command_entry(const Player& player, std::string_view name);

}  // namespace parlor
