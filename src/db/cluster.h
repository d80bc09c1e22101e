#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "db/connection.h"

namespace parlor {

/// Says that another server may have changed something. It only cuts the delay: the change itself
/// is always read from the database.
struct ChangeNotice {
  enum class Type : std::uint8_t {
    kGame,
    /// The game's server has stopped, and this one now has its lease.
    kLease,
    kChat,
    kAdminEvent,
    /// Notices may have been lost.
    kAnything,
  };
  Type type;
  /// The public id, for `kGame` and `kLease`.
  std::string game = {};
};

/// Coordinates the servers that share one database. This base class is a server that runs alone.
class Cluster {
 public:
  virtual ~Cluster() = default;

  /// Whether other servers may be writing to the database too.
  [[nodiscard]] virtual bool is_shared() const { return false; }
  /// A server calls this once. `on_notice` is called on another thread.
  virtual void listen(const std::function<void(ChangeNotice)>& /*on_notice*/) {}

  /// Must be called in the transaction that appends to a game's journal.
  virtual void note_change(Connection& /*db*/, std::int64_t /*game*/, bool /*needs_lease*/) {}
  /// Whether this server runs the game's bots and timers.
  [[nodiscard]] virtual bool has_lease(Connection& /*db*/, std::int64_t /*game*/) const {
    return true;
  }
  [[nodiscard]] virtual bool is_only_server(Connection& /*db*/) const { return true; }
};

}  // namespace parlor
