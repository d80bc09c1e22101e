#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "server/mail/email.h"
#include "server/services.h"

namespace parlor {

/// What a courier may ask of the outbox, on its own thread, while it has a letter.
class Delivery {
 public:
  virtual ~Delivery() = default;

  /// The server is stopping, and waits for the courier.
  [[nodiscard]] virtual bool is_cancelled() const = 0;
  /// Comes just before the step with which a mail server has the whole letter, and waits for the
  /// store. After a refusal that step must not be taken.
  virtual Result<> hand_over() = 0;
};

/// The reason of a courier's refusal if the letter was handed over and no answer came.
inline constexpr std::string_view kUnanswered = "unanswered";

/// Hands a letter to a mail server, and may take long. `kBadEmail` says that trying again is of no
/// use. A refusal's message is for the operator, and holds no secret.
using MailTransport = std::function<Result<>(const Email&, Delivery&)>;

/// Sends the stored letters one at a time, and tries each again until it expires. One that has been
/// handed over goes out again only if the mail server has refused it.
class Outbox {
 public:
  Outbox(Services services, MailTransport transport);
  /// The courier must have returned. Stores how its last attempt ended.
  ~Outbox();
  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;

  /// Has the courier return soon, and gives it no other letter.
  void stop();

 private:
  class Attempt;

  [[nodiscard]] Async<std::optional<OutboxItem>> claim() const;
  void claim_next();
  void rest();
  void deliver(const OutboxItem& item);
  void keep_claim();
  /// Until it is stored: otherwise the letter would be sent again.
  void note(const OutboxItem& item);

  Services services_;
  MailTransport transport_;
  /// From a claim until its outcome is stored.
  std::shared_ptr<Attempt> attempt_;
  bool stopping_ = false;
  Timer timer_;
};

}  // namespace parlor
