#pragma once

#include <string>

#include "engine/rules.h"
#include "server/mail/email.h"

/// The wording of all e-mails. `site` is the server's URL, without a final slash. A code goes in
/// its link's fragment, where it reaches no log.
namespace parlor {

inline constexpr Millis kConfirmLifetime = kDay;
inline constexpr Millis kResetLifetime = kHour;

Email confirm_email(const Recipient& to, const std::string& site, const std::string& code,
                    Millis now);
Email reset_email(const Recipient& to, const std::string& site, const std::string& code,
                  Millis now);
/// `pending` must have at least one turn. If any is `reminded`, the subject is marked as urgent.
Email notice_email(const PendingTurns& pending, Registry registry, const std::string& site,
                   Millis now);

}  // namespace parlor
