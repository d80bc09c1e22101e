#pragma once

#include <string>

#include "server/mail/outbox.h"

namespace parlor {

/// A mail server that takes our letters.
struct Relay {
  /// `smtp://` or `smtps://`, without credentials.
  std::string url;
  std::string from;
  /// The address that players use; may be empty.
  std::string site;
  /// Empty if it asks for none.
  std::string user;
  std::string password;
  /// A file of certificates to trust in place of the system's; may be empty.
  std::string authority;
};

/// Checks the settings, and contacts nobody. Credentials leave this machine only inside TLS.
Result<MailTransport> smtp_courier(Relay relay);

}  // namespace parlor
