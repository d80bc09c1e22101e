#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "server/push/queries.h"
#include "server/push/service.h"
#include "server/services.h"
#include "server/tables/tables.h"

namespace parlor::push {

/// Tells subscribed browsers of turns, challenges and near deadlines. It finds those in the
/// database once a second, so a move costs nothing more, and a crash loses no notice.
class Notifier {
 public:
  Notifier(Services services, Tables& tables) : services_(services), tables_(&tables) {}

  /// Until this is called, it sends nothing.
  void start(AcceptedServices accepted);
  /// Aborts the posts in progress. They are repeated once their leases have ended.
  void stop() { *stopping_ = true; }

  [[nodiscard]] const AcceptedServices& accepted() const { return accepted_; }
  Async<KeyPair> keys();

 private:
  void poll();
  /// Does nothing while the last round is running.
  void start_round();
  Async<> send_due_notices();
  Async<> deliver(Notice notice);

  Services services_;
  Tables* tables_;
  AcceptedServices accepted_;
  std::optional<KeyPair> keys_;
  /// The threads that post share it.
  std::shared_ptr<std::atomic<bool>> stopping_ = std::make_shared<std::atomic<bool>>(false);
  bool in_round_ = false;
  std::size_t posts_in_progress_ = 0;
  /// Whether the last round left notices that were due, because every thread was busy.
  bool has_backlog_ = false;
  Timer timer_;
};

}  // namespace parlor::push
