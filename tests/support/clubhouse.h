#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "db/connection.h"
#include "server/app.h"
#include "support/checks.h"

namespace parlor::test {

/// A loop that runs only when a test waits, and whose time passes only when told.
class TestLoop final : public Loop {
 public:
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

  /// Throws if nothing is left to do, for a good while, and `done` is still false.
  void run_until(const std::function<bool()>& done);
  /// Moves the time on, and runs the timers that fall due.
  void pass(Millis time);
  /// How many tasks have run.
  [[nodiscard]] std::size_t tasks_run() const { return tasks_run_; }
  /// Drops what was posted for a club that is gone.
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
  std::size_t tasks_run_ = 0;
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

/// A club of the test games on a real SQLite file, or under with-postgres.js on PostgreSQL.
class Clubhouse {
 public:
  Clubhouse() { restart(); }

  /// Keeps only what is stored, and is down for so long.
  void restart(Millis down = 0);
  /// Lets time pass with the server awake. `loop.pass` alone is a server that sleeps.
  void live_through(Millis time);
  /// Runs the loop until nothing is on its way to the store or back.
  void settle();

  /// Runs the loop until the reply that `ask` passes on has been called.
  template <class T = void, class Ask>
  Result<T> wait(Ask ask) {
    std::optional<Result<T>> result;
    ask(Reply<T>([&result](Result<T> given) { result = std::move(given); }));
    loop.run_until([&result] { return result.has_value(); });
    return *std::move(result);
  }

  Player guest(std::string_view name);
  /// A game that has started, with new guests in its open seats.
  struct Seated {
    std::string id;
    std::vector<Player> players;
  };
  Seated start(TableRequest order, std::string_view pace = kInstantPace);
  State state(const std::string& id, std::optional<PlayerId> player);
  Result<> submit(const std::string& id, const Entry& entry);
  std::shared_ptr<Recorder> watch(const std::string& id, std::optional<PlayerId> player);
  StoredGame stored(const std::string& id);

  /// As another program would.
  [[nodiscard]] std::unique_ptr<sql::Connection> connect() const;
  [[nodiscard]] bool is_on_postgres() const { return database.starts_with("postgres:"); }

  TempFolder folder;
  std::string database = empty_database(folder);
  TestLoop loop;
  std::unique_ptr<Store> store;
  std::unique_ptr<App> app;
};

Entry action_by(const Player& player, std::int64_t prompt, std::string action);

}  // namespace parlor::test
