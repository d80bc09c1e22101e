#include "store/sqlite/worker.h"

#include <spdlog/spdlog.h>

namespace parlor::sqlite {

Worker::Worker(Connection connection, std::unique_ptr<WriteLock> lock,
               std::function<void(Task)> post)
    : connection_(std::move(connection)),
      lock_(std::move(lock)),
      post_(std::move(post)),
      thread_([this] { work(); }) {}

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Worker::enqueue(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Worker::work() {
  while (true) {
    std::vector<Job> group;
    {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return closing_ || !queue_.empty(); });
      if (queue_.empty()) return;
      group.swap(queue_);
    }
    run_group(group);
    // The jobs go along, so that what their replies hold is released on the caller's thread.
    post_([group = std::move(group)] {
      for (const Job& job : group) job.finish(job.fate);
    });
  }
}

void Worker::run_group(std::vector<Job>& group) {
  std::unique_lock<WriteLock> turn;
  try {
    if (lock_) turn = std::unique_lock(*lock_);
    connection_.run(lock_ ? "BEGIN IMMEDIATE" : "BEGIN");
    for (Job& job : group) job.fate = run_alone(job);
    connection_.run("COMMIT");
  } catch (const Error& error) {
    connection_.roll_back();
    spdlog::error("the database failed: {}", error.what());
    for (Job& job : group) {
      job.fate = refuse(Code::kUnavailable, std::string("the database failed: ") + error.what());
    }
  }
}

Checked<> Worker::run_alone(const Job& job) {
  connection_.run("SAVEPOINT job");
  Checked<> fate;
  try {
    fate = job.run(connection_);
  } catch (const Error& error) {
    if (!error.is_constraint()) throw;
    fate = refuse(Code::kConflict, error.what());
  } catch (const std::exception& error) {
    spdlog::error("a job of the database failed: {}", error.what());
    fate = refuse(Code::kUnavailable, error.what());
  }
  if (!fate) connection_.run("ROLLBACK TO job");
  connection_.run("RELEASE job");
  return fate;
}

}  // namespace parlor::sqlite
