#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "club/accounts.h"
#include "server/mail/email.h"

/// The JSON that docs/accounts.md describes.
namespace parlor::net {

std::string welcome_body(const Welcome& welcome);
std::string link_body(std::string_view code, std::string_view url, Millis expires_at);
std::string me_body(const Caller& caller, const Mailbox& mailbox, bool sends_mail,
                    Admission admission);
std::string sessions_body(const std::vector<TokenListing>& logins, std::string_view current_id);
std::string tokens_body(const std::vector<TokenListing>& tokens);
std::string new_token_body(const ApiToken& token);
std::string email_body(const std::string& address);

}  // namespace parlor::net
