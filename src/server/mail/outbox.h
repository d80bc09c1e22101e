#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "server/mail/email.h"
#include "server/services.h"

namespace parlor {

/// The calls that a transport may make, on the mail thread, while it sends an e-mail.
class Delivery {
 public:
  virtual ~Delivery() = default;

  /// Whether the server is stopping, and is waiting for the transport to return.
  [[nodiscard]] virtual bool is_cancelled() const = 0;
  /// Must be called just before the step that completes the e-mail for the mail server. It blocks
  /// until the database has recorded that. After a refusal, the step must not be taken.
  virtual Result<> hand_over() = 0;
};

/// The reason of a transport's refusal if the e-mail was handed over and no answer came.
inline constexpr std::string_view kUnanswered = "unanswered";

/// Sends an e-mail to a mail server, and may block for long. `kBadEmail` means that a retry is
/// useless. A refusal's message is for the operator, and holds no secret.
using MailTransport = std::function<Result<>(const Email&, Delivery&)>;

/// Sends the stored e-mails one at a time, and retries each until it expires. One that has been
/// handed over is sent again only if the mail server has refused it.
class Outbox {
 public:
  Outbox(Services services, MailTransport transport);
  /// Stores the outcome of the last attempt. The transport must have returned.
  ~Outbox();
  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;

  /// Makes the transport return soon, and starts no further e-mail.
  void stop();

 private:
  class Attempt;

  [[nodiscard]] Async<std::optional<OutboxItem>> claim() const;
  void claim_next();
  void poll_later();
  void deliver(const OutboxItem& item);
  void keep_claim();
  /// Retries until the outcome is stored, since the e-mail would otherwise be sent again.
  void store_outcome(const OutboxItem& item);

  Services services_;
  MailTransport transport_;
  /// Set from a claim until its outcome is stored.
  std::shared_ptr<Attempt> attempt_;
  bool stopping_ = false;
  Timer timer_;
};

}  // namespace parlor
