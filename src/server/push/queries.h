#pragma once

#include <string>
#include <vector>

#include "server/notices/waiting_turn.h"
#include "server/push/encryption.h"

namespace parlor::push {

/// One browser that wants notices.
struct Subscription {
  std::int64_t id = 0;
  PlayerId player = 0;
  std::string endpoint;
  BrowserKeys keys;
  std::string language;
  /// This server's address as that browser knows it, without a final slash.
  std::string site;
};

/// Something that a browser has not been told yet.
struct Notice {
  Subscription to;
  /// `reminded` is set if the deadline is near. `others` is filled in by `claim_notices`.
  WaitingTurn turn;
  /// How often it has been tried.
  std::int64_t attempts = 0;
  /// Whether it may be sent now. It may be marked as seen at any time.
  bool is_due = false;
};

/// Makes the keys if there are none.
KeyPair server_keys(Connection& db);

/// The subscription ends with the token that has this hash. An endpoint belongs to one token, and
/// a player's oldest subscriptions make room for a new one.
Result<> subscribe(Connection& db, const std::string& token_hash, const Subscription& subscription,
                   Millis now);
void unsubscribe(Connection& db, const std::string& token_hash);
void end_subscription(Connection& db, std::int64_t id);
void pause_subscription(Connection& db, std::int64_t id, Millis until);

/// Finds the notices that are neither sent, seen nor given up. Those with the fewest attempts come
/// first, so that a service that is down does not hold up the others.
std::vector<Notice> find_notices(Connection& db, Millis now);
/// Settles the notices in `seen`. Of those in `due`, it returns the ones that no other server has
/// taken, and keeps others from them until `lease_end`.
std::vector<Notice> claim_notices(Connection& db, const std::vector<Notice>& seen,
                                  const std::vector<Notice>& due, Millis now, Millis lease_end);
/// Without a time, the notice is settled.
void schedule_notice(Connection& db, const Notice& notice, std::optional<Millis> next_try_at);

}  // namespace parlor::push
