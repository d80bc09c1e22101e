#pragma once

#include <boost/json.hpp>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "db/connection.h"
#include "server/api/router.h"
#include "server/app.h"
#include "support/bids.h"
#include "support/checks.h"

namespace parlor::test {

/// A loop that runs only when a test waits, and whose time passes only when told.
class TestLoop final : public Loop {
 public:
  ~TestLoop() override { forget_tasks(); }

  [[nodiscard]] Millis now() const override { return now_ + stepped_; }
  [[nodiscard]] Millis monotonic() const override { return now_; }
  [[nodiscard]] Millis system_time() const override { return now_ + system_stepped_; }
  void step_time(Millis step) override { stepped_ += step; }
  void step_system_clock(Millis step) { system_stepped_ += step; }
  void post(Task task) override;
  Timer after(Millis delay, Task task) override;
  void offload(Lane /*lane*/, Task work) override {
    held_work ? held_work->push_back(std::move(work)) : work();
  }

  /// Throws if `done` is false and nothing is posted for twenty minutes, which is a hang.
  void run_until(const std::function<bool()>& done);
  /// Moves the time on, and runs the timers that fall due.
  void pass(Millis time);
  [[nodiscard]] bool has_tasks();
  /// Drops what was posted for a server that is gone.
  void forget_tasks();

  /// While this is set, what is offloaded waits in it.
  std::optional<std::vector<Task>> held_work;

 private:
  Millis now_ = 1'700'000'000'000;
  Millis stepped_ = 0;
  Millis system_stepped_ = 0;
  std::multimap<Millis, std::weak_ptr<Task>> timers_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<Task> tasks_;
};

class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] std::string file(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

/// The address of a database that nobody has used.
std::string empty_database(const TempFolder& folder);

/// Keeps what a viewer is sent, as the stream would send it.
struct Recorder final : Watcher {
  std::optional<PlayerId> who;
  std::vector<std::string> messages;
  Folded view;
  std::optional<Prompt> prompt;

  [[nodiscard]] std::optional<PlayerId> player() const override { return who; }
  void on_snapshot(const State& state) override;
  void on_update(const Update& update) override;
};

/// A server without sockets, on a real SQLite file, or under with-postgres.js on PostgreSQL.
class TestServer {
 public:
  explicit TestServer(Registry registry = test_games()) : games(registry) { restart(); }

  /// Keeps only what is stored, and is down for so long.
  void restart(Millis down = 0);
  /// Lets time pass with the server awake. `loop.pass` alone is a server that sleeps.
  void run_for(Millis time);
  /// Runs the loop until nothing is on its way to the database or back.
  void settle();

  /// Runs the loop until the operation has ended.
  template <class T>
  Result<T> wait(Async<T> operation) {
    std::optional<Result<T>> result;
    std::move(operation).then([&result](Result<T> given) { result = std::move(given); });
    loop.run_until([&result] { return result.has_value(); });
    return *std::move(result);
  }

  template <class Query, class... Arguments>
  auto read(Query query, Arguments... arguments) {
    return wait(db->read(query, std::move(arguments)...));
  }
  template <class Query, class... Arguments>
  auto write(Query query, Arguments... arguments) {
    return wait(db->write(query, std::move(arguments)...));
  }

  /// `operation` is such as `GET /me/games?offset=50`. It goes through the router.
  net::Response send(std::string_view operation, const std::string& token = {},
                     const boost::json::object& body = {});
  /// The same, for the body of a success or the refusal that an error describes.
  Result<std::string> call(std::string_view operation, const std::string& token = {},
                           const boost::json::object& body = {});

  Player guest(const std::string& name);
  /// A new login of any player.
  std::string token_of(const Player& player);
  Result<State> create(const Player& host, const TableRequest& request);
  /// A game that has started, with new guests in its open seats.
  struct Seated {
    std::string id;
    std::vector<Player> players;
  };
  Seated start(TableRequest request, std::string_view pace = kInstantPace);
  State state(const std::string& id, std::optional<PlayerId> player);
  Result<> submit(const std::string& id, const Entry& entry);
  std::shared_ptr<Recorder> watch(const std::string& id, std::optional<PlayerId> player);
  StoredGame stored(const std::string& id);

  /// As another program would.
  [[nodiscard]] std::unique_ptr<sql::Connection> connect() const;
  [[nodiscard]] bool is_on_postgres() const { return database.starts_with("postgres:"); }

  Registry games;
  TempFolder folder;
  std::string database = empty_database(folder);
  net::Limits limits{false};
  TestLoop loop;
  std::unique_ptr<Database> db;
  std::optional<App> app;
  std::optional<Health> health;
  std::optional<Router> router;
};

}  // namespace parlor::test
