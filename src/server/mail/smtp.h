#pragma once

#include <string>

#include "server/mail/outbox.h"

namespace parlor {

/// The settings of the mail server.
struct SmtpSettings {
  /// `smtp://` or `smtps://`, without credentials.
  std::string url;
  std::string from;
  /// The address that players use; may be empty.
  std::string site;
  /// Both are empty if it needs no login.
  std::string user;
  std::string password;
  /// A file of certificates to trust in place of the system's; may be empty.
  std::string authority;
};

/// Checks the settings without connecting. Credentials leave this machine only inside TLS.
Result<MailTransport> make_smtp_transport(SmtpSettings settings);

}  // namespace parlor
