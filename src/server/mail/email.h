#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/loop.h"
#include "server/tables/model.h"

namespace parlor {

struct Mailbox {
  /// Empty until one is confirmed.
  std::string address;
  /// One whose link has not been followed yet.
  std::string unconfirmed;
  bool wants_notices = false;
  /// In place of `unconfirmed`, once the letter with that link has been given up.
  std::string undeliverable = {};
};

struct Recipient {
  Player player;
  std::string address;
  /// As in the `locales` folders, or `en`.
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
  /// Where a mail program may post to stop notices.
  std::string stop_url;
  /// The same in every attempt, so that a mail that arrives twice is shown once.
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

/// A letter in the outbox.
struct OutboxItem {
  std::int64_t id = 0;
  Email email;
  MailStatus status = MailStatus::kWaiting;
  int attempts = 0;
  Millis next_try_at = 0;
  /// Why the last attempt failed.
  std::string error;
  /// An earlier attempt gave a mail server the whole letter, and how it ended was never stored.
  bool was_handed_over = false;
};

/// At most `most` letters under one key in any time of length `within`.
struct MailQuota {
  std::string key;
  int most = 0;
  Millis within = 0;
};

/// A game that waits for a player's move, or for their answer to a challenge.
struct WaitingTurn {
  GameId game = 0;
  std::string public_id;
  std::string kind;
  ClockSetting clock;
  bool is_challenge = false;
  /// Those in the other seats.
  std::vector<Player> others;
  Millis asked_at = 0;
  std::optional<Millis> deadline;
  /// What the last notice said of this very turn.
  bool noticed = false;
  bool reminded = false;
};

struct PendingTurns {
  Recipient to;
  std::string stop_code;
  Millis noticed_at = 0;
  /// By deadline.
  std::vector<WaitingTurn> turns;
};

}  // namespace parlor
