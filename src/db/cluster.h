#pragma once

#include <memory>

#include "db/catalogues.h"
#include "db/connection.h"
#include "db/database.h"

namespace parlor::sql {

/// What the servers of one database do for each other. As it stands here, there is only one.
class Peers {
 public:
  virtual ~Peers() = default;

  /// As in `Store`.
  [[nodiscard]] virtual bool is_shared() const { return false; }
  virtual void listen(const std::function<void(Hint)>& /*hear*/) {}

  /// In the transaction that adds to a game's journal.
  virtual void note_change(Connection& /*connection*/, GameId /*game*/, const Progress& /*after*/) {
  }
  [[nodiscard]] virtual bool tends(Connection& /*connection*/, GameId /*game*/) const {
    return true;
  }
  [[nodiscard]] virtual bool is_only_server(Connection& /*connection*/) const { return true; }
};

/// A database whose schema and catalogues are up to date.
struct Database {
  std::unique_ptr<Connection> writer;
  std::unique_ptr<Connection> reader;
  Catalogues catalogues;
  /// It outlives the connections.
  std::unique_ptr<Peers> peers;
  std::string installation_id;
};

std::unique_ptr<Store> make_store(Database database, const std::function<void(Task)>& post);

}  // namespace parlor::sql
