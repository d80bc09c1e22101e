#include "server/fair_queue.h"

#include <array>
#include <deque>
#include <list>
#include <unordered_map>

namespace parlor {

struct FairQueue::Shared : std::enable_shared_from_this<Shared> {
  static constexpr int kMostHighInARow = 3;

  struct Waiting {
    /// The first is served next.
    std::deque<std::string> owners;
    std::unordered_map<std::string, std::list<Job>> jobs;

    Job take() {
      std::string owner = std::move(owners.front());
      owners.pop_front();
      std::list<Job>& own = jobs.at(owner);
      Job job = std::move(own.front());
      own.pop_front();
      if (own.empty()) {
        jobs.erase(owner);
      } else {
        owners.push_back(std::move(owner));
      }
      return job;
    }
  };

  Shared(Loop& home, std::size_t slots) : loop(&home), free_slots(slots) {}

  void start(const Job& job) {
    --free_slots;
    job(Slot(this, [home = loop, queue = weak_from_this()](void*) {
      if (queue.expired()) return;
      home->post([queue] {
        if (const auto present = queue.lock()) present->release();
      });
    }));
  }

  void release() {
    ++free_slots;
    auto& [high, low] = waiting;
    const bool is_lows_turn =
        !low.owners.empty() && (high.owners.empty() || high_in_a_row >= kMostHighInARow);
    high_in_a_row = is_lows_turn || low.owners.empty() ? 0 : high_in_a_row + 1;
    Waiting& next = is_lows_turn ? low : high;
    if (!next.owners.empty()) start(next.take());
  }

  Loop* loop;
  std::size_t free_slots;
  /// Counted only while a job of low priority is waiting.
  int high_in_a_row = 0;
  /// By priority.
  std::array<Waiting, 2> waiting;
};

FairQueue::FairQueue(Loop& loop, std::size_t slots)
    : shared_(std::make_shared<Shared>(loop, slots)) {}

void FairQueue::add(const std::string& owner, Job job, Priority priority) {
  if (shared_->free_slots > 0) return shared_->start(job);
  Shared::Waiting& level = shared_->waiting.at(static_cast<std::size_t>(priority));
  std::list<Job>& own = level.jobs[owner];
  if (own.empty()) level.owners.push_back(owner);
  own.push_back(std::move(job));
}

}  // namespace parlor
