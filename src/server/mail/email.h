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

struct Addressee {
  Player player;
  std::string address;
};

struct Letter {
  static constexpr std::string_view kConfirm = "confirm";
  static constexpr std::string_view kReset = "reset";
  static constexpr std::string_view kNotice = "notice";

  std::string_view kind;
  Addressee to;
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
struct Posting {
  std::int64_t id = 0;
  Letter letter;
  MailStatus status = MailStatus::kWaiting;
  int attempts = 0;
  Millis next_try_at = 0;
  /// Why the last attempt failed.
  std::string error;
  /// An earlier attempt gave a mail server the whole letter, and how it ended was never stored.
  bool was_handed_over = false;
};

/// At most `most` letters under one key in any time of length `within`.
struct Quota {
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

struct Backlog {
  Addressee to;
  std::string stop_code;
  Millis noticed_at = 0;
  /// By deadline.
  std::vector<WaitingTurn> turns;
};

/// The part of a `Store` that keeps addresses and the outbox.
class MailStore {
 public:
  virtual ~MailStore() = default;

  // Addresses

  virtual void mailbox_of(PlayerId player, Millis now, Reply<Mailbox> reply) = 0;
  /// Those with this account's key or this confirmed address, who are not banned.
  virtual void find_addressees(std::string key, std::string address,
                               Reply<std::vector<Addressee>> reply) = 0;
  /// Queues a letter and keeps the token of its link, or is `kRateLimited`. A link to confirm an
  /// address replaces the player's last one.
  virtual void send_link(Letter letter, Token link, std::vector<Quota> quotas, Reply<> reply) = 0;
  /// Uses up a link, and gives the address that it confirms.
  virtual void confirm_address(std::string hash, std::string stop_code, Millis now,
                               Reply<std::string> reply) = 0;
  virtual void forget_address(PlayerId player, Reply<> reply) = 0;
  /// Trades a link for a new password and a login, and ends every other token.
  virtual void redeem_reset(std::string hash, std::string password_hash, Token login,
                            Reply<Player> reply) = 0;

  // Notices

  virtual void want_notices(PlayerId player, bool wanted, Reply<> reply) = 0;
  virtual void stop_notices(std::string stop_code, Reply<> reply) = 0;
  /// Of those who want notices, and have had none after `noticed_by`.
  virtual void backlogs(Millis noticed_by, Reply<std::vector<Backlog>> reply) = 0;
  /// Queues the letter in place of any notice that still waits, and notes the backlog's turns.
  /// `kConflict` if the mailbox has changed since the backlog was read.
  virtual void send_notice(Letter letter, Backlog listed, Reply<> reply) = 0;

  // The outbox

  /// The letter that has been due longest, which nobody else gets before `until`.
  virtual void claim(Millis now, Millis until, Reply<std::optional<Posting>> reply) = 0;
  /// Keeps a claim until a later time. With `hands_over` it notes too that the mail server is about
  /// to get the whole letter. `kNotFound` if the letter was withdrawn, or claimed again.
  virtual void extend_claim(Posting claimed, Millis until, bool hands_over, Reply<> reply) = 0;
  /// Stores how an attempt ended, unless another has begun since.
  virtual void settle(Posting posting, Reply<> reply) = 0;
  /// Oldest first, and without their secret links.
  virtual void outbox(Reply<std::vector<Posting>> reply) = 0;
  /// Makes due whatever has failed before and has not expired, and counts it.
  virtual void retry_failures(Millis now, Reply<int> reply) = 0;
};

}  // namespace parlor
