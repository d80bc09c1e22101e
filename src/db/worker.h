#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <type_traits>
#include <vector>

#include "base/loop.h"
#include "db/connection.h"

namespace parlor::sql {

/// A worker's counters since its start.
struct Activity {
  std::uint64_t writes = 0;
  /// One commit covers any number of writes.
  std::uint64_t commits = 0;
  std::uint64_t failed_commits = 0;
  std::uint64_t microseconds_writing = 0;
};

/// A thread with a connection. Whatever has queued up while it was busy runs as one transaction
/// (group commit), so that many tables share the wait for the disk. A refused job is rolled back
/// without the others.
class Worker {
 public:
  enum class Role : std::uint8_t { kReads, kWrites };

  Worker(std::unique_ptr<Connection> connection, Role role, std::function<void(Task)> post);
  /// Finishes what is queued.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// `work` takes the connection and returns a `Result<T>`. `reply` is called after the commit.
  /// `game` is as in `Database::write_game`.
  template <class T, class Work>
  void submit(Reply<T> reply, Work work, std::int64_t game) {
    enqueue(std::make_unique<JobOf<T, Work>>(std::move(reply), std::move(work)), game);
  }

  [[nodiscard]] Activity activity() const;
  /// Whether every job that was submitted has had its reply. Ask on the thread that gets them.
  [[nodiscard]] bool idle() const { return held_by_jobs_.use_count() == 1; }

 private:
  struct Job {
    virtual ~Job() = default;
    virtual Result<> run(Connection& connection) = 0;
    virtual void finish() = 0;

    std::int64_t game = 0;
    Result<> outcome;
    std::shared_ptr<void> pending;
  };
  template <class T, class Work>
  struct JobOf final : Job {
    JobOf(Reply<T> to, Work what) : reply(std::move(to)), work(std::move(what)) {}
    Result<> run(Connection& connection) override {
      result = work(connection);
      return result ? Result<>() : propagate(result);
    }
    void finish() override { reply(outcome ? std::move(result) : Result<T>(propagate(outcome))); }

    Reply<T> reply;
    Work work;
    Result<T> result;
  };
  using Jobs = std::span<const std::unique_ptr<Job>>;

  void enqueue(std::unique_ptr<Job> job, std::int64_t game);
  void work();
  /// Runs the jobs as one transaction. The first `appends` of them belong to a game each.
  void transact(Jobs jobs, std::size_t appends);
  /// Runs the jobs without savepoints. If it returns false, the transaction must be rolled back.
  bool run_together(Jobs jobs);
  Result<> run_alone(Job& job);

  std::unique_ptr<Connection> connection_;
  Role role_;
  std::function<void(Task)> post_;
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<std::unique_ptr<Job>> queue_;
  Activity activity_;
  /// Not a counter, since a job's reply may run after the worker is gone.
  std::shared_ptr<void> held_by_jobs_ = std::make_shared<char>();
  /// Kept so that a lasting failure is logged only once.
  std::string last_failure_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace parlor::sql
