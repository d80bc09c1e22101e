#include "server/mail/mailer.h"

#include "base/crypto.h"
#include "server/mail/address.h"
#include "server/mail/queries.h"
#include "server/mail/texts.h"

namespace parlor {
namespace {

/// Each kind is counted separately, so that nobody can use up a stranger's resets with
/// confirmations.
std::vector<MailQuota> quotas_for(std::string_view kind, const Recipient& to) {
  const auto quota = [kind](const auto& whose, int most, Millis within) {
    return MailQuota{sha256_hex(fmt::format("{} {} {}", kind, within, whose)), most, within};
  };
  const std::string inbox = inbox_of(to.address);
  return {quota(inbox, 3, kHour), quota(inbox, 10, kDay), quota(to.player.id, 10, kDay)};
}

}  // namespace

void Mailer::start(MailTransport transport, std::string site) {
  site_ = std::move(site);
  outbox_.emplace(services_, std::move(transport));
  notices_.emplace(services_, site_);
}

Result<> Mailer::require_started() const {
  if (is_started()) return {};
  return refuse(Code::kNotNow, tr("this server sends no mail; its operator can reset a password"),
                "no_mail");
}

Async<> Mailer::send_link(std::string_view kind, const Recipient& to) const {
  const Millis now = services_.loop->now();
  const bool resets = kind == Email::kReset;
  const NewToken link(now, resets ? kResetLifetime : kConfirmLifetime, to.address);
  return services_.db->write(queue_link,
                             (resets ? reset_email : confirm_email)(to, site_, link.secret, now),
                             link, quotas_for(kind, to));
}

}  // namespace parlor
