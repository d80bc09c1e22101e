#pragma once

#include <string>

#include "server/mail/email.h"
#include "server/services.h"

namespace parlor {

/// Checks once a minute for turns that players should be notified of, and queues one e-mail for
/// each player. It keeps nothing in memory, and the database keeps several servers from sending
/// twice.
class TurnNotices {
 public:
  TurnNotices(Services services, std::string site);

 private:
  void schedule_check();
  void notify_if_due(PendingTurns pending) const;

  Services services_;
  std::string site_;
  Timer timer_;
};

}  // namespace parlor
