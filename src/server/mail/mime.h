#pragma once

#include <string>

#include "server/mail/email.h"

namespace parlor {

/// A letter as it travels (RFC 5322): short lines of ASCII, whatever its subject and body hold.
/// `from` is a clean address.
std::string format_message(const Email& email, const std::string& from);

}  // namespace parlor
