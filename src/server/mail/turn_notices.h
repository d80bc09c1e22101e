#pragma once

#include <string>

#include "server/mail/email.h"
#include "server/services.h"

namespace parlor {

/// Looks once a minute for turns that players should hear of, and queues one letter for each
/// player. It keeps nothing in memory, and the store decides between several servers.
class TurnNotices {
 public:
  TurnNotices(Services services, std::string site);

 private:
  void look_later();
  void consider(PendingTurns pending) const;

  Services services_;
  std::string site_;
  Timer timer_;
};

}  // namespace parlor
