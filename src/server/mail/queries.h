#pragma once

#include "server/accounts/tokens.h"
#include "server/mail/email.h"

namespace parlor {

// Addresses

Mailbox find_mailbox(Connection& db, PlayerId player, Millis now);
/// Those with this account's key or this confirmed address, who are not banned.
std::vector<Recipient> find_recipients(Connection& db, const std::string& key,
                                       const std::string& address);
/// Queues a mail and keeps the token of its link, or is `kRateLimited`. A link to confirm an
/// address replaces the player's last one.
Result<> queue_link(Connection& db, const Email& email, const NewToken& link,
                    const std::vector<MailQuota>& quotas);
/// Uses up a link, and gives the address that it confirms.
Result<std::string> confirm_address(Connection& db, const std::string& hash,
                                    std::string_view language, Millis now);
void remove_address(Connection& db, PlayerId player);
/// Removes all that mail keeps of a player, in others' unsent notices too.
void erase_from_mail(Connection& db, PlayerId player);

// Turn notices

/// False if the player has no address. An empty `language` stays as it is.
bool set_notices(Connection& db, PlayerId player, bool wanted, std::string_view language);
/// Of those who want notices, and have had none after `noticed_by`.
std::vector<PendingTurns> find_pending_turns(Connection& db, Millis noticed_by);
/// Queues the mail in place of any notice that still waits, and notes the turns that it lists.
/// `kConflict` if the mailbox has changed since those were read.
Result<> queue_notice(Connection& db, const Email& email, const PendingTurns& listed);

}  // namespace parlor
