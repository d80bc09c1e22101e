#pragma once

#include <string>

#include "engine/rules.h"
#include "server/mail/email.h"

/// The wording of all mail. `site` is the server's address, without a slash at the end. A code
/// stands after the `#` of its link, where it reaches no log.
namespace parlor {

inline constexpr Millis kConfirmLifetime = kDay;
inline constexpr Millis kResetLifetime = kHour;

Letter confirm_letter(const Addressee& to, const std::string& site, const std::string& code,
                      Millis now);
Letter reset_letter(const Addressee& to, const std::string& site, const std::string& code,
                    Millis now);
/// The backlog has one turn at least. Those that are `reminded` are marked as urgent.
Letter notice_letter(const Backlog& backlog, Registry registry, const std::string& site,
                     Millis now);

}  // namespace parlor
