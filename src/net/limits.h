#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_set>

#include "base/refusal.h"
#include "base/time.h"
#include "net/occupancy.h"
#include "net/rate_limit.h"

namespace parlor::net {

/// The limit that refused a request or dropped a connection.
enum class Limit : std::uint8_t {
  // These seven are in the order of `Limits::Category`.
  kPasswordRate,
  kCreationRate,
  kMessageRate,
  kUploadRate,
  kReplayRate,
  kLookupRate,
  kUnplayedRate,
  kWrongPasswords,
  kQueue,
  kAddressConnections,
  kAllConnections,
  kSize,
  kTime,
  kBacklog,
};
inline constexpr std::array<std::string_view, 14> kLimitNames = {"password_rate",
                                                                 "creation_rate",
                                                                 "message_rate",
                                                                 "upload_rate",
                                                                 "replay_rate",
                                                                 "lookup_rate",
                                                                 "unplayed_rate",
                                                                 "wrong_passwords",
                                                                 "queue",
                                                                 "address_connections",
                                                                 "all_connections",
                                                                 "size",
                                                                 "time",
                                                                 "backlog"};

/// The limits of a server, over all of its ports. They lie far above what a class of forty behind
/// one address does. This object must outlive the loop, whose tasks hold places in its queues. Each
/// `now` is `Loop::monotonic`.
class Limits {
 public:
  enum class Category : std::uint8_t {
    kNothing,
    kPassword,
    kCreation,
    kMessage,
    kUpload,
    /// The request replays a whole game.
    kReplay,
    /// The request lists or searches rows of the database.
    kLookup,
    /// One request stores a whole game, because the table has only bots or copies another game.
    kUnplayed,
  };

  static constexpr int kConnectionsPerAddress = 2000;

  /// Without `enforced`, the limits for each address are off.
  explicit Limits(bool enforced, std::size_t connections_per_address = kConnectionsPerAddress)
      : enforced_(enforced), connections_per_address_(connections_per_address) {}

  Result<> admit(Category category, const std::string& address, Millis now);
  /// Like `admit`, but for slow work it also returns a place in the queue, which the caller holds
  /// until the work is done.
  Result<std::shared_ptr<void>> enter(Category category, const std::string& address, Millis now);
  Result<Occupancy::Place> connect(const std::string& address);

  /// One attempt at an account's password. It counts as wrong until it is refunded, so that sending
  /// many at once gains nothing.
  struct Guess {
    std::string account;
    std::string account_and_address;
    /// Which of the two rate limits was charged, if either.
    enum class Charged : std::uint8_t { kNeither, kAccount, kAddress } charged = Charged::kNeither;
  };
  /// Once an account has had too many wrong passwords, each address has only a few attempts at it.
  /// So strangers slow each other down, but not the owner, who is at another address or a known
  /// one. `name` is the account's key, here and in `trust_address`.
  Result<Guess> guess(std::string_view name, const std::string& address, Millis now);
  /// Refunds the attempt, unless the password was wrong.
  template <class T>
  void settle(const Guess& guess, const Result<T>& outcome) {
    if (outcome || outcome.error().code != Code::kUnauthorized) refund(guess);
  }
  void refund(const Guess& guess);
  /// Records that the account's owner has logged in from this address.
  void trust_address(std::string_view name, const std::string& address);

  void note(Limit limit) { ++refusals_.at(static_cast<std::size_t>(limit)); }
  [[nodiscard]] std::uint64_t refusals(Limit limit) const {
    return refusals_.at(static_cast<std::size_t>(limit));
  }

 private:
  struct Queue {
    Category category;
    std::size_t for_each_address;
    std::size_t for_all;
    Occupancy waiting = {};
  };

  Refused too_many(Limit limit, Message message);

  bool enforced_;
  std::size_t connections_per_address_;
  Occupancy connections_;
  /// In the order of `Category`, without `kNothing`.
  std::array<RateLimit, 7> rates_ = {
      RateLimit(200, 1000), RateLimit(1000, 200), RateLimit(200, 100),    RateLimit(2000, 200),
      RateLimit(1000, 50),  RateLimit(2000, 10),  RateLimit(500, kMinute)};
  std::array<Queue, 4> queues_ = {
      Queue{Category::kPassword, 100, 400}, Queue{Category::kUpload, 48, 64},
      Queue{Category::kReplay, 128, 512}, Queue{Category::kLookup, 1000, 10'000}};
  RateLimit wrong_for_account_{250, kMinute};
  RateLimit wrong_from_address_{3, 10 * kMinute};
  /// Pairs of an account and an address of its owner. When the newer set is full, the older is
  /// dropped.
  std::array<std::unordered_set<std::string>, 2> trusted_;
  std::array<std::uint64_t, kLimitNames.size()> refusals_{};
};

}  // namespace parlor::net
