#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/loop.h"
#include "db/catalogues.h"
#include "db/cluster.h"
#include "db/worker.h"

namespace parlor {

enum class Access : std::uint8_t {
  /// A server. It creates and migrates the database. A SQLite file can have only one.
  kOwner,
  /// A command that may run beside the server. It changes nothing.
  kReader,
  /// A command that may run beside the server, and writes in short transactions.
  kWriter,
  /// A writer that also creates and migrates the database, unless a server is using it.
  kCreator,
};

/// The connections to a database whose schema and catalogues are up to date.
struct Connections {
  std::unique_ptr<Connection> writer;
  std::unique_ptr<Connection> reader;
  sql::Catalogues catalogues;
  std::unique_ptr<Cluster> cluster;
};

/// Runs functions in transactions, on one thread for reads and one for writes.
///
/// Such a function takes a `Connection&` and then the arguments that were given with it, and
/// returns a value or a `Result`. A refusal undoes what it wrote. Any call may also fail as
/// `kUnavailable`, and a write may then have been stored or not.
class Database {
 public:
  /// `address` is a file name or a `postgres://` URL. `post` is called on the database's threads,
  /// and must run the task on the thread where the caller wants its callbacks.
  static Result<std::unique_ptr<Database>> open(const std::string& address, Access access,
                                                Registry registry,
                                                const std::function<void(Task)>& post);
  Database(Connections connections, const std::function<void(Task)>& post);

  template <class Function, class... Arguments>
  auto read(Function function, Arguments... arguments) {
    return run_on(reader_, 0, std::move(function), std::move(arguments)...);
  }

  /// Completes once the change is on disk. No other write runs meanwhile, even on another server.
  template <class Function, class... Arguments>
  auto write(Function function, Arguments... arguments) {
    return run_on(writer_, 0, std::move(function), std::move(arguments)...);
  }

  static constexpr std::int64_t kNewGame = INT64_MAX;

  /// Writes one game's rows and no others. It may overtake other writes, run in parallel with those
  /// of other servers, and be rolled back and run again. With the game 0 it is a plain `write`.
  template <class Function>
  auto write_game(std::int64_t game, Function function) {
    return run_on(writer_, game, std::move(function));
  }

  [[nodiscard]] const sql::Catalogues& catalogues() const { return catalogues_; }
  [[nodiscard]] Cluster& cluster() const { return *cluster_; }
  [[nodiscard]] bool is_shared() const { return cluster_->is_shared(); }
  /// A server calls this once. Dropping the handle ends the notices.
  [[nodiscard]] std::shared_ptr<void> listen(std::function<void(const ChangeNotice&)> on_notice);

  /// A random id that all servers of this database share. It is not secret.
  [[nodiscard]] const std::string& installation_id() const { return installation_id_; }
  [[nodiscard]] sql::Activity activity() const { return writer_.activity(); }
  /// Whether no read or write is waiting for its reply.
  [[nodiscard]] bool idle() const { return writer_.idle() && reader_.idle(); }

 private:
  template <class Function, class... Arguments,
            class T = ValueFrom<Function&, Connection&, Arguments&...>>
  static Async<T> run_on(sql::Worker& worker, std::int64_t game, Function function,
                         Arguments... arguments) {
    auto work = [function = std::move(function), ... arguments = std::move(arguments)](
                    Connection& db) mutable { return result_from(function, db, arguments...); };
    return Async<T>([&worker, game, work = std::move(work)](Reply<T> reply) mutable {
      worker.submit(std::move(reply), std::move(work), game);
    });
  }

  std::function<void(Task)> post_;
  std::string installation_id_;
  sql::Catalogues catalogues_;
  /// Declared first, so that it outlives the connections.
  std::unique_ptr<Cluster> cluster_;
  sql::Worker writer_;
  sql::Worker reader_;
};

}  // namespace parlor
