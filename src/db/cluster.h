#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "db/connection.h"

namespace parlor {

/// Says that another server may have changed something. It only cuts a delay: what has changed is
/// always read from the database.
struct ChangeNotice {
  enum class Type : std::uint8_t {
    kGame,
    /// The game's server has gone, and this one now has its lease.
    kLease,
    kChat,
    kAdminEvent,
    /// Notices may have been lost.
    kAnything,
  };
  Type type;
  /// A public id, for the first two.
  std::string game = {};
};

/// How the servers that share one database work together. This base class is a server on its own.
class Cluster {
 public:
  virtual ~Cluster() = default;

  /// Whether other servers may be writing to the database too.
  [[nodiscard]] virtual bool is_shared() const { return false; }
  /// For a server, once. `on_notice` is called on another thread.
  virtual void listen(const std::function<void(ChangeNotice)>& /*on_notice*/) {}

  /// Belongs in the transaction that adds to a game's journal.
  virtual void note_change(Connection& /*db*/, std::int64_t /*game*/, bool /*needs_lease*/) {}
  /// Whether it is this server that runs the game's bots and timers.
  [[nodiscard]] virtual bool has_lease(Connection& /*db*/, std::int64_t /*game*/) const {
    return true;
  }
  [[nodiscard]] virtual bool is_only_server(Connection& /*db*/) const { return true; }
};

}  // namespace parlor
