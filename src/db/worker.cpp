#include "db/worker.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace parlor::sql {
namespace {

/// With all tables in one group, the loop and this thread would each be idle while the other works.
constexpr std::size_t kLargestGroup = 96;

/// A refusal may reach any client, so the database's own message goes only to the log.
Refused database_failure() {
  return refuse(Code::kUnavailable, tr("the database failed; the log says why"));
}

}  // namespace

Worker::Worker(std::unique_ptr<Connection> connection, Role role, std::function<void(Task)> post)
    : connection_(std::move(connection)),
      role_(role),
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

void Worker::enqueue(std::unique_ptr<Job> job, std::int64_t game) {
  job->game = game;
  job->pending = held_by_jobs_;
  {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Worker::work() {
  while (true) {
    auto group = std::make_shared<std::vector<std::unique_ptr<Job>>>();
    {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return closing_ || !queue_.empty(); });
      if (queue_.empty()) return;
      const auto end =
          queue_.begin() + static_cast<std::ptrdiff_t>(std::min(queue_.size(), kLargestGroup));
      group->assign(std::make_move_iterator(queue_.begin()), std::make_move_iterator(end));
      queue_.erase(queue_.begin(), end);
    }
    // Every server locks games in the same order, so that no two transactions deadlock.
    std::ranges::stable_sort(*group, std::greater(), [](const auto& job) { return job->game; });
    const Jobs jobs = *group;
    const auto appends = static_cast<std::size_t>(
        std::ranges::count_if(jobs, [](const auto& job) { return job->game != 0; }));
    if (connection_->writes_in_parallel() && appends > 0 && appends < jobs.size()) {
      transact(jobs.first(appends), appends);
      transact(jobs.subspan(appends), 0);
    } else {
      transact(jobs, appends);
    }
    // The task owns the jobs, so that what their callbacks hold is released on the caller's thread.
    post_([group = std::move(group)] {
      for (const auto& job : *group) job->finish();
    });
  }
}

void Worker::transact(Jobs jobs, std::size_t appends) {
  Transaction kind = appends == jobs.size() ? Transaction::kJournals : Transaction::kAlone;
  if (role_ == Role::kReads) kind = Transaction::kRead;
  const auto began = std::chrono::steady_clock::now();
  bool failed = false;
  try {
    connection_->begin(kind);
    if (!run_together(jobs.first(appends))) {
      connection_->roll_back();
      connection_->begin(kind);
      appends = 0;
    }
    for (const auto& job : jobs.subspan(appends)) job->outcome = run_alone(*job);
    connection_->commit();
    last_failure_.clear();
  } catch (const Error& error) {
    failed = true;
    connection_->roll_back();
    if (std::exchange(last_failure_, error.what()) != error.what())
      spdlog::error("the database failed: {}", error.what());
    for (const auto& job : jobs) job->outcome = database_failure();
  }
  const auto took = std::chrono::steady_clock::now() - began;
  const std::scoped_lock lock(mutex_);
  activity_.writes += failed ? 0 : jobs.size();
  ++(failed ? activity_.failed_commits : activity_.commits);
  activity_.microseconds_writing += took / std::chrono::microseconds(1);
}

Activity Worker::activity() const {
  const std::scoped_lock lock(mutex_);
  return activity_;
}

bool Worker::run_together(Jobs jobs) {
  try {
    if (!std::ranges::all_of(jobs, [this](const auto& job) { return !!job->run(*connection_); }))
      return false;
    connection_->settle();
    return true;
  } catch (const Error& error) {
    if (!error.is_constraint()) throw;
    return false;
  } catch (const std::exception&) {
    return false;
  }
}

Result<> Worker::run_alone(Job& job) {
  const bool may_change = role_ == Role::kWrites;
  if (may_change) connection_->run("SAVEPOINT job");
  Result<> outcome;
  try {
    outcome = job.run(*connection_);
    connection_->settle();
  } catch (const Error& error) {
    if (!error.is_constraint()) throw;
    spdlog::debug("the database refused a change: {}", error.what());
    outcome = refuse(Code::kConflict, tr("this conflicts with what is stored already"));
  } catch (const std::exception& error) {
    spdlog::error("a job of the database failed: {}", error.what());
    outcome = database_failure();
  }
  if (may_change && !outcome) connection_->run("ROLLBACK TO job");
  if (may_change) connection_->run("RELEASE job");
  return outcome;
}

}  // namespace parlor::sql
