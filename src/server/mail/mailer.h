#pragma once

#include <optional>
#include <string>

#include "server/mail/outbox.h"

namespace parlor {

/// Sends mail. Until it is started it sends nothing, but links that were sent earlier still work.
class Mailer {
 public:
  explicit Mailer(Services services) : services_(services) {}

  /// Links lead to `site`, which has no slash at the end and never comes from a request.
  void start(MailTransport transport, std::string site);
  [[nodiscard]] bool is_started() const { return outbox_.has_value(); }
  [[nodiscard]] Result<> require_started() const;
  /// Aborts the delivery in progress, so that a stopping server does not wait for a slow mail
  /// server.
  void stop() {
    if (outbox_) outbox_->stop();
  }

  /// Sends a link of the kind `Email::kConfirm` or `Email::kReset`.
  [[nodiscard]] Async<> send_link(std::string_view kind, const Recipient& to) const;

 private:
  /// Checks once a minute for turns that players should be notified of, and queues one e-mail for
  /// each player. It keeps nothing in memory, and the database keeps several servers from sending
  /// twice.
  void schedule_notices();
  void notify_if_due(PendingTurns pending) const;

  Services services_;
  std::string site_;
  std::optional<Outbox> outbox_;
  Timer notice_timer_;
};

}  // namespace parlor
