#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/loop.h"
#include "server/notices/waiting_turn.h"

namespace parlor {

struct Mailbox {
  /// Empty until an address is confirmed.
  std::string address;
  /// An address whose confirmation link has not been followed yet.
  std::string unconfirmed;
  bool wants_notices = false;
  /// Set in place of `unconfirmed` once the e-mail with that link has failed for good.
  std::string undeliverable = {};
};

struct Recipient {
  Player player;
  std::string address;
  /// The name of a catalogue in the `locales` folders, or `en`.
  std::string language = "en";
};

struct Email {
  static constexpr std::string_view kConfirm = "confirm";
  static constexpr std::string_view kReset = "reset";
  static constexpr std::string_view kNotice = "notice";

  std::string_view kind;
  Recipient to;
  std::string subject;
  std::string body;
  /// The URL to which a mail client may post to unsubscribe from notices.
  std::string stop_url;
  /// The same in every attempt, so that an e-mail that arrives twice is shown once.
  std::string message_id;
  Millis created_at = 0;
  /// It is not sent after this.
  Millis expires_at = 0;
};

enum class MailStatus : std::uint8_t { kWaiting, kSent, kFailed };

inline constexpr std::array<std::string_view, 3> kMailStatusNames = {"waiting", "sent", "failed"};

constexpr std::string_view name_of(MailStatus status) {
  return kMailStatusNames.at(static_cast<std::size_t>(status));
}

/// An e-mail in the outbox.
struct OutboxItem {
  std::int64_t id = 0;
  Email email;
  MailStatus status = MailStatus::kWaiting;
  int attempts = 0;
  Millis next_try_at = 0;
  /// Why the last attempt failed.
  std::string error;
  /// An earlier attempt sent the whole e-mail to a mail server, and its outcome was never stored.
  bool was_handed_over = false;
};

/// Allows at most `most` e-mails under one key in any period of length `within`.
struct MailQuota {
  std::string key;
  int most = 0;
  Millis within = 0;
};

struct PendingTurns {
  Recipient to;
  std::string stop_code;
  Millis noticed_at = 0;
  /// Sorted by deadline.
  std::vector<WaitingTurn> turns;
};

}  // namespace parlor
