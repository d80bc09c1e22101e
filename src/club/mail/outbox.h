#pragma once

#include <functional>
#include <string>

#include "club/services.h"
#include "store/mail_store.h"

namespace parlor {

/// Hands a letter to a mail server, and may take long. `kBadEmail` says that trying again is of no
/// use. A refusal's message is for the operator, and holds no secret.
using Courier = std::function<Checked<>(const Letter&)>;

/// Sends the stored letters one at a time, and tries each again until it expires. A letter goes out
/// twice if the server stops between sending it and noting that.
class Outbox {
 public:
  Outbox(Services services, Courier courier);

 private:
  void claim_next();
  void rest();
  void deliver(const Posting& posting);
  void settle(Posting posting, const Checked<>& sent);
  /// Until it is stored: otherwise the letter would be sent again.
  void note(const Posting& posting);

  Services services_;
  Courier courier_;
  Timer timer_;
};

}  // namespace parlor
