#pragma once

#include <string>

#include "server/mail/email.h"

namespace parlor {

/// Formats an e-mail by RFC 5322, in short lines of ASCII whatever its subject and body hold.
/// `from` must come from `clean_address`.
std::string format_message(const Email& email, const std::string& from);

}  // namespace parlor
