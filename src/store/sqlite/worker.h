#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "core/loop.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/write_lock.h"

namespace parlor::sqlite {

/// A thread with a connection. Whatever has queued up while it was busy runs as one transaction,
/// so that many tables share the wait for the disk. A job that is refused is undone alone.
class Worker {
 public:
  /// Without a lock it only reads.
  Worker(Connection connection, std::unique_ptr<WriteLock> lock, std::function<void(Task)> post);
  /// Finishes what is queued.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// `work` takes the connection and gives a `Checked<T>`. `reply` follows the commit.
  template <class T, class Work>
  void submit(Reply<T> reply, Work work) {
    auto result = std::make_shared<Checked<T>>();
    enqueue({.run = [result, work = std::move(work)](Connection& connection) -> Checked<> {
               *result = work(connection);
               if (!*result) return pass_on(*result);
               return {};
             },
             .finish =
                 [result, reply = std::move(reply)](const Checked<>& fate) {
                   reply(fate ? std::move(*result) : Checked<T>(pass_on(fate)));
                 }});
  }

 private:
  struct Job {
    std::function<Checked<>(Connection&)> run;
    std::function<void(const Checked<>&)> finish;
    Checked<> fate = {};
  };

  void enqueue(Job job);
  void work();
  void run_group(std::vector<Job>& group);
  Checked<> run_alone(const Job& job);

  Connection connection_;
  std::unique_ptr<WriteLock> lock_;
  std::function<void(Task)> post_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> queue_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace parlor::sqlite
