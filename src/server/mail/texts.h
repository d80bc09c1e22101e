#pragma once

#include <string>

#include "engine/rules.h"
#include "server/mail/email.h"

/// The wording of all mail. `site` is the server's address, without a slash at the end. A code
/// stands after the `#` of its link, where it reaches no log.
namespace parlor {

inline constexpr Millis kConfirmLifetime = kDay;
inline constexpr Millis kResetLifetime = kHour;

Email confirm_email(const Recipient& to, const std::string& site, const std::string& code,
                    Millis now);
Email reset_email(const Recipient& to, const std::string& site, const std::string& code,
                  Millis now);
/// The backlog has one turn at least. Those that are `reminded` are marked as urgent.
Email notice_email(const PendingTurns& pending, Registry registry, const std::string& site,
                   Millis now);

}  // namespace parlor
